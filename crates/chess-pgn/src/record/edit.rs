//! Changing a record's tree.

use std::{mem, time::Duration};

use chess_rules::{Arrow, ColoredSquare, Move, MoveError, Position, Strictness};

use super::{
    Node, NodeId, Record,
    node::{NodeData, Notes},
};
use crate::{
    Evaluation, Nag,
    comment::write_time,
    marks::{self, Mark},
    write::replaced::push_tidy,
};

impl Record {
    /// Adds a move after `parent`: it continues the line, or is a variation if that already goes
    /// on. [`Move::NULL`] is allowed when not in check.
    ///
    /// ```
    /// let mut record = chess_pgn::Record::new();
    /// let mv = record.start().parse_uci("g1f3")?;
    /// record.add_move(record.root(), mv)?;
    /// assert!(record.to_string().ends_with("1. Nf3 *\n"));
    /// # Ok::<(), chess_pgn::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is not legal after `parent`.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        let mut position = self.node(parent).position();
        if mv == Move::NULL { position.play_null() } else { position.play(mv) }?;
        Ok(self.attach(parent, mv, position))
    }

    /// Like [`Record::add_move`], for a move in SAN as people type it.
    ///
    /// ```
    /// let mut record = chess_pgn::Record::new();
    /// let e4 = record.add_san(record.root(), "e4")?;
    /// assert!(record.add_san(e4, "e4").is_err());
    /// # Ok::<(), chess_pgn::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text names no legal move after `parent`, or more than one.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn add_san(&mut self, parent: NodeId, san: &str) -> Result<NodeId, MoveError> {
        let mv = self.node(parent).position().parse_san(san, Strictness::Lenient)?;
        self.add_move(parent, mv)
    }

    pub(super) fn attach(&mut self, parent: NodeId, mv: Move, position: Position) -> NodeId {
        let id = NodeId::new(self.nodes.len());
        self.nodes.push(NodeData { origin: Some((parent, mv)), ..NodeData::root(position) });
        self.nodes[parent.index()].children.push(id);
        id
    }

    /// Takes a move, and all that follows it, out of the tree. For the root, that is every move.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 (1. d4 d5) *".parse()?;
    /// let d4 = record.node(record.root()).children().last().unwrap().id();
    /// record.remove_node(d4);
    /// assert!(record.to_string().ends_with("1. e4 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn remove_node(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else {
            return self.nodes[id.index()].children.clear();
        };
        self.nodes[parent.index()].children.retain(|child| *child != id);
        self.settle_introductions(parent);
    }

    /// Makes a move the first choice of its position. The other choices keep their order.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 (1. d4 d5) *".parse()?;
    /// let d4 = record.node(record.root()).children().last().unwrap().id();
    /// record.promote(d4);
    /// assert!(record.to_string().ends_with("1. d4 (1. e4) 1... d5 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        let siblings = &mut self.nodes[parent.index()].children;
        if let Some(index) = siblings.iter().position(|&sibling| sibling == id) {
            siblings[..=index].rotate_right(1);
        }
        self.settle_introductions(parent);
    }

    /// In PGN, a comment before the next move of a line is a comment after the last one.
    fn settle_introductions(&mut self, parent: NodeId) {
        let Some(&first) = self.nodes[parent.index()].children.first() else { return };
        if let Some(notes) = &mut self.nodes[first.index()].notes {
            let introductions = mem::take(&mut notes.introductions);
            self.notes_mut(parent).comments.extend(introductions);
        }
    }

    /// Leaves only the main line.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 (1. d4 d5) e5 *".parse()?;
    /// record.remove_variations();
    /// assert!(record.to_string().ends_with("1. e4 e5 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn remove_variations(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.children.truncate(1));
    }

    /// Removes every comment, clocks and evaluations included. Glyphs stay.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4! {Best.} *".parse()?;
    /// record.remove_comments();
    /// assert!(record.to_string().ends_with("1. e4 $1 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn remove_comments(&mut self) {
        for notes in self.nodes.iter_mut().filter_map(|node| node.notes.as_mut()) {
            notes.introductions.clear();
            notes.comments.clear();
        }
    }

    /// Adds a comment after a move. Since the writer wraps lines, each run of white space becomes
    /// one space. Other control characters become U+FFFD, and an empty comment is not kept.
    /// PGN has no escape for `}`, so it becomes its full-width twin, `｝`.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 *".parse()?;
    /// let e4 = record.main_line().last().unwrap().id();
    /// record.add_comment(e4, "Best\nby test.");
    /// assert!(record.to_string().ends_with("1. e4 {Best by test.} *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        if let Some(text) = tidy(text) {
            self.notes_mut(id).comments.push(text);
        }
    }

    /// Adds a comment before the first move of a variation. Before any other move, it becomes a
    /// comment on the node before.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 (1. d4) *".parse()?;
    /// let d4 = record.node(record.root()).children().last().unwrap().id();
    /// record.add_introduction(d4, "Or");
    /// assert!(record.to_string().ends_with("1. e4 ({Or} 1. d4) *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn add_introduction(&mut self, id: NodeId, text: &str) {
        let Some(parent) = self.parent(id) else { return self.add_comment(id, text) };
        self.notes_mut(id).introductions.extend(tidy(text));
        self.settle_introductions(parent);
    }

    /// Removes the comments before and after a move.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn clear_comments(&mut self, id: NodeId) {
        let notes = self.notes_mut(id);
        notes.introductions.clear();
        notes.comments.clear();
    }

    /// Adds a glyph to a move.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 *".parse()?;
    /// let e4 = record.main_line().last().unwrap().id();
    /// record.add_nag(e4, chess_pgn::Nag::GOOD);
    /// assert!(record.to_string().ends_with("1. e4 $1 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn add_nag(&mut self, id: NodeId, nag: Nag) {
        self.notes_mut(id).nags.push(nag);
    }

    /// Removes the glyphs of a move.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn clear_nags(&mut self, id: NodeId) {
        self.notes_mut(id).nags.clear();
    }

    /// Sets the time left after a move, in its comments.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 *".parse()?;
    /// let e4 = record.main_line().last().unwrap().id();
    /// record.set_clock(e4, std::time::Duration::from_secs(177));
    /// assert!(record.to_string().ends_with("1. e4 {[%clk 0:02:57]} *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn set_clock(&mut self, id: NodeId, time: Duration) {
        self.set_command(id, "clk", &write_time(time));
    }

    /// Sets the time that a move took, in its comments.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn set_elapsed(&mut self, id: NodeId, time: Duration) {
        self.set_command(id, "emt", &write_time(time));
    }

    /// Sets the evaluation after a move, in its comments.
    ///
    /// ```
    /// use chess_pgn::{Evaluation, Score};
    ///
    /// let mut record: chess_pgn::Record = "1. e4 *".parse()?;
    /// let e4 = record.main_line().last().unwrap().id();
    /// record.set_evaluation(e4, Evaluation::new(Score::Centipawns(30), None));
    /// assert!(record.to_string().ends_with("1. e4 {[%eval 0.30]} *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn set_evaluation(&mut self, id: NodeId, evaluation: Evaluation) {
        self.set_command(id, "eval", &evaluation.to_string());
    }

    /// Sets the arrows on the position after a move, in its comments. With none, it removes them.
    ///
    /// ```
    /// let mut record: chess_pgn::Record = "1. e4 {Best.} *".parse()?;
    /// let e4 = record.main_line().last().unwrap().id();
    /// record.set_arrows(e4, ["Gg1f3".parse()?]);
    /// record.set_squares(e4, ["Rd5".parse()?, "Rf5".parse()?]);
    /// assert!(record.to_string().ends_with("1. e4 {[%csl Rd5,Rf5] [%cal Gg1f3] Best.} *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn set_arrows(&mut self, id: NodeId, arrows: impl IntoIterator<Item = Arrow>) {
        self.set_marks(id, arrows.into_iter().collect());
    }

    /// Sets the coloured squares after a move, as [`Record::set_arrows`] does its arrows.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn set_squares(&mut self, id: NodeId, squares: impl IntoIterator<Item = ColoredSquare>) {
        self.set_marks(id, squares.into_iter().collect());
    }

    fn set_marks<M: Mark>(&mut self, id: NodeId, mut unwritten: Vec<M>) {
        let comments = &mut self.notes_mut(id).comments;
        for comment in comments.iter_mut().filter(|comment| marks::has::<M>(comment)) {
            *comment = marks::replace(comment, mem::take(&mut unwritten));
        }
        match comments.first_mut() {
            _ if unwritten.is_empty() => {}
            Some(comment) => *comment = marks::replace(comment, unwritten),
            None => comments.push(marks::replace("", unwritten)),
        }
        comments.retain(|comment| !comment.is_empty());
    }

    fn set_command(&mut self, id: NodeId, name: &str, value: &str) {
        let (opening, command) = (format!("[%{name} "), format!("[%{name} {value}]"));
        let comments = &mut self.notes_mut(id).comments;
        for comment in comments.iter_mut() {
            if let Some(start) = comment.find(&opening)
                && let Some(length) = comment[start..].find(']')
            {
                return comment.replace_range(start..=start + length, &command);
            }
        }
        match comments.first_mut() {
            Some(comment) => comment.insert_str(0, &(command + " ")),
            None => comments.push(command),
        }
    }

    fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent().map(Node::id)
    }

    fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.nodes[id.index()].notes.get_or_insert_default()
    }
}

pub(super) fn tidy(text: &str) -> Option<String> {
    let mut tidied = Vec::with_capacity(text.len());
    push_tidy(&mut tidied, text.as_bytes(), text.as_bytes());
    (!tidied.is_empty()).then(|| String::from_utf8(tidied).expect("a tidy comment is UTF-8"))
}
