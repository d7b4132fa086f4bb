//! A row for each game or each move.

#[cfg(feature = "arrow_60")]
mod arrow;
mod cells;
mod chunk;
mod column;
mod layout;
#[cfg(feature = "parquet")]
mod parquet;
mod save;
mod text;

use std::io::{self, Write};

use crate::{Archive, Format, QueryError, Report, Summary};
pub(crate) use cells::{Cell, Cells};
use chunk::{Budget, Chunk};
pub(crate) use column::{Column, Kind};
use layout::Layout;
use text::{Csv, JsonLines};
pub(crate) use text::{push_plain, size_text};

const TEXT: Budget = Budget { bytes: 512 << 10, packing: 1, patience: Some(1) };

/// What a table has a row for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableRows {
    /// Each game.
    #[default]
    Games,
    /// Each move of each main line.
    Moves,
}

/// How a table is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableFormat {
    /// With a header. Text that a spreadsheet would run as a formula gets a leading `'`.
    #[default]
    Csv,
    /// An object for each row.
    JsonLines,
    /// Compressed with Snappy.
    #[cfg(feature = "parquet")]
    Parquet,
}

/// The rows and columns to be drawn from an [`Archive`]. Nothing is read until it is written.
#[derive(Debug)]
pub struct Table<F: Format> {
    archive: Archive<F>,
    layout: Layout<F>,
}

impl<F: Format> Archive<F> {
    /// A table of the selected games. A game with an error has no row.
    ///
    /// `columns` names tags, or what is worked out of a game or move, as the documentation of
    /// `pgn` and `sgf` lists. With none, the table has the usual ones. A tag's column is text, and
    /// null when the tag is missing or `?`, but ratings and their differences are integers. To
    /// name a tag that is spelt like a column, write `tag:` before it.
    ///
    /// ```
    /// # #[cfg(feature = "chess")] {
    /// use games_archive::{Archive, Input, TableFormat, TableRows};
    ///
    /// let pgn = "[White \"Alpha\"] 1. f3 e5 2. g4 Qh4# 0-1";
    /// let archive = Archive::pgn([Input::stream("club", pgn.as_bytes())]);
    /// let (table, mut csv) = (archive.table(TableRows::Games, &["White", "ending"])?, Vec::new());
    /// table.write(TableFormat::Csv, &mut csv, drop)?;
    /// assert_eq!(csv, b"White,ending\nAlpha,checkmate\n");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A name is there twice, is a near miss of a column, or belongs to moves in a table of games.
    pub fn table(mut self, rows: TableRows, columns: &[&str]) -> Result<Table<F>, QueryError> {
        let usual = if rows == TableRows::Games { F::GAME_ROWS } else { F::MOVE_ROWS };
        let match_ply =
            (!self.selection.searches.is_empty()).then_some(Column::<F>::MATCH_PLY.name);
        let usual: Vec<_> = usual.split(',').chain(match_ply).collect();
        let layout = Layout::new(rows, if columns.is_empty() { &usual } else { columns })?;
        let named = layout.fields.iter().take(columns.len()).filter_map(|field| field.tag());
        named.for_each(|tag| self.selection.census.watch(tag, None));
        Ok(Table { archive: self, layout })
    }
}

impl<F: Format> Table<F> {
    /// Reads the archive and writes the table. The bytes are the same on any number of threads.
    ///
    /// As the job goes on, `tell` gets the reports that have an error or a warning, in order. It is
    /// also called with none, so it can show progress. Text is written in whole rows.
    ///
    /// # Errors
    ///
    /// The first error of `out`, which stops the job.
    pub fn write(
        self,
        format: TableFormat,
        mut out: impl Write + Send,
        mut tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> io::Result<Summary> {
        let encode: fn(&Layout<F>, &Chunk<F::Line>) -> Vec<u8> = match format {
            TableFormat::Csv => {
                out.write_all(&Csv::header(&self.layout))?;
                |layout, chunk| {
                    let mut csv = Csv::new(layout);
                    layout.pour(chunk, &mut csv);
                    csv.finish()
                }
            }
            TableFormat::JsonLines => |layout, chunk| {
                let mut json = JsonLines::new(layout);
                layout.pour(chunk, &mut json);
                json.out
            },
            #[cfg(feature = "parquet")]
            TableFormat::Parquet => return self.write_parquet(&mut out, &mut tell),
        };
        let summary = self.run(TEXT, &encode, &mut |text| out.write_all(&text), &mut tell)?;
        out.flush().map(|()| summary)
    }
}
