//! `cargo xtask bench-peers`: each workload beside its peer, in one run.

mod chart;
mod programs;
mod race;
mod rows;
mod scratch;
mod table;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use programs::Programs;

/// Race each hot path against its peer, and print the ratios.
#[derive(Debug, clap::Args)]
pub struct BenchPeers {
    /// Run only the rows whose name contains this
    filter: Option<String>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// How often each contestant runs; its best time counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The folder of public game records that docs/performance.md lists
    #[arg(long, value_name = "DIR", default_value = "../shared/corpus")]
    corpus: PathBuf,
    /// Leave out the further columns: measure only our release build and the peer
    #[arg(long, conflicts_with = "write_docs")]
    quick: bool,
    /// Build what the rows need, and measure nothing
    #[arg(long)]
    build_only: bool,
    /// Rewrite the tables in the README and docs/, and the chart
    #[arg(long, conflicts_with = "filter")]
    write_docs: bool,
}

impl BenchPeers {
    /// Builds, measures and reports.
    pub fn run(self) -> Result<()> {
        let mut rows = rows::all();
        rows.retain(|row| row.name.contains(self.filter.as_deref().unwrap_or_default()));
        ensure!(!rows.is_empty(), "no row matches the filter");
        if self.quick {
            rows.iter_mut().for_each(|row| row.further.clear());
        }
        // Every build comes first, so that none competes with a measurement.
        let needed =
            rows.iter().flat_map(|row| row.contestants()).map(|contestant| contestant.program);
        let programs = Programs::build(needed)?;
        if self.build_only {
            return Ok(());
        }

        let (corpus, mut results) = (crate::root().join(&self.corpus), Vec::new());
        for row in &rows {
            eprintln!("measuring {}", row.name);
            match (row.cases)(&race::Inputs { corpus: &corpus }) {
                Ok(cases) => results.push(row.race(&cases, &programs, self.rounds)?),
                Err(why) => eprintln!("left out {}: {why:#}", row.name),
            }
        }
        if self.json {
            for result in &results {
                println!("{}", serde_json::to_string(result)?);
            }
        } else {
            print!("{}", table::markdown(&results));
        }
        ensure!(results.len() == rows.len(), "some rows lack their input; see --corpus");
        if self.write_docs {
            table::write_docs(&results)?;
        }
        Ok(())
    }
}
