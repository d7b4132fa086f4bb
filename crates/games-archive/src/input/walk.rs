//! From folders to the files in them.

use std::{
    io, iter,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{Input, Kind};

/// The endings of compressed files, which may follow a format's own.
const PACKED: [&str; 3] = ["gz", "zst", "bz2"];

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub(crate) fn is_packed(path: &Path) -> bool {
    PACKED.iter().any(|ending| has_ending(path, ending))
}

fn unpacked(path: &Path) -> PathBuf {
    if is_packed(path) { path.with_extension("") } else { path.to_owned() }
}

/// Whether it is named like a file of either game.
pub(crate) fn is_record(path: &Path) -> bool {
    ["pgn", "sgf"].iter().any(|ending| has_ending(&unpacked(path), ending))
}

/// The inputs, with each folder's files in its place, found as they are asked for.
pub(crate) fn files(
    inputs: Vec<Input>,
    ending: &'static str,
) -> impl Iterator<Item = Input> + Send {
    inputs.into_iter().flat_map(move |input| {
        let folder = input.path().filter(|path| path.is_dir()).map(Path::to_owned);
        let file = folder.is_none().then_some(input);
        folder.map(|folder| walk(folder, ending)).into_iter().flatten().chain(file)
    })
}

fn unreadable(path: &Path, error: io::Error) -> Input {
    Input { name: path.to_string_lossy().into_owned(), kind: Kind::Unreadable(error) }
}

/// The files in `folder` that have the `ending`, in name order and following no links.
fn walk(folder: PathBuf, ending: &'static str) -> impl Iterator<Item = Input> + Send {
    // Siblings differ only in their names, and whole paths are quicker to compare.
    let by_name =
        |one: &DirEntry, other: &DirEntry| one.path().as_os_str().cmp(other.path().as_os_str());
    let entries = WalkDir::new(&folder).sort_by(by_name).into_iter();
    let none = unreadable(&folder, io::Error::other(format!("the folder holds no .{ending} file")));
    let mut files = entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let (path, depth) = (entry.path(), entry.depth());
            let is_wanted = has_ending(path, ending) || has_ending(&unpacked(path), ending);
            // macOS keeps a file's attributes in such a twin, on other systems' disks and in archives.
            let is_twin = entry.file_name().as_encoded_bytes().starts_with(b"._");
            (is_wanted && !is_twin && entry.file_type().is_file())
                .then(|| Input::at_depth(entry.into_path(), depth))
        }
        Err(error) => {
            let path = error.path().unwrap_or(&folder).to_owned();
            let error = error.into_io_error().unwrap_or_else(|| io::Error::other("a link loop"));
            Some(unreadable(&path, error))
        }
    });
    iter::once(files.next().unwrap_or(none)).chain(files)
}

#[cfg(feature = "go")]
impl Input {
    /// The path below the folder that was named, or else the input's own name, with the `ending`.
    pub(crate) fn relative_path(&self, ending: &str) -> PathBuf {
        let (path, depth) = match &self.kind {
            Kind::Path(path, depth) => (path.as_path(), (*depth).max(1)),
            _ => (Path::new(&self.name), 1),
        };
        if path.as_os_str() == "-" || path.file_name().is_none() {
            return format!("stdin.{ending}").into();
        }
        let above = path.components().count().saturating_sub(depth);
        let path = unpacked(&path.components().skip(above).collect::<PathBuf>());
        if has_ending(&path, ending) {
            return path;
        }
        let mut name = path.into_os_string();
        name.push(format!(".{ending}"));
        name.into()
    }
}
