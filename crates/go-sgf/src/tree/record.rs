use super::{Node, NodeId, Span, Tree};
use crate::error::excerpt;
use crate::{Error, ErrorKind, Reader, Size};
use record_text::Place;
use std::{borrow::Cow, fmt, iter, str::FromStr};

/// One game: a tree of nodes, each a list of properties, known or not.
///
/// It is read by a [`Reader`] or with [`str::parse`], and [`Display`](fmt::Display) writes it.
/// Records are equal when their trees and raw values are. A method that takes a [`NodeId`] of
/// another record may panic.
#[derive(Clone)]
pub struct Record {
    pub(super) tree: Tree,
    /// The text that was read. The tree points into it, and messages quote it.
    source: String,
    /// The bytes that were read, if they differ from that text.
    pub(crate) undecoded: Option<Box<[u8]>>,
    start: Place,
    number: u64,
    pub(crate) warnings: Vec<Error>,
}

impl Record {
    /// A record of Go on a board of `size`, with only a root.
    pub fn new(size: Size) -> Record {
        let mut tree = Tree::default();
        let root = tree.add_root();
        let mut record = Record::from_source(tree, String::new(), Place::START, 1);
        let size = crate::values::size_value(size);
        for (name, value) in [("FF", "4"), ("GM", "1"), ("CA", "UTF-8"), ("SZ", &size)] {
            record.put(root, name, [value]);
        }
        record
    }

    pub(crate) fn from_source(tree: Tree, source: String, start: Place, number: u64) -> Record {
        Record { tree, source, undecoded: None, start, number, warnings: Vec::new() }
    }

    /// Which game of its input this is, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What was repaired or skipped in reading it, in the order of the text.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;B[aa]W[bb])".parse()?;
    /// assert_eq!(record.warnings()[0].kind(), go_sgf::ErrorKind::MissingSemicolon);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The first node.
    #[inline]
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// A view of one node.
    #[inline]
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { record: self, id }
    }

    /// The root, its first child, that node's first child, and so on.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee](;W[cc])(;W[gg]))".parse()?;
    /// assert_eq!((record.main_line().count(), record.nodes().count()), (3, 4));
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    #[inline]
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        iter::successors(Some(self.node(self.root())), |node| node.first_child())
    }

    /// Every node, in the order in which they are written.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        iter::successors(Some(self.node(self.root())), |node| {
            node.first_child().or_else(|| node.ancestry().find_map(Node::next_sibling))
        })
    }

    /// The main line's last node with `moves` moves played, if it has that many.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;SZ[9];B[ee]C[centre];W[cc])".parse()?;
    /// let node = record.node(record.after_moves(1).unwrap());
    /// assert_eq!(node.comment().as_deref(), Some("centre"));
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn after_moves(&self, moves: usize) -> Option<NodeId> {
        let counted = self.main_line().scan(0, |played, node| {
            *played += usize::from(node.has_move());
            (*played <= moves).then_some((*played, node.id()))
        });
        counted.last().filter(|(played, _)| *played == moves).map(|(_, id)| id)
    }

    pub(crate) fn has_late_info(&self) -> bool {
        self.tree.has_late_info
    }

    /// The text that it was read from, from parenthesis to parenthesis. Edits do not change it.
    ///
    /// ```
    /// let record: go_sgf::Record = " (; B [dd] )\n".parse()?;
    /// assert_eq!(record.source(), "(; B [dd] )");
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    #[inline]
    pub fn source(&self) -> &str {
        &self.source
    }

    /// That text in the encoding that it came in, so that its `CA` holds. UTF-16 becomes UTF-8.
    pub fn source_bytes(&self) -> &[u8] {
        self.undecoded.as_deref().unwrap_or(self.source.as_bytes())
    }

    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        self.tree.text(span, &self.source)
    }

    #[inline]
    pub(crate) fn bytes(&self, span: Span) -> &[u8] {
        self.tree.bytes(span, self.source.as_bytes())
    }

    /// A fault in `node`, at `offset` in the source or else at the game's start.
    #[cold]
    pub(crate) fn error(
        &self,
        kind: ErrorKind,
        message: impl Into<Cow<'static, str>>,
        offset: Option<usize>,
        node: NodeId,
    ) -> Error {
        let (source, offset) = (self.source.as_bytes(), offset.unwrap_or(0).min(self.source.len()));
        let moves = self.node(node).ancestry().filter(|node| node.has_move()).count();
        Error::new(kind, message, self.start.after(&source[..offset]), self.number)
            .with_move_number((moves > 0).then_some(moves))
            .with_excerpt(excerpt(source, offset))
    }
}

/// Reads the only game of `text`. Since the text is already decoded, `CA` plays no part.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        let mut games = Reader::new(std::io::Read::chain("\u{FEFF}".as_bytes(), text.as_bytes()));
        let record = games.next().expect("a reader yields a game or an error")?;
        match games.next() {
            None => Ok(record),
            Some(second) => {
                let second = second?;
                let message = "there is more than one game; read a collection with a Reader";
                Err(second.error(ErrorKind::Syntax, message, None, second.root()))
            }
        }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        let same_node = |(one, other): (Node<'_>, Node<'_>)| {
            one.children().count() == other.children().count()
                && one.properties().eq(other.properties())
        };
        // The numbers of children, in written order, fix the shape and so the number of nodes.
        self.nodes().zip(other.nodes()).all(same_node)
    }
}

impl Eq for Record {}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Record").field(&self.to_string()).finish()
    }
}
