//! Three sizes of [`Chains`], so that a small board is cheap to clone and stays in cache.

use super::chains::Chains;
use alloc::boxed::Box;
use board_core::{Layout, Size};

const fn square(side: usize) -> Layout {
    match Size::square(side) {
        Ok(size) => Layout::new(size),
        Err(_) => unreachable!(),
    }
}

const SMALL: usize = square(9).slots().next_power_of_two();
const MEDIUM: usize = square(19).slots().next_power_of_two();
const LARGE: usize = square(Size::MAX_SIDE).slots().next_power_of_two();

pub(crate) enum Storage {
    Small(Box<Chains<SMALL>>),
    Medium(Box<Chains<MEDIUM>>),
    Large(Box<Chains<LARGE>>),
}

/// Evaluates `$work` with `$chains` bound to the box in a [`Storage`], whatever its size.
macro_rules! with_chains {
    ($storage:expr, |$chains:ident| $work:expr) => {
        match $storage {
            $crate::board::Storage::Small($chains) => $work,
            $crate::board::Storage::Medium($chains) => $work,
            $crate::board::Storage::Large($chains) => $work,
        }
    };
}
pub(crate) use with_chains;

impl Storage {
    /// An empty board. The two commonest are built at compile time.
    pub fn new(layout: Layout) -> Storage {
        match layout.slots() {
            _ if layout == square(9) => Storage::Small(Box::new(const { Chains::new(square(9)) })),
            _ if layout == square(19) => {
                Storage::Medium(Box::new(const { Chains::new(square(19)) }))
            }
            ..=SMALL => Storage::Small(empty(layout)),
            slots if slots <= MEDIUM => Storage::Medium(empty(layout)),
            _ => Storage::Large(empty(layout)),
        }
    }
}

/// Out of line, so that only large boards need a large stack frame.
#[inline(never)]
fn empty<const SLOTS: usize>(layout: Layout) -> Box<Chains<SLOTS>> {
    Box::new(Chains::new(layout))
}

impl Clone for Storage {
    fn clone(&self) -> Storage {
        match self {
            Storage::Small(chains) => Storage::Small(chains.clone()),
            Storage::Medium(chains) => Storage::Medium(chains.clone()),
            Storage::Large(chains) => Storage::Large(chains.clone()),
        }
    }

    fn clone_from(&mut self, source: &Storage) {
        match (self, source) {
            (Storage::Small(to), Storage::Small(from)) => **to = **from,
            (Storage::Medium(to), Storage::Medium(from)) => **to = **from,
            (Storage::Large(to), Storage::Large(from)) => **to = **from,
            (to, from) => *to = from.clone(),
        }
    }
}
