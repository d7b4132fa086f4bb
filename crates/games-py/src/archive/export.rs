//! Writing the selected games again.

use std::{convert::Infallible, fmt::Display, io, io::Write, path::PathBuf};

use games_archive::pgn::{self, Pgn, Target};
use games_archive::{Report, sgf, sgf::Sgf};
use pyo3::prelude::*;

use super::{Faults, Job, Log, Outbox, Query, job::Stopped, output::Output, query::parse};
use crate::{convert::choose, error::bad_argument};

/// The text of some games in a row, and their faults.
#[derive(Default)]
struct Batch(Vec<u8>, Vec<Faults>);

type WriteGame<G> = fn(&G, &mut Vec<u8>) -> io::Result<()>;

/// A raw game keeps its bytes, unless its file takes only text.
fn gather<G: Display>(
    out: &Output<'_>,
    write: WriteGame<G>,
) -> impl Fn(&mut Batch, Report<G>) + use<G> {
    let write: WriteGame<G> = if out.is_text() { |game, to| write!(to, "{game}") } else { write };
    move |Batch(bytes, faults), report| {
        faults.extend(Faults::of(&report));
        report.content().inspect(|game| write(game, bytes).expect("memory takes every write"));
    }
}

fn deliver(outbox: &Outbox<Vec<u8>>, Batch(bytes, faults): Batch) -> Result<(), Stopped> {
    outbox.tell(faults)?;
    if bytes.is_empty() { Ok(()) } else { outbox.send(bytes) }
}

/// What both formats may leave out.
#[derive(Clone, Copy, FromPyObject)]
pub(super) struct Keeping(bool, bool);

/// Writes PGN, UCI or FEN. `keeping` says whether to keep variations, and comments.
#[pyfunction]
pub(super) fn export_pgn(
    query: Query<'_>,
    log: &Bound<'_, Log>,
    out: Output<'_>,
    to: &str,
    keeping: Keeping,
    to_language: &str,
    chess960: bool,
) -> PyResult<()> {
    let targets =
        [("pgn", Target::Pgn), ("raw", Target::Raw), ("uci", Target::Uci), ("fen", Target::Fen)];
    let (target, language) = (choose("to", to, &targets)?, parse("to_language", to_language)?);
    let Keeping(variations, comments) = keeping;
    let all = pgn::ExportOptions::new(target);
    let options = all.with_language(language);
    let options = if variations { options } else { options.without_variations() };
    let options = if comments { options } else { options.without_comments() };
    if target == Target::Raw && options != all {
        return Err(bad_argument(r#"to="raw" changes nothing in a game; use to="pgn""#));
    }
    let options = if chess960 { options.for_chess960() } else { options };
    let (archive, plan) = query.open::<Pgn, _>(log)?;
    let gather = gather(&out, |game: &pgn::Exported, to| game.write(to));
    let job =
        plan.job(move |outbox| Ok(archive.export(options, gather, |it| deliver(outbox, it))?));
    out.fill(log.py(), job)
}

fn sgf_options(to: &str, Keeping(variations, comments): Keeping) -> PyResult<sgf::ExportOptions> {
    let target = choose("to", to, &[("sgf", sgf::Target::Sgf), ("raw", sgf::Target::Raw)])?;
    let all = sgf::ExportOptions::new(target);
    let options = if variations { all } else { all.without_variations() };
    let options = if comments { options } else { options.without_comments() };
    if target == sgf::Target::Raw && options != all {
        return Err(bad_argument(r#"to="raw" changes nothing in a game; use to="sgf""#));
    }
    Ok(options)
}

/// Writes SGF.
#[pyfunction]
pub(super) fn export_sgf(
    query: Query<'_>,
    log: &Bound<'_, Log>,
    out: Output<'_>,
    to: &str,
    keeping: Keeping,
) -> PyResult<()> {
    let (options, (archive, plan)) = (sgf_options(to, keeping)?, query.open::<Sgf, _>(log)?);
    let gather = gather(&out, |game: &sgf::Exported, to| game.write(to));
    let job =
        plan.job(move |outbox| Ok(archive.export(options, gather, |it| deliver(outbox, it))?));
    out.fill(log.py(), job)
}

/// Writes a file of SGF for each input.
#[pyfunction]
pub(super) fn export_sgf_to_dir(
    query: Query<'_>,
    log: &Bound<'_, Log>,
    folder: PathBuf,
    to: &str,
    keeping: Keeping,
) -> PyResult<()> {
    let (options, (archive, plan)) = (sgf_options(to, keeping)?, query.open::<Sgf, _>(log)?);
    let job: Job<Infallible> = plan.job(move |outbox| {
        let tell = |report| outbox.tell(Vec::from_iter(Faults::of(&report)));
        Ok(archive.export_to_dir(folder, options, tell)?)
    });
    job.for_each(log.py(), |never| match never {})
}
