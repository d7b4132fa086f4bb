//! What a game remembers: enough to undo a move, and to find a repeated board exactly.

use super::board_filter::BoardFilter;
use super::board_index::{BoardIndex, Link};
use super::change_log::{Change, ChangeLog, Stones, apply};
use crate::{Board, Move, Position, board::zobrist};
use alloc::{boxed::Box, vec::Vec};
use board_core::{Color, Point, Size, prefetch};

/// The boards before this many moves go in a hash table, where adding one takes no search. Passes
/// and cycles lengthen a bucket's list without end, so any later boards go in a [`BoardIndex`].
const EARLY_MOVES: usize = 1024;
const BUCKETS: usize = EARLY_MOVES / 2;

/// How things stood just before a move.
#[derive(Clone, Copy)]
struct Before {
    hash: u64,
    /// The length of the log of changes.
    changes: usize,
    /// The move that this one displaced from its bucket, or from the index.
    earlier: Link,
    /// How many stones the move then removed.
    removed: u16,
    turn_and_ko: TurnAndKo,
}

/// Both in two bytes. From the low end: whether Black is to play, whether there is a ko, its column
/// and its row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TurnAndKo(u16);

impl TurnAndKo {
    #[inline(always)]
    fn of(position: &Position) -> TurnAndKo {
        // Most moves write only the tag of the ko. Loading more of it would wait for that store.
        #[inline(never)]
        fn bits(ko: &Option<Point>) -> u16 {
            ko.map_or(0, |ko| 2 | ko.column() << 2 | ko.row() << 8) as u16
        }
        let ko = if position.ko.is_some() { bits(&position.ko) } else { 0 };
        TurnAndKo(u16::from(position.turn == Color::Black) | ko)
    }

    #[inline]
    fn restore(self, position: &mut Position) {
        let bits = usize::from(self.0);
        position.turn = if bits & 1 != 0 { Color::Black } else { Color::White };
        position.ko = (bits & 2 != 0).then(|| Point::new((bits & 0xFF) >> 2, bits >> 8));
    }
}

#[derive(Clone)]
pub(super) struct History {
    moves: Vec<(Color, Move)>,
    /// One for each move.
    before: Vec<Before>,
    /// The early moves can add only so much to it. Later moves, and setup, take snapshots.
    log: ChangeLog,
    /// The early moves by hash, each bucket a list from the latest back. Their links fit in 16 bits.
    buckets: Box<[u16; BUCKETS]>,
    late: BoardIndex,
    /// Of the boards before all moves. Only a game under superko keeps one.
    filter: Option<BoardFilter>,
    /// Its index in `moves`.
    first_pass: Option<usize>,
}

impl History {
    pub fn new(size: Size, filter: Option<BoardFilter>) -> History {
        // Few games are longer than the board has points.
        let moves = size.area();
        History {
            moves: Vec::with_capacity(moves),
            before: Vec::with_capacity(moves),
            log: ChangeLog::with_capacity(moves + moves / 2),
            buckets: Box::new([0; BUCKETS]),
            late: BoardIndex::default(),
            filter,
            first_pass: None,
        }
    }

    #[inline]
    pub fn moves(&self) -> &[(Color, Move)] {
        &self.moves
    }

    #[inline]
    pub fn first_pass(&self) -> Option<usize> {
        self.first_pass
    }

