//! `Board::cannot_mate`, against an enumeration of mating positions.

use chess_rules::{Bitboard, Board, Color, Piece, Role, Setup, Square, Strictness, attacks};

const WHITE_KING: Piece = Piece::new(Color::White, Role::King);
const BLACK_KING: Piece = Piece::new(Color::Black, Role::King);

fn pieces() -> impl Iterator<Item = Piece> {
    Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL[..5].iter().map(move |&role| Piece::new(color, role)))
}

fn with(mut board: Board, square: Square, piece: Piece) -> Option<Board> {
    board.piece_at(square).is_none().then(|| {
        board.set_piece(square, Some(piece));
        board
    })
}

fn is_mate(board: Board) -> bool {
    let position = Setup::new(board, Color::Black).validate(Strictness::Strict);
    position.is_ok_and(|position| position.is_checkmate())
}

/// Black's king on `king`, in check from `checker`, with White's king anywhere.
fn checks(king: Square, checker: Piece) -> impl Iterator<Item = Board> {
    let board = with(Board::EMPTY, king, BLACK_KING).unwrap();
    let places = Square::ALL.into_iter().filter_map(move |square| with(board, square, checker));
    places.filter(move |board| !board.attackers(king, Color::White).is_empty()).flat_map(
        move |board| {
            (!attacks::king(king))
                .into_iter()
                .filter_map(move |square| with(board, square, WHITE_KING))
        },
    )
}

/// Puts any piece on each open flight in turn, while White still "cannot mate". Returns how many
/// kings it has shut in.
fn shut_in(board: Board, king: Square) -> usize {
    if !board.cannot_mate(Color::White) {
        return 0;
    }
    let is_open = |&flight: &Square| {
        board.attackers_through(flight, Color::White, board.occupied() - king).is_empty()
    };
    let Some(flight) = (attacks::king(king) - board.occupied()).into_iter().find(is_open) else {
        // No move gives a double check with bishops of one shade.
        assert!(!is_mate(board) || board.attackers(king, Color::White).len() > 1, "{board}");
        return 1;
    };
    pieces().filter_map(|piece| with(board, flight, piece)).map(|board| shut_in(board, king)).sum()
}

#[test]
fn no_mate_exists_where_it_is_denied() {
    // By symmetry, these ten squares stand for all.
    let kings = Square::ALL
        .into_iter()
        .filter(|s| s.rank().index() <= s.file().index() && s.file().index() < 4);
    let mut shut = 0;
    for king in kings {
        for checker in pieces().filter(|piece| piece.color == Color::White) {
            shut += checks(king, checker).map(|board| shut_in(board, king)).sum::<usize>();
        }
    }
    assert!(shut > 100_000, "{shut}");
}

/// A piece and the squares where it may stand. A bishop keeps its shade.
type Kind = (Piece, Bitboard);

fn kinds() -> impl Iterator<Item = Kind> {
    pieces().flat_map(|piece| match piece.role {
        Role::Bishop => vec![(piece, Bitboard::DARK), (piece, Bitboard::LIGHT)],
        _ => vec![(piece, Bitboard::FULL)],
    })
}

/// Every board with these two pieces on which the first checks Black's king in a corner.
fn corner_checks((checker, shade): Kind, (partner, places): Kind) -> impl Iterator<Item = Board> {
    let corners = [Square::A8, Square::H8].into_iter().filter(move |&king| shade.contains(king));
    corners.flat_map(move |king| checks(king, checker)).flat_map(move |board| {
        places.into_iter().filter_map(move |square| with(board, square, partner))
    })
}

#[test]
fn a_minor_piece_and_one_more_mate_just_where_it_is_allowed() {
    let is_white = |(piece, _): Kind| piece.color == Color::White;
    let is_minor = |(piece, _): Kind| matches!(piece.role, Role::Knight | Role::Bishop);
    for minor in kinds().filter(|&kind| is_white(kind) && is_minor(kind)) {
        for partner in kinds() {
            let mates = corner_checks(minor, partner).any(is_mate)
                || is_white(partner) && corner_checks(partner, minor).any(is_mate);
            let sample = corner_checks(minor, partner).next().unwrap();
            assert_eq!(sample.cannot_mate(Color::White), !mates, "{sample}");
        }
    }
}
