//! From `[FILE|DIR]...` to the files to read.

use std::{
    ffi::OsStr,
    io, iter,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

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

/// The files that `paths` name, found as they are asked for.
pub fn find(paths: &[PathBuf]) -> impl Iterator<Item = File> + Send {
    let named = |path: &Path| File { path: path.to_owned(), depth: 1, fault: None };
    let stdin = paths.is_empty().then(|| named(Path::new("-")));
    stdin.into_iter().chain(paths.iter().flat_map(move |path| {
        let is_folder = path.as_os_str() != "-" && path.is_dir();
        let inside = is_folder.then(|| walk(path)).into_iter().flatten();
        inside.chain((!is_folder).then(|| named(path)))
    }))
}

/// The SGF files in `folder`, in name order and following no links.
fn walk(folder: &Path) -> impl Iterator<Item = File> + Send {
    let faulty = |path: &Path, fault| File { path: path.to_owned(), depth: 1, fault: Some(fault) };
    let to_file = move |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => {
            let path = entry.path();
            let is_sgf = has_ending(path, "sgf") || has_ending(&unpacked(path), "sgf");
            let is_wanted = is_sgf && entry.file_type().is_file();
            is_wanted.then(|| File { depth: entry.depth(), path: entry.into_path(), fault: None })
        }
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            Some(faulty(
                &path,
                error.into_io_error().unwrap_or_else(|| io::Error::other("a link loop")),
            ))
        }
    };
    // Siblings differ only in their names, and whole paths are quicker to compare.
    let by_name =
        |one: &DirEntry, other: &DirEntry| one.path().as_os_str().cmp(other.path().as_os_str());
    let mut files = WalkDir::new(folder).sort_by(by_name).into_iter().filter_map(to_file);
    let none = || faulty(folder, io::Error::other("the folder holds no .sgf file"));
    iter::once(files.next().unwrap_or_else(none)).chain(files)
}
