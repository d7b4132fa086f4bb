//! A game's main line, and the visitor that follows it.

use std::{iter, ops::ControlFlow, slice::SliceIndex};

use chess_pgn::{Comment, Move, Position, Score, Variation, Visitor};
use chess_rules::{CastlingNotation, Role, Uci};

use super::search::{Search, Sieve};
use crate::format::{Line, Needs};

/// Few games are longer.
const USUAL_PLIES: usize = 200;

/// What the comments on one move hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Annotation {
    pub clock_seconds: Option<f64>,
    pub score: Option<Score>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MainLine {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    /// Up to the last move that has a comment.
    pub(super) annotations: Vec<Annotation>,
    /// If not that which suits the start.
    pub(super) castling: Option<CastlingNotation>,
    /// The FEN of a lesson, which has no start.
    pub(super) diagram: Option<Box<str>>,
}

impl MainLine {
    pub(super) fn uci(
        &self,
        plies: impl SliceIndex<[Move], Output = [Move]>,
    ) -> impl Iterator<Item = Uci> {
        let notation = self.castling.unwrap_or(self.start.castling_notation());
        self.moves[plies].iter().map(move |mv| mv.uci(notation))
    }

    /// The position after so many moves, and each later one.
    pub(super) fn positions(&self, plies: usize) -> impl Iterator<Item = Position> {
        let (mut start, mut moves) = (self.start.clone(), self.moves[plies..].iter());
        self.moves[..plies].iter().for_each(|&mv| start.play_unchecked(mv));
        iter::successors(Some(start), move |position| {
            Some(position.after_unchecked(*moves.next()?))
        })
    }
}

impl Line for MainLine {
    const HELD_BYTES: usize = size_of::<Move>() + size_of::<Annotation>();

    fn plies(&self) -> usize {
        self.moves.len()
    }

    fn row_bytes(&self) -> usize {
        120
    }

    fn identify(&self, bytes: &mut Vec<u8>) {
        let (start, board) = (&self.start, self.start.board());
        match &self.diagram {
            Some(fen) => return bytes.extend_from_slice(&[b"D", fen.as_bytes()].concat()),
            None if *start == Position::START => bytes.push(b'S'),
            None => {
                let en_passant = start.en_passant().map_or(u8::MAX, |square| square.index() as u8);
                bytes.extend([b'P', start.turn().index() as u8, en_passant]);
                let others = [board.by_color(start.turn()), start.castling_rooks()];
                let sets = Role::ALL.map(|role| board.by_role(role)).into_iter().chain(others);
                bytes.extend(sets.flat_map(|set| set.bits().to_le_bytes()));
            }
        }
        bytes.extend(self.moves.iter().flat_map(|mv| mv.code().to_le_bytes()));
    }
}

/// Keeps what is needed of the main line, looks for one search, and has the variations checked.
pub(super) struct Follower<'a> {
    line: &'a mut MainLine,
    needs: Needs,
    search: Option<&'a Search>,
    sieve: Sieve,
    /// How many variations are open.
    depth: usize,
    first_ply: usize,
    /// After how many moves the search was met.
    pub found: Option<usize>,
}

/// Half-moves since White's first.
fn ply_of(position: &Position) -> usize {
    2 * position.fullmove_number() as usize + position.turn().index()
}

impl<'a> Follower<'a> {
    pub fn new(line: &'a mut MainLine, needs: Needs, search: Option<&'a Search>) -> Follower<'a> {
        let sieve = search.map_or(Sieve::CLOSED, Search::sieve);
        Follower { line, needs, search, sieve, depth: 0, first_ply: 0, found: None }
    }

    #[inline(never)]
    fn look_at(&mut self, position: Position) {
        if self.search.is_some_and(|search| search.is_met_by(&position)) {
            (self.found, self.sieve) = (Some(ply_of(&position) - self.first_ply), Sieve::CLOSED);
        }
    }

    #[inline(never)]
    fn annotate(&mut self, comment: Comment<'_>) {
        let MainLine { moves, annotations, .. } = &mut self.line;
        annotations.reserve(moves.capacity() - annotations.len());
        while annotations.len() < moves.len() {
            annotations.push(Annotation::default());
        }
        if let Some(Annotation { clock_seconds, score }) = annotations.last_mut() {
            // Dividing whole numbers gives the float that the decimal text would.
            let seconds = |time: std::time::Duration| match time.subsec_nanos() {
                0 => time.as_secs() as f64,
                nanos => (time.as_secs() as f64 * 1e9 + f64::from(nanos)) / 1e9,
            };
            let (clock, evaluation) = comment.clock_and_evaluation();
            *clock_seconds = clock_seconds.or(clock.map(seconds));
            *score = score.or(evaluation.map(|evaluation| evaluation.score()));
        }
    }
}

impl Visitor for Follower<'_> {
    fn start(&mut self, position: &Position) {
        self.first_ply = ply_of(position);
        if self.needs >= Needs::Line {
            self.line.start = position.clone();
            self.line.moves.reserve(USUAL_PLIES);
        }
        if self.sieve.passes(position.board()) {
            self.look_at(position.clone());
        }
    }

    #[inline(always)]
    fn play(&mut self, _: &Position, mv: Move, after: &Position) -> ControlFlow<()> {
        if self.needs >= Needs::Line && self.depth == 0 {
            self.line.moves.push(mv);
        }
        if self.sieve.passes(after.board()) && self.depth == 0 {
            // A copy, so that the reader can keep its own in registers.
            self.look_at(after.clone());
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn comment(&mut self, comment: Comment<'_>) {
        if self.needs == Needs::Comments && self.depth == 0 {
            self.annotate(comment);
        }
    }

    fn begin_variation(&mut self) -> Variation {
        self.depth += 1;
        Variation::Enter
    }

    fn end_variation(&mut self) {
        self.depth -= 1;
    }
}
