//! Project chores, run as `cargo xtask`.

use anyhow::Result;
use clap::Parser;
use xtask::{
    Profile,
    fixtures::{self, Goldens},
};

/// Project chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Compare the libraries' public API with the listings in docs/api
    Api {
        /// Rewrite the listings
        #[arg(long)]
        bless: bool,
    },
    BenchPeers(xtask::bench::BenchPeers),
    Gnugo(xtask::gnugo::GnuGo),
    /// Build `games`, and run the fixtures and the commands in the docs
    Fixtures {
        /// Run only those whose path contains this
        filter: Option<String>,
        /// Rewrite the golden files that differ
        #[arg(long)]
        bless: bool,
    },
}

fn main() -> Result<()> {
    let goldens = |bless: bool| if bless { Goldens::Bless } else { Goldens::Check };
    match Task::parse() {
        Task::Api { bless } => xtask::api::run(goldens(bless)),
        Task::BenchPeers(task) => task.run(),
        Task::Gnugo(task) => task.run(),
        Task::Fixtures { filter, bless } => {
            let games = xtask::build_games(Profile::Dev)?;
            if fixtures::run(&games, &filter.unwrap_or_default(), goldens(bless))? > 0 {
                // Quietly, so that the tally stays the last line.
                std::process::exit(1);
            }
            Ok(())
        }
    }
}
