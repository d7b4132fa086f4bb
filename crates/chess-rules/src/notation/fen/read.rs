use crate::board::ranks::back_rank;
use crate::position::position_error::{Fault, PositionErrorKind};
use crate::{Board, CastlingSide, Piece, Position, PositionError, Role, Setup, Strictness};
use board_core::{Bitboard, Color, File, Rank, Square};
use core::str::FromStr;

/// Walks the fields of a text, and knows where the last one began.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    text: &'a str,
    rest: &'a str,
    start: usize,
}

pub(super) fn is_blank(found: char) -> bool {
    found.is_whitespace() || found == '\u{feff}'
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str) -> Fields<'a> {
        Fields { text, rest: text, start: 0 }
    }

    /// Moves to the next field, and returns all the text from there.
    pub(super) fn skip_blanks(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches(is_blank);
        self.start = self.text.len() - self.rest.len();
        self.rest
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
    }

    /// The text up to the next blank or semicolon, which is empty at the end.
    pub(super) fn word(&mut self) -> &'a str {
        let rest = self.skip_blanks();
        let end = rest.find(|found| is_blank(found) || found == ';').unwrap_or(rest.len());
        self.advance(end);
        &rest[..end]
    }

    /// An error at the start of the last field.
    pub(super) fn error(&self, fault: Fault) -> PositionError {
        fault.at(self.text, self.start)
    }

    pub(super) fn clock(&self, word: &str, what: &'static str) -> Result<u32, PositionError> {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(Fault::Expected(what)));
        }
        let value = word.parse().ok().filter(|&value| value <= Position::MAX_CLOCK);
        value.ok_or_else(|| self.error(Fault::ClockTooLarge))
    }

    fn finish(&mut self, what: &'static str) -> Result<(), PositionError> {
        if self.skip_blanks().is_empty() { Ok(()) } else { Err(self.error(Fault::Expected(what))) }
    }

    fn board(&mut self) -> Result<Board, PositionError> {
        let (word, mut board) = (self.word(), Board::EMPTY);
        if !word.contains('/') {
            return Err(self.error(Fault::Expected("a board of 8 ranks with / between them")));
        }
        let mut offset = self.start;
        for (row, rank) in word.split('/').zip(Rank::ALL.into_iter().rev()) {
            let mut files = 0;
            for (at, found) in row.char_indices() {
                if let '1'..='8' = found {
                    files += found as usize - '0' as usize;
                    continue;
                }
                let piece = Piece::from_char(found);
                let piece =
                    piece.ok_or_else(|| Fault::PieceLetter(found).at(self.text, offset + at))?;
                if let Some(&file) = File::ALL.get(files) {
                    board.set_piece(Square::new(file, rank), Some(piece));
                }
                files += 1;
            }
            if files != 8 {
                return Err(Fault::RankLength(rank, files).at(self.text, offset));
            }
            offset += row.len() + 1;
        }
        match word.split('/').count() {
            8 => Ok(board),
            count => Err(self.error(Fault::RankCount(count))),
        }
    }
}

/// A text's fields, read but not yet validated, so that syntax errors come first.
pub(super) struct Draft<'a> {
    pub(super) setup: Setup,
    castling: &'a str,
    board_at: Fields<'a>,
    castling_at: Fields<'a>,
    en_passant_at: Fields<'a>,
}

