use super::{Entry, NodeId, Property, Record, Span, arena::Links};
use crate::values::points;
use crate::{Color, Error, ErrorKind, Move, Point, Size};
use std::{fmt, iter};

/// A view of one node of a [`Record`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    /// The name by which to edit it.
    #[inline]
    pub fn id(self) -> NodeId {
        self.id
    }

    pub(crate) fn record(self) -> &'a Record {
        self.record
    }

    #[inline]
    fn links(self) -> &'a Links {
        &self.record.tree.nodes[self.id.index()]
    }

    #[inline]
    pub(crate) fn entries(self) -> &'a [Entry] {
        self.record.tree.entries_of(self.id)
    }

    /// The node before it, unless it is the root or has been removed.
    #[inline]
    pub fn parent(self) -> Option<Node<'a>> {
        self.links().parent.map(|id| self.record.node(id))
    }

    /// The nodes after it: the one that goes on with its line, then the variations.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9](;B[ee])(;B[cc]))".parse()?;
    /// assert_eq!(record.node(record.root()).children().count(), 2);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    #[inline]
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        iter::successors(self.first_child(), |child| child.next_sibling())
    }

    #[inline]
    pub(crate) fn first_child(self) -> Option<Node<'a>> {
        self.links().first_child.map(|id| self.record.node(id))
    }

    #[inline]
    pub(crate) fn next_sibling(self) -> Option<Node<'a>> {
        self.links().next_sibling.map(|id| self.record.node(id))
    }

    /// This node, its parent, and so on to the root.
    pub(crate) fn ancestry(self) -> impl Iterator<Item = Node<'a>> + Clone {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Its properties, in written order. No name comes twice.
    #[inline]
    pub fn properties(self) -> impl Iterator<Item = Property<'a>> + Clone {
        // `chunk_by` itself is not `Clone` in our minimum Rust version.
        let mut rest = self.entries();
        iter::from_fn(move || {
            let entries = rest.chunk_by(|one, next| one.name == next.name).next()?;
            rest = &rest[entries.len()..];
            Some(Property { node: self, entries })
        })
    }

    /// The property of this name, such as `PB`.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;TM[600])".parse()?;
    /// assert_eq!(record.node(record.root()).property("TM").unwrap().number(), Some(600));
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    #[inline]
    pub fn property(self, name: &str) -> Option<Property<'a>> {
        let entries = self.entries();
        let (tree, source) = (&self.record.tree, self.record.source().as_bytes());
        let is_wanted = |entry: &Entry| tree.is_name(entry.name, source, name.as_bytes());
        let entries = &entries[entries.iter().position(is_wanted)?..];
        let entries = entries.chunk_by(|one, next| one.name == next.name).next()?;
        Some(Property { node: self, entries })
    }

    /// The comment, `C`.
    pub fn comment(self) -> Option<String> {
        self.property("C").map(Property::text)
    }

    /// Whether it has a `B` or a `W`.
    #[inline]
    pub fn has_move(self) -> bool {
        let is_move =
            |name: Span| name.len() == 1 && matches!(self.record.bytes(name), b"B" | b"W");
        self.entries().iter().any(|entry| is_move(entry.name))
    }

    /// The move, if all that the node holds is one stone on the board.
    #[inline(always)]
    pub(crate) fn lone_stone(self, size: Size) -> Option<(Color, Move)> {
        let [entry] = self.entries() else { return None };
        let (name, value) = (self.record.bytes(entry.name), self.record.bytes(entry.value));
        points::stone(name, value, size).map(|(color, point)| (color, point.into()))
    }

    /// The lone stones that the line goes on with from here, or the first of them, in `buffer`.
    #[inline]
    pub(crate) fn stones_ahead(
        self,
        size: Size,
        buffer: &mut [(Color, Point)],
    ) -> &[(Color, Point)] {
        let source = self.record.source().as_bytes();
        let count = self.record.tree.read_stones(self.id, source, size, buffer);
        &buffer[..count]
    }

    /// The node that follows so many of the [stones ahead](Self::stones_ahead).
    #[inline]
    pub(crate) fn after_stones(self, count: usize) -> Node<'a> {
        self.record.node(NodeId::from_index(self.id.index() + count))
    }

    /// The move, `B` or `W`, and who plays it, on a board of `size`.
    ///
    /// ```
    /// # use go_sgf::{Color, Point};
    /// let record: go_sgf::Record = "(;SZ[9];W[cd])".parse()?;
    /// let mv = record.main_line().last().unwrap().mv(record.size()?)?;
    /// assert_eq!(mv, Some((Color::White, Point::new(2, 3).into())));
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If its value is no point of the board and no pass, or the node has several moves.
    #[inline]
    pub fn mv(self, size: Size) -> Result<Option<(Color, Move)>, Error> {
        self.lone_stone(size).map_or_else(|| self.any_move(size), |stone| Ok(Some(stone)))
    }

    fn any_move(self, size: Size) -> Result<Option<(Color, Move)>, Error> {
        let mut found = None;
        for property in self.properties() {
            let Some(color) = points::mover(property.name().as_bytes()) else { continue };
            if found.is_some() || property.entries.len() > 1 {
                return Err(property.error(ErrorKind::Syntax, "the node has more than one move"));
            }
            let mv = points::parse_move(property.raw(), size);
            found = Some((color, mv.map_err(|fault| property.point_error(0, fault, size))?));
        }
        Ok(found)
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.properties()).finish()
    }
}
