//! What was played from a position.

use games_archive::{Archive, Results, Tree, TreeOptions, pgn::Pgn, sgf::Sgf};
use go_rules::Color;
use pyo3::{prelude::*, types::PyList};

use super::{Log, Outbox, Query};
use crate::{chess, go};

/// Games, White's wins, draws and Black's wins.
type Counts = (u64, u64, u64, u64);

fn counts(results: Results) -> Counts {
    (results.games(), results.wins(Color::White), results.draws(), results.wins(Color::Black))
}

fn deliver(outbox: &Outbox<Tree>, tree: Tree) -> std::io::Result<games_archive::Summary> {
    let summary = tree.summary().clone();
    outbox.send(tree)?;
    Ok(summary)
}

/// The counts at `root`, and each move as its code, name, depth, counts, share and transposition.
#[pyfunction]
pub(super) fn tree<'py>(
    query: Query<'py>,
    log: &Bound<'py, Log>,
    root: &Bound<'py, PyAny>,
    depth: u8,
    min_games: u64,
) -> PyResult<(Counts, Bound<'py, PyList>)> {
    let options = TreeOptions::default().with_depth(depth).with_min_games(min_games);
    let job = if query.is_pgn()? {
        let root = root.cast::<chess::Position>()?.try_borrow()?.0.clone();
        let (archive, plan): (Archive<Pgn>, _) = query.open(log)?;
        plan.job(move |outbox| deliver(outbox, archive.tree(&root, options, outbox.teller())))
    } else {
        let root = root.cast::<go::Position>()?.try_borrow()?.0.clone();
        let (archive, plan): (Archive<Sgf>, _) = query.open(log)?;
        plan.job(move |outbox| deliver(outbox, archive.tree(&root, options, outbox.teller())))
    };
    let py = log.py();
    let (mut at_root, moves) = (Counts::default(), PyList::empty(py));
    job.for_each(py, |tree| {
        at_root = counts(tree.results());
        tree.branches().try_for_each(|it| {
            py.check_signals()?;
            let other = it.transposes_to().map(|other| other.line());
            let other: Option<Vec<_>> = other.map(|line| line.iter().map(|it| it.code()).collect());
            moves.append((
                it.code(),
                it.name(),
                it.depth(),
                counts(it.results()),
                it.share(),
                other,
            ))
        })
    })?;
    Ok((at_root, moves))
}
