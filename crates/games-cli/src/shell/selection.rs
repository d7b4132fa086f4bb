//! The flags that choose games.

use games_archive::{Archive, QueryError, Sample};

use super::Failure;

pub const SELECTING: &str = "Selecting games (all must hold)";

// Those that both formats have, for `#[command(flatten)]`.
#[derive(clap::Args)]
#[command(next_help_heading = SELECTING)]
pub struct SelectionFlags {
    /// It passes: NAME=VALUE, or with != < <= > >= or ~ (contains). NAME is a tag or a column of
    /// games, and A|B is either
    #[arg(long = "where", value_name = "TEST")]
    required: Vec<String>,

    /// It does not pass
    #[arg(long, value_name = "TEST")]
    unless: Vec<String>,

    /// No earlier game that was kept has its start and main line
    #[arg(long)]
    unique: bool,

    /// It is drawn, with a chance such as 0.01 or 1%
    #[arg(long, value_name = "FRACTION", allow_negative_numbers = true)]
    sample: Option<String>,

    /// The seed of the sample [default: 0]
    #[arg(long, value_name = "N", requires = "sample")]
    seed: Option<u64>,

    /// It is among the first N kept; reading then stops
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
}

/// Turns a refusal into the failure of `flag`.
pub fn refused(flag: &str) -> impl Fn(QueryError) -> Failure {
    move |error| Failure::unusable(format_args!("{flag} {error}"))
}

impl SelectionFlags {
    pub fn is_used(&self) -> bool {
        let has_tests = !self.required.is_empty() || !self.unless.is_empty();
        has_tests || self.unique || self.sample.is_some() || self.limit.is_some()
    }

    pub fn apply<F: games_archive::Format>(
        &self,
        mut archive: Archive<F>,
    ) -> Result<Archive<F>, Failure> {
        for test in &self.required {
            archive =
                test.parse().and_then(|it| archive.with_filter(it)).map_err(refused("--where"))?;
        }
        for test in &self.unless {
            archive =
                test.parse().and_then(|it| archive.unless(it)).map_err(refused("--unless"))?;
        }
        if let Some(sample) = &self.sample {
            let sample: Sample = sample.parse().map_err(refused("--sample"))?;
            archive = archive.with_sample(sample.with_seed(self.seed.unwrap_or_default()));
        }
        let archive = if self.unique { archive.unique() } else { archive };
        Ok(self.limit.into_iter().fold(archive, Archive::with_limit))
    }
}
