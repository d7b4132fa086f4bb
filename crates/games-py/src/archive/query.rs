//! From the keywords that every call on files takes, to an [`Archive`].

use std::{fmt::Display, fs::File, path::PathBuf, str::FromStr};

use games_archive::{Archive, Input, QueryError, Sample, Threads, pgn, sgf};
use pyo3::prelude::*;

use super::Log;
use super::job::Plan;
use super::source::Source;
use crate::error::{Class, Fault, bad_argument};

/// A `boardref._archive.query.Query`, which has checked the types of its fields.
#[derive(FromPyObject)]
#[pyo3(transparent)]
pub(crate) struct Query<'py>(Bound<'py, PyAny>);

/// `Pgn` or `Sgf`.
pub(crate) trait Format: games_archive::Format {
    /// The archive of `inputs`, with what only this format has of `query`.
    fn archive(query: &Query<'_>, inputs: Vec<Input>) -> PyResult<Archive<Self>>;
}

/// Turns a refusal into the exception for the argument `name`.
pub(super) fn refused(name: &str) -> impl Fn(QueryError) -> PyErr {
    move |error| Fault::new(Class::Error, "query", format_args!("{name} {error}")).into()
}

/// The argument `name`, from its `text`.
pub(super) fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|why| bad_argument(format_args!("{name}: {why}")))
}

impl<'py> Query<'py> {
    pub fn is_pgn(&self) -> PyResult<bool> {
        Ok(self.get::<String>("format")? == "pgn")
    }

    /// The selected games, and the means to run one job on them. Nothing is read yet.
    pub fn open<F: Format, T: Send + 'static>(
        &self,
        log: &Bound<'_, Log>,
    ) -> PyResult<(Archive<F>, Plan<T>)> {
        let mut plan = Plan::new(log.clone().unbind());
        let sources = self.get::<Vec<Source>>("sources")?.into_iter();
        let inputs = sources.map(|source| source.into_input(&mut plan)).collect::<PyResult<_>>()?;
        let mut archive = self.select(F::archive(self, inputs)?)?;
        if let Some(encoding) = self.parsed("encoding")? {
            archive = archive.with_encoding(encoding);
        }
        if let Some(threads) = self.get("threads")? {
            archive = archive.with_threads(Threads::new(threads));
        }
        if let Some(output) = self.get::<Option<PathBuf>>("output")? {
            archive = File::open(output).into_iter().fold(archive, Archive::with_output);
        }
        let archive = if self.get("strict")? { archive.strict() } else { archive };
        let plan = plan.with_control(archive.control());
        Ok((archive, plan))
    }

    fn select<F: Format>(&self, mut archive: Archive<F>) -> PyResult<Archive<F>> {
        for test in self.get::<Vec<String>>("where")? {
            archive =
                test.parse().and_then(|it| archive.with_filter(it)).map_err(refused("where"))?;
        }
        for test in self.get::<Vec<String>>("unless")? {
            archive = test.parse().and_then(|it| archive.unless(it)).map_err(refused("unless"))?;
        }
        if let Some(sample) = self.get::<Option<String>>("sample")? {
            let sample: Sample = sample.parse().map_err(refused("sample"))?;
            archive = archive.with_sample(sample.with_seed(self.get("seed")?));
        }
        let archive = if self.get("unique")? { archive.unique() } else { archive };
        Ok(self.get::<Option<u64>>("limit")?.into_iter().fold(archive, Archive::with_limit))
    }

    pub fn get<T: FromPyObjectOwned<'py>>(&self, name: &str) -> PyResult<T> {
        self.0.getattr(name)?.extract().map_err(Into::into)
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> PyResult<Option<T>> {
        self.get::<Option<String>>(name)?.map(|text| parse(name, &text)).transpose()
    }

    fn searches<S>(&self, kinds: [(&str, ReadSearch<S>); 3]) -> PyResult<Vec<S>> {
        let mut searches = Vec::new();
        for (name, read) in kinds {
            for text in self.get::<Vec<String>>(name)? {
                searches.push(read(&text).map_err(refused(name))?);
            }
        }
        Ok(searches)
    }
}

type ReadSearch<S> = fn(&str) -> Result<S, QueryError>;

impl Format for pgn::Pgn {
    fn archive(query: &Query<'_>, inputs: Vec<Input>) -> PyResult<Archive<Self>> {
        use pgn::Search;
        let searches = query.searches([
            ("position", Search::position),
            ("pattern", Search::pattern),
            ("material", Search::material),
        ])?;
        let archive =
            Archive::pgn(inputs).with_language(query.parsed("language")?.unwrap_or_default());
        Ok(searches.into_iter().fold(archive, Archive::<Self>::with_search))
    }
}

impl Format for sgf::Sgf {
    fn archive(query: &Query<'_>, inputs: Vec<Input>) -> PyResult<Archive<Self>> {
        use sgf::Search;
        let searches = query.searches([
            ("position", Search::position),
            ("pattern", Search::pattern),
            ("corner", Search::corner),
        ])?;
        let rules = query.parsed("rules")?;
        let archive = rules.into_iter().fold(Archive::sgf(inputs), Archive::with_rules);
        Ok(searches.into_iter().fold(archive, Archive::<Self>::with_search))
    }
}
