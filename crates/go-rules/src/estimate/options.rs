/// How hard to work on an [`Estimate`](super::Estimate), and with which random numbers.
///
/// ```
/// # use go_rules::EstimateOptions;
/// let options = EstimateOptions::default().with_effort(2000).with_seed(7);
/// assert_eq!((options.effort(), options.seed()), (2000, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EstimateOptions {
    effort: u32,
    seed: u64,
}

impl EstimateOptions {
    /// The most playouts to run. An eighth of them are enough where every chain's fate is clear.
    pub const fn effort(self) -> u32 {
        self.effort
    }

    /// What the random numbers start from.
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// These options with another [effort](Self::effort). Less than 2 is taken as 2, so that each
    /// player moves first once.
    #[must_use]
    pub const fn with_effort(self, playouts: u32) -> EstimateOptions {
        EstimateOptions { effort: if playouts < 2 { 2 } else { playouts }, ..self }
    }

    /// These options with another seed. A seed gives the same estimate on every platform, within
    /// one version of this crate.
    #[must_use]
    pub const fn with_seed(self, seed: u64) -> EstimateOptions {
        EstimateOptions { seed, ..self }
    }
}

/// An effort of 400, and the seed 0.
impl Default for EstimateOptions {
    fn default() -> EstimateOptions {
        EstimateOptions { effort: 400, seed: 0 }
    }
}
