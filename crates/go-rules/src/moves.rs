use board_core::{Point, PointSet, PointSetIter, Size, Symmetry};
use core::{fmt, iter::FusedIterator};

/// A stone on a point, or a pass. A [`Point`] converts into one.
///
/// Its name depends on the board's height: see [`Move::vertex`] and [`Move::from_vertex`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Move(Option<Point>);

impl Move {
    /// A pass.
    pub const PASS: Move = Move(None);

    /// Where the stone goes, or `None` for a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        self.0
    }

    /// Whether this is a pass.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.0.is_none()
    }

    /// The move's number: points from 0, row by row from the top left, and then the pass.
    /// `None` if the point is off the board.
    #[inline]
    pub const fn index(self, size: Size) -> Option<usize> {
        match self.0 {
            Some(point) => size.index(point),
            None => Some(size.area()),
        }
    }

    /// The move with this [index](Move::index).
    #[inline]
    pub const fn from_index(index: usize, size: Size) -> Option<Move> {
        if index <= size.area() { Some(Move(size.point_at(index))) } else { None }
    }

    /// The same move on the turned or mirrored board.
    ///
    /// # Panics
    ///
    /// If the point is off a board of `size`.
    #[inline]
    pub fn transform(self, symmetry: Symmetry, size: Size) -> Move {
        Move(self.0.map(|point| symmetry.point(size, point)))
    }
}

impl From<Point> for Move {
    #[inline]
    fn from(point: Point) -> Move {
        Move(Some(point))
    }
}

/// `None` is a pass.
impl From<Option<Point>> for Move {
    #[inline]
    fn from(point: Option<Point>) -> Move {
        Move(point)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(point) => write!(f, "Move{point}"),
            None => f.write_str("Move(pass)"),
        }
    }
}

/// All the legal moves of a player: a set of points, and the pass, which is always legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(pub(crate) PointSet);

#[allow(clippy::len_without_is_empty, reason = "the pass is always there")]
impl MoveSet {
    /// The points where a stone may be played.
    #[inline]
    pub fn points(&self) -> PointSet {
        self.0.clone()
    }

    /// The number of moves, the pass included.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len() + 1
    }

    /// Whether `mv` is among them.
    #[inline]
    pub fn contains(&self, mv: impl Into<Move>) -> bool {
        mv.into().point().is_none_or(|point| self.0.contains(point))
    }

    /// The moves, in the order of [`Move::index`]: the pass is last.
    #[inline]
    pub fn iter(&self) -> MoveSetIter<'_> {
        MoveSetIter { points: self.0.iter(), pass: Some(Move::PASS) }
    }

    /// Fills `mask` by [`Move::index`]: true or 1 for a legal move, and false or 0 for any other.
    ///
    /// # Panics
    ///
    /// Unless the length of `mask` is the board's area plus one.
    #[inline]
    pub fn write_mask<T: From<bool>>(&self, mask: &mut [T]) {
        let size = self.0.size();
        assert_eq!(mask.len(), size.area() + 1, "a mask has an entry for each point and the pass");
        for (row, entries) in mask[..size.area()].chunks_exact_mut(size.width()).enumerate() {
            let bits = self.0.row(row);
            for (column, entry) in entries.iter_mut().enumerate() {
                *entry = T::from(bits >> column & 1 != 0);
            }
        }
        mask[size.area()] = T::from(true);
    }
}

impl<'a> IntoIterator for &'a MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter<'a>;

    #[inline]
    fn into_iter(self) -> MoveSetIter<'a> {
        self.iter()
    }
}

/// The moves of a [`MoveSet`], in the order of [`Move::index`].
#[derive(Clone, Debug)]
pub struct MoveSetIter<'a> {
    points: PointSetIter<'a>,
    pass: Option<Move>,
}

impl Iterator for MoveSetIter<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.points.next().map(Move::from).or_else(|| self.pass.take())
    }
}

impl FusedIterator for MoveSetIter<'_> {}
