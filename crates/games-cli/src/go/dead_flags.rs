//! `--dead`, and the flags of its `auto`.

use clap::Args;
use go_rules::EstimateOptions;

use crate::shell::Failure;

#[derive(Args)]
pub struct EffortFlag {
    /// The most playouts for an estimate of the dead stones [default: 400]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    pub effort: Option<u32>,
}

impl EffortFlag {
    pub fn options(&self, seed: Option<u64>) -> EstimateOptions {
        let options = seed.into_iter().fold(EstimateOptions::default(), EstimateOptions::with_seed);
        self.effort.into_iter().fold(options, EstimateOptions::with_effort)
    }
}

#[derive(Args)]
pub struct DeadFlags {
    /// A stone of each dead chain, '' for none, or auto to estimate them from the position
    #[arg(long, value_name = "auto|VERTEX,...", value_delimiter = ',')]
    dead: Option<Vec<String>>,

    #[command(flatten)]
    effort: EffortFlag,

    /// The seed of the estimate's playouts [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// What `--dead` says.
pub enum Dead<'a> {
    Unstated,
    Named(Vec<&'a str>),
    Estimated(EstimateOptions),
}

impl DeadFlags {
    pub fn get(&self) -> Result<Dead<'_>, Failure> {
        let words: Vec<_> =
            self.dead.iter().flatten().flat_map(|it| it.split_whitespace()).collect();
        if words.iter().any(|word| word.eq_ignore_ascii_case("auto")) {
            if words.len() > 1 {
                return Err(Failure::unusable("--dead takes either auto or vertices, not both"));
            }
            Ok(Dead::Estimated(self.effort.options(self.seed)))
        } else if self.effort.effort.is_some() || self.seed.is_some() {
            Err(Failure::unusable("--effort and --seed are for the estimate: add --dead auto"))
        } else if self.dead.is_some() {
            Ok(Dead::Named(words))
        } else {
            Ok(Dead::Unstated)
        }
    }
}
