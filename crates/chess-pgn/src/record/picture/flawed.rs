//! Where the comments with malformed marks stood in the input.
//!
//! A malformed mark harms only a picture, so it is no warning of the record. It becomes one when
//! its position is drawn, long after the input has gone.

use std::collections::BTreeMap;

use record_text::Place;

use crate::{
    Comment, Error, ErrorKind, Node, NodeId, RawGame,
    error::Fault,
    limits::WARNINGS_PER_KIND,
    marks::{Flaw, flaws},
    record::edit::tidy,
    text::decode,
};

/// Each node's flawed comments as they were written, with their places.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flawed {
    comments: BTreeMap<NodeId, Vec<(Place, String)>>,
    /// The offset and place of the last, so that the game's text is passed over only once.
    last: Option<(usize, Place)>,
}

impl Flawed {
    /// Keeps `comment`, which is a piece of the game's text, if it has a malformed mark.
    #[cold]
    pub(crate) fn note(&mut self, game: RawGame<'_>, id: NodeId, comment: Comment<'_>) {
        let written = decode(comment.0);
        if flaws(&written).next().is_none() {
            return;
        }
        let at = comment.0.as_ptr().addr() - game.text().as_ptr().addr();
        let (from, place) = self.last.unwrap_or_else(|| (game.frame().start, game.place()));
        let place = place.after(&game.text()[from..at]);
        self.last = Some((at, place));
        self.comments.entry(id).or_default().push((place, written.into_owned()));
    }

    pub(super) fn warnings(&self, node: Node<'_>) -> Vec<Error> {
        let mut unused = self.comments.get(&node.id()).map_or(&[][..], Vec::as_slice);
        let flawed = node.notes().comments.iter().filter(|text| flaws(text).next().is_some());
        let sources = flawed.clone().map(|text| {
            let is_source = |(_, written): &(_, String)| tidy(written).as_ref() == Some(text);
            // A comment that was added or edited since has only its own text to point into.
            let Some(index) = unused.iter().position(is_source) else {
                return (Place::START, text);
            };
            let (place, written) = &unused[index];
            unused = &unused[index + 1..];
            (*place, written)
        });
        let found = sources.flat_map(|(place, text)| flaws(text).map(move |it| (place, text, it)));
        let move_number = node.parent().map(|it| it.data.position.fullmove_number() as usize);
        let locate = |(index, (place, text, flaw)): (usize, (Place, &String, Flaw<'_>))| {
            let fault = if index < WARNINGS_PER_KIND {
                Fault { move_number, ..Fault::new(ErrorKind::Syntax, flaw.at, flaw) }
            } else {
                let count = flawed.clone().flat_map(|text| flaws(text)).count() - index;
                Fault::of_unlisted(flaw.at, count)
            };
            fault.locate(text.as_bytes(), 0, place, node.record.number)
        };
        found.take(WARNINGS_PER_KIND + 1).enumerate().map(locate).collect()
    }
}
