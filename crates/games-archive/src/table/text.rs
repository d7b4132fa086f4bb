//! Rows as CSV and as JSON Lines.

use super::chunk::Sink;
use super::{Cell, Kind, Layout};
use crate::{Format, select::values::number};

const IN_MEMORY: &str = "memory takes every write";

fn push_json(out: &mut Vec<u8>, cell: Cell<'_>) {
    match cell {
        Cell::Null => out.extend_from_slice(b"null"),
        Cell::Integer(value) => serde_json::to_writer(out, &value).expect(IN_MEMORY),
        Cell::Real(value) => serde_json::to_writer(out, &value).expect(IN_MEMORY),
        Cell::Text(text) => {
            let text = str::from_utf8(text).expect("a cell is UTF-8");
            serde_json::to_writer(out, text).expect(IN_MEMORY);
        }
        Cell::List(items) => {
            out.push(b'[');
            push_joined(out, items, b',', push_json);
            out.push(b']');
        }
    }
}

fn push_joined<'a>(
    out: &mut Vec<u8>,
    items: impl Iterator<Item = Cell<'a>>,
    separator: u8,
    push: impl Fn(&mut Vec<u8>, Cell<'a>),
) {
    for (index, item) in items.enumerate() {
        out.extend((index > 0).then_some(separator));
        push(out, item);
    }
}

/// `19`, or `9x13`.
pub(crate) fn size_text<T: std::fmt::Display + PartialEq>(width: T, height: T) -> String {
    if width == height { width.to_string() } else { format!("{width}x{height}") }
}

/// Appends a cell as CSV has it and a test sees it. Moves and boards are as the commands take them.
pub(crate) fn push_plain(out: &mut Vec<u8>, kind: Kind, cell: Cell<'_>) {
    let push_item = |out: &mut Vec<u8>, item| push_plain(out, Kind::Text, item);
    match (kind, cell) {
        (_, Cell::Null) => {}
        (_, Cell::Text(text)) => out.extend_from_slice(text),
        (Kind::Moves, Cell::List(items)) => push_joined(out, items, b' ', push_item),
        (Kind::Board, Cell::List(items)) => push_joined(out, items, b'/', push_item),
        (Kind::Size, Cell::List(mut sides)) => {
            if let (Some(Cell::Integer(width)), Some(Cell::Integer(height))) =
                (sides.next(), sides.next())
            {
                out.extend_from_slice(size_text(width, height).as_bytes());
            }
        }
        _ => push_json(out, cell),
    }
}

/// Whether a spreadsheet would run `text`. A number, or the lone `-` of an unknown round, is safe.
fn is_formula(text: &[u8]) -> bool {
    if text.first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let text = String::from_utf8_lossy(text);
    let has_sign = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    (has_sign || text.starts_with(['\t', '\r'])) && text != "-" && number(&text).is_none()
}

pub(super) struct Csv {
    writer: csv::Writer<Vec<u8>>,
    kinds: Vec<Kind>,
    field: Vec<u8>,
}

impl Csv {
    pub fn new(layout: &Layout<impl Format>) -> Csv {
        let kinds = layout.fields.iter().map(|field| field.kind).collect();
        Csv { writer: csv::Writer::from_writer(Vec::new()), kinds, field: Vec::new() }
    }

    pub fn header(layout: &Layout<impl Format>) -> Vec<u8> {
        let (mut csv, names) = (Csv::new(layout), layout.fields.iter().map(|field| &field.name));
        names.enumerate().for_each(|(column, name)| csv.cell(column, Cell::Text(name.as_bytes())));
        csv.end_row();
        csv.finish()
    }

    pub fn finish(self) -> Vec<u8> {
        self.writer.into_inner().expect(IN_MEMORY)
    }
}

impl Sink for Csv {
    #[inline]
    fn cell(&mut self, column: usize, cell: Cell<'_>) {
        let field = match cell {
            Cell::Text(text) if !is_formula(text) => text,
            _ => {
                self.field.clear();
                push_plain(&mut self.field, self.kinds[column], cell);
                if matches!(cell, Cell::Text(_) | Cell::List(_)) && is_formula(&self.field) {
                    self.field.insert(0, b'\'');
                }
                &self.field
            }
        };
        self.writer.write_field(field).expect(IN_MEMORY);
    }

    fn end_row(&mut self) {
        self.writer.write_record(None::<&[u8]>).expect("every row has every column");
    }
}

pub(super) struct JsonLines {
    pub out: Vec<u8>,
    /// What stands before each column's value.
    keys: Vec<String>,
}

impl JsonLines {
    pub fn new(layout: &Layout<impl Format>) -> JsonLines {
        let key = |(column, name): (usize, &str)| {
            format!("{}{}:", if column == 0 { '{' } else { ',' }, serde_json::Value::from(name))
        };
        let names = layout.fields.iter().map(|field| field.name.as_str());
        JsonLines { out: Vec::new(), keys: names.enumerate().map(key).collect() }
    }
}

impl Sink for JsonLines {
    #[inline]
    fn cell(&mut self, column: usize, cell: Cell<'_>) {
        self.out.extend_from_slice(self.keys[column].as_bytes());
        push_json(&mut self.out, cell);
    }

    fn end_row(&mut self) {
        self.out.extend_from_slice(b"}\n");
    }
}
