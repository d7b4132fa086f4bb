//! Grows a record from a replay.

use std::ops::ControlFlow;

use chess_rules::{Move, Position};

use super::{Flawed, NodeId, Record};
use crate::{
    Comment, Error, Nag, RawGame, Variation, Visitor,
    replay::{Kings, replay},
    write::{
        replaced::{self, Replaced},
        tags::Tags,
    },
};

pub(crate) fn build(game: RawGame<'_>, kings: Kings) -> Result<Record, Error> {
    let (record, error) = build_partial(game, kings)?;
    error.map_or(Ok(record), Err)
}

pub(crate) fn build_partial(
    game: RawGame<'_>,
    kings: Kings,
) -> Result<(Record, Option<Error>), Error> {
    let mut builder = Builder {
        game,
        replaced: Replaced::default(),
        record: Record {
            number: game.number(),
            tags: Tags::default(),
            nodes: Vec::new(),
            warnings: Vec::new(),
            flawed: Flawed::default(),
        },
        last: NodeId::ROOT,
        outer: Vec::new(),
        early: None,
    };
    let report = replay(game, kings, &mut builder);
    let result = report.result();
    let error = match report.error {
        Some(error) if builder.record.nodes.is_empty() => return Err(error),
        error => error,
    };
    let (mut replaced, mut warnings) = (Replaced::default(), report.warnings);
    let tags = Tags::read(game, builder.record.start(), result, &mut replaced).into_owned();
    replaced.followed_by(builder.replaced).warn(game, &mut warnings);
    Ok((Record { tags, warnings, ..builder.record }, error))
}

struct Builder<'a> {
    /// Every comment is a piece of its text.
    game: RawGame<'a>,
    replaced: Replaced,
    record: Record,
    last: NodeId,
    /// For each open variation, the move that it is an alternative to.
    outer: Vec<NodeId>,
    /// Holds the notes in a variation until its first move comes.
    early: Option<(Vec<String>, Vec<Nag>)>,
}

impl Visitor for Builder<'_> {
    fn start(&mut self, position: &Position) {
        self.record.nodes.reserve(128);
        self.record.nodes.push(super::NodeData::root(position.clone()));
    }

    fn play(&mut self, _: &Position, mv: Move, after: &Position) -> ControlFlow<()> {
        self.last = self.record.attach(self.last, mv, after.clone());
        if let Some((comments, nags)) = self.early.take() {
            comments.iter().for_each(|text| self.record.add_introduction(self.last, text));
            nags.into_iter().for_each(|nag| self.nag(nag));
        }
        ControlFlow::Continue(())
    }

    fn comment(&mut self, comment: Comment<'_>) {
        self.replaced.note(self.game.text(), comment.0, replaced::in_comment);
        if comment.may_have_marks() && self.early.is_none() {
            self.record.flawed.note(self.game, self.last, comment);
        }
        match &mut self.early {
            Some((comments, _)) => comments.push(comment.text().into_owned()),
            None => self.record.add_comment(self.last, &comment.text()),
        }
    }

    fn nag(&mut self, nag: Nag) {
        match &mut self.early {
            Some((_, nags)) => nags.push(nag),
            None => self.record.add_nag(self.last, nag),
        }
    }

    fn begin_variation(&mut self) -> Variation {
        self.outer.push(self.last);
        self.last = self.record.node(self.last).parent().expect("a variation follows a move").id();
        self.early = Some(Default::default());
        Variation::Enter
    }

    fn end_variation(&mut self) {
        self.last = self.outer.pop().expect("a variation is open");
        // A variation without a move leaves its comments, but its glyphs would judge another move.
        if let Some((comments, _)) = self.early.take() {
            comments.iter().for_each(|text| self.record.add_comment(self.last, text));
        }
    }
}
