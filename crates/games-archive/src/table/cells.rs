//! Values in a row, packed so that adding one allocates nothing.

#[derive(Clone, Copy, Debug)]
enum Value {
    Null,
    Integer(i64),
    Real(f64),
    /// Takes the next so many bytes.
    Text(usize),
    /// Takes the next so many values and bytes.
    List(u32, usize),
}

/// One value of a table. Its text is UTF-8.
#[derive(Clone, Copy)]
pub(crate) enum Cell<'a> {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'a [u8]),
    List(CellIter<'a>),
}

impl Cell<'_> {
    pub fn is_null(&self) -> bool {
        matches!(self, Cell::Null)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cells {
    values: Vec<Value>,
    text: Vec<u8>,
}

impl Cells {
    #[inline]
    pub fn integer(&mut self, value: Option<i64>) {
        self.values.push(value.map_or(Value::Null, Value::Integer));
    }

    #[inline]
    pub fn count(&mut self, count: usize) {
        self.integer(i64::try_from(count).ok());
    }

    #[inline]
    pub fn real(&mut self, value: Option<f64>) {
        self.values.push(value.filter(|real| real.is_finite()).map_or(Value::Null, Value::Real));
    }

    #[inline]
    pub fn text(&mut self, text: Option<&str>) {
        match text {
            Some(text) => self.write(|bytes| bytes.extend_from_slice(text.as_bytes())),
            None => self.values.push(Value::Null),
        }
    }

    /// A tag's text, in which `?` says that it is not known.
    #[inline]
    pub fn tag(&mut self, text: Option<&str>) {
        self.text(text.filter(|&text| text != "?"));
    }

    #[cfg(feature = "chess")]
    pub fn display(&mut self, text: impl std::fmt::Display) {
        use std::io::Write;
        self.write(|bytes| write!(bytes, "{text}").expect("memory takes every write"));
    }

    /// A text that `append` adds as UTF-8.
    #[inline]
    pub fn write(&mut self, append: impl FnOnce(&mut Vec<u8>)) {
        let start = self.text.len();
        append(&mut self.text);
        self.values.push(Value::Text(self.text.len() - start));
    }

    /// A list of the values that `fill` adds, which are no lists.
    pub fn list(&mut self, fill: impl FnOnce(&mut Cells)) {
        let (index, start) = (self.values.len(), self.text.len());
        self.values.push(Value::Null);
        fill(self);
        let items = u32::try_from(self.values.len() - index - 1).expect("a game has a size limit");
        self.values[index] = Value::List(items, self.text.len() - start);
    }

    pub fn reserve(&mut self, values: usize, bytes: usize) {
        self.values.reserve(values);
        self.text.reserve(bytes);
    }

    pub fn clear(&mut self) {
        self.values.clear();
        self.text.clear();
    }

    pub fn extend(&mut self, cells: CellIter<'_>) {
        self.values.extend_from_slice(cells.values);
        self.text.extend_from_slice(cells.text);
    }

    #[inline]
    pub fn iter(&self) -> CellIter<'_> {
        CellIter { values: &self.values, text: &self.text }
    }
}

/// How much room some cells take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    values: usize,
    text: usize,
}

impl Extent {
    pub fn bytes(self) -> usize {
        self.values * size_of::<Value>() + self.text
    }

    pub fn since(self, earlier: Extent) -> Extent {
        Extent { values: self.values - earlier.values, text: self.text - earlier.text }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CellIter<'a> {
    values: &'a [Value],
    text: &'a [u8],
}

impl<'a> CellIter<'a> {
    pub fn extent(&self) -> Extent {
        Extent { values: self.values.len(), text: self.text.len() }
    }

    /// The text of all the cells, end to end.
    #[cfg(feature = "parquet")]
    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    /// Takes the first cells off.
    #[inline]
    pub fn split_off(&mut self, extent: Extent) -> CellIter<'a> {
        let (values, text);
        (values, self.values) = self.values.split_at(extent.values);
        (text, self.text) = self.text.split_at(extent.text);
        CellIter { values, text }
    }
}

impl<'a> Iterator for CellIter<'a> {
    type Item = Cell<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell<'a>> {
        Some(match *self.values.split_off_first()? {
            Value::Null => Cell::Null,
            Value::Integer(value) => Cell::Integer(value),
            Value::Real(value) => Cell::Real(value),
            Value::Text(bytes) => Cell::Text(self.text.split_off(..bytes)?),
            Value::List(items, text) => {
                Cell::List(self.split_off(Extent { values: items as usize, text }))
            }
        })
    }
}
