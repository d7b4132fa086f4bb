//! `games sgf export --out-dir` loses nothing.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// A fresh folder in which each file holds a game named after its path.
fn folder_with(name: &str, files: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    for file in files {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), format!("(;GN[{file}])")).unwrap();
    }
    folder
}

fn export(folder: &Path, arguments: &str) -> Option<i32> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_games"));
    command.current_dir(folder).args(["sgf", "export"]).args(arguments.split(' '));
    command.output().unwrap().status.code()
}

#[test]
fn inputs_that_share_a_name_each_get_a_file() {
    let folder = folder_with("clash", &["a/x.sgf", "b/X.sgf", "b/x-2.sgf", "b/deep/x.sgf", "c/x"]);
    assert_eq!(export(&folder, "a b c/x --out-dir out"), Some(0));
    let written = [
        ("x.sgf", "a/x.sgf"),
        ("X-3.sgf", "b/X.sgf"),
        ("x-2.sgf", "b/x-2.sgf"),
        ("deep/x.sgf", "b/deep/x.sgf"),
        ("x-4.sgf", "c/x"),
    ];
    for (name, input) in written {
        let text = fs::read_to_string(folder.join("out").join(name)).unwrap();
        assert_eq!(text, format!("(;GN[{input}]FF[4]CA[UTF-8])\n"));
    }
}

#[test]
fn no_file_is_overwritten() {
    let folder = folder_with("overwrite", &["a/x.sgf", "b/x.sgf", "b/y.sgf"]);
    for arguments in ["a --out-dir a", "a/x.sgf --out-dir b/../a", "b --out-dir a"] {
        assert_eq!(export(&folder, arguments), Some(2));
        assert_eq!(fs::read_to_string(folder.join("a/x.sgf")).unwrap(), "(;GN[a/x.sgf])");
    }
    assert!(folder.join("a/y.sgf").exists(), "one refusal costs nothing else");
}
