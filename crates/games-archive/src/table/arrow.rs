//! Rows as Arrow's record batches.

use std::sync::Arc;

use arrow_array::builder::{BinaryBuilder, Float64Builder, Int64Builder, ListBuilder};
use arrow_array::{ArrayRef, ListArray, RecordBatch, StringArray};
use arrow_array::{builder::ArrayBuilder, cast::AsArray};
use arrow_schema::{DataType, Field, Schema, SchemaRef};

use super::cells::CellIter;
use super::chunk::{Budget, Chunk, MoveCells, Sink};
use super::column::Scalar;
use super::{Cell, Kind, Layout, Table};
use crate::{Format, Report, Summary};

/// A narrow selection yields its rows as it goes, every 30 MB of input or so.
const BATCH: Budget = Budget { bytes: 8 << 20, packing: 1, patience: Some(256) };

/// A builder of one type of column.
trait Append: ArrayBuilder {
    fn append_cell(&mut self, cell: Cell<'_>);

    fn append_copies(&mut self, cell: Cell<'_>, count: usize) {
        (0..count).for_each(|_| self.append_cell(cell));
    }

    /// One dynamic call for a whole game. Nulls come in runs, as evaluations are missing in most.
    fn append_cells(&mut self, cells: CellIter<'_>) {
        let mut nulls = 0;
        for cell in cells {
            if cell.is_null() {
                nulls += 1;
                continue;
            } else if nulls > 0 {
                self.append_copies(Cell::Null, std::mem::take(&mut nulls));
            }
            self.append_cell(cell);
        }
        if nulls > 0 {
            self.append_copies(Cell::Null, nulls);
        }
    }
}

impl Append for Int64Builder {
    #[inline(always)]
    fn append_cell(&mut self, cell: Cell<'_>) {
        if let Cell::Integer(value) = cell { self.append_value(value) } else { self.append_null() }
    }

    fn append_copies(&mut self, cell: Cell<'_>, count: usize) {
        match cell {
            Cell::Integer(value) => self.append_value_n(value, count),
            _ => self.append_nulls(count),
        }
    }
}

impl Append for Float64Builder {
    #[inline(always)]
    fn append_cell(&mut self, cell: Cell<'_>) {
        if let Cell::Real(value) = cell { self.append_value(value) } else { self.append_null() }
    }

    fn append_copies(&mut self, cell: Cell<'_>, count: usize) {
        match cell {
            Cell::Real(value) => self.append_value_n(value, count),
            _ => self.append_nulls(count),
        }
    }
}

/// Text is built as bytes, and [`as_text`] checks a whole column at once.
impl Append for BinaryBuilder {
    #[inline]
    fn append_cell(&mut self, cell: Cell<'_>) {
        match cell {
            Cell::Text(text) => self.append_value(text),
            _ => self.append_null(),
        }
    }

    fn append_copies(&mut self, cell: Cell<'_>, count: usize) {
        match cell {
            Cell::Text(text) => self.append_value_n(text, count),
            _ => self.append_nulls(count),
        }
    }
}

impl<T: Append> Append for ListBuilder<T> {
    fn append_cell(&mut self, cell: Cell<'_>) {
        if let Cell::List(items) = cell {
            self.values().append_cells(items);
        }
        self.append(!cell.is_null());
    }
}

fn builder(kind: Kind) -> Box<dyn Append> {
    fn of(scalars: impl Append, kind: Kind) -> Box<dyn Append> {
        if kind.is_list() { Box::new(ListBuilder::new(scalars)) } else { Box::new(scalars) }
    }
    match kind.scalar() {
        Scalar::Integer => of(Int64Builder::new(), kind),
        Scalar::Real => of(Float64Builder::new(), kind),
        Scalar::Text => of(BinaryBuilder::new(), kind),
    }
}

/// The same array, with text in place of any bytes.
fn as_text(array: ArrayRef) -> ArrayRef {
    if let Some(bytes) = array.as_binary_opt::<i32>() {
        return Arc::new(StringArray::try_from_binary(bytes.clone()).expect("a cell is UTF-8"));
    }
    let Some(lists) = array.as_list_opt::<i32>() else { return array };
    let (_, offsets, items, nulls) = lists.clone().into_parts();
    let items = as_text(items);
    let field = Field::new_list_field(items.data_type().clone(), true);
    Arc::new(ListArray::new(field.into(), offsets, items, nulls))
}

fn data_type(kind: Kind) -> DataType {
    as_text(builder(kind).finish()).data_type().clone()
}

impl Sink for Vec<Box<dyn Append>> {
    fn cell(&mut self, column: usize, cell: Cell<'_>) {
        self[column].append_cell(cell);
    }

    fn end_row(&mut self) {}

    fn moves(&mut self, columns: &mut [MoveCells<'_>], rows: usize) {
        for (builder, &mut (moves, game)) in self.iter_mut().zip(columns) {
            match game {
                Some(cell) => builder.append_copies(cell, rows),
                None => builder.append_cells(moves),
            }
        }
    }
}

impl<F: Format> Table<F> {
    /// The columns as Arrow has them: `Int64`, `Float64`, `Utf8` or a `List` of one, all nullable.
    pub fn schema(&self) -> SchemaRef {
        let fields =
            self.layout.fields.iter().map(|it| Field::new(&it.name, data_type(it.kind), true));
        Arc::new(Schema::new(fields.collect::<Vec<_>>()))
    }

    /// Delivers the rows in order, as Arrow batches of a few megabytes. `tell` is as in
    /// [`Table::write`].
    ///
    /// ```
    /// # #[cfg(feature = "chess")] {
    /// use games_archive::{Archive, Input, TableRows};
    ///
    /// let archive = Archive::pgn([Input::stream("club", &b"1. e4 c5 *  1. d4 *"[..])]);
    /// let (table, mut batches) = (archive.table(TableRows::Moves, &["fen", "uci"])?, Vec::new());
    /// table.record_batches(|batch| Ok::<_, ()>(batches.push(batch)), drop).unwrap();
    /// assert_eq!((batches[0].num_rows(), batches[0].num_columns()), (3, 2));
    /// # }
    /// # Ok::<(), games_archive::QueryError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job.
    pub fn record_batches<E: Send>(
        self,
        mut deliver: impl FnMut(RecordBatch) -> Result<(), E> + Send,
        mut tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> Result<Summary, E> {
        let schema = self.schema();
        let encode = |layout: &Layout<F>, chunk: &Chunk<F::Line>| {
            let mut builders: Vec<_> =
                layout.fields.iter().map(|field| builder(field.kind)).collect();
            layout.pour(chunk, &mut builders);
            let arrays = builders.iter_mut().map(|builder| as_text(builder.finish())).collect();
            RecordBatch::try_new(schema.clone(), arrays).expect("the arrays fit their schema")
        };
        self.run(BATCH, &encode, &mut deliver, &mut tell)
    }
}
