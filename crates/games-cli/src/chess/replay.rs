//! The arguments that give a FEN and moves, and the messages about them.

use chess_rules::{CastlingNotation, Game, ReplayError, Strictness};
use clap::Args;
use record_text::Line;

use crate::shell::{Diagnostic, Failure, MAX_LINE_BYTES, Output, Severity, Status};

#[derive(Args, Clone, Copy, Default)]
pub struct Reading {
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
    /// Drop castling rights and en passant squares that cannot hold, with a warning
    #[arg(long)]
    lenient: bool,
}

// A position and moves on the command line.
#[derive(Args)]
pub struct Arguments {
    /// The position to start from, in FEN, X-FEN or Shredder-FEN
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play first, in SAN or UCI
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    reading: Reading,
}

impl Reading {
    pub fn strictness(self) -> Strictness {
        if self.lenient { Strictness::Lenient } else { Strictness::Strict }
    }
}

/// Whether a line of input is skipped.
pub fn is_blank(line: &Line) -> bool {
    !line.is_cut() && line.text().trim().is_empty()
}

/// The game as far as it could be played.
pub struct Replay {
    /// `None` when the FEN was refused.
    pub game: Option<Game>,
    pub notation: CastlingNotation,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Replay {
    /// `text_of` gives the text that a fault's column counts in, which is line number `line`.
    pub fn new<'a>(
        replay: &chess_rules::Replay,
        reading: Reading,
        line: u64,
        text_of: impl Fn(&ReplayError) -> &'a str,
    ) -> Replay {
        let describe = |fault: &ReplayError| {
            let said = Diagnostic::new(fault.kind().name(), fault);
            let said = said.with_move_number(fault.move_number());
            said.at(line, fault.column(), text_of(fault))
        };
        let notation = match replay.game() {
            Some(_) if reading.chess960 => CastlingNotation::KingTakesRook,
            Some(game) => game.start().castling_notation(),
            None => CastlingNotation::Standard,
        };
        Replay {
            game: replay.game().cloned(),
            notation,
            error: replay.error().map(describe),
            warnings: replay.warnings().iter().map(describe).collect(),
        }
    }

    /// Plays a line of `POSITION [moves MOVE...]`.
    pub fn of_line(line: &Line, reading: Reading) -> Replay {
        if line.is_cut() {
            let why = format!("the line is longer than {MAX_LINE_BYTES} bytes");
            return Replay::refused(Diagnostic::new("limit", why).at(line.number(), 1, ""));
        }
        let replay = chess_rules::Replay::from_line(line.text(), reading.strictness());
        Replay::new(&replay, reading, line.number(), |_| line.text())
    }

    /// Plays the position and moves of a command line.
    pub fn of_flags(fen: Option<&str>, moves: &str, reading: Reading) -> Replay {
        let fen = fen.unwrap_or("startpos");
        let replay = chess_rules::Replay::new(fen, moves, reading.strictness());
        Replay::new(&replay, reading, 1, |fault| fault.move_number().map_or(fen, |_| moves))
    }

    fn refused(error: Diagnostic) -> Replay {
        Replay {
            game: None,
            notation: CastlingNotation::Standard,
            error: Some(error),
            warnings: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        if self.error.is_some() { Status::Invalid } else { Status::Done }
    }

    /// The game, if all went well. For a command line, in text: any messages are printed.
    pub fn checked(&self, out: &mut Output) -> Result<Option<&Game>, Failure> {
        out.flush()?;
        let place =
            |said: &Diagnostic| if said.move_number().is_some() { "<moves>" } else { "<fen>" };
        // The count is of half-moves, which a person would misread; the caret shows the move.
        let print = |said: &Diagnostic, severity: Severity| {
            severity.print(&said.clone().with_move_number(None), place(said));
        };
        self.warnings.iter().for_each(|said| print(said, Severity::Warning));
        self.error.iter().for_each(|said| print(said, Severity::Error));
        Ok(self.game.as_ref().filter(|_| self.error.is_none()))
    }
}

impl Arguments {
    pub fn replay(&self) -> Replay {
        Replay::of_flags(self.fen.as_deref(), &self.moves.join(" "), self.reading)
    }
}
