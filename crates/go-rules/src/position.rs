use crate::lines::lines;
use crate::{Board, Captured, Move, MoveError, MoveSet, SetupError, SetupErrorKind, Suicide};
use crate::{vertex, zobrist};
use alloc::{format, string::ToString};
use board_core::{Color, Point, PointSet, Size, Symmetry};
use core::hash::{Hash, Hasher};
use core::{fmt, str::FromStr};

/// Enough to move: a board, whose turn it is, and the ko. This is the type to search with.
///
/// It plays by simple ko and forbids suicide. For other rules, or to undo, use a
/// [`Game`](crate::Game).
///
/// ```
/// # use go_rules::{MoveErrorKind, Point, Position};
/// let mut position: Position = "
///     . X O .
///     X O . O
///     . X O .
///     black to play".parse()?;
/// position.play(Point::new(2, 1))?;
/// let refusal = position.play(Point::new(1, 1)).unwrap_err();
/// assert_eq!(refusal.kind(), MoveErrorKind::Ko);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Position {
    pub(crate) board: Board,
    pub(crate) turn: Color,
    pub(crate) ko: Option<Point>,
    /// At least the last liberty of each chain in atari, which makes the legal moves quick to find.
    /// Where that is not worth keeping up, as in a `Game`, it holds every point.
    pub(crate) ataris: PointSet,
}

impl Position {
    /// An empty board, with Black to play.
    pub fn new(size: Size) -> Position {
        Position {
            ataris: PointSet::new(size),
            ..Position::from_board(Board::new(size), Color::Black)
        }
    }

    /// A board, with `turn` to play and no ko.
    pub fn from_board(board: Board, turn: Color) -> Position {
        Position { ataris: PointSet::full(board.size()), board, turn, ko: None }
    }

    /// This position, as if the opponent had just taken a ko by capturing on `point`.
    ///
    /// # Errors
    ///
    /// If the stones around `point` are not a ko.
    pub fn with_ko(self, point: Point) -> Result<Position, SetupError> {
        let mut retaken = Position::from_board(self.board.clone(), self.turn);
        if retaken.play(point).is_ok() && retaken.ko.is_some() {
            return Ok(Position { ko: Some(point), ..self });
        }
        let at = vertex::name(self.size(), point);
        let message = format!("{} has no ko to retake at {at}", self.turn);
        Err(SetupError::new(SetupErrorKind::Ko, Some(point), message))
    }

    /// The stones.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board's width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The point where the player to move may not retake a ko.
    #[inline]
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// Whether the player to move may play `mv`.
    #[inline]
    pub fn is_legal(&self, mv: impl Into<Move>) -> bool {
        let legal = |point| self.board.allows(self.turn, point) && self.ko != Some(point);
        mv.into().point().is_none_or(legal)
    }

    /// All the legal moves at once, which is much quicker than asking about each.
    #[inline]
    pub fn legal_moves(&self) -> MoveSet {
        let mut points = self.board.allowed_points(self.turn, &self.ataris);
        if let Some(ko) = self.ko {
            points.remove(ko);
        }
        MoveSet(points)
    }

    /// Plays a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is unchanged.
    #[inline]
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Captured, MoveError> {
        let mv = mv.into();
        if let Some(point) = mv.point() {
            self.board.check(self.turn, point, Suicide::Forbidden)?;
            if self.ko == Some(point) {
                return Err(MoveError::ko(self.size(), point));
            }
        }
        let mut captured = Captured::default();
        self.advance(self.turn, mv, |_, stone| captured.push(stone));
        self.note_ataris(mv);
        Ok(captured)
    }

    /// Plays a move that the caller knows to be legal. Ko and suicide are not tested.
    ///
    /// # Panics
    ///
    /// If the point is occupied or off the board.
    #[inline]
    pub fn play_unchecked(&mut self, mv: impl Into<Move>) {
        let mv = mv.into();
        assert!(mv.point().is_none_or(|point| self.board.is_vacant(point)), "no such empty point");
        self.advance(self.turn, mv, |_, _| ());
        self.note_ataris(mv);
    }

    #[inline]
    fn note_ataris(&mut self, mv: Move) {
        if let Some(point) = mv.point() {
            self.board.note_ataris(point, &mut self.ataris);
        }
    }

    /// Passes or plays on an empty point, and reports each stone that comes off.
    #[inline(always)]
    pub(crate) fn advance(&mut self, color: Color, mv: Move, removed: impl FnMut(Color, Point)) {
        self.ko = match mv.point() {
            Some(point) => self.board.put(color, point, removed),
            None => None,
        };
        self.turn = !color;
    }

    /// A hash of the board, the turn and the ko. It is the same on every platform and in every
    /// release.
    #[inline]
    pub fn zobrist(&self) -> u64 {
        self.board.zobrist() ^ zobrist::turn(self.turn) ^ zobrist::ko(self.ko)
    }

    /// A hash that the position shares with its turned and mirrored images: the least of their
    /// eight [hashes](Position::zobrist).
    pub fn canonical_zobrist(&self) -> u64 {
        let hash = |symmetry| {
            let ko = zobrist::ko(self.ko_under(symmetry));
            self.board.zobrist_under(symmetry) ^ zobrist::turn(self.turn) ^ ko
        };
        Symmetry::ALL.into_iter().map(hash).fold(!0, u64::min)
    }

    /// The position turned or mirrored.
    pub fn transform(&self, symmetry: Symmetry) -> Position {
        let board = self.board.transform(symmetry);
        Position {
            board,
            turn: self.turn,
            ko: self.ko_under(symmetry),
            ataris: self.ataris.transform(symmetry),
        }
    }

    fn ko_under(&self, symmetry: Symmetry) -> Option<Point> {
        self.ko.map(|point| symmetry.point(self.size(), point))
    }
}

/// `clone_from` reuses the position's memory.
impl Clone for Position {
    fn clone(&self) -> Position {
        Position { board: self.board.clone(), ataris: self.ataris.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Position) {
        self.board.clone_from(&source.board);
        self.ataris.clone_from(&source.ataris);
        (self.turn, self.ko) = (source.turn, source.ko);
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        (&self.board, self.turn, self.ko) == (&other.board, other.turn, other.ko)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.zobrist().hash(state);
    }
}

/// Writes the [`Board`], and then a line such as `black to play` or `white to play, ko at D4`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} to play", self.board, self.turn)?;
        if let Some(ko) = self.ko {
            write!(f, ", ko at {}", vertex::name(self.size(), ko))?;
        }
        writeln!(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position(\n{self})")
    }
}

/// Reads what `Display` writes.
impl FromStr for Position {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Position, SetupError> {
        let no_turn =
            || SetupError::syntax("end with \"black to play\" or \"white to play\"".into());
        let last = lines(text).last().ok_or_else(|| no_turn().at(1, 1))?;
        let status = last.text.to_ascii_lowercase();
        let mut parts = status.splitn(2, ", ko at");
        let turn = parts.next().and_then(|turn| turn.strip_suffix(" to play")?.parse().ok());
        let turn = turn.ok_or_else(|| last.blame(0, no_turn()))?;
        let board = Board::from_lines(lines(text).take_while(|line| line.number < last.number))?;
        let position = Position::from_board(board, turn);
        let Some(ko) = parts.next() else { return Ok(position) };
        match Move::from_vertex(ko, position.size()).map(Move::point) {
            Ok(Some(ko)) => position.with_ko(ko),
            Ok(None) => Err(SetupError::syntax("a ko is at a point, not a pass".into())),
            Err(why) => Err(SetupError::syntax(why.to_string())),
        }
        .map_err(|error| last.blame(0, error))
    }
}
