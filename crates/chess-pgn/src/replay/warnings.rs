use crate::{ErrorKind, error::Fault, limits::WARNINGS_PER_KIND};

/// A game's warnings. Each kind has its own bound, so that trifles cannot crowd out a lost line.
#[derive(Default)]
pub(crate) struct Warnings {
    listed: Vec<Fault>,
    /// The offset of the first that is not listed, and how many are not.
    unlisted: Option<(usize, usize)>,
}

impl Warnings {
    #[cold]
    pub(super) fn add(&mut self, kind: ErrorKind, warning: impl FnOnce() -> Fault) {
        if self.listed.iter().filter(|listed| listed.kind == kind).count() < WARNINGS_PER_KIND {
            self.listed.push(warning());
        } else {
            self.unlisted.get_or_insert_with(|| (warning().at, 0)).1 += 1;
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// In the order of the text.
    pub(super) fn into_faults(mut self) -> Vec<Fault> {
        self.listed.sort_by_key(|warning| warning.at);
        if let Some((at, count)) = self.unlisted {
            self.listed.push(Fault::of_unlisted(at, count));
        }
        self.listed
    }
}
