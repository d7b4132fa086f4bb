//! Comments, and the `[%name value]` commands in them.

use std::{borrow::Cow, fmt, time::Duration};

use crate::text::{decode, search::find_in_short};

/// A comment, without its braces. It is decoded only when its text is asked for.
///
/// ```
/// # use std::time::Duration;
/// # use chess_pgn::{Comment, Score};
/// let comment = Comment::new("[%eval -0.35] [%clk 0:02:57.7] A quiet move.");
/// assert_eq!(comment.clock(), Some(Duration::from_millis(177_700)));
/// assert_eq!(comment.evaluation().unwrap().score(), Score::Centipawns(-35));
/// ```
#[derive(Clone, Copy)]
pub struct Comment<'a>(pub(crate) &'a [u8]);

impl<'a> Comment<'a> {
    /// A comment with this text.
    pub const fn new(text: &'a str) -> Comment<'a> {
        Comment(text.as_bytes())
    }

    /// All of its text, commands included, without the white space at its ends.
    pub fn text(self) -> Cow<'a, str> {
        decode(self.0.trim_ascii())
    }

    /// The value of its first `[%name value]`, such as the arrows of `[%cal Ge2e4]`.
    ///
    /// ```
    /// let comment = chess_pgn::Comment::new("Push. [%cal Ge2e4]");
    /// assert_eq!(comment.command("cal"), Some("Ge2e4"));
    /// ```
    pub fn command(self, name: &str) -> Option<&'a str> {
        str::from_utf8(self.command_bytes(name)?).ok()
    }

    #[inline(always)]
    fn command_bytes(self, name: &str) -> Option<&'a [u8]> {
        value_of(self.after_name(name)?)
    }

    /// All that follows the first `[%name`.
    #[inline(always)]
    fn after_name(self, name: &str) -> Option<&'a [u8]> {
        let mut at = 0;
        loop {
            at = find_in_short(self.0, at, b'[') + 1;
            let command = self.0.get(at..)?.strip_prefix(b"%");
            match command.and_then(|command| command.strip_prefix(name.as_bytes())) {
                Some(rest @ [space, ..]) if space.is_ascii_whitespace() => return Some(rest),
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn time(self, name: &str) -> Option<Duration> {
        let rest = self.after_name(name)?;
        usual_time(&rest[1..]).or_else(|| read_time(value_of(rest)?))
    }

    /// The time left on the mover's clock, from `[%clk 1:05:23]`.
    #[inline]
    pub fn clock(self) -> Option<Duration> {
        self.time("clk")
    }

    /// The time that the move took, from `[%emt 0:00:42]`.
    pub fn elapsed(self) -> Option<Duration> {
        self.time("emt")
    }

    /// An engine's verdict, from `[%eval 0.17]`, `[%eval #-3]` or, with a depth, `[%eval 0.17,20]`.
    ///
    /// A whole number with a depth, as in `[%eval 17,20]`, is in centipawns: ChessBase writes that.
    #[inline]
    pub fn evaluation(self) -> Option<Evaluation> {
        read_evaluation(self.command_bytes("eval")?)
    }

    /// [`Comment::clock`] and [`Comment::evaluation`], in one pass where they have their usual form.
    #[doc(hidden)]
    #[inline(always)]
    pub fn clock_and_evaluation(self) -> (Option<Duration>, Option<Evaluation>) {
        #[inline(never)]
        fn search(comment: Comment<'_>) -> (Option<Duration>, Option<Evaluation>) {
            (comment.clock(), comment.evaluation())
        }
        usual_commands(self.0).unwrap_or_else(|| search(self))
    }
}

impl fmt::Debug for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Comment").field(&self.text()).finish()
    }
}

impl fmt::Display for Comment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

/// A vector search would take longer to set up than these few bytes take to read.
#[inline(always)]
fn split_at_byte(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

#[inline(always)]
fn read_whole(text: &[u8]) -> Option<u64> {
    let text = text.trim_ascii();
    let digits = Some(text.strip_prefix(b"+").unwrap_or(text)).filter(|it| !it.is_empty())?;
    digits.iter().try_fold(0, |whole, &digit| {
        let whole = 10 * whole + u64::from(char::from(digit).to_digit(10)?);
        (whole <= u32::MAX.into()).then_some(whole)
    })
}

/// What stands before the bracket that closes a command.
#[inline(always)]
fn value_of(rest: &[u8]) -> Option<&[u8]> {
    Some(split_at_byte(rest, b']')?.0.trim_ascii())
}

fn read_evaluation(value: &[u8]) -> Option<Evaluation> {
    let value = str::from_utf8(value).ok()?;
    let (score, depth) = match value.bytes().position(|byte| byte == b',') {
        Some(at) => (value[..at].trim(), Some(value[at + 1..].trim().parse().ok()?)),
        None => (value, None),
    };
    let score = match score.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok()?),
        None if depth.is_some() && !score.contains('.') => Score::Centipawns(score.parse().ok()?),
        None => {
            let centipawns = (score.parse::<f64>().ok()? * 100.0).round();
            let fits = centipawns.abs() <= f64::from(i32::MAX);
            Score::Centipawns(fits.then_some(centipawns as i32)?)
        }
    };
    Some(Evaluation { score, depth })
}

