//! From a FEN and moves, as a user gives them, to a game.

use chess_rules::{
    CastlingNotation, Game, MoveError, MoveErrorKind, Position, PositionError, Strictness,
};
use clap::Args;

use crate::shell::{Diagnostic, Failure, Output, Severity, Status};

#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,
    /// Drop castling rights and en passant squares that cannot hold, with a warning
    #[arg(long)]
    lenient: bool,
}

/// A position and moves on the command line.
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

/// A piece of one line of input, which can point a message at itself.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    line: &'a str,
    number: u64,
    start: usize,
    end: usize,
}

impl<'a> Span<'a> {
    pub fn new(line: &'a str, number: u64) -> Span<'a> {
        Span { line, number, start: 0, end: line.len() }
    }

    pub fn text(self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub fn words(self) -> impl Iterator<Item = Span<'a>> {
        self.text().split_whitespace().map(move |word| {
            let start = word.as_ptr().addr() - self.line.as_ptr().addr();
            Span { start, end: start + word.len(), ..self }
        })
    }

    pub fn before(self, word: Span<'a>) -> Span<'a> {
        Span { end: word.start, ..self }
    }

    pub fn after(self, word: Span<'a>) -> Span<'a> {
        Span { start: word.end, ..self }
    }

    /// Without the `12.` or `12...` that a move copied from a game may begin with.
    fn without_move_number(self) -> Span<'a> {
        let dotted = self.text().trim_start_matches(|found: char| found.is_ascii_digit());
        let rest = dotted.trim_start_matches(['.', '…']);
        if rest.len() < dotted.len() { Span { start: self.end - rest.len(), ..self } } else { self }
    }

    /// Places `diagnostic` at this span's character `column`, from 1.
    fn point(self, column: usize, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(self.number, self.line[..self.start].chars().count() + column, self.line)
    }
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
    pub fn new(fen: Option<Span<'_>>, moves: Span<'_>, reading: Reading) -> Replay {
        let mut warnings = Vec::new();
        let mut game = match start(fen, reading, &mut warnings) {
            Ok(start) => Game::new(start),
            Err(error) => return Replay::refused(*error),
        };
        let notation = if reading.chess960 {
            CastlingNotation::KingTakesRook
        } else {
            game.start().castling_notation()
        };
        let error = play(&mut game, moves, &mut warnings);
        Replay { game: Some(game), notation, error, warnings }
    }

    pub fn refused(error: Diagnostic) -> Replay {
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
            |said: &Diagnostic| if said.move_number.is_some() { "<moves>" } else { "<fen>" };
        // The count is of half-moves, which a person would misread; the caret shows the move.
        let print = |said: &Diagnostic, severity: Severity| {
            Diagnostic { move_number: None, ..said.clone() }.print(severity, place(said));
        };
        self.warnings.iter().for_each(|said| print(said, Severity::Warning));
        self.error.iter().for_each(|said| print(said, Severity::Error));
        Ok(self.game.as_ref().filter(|_| self.error.is_none()))
    }
}

impl Arguments {
    pub fn replay(&self) -> Replay {
        let fen = self.fen.as_deref().map(|fen| Span::new(fen, 1));
        Replay::new(fen, Span::new(&self.moves.join(" "), 1), self.reading)
    }
}

fn start(
    fen: Option<Span<'_>>,
    reading: Reading,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Position, Box<Diagnostic>> {
    let Some(fen) = fen.filter(|fen| fen.text().trim() != "startpos") else {
        return Ok(Position::START);
    };
    let describe = |why: PositionError| {
        fen.point(why.column().unwrap_or(1), Diagnostic::new(why.kind().name(), why))
    };
    match fen.text().parse() {
        Err(why) if reading.lenient => {
            let repaired = Position::from_fen(fen.text(), Strictness::Lenient).map_err(describe)?;
            warnings.push(describe(why));
            Ok(repaired)
        }
        strict => Ok(strict.map_err(describe)?),
    }
}

/// Plays up to the first move that is refused, and says why it was.
fn play(game: &mut Game, moves: Span<'_>, warnings: &mut Vec<Diagnostic>) -> Option<Diagnostic> {
    let words = moves.words().map(Span::without_move_number);
    let mut warned_of_null = false;
    for (word, number) in words.filter(|word| !matches!(word.text(), "" | "e.p.")).zip(1..) {
        let say = |kind: &'static str, why: &dyn std::fmt::Display| {
            let shown: String = word.text().chars().take(24).collect();
            let said = Diagnostic::new(kind, format_args!("{shown}: {why}"));
            word.point(1, Diagnostic { move_number: Some(number), ..said })
        };
        let played = match game.play_san(word.text()) {
            // `pgn export --to uci` passes a record's null moves on.
            Err(why) if why.kind() == MoveErrorKind::NullMove => game.play_null().inspect(|()| {
                if !std::mem::replace(&mut warned_of_null, true) {
                    warnings.push(say("null_move", &"a null move, which the Laws do not allow"));
                }
            }),
            played => played.map(drop),
        };
        if let Err(why) = played {
            return Some(say(kind_of(&why), &why));
        }
    }
    None
}

fn kind_of(why: &MoveError) -> &'static str {
    match why.kind() {
        MoveErrorKind::Syntax => "syntax",
        MoveErrorKind::Ambiguous => "ambiguous_move",
        _ => "illegal_move",
    }
}
