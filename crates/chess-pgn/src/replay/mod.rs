//! Plays a game's moves against the rules.

mod ending;
mod fen;
mod flag_fall;
pub(crate) mod marks;
mod notation;
mod ordinary;
mod report;
pub(crate) mod setup;
pub(crate) mod variant;
mod variations;
mod warnings;
mod words;

use std::fmt::Display;

use board_core::vector::dispatch;
use chess_rules::{Position, PositionErrorKind};
use memchr::{memchr_iter, memrchr};

use crate::{
    Comment, ErrorKind, GameResult, Language, RawGame, Visitor, damage,
    error::Fault,
    frame::tag,
    limits,
    text::{char_at, foreign_word, is_space, line_end, search::find, starts_line},
};
pub use report::Report;
use setup::KeyTags;
use warnings::Warnings;

/// Whether the start position must have both kings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kings {
    Required,
    /// Without them the usual position stands in, so that the comments can be read.
    Optional,
}

/// The main line, or a variation.
#[derive(Clone)]
struct Line {
    position: Position,
    /// Before the last move, if `plies` is not zero.
    previous: Position,
    plies: usize,
    /// The offset of its parenthesis.
    opened_at: usize,
}

impl Line {
    fn new(position: Position, opened_at: usize) -> Line {
        Line { previous: position.clone(), position, plies: 0, opened_at }
    }
}

/// Why the moves are not read any further.
enum Stop {
    /// The game has ended.
    End,
    /// The visitor has seen enough.
    Asked,
    /// The line that is being read is bad from here on.
    Fault(Fault),
    /// The whole game is bad, even if the fault is in a variation.
    Fatal(Fault),
}

struct Replay<'a, V> {
    game: RawGame<'a>,
    text: &'a [u8],
    at: usize,
    visitor: &'a mut V,
    tags: KeyTags,
    line: Line,
    /// The lines that `line` branches from, the main line first.
    outer: Vec<Line>,
    moves_left: usize,
    /// The result after the moves, and its offset.
    marker: Option<(GameResult, usize)>,
    /// The `Result` tag's own spelling, if the moves end with that, and its offset.
    closing_result: Option<(GameResult, usize)>,
    /// One slip puts every later number out, so only the first is reported.
    checks_numbers: bool,
    warnings: Warnings,
}

pub(crate) fn replay(game: RawGame<'_>, kings: Kings, visitor: &mut impl Visitor) -> Report {
    let (frame, text) = (game.frame(), game.text());
    let mut warnings = Warnings::default();
    frame.warnings.iter().for_each(|warning| warnings.add(warning.kind, || warning.clone()));
    if let Some(at) = foreign_word(&text[frame.start..]) {
        let why = "this is read as Windows-1252, but seems to be in another encoding; \
            --encoding names one";
        warnings
            .add(ErrorKind::Encoding, || Fault::new(ErrorKind::Encoding, frame.start + at, why));
    }
    let mut tags = KeyTags::find(game);
    let start = match &frame.error {
        Some(fault) => Err(fault.clone()),
        None => tags.start(text, &mut warnings),
    };
    let start = match start {
        Ok(start) => start,
        Err(mut fault)
            if kings == Kings::Optional
                && fault.kind == ErrorKind::Position(PositionErrorKind::KingCount) =>
        {
            fault.message += "; it has no moves, so it is kept as a diagram";
            warnings.add(fault.kind, || fault);
            Position::START
        }
        Err(fault) => {
            let result = tags.result(text).unwrap_or_default();
            return Report::new(game, None, result, warnings, Some(fault));
        }
    };
    visitor.start(&start);
    let mut replay = Replay {
        game,
        text,
        at: frame.body,
        visitor,
        tags,
        line: Line::new(start, frame.body),
        outer: Vec::new(),
        moves_left: limits::MOVES,
        marker: None,
        closing_result: if frame.has_result { None } else { tags.closing_result(game) },
        checks_numbers: true,
        warnings,
    };
    let error = replay.read_moves().err();
    let result = replay.result();
    let main = replay.outer.into_iter().next().unwrap_or(replay.line);
    Report::new(game, Some((main.position, main.plies)), result, replay.warnings, error)
}

