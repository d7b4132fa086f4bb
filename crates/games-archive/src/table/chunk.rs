//! From games to chunks of rows, each of which one thread encodes.
//!
//! A game's own cells are worked out as it is read. Those of its moves can take hundreds of times
//! the room of its text, so they wait until a chunk of bounded size is encoded.

use std::{mem, ops::Range, sync::Arc};

use super::cells::{CellIter, Extent};
use super::{Cell, Cells, Layout, TableRows};
use crate::format::{Game, Line, Records};
use crate::job::{Backlog, Entry, Reporter, Share};
use crate::select::Candidate;
use crate::{Format, Report, Summary, Table};

/// A long game is cut into spans whose rows take about this much.
const SPAN_BYTES: usize = 2 << 20;

/// How large a chunk is. Without `patience` it depends on the rows alone, never on the threads.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub bytes: usize,
    /// About how many times smaller than its cells a row is, once it is encoded.
    pub packing: usize,
    /// Rows wait for at most so many pieces of input, in an encoding in which chunks do not show.
    pub patience: Option<usize>,
}

/// The cells of some games, and for a table of moves, which moves of each.
pub(super) struct Chunk<L> {
    cells: Cells,
    games: Vec<Extent>,
    spans: Vec<(Arc<L>, Range<usize>)>,
}

impl<L> Default for Chunk<L> {
    fn default() -> Chunk<L> {
        Chunk { cells: Cells::default(), games: Vec::new(), spans: Vec::new() }
    }
}

/// One column of a game's moves: a cell for each, or else the game's cell for all.
pub(super) type MoveCells<'a> = (CellIter<'a>, Option<Cell<'a>>);

