//! Runs `fixtures/` and the commands in the docs against the binary that Cargo has just built.

use std::{fs, path::Path, process::Command};

use xtask::fixtures::{self, Goldens};

#[test]
fn fixtures_and_documented_commands_pass() {
    let games = Path::new(env!("CARGO_BIN_EXE_games"));
    let failed = fixtures::run(games, "", Goldens::Check).unwrap();
    assert_eq!(failed, 0);
}

#[test]
fn the_chess_pictures_in_the_docs_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (name, arguments) in [
        ("chess", "chess play e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7 --svg"),
        ("chess-marks", "pgn show fixtures/pgn/study.pgn --move 4w --svg"),
    ] {
        let mut games = Command::new(env!("CARGO_BIN_EXE_games"));
        let drawn = games.current_dir(&root).args(arguments.split(' ')).output().unwrap().stdout;
        let stored = fs::read_to_string(root.join(format!("docs/{name}.svg"))).unwrap();
        let is_current = stored.replace('\r', "").as_bytes() == drawn;
        assert!(is_current, "run: games {arguments} > docs/{name}.svg");
    }
}
