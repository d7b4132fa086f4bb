mod allowed;
pub(crate) mod chains;
mod edit;
pub(crate) mod liberties;
mod play;
pub(crate) mod slots;
mod storage;
mod text;

pub use play::Captured;
pub(crate) use storage::{Storage, with_chains};
pub(crate) use text::symbol;

use crate::{Diagram, zobrist};
use board_core::{Color, Layout, Point, PointSet, Size, Symmetry};
use core::hash::{Hash, Hasher};

/// The stones on a board. Every chain has a liberty.
///
/// A board knows nothing of turns or ko; [`Position`](crate::Position) does.
///
/// ```
/// # use go_rules::{Board, Color, Point};
/// let mut board: Board = "
///     . X O .
///     . . X .".parse()?;
/// assert_eq!(board.liberties(Point::new(2, 0)).len(), 1);
/// let captured = board.play(Color::Black, Point::new(3, 0))?;
/// assert_eq!(*captured, [Point::new(2, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Board {
    /// By [`Color::index`]. Regions are quickest to find in these, and captures in `chains`.
    stones: [PointSet; 2],
    pub(crate) chains: Storage,
    hash: u64,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board {
            stones: [PointSet::new(size), PointSet::new(size)],
            chains: Storage::new(Layout::new(size)),
            hash: zobrist::empty_board(size),
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.stones[0].size()
    }

    #[inline]
    pub(crate) fn layout(&self) -> Layout {
        Layout::new(self.size())
    }

    /// The colour of the stone on `point`, if there is one.
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.held_by(color).contains(point))
    }

    /// All of one player's stones.
    #[inline]
    pub fn stones(&self, color: Color) -> PointSet {
        self.held_by(color).clone()
    }

    #[inline]
    pub(crate) fn held_by(&self, color: Color) -> &PointSet {
        &self.stones[color.index()]
    }

    /// The points with no stone.
    #[inline]
    pub fn empty_points(&self) -> PointSet {
        !(&self.stones[0] | &self.stones[1])
    }

    /// The stones that are joined to the one on `point`, itself included. Empty if there is none.
    #[inline]
    pub fn chain(&self, point: Point) -> PointSet {
        self.held_by(self.stone_at(point).unwrap_or(Color::Black)).component(point)
    }

    /// Every chain of one player, in the reading order of their first stones.
    pub fn chains(&self, color: Color) -> impl Iterator<Item = PointSet> + Clone + use<> {
        self.held_by(color).components()
    }

    /// The empty points beside the [chain](Board::chain) on `point`.
    #[inline]
    pub fn liberties(&self, point: Point) -> PointSet {
        self.chain(point).adjacent(&self.empty_points())
    }

    /// A player's stones, and the empty points that reach only those: the Tromp-Taylor area.
    #[inline]
    pub fn area(&self, color: Color) -> PointSet {
        let [white, black] = areas(&self.stones);
        if color == Color::White { white } else { black }
    }

    /// Whether `point` looks like an eye of `color`: it is empty, only that player's stones are
    /// beside it, and the opponent holds at most one of its diagonals, or none at the edge.
    ///
    /// Playouts never fill such a point. This is a rule of thumb, and says nothing of life.
    pub fn is_eye(&self, color: Color, point: Point) -> bool {
        self.is_vacant(point)
            && self.size().neighbors(point).all(|at| self.held_by(color).contains(at))
            && !diagonals_spoil(point, self.held_by(!color))
    }

    /// A hash of the size and the stones. It is the same on every platform and in every release.
    #[inline]
    pub fn zobrist(&self) -> u64 {
        self.hash
    }

    /// A hash that the board shares with its turned and mirrored images: the least of their eight
    /// [hashes](Board::zobrist).
    pub fn canonical_zobrist(&self) -> u64 {
        Symmetry::ALL.into_iter().map(|symmetry| self.zobrist_under(symmetry)).fold(!0, u64::min)
    }

    pub(crate) fn zobrist_under(&self, symmetry: Symmetry) -> u64 {
        let size = self.size();
        let key = |(color, point)| zobrist::stone(color, symmetry.point(size, point));
        self.iter().map(key).fold(zobrist::empty_board(symmetry.size(size)), |hash, key| hash ^ key)
    }

    /// The board turned or mirrored.
    pub fn transform(&self, symmetry: Symmetry) -> Board {
        let mut board = Board::new(symmetry.size(self.size()));
        board.assign(&self.stones.each_ref().map(|stones| stones.transform(symmetry)));
        board
    }

    fn iter(&self) -> impl Iterator<Item = (Color, Point)> {
        let stones = |color| self.held_by(color).iter().map(move |point| (color, point));
        Color::ALL.into_iter().flat_map(stones)
    }

    /// A picture of the board with coordinates, as text or SVG.
    pub fn diagram(&self) -> Diagram<'_> {
        Diagram::new(self)
    }
}

/// The [area](Board::area) of each colour, given its stones.
#[inline]
pub(crate) fn areas([white, black]: &[PointSet; 2]) -> [PointSet; 2] {
    let empty = !(white | black);
    let (white, black) = (white.flood(&empty), black.flood(&empty));
    [&white - &black, black - white]
}

/// Whether `hostile` holds two diagonals of `point`, or one if it is at the edge.
pub(crate) fn diagonals_spoil(point: Point, hostile: &PointSet) -> bool {
    let diagonals = hostile.size().diagonals(point);
    let at_edge = diagonals.clone().count() < 4;
    diagonals.filter(|&at| hostile.contains(at)).count() + usize::from(at_edge) >= 2
}

/// `clone_from` reuses the board's memory.
impl Clone for Board {
    fn clone(&self) -> Board {
        Board { stones: self.stones.clone(), chains: self.chains.clone(), hash: self.hash }
    }

    fn clone_from(&mut self, source: &Board) {
        self.stones.clone_from(&source.stones);
        self.chains.clone_from(&source.chains);
        self.hash = source.hash;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.hash == other.hash && self.stones == other.stones
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}
