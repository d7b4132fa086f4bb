//! The columns of Go games and their moves.

use std::ops::Range;

use go_sgf::{Color, ErrorKind, Move, Point, Points, Rules, Size};

use super::line::{MainLine, Tracker};
use super::{Sgf, SgfGame};
use crate::format::Game;
use crate::format::Needs::{Line, Replay, Tags};
use crate::table::{Cells, Column, Kind};

pub(super) const ALL: &[Column<Sgf>] = &[
    Column::FILE,
    Column::GAME,
    Column::of_games("black", Kind::Text, Tags, |game, cells| cells.tag(game.tag("PB").as_deref())),
    Column::of_games("white", Kind::Text, Tags, |game, cells| cells.tag(game.tag("PW").as_deref())),
    Column::of_games("size", Kind::Size, Tags, |game, cells| match game.record.size() {
        Ok(size) => cells.list(|cells| {
            [size.width(), size.height()].into_iter().for_each(|side| cells.count(side))
        }),
        Err(_) => cells.text(None),
    }),
    Column::of_games("komi", Kind::Real, Tags, |game, cells| {
        cells.real(game.record.komi().map(Points::to_f64));
    }),
    Column::of_games("handicap", Kind::Integer, Tags, |game, cells| {
        cells.count(game.record.handicap())
    }),
    Column::of_games("rules", Kind::Text, Tags, |game, cells| cells.text(rules(game).as_deref())),
    Column::of_games("date", Kind::Text, Tags, |game, cells| cells.tag(game.tag("DT").as_deref())),
    Column::of_games("result", Kind::Text, Tags, |game, cells| {
        cells.tag(game.tag("RE").as_deref())
    }),
    Column::winner(Tags),
    Column::of_games("moves", Kind::Integer, Replay, |game, cells| {
        cells.count(game.end().map_or(0, |end| end.moves().len()));
    }),
    Column::of_games("board", Kind::Board, Replay, |game, cells| last_board(game, cells)),
    Column::MATCH_PLY,
    Column::list("vertices", Kind::Moves, Line, vertices),
    Column::PLY,
    Column::of_moves("color", Kind::Text, Line, |line, plies, cells| {
        moves(line, plies, &mut (), |(), color, _| cells.text(Some(color.name())));
    }),
    Column::of_moves("vertex", Kind::Text, Line, vertices),
    Column::of_moves("board", Kind::Board, Line, |line, plies, cells| {
        moves(line, plies, &mut Digits::new(line.size), |digits, _, _| digits.push_to(cells));
    }),
];

/// The name of the rules without their komi, unless the record names none that are known.
fn rules(game: &SgfGame) -> Option<String> {
    let is_known = || game.record.warnings().iter().all(|it| it.kind() != ErrorKind::Rules);
    let has_rules = game.tag("RU").is_some_and(|name| !name.trim().is_empty()) && is_known();
    let rules: Rules = game.rules.or_else(|| has_rules.then(|| game.record.rules()))?;
    let mut name = rules.to_string();
    name.truncate(name.find(",komi=").unwrap_or(name.len()));
    Some(name)
}

impl Tracker for () {
    fn toggle(&mut self, _: Color, _: Point, _: bool) {}
}

/// A board as the digits of its rows: 0 for an empty point, 1 for Black and 2 for White.
struct Digits {
    width: usize,
    points: Vec<u8>,
}

impl Digits {
    fn new(size: Size) -> Digits {
        Digits { width: size.width(), points: vec![b'0'; size.area()] }
    }

    fn push_to(&self, cells: &mut Cells) {
        let rows = self.points.chunks(self.width);
        cells.list(|cells| rows.for_each(|row| cells.write(|text| text.extend_from_slice(row))));
    }
}

impl Tracker for Digits {
    fn toggle(&mut self, color: Color, point: Point, is_added: bool) {
        let stone = if color == Color::Black { b'1' } else { b'2' };
        self.points[point.row() * self.width + point.column()] =
            if is_added { stone } else { b'0' };
    }
}

fn last_board(game: &SgfGame, cells: &mut Cells) {
    let Some(end) = game.end() else { return cells.text(None) };
    let mut digits = Digits::new(end.size());
    for color in Color::ALL {
        end.board().stones(color).iter().for_each(|point| digits.toggle(color, point, true));
    }
    digits.push_to(cells);
}

fn moves<T: Tracker>(
    line: &MainLine,
    plies: Range<usize>,
    tracker: &mut T,
    mut visit: impl FnMut(&T, Color, Move),
) {
    line.before_moves(tracker, plies.end, |tracker, ply, color, mv| {
        if ply >= plies.start {
            visit(tracker, color, mv);
        }
    });
}

fn vertices(line: &MainLine, plies: Range<usize>, cells: &mut Cells) {
    moves(line, plies, &mut (), |(), _, mv| cells.text(Some(&mv.vertex(line.size))));
}
