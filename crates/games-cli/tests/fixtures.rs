//! Runs `fixtures/` and the commands in the docs against the binary that Cargo has just built.

use std::path::Path;

use xtask::fixtures::{self, Goldens};

#[test]
fn fixtures_and_documented_commands_pass() {
    let games = Path::new(env!("CARGO_BIN_EXE_games"));
    let failed = fixtures::run(games, "", Goldens::Check).unwrap();
    assert_eq!(failed, 0);
}
