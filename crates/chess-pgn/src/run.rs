use std::{fmt, ops::Range, sync::OnceLock};

use record_text::Place;

use crate::{
    Error, Language, NodeBudget, RawGame,
    error::Fault,
    frame::{Frame, tag::Tag},
};

/// Some whole games in a row, cut from a stream by a [`Splitter`](crate::Splitter).
///
/// It owns its text, so it can go to another thread. Its games know their numbers, lines and byte
/// ranges in the whole stream.
#[derive(Clone)]
pub struct Run {
    pub(crate) text: Vec<u8>,
    pub(crate) frames: Vec<Frame>,
    pub(crate) tags: Vec<Tag>,
    /// Where each game lies in the input.
    pub(crate) ranges: Vec<Range<u64>>,
    /// The number of its first game.
    pub(crate) first_game: u64,
    /// The place of the first byte of `text`.
    pub(crate) place: Place,
    /// The place of each game, once any has had a fault.
    pub(crate) places: OnceLock<Vec<Place>>,
    /// The warning for text before the first game of the input.
    pub(crate) preamble: Option<Error>,
    /// Whether the input ends with its last game.
    pub(crate) is_last: bool,
    pub(crate) language: Language,
    /// The budget for each win on time, if those are checked.
    pub(crate) flag_fall_check: Option<NodeBudget>,
}

impl Run {
    /// Its games, of which there is at least one.
    pub fn games(&self) -> impl ExactSizeIterator<Item = RawGame<'_>> + Clone {
        (0..self.frames.len()).map(|index| RawGame::new(self, index))
    }

    /// Where the game at `index` starts.
    pub(crate) fn place_of(&self, index: usize) -> Place {
        let places = self.places.get_or_init(|| {
            let (mut place, mut at) = (self.place, 0);
            let advance = |frame: &Frame| {
                (place, at) = (place.after(&self.text[at..frame.start]), frame.start);
                place
            };
            self.frames.iter().map(advance).collect()
        });
        places[index]
    }

    /// Gives a fault in the game at `index` its line and column.
    pub(crate) fn locate(&self, index: usize, fault: Fault) -> Error {
        let (Frame { start, next, .. }, place) = (&self.frames[index], self.place_of(index));
        fault.locate(&self.text[*start..*next], *start, place, self.first_game + index as u64)
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.first_game..self.first_game + self.frames.len() as u64;
        f.debug_struct("Run").field("games", &games).finish_non_exhaustive()
    }
}
