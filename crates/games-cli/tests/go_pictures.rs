//! The Go pictures in the docs are what the command draws, and a game that it saves reads back.

use std::{fs, path::Path, process::Command, process::Output};

use go_sgf::{Game, Record, Rules, Size};

fn games(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_games"));
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (name, arguments) in [
        ("go", "score fixtures/sgf/finished-9x9.sgf"),
        ("go-figure", "show fixtures/sgf/finished-9x9.sgf --numbers 1-55"),
        ("go-marks", "show fixtures/sgf/marks.sgf"),
        ("go-ownership", "show fixtures/sgf/finished-9x9.sgf --move 24 --ownership"),
        ("go-problem", "show fixtures/sgf/lesson.sgf --move 0 --crop"),
    ] {
        let command = format!("sgf {arguments} --svg");
        let stored = fs::read_to_string(root.join(format!("docs/{name}.svg"))).unwrap();
        let is_current = stored.replace('\r', "").as_bytes() == games(&root, &command).stdout;
        assert!(is_current, "run: games {command} > docs/{name}.svg");
    }
}

#[test]
fn a_saved_game_reads_back_and_is_never_overwritten() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("go-play-sgf");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let play = "go play --size 9 --rules aga --komi 3.75 --handicap 2 --dead A1";
    assert!(games(&folder, &format!("{play} A1 --sgf one.sgf B2 pass pass")).status.success());
    assert!(games(&folder, &format!("{play} A1 --sgf=two B2 pass pass")).status.success());
    assert_eq!(games(&folder, "go play D4 --sgf one.sgf").status.code(), Some(2));

    let mut game =
        Game::new(Size::square(9).unwrap(), Rules::AGA.with_komi("3.75".parse().unwrap()));
    game.place_fixed_handicap(2).unwrap();
    for vertex in ["A1", "B2", "pass", "pass"] {
        game.play_vertex(vertex).unwrap();
    }
    game.mark_dead(game.board().vertex("A1").unwrap());
    game.accept_score();
    for file in ["one.sgf", "two"] {
        let record: Record = fs::read_to_string(folder.join(file)).unwrap().parse().unwrap();
        assert_eq!(record.restore_game().unwrap(), game);
    }
}
