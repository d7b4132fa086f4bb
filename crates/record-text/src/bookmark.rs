//! Where a splitter stands between two games.

use crate::Place;

/// All that a splitter needs to go on from the start of a game as if it had read all before it.
///
/// It serves `games-archive`, and is no part of the public API. Its numbers mean the same within
/// one version only.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// In the input, as it is stored.
    pub offset: u64,
    /// How many games come before it.
    pub games: u64,
    pub place: Place,
    /// What else the format's splitter remembers.
    pub state: u64,
    /// The code of the transcoder's form, or zero if that has yet to be found out.
    pub(crate) form: u64,
}

impl Bookmark {
    pub const START: Bookmark = Bookmark::fresh(0);

    /// Takes whatever is at `offset` for the start of an input.
    pub const fn fresh(offset: u64) -> Bookmark {
        Bookmark { offset, games: 0, place: Place::START, state: 0, form: 0 }
    }

    /// Whether splitters find the same games from both, whatever numbers and lines they give them.
    pub fn is_in_step_with(self, other: Bookmark) -> bool {
        let place = Place { line: other.place.line, ..self.place };
        (self.games == 0) == (other.games == 0)
            && Bookmark { games: other.games, place, ..self } == other
    }

    /// Corrects its counts, given that an earlier one, `guessed`, is in step with `known`.
    #[must_use]
    pub fn recounted(self, guessed: Bookmark, known: Bookmark) -> Bookmark {
        let moved = |own: u64, from, to| own.saturating_sub(from).saturating_add(to);
        let line = moved(self.place.line, guessed.place.line, known.place.line);
        let games = moved(self.games, guessed.games, known.games);
        Bookmark { games, place: Place { line, ..self.place }, ..self }
    }

    pub fn to_words(self) -> [u64; 7] {
        let Bookmark { offset, games, place, state, form } = self;
        [offset, games, place.line, place.column, place.after_return.into(), state, form]
    }

    /// Gives `None` for counts that no file could reach, and that could overflow.
    pub fn from_words(words: [u64; 7]) -> Option<Bookmark> {
        let [offset, games, line, column, after_return, state, form] = words;
        let place = Place { line, column, after_return: after_return != 0 };
        let bookmark = Bookmark { offset, games, place, state, form };
        words.iter().all(|&word| word < 1 << 62).then_some(bookmark)
    }
}
