//! Comments, and the `[%name value]` commands in them.

use std::{borrow::Cow, fmt, time::Duration};

use crate::text::decode;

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
        let mut commands = memchr::memchr_iter(b'[', self.0).map(|at| &self.0[at + 1..]);
        let rest = commands.find_map(|command| {
            let rest = command.strip_prefix(b"%")?.strip_prefix(name.as_bytes())?;
            rest.first()?.is_ascii_whitespace().then_some(rest)
        })?;
        Some(split_at_byte(rest, b']')?.0.trim_ascii())
    }

    /// The time left on the mover's clock, from `[%clk 1:05:23]`.
    pub fn clock(self) -> Option<Duration> {
        read_time(self.command_bytes("clk")?)
    }

    /// The time that the move took, from `[%emt 0:00:42]`.
    pub fn elapsed(self) -> Option<Duration> {
        read_time(self.command_bytes("emt")?)
    }

    /// An engine's verdict, from `[%eval 0.17]`, `[%eval #-3]` or, with a depth, `[%eval 0.17,20]`.
    ///
    /// A whole number with a depth, as in `[%eval 17,20]`, is in centipawns: ChessBase writes that.
    pub fn evaluation(self) -> Option<Evaluation> {
        let value = str::from_utf8(self.command_bytes("eval")?).ok()?;
        let (score, depth) = match value.bytes().position(|byte| byte == b',') {
            Some(at) => (value[..at].trim(), Some(value[at + 1..].trim().parse().ok()?)),
            None => (value, None),
        };
        let score = match score.strip_prefix('#') {
            Some(moves) => Score::Mate(moves.parse().ok()?),
            None if depth.is_some() && !score.contains('.') => {
                Score::Centipawns(score.parse().ok()?)
            }
            None => {
                let centipawns = (score.parse::<f64>().ok()? * 100.0).round();
                let fits = centipawns.abs() <= f64::from(i32::MAX);
                Score::Centipawns(fits.then_some(centipawns as i32)?)
            }
        };
        Some(Evaluation { score, depth })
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
