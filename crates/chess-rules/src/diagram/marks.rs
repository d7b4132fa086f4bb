//! Arrows and coloured squares, spelt as in the `[%cal]` and `[%csl]` commands of PGN.

use board_core::{File, Rank, Square};
use core::{fmt, str::FromStr};

/// The colour of an [`Arrow`] or a [`ColoredSquare`]. It displays as, and parses from, its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MarkColor {
    /// `G`
    #[default]
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
    /// `O`, which fewer programs read.
    Orange,
    /// `C`, which fewer programs read.
    Cyan,
}

impl MarkColor {
    pub(super) const ALL: [MarkColor; 6] = {
        use MarkColor::*;
        [Green, Red, Yellow, Blue, Orange, Cyan]
    };

    /// Its name in lower case, such as `green`.
    pub const fn name(self) -> &'static str {
        ["green", "red", "yellow", "blue", "orange", "cyan"][self as usize]
    }

    fn initial(self) -> char {
        char::from(self.name().as_bytes()[0]).to_ascii_uppercase()
    }
}

impl fmt::Display for MarkColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for MarkColor {
    type Err = ParseMarkError;

    fn from_str(name: &str) -> Result<MarkColor, ParseMarkError> {
        let color = MarkColor::ALL.into_iter().find(|color| color.name() == name);
        color.ok_or(ParseMarkError("a mark is green, red, yellow, blue, orange or cyan"))
    }
}

/// An arrow for a [`Diagram`](crate::Diagram). One that ends where it starts is drawn as a ring.
///
/// ```
/// use chess_rules::{Arrow, MarkColor, Square};
///
/// let arrow = Arrow::new(Square::E2, Square::E4, MarkColor::Green);
/// assert_eq!(arrow.to_string(), "Ge2e4");
/// assert_eq!("Ge2e4".parse(), Ok(arrow));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    from: Square,
    to: Square,
    color: MarkColor,
}

impl Arrow {
    /// An arrow between any two squares.
    pub const fn new(from: Square, to: Square, color: MarkColor) -> Arrow {
        Arrow { from, to, color }
    }

    /// The square of its tail.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square of its head.
    pub const fn to(self) -> Square {
        self.to
    }

    /// Its colour.
    pub const fn color(self) -> MarkColor {
        self.color
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.color.initial(), self.from, self.to)
    }
}

impl FromStr for Arrow {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Arrow, ParseMarkError> {
        let (color, [from, to]) = read(text, "an arrow is a colour and two squares, as in Ge2e4")?;
        Ok(Arrow { from, to, color })
    }
}

/// A square to colour in a [`Diagram`](crate::Diagram).
///
/// ```
/// use chess_rules::{ColoredSquare, MarkColor, Square};
///
/// let square = ColoredSquare::new(Square::D5, MarkColor::Red);
/// assert_eq!(square.to_string(), "Rd5");
/// assert_eq!("Rd5".parse(), Ok(square));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColoredSquare {
    square: Square,
    color: MarkColor,
}

impl ColoredSquare {
    /// This square in this colour.
    pub const fn new(square: Square, color: MarkColor) -> ColoredSquare {
        ColoredSquare { square, color }
    }

    /// The square.
    pub const fn square(self) -> Square {
        self.square
    }

    /// Its colour.
    pub const fn color(self) -> MarkColor {
        self.color
    }
}

impl fmt::Display for ColoredSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.initial(), self.square)
    }
}

impl FromStr for ColoredSquare {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<ColoredSquare, ParseMarkError> {
        let (color, [square]) =
            read(text, "a coloured square is a colour and a square, as in Rd5")?;
        Ok(ColoredSquare { square, color })
    }
}

/// Reads a colour's initial and `N` squares. `form` is the error for text of another shape.
fn read<const N: usize>(
    text: &str,
    form: &'static str,
) -> Result<(MarkColor, [Square; N]), ParseMarkError> {
    let [initial, names @ ..] = text.as_bytes() else { return Err(ParseMarkError(form)) };
    if names.len() != 2 * N {
        return Err(ParseMarkError(form));
    }
    let color = MarkColor::ALL.into_iter().find(|color| color.initial() == char::from(*initial));
    let color = color.ok_or(ParseMarkError("a mark's colour is G, R, Y, B, O or C"))?;
    let mut squares = [Square::A1; N];
    for (square, name) in squares.iter_mut().zip(names.chunks(2)) {
        let found = File::from_char(name[0].into()).zip(Rank::from_char(name[1].into()));
        let (file, rank) = found.ok_or(ParseMarkError("the board's squares are a1 to h8"))?;
        *square = Square::new(file, rank);
    }
    Ok((color, squares))
}

/// Why a text is no [`Arrow`], [`ColoredSquare`] or [`MarkColor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMarkError(&'static str);

impl fmt::Display for ParseMarkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl core::error::Error for ParseMarkError {}

/// A colour for each square and each pair of squares. Its size is fixed, which keeps a diagram
/// `Copy`, and bounds the picture however many marks a file repeats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marks {
    arrows: [[Option<MarkColor>; 64]; 64],
    squares: [Option<MarkColor>; 64],
}

impl Marks {
    pub(super) const NONE: Marks = Marks { arrows: [[None; 64]; 64], squares: [None; 64] };

    pub(super) fn add_arrow(&mut self, arrow: Arrow) {
        self.arrows[arrow.from.index()][arrow.to.index()] = Some(arrow.color);
    }

    pub(super) fn add_square(&mut self, mark: ColoredSquare) {
        self.squares[mark.square.index()] = Some(mark.color);
    }

    pub(super) fn color_at(&self, square: Square) -> Option<MarkColor> {
        self.squares[square.index()]
    }

    pub(super) fn arrows(&self) -> impl Iterator<Item = Arrow> {
        Square::ALL.into_iter().zip(&self.arrows).flat_map(|(from, heads)| {
            colored(heads).map(move |head| Arrow::new(from, head.square, head.color))
        })
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = ColoredSquare> {
        colored(&self.squares)
    }
}

fn colored(colors: &[Option<MarkColor>; 64]) -> impl Iterator<Item = ColoredSquare> {
    let pairs = Square::ALL.into_iter().zip(colors);
    pairs.filter_map(|(square, &color)| Some(ColoredSquare::new(square, color?)))
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.arrows()).entries(self.squares()).finish()
    }
}
