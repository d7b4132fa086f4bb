//! The result, and what follows it.

use std::fmt::Display;

use board_core::Direction;
use chess_rules::{Bitboard, Color, Piece, Position, Role, attacks};

use super::{Replay, Stop, flag_fall};
use crate::{
    ErrorKind, GameResult, Visitor, damage,
    error::Fault,
    text::{shown, skip_blanks},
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
        let frame = self.game.frame();
        if (self.marker.is_none() || frame.is_cut)
            && let Some(fault) = damage::cut_short(self.game)
        {
            return Err(self.in_this_move(fault));
        }
        self.compare_results();
        if self.marker.is_some() { self.read_tail() } else { Ok(()) }
    }

    /// A word that is no move may only have lost its end.
    #[cold]
    pub(super) fn blame_cut(&self, fault: Fault) -> Fault {
        let cut = self.game.frame().is_cut.then(|| damage::cut_short(self.game)).flatten();
        let is_cause = |cut: &Fault| cut.kind == ErrorKind::Truncated && cut.at <= fault.at;
        cut.filter(is_cause).map_or(fault, |cut| self.in_this_move(cut))
    }

    fn in_this_move(&self, fault: Fault) -> Fault {
        self.fault_at(fault.kind, fault.at, fault.message)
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
            (None, _) => {
                let fault = damage::no_result(self.game);
                self.warnings.add(fault.kind, || fault);
            }
            (Some((marked, _)), Some(tagged)) if marked != tagged => {
                let why = format!(
                    "the moves end in {marked} and the tag has {tagged}; {result} is taken"
                );
                self.warn_at(ErrorKind::ResultMismatch, at, why);
            }
            _ => {}
        }
        let end = &self.line.position;
        if let (Some(budget), Some(winner)) = (self.game.flag_fall_check(), result.winner())
            && !end.is_checkmate()
            && flag_fall::is_drawn(self.game, at, (end, winner), budget)
        {
            let name = player(winner);
            let why = format!("{name} won on time but could never have mated, which is 1/2-1/2");
            self.warn_at(ErrorKind::FlagFall, at, why);
        } else if let Some(why) = contradiction(end, result) {
            let why = format!("{why}, but its result is {result}");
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
        match damage::after_result(text, self.at) {
            Some(fault) if damage::is_skipped_text(&fault) => {
                self.warnings.add(fault.kind, || fault)
            }
            Some(fault) => return Err(self.in_this_move(fault)),
            None => {}
        }
        Ok(())
    }

    /// Warns of something that belongs to no move.
    pub(super) fn warn_at(&mut self, kind: ErrorKind, at: usize, why: impl Display) {
        self.warnings.add(kind, || Fault::new(kind, at, why));
    }
}

/// What in a game's last position speaks against its result.
#[inline]
fn contradiction(position: &Position, result: GameResult) -> Option<String> {
    let by_mate = GameResult::Win(!position.turn());
    if result != by_mate && result != GameResult::Unknown && position.is_checkmate() {
        return Some(format!("the game ends in mate, which is {by_mate}"));
    }
    let winner = result.winner()?;
    if !has_free_pawn(position) && position.is_stalemate() {
        return Some("the game ends in stalemate, which is 1/2-1/2".to_owned());
    }
    let name = player(winner);
    let cannot_mate = position.board().cannot_mate(winner);
    cannot_mate.then(|| format!("the game ends with too little material for {name} to mate"))
}

fn player(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}

/// Whether the player to move has a pawn that is neither blocked nor in line with its king, and so
/// not pinned. That rules out stalemate in nearly every game, with no moves generated.
#[inline]
fn has_free_pawn(position: &Position) -> bool {
    let (board, turn) = (position.board(), position.turn());
    // Few entries of the attack table serve an empty board, so they stay in the cache.
    let in_line = attacks::queen(position.king(turn), Bitboard::EMPTY);
    let pawns: Bitboard = board.by_piece(Piece::new(turn, Role::Pawn)) - in_line;
    let ahead = if turn == Color::White { Direction::North } else { Direction::South };
    !(pawns.step(ahead) - board.occupied()).is_empty()
}
