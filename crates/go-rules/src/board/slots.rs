use core::ops::{Index, IndexMut};

/// A value for each slot of a [`Layout`](board_core::Layout), in an array whose length is a power
/// of two. An index wraps round, so one mask both strips a cell's colour and spares a bounds check.
#[derive(Clone, Copy)]
pub(crate) struct Slots<T, const SLOTS: usize>(pub [T; SLOTS]);

impl<T: Copy, const SLOTS: usize> Slots<T, SLOTS> {
    #[inline(always)]
    pub const fn filled(value: T) -> Self {
        const { assert!(SLOTS.is_power_of_two()) };
        Slots([value; SLOTS])
    }

    #[inline(always)]
    pub fn swap(&mut self, one: usize, other: usize) {
        self.0.swap(one % SLOTS, other % SLOTS);
    }
}

impl<T, const SLOTS: usize> Index<usize> for Slots<T, SLOTS> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: usize) -> &T {
        &self.0[slot % SLOTS]
    }
}

impl<T, const SLOTS: usize> IndexMut<usize> for Slots<T, SLOTS> {
    #[inline(always)]
    fn index_mut(&mut self, slot: usize) -> &mut T {
        &mut self.0[slot % SLOTS]
    }
}
