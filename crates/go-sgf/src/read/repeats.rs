//! Merging a property that one node has more than once.

use crate::tree::{Entry, Span};
use std::collections::HashMap;

/// Which names the node being read has had, as a quick test for repeats.
pub struct SeenNames {
    /// For each bucket of names, the last node that had one.
    nodes: [u32; SeenNames::BUCKETS],
}

impl SeenNames {
    /// Five bits for each of two letters, so that the standard names never collide.
    const BUCKETS: usize = 32 * 32;

    pub fn new() -> SeenNames {
        SeenNames { nodes: [u32::MAX; SeenNames::BUCKETS] }
    }

    /// Notes `name`, and says whether `node` may have had it already.
    #[inline]
    pub fn insert(&mut self, name: &[u8], node: u32) -> bool {
        let bucket = name.iter().fold(0, |bucket, &letter| {
            (bucket * 32 + usize::from(letter % 32)) % SeenNames::BUCKETS
        });
        std::mem::replace(&mut self.nodes[bucket], node) == node
    }
}

/// Gathers the values of each name among `entries[start..]` where it first stands, and drops a
/// repeat that says the same again. Returns the first repeat of each name.
pub fn merge<'a>(
    entries: &mut Vec<Entry>,
    start: usize,
    text: impl Fn(Span) -> &'a [u8],
) -> Vec<Entry> {
    struct First {
        index: usize,
        is_repeated: bool,
    }
    let node = entries.split_off(start);
    let mut firsts: HashMap<&[u8], First> = HashMap::new();
    let mut repeats = Vec::new();
    let mut sorted = Vec::with_capacity(node.len());
    for (index, entry) in node.iter().enumerate() {
        let first = firsts.entry(text(entry.name)).or_insert(First { index, is_repeated: false });
        let original = node[first.index];
        if entry.name != original.name {
            if !std::mem::replace(&mut first.is_repeated, true) {
                repeats.push(*entry);
            }
            if text(entry.value) == text(original.value) {
                continue;
            }
        }
        sorted.push((first.index, Entry { name: original.name, value: entry.value }));
    }
    sorted.sort_by_key(|(first, _)| *first);
    entries.extend(sorted.into_iter().map(|(_, entry)| entry));
    repeats
}
