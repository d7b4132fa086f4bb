//! Chains and their liberties, kept up to date stone by stone on a [`Layout`].
//!
//! Each slot has a *cell*: two colour bits above the slot of its chain's *head*. Empty points
//! and holes are their own heads, so the four neighbours of a move are all updated alike, with
//! no branch on what they hold, and an empty point comes to know its own empty neighbours.
//!
//! The layout is that of the largest square that fits the slots, so every step is a constant. The
//! board lies in its top left corner, and the rest is holes.

use super::liberties::{Liberties, SLOT_BITS};
use super::slots::Slots;
use board_core::{Color, Layout, Point, Size, prefetch};
use core::hint::select_unpredictable as select;

/// The colour bits of a cell. An empty point has neither, and a hole has both.
pub(crate) const WHITE: usize = 1 << COLOR_SHIFT;
pub(crate) const BLACK: usize = 2 << COLOR_SHIFT;
pub(crate) const BOTH: usize = WHITE | BLACK;
pub(crate) const COLOR_SHIFT: u32 = 14;
pub(crate) const HEAD: usize = (1 << SLOT_BITS) - 1;

/// Slot 0 is a hole, so it can stand for no point and for no chain.
pub(crate) const NOWHERE: usize = 0;

#[inline(always)]
pub(crate) const fn color_bit(color: Color) -> usize {
    WHITE << color.index()
}

#[inline(always)]
fn least([a, b, c, d]: [usize; 4]) -> usize {
    a.min(b).min(c.min(d))
}

/// What [`Chains::place`] found.
pub(crate) struct Placed {
    /// A chain beside the stone, or its own, has no open liberty left.
    #[cfg_attr(not(feature = "rand_0_10"), expect(dead_code))]
    pub out_of_liberties: bool,
    /// Only opposing stones and the edge were beside it, so taking one stone makes a ko.
    pub may_make_ko: bool,
    /// The cell of the stone, now that it has joined its friends.
    pub chain: usize,
    /// The cells beside it.
    pub cells: [usize; 4],
}

#[derive(Clone, Copy)]
pub(crate) struct Chains<const SLOTS: usize> {
    /// By head.
    liberties: Slots<Liberties, SLOTS>,
    cells: Slots<u16, SLOTS>,
    /// Links the stones of each chain into a ring.
    next: Slots<u16, SLOTS>,
    /// The number of stones, by head.
    sizes: Slots<u16, SLOTS>,
}

impl<const SLOTS: usize> Chains<SLOTS> {
    const LAYOUT: Layout = {
        let mut side = Size::MAX_SIDE;
        loop {
            match Size::square(side) {
                Ok(size) if Layout::new(size).slots() <= SLOTS => break Layout::new(size),
                _ => side -= 1,
            }
        }
    };

    /// By slot, which is quicker than dividing. A hole's means nothing.
    pub const POINTS: &Slots<Point, SLOTS> = &{
        let (mut points, mut slot) = (Slots::filled(Point::new(0, 0)), 0);
        while slot < SLOTS {
            if let Some(point) = Self::LAYOUT.point(slot) {
                points.0[slot] = point;
            }
            slot += 1;
        }
        points
    };

    /// Whether there are slots for a board of this size.
    pub const fn fits(size: Size) -> bool {
        Self::LAYOUT.size().contains(Point::new(size.width() - 1, size.height() - 1))
    }

    /// An empty board.
    pub const fn new(size: Size) -> Self {
        let mut chains = Chains {
            liberties: Slots::filled(Liberties::NO_CHAIN),
            cells: Slots::filled(0),
            next: Slots::filled(0),
            sizes: Slots::filled(0),
        };
        let mut slot = 0;
        while slot < SLOTS {
            let on_board = matches!(Self::LAYOUT.point(slot), Some(point) if size.contains(point));
            chains.cells.0[slot] = if on_board { slot } else { BOTH | slot } as u16;
            let mut side = 0;
            while on_board && side < 4 {
                let neighbor = &mut chains.liberties.0[chains.around(slot)[side]];
                *neighbor = neighbor.plus(Liberties::at(slot));
                side += 1;
            }
            slot += 1;
        }
        chains
    }

