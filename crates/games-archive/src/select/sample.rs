use std::str::FromStr;

use siphasher::sip::SipHasher13;

use super::values::number;
use crate::QueryError;

/// Draws each game with some chance.
///
/// The draw depends on the seed, on which of the inputs' files the game is in, and on its number
/// there. So it is the same on any number of threads, and a larger sample holds a smaller one.
///
/// ```
/// use games_archive::Sample;
///
/// assert_eq!("2.5%".parse::<Sample>()?.with_seed(7), Sample::new(0.025)?.with_seed(7));
/// assert!(Sample::new(10.0).is_err());
/// # Ok::<(), games_archive::QueryError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    fraction: f64,
    seed: u64,
}

impl Sample {
    /// About this `fraction` of the games, with the seed 0.
    ///
    /// # Errors
    ///
    /// It is not from 0 to 1.
    pub fn new(fraction: f64) -> Result<Sample, QueryError> {
        Sample::read(Some(fraction), &fraction.to_string())
    }

    fn read(fraction: Option<f64>, text: &str) -> Result<Sample, QueryError> {
        let why = "a sample is a fraction from 0 to 1; write 0.01 or 1% for one game in a hundred";
        let fraction = fraction.filter(|fraction| (0.0..=1.0).contains(fraction));
        Ok(Sample { fraction: fraction.ok_or_else(|| QueryError::at(text, 0, why))?, seed: 0 })
    }

    /// Draws other games.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Sample {
        Sample { seed, ..self }
    }

    pub(super) fn draws(self, file_index: usize, game: u64) -> bool {
        let hash =
            SipHasher13::new_with_keys(self.seed, file_index as u64).hash(&game.to_le_bytes());
        let digits = f64::MANTISSA_DIGITS;
        ((hash >> (u64::BITS - digits)) as f64) < self.fraction * (1_u64 << digits) as f64
    }
}

/// Reads `0.01`, `1e-2` or `1%`.
impl FromStr for Sample {
    type Err = QueryError;

    fn from_str(text: &str) -> Result<Sample, QueryError> {
        let fraction = match text.trim().strip_suffix('%') {
            Some(percent) => number(percent.trim()).map(|percent| percent / 100.0),
            None => text.trim().parse().ok(),
        };
        Sample::read(fraction, text)
    }
}