impl<'a> Draft<'a> {
    /// Reads four fields, and the clocks if digits follow.
    pub(super) fn read(fields: &mut Fields<'a>) -> Result<Draft<'a>, PositionError> {
        let (board, board_at) = (fields.board()?, fields.clone());
        let turn = match fields.word() {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return Err(fields.error(Fault::Expected("w or b for the player to move"))),
        };
        let mut setup = Setup::new(board, turn);

        let (word, castling_at) = (fields.word(), fields.clone());
        let castling = if is_dash(word) { "" } else { word };
        let is_right = |letter: char| matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h');
        if word.is_empty() || !castling.chars().all(is_right) {
            return Err(fields.error(Fault::Expected("castling rights such as KQkq, HAha or -")));
        }

        let (word, en_passant_at) = (fields.word(), fields.clone());
        if !is_dash(word) {
            let fault = Fault::Expected("an en passant square or -");
            setup.en_passant = Some(word.parse().map_err(|_| fields.error(fault))?);
        }

        for (clock, what) in [
            (&mut setup.halfmove_clock, "a whole number for the halfmove clock"),
            (&mut setup.fullmove_number, "a whole number for the move number"),
        ] {
            if fields
                .skip_blanks()
                .starts_with(|found: char| found.is_ascii_digit() || found == '-')
            {
                let word = fields.word();
                *clock = fields.clock(word, what)?;
            }
        }
        Ok(Draft { setup, castling, board_at, castling_at, en_passant_at })
    }

    pub(super) fn validate(mut self, strictness: Strictness) -> Result<Position, PositionError> {
        self.setup.check_board().map_err(|fault| self.board_at.error(fault))?;
        for letter in self.castling.chars() {
            match castling_rook(&self.setup.board, letter) {
                Ok(rook) => self.setup.castling_rooks |= rook,
                Err(fault) => {
                    strictness.forgive(fault).map_err(|fault| self.castling_at.error(fault))?
                }
            }
        }
        self.setup.validate(strictness).map_err(|error| {
            let field = match error.kind() {
                PositionErrorKind::CastlingRights => &self.castling_at,
                PositionErrorKind::EnPassant => &self.en_passant_at,
                _ => &self.board_at,
            };
            error.at(field.text, field.start)
        })
    }
}

/// Word processors turn a lone hyphen into a dash.
fn is_dash(word: &str) -> bool {
    matches!(word, "-" | "–" | "—" | "−")
}

/// The square that a letter of the castling field names. `K` and `Q` are the outermost rooks.
#[inline]
pub(super) fn castling_rook(board: &Board, letter: char) -> Result<Square, Fault> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let side = match (File::from_char(letter.to_ascii_lowercase()), letter) {
        (Some(file), _) => return Ok(Square::new(file, back_rank(color))),
        (None, 'K' | 'k') => CastlingSide::Kingside,
        (None, _) => CastlingSide::Queenside,
    };
    let rooks: Bitboard = board.by_piece(Piece::new(color, Role::Rook));
    let king = board.by_piece(Piece::new(color, Role::King)).first();
    if let Some(king) = king.filter(|king| king.rank() != back_rank(color)) {
        return Err(Fault::CastlingKingMoved(color, king));
    }
    king.and_then(|king| side.outermost(king, rooks)).ok_or(Fault::NoCastlingRook(color, side))
}

impl Position {
    /// Reads a FEN, X-FEN or Shredder-FEN of four to six fields. `str::parse` reads strictly.
    ///
    /// # Errors
    ///
    /// The text is malformed, or [`Setup::validate`] refuses the position. The error has a column.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Position, Strictness};
    ///
    /// let fen = "4k3/8/8/8/8/8/8/4K2R w KQ -";
    /// assert!(Position::from_fen(fen, Strictness::Strict).is_err());
    /// let repaired = Position::from_fen(fen, Strictness::Lenient)?;
    /// assert_eq!(repaired.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fen(fen: &str, strictness: Strictness) -> Result<Position, PositionError> {
        super::quick::position(fen).map_or_else(|| any_position(fen, strictness), Ok)
    }
}

#[inline(never)]
pub(super) fn any_position(fen: &str, strictness: Strictness) -> Result<Position, PositionError> {
    let mut fields = Fields::new(fen);
    let draft = Draft::read(&mut fields)?;
    fields.finish("no more than two clocks after the en passant square")?;
    draft.validate(strictness)
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(fen: &str) -> Result<Position, PositionError> {
        Position::from_fen(fen, Strictness::Strict)
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(placement: &str) -> Result<Board, PositionError> {
        let mut fields = Fields::new(placement);
        let board = fields.board()?;
        fields.finish("nothing after the board")?;
        Ok(board)
    }
}
