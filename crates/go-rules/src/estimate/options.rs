/// How hard to work on an [`Estimate`](super::Estimate), and with which random numbers.
///
/// ```
/// # use go_rules::{EstimateOptions, Position, Size};
/// let options = EstimateOptions::default().with_effort(100).with_seed(7);
/// let position = Position::new(Size::square(5)?);
/// assert_eq!(position.estimate(options), position.estimate(options));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(unpredictable_function_pointer_comparisons)]
pub struct EstimateOptions {
    pub(super) effort: u32,
    pub(super) seed: u64,
    pub(super) interrupt: Option<fn() -> bool>,
}

impl EstimateOptions {
    /// These options with another limit on the number of playouts. An estimate stops sooner when
    /// every chain's fate is clear. Less than 2 is taken as 2, so that each player moves first once.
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

    /// Also stops once `interrupt` says so. It serves the Python package, and is not promised.
    #[doc(hidden)]
    #[must_use]
    pub const fn with_interrupt(self, interrupt: fn() -> bool) -> EstimateOptions {
        EstimateOptions { interrupt: Some(interrupt), ..self }
    }
}

/// An effort of 400, and the seed 0.
impl Default for EstimateOptions {
    fn default() -> EstimateOptions {
        EstimateOptions { effort: 400, seed: 0, interrupt: None }
    }
}
