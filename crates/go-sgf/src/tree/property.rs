use super::{Entry, Node};
use crate::error::shown;
use crate::values::points::{self, PointFault};
use crate::values::text;
use crate::{Color, Error, ErrorKind, PointSet, Size};
use std::{borrow::Cow, fmt};

/// A view of one property: a name and one or more values.
///
/// Values are kept as they were written. The methods read them as one of SGF's types.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    pub(crate) node: Node<'a>,
    /// Never empty.
    pub(super) entries: &'a [Entry],
}

impl<'a> Property<'a> {
    /// The name, in capitals.
    #[inline]
    pub fn name(self) -> &'a str {
        self.node.record.text(self.entries[0].name)
    }

    /// The first value as it stands between its brackets, with its escapes.
    #[inline]
    pub fn raw(self) -> &'a str {
        self.node.record.text(self.entries[0].value)
    }

    /// Every value, as [`Property::raw`] gives the first.
    #[inline]
    pub fn raw_values(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.entries.iter().map(move |entry| self.node.record.text(entry.value))
    }

    /// As Text: without escapes and soft line breaks, and with `\n` for each line break.
    /// Several values, as from a repeated `C`, come one to a line.
    ///
    /// ```
    /// let record: go_sgf::Record = r"(;GC[see [1\]])".parse()?;
    /// assert_eq!(record.game_info("GC").unwrap().text(), "see [1]");
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn text(self) -> String {
        self.raw_values().map(text::unescape).collect::<Vec<_>>().join("\n")
    }

    /// The first value as SimpleText: like [`Property::text`], with spaces for line breaks.
    pub fn simple_text(self) -> Cow<'a, str> {
        text::unescape_line(self.raw())
    }

    /// The first value as a Number, or a Double, if it is one.
    pub fn number(self) -> Option<i64> {
        self.raw().trim().parse().ok()
    }

    /// The first value as a Real, if it is one.
    pub fn real(self) -> Option<f64> {
        self.raw().trim().parse().ok().filter(|real: &f64| real.is_finite())
    }

    /// The first value as a Color, if it is one. Old files have 1 for Black and 2 for White.
    pub fn color(self) -> Option<Color> {
        match self.raw().trim() {
            "1" => Some(Color::Black),
            "2" => Some(Color::White),
            name => name.parse().ok(),
        }
    }

    /// Each value as two SimpleTexts either side of a colon, as in `LB[dd:A]`. A value without a
    /// colon has no second part.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;LB[dd:A])".parse()?;
    /// let labels: Vec<_> = record.game_info("LB").unwrap().pairs().collect();
    /// assert_eq!(labels, [("dd".into(), Some("A".into()))]);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    pub fn pairs(self) -> impl Iterator<Item = (Cow<'a, str>, Option<Cow<'a, str>>)> + Clone {
        let parts = self.raw_values().map(text::split_pair);
        parts.map(|(first, second)| (text::unescape_line(first), second.map(text::unescape_line)))
    }

    /// All the values as points of a board of `size`. `aa:cc` is a rectangle.
    ///
    /// ```
    /// let record: go_sgf::Record = "(;AB[aa:bb][dd])".parse()?;
    /// assert_eq!(record.game_info("AB").unwrap().points(record.size()?)?.len(), 5);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a value is neither empty, a point of the board nor a rectangle on it.
    pub fn points(self, size: Size) -> Result<PointSet, Error> {
        let mut rows = [0; Size::MAX_SIDE];
        for (index, value) in self.raw_values().enumerate() {
            let added = points::add_points(value, size, &mut rows);
            added.map_err(|fault| self.point_error(index, fault, size))?;
        }
        Ok(PointSet::from_rows(size, |row| rows[row]))
    }

    /// The property with its first value, for a message.
    pub(crate) fn shown(self) -> String {
        format!("{}[{}]", shown(self.name()), shown(self.raw()))
    }

    #[cold]
    pub(crate) fn error(self, kind: ErrorKind, message: impl Into<Cow<'static, str>>) -> Error {
        self.node.record.error(kind, message, self.entries[0].offset(), self.node.id)
    }

    #[cold]
    pub(crate) fn point_error(self, index: usize, fault: PointFault, size: Size) -> Error {
        match fault {
            PointFault::Malformed => {
                self.value_error(index, ErrorKind::Syntax, "names no point: that takes two letters")
            }
            PointFault::OffBoard => {
                self.value_error(index, ErrorKind::OffBoard, &format!("is off the {size} board"))
            }
        }
    }

    /// A fault in the value with this index. The message is the value, and then `why`.
    #[cold]
    pub(crate) fn value_error(self, index: usize, kind: ErrorKind, why: &str) -> Error {
        let (record, entry) = (self.node.record, self.entries[index]);
        let message = format!("{}[{}] {why}", shown(self.name()), shown(record.text(entry.value)));
        let offset = entry.value.offset().filter(|_| index > 0).or(entry.offset());
        record.error(kind, message, offset, self.node.id)
    }
}

/// Compares names and raw values.
impl PartialEq for Property<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && self.raw_values().eq(other.raw_values())
    }
}

impl Eq for Property<'_> {}

impl fmt::Debug for Property<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        f.debug_list().entries(self.raw_values()).finish()
    }
}
