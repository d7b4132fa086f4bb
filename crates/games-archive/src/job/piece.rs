//! What a thread makes of some games, until it is their turn.
//!
//! Whether a game is a copy, or past the limit, depends on all the games before it. So under such a
//! gate each game gets a batch of its own, which is dropped if the gate turns it away.

use super::Share;
use crate::Summary;
use crate::select::{Digest, Gate};

/// How far the input has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Read {
    pub files: u64,
    pub games: u64,
}

struct Ticket<B> {
    digest: Digest,
    read: Read,
    /// What is still to be said of the game if it is a copy.
    damage: Option<Box<Share<B>>>,
}

#[derive(Default)]
pub(super) struct Piece<B> {
    shares: Vec<(Share<B>, Option<Ticket<B>>)>,
    pub read: Read,
}

impl<B: Default> Piece<B> {
    /// The share for what no gate can turn away.
    #[inline]
    pub fn sure(&mut self) -> &mut Share<B> {
        if !matches!(self.shares.last(), Some((_, None))) {
            self.shares.push(Default::default());
        }
        &mut self.shares.last_mut().expect("there is one now").0
    }

    /// A share for the game that was read last.
    pub fn gated(&mut self, digest: Digest, damage: Option<Box<Share<B>>>) -> &mut Share<B> {
        self.shares.push((Share::default(), Some(Ticket { digest, read: self.read, damage })));
        &mut self.shares.last_mut().expect("there is one now").0
    }

    /// The batches that pass, with their totals added to `total`. There is at least one, so that
    /// the caller hears of progress.
    pub fn pass(self, gate: &Gate, total: &mut Summary) -> Vec<B> {
        let (mut batches, mut read) = (Vec::with_capacity(self.shares.len()), self.read);
        for (share, ticket) in self.shares {
            let read_so_far = ticket.as_ref().map(|ticket| ticket.read);
            let share = match ticket {
                Some(ticket) if !gate.admit(ticket.digest) => ticket.damage.map(|share| *share),
                _ => Some(share),
            };
            if let Some(Share { batch, summary }) = share {
                total.add(&summary);
                batches.push(batch);
            }
            if let Some(read_so_far) = read_so_far.filter(|_| gate.is_full()) {
                read = read_so_far;
                break;
            }
        }
        total.files += read.files;
        total.games += read.games;
        batches.extend(batches.is_empty().then(B::default));
        batches
    }
}
