//! Rows as Parquet. A chunk is a row group, which a thread encodes and compresses in memory.

use std::{io, io::Write, mem, sync::Arc};

use bytes::Bytes;
use parquet::basic::{Compression, LogicalType, Repetition, Type as Physical};
use parquet::column::writer::{ColumnCloseResult, ColumnWriter, get_column_writer};
use parquet::data_type::ByteArray;
use parquet::errors::{ParquetError, Result};
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::{SerializedFileWriter, SerializedPageWriter, TrackedWrite};
use parquet::schema::types::{SchemaDescriptor, Type};

use super::chunk::{Budget, Chunk, MoveCells, Sink};
use super::column::Scalar;
use super::{Cell, Kind, Layout, Table};
use crate::{Format, Report, Summary};

const ROW_GROUP: Budget = Budget { bytes: 16 << 20, packing: 3, patience: None };
/// So many rows, or bytes of text in a column, are encoded at a time, which keeps them in the cache.
const BATCH_ROWS: usize = 1024;
const BATCH_BYTES: usize = 128 << 10;
const PAGE_BYTES: usize = 256 << 10;

fn field_type(name: &str, kind: Kind) -> Result<Arc<Type>> {
    let (physical, logical) = match kind.scalar() {
        Scalar::Integer => (Physical::INT64, None),
        Scalar::Real => (Physical::DOUBLE, None),
        Scalar::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
    };
    let scalar = |name| {
        let scalar =
            Type::primitive_type_builder(name, physical).with_logical_type(logical.clone());
        scalar.with_repetition(Repetition::OPTIONAL).build().map(Arc::new)
    };
    if !kind.is_list() {
        return scalar(name);
    }
    let items = Type::group_type_builder("list").with_repetition(Repetition::REPEATED);
    let items = Arc::new(items.with_fields(vec![scalar("element")?]).build()?);
    let list = Type::group_type_builder(name).with_logical_type(Some(LogicalType::List));
    list.with_repetition(Repetition::OPTIONAL).with_fields(vec![items]).build().map(Arc::new)
}

/// The schema, and how each column is encoded.
struct Plan {
    schema: SchemaDescriptor,
    properties: Arc<WriterProperties>,
}

impl Plan {
    fn new(layout: &Layout<impl Format>) -> Result<Plan> {
        let fields = layout.fields.iter().map(|field| field_type(&field.name, field.kind));
        let root = Type::group_type_builder("schema").with_fields(fields.collect::<Result<_>>()?);
        let schema = SchemaDescriptor::new(Arc::new(root.build()?));
        // An index of pages would be held until the file ends.
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_data_page_size_limit(PAGE_BYTES)
            .set_statistics_enabled(EnabledStatistics::Chunk)
            .set_offset_index_disabled(true);
        for (field, column) in layout.fields.iter().zip(schema.columns()) {
            let path = || column.path().clone();
            if field.kind == Kind::Position {
                properties = properties.set_column_dictionary_enabled(path(), false);
            }
            // Every row group has nearly every move, so its bounds would let no reader skip it.
            let is_move = field.fill_moves().is_some() && field.kind.scalar() == Scalar::Text;
            if is_move || field.kind == Kind::Position || field.kind.is_list() {
                properties =
                    properties.set_column_statistics_enabled(path(), EnabledStatistics::None);
            }
        }
        Ok(Plan { schema, properties: Arc::new(properties.build()) })
    }

    fn encode<F: Format>(&self, layout: &Layout<F>, chunk: &Chunk<F::Line>) -> Result<RowGroup> {
        let mut buffers: Vec<_> =
            layout.fields.iter().map(|_| TrackedWrite::new(Vec::new())).collect();
        let closed: Vec<_> = {
            let columns = self.schema.columns().iter().zip(&mut buffers).map(|(column, buffer)| {
                let pages = Box::new(SerializedPageWriter::new(buffer));
                (
                    Batch::default(),
                    get_column_writer(column.clone(), self.properties.clone(), pages),
                )
            });
            let mut encoder = Encoder { columns: columns.collect(), rows: 0, result: Ok(()) };
            layout.pour(chunk, &mut encoder);
            encoder.flush();
            encoder.result?;
            encoder.columns.into_iter().map(|(_, writer)| writer.close()).collect()
        };
        let column = |(buffer, closed): (TrackedWrite<Vec<u8>>, Result<_>)| {
            Ok((buffer.into_inner()?.into(), closed?))
        };
        buffers.into_iter().zip(closed).map(column).collect()
    }
}

type RowGroup = Vec<(Bytes, ColumnCloseResult)>;

/// Some values of one column. A definition level says how much of a value is there, and a
/// repetition level whether it goes on a list.
#[derive(Default)]
struct Batch {
    definitions: Vec<i16>,
    repetitions: Vec<i16>,
    integers: Vec<i64>,
    reals: Vec<f64>,
    text: Vec<u8>,
    lengths: Vec<usize>,
}