/// Reads a comment that has a clock, an evaluation in pawns or both, and nothing else.
#[inline(always)]
fn usual_commands(mut text: &[u8]) -> Option<(Option<Duration>, Option<Evaluation>)> {
    let (mut clock, mut evaluation) = (None, None);
    loop {
        text = text.strip_prefix(b" ").unwrap_or(text);
        if let Some(rest) = text.strip_prefix(b"[%clk ").filter(|_| clock.is_none()) {
            (clock, text) = (Some(usual_time(rest)?), &rest[USUAL_TIME_BYTES..]);
        } else if let Some(rest) = text.strip_prefix(b"[%eval ").filter(|_| evaluation.is_none()) {
            let centipawns;
            (centipawns, text) = usual_pawns(rest)?;
            evaluation = Some(Evaluation { score: Score::Centipawns(centipawns), depth: None });
        } else {
            return text.is_empty().then_some((clock, evaluation));
        }
    }
}

/// The centipawns of `0.3]` or `-1.25]`, and what follows.
#[inline(always)]
fn usual_pawns(text: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |rest| (-1, rest));
    let (digits, rest) = match text {
        [ones, b'.', tenths, b']', rest @ ..] => ([*ones, *tenths, b'0'], rest),
        [ones, b'.', tenths, hundredths, b']', rest @ ..] => ([*ones, *tenths, *hundredths], rest),
        _ => return None,
    };
    let value = digits.iter().fold(0, |value, digit| 10 * value + i32::from(digit & 0xf));
    digits.iter().all(u8::is_ascii_digit).then_some((sign * value, rest))
}

const USUAL_TIME_BYTES: usize = "H:MM:SS]".len();

/// Reads `H:MM:SS]` at a glance, since most programs write that after every move.
#[inline(always)]
fn usual_time(rest: &[u8]) -> Option<Duration> {
    let &[h, b':', m1, m0, b':', s1, s0, b']', ..] = rest else { return None };
    let [h, m1, m0, s1, s0] = [h, m1, m0, s1, s0].map(|byte| u64::from(byte.wrapping_sub(b'0')));
    let are_digits = (h < 10) & (m1 < 10) & (m0 < 10) & (s1 < 10) & (s0 < 10);
    are_digits.then(|| Duration::from_secs(3600 * h + 60 * (10 * m1 + m0) + 10 * s1 + s0))
}

/// Reads `H:MM:SS`, `M:SS` or seconds, with any fraction.
fn read_time(text: &[u8]) -> Option<Duration> {
    let (mut rest, fraction) = split_at_byte(text, b'.').unwrap_or((text, &[]));
    let (mut nanos, mut place) = (0, 1_000_000_000);
    for &digit in fraction {
        place /= 10;
        nanos += place * char::from(digit).to_digit(10)?;
    }
    let mut seconds = 0;
    for _ in ["hours", "minutes"] {
        if let Some((part, after)) = split_at_byte(rest, b':') {
            (seconds, rest) = (60 * (seconds + read_whole(part)?), after);
        }
    }
    Some(Duration::new(seconds + read_whole(rest)?, nanos))
}

/// Writes `H:MM:SS`, with a fraction only if there is one.
pub(crate) fn write_time(time: Duration) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    let fraction = format!(".{:09}", time.subsec_nanos());
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{hours}:{minutes:02}:{seconds:02}{fraction}")
}

/// Who stands better: White when the number is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Moves until mate.
    Mate(i32),
}

/// An engine's verdict on a position. It displays as the value of an `[%eval]` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Evaluation {
    score: Score,
    depth: Option<u32>,
}

impl Evaluation {
    /// A score, and perhaps the depth of the search that found it.
    pub const fn new(score: Score, depth: Option<u32>) -> Evaluation {
        Evaluation { score, depth }
    }

    /// The score.
    pub const fn score(self) -> Score {
        self.score
    }

    /// The depth of the search, in half-moves.
    pub const fn depth(self) -> Option<u32> {
        self.depth
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score {
            Score::Centipawns(score) => write!(f, "{:.2}", f64::from(score) / 100.0)?,
            Score::Mate(moves) => write!(f, "#{moves}")?,
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_time_reads_as_any_other() {
        for (at, byte) in (1..8).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
            let mut comment = *b"[%clk 1:23:45] a";
            comment[5 + at] = byte;
            assert_eq!(Comment(&comment).clock(), value_of(&comment[5..]).and_then(read_time));
        }
    }

    #[test]
    fn one_pass_finds_what_two_do() {
        let check = |text: &[u8]| {
            let comment = Comment(text);
            assert_eq!(comment.clock_and_evaluation(), (comment.clock(), comment.evaluation()));
        };
        let commands = ["", "[%clk 1:23:45]", "[%clk 0:00:09]", "[%eval -1.25]", "[%eval 0.3]"];
        for (first, second) in commands.iter().flat_map(|a| commands.map(|b| (a, b))) {
            let text = format!(" {first} {second} ").into_bytes();
            assert!(
                first != &commands[3] || second != commands[1] || usual_commands(&text).is_some()
            );
            for at in 0..text.len() {
                check(&text[..at]);
                (0..=u8::MAX)
                    .for_each(|byte| check(&[&text[..at], &[byte], &text[at + 1..]].concat()));
            }
        }
        for centipawns in -1000..=1000 {
            check(format!("[%eval {:.2}]", f64::from(centipawns) / 100.0).as_bytes());
        }
    }
}
