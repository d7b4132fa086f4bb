//! The result, and what follows it.

use std::fmt::Display;

use super::{Replay, Stop};
use crate::{
    ErrorKind, GameResult, Visitor,
    error::Fault,
    frame::between::{looks_like_move, skip_remarks, stray},
    text::{place::line_breaks, shown, skip_blanks, skip_space},
};

impl<V: Visitor> Replay<'_, V> {
    /// Takes the result that is written from the cursor up to `end`.
    pub(super) fn read_result(&mut self, result: GameResult, end: usize) -> Result<(), Stop> {
        let (at, written) = (self.at, &self.text[self.at..end]);
        if !self.outer.is_empty() {
            self.warn(ErrorKind::Notation, "a result inside a variation is skipped");
            self.at = end;
            return Ok(());
        }
        if written != result.name().as_bytes() {
            self.warn_at(
                ErrorKind::Notation,
                at,
                format_args!("{} is read as {result}", shown(written)),
            );
        }
        (self.marker, self.at) = (Some((result, at)), end);
        Err(Stop::End)
    }

    /// The tag has the last word, as it is what every index and filter goes by.
    pub(super) fn result(&self) -> GameResult {
        let tagged = self.tags.result(self.text).filter(|&result| result != GameResult::Unknown);
        tagged.or(self.marker.map(|(result, _)| result)).unwrap_or_default()
    }

    pub(super) fn finish(&mut self) -> Result<(), Fault> {
        if !self.outer.is_empty() {
            return Err(self.unclosed_variation(self.line.opened_at));
        }
        self.compare_results();
        if self.marker.is_some() { self.read_tail() } else { Ok(()) }
    }

    fn compare_results(&mut self) {
        let (result, tagged) = (self.result(), self.tags.result(self.text));
        let at = self.marker.map_or(self.game.frame().end, |(_, at)| at);
        if let Some(tag) = self.tags.result {
            let written = tag.raw_value(self.text);
            if tagged.is_none_or(|tagged| tagged.name().as_bytes() != written) {
                let why = format!("tag Result: \"{}\" is read as {result}", shown(written));
                self.warn_at(ErrorKind::Tag, tag.value_start(), why);
            }
        }
        match (self.marker, tagged) {
            (None, Some(GameResult::Win(_) | GameResult::Draw))
                if self.game.is_last() && self.line.plies > 0 =>
            {
                self.warn_at(ErrorKind::Truncated, at, "the input ends before the game's result");
            }
            (None, _) => {
                self.warn_at(ErrorKind::MissingResult, at, "the moves do not end in a result")
            }
            (Some((marked, _)), Some(tagged)) if marked != tagged => {
                let why = format!(
                    "the moves end in {marked} and the tag has {tagged}; {result} is taken"
                );
                self.warn_at(ErrorKind::ResultMismatch, at, why);
            }
            _ => {}
        }
        let position = &self.line.position;
        let by_mate = GameResult::Win(!position.turn());
        let is_at_odds = result != by_mate && result != GameResult::Unknown;
        if is_at_odds && position.is_check() && position.legal_moves().is_empty() {
            let why =
                format!("the game ends in mate, which is {by_mate}, but its result is {result}");
            self.warn_at(ErrorKind::ResultMismatch, at, why);
        }
    }

    /// Reads from the result up to the next game.
    fn read_tail(&mut self) -> Result<(), Fault> {
        let (text, after_result) = (self.text, self.at);
        if text[after_result..].iter().all(u8::is_ascii_whitespace) {
            return Ok(());
        }
        self.at = skip_blanks(text, after_result);
        if text.get(self.at) == Some(&b'{') {
            let open = self.at;
            self.read_comment()?;
            self.warn_at(
                ErrorKind::Notation,
                open,
                "a comment after the result goes to the last move",
            );
        }
        let at = skip_remarks(text, self.at);
        if at == text.len() {
            return Ok(());
        }
        // Skipping these would pass off a part of the game as the whole.
        if at == skip_space(text, self.at)
            && line_breaks(&text[self.at..at]) < 2
            && looks_like_move(text, at)
        {
            return Err(self.fault_at(ErrorKind::Syntax, at, "the moves go on after the result"));
        }
        self.warnings.add(ErrorKind::StrayText, || stray(text, at, "after"));
        Ok(())
    }

    /// Warns of something that belongs to no move.
    fn warn_at(&mut self, kind: ErrorKind, at: usize, why: impl Display) {
        self.warnings.add(kind, || Fault::new(kind, at, why));
    }
}
