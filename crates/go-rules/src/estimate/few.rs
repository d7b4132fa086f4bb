use core::ops::Deref;

/// A short list of distinct slots or cells. It drops what it has no room for.
#[derive(Clone, Copy)]
pub(super) struct Few<const N: usize> {
    items: [usize; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    pub const NONE: Self = Few { items: [usize::MAX; N], len: 0 };

    #[inline(always)]
    pub fn has(&self, item: usize) -> bool {
        self.items.iter().fold(false, |found, &other| found | (other == item))
    }

    #[inline(always)]
    pub fn add(&mut self, item: usize) {
        if self.len < N && !self.has(item) {
            self.items[self.len] = item;
            self.len += 1;
        }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len == N
    }
}

impl<const N: usize> Deref for Few<N> {
    type Target = [usize];

    #[inline(always)]
    fn deref(&self) -> &[usize] {
        &self.items[..self.len]
    }
}
