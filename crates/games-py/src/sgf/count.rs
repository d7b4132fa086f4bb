//! Counting a record, for the `Count` of `sgf.py`.

use go_sgf::{Agreement, CountOptions, ErrorKind};
use pyo3::prelude::*;

use super::Record;
use crate::{
    convert::{Strings, instance},
    error::bad_argument,
    go::{
        Game,
        arguments::{Komi, estimate_options},
        values,
    },
    interrupt,
};

pub(super) fn options(
    rules: Option<&str>,
    komi: Option<Komi>,
    dead: Option<&Bound<'_, PyAny>>,
    effort: Option<i64>,
    seed: Option<u64>,
) -> PyResult<CountOptions> {
    let options =
        rules.into_iter().try_fold(CountOptions::default(), CountOptions::with_rules_text);
    let options = options.map_err(bad_argument)?;
    let options = komi.into_iter().fold(options, |options, komi| options.with_komi(komi.0));
    match dead {
        Some(dead) if dead.extract::<&str>().is_ok_and(|it| it == "auto") => {
            Ok(options.with_estimate(estimate_options(effort, seed.unwrap_or(0))?))
        }
        _ if effort.is_some() || seed.is_some() => {
            Err(bad_argument("effort and seed are for dead=\"auto\""))
        }
        Some(dead) => {
            Ok(options.with_dead_vertices(dead.extract::<Strings>()?.0.iter().map(|it| &**it)))
        }
        None => Ok(options),
    }
}

/// Counts without the GIL, so `record` should be a copy that no other thread can edit.
pub(super) fn run(
    py: Python<'_>,
    record: &Record,
    options: &CountOptions,
) -> PyResult<go_sgf::Count> {
    interrupt::detach(py, || record.inner.count(options))?.map_err(|why| match why.kind() {
        ErrorKind::DeadStone => bad_argument(why.error().message()),
        _ => record.origin.fault(why.error()).into(),
    })
}

pub(super) fn value<'py>(
    py: Python<'py>,
    record: &Record,
    count: &go_sgf::Count,
) -> PyResult<Bound<'py, PyAny>> {
    let fields = (
        values::score(py, count.score())?,
        count.dead_source().name(),
        count.agreement().map(Agreement::name),
        count.is_finished(),
        count.estimate().map(|estimate| values::estimate(py, estimate)).transpose()?,
        Game::from(count.game().clone()),
        record.origin.faults(py, count.warnings())?,
    );
    instance(py, "boardref.sgf", "Count", fields)
}
