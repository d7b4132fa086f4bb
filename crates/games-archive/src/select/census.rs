//! Notices the tags that a question names and no game has.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    sync::{Mutex, OnceLock, PoisonError},
};

use crate::format::{Game, Records};
use crate::query_error::nearest;

/// Suggestions come from so many games at the start of as many files, which bounds their cost.
const FIRST: usize = 32;
const LONGEST_NAME: usize = 64;

#[derive(Debug)]
struct Named {
    name: String,
    /// What to say if no game has it, in place of saying so.
    note: Option<String>,
    is_found: AtomicBool,
}

#[derive(Debug, Default)]
pub(crate) struct Census {
    named: Vec<Named>,
    /// The tags of the first games, once there has been a game.
    present: Mutex<Option<BTreeSet<String>>>,
    /// The named tags that the very first game lacks.
    lacked_by_first: OnceLock<Vec<String>>,
}

impl Census {
    pub fn watch(&mut self, name: &str, note: Option<String>) {
        if !self.named.iter().any(|named| named.name == name && named.note == note) {
            self.named.push(Named { name: name.into(), note, is_found: AtomicBool::new(false) });
        }
    }

    #[inline]
    pub fn look_at(&self, file_index: usize, game: &impl Game) {
        if file_index == 0 && game.number() == 1 {
            let lacked =
                self.named.iter().filter(|it| it.note.is_none() && game.tag(&it.name).is_none());
            self.lacked_by_first.get_or_init(|| lacked.map(|named| named.name.clone()).collect());
        }
        let mut lacks_any = false;
        for named in self.named.iter().filter(|named| !named.is_found.load(Relaxed)) {
            match game.tag(&named.name) {
                Some(_) => named.is_found.store(true, Relaxed),
                None => lacks_any = true,
            }
        }
        if lacks_any && file_index < FIRST && game.number() <= FIRST as u64 {
            let names = game.tag_names().filter(|name| name.len() <= LONGEST_NAME).take(256);
            let mut present = self.present.lock().unwrap_or_else(PoisonError::into_inner);
            present.get_or_insert_default().extend(names.map(str::to_owned));
        }
    }

    /// For a job that a limit has ended. How far past it games were read depends on the threads, so
    /// only the first game counts, and only a near miss of a usual tag.
    pub fn early_notes<F: Records>(&self) -> Vec<String> {
        let usual = || F::USUAL_TAGS.split(' ');
        let note = |name: &String| {
            let meant = nearest(name, usual()).filter(|_| usual().all(|usual| usual != name))?;
            Some(format!("the first game has no {} {name}; did you mean {meant}?", F::TAG))
        };
        self.lacked_by_first.get().into_iter().flatten().filter_map(note).collect()
    }

    pub fn notes<F: Records>(&self) -> Vec<String> {
        let present = self.present.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(present) = present.as_ref() else { return Vec::new() };
        let note = |Named { name, note, .. }: &Named| {
            let columns = F::COLUMNS.iter().filter(|it| !it.is_of_moves()).map(|it| it.name);
            let known =
                present.iter().map(String::as_str).chain(columns.map(|name| -> &str { name }));
            // A usual tag that is merely absent is no slip, unless its letter case differs here.
            let meant = match F::USUAL_TAGS.split(' ').any(|usual| usual == name) {
                true => present.iter().map(String::as_str).find(|it| it.eq_ignore_ascii_case(name)),
                false => nearest(name, known.chain(F::USUAL_TAGS.split(' '))),
            };
            let advice = meant.map(|meant| format!("; did you mean {meant}?")).unwrap_or_default();
            note.clone().unwrap_or_else(|| format!("no game has the {} {name}{advice}", F::TAG))
        };
        self.named.iter().filter(|named| !named.is_found.load(Relaxed)).map(note).collect()
    }
}
