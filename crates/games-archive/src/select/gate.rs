//! The choices that depend on earlier games: whether one is a copy, and whether there are enough.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, Hasher, RandomState},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    sync::{Mutex, MutexGuard, PoisonError},
};

use siphasher::sip128::SipHasher13;

use crate::format::{Game, Line};
use crate::job::Reporter;

/// A set holds its old table beside the new one while it grows, so there are many small sets.
const SHARDS: usize = 256;

/// Stands for a game. Two of 100 million share one with a chance of about 10⁻²³.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Digest(u64, u64);

/// A digest needs no further hashing.
#[derive(Default)]
struct LastWord(u64);

impl Hasher for LastWord {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a digest is two words");
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = word;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Shard = HashSet<Digest, BuildHasherDefault<LastWord>>;

/// The games that have been kept.
struct Seen {
    /// Its key is random, so that no file can be made to collide.
    hasher: SipHasher13,
    shards: Vec<Mutex<Shard>>,
}

impl Seen {
    fn new() -> Seen {
        let random = RandomState::new();
        let hasher = SipHasher13::new_with_keys(random.hash_one(0), random.hash_one(1));
        Seen { hasher, shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }

    fn shard(&self, digest: Digest) -> MutexGuard<'_, Shard> {
        self.shards[digest.0 as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Gate {
    seen: Option<Seen>,
    /// How many more games may pass.
    room: Option<AtomicU64>,
}

impl Gate {
    pub(super) fn new(selection: &super::Selection<impl crate::Format>) -> Gate {
        Gate {
            seen: selection.is_unique.then(Seen::new),
            room: selection.limit.map(AtomicU64::new),
        }
    }

    /// A game with an error goes round the gate, to be reported.
    #[inline]
    pub fn applies_to(&self, game: &impl Game, reporter: &Reporter) -> bool {
        (self.seen.is_some() || self.room.is_some())
            && !(game.has_error() || reporter.is_strict && game.has_warnings())
    }

    /// What to present when it is the game's turn, unless it is already known to be a copy.
    pub fn ticket(&self, game: &impl Game<Line: Line>) -> Option<Digest> {
        let Some(seen) = &self.seen else { return Some(Digest::default()) };
        let mut bytes = Vec::with_capacity(1000);
        game.line().identify(&mut bytes);
        let (low, high) = seen.hasher.hash(&bytes).as_u64();
        Some(Digest(low, high)).filter(|digest| !seen.shard(*digest).contains(digest))
    }

    /// Whether the game whose turn it is passes.
    pub fn admit(&self, digest: Digest) -> bool {
        let is_new = self.seen.as_ref().is_none_or(|seen| seen.shard(digest).insert(digest));
        if let Some(room) = self.room.as_ref().filter(|_| is_new) {
            room.fetch_sub(1, Relaxed);
        }
        is_new
    }

    pub fn is_full(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.load(Relaxed) == 0)
    }
}
