//! From `[FILE|DIR]...` to the files to read.

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::shell::Source;

/// The endings of compressed files, which may follow `.sgf`.
const PACKED: [&str; 3] = ["gz", "zst", "bz2"];

pub struct File {
    pub path: PathBuf,
    /// How many components at the end of the path lie below the folder that was named, or else 1.
    depth: usize,
    /// Why the walk could not go on here.
    pub fault: Option<io::Error>,
}

impl File {
    pub fn source(&self) -> Source {
        Source::new(Some(&self.path))
    }

    /// The path below the folder that was named, or the file's own name, ending in `.sgf`.
    pub fn relative_path(&self) -> PathBuf {
        if self.path.as_os_str() == "-" || self.path.file_name().is_none() {
            return "stdin.sgf".into();
        }
        let above = self.path.components().count().saturating_sub(self.depth);
        let path = unpacked(&self.path.components().skip(above).collect::<PathBuf>());
        if has_ending(&path, "sgf") {
            return path;
        }
        let mut name = path.into_os_string();
        name.push(".sgf");
        name.into()
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found: &OsStr| found.eq_ignore_ascii_case(ending))
}

fn unpacked(path: &Path) -> PathBuf {
    let is_packed = PACKED.iter().any(|ending| has_ending(path, ending));
    if is_packed { path.with_extension("") } else { path.to_owned() }
}

/// The files that `paths` name. A folder is walked in name order, following no links.
pub fn list(paths: &[PathBuf]) -> Vec<File> {
    let named = |path: &Path| File { path: path.to_owned(), depth: 1, fault: None };
    if paths.is_empty() {
        return vec![named(Path::new("-"))];
    }
    let mut files = Vec::new();
    for path in paths {
        if path.as_os_str() != "-" && path.is_dir() {
            walk(path, &mut files);
        } else {
            files.push(named(path));
        }
    }
    files
}

fn walk(folder: &Path, files: &mut Vec<File>) {
    let before = files.len();
    // Siblings differ only in their names, and whole paths are quicker to compare.
    let by_name = |one: &walkdir::DirEntry, other: &walkdir::DirEntry| {
        one.path().as_os_str().cmp(other.path().as_os_str())
    };
    for entry in WalkDir::new(folder).sort_by(by_name) {
        match entry {
            Ok(entry) => {
                let is_sgf = |path| has_ending(path, "sgf") || has_ending(&unpacked(path), "sgf");
                if entry.file_type().is_file() && is_sgf(entry.path()) {
                    files.push(File { depth: entry.depth(), path: entry.into_path(), fault: None });
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let fault =
                    error.into_io_error().unwrap_or_else(|| io::Error::other("a link loop"));
                files.push(File { path, depth: 1, fault: Some(fault) });
            }
        }
    }
    if files.len() == before {
        let fault = Some(io::Error::other("the folder holds no .sgf file"));
        files.push(File { path: folder.to_owned(), depth: 1, fault });
    }
}
