//! Plans the partitions of `boardref.dask`. Spans and cuts travel between processes as plain values.

use std::{ffi::OsString, io, num::NonZeroU64};

use games_archive::{Archive, Bookmark, Summary, pgn::Pgn, sgf::Sgf};
use pyo3::prelude::*;

use super::{Log, Query, query::Format};
use crate::error::bad_argument;

type Words = [u64; 7];

/// The fields of a `boardref._dask.plan.Span`.
#[derive(FromPyObject, IntoPyObject)]
pub(super) struct Span(String, OsString, usize, u64, i128, Option<String>, Words, Option<Words>);

fn bookmark(words: Words) -> io::Result<Bookmark> {
    Bookmark::from_words(words).ok_or_else(|| io::Error::other("this is no cut of a file"))
}

impl From<games_archive::Span> for Span {
    fn from(span: games_archive::Span) -> Span {
        let games_archive::Span { name, path, file_index, stamp, fault, start, end } = span;
        let (start, end) = (start.to_words(), end.map(Bookmark::to_words));
        Span(name, path.into(), file_index, stamp.0, stamp.1, fault, start, end)
    }
}

impl TryFrom<Span> for games_archive::Span {
    type Error = io::Error;

    fn try_from(span: Span) -> io::Result<games_archive::Span> {
        let Span(name, path, file_index, length, written, fault, start, end) = span;
        let (path, stamp) = (path.into(), (length, written));
        let (start, end) = (bookmark(start)?, end.map(bookmark).transpose()?);
        Ok(games_archive::Span { name, path, file_index, stamp, fault, start, end })
    }
}

/// Does `work` as a job, so that Ctrl-C stops it.
fn run<F: Format, T: Send + 'static>(
    query: &Query<'_>,
    log: &Bound<'_, Log>,
    work: impl FnOnce(Archive<F>) -> Vec<T> + Send + 'static,
) -> PyResult<Vec<T>> {
    let (archive, plan) = query.open::<F, _>(log)?;
    let job = plan.job(|outbox| Ok(outbox.send(work(archive)).map(|()| Summary::default())?));
    let mut found = Vec::new();
    job.for_each(log.py(), |items| {
        found = items;
        Ok(())
    })?;
    Ok(found)
}

/// A span for each file of the query.
#[pyfunction]
fn spans(query: Query<'_>, log: &Bound<'_, Log>) -> PyResult<Vec<Span>> {
    let spans = match query.is_pgn()? {
        true => run::<Pgn, _>(&query, log, |archive| archive.spans().collect()),
        false => run::<Sgf, _>(&query, log, |archive| archive.spans().collect()),
    };
    spans?.into_iter().map(|span| span.map(Span::from).map_err(bad_argument)).collect()
}

/// Whether `file` is plain, and longer than `size`.
#[pyfunction]
fn can_be_cut(py: Python<'_>, file: Span, size: NonZeroU64) -> PyResult<bool> {
    let file = games_archive::Span::try_from(file)?;
    Ok(py.detach(|| file.can_be_cut(size)))
}

/// The likely cuts of `file` from the offset `start` to `end`.
#[pyfunction]
fn survey(
    query: Query<'_>,
    log: &Bound<'_, Log>,
    file: Span,
    size: NonZeroU64,
    start: u64,
    end: u64,
) -> PyResult<Vec<Words>> {
    let file = file.try_into()?;
    let cuts = match query.is_pgn()? {
        true => run::<Pgn, _>(&query, log, move |it| it.survey(&file, size, start..end)),
        false => run::<Sgf, _>(&query, log, move |it| it.survey(&file, size, start..end)),
    };
    Ok(cuts?.into_iter().map(Bookmark::to_words).collect())
}

/// The spans of `file`, from its surveys in order.
#[pyfunction]
fn cut(
    query: Query<'_>,
    log: &Bound<'_, Log>,
    file: Span,
    size: NonZeroU64,
    surveys: Vec<Vec<Words>>,
) -> PyResult<Vec<Span>> {
    let file = file.try_into()?;
    let surveys = surveys.into_iter().map(|cuts| cuts.into_iter().map(bookmark).collect());
    let surveys = surveys.collect::<io::Result<Vec<Vec<_>>>>()?;
    let spans = match query.is_pgn()? {
        true => run::<Pgn, _>(&query, log, move |it| it.cut(&file, size, &surveys)),
        false => run::<Sgf, _>(&query, log, move |it| it.cut(&file, size, &surveys)),
    };
    Ok(spans?.into_iter().map(Span::from).collect())
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(can_be_cut, module)?)?;
    module.add_function(wrap_pyfunction!(cut, module)?)?;
    module.add_function(wrap_pyfunction!(spans, module)?)?;
    module.add_function(wrap_pyfunction!(survey, module)?)
}