/// An open comment takes in a game with too few tags to end it, up to that game's own comment.
fn has_swallowed_a_game(comment: &[u8]) -> bool {
    let before_brace = &comment[..memrchr(b'{', comment).unwrap_or(0)];
    let follows_word = |at: usize| comment[at - 1].is_ascii_alphanumeric();
    memchr_iter(b'[', before_brace)
        .find(|&at| tag::begins(comment, at) && (starts_line(comment, at) || follows_word(at)))
        .is_some_and(|tag| before_brace[tag..].windows(3).any(is_first_move_number))
}

fn is_first_move_number(text: &[u8]) -> bool {
    matches!(text, [before, b'1', b'.'] if before.is_ascii_whitespace() || *before == b']')
}

impl<V: Visitor> Replay<'_, V> {
    fn read_moves(&mut self) -> Result<(), Fault> {
        let is_english = self.game.language() == Language::English;
        loop {
            let ordinary = if is_english {
                dispatch(
                    #[inline(always)]
                    || self.read_ordinary(),
                )
            } else {
                Ok(())
            };
            match ordinary.and_then(|()| self.read_token()) {
                Ok(()) => {}
                Err(Stop::End) => return self.finish(),
                Err(Stop::Asked) => return Ok(()),
                Err(Stop::Fault(fault)) if !self.outer.is_empty() => {
                    self.abandon_variation(fault)?
                }
                Err(Stop::Fault(fault)) => return Err(self.blame_cut(fault)),
                Err(Stop::Fatal(fault)) => return Err(fault),
            }
        }
    }

    /// Reads one token of any kind.
    fn read_token(&mut self) -> Result<(), Stop> {
        let (text, at) = (self.text, self.at);
        let (found, next) = char_at(text, at).ok_or(Stop::End)?;
        match found {
            _ if is_space(found) => self.at = next,
            '{' => self.read_comment().map_err(Stop::Fatal)?,
            ';' => {
                self.at = line_end(text, at);
                self.visitor.comment(Comment(&text[next..self.at]));
            }
            '%' if starts_line(text, at) => self.at = line_end(text, at),
            '(' => return self.begin_variation(),
            ')' => return self.end_variation(),
            '}' => {
                self.warn(ErrorKind::Notation, "a brace that closes no comment is skipped");
                self.at = next;
            }
            '$' => return self.read_nag(),
            _ => return self.read_word(),
        }
        Ok(())
    }

    fn read_comment(&mut self) -> Result<(), Fault> {
        let close = self.closing_brace(self.at)?;
        if has_swallowed_a_game(&self.text[self.at..close]) {
            let why = "this comment holds the start of a game, so it may have been left open";
            self.warn(ErrorKind::Syntax, why);
        }
        self.visitor.comment(Comment(&self.text[self.at + 1..close]));
        self.at = close + 1;
        Ok(())
    }

    /// The text ends where the next game starts, so a comment cannot swallow that.
    fn closing_brace(&self, open: usize) -> Result<usize, Fault> {
        match find(self.text, open, |byte| byte == b'}') {
            close if close < self.text.len() => Ok(close),
            _ => Err(self.fault_at(ErrorKind::Syntax, open, damage::OPEN_COMMENT)),
        }
    }

    fn fault_at(&self, kind: ErrorKind, at: usize, why: impl Display) -> Fault {
        let move_number = Some(self.line.position.fullmove_number() as usize);
        Fault { move_number, ..Fault::new(kind, at, why) }
    }

    fn fault(&self, kind: ErrorKind, why: impl Display) -> Stop {
        Stop::Fault(self.fault_at(kind, self.at, why))
    }

    /// Warns of the token that is being read, which belongs to the move in `position`.
    fn warn(&mut self, kind: ErrorKind, why: impl Display) {
        let (at, move_number) = (self.at, Some(self.line.position.fullmove_number() as usize));
        self.warnings.add(kind, || Fault { move_number, ..Fault::new(kind, at, why) });
    }
}
