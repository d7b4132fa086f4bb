//! Archives as a caller uses them.

mod filters;
mod go_searches;
mod jobs;
mod out_dir;
mod raw;
mod selecting;
mod spans;
mod tables;
mod trees;
mod unpacking;

use std::{fs, io::Cursor, path::Path};

use games_archive::{Archive, Format, Input, TableFormat, TableRows};

fn stream(bytes: impl Into<Vec<u8>>) -> [Input; 1] {
    [Input::stream("in", Cursor::new(bytes.into()))]
}

/// Delivers each batch to the end of `all`.
fn append_to<T>(all: &mut Vec<T>) -> impl FnMut(Vec<T>) -> Result<(), ()> {
    |batch| {
        all.extend(batch);
        Ok(())
    }
}

fn write(folder: &Path, name: &str, text: &str) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn written(
    archive: Archive<impl Format>,
    rows: TableRows,
    columns: &str,
    to: TableFormat,
) -> Vec<u8> {
    let (columns, mut out) = (columns.split(',').collect::<Vec<_>>(), Vec::new());
    archive.table(rows, &columns).unwrap().write(to, &mut out, drop).unwrap();
    out
}

/// The lines of a table of games in CSV, without its header.
fn rows(archive: Archive<impl Format>, columns: &str) -> Vec<String> {
    let csv = String::from_utf8(written(archive, TableRows::Games, columns, TableFormat::Csv));
    csv.unwrap().lines().skip(1).map(Into::into).collect()
}

/// Numbers below a bound, which are the same in every run.
fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}
