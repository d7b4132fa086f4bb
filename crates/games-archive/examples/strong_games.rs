//! Checks the games of strong players in a folder of `.pgn.zst` files, on all cores.
//!
//! `cargo run --release -p games-archive --example strong_games -- FOLDER`

use std::io::{self, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let archive = games_archive::Archive::pgn(std::env::args_os().skip(1));
    let summary = archive.with_filter("WhiteElo>=2400".parse()?)?.check(
        |lines: &mut String, report| {
            lines.extend(report.error().map(|error| format!("{}:{error}\n", report.file())));
        },
        |lines| io::stderr().write_all(lines.as_bytes()),
    )?;
    println!("{} of {} games kept, {} errors", summary.kept(), summary.games(), summary.errors());
    Ok(())
}
