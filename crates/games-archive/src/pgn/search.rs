//! Looking for a position, some pieces or a balance of material.

use chess_rules::{Bitboard, Board, Color, Piece, Position, PositionError, Role, Strictness};

use crate::QueryError;

/// Something that a game's main line may meet, for [`Archive::with_search`](crate::Archive::with_search).
///
/// ```
/// use games_archive::{Archive, Input, pgn::Search};
///
/// let pgn = "1. d4 Nf6 2. Nf3 *  1. Nf3 Nf6 2. d4 *  1. e4 *";
/// let search = Search::position("rnbqkb1r/pppppppp/5n2/8/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq -")?;
/// let archive = Archive::pgn([Input::stream("club", pgn.as_bytes())]).with_search(search);
/// assert_eq!(archive.check(|(), _| (), Ok::<(), ()>).unwrap().kept(), 2);
/// # Ok::<(), games_archive::QueryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    wanted: Wanted,
    sieve: Sieve,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wanted {
    Position(Position),
    /// With any rights, and any turn if none is given.
    Board(Board, Option<Color>),
    Pattern(Vec<(Piece, Bitboard)>),
    /// How many of each role each colour has.
    Material([[usize; 6]; 2]),
}

/// A test that every board which meets a search passes, and few others: so many of these squares
/// are occupied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sieve(Bitboard, usize);

impl Sieve {
    pub const CLOSED: Sieve = Sieve(Bitboard::EMPTY, 1);

    #[inline(always)]
    pub fn passes(self, board: &Board) -> bool {
        (board.occupied() & self.0).len() == self.1
    }
}

pub(super) fn pieces() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece::new(color, role)))
}

fn offset_of(text: &str, characters: usize) -> usize {
    text.char_indices().nth(characters).map_or(text.len(), |(at, _)| at)
}

fn refusal(text: &str, error: &PositionError, advice: &str) -> QueryError {
    let at = offset_of(text, error.column().map_or(0, |column| column - 1));
    QueryError::at(text, at, &format!("{error}; {advice}"))
}

impl Search {
    /// The position of a FEN, whatever its clocks. A FEN that ends after the board, or after the
    /// turn, leaves the rest open.
    ///
    /// # Errors
    ///
    /// The FEN is malformed, or is no position.
    pub fn position(fen: &str) -> Result<Search, QueryError> {
        let advice = "write a FEN such as 8/8/4k3/8/8/4K3/4P3/8 w - -, or look for a pattern";
        let read = |text: &str| Position::from_fen(text, Strictness::Strict);
        let (fields, text) = (fen.split_whitespace().count(), fen.trim_end());
        let position = match fields {
            1 => read(&format!("{text} w - -"))
                .or_else(|why| read(&format!("{text} b - -")).or(Err(why))),
            2 => read(&format!("{text} - -")),
            _ => read(fen),
        };
        let position = position.map_err(|error| refusal(fen, &error, advice))?;
        let (board, turn) = (*position.board(), Some(position.turn()).filter(|_| fields == 2));
        let wanted =
            if fields > 2 { Wanted::Position(position) } else { Wanted::Board(board, turn) };
        Ok(Search { wanted, sieve: Sieve(board.occupied(), board.occupied().len()) })
    }

    /// The pieces of a FEN's first field on their squares, whatever else stands on the board.
    ///
    /// # Errors
    ///
    /// It is not eight ranks of eight squares.
    pub fn pattern(placement: &str) -> Result<Search, QueryError> {
        let advice = "write only the pieces wanted, as in 8/8/8/4N3/3P1P2/8/8/8";
        let board: Board = placement.parse().map_err(|error| refusal(placement, &error, advice))?;
        let squares = pieces().map(|piece| (piece, board.by_piece(piece)));
        let wanted = Wanted::Pattern(squares.filter(|(_, squares)| !squares.is_empty()).collect());
        Ok(Search { wanted, sieve: Sieve(board.occupied(), board.occupied().len()) })
    }

    /// Exactly White's and Black's pieces, as in `KRPvKR`. The kings go without saying.
    ///
    /// # Errors
    ///
    /// It has no `v`, or some other letter than a piece's.
    pub fn material(text: &str) -> Result<Search, QueryError> {
        let fault = |at, why: &str| {
            let advice = "write White's pieces, v, and Black's, from KQRBNP, as in KRPvKR";
            Err(QueryError::at(text, at, &format!("{why}; {advice}")))
        };
        let (mut counts, mut color) = ([[0; 6]; 2], Color::White);
        let mut letters =
            text.char_indices().filter(|(_, letter)| !letter.is_whitespace()).peekable();
        while let Some((at, letter)) = letters.next() {
            let own = &mut counts[color.index()];
            match Role::from_char(letter.to_ascii_uppercase()) {
                Some(Role::King) if own[Role::King.index()] > 0 => {
                    return fault(at, "a second king");
                }
                Some(role) => own[role.index()] += 1,
                None if matches!(letter, 'v' | 'V') && color == Color::White => {
                    letters.next_if(|(_, letter)| matches!(letter, 's' | 'S'));
                    color = Color::Black;
                }
                None => return fault(at, &format!("{letter:?} is no piece")),
            }
        }
        if color == Color::White {
            return fault(text.len(), "Black's pieces are missing");
        }
        counts.iter_mut().for_each(|own| own[Role::King.index()] = 1);
        let sieve = Sieve(Bitboard::FULL, counts.iter().flatten().sum());
        Ok(Search { wanted: Wanted::Material(counts), sieve })
    }

    pub(super) fn sieve(&self) -> Sieve {
        self.sieve
    }

    #[inline]
    pub(super) fn is_met_by(&self, position: &Position) -> bool {
        let board = position.board();
        match &self.wanted {
            Wanted::Position(wanted) => position == wanted,
            Wanted::Board(wanted, turn) => board == wanted && *turn != Some(!position.turn()),
            Wanted::Pattern(wanted) => {
                wanted.iter().all(|&(piece, squares)| (squares - board.by_piece(piece)).is_empty())
            }
            Wanted::Material(counts) => pieces().all(|piece| {
                board.by_piece(piece).len() == counts[piece.color.index()][piece.role.index()]
            }),
        }
    }
}