/// Takes a table cell by cell, row after row.
pub(super) trait Sink {
    fn cell(&mut self, column: usize, cell: Cell<'_>);
    fn end_row(&mut self);

    /// Takes so many `rows` at once, which an encoding by columns does faster.
    #[inline]
    fn moves(&mut self, columns: &mut [MoveCells<'_>], rows: usize) {
        for _ in 0..rows {
            for (column, (moves, game)) in columns.iter_mut().enumerate() {
                self.cell(column, moves.next().or(*game).expect("a move has every cell"));
            }
            self.end_row();
        }
    }
}

impl<F: Format> Layout<F> {
    pub fn pour(&self, chunk: &Chunk<F::Line>, sink: &mut impl Sink) {
        let mut cells = chunk.cells.iter();
        let games = chunk.games.iter().map(|&extent| cells.split_off(extent));
        if self.rows == TableRows::Games {
            return games.for_each(|game| {
                game.enumerate().for_each(|(column, cell)| sink.cell(column, cell));
                sink.end_row();
            });
        }
        let mut moves = vec![Cells::default(); self.fields.len()];
        for (mut game, (line, plies)) in games.zip(&chunk.spans) {
            // A column of moves, or else the game's cell for every row.
            let columns = self.fields.iter().zip(&mut moves).map(|(field, cells)| {
                cells.clear();
                let filled = field.fill_moves().map(|fill| fill(line, plies.clone(), cells));
                (cells.iter(), filled.map_or_else(|| game.next(), |()| None))
            });
            sink.moves(&mut columns.collect::<Vec<_>>(), plies.len());
        }
    }

    #[inline]
    fn add(
        &self,
        share: &mut Share<Batch<F::Line>>,
        reporter: &Reporter,
        entry: Entry<Candidate<'_, F>>,
    ) {
        let (chunk, faults) = &mut share.batch;
        let report = entry.map(|candidate| {
            let mut report = reporter.of(&candidate.game);
            if report.error.is_none() {
                let (start, cells) = (chunk.cells.iter().extent(), &mut chunk.cells);
                self.fill_for_game(&reporter.file, &candidate, cells, &mut report.warnings);
                chunk.games.push(cells.iter().extent().since(start));
                if self.rows == TableRows::Moves {
                    let line = candidate.game.into_line();
                    let plies = 0..line.plies();
                    chunk.spans.push((Arc::new(line), plies));
                }
            }
            report.unless_error(|| ())
        });
        let report = report.unwrap_or_else(|faults| faults);
        share.summary.count(&report);
        faults.extend(Some(report).filter(Report::has_faults));
    }
}

type Encode<'a, F, U> = &'a (dyn Fn(&Layout<F>, &Chunk<<F as Records>::Line>) -> U + Sync);
type Batch<L> = (Chunk<L>, Vec<Report<()>>);

/// Gathers games, in their order, into chunks that fit a budget.
struct Cutter<L> {
    budget: Budget,
    /// What every row takes beside its cells.
    row_overhead: usize,
    chunk: Chunk<L>,
    bytes: usize,
    /// How many have been read since the last cut.
    pieces: usize,
}

impl<L: Line> Cutter<L> {
    fn take(&mut self, games: Chunk<L>, emit: &impl Fn(Chunk<L>)) {
        let (mut cells, mut spans) = (games.cells.iter(), games.spans.into_iter());
        for extent in games.games {
            let (game, line) = (cells.split_off(extent), spans.next().map(|span| span.0));
            let row = self.row_overhead + extent.bytes() + line.as_deref().map_or(0, L::row_bytes);
            let (rows, step) = (line.as_deref().map_or(1, L::plies), (SPAN_BYTES / row).max(1));
            let held = line.as_ref().map_or(0, |_| L::HELD_BYTES);
            for plies in (0..rows).step_by(step).map(|start| start..rows.min(start + step)) {
                self.bytes += extent.bytes() + plies.len() * (held + row / self.budget.packing);
                self.chunk.cells.extend(game);
                self.chunk.games.push(extent);
                self.chunk.spans.extend(line.clone().map(|line| (line, plies)));
                if self.bytes >= self.budget.bytes {
                    self.cut(emit);
                }
            }
        }
    }

    fn cut(&mut self, emit: &impl Fn(Chunk<L>)) {
        if mem::take(&mut self.bytes) > 0 {
            self.pieces = 0;
            emit(mem::take(&mut self.chunk));
        }
    }
}

impl<F: Format> Table<F> {
    /// Reads the archive, has chunks encoded on all threads, and delivers them in order.
    pub(super) fn run<U: Send, E: Send>(
        self,
        budget: Budget,
        encode: Encode<'_, F, U>,
        deliver: &mut (dyn FnMut(U) -> Result<(), E> + Send),
        tell: &mut (dyn FnMut(Vec<Report<()>>) + Send),
    ) -> Result<Summary, E> {
        let Table { mut archive, layout } = self;
        let encode = |chunk| encode(&layout, &chunk);
        let backlog = Backlog::new(archive.settings.threads.count(), &encode, deliver);
        let row_overhead = layout.fields.iter().map(|field| field.name.len()).sum();
        let mut cutter =
            Cutter { budget, row_overhead, chunk: Chunk::default(), bytes: 0, pieces: 0 };
        let (files, emit) = (archive.files(), |chunk| backlog.push(chunk));
        let take_piece = |batches: Vec<Batch<F::Line>>| {
            let mut faults = Vec::new();
            for (games, more_faults) in batches {
                cutter.take(games, &emit);
                faults.extend(more_faults);
            }
            cutter.pieces += 1;
            if budget.patience.is_some_and(|most| cutter.pieces >= most) {
                cutter.cut(&emit);
            }
            tell(faults);
            backlog.check()
        };
        let summary = archive.run_on(
            files,
            layout.needs(),
            |share, reporter, entry| layout.add(share, reporter, entry),
            take_piece,
            || backlog.help(),
        )?;
        cutter.cut(&emit);
        backlog.help();
        // `tell` may have stopped the job at its very last piece.
        let is_stopped = archive.settings.control.is_stopped();
        backlog.check().map(|()| Summary { is_stopped, ..summary })
    }
}
