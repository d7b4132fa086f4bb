use crate::{EstimateOptions, ParseError, Points, Record, Rules};

/// What [`Record::count`] is to use in place of the record's own rules, komi
/// or dead stones. The default overrules nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CountOptions {
    pub(super) rules: Option<Rules>,
    pub(super) komi: Option<Points>,
    pub(super) dead: Dead,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Dead {
    #[default]
    Recorded,
    Named(Vec<String>),
    Estimated(EstimateOptions),
}

impl CountOptions {
    /// Counts by `rules`. Their komi plays no part: see [`CountOptions::with_komi`].
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> CountOptions {
        CountOptions { rules: Some(rules), ..self }
    }

    /// Counts by the rules that `text` names. A komi that it spells out is used too, whereas a
    /// preset's own yields to the record's.
    ///
    /// ```
    /// # use go_sgf::{CountOptions, Record};
    /// let record: Record = "(;SZ[3]KM[2];B[bb];W[];B[])".parse()?;
    /// for (rules, result) in [("chinese", "B+7"), ("chinese,komi=4", "B+5")] {
    ///     let count = record.count(&CountOptions::default().with_rules_text(rules)?)?;
    ///     assert_eq!(count.score().outcome().to_string(), result);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `text` does not parse as [`Rules`].
    pub fn with_rules_text(self, text: &str) -> Result<CountOptions, ParseError> {
        let rules: Rules = text.parse()?;
        let komi = text.to_ascii_lowercase().contains("komi").then_some(rules.komi());
        Ok(CountOptions { rules: Some(rules), komi: komi.or(self.komi), ..self })
    }

    /// Counts with `komi`.
    #[must_use]
    pub fn with_komi(self, komi: Points) -> CountOptions {
        CountOptions { komi: Some(komi), ..self }
    }

    /// Takes the chains on these vertices, such as `Q16`, as dead, and all others as alive.
    #[must_use]
    pub fn with_dead_vertices(
        self,
        vertices: impl IntoIterator<Item = impl Into<String>>,
    ) -> CountOptions {
        CountOptions { dead: Dead::Named(vertices.into_iter().map(Into::into).collect()), ..self }
    }

    /// Takes the dead stones from an [estimate](crate::Game::estimate) of the last position, which
    /// never sees `RE`, `TB` or `TW`. Of this and [`CountOptions::with_dead_vertices`], the later holds.
    ///
    /// ```
    /// # use go_sgf::{Agreement, CountOptions, EstimateOptions, Record};
    /// let record: Record = "(;SZ[3]KM[0.5]RU[Chinese]RE[B+8.5]AB[ba:bc][cb]AW[aa])".parse()?;
    /// let count = record.count(&CountOptions::default().with_estimate(EstimateOptions::default()))?;
    /// assert_eq!(count.score().dead_stones().len(), 1);
    /// assert!(count.estimate().is_some_and(|estimate| estimate.is_settled()));
    /// assert_eq!(count.agreement(), Some(Agreement::Exact));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_estimate(self, options: EstimateOptions) -> CountOptions {
        CountOptions { dead: Dead::Estimated(options), ..self }
    }

    /// The rules, with their komi, by which `record` would be counted.
    #[doc(hidden)]
    pub fn rules_for(&self, record: &Record) -> Rules {
        let komi = self.komi.or_else(|| record.komi()).unwrap_or(Points::ZERO);
        self.rules.unwrap_or_else(|| record.rules()).with_komi(komi)
    }
}