    #[cfg(feature = "rand_0_10")]
    pub fn layout(&self) -> Layout {
        Self::LAYOUT
    }

    /// The slot of a point of the board.
    #[inline(always)]
    pub fn slot(&self, point: Point) -> usize {
        // With the constants gathered, this is fewer steps than `Layout::slot` compiles to.
        point.row() * Self::LAYOUT.stride()
            + point.column()
            + const { Self::LAYOUT.slot(Point::new(0, 0)) }
    }

    /// The slot of any point. One that is off the board has a hole, or none.
    #[inline(always)]
    pub fn find(&self, point: Point) -> Option<usize> {
        Self::LAYOUT.size().contains(point).then(|| self.slot(point))
    }

    /// [`Self::POINTS`], for use while the chains are borrowed.
    #[inline(always)]
    pub fn points(&self) -> &'static Slots<Point, SLOTS> {
        Self::POINTS
    }

    /// The point in a slot that is no hole.
    #[inline(always)]
    pub fn point(&self, slot: usize) -> Point {
        Self::POINTS[slot]
    }

    #[inline(always)]
    pub const fn around(&self, slot: usize) -> [usize; 4] {
        let stride = Self::LAYOUT.stride();
        [slot - stride, slot - 1, slot + 1, slot + stride]
    }

    /// Clockwise from the north-east.
    #[inline(always)]
    pub fn diagonals(&self, slot: usize) -> [usize; 4] {
        let [above, .., below] = self.around(slot);
        [above + 1, below + 1, below - 1, above - 1]
    }

    #[inline(always)]
    pub const fn cell(&self, slot: usize) -> usize {
        self.cells.0[slot % SLOTS] as usize
    }

    /// The cell of any point. Off the board it is a hole's.
    #[inline(always)]
    pub fn cell_at(&self, point: Point) -> usize {
        self.cell(self.find(point).unwrap_or(NOWHERE))
    }

    /// The cells from the north-west of a point to its south-east. One check of bounds then serves
    /// for all that surrounds it.
    #[inline(always)]
    fn window(&self, slot: usize) -> &[u16] {
        let reach = Self::LAYOUT.stride() + 1;
        &self.cells.0[slot - reach..][..=2 * reach]
    }

    /// The cells of the slots [around](Self::around) a point.
    #[inline(always)]
    pub fn cells_around(&self, slot: usize) -> [usize; 4] {
        let ([a, b, c, d], window) = (self.around(Self::LAYOUT.stride() + 1), self.window(slot));
        [window[a].into(), window[b].into(), window[c].into(), window[d].into()]
    }

    /// The cells of its [diagonals](Self::diagonals).
    #[inline(always)]
    pub fn diagonal_cells(&self, slot: usize) -> [usize; 4] {
        let ([a, b, c, d], window) = (self.diagonals(Self::LAYOUT.stride() + 1), self.window(slot));
        [window[a].into(), window[b].into(), window[c].into(), window[d].into()]
    }

    /// Which of the `width` slots from `first` have this colour bit, the first as bit 0. The bits
    /// above `width` mean nothing.
    #[cfg(feature = "rand_0_10")]
    #[inline(always)]
    pub fn row(&self, first: usize, width: usize, color: usize) -> u64 {
        /// The low bit of each of four cells.
        const LOW_BITS: u64 = 0x0001_0001_0001_0001;
        /// Multiplying by this brings those bits together, from bit 48 up.
        const GATHER: u64 = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3;
        (0..width.div_ceil(4)).fold(0, |bits, four| {
            let cells = &self.cells.0[first + 4 * four..][..4];
            let word = cells.iter().rev().fold(0, |word, &cell| word << 16 | u64::from(cell));
            bits | ((word >> color.trailing_zeros() & LOW_BITS).wrapping_mul(GATHER) >> 48)
                << (4 * four)
        })
    }

    /// Fetches every cell, and what else a move in `slot` is sure to touch.
    #[inline(always)]
    pub fn prefetch(&self, slot: usize) {
        let stride = Self::LAYOUT.stride();
        prefetch(&self.cells);
        prefetch(&self.next[slot]);
        prefetch(&self.sizes[slot]);
        for row in [slot.wrapping_sub(stride), slot, slot + stride] {
            prefetch(&self.liberties[row]);
        }
    }

    #[inline(always)]
    pub fn liberties(&self, cell: usize) -> Liberties {
        self.liberties[cell]
    }

    #[inline(always)]
    pub fn liberties_mut(&mut self, cell: usize) -> &mut Liberties {
        &mut self.liberties[cell]
    }

    /// Whether an empty point has no empty neighbour. Only there can a move be suicide.
    #[cfg(feature = "rand_0_10")]
    #[inline(always)]
    pub fn is_surrounded(&self, slot: usize) -> bool {
        self.liberties[slot] == Liberties::NO_CHAIN
    }

    /// The colour bit of the player whose [eye](crate::Board::is_eye) an empty point is, if any.
    /// The only point of a 1×1 board is an eye of both.
    #[inline(always)]
    pub fn eye_of(&self, slot: usize) -> usize {
        /// One opposing diagonal uses this up, so that even a hole is then too much.
        const ALLOWANCE: u8 = 4;
        /// By the colour bits of the owner, and then of the diagonal.
        const COSTS: [[u8; 4]; 4] = [[0; 4], [0, 0, ALLOWANCE, 1], [0, ALLOWANCE, 0, 1], [0; 4]];
        let [a, b, c, d] = self.cells_around(slot);
        let owner = a & b & c & d & BOTH;
        let cost = |cell: usize| COSTS[owner >> COLOR_SHIFT][cell >> COLOR_SHIFT];
        let [a, b, c, d] = self.diagonal_cells(slot);
        select(cost(a) + cost(b) + cost(c) + cost(d) <= ALLOWANCE, owner, 0)
    }

    /// The number of stones in the chain with this cell, and 0 for an empty point or a hole.
    #[inline(always)]
    pub fn size(&self, cell: usize) -> usize {
        self.sizes[cell].into()
    }

    /// The slots of the chain with this cell.
    #[inline(always)]
    pub fn stones(&self, chain: usize) -> impl Iterator<Item = usize> + Clone {
        let head = chain & HEAD;
        let next = move |&stone: &usize| Some(self.next[stone].into()).filter(|&next| next != head);
        core::iter::successors(Some(head), next)
    }

    /// Puts a stone on an empty point and joins it to the friendly chains beside it. Nothing is captured yet.
    #[inline(always)]
    pub fn place(&mut self, slot: usize, own: usize) -> Placed {
        let cells @ [a, b, c, d] = self.cells_around(slot);

        // A friendly cell loses its colour bits here, and so sorts first.
        let friendly = least([a ^ own, b ^ own, c ^ own, d ^ own]);
        let alone = friendly > HEAD;
        // With no friendly neighbour, the stone joins an empty chain whose head is its own point.
        let head = select(alone, slot, friendly);
        let mut gained = self.liberties[slot];
        gained -= Liberties::NO_CHAIN;
        self.liberties[slot] = select(alone, Liberties::NONE, Liberties::NO_CHAIN);
        for cell in cells {
            *self.liberties_mut(cell) -= Liberties::at(slot);
        }
        self.liberties[head] += gained;
        self.sizes[head] += 1;
        let mut chain = own | head;
        self.cells[slot] = chain as u16;
        self.next[slot] = slot as u16;
        self.next.swap(slot, head);

        let mut now = cells;
        while let Some(other) = other_friendly_chain(now, chain) {
            chain = self.join(chain, other);
            now = self.cells_around(slot);
        }
        let open = |cell| self.liberties(cell).open() as usize;
        let [a, b, c, d] = now;
        Placed {
            out_of_liberties: least([open(a), open(b), open(c), open(d)]) == 0,
            chain,
            cells: now,
            may_make_ko: alone & (gained == Liberties::NONE),
        }
    }

    /// Renames the smaller chain, and returns the other.
    #[inline(always)]
    fn join(&mut self, one: usize, other: usize) -> usize {
        let swap = self.sizes[one] < self.sizes[other];
        let (kept, renamed) = (select(swap, other, one), select(swap, one, other) & HEAD);
        let liberties = core::mem::replace(&mut self.liberties[renamed], Liberties::NO_CHAIN);
        *self.liberties_mut(kept) += liberties;
        self.sizes[kept] += core::mem::take(&mut self.sizes[renamed]);
        let mut stone = renamed;
        loop {
            self.cells[stone] = kept as u16;
            stone = self.next[stone].into();
            if stone == renamed {
                break;
            }
        }
        // Swapping one link of each ring splices the two.
        self.next.swap(renamed, kept & HEAD);
        kept
    }

    /// Removes the opposing chains beside `slot` that have no liberty, and reports each stone.
    #[cfg(feature = "rand_0_10")]
    #[inline(always)]
    pub fn capture(&mut self, slot: usize, own: usize, mut freed: impl FnMut(usize)) {
        let cells = self.cells_around(slot);
        loop {
            let mut captured = 0;
            for cell in cells {
                let opposing = select(cell & own == 0, cell, captured);
                captured = select(self.liberties(cell) == Liberties::NONE, opposing, captured);
            }
            if captured == 0 {
                return;
            }
            self.remove(captured, |stone, _| freed(stone));
        }
    }

    /// Takes the chain with this cell off the board, though it may have liberties.
    pub fn lift(&mut self, chain: usize) {
        let head = chain & HEAD;
        self.remove(chain, |_, _| ());
        // The ring is still whole. Each of its points learns of those that were already empty.
        let mut point = head;
        loop {
            let empty = self.around(point).into_iter().filter(|&at| self.cell(at) & BOTH == 0);
            self.liberties[point] =
                empty.map(Liberties::at).fold(Liberties::NO_CHAIN, Liberties::plus);
            point = self.next[point].into();
            if point == head {
                return;
            }
        }
    }

    /// Takes a chain that has no liberty off the board, and reports each stone with the cells
    /// that it becomes a liberty of.
    #[inline(always)]
    pub fn remove(&mut self, chain: usize, mut freed: impl FnMut(usize, [usize; 4])) {
        let head = chain & HEAD;
        (self.liberties[head], self.sizes[head]) = (Liberties::NO_CHAIN, 0);
        let mut stone = head;
        loop {
            self.cells[stone] = stone as u16;
            // A stone that is still to be removed already counts as an empty point.
            let (slots, cells) = (self.around(stone), self.cells_around(stone));
            let cell = |side: usize| select(cells[side] == chain, slots[side], cells[side]);
            let cells = [cell(0), cell(1), cell(2), cell(3)];
            for cell in cells {
                *self.liberties_mut(cell) += Liberties::at(stone);
            }
            freed(stone, cells);
            stone = self.next[stone].into();
            if stone == head {
                return;
            }
        }
    }
}

/// One of `cells` that has the colour of `chain` but is another chain.
#[inline(always)]
fn other_friendly_chain([a, b, c, d]: [usize; 4], chain: usize) -> Option<usize> {
    // Subtracting one sends `chain` itself from the front of the order to the back.
    let distance = |cell: usize| (cell ^ chain).wrapping_sub(1);
    let nearest = least([distance(a), distance(b), distance(c), distance(d)]);
    (nearest < HEAD).then(|| (nearest + 1) ^ chain)
}