impl Batch {
    /// Takes all of a cell but its text, which is copied for many at once. `level` is that of a
    /// null in this place.
    #[inline(always)]
    fn push_scalar(&mut self, cell: Cell<'_>, level: i16) {
        self.definitions.push(level + i16::from(!cell.is_null()));
        match cell {
            Cell::Integer(value) => self.integers.push(value),
            Cell::Real(value) => self.reals.push(value),
            Cell::Text(text) => self.lengths.push(text.len()),
            Cell::Null | Cell::List(_) => {}
        }
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell<'_>) {
        match cell {
            Cell::List(items) => self.push_list(items),
            _ => self.push_scalar(cell, 0),
        }
    }

    #[inline(always)]
    fn push_with_text(&mut self, cell: Cell<'_>) {
        self.push(cell);
        match cell {
            Cell::Text(text) => self.text.extend_from_slice(text),
            Cell::List(items) => self.text.extend_from_slice(items.text()),
            _ => {}
        }
    }

    fn push_list<'a>(&mut self, items: impl Iterator<Item = Cell<'a>>) {
        const EMPTY: i16 = 1;
        let start = self.definitions.len();
        items.for_each(|item| self.push_scalar(item, EMPTY + 1));
        self.definitions.extend((self.definitions.len() == start).then_some(EMPTY));
        self.repetitions.push(0);
        self.repetitions.resize(self.definitions.len(), 1);
    }

    fn write(&mut self, writer: &mut ColumnWriter<'_>) -> Result<()> {
        let definitions = Some(&*self.definitions);
        let repetitions = Some(&*self.repetitions).filter(|levels| !levels.is_empty());
        match writer {
            ColumnWriter::Int64ColumnWriter(to) => {
                to.write_batch(&self.integers, definitions, repetitions)
            }
            ColumnWriter::DoubleColumnWriter(to) => {
                to.write_batch(&self.reals, definitions, repetitions)
            }
            ColumnWriter::ByteArrayColumnWriter(to) => {
                let room = Vec::with_capacity(self.text.capacity());
                let mut text = Bytes::from(mem::replace(&mut self.text, room));
                let values: Vec<_> = self
                    .lengths
                    .iter()
                    .map(|&length| ByteArray::from(text.split_to(length)))
                    .collect();
                to.write_batch(&values, definitions, repetitions)
            }
            _ => unreachable!("the schema has no other type"),
        }?;
        self.definitions.clear();
        self.repetitions.clear();
        self.integers.clear();
        self.reals.clear();
        self.lengths.clear();
        Ok(())
    }
}

struct Encoder<'a> {
    columns: Vec<(Batch, ColumnWriter<'a>)>,
    rows: usize,
    result: Result<()>,
}

impl Encoder<'_> {
    fn flush(&mut self) {
        if self.rows > 0 && self.result.is_ok() {
            self.result =
                self.columns.iter_mut().try_for_each(|(batch, writer)| batch.write(writer));
        }
        self.rows = 0;
    }

    fn add_rows(&mut self, rows: usize) {
        self.rows += rows;
        let is_full = |(batch, _): &(Batch, _)| batch.text.len() >= BATCH_BYTES;
        if self.rows >= BATCH_ROWS || self.columns.iter().any(is_full) {
            self.flush();
        }
    }
}

impl Sink for Encoder<'_> {
    #[inline(always)]
    fn cell(&mut self, column: usize, cell: Cell<'_>) {
        self.columns[column].0.push_with_text(cell);
    }

    fn end_row(&mut self) {
        self.add_rows(1);
    }

    fn moves(&mut self, columns: &mut [MoveCells<'_>], rows: usize) {
        for ((batch, _), &mut (moves, game)) in self.columns.iter_mut().zip(columns) {
            batch.text.extend_from_slice(moves.text());
            moves.for_each(|cell| batch.push(cell));
            game.inspect(|&cell| (0..rows).for_each(|_| batch.push_with_text(cell)));
        }
        self.add_rows(rows);
    }
}

/// Gives back the writer's own error, whose kind tells a closed pipe from a full disk.
fn io_error(error: ParquetError) -> io::Error {
    match error {
        ParquetError::External(error) => error.downcast().map_or_else(io::Error::other, |it| *it),
        error => io::Error::other(error),
    }
}

impl<F: Format> Table<F> {
    pub(super) fn write_parquet(
        self,
        out: &mut (dyn Write + Send),
        tell: &mut (dyn FnMut(Vec<Report<()>>) + Send),
    ) -> io::Result<Summary> {
        let write = || {
            let plan = Plan::new(&self.layout)?;
            let (root, properties) = (plan.schema.root_schema_ptr(), plan.properties.clone());
            let mut file = SerializedFileWriter::new(out, root, properties)?;
            let mut append = |columns: Result<RowGroup>| {
                let mut group = file.next_row_group()?;
                columns?
                    .into_iter()
                    .try_for_each(|(pages, end)| group.append_column(&pages, end))?;
                group.close().map(drop)
            };
            let summary = self.run(
                ROW_GROUP,
                &|layout, chunk| plan.encode(layout, chunk),
                &mut append,
                tell,
            )?;
            file.close().map(|_| summary)
        };
        write().map_err(io_error)
    }
}