    /// Starts to fetch what the next move from a board with this hash will touch.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        self.moves.last().inspect(|&last| prefetch(last));
        self.before.last().inspect(|&last| prefetch(last));
        self.log.changes().last().inspect(|&last| prefetch(last));
        prefetch(&self.buckets[bucket(hash)]);
        self.filter.as_ref().inspect(|filter| filter.prefetch());
    }

    /// Records a move that is about to be played from `position`.
    #[inline(always)]
    pub fn push(&mut self, position: &Position, color: Color, mv: Move) {
        let hash = position.board.zobrist();
        let earlier = if self.before.len() < EARLY_MOVES {
            self.index_early_move(hash)
        } else {
            self.index_late_move(&position.board, color)
        };
        self.record(hash, TurnAndKo::of(position), earlier, color, mv);
    }

    /// Plays and records an early move if it [is quiet](Board::put_if_quiet), and says whether it
    /// was.
    #[inline(always)]
    pub fn play_if_quiet(&mut self, position: &mut Position, color: Color, mv: Move) -> bool {
        let (hash, turn_and_ko) = (position.board.zobrist(), TurnAndKo::of(position));
        let played = self.before.len() < EARLY_MOVES && position.advance_if_quiet(color, mv);
        if played {
            let earlier = self.index_early_move(hash);
            self.record(hash, turn_and_ko, earlier, color, mv);
        }
        played
    }

    #[inline(always)]
    fn record(&mut self, hash: u64, turn_and_ko: TurnAndKo, earlier: Link, color: Color, mv: Move) {
        if let Some(filter) = &mut self.filter {
            filter.insert(hash);
        }
        self.before.push(Before {
            hash,
            changes: self.log.len(),
            earlier,
            removed: 0,
            turn_and_ko,
        });
        self.moves.push((color, mv));
        if let Some(point) = mv.point() {
            self.log.push((color, point));
        } else {
            self.first_pass.get_or_insert(self.moves.len() - 1);
        }
    }

    #[inline(always)]
    fn index_early_move(&mut self, hash: u64) -> Link {
        core::mem::replace(&mut self.buckets[bucket(hash)], self.before.len() as u16 + 1).into()
    }

    #[cold]
    fn index_late_move(&mut self, board: &Board, color: Color) -> Link {
        assert!(self.before.len() <= Link::MAX as usize / 2, "the game has too many moves");
        let stones = board.all_stones();
        self.log.snapshot(stones);
        let key = self.late.key(board.zobrist(), stones, |index| self.stones_before(index, board));
        self.late.replace(key, color, self.before.len() as Link + 1)
    }

    /// Records a stone that the last move removed.
    #[inline]
    pub fn push_removal(&mut self, stone: Change) {
        self.log.push(stone);
        if let Some(last) = self.before.last_mut() {
            last.removed += 1;
        }
    }

    /// Records the stones that a setup added or cleared, to arrive at `board`.
    pub fn push_setup(&mut self, changes: impl IntoIterator<Item = Change>, board: &Board) {
        changes.into_iter().for_each(|change| self.log.push(change));
        self.log.snapshot(board.all_stones());
    }

    /// The stones that the last move removed.
    #[inline]
    pub fn last_removed(&self) -> &[Change] {
        match self.before.last() {
            Some(last) if last.removed > 0 => {
                &self.log.changes()[last.changes + 1..][..last.removed.into()]
            }
            _ => &[],
        }
    }

    /// Forgets the last move and any setup after it, and puts `position` back as it was.
    pub fn pop(&mut self, position: &mut Position) -> Option<Move> {
        let (&before, &(color, mv)) = (self.before.last()?, self.moves.last()?);
        self.revert(&mut position.board, before.changes);
        before.turn_and_ko.restore(position);
        if self.before.len() <= EARLY_MOVES {
            self.buckets[bucket(before.hash)] = before.earlier as u16;
        } else {
            let (board, stones) = (&position.board, position.board.all_stones());
            let key = self.late.key(before.hash, stones, |index| self.stones_before(index, board));
            self.late.replace(key, color, before.earlier);
        }
        self.before.pop();
        self.moves.pop();
        self.first_pass.take_if(|index| *index == self.moves.len());
        Some(mv)
    }

    /// The stones just before the move with this index, given the present board.
    fn stones_before(&self, index: usize, present: &Board) -> Stones {
        let mut stones = present.all_stones().clone();
        self.log.take_back(&mut stones, self.log.len(), self.before[index].changes);
        stones
    }

    /// The position before the first move, given the present one.
    pub fn start(&self, now: &Position) -> Position {
        let mut start = now.clone();
        if let Some(first) = self.before.first() {
            start.board.assign(&self.stones_before(0, &now.board));
            first.turn_and_ko.restore(&mut start);
        }
        start
    }

    /// The length of the log of changes.
    pub fn changes(&self) -> usize {
        self.log.len()
    }

    /// Takes back all but the first `kept` changes.
    pub fn revert(&mut self, board: &mut Board, kept: usize) {
        let mut stones = board.all_stones().clone();
        apply(&mut stones, &self.log.changes()[kept..]);
        board.assign(&stones);
        self.log.truncate(kept);
    }

    /// Whether there is nothing but setup after the first `kept` changes, and without that setup
    /// `board` would have this hash.
    pub fn is_setup_since(&self, kept: usize, board: &Board, hash: u64) -> bool {
        let after_last_move =
            self.before.last().zip(self.moves.last()).map_or(0, |(before, last)| {
                before.changes + usize::from(!last.1.is_pass()) + usize::from(before.removed)
            });
        kept >= after_last_move
            && self.log.changes().get(kept..).is_some_and(|setup| hash_with(board, setup) == hash)
    }

    /// False only if no move was played from a board with this hash.
    #[inline(always)]
    pub fn may_have_stood(&self, hash: u64) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.may_contain(hash))
    }

    /// How many moves had been played when `board`, with `changes` applied, last stood before.
    /// With a `player`, it counts only if that player then moved.
    pub fn find(&self, board: &Board, changes: &[Change], player: Option<Color>) -> Option<usize> {
        let hash = hash_with(board, changes);
        let mut link = Link::from(self.buckets[bucket(hash)]);
        let mut candidates = core::iter::from_fn(|| {
            let index = (link as usize).checked_sub(1)?;
            link = self.before[index].earlier;
            Some(index)
        })
        .filter(|&index| self.before[index].hash == hash)
        .filter(|&index| player.is_none_or(|player| player == self.moves[index].0))
        .peekable();
        if candidates.peek().is_none() && self.before.len() <= EARLY_MOVES {
            return None;
        }

        // Equal hashes do not prove that boards are equal, so the stones are compared.
        let mut wanted = board.all_stones().clone();
        apply(&mut wanted, changes);
        let key = self.late.key(hash, &wanted, |index| self.stones_before(index, board));
        self.late.latest(&key, player).or_else(|| {
            let (mut stones, mut later) = (board.all_stones().clone(), self.log.len());
            candidates.find(|&index| {
                self.log.take_back(&mut stones, later, self.before[index].changes);
                later = self.before[index].changes;
                stones == wanted
            })
        })
    }
}

/// The log is left out: the order of captured stones in it depends on what has been undone.
impl PartialEq for History {
    fn eq(&self, other: &History) -> bool {
        let position = |before: &Before| (before.hash, before.turn_and_ko);
        self.moves == other.moves
            && self.before.iter().map(position).eq(other.before.iter().map(position))
    }
}

#[inline]
fn bucket(hash: u64) -> usize {
    hash as usize % BUCKETS
}

fn hash_with(board: &Board, changes: &[Change]) -> u64 {
    changes
        .iter()
        .fold(board.zobrist(), |hash, &(color, point)| hash ^ zobrist::stone(color, point))
}
