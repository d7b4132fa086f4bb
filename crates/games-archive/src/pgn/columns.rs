//! The columns of chess games and their moves.

use std::ops::Range;

use chess_pgn::{Move, Position, Score};
use chess_rules::{FenDialect, FenWriter, Game};

use super::line::{Annotation, MainLine};
use super::{Pgn, PgnGame};
use crate::format::Needs::{Comments, Line, Replay, Tags};
use crate::select::values::{TimeControl, time_control};
use crate::table::{Cells, Column, Kind};

const RESULTS: Kind = Kind::Word(&["1-0", "0-1", "1/2-1/2", "*"]);
const ENDINGS: Kind = Kind::Word(&[
    "checkmate",
    "insufficient_material",
    "stalemate",
    "seventyfive_moves",
    "fivefold_repetition",
]);

pub(super) const ALL: &[Column<Pgn>] = &[
    Column::FILE,
    Column::GAME,
    Column::of_games("result", RESULTS, Replay, |game, cells| {
        cells.text(Some(game.replayed().result().name()));
    }),
    Column::winner(Replay),
    Column::of_games("plies", Kind::Integer, Replay, |game, cells| {
        cells.count(game.replayed().plies())
    }),
    Column::of_games("fen", Kind::Position, Replay, |game, cells| last_fen(game, cells)),
    Column::of_games("ending", ENDINGS, Line, |game, cells| cells.text(ending(game))),
    Column::of_games("base_time", Kind::Real, Tags, |game, cells| {
        cells.real(control(game).map(|control| control.base));
    }),
    Column::of_games("increment", Kind::Real, Tags, |game, cells| {
        cells.real(control(game).map(|control| control.increment));
    }),
    Column::MATCH_PLY,
    Column::list("uci", Kind::Moves, Line, uci),
    Column::list("san", Kind::Moves, Line, san),
    Column::list("clocks", Kind::Reals, Comments, clocks),
    Column::list("evals", Kind::Integers, Comments, evals),
    Column::list("mates", Kind::Integers, Comments, mates),
    Column::PLY,
    Column::of_moves("fen", Kind::Position, Line, fens),
    Column::of_moves("zobrist", Kind::Position, Line, |line, plies, cells| {
        before(line, plies, |position, _| {
            cells.display(format_args!("{:016x}", position.zobrist()))
        });
    }),
    Column::of_moves("uci", Kind::Text, Line, uci),
    Column::of_moves("san", Kind::Text, Line, san),
    Column::of_moves("clock", Kind::Real, Comments, clocks),
    Column::of_moves("eval", Kind::Integer, Comments, evals),
    Column::of_moves("mate", Kind::Integer, Comments, mates),
];

fn control(game: &PgnGame<'_>) -> Option<TimeControl> {
    time_control(&game.raw.tag("TimeControl")?)
}

fn last_fen(game: &PgnGame<'_>, cells: &mut Cells) {
    match game.replayed().position() {
        Some(position) => cells.display(position.fen(FenDialect::XFen)),
        None => cells.text(game.lesson().as_ref().map(|lesson| lesson.fen())),
    }
}

/// How the rules end the game at its last position, if they do.
fn ending(game: &PgnGame<'_>) -> Option<&'static str> {
    /// The fewest half-moves in which a position can stand five times.
    const FIVEFOLD_PLIES: usize = 16;
    let (end, moves) = (game.replayed().position()?, &game.line.moves);
    let reversible = moves.len().min(end.halfmove_clock() as usize);
    if reversible < FIVEFOLD_PLIES {
        return Some(Game::new(end.clone()).outcome()?.name());
    }
    let earlier = moves.len() - reversible;
    let mut tail = Game::new(game.line.positions(earlier).next()?);
    for &mv in &moves[earlier..] {
        if mv == Move::NULL { tail.play_null() } else { tail.play(mv) }
            .expect("it was played before");
    }
    Some(tail.outcome()?.name())
}

/// Visits each of these moves, with the position before it.
#[inline(always)]
fn before(line: &MainLine, plies: Range<usize>, mut visit: impl FnMut(&Position, Move)) {
    let Some(mut position) = line.positions(plies.start).next() else { return };
    for &mv in &line.moves[plies] {
        visit(&position, mv);
        position.play_unchecked(mv);
    }
}

fn fens(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    let mut fens = FenWriter::new(FenDialect::XFen);
    before(line, plies, |position, _| cells.write(|text| fens.write(text, position)));
}

fn uci(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    line.uci(plies).for_each(|mv| cells.write(|text| mv.write(text)));
}

fn san(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    before(line, plies, |position, mv| {
        cells.write(|text| text.extend_from_slice(position.san(mv).as_ref()));
    });
}

fn annotations(line: &MainLine, plies: Range<usize>) -> impl Iterator<Item = Annotation> {
    plies.map(|ply| line.annotations.get(ply).copied().unwrap_or_default())
}

fn clocks(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    annotations(line, plies).for_each(|annotation| cells.real(annotation.clock_seconds));
}

fn evals(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    for Annotation { score, .. } in annotations(line, plies) {
        cells.integer(if let Some(Score::Centipawns(eval)) = score {
            Some(eval.into())
        } else {
            None
        });
    }
}

fn mates(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    for Annotation { score, .. } in annotations(line, plies) {
        cells.integer(if let Some(Score::Mate(moves)) = score { Some(moves.into()) } else { None });
    }
}
