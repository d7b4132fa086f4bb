//! `export --out-dir`: a file for each input, under a name that loses nothing.

use std::{
    collections::{HashMap, HashSet},
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use go_sgf::Record;

use super::files::File;

/// Where one input's games go.
pub struct Target {
    pub path: PathBuf,
    /// Whether an earlier input has the name that this one would have had.
    pub is_renamed: bool,
}

/// Some file systems ignore case, so names must differ in more than that.
fn folded(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// A different path under `folder` for each file. Of several with one name, the later ones are
/// numbered: `game.sgf`, `game-2.sgf`.
pub fn targets(files: &[File], folder: &Path) -> Vec<Target> {
    let natural: Vec<PathBuf> = files.iter().map(File::relative_path).collect();
    let mut taken: HashSet<String> = natural.iter().map(|path| folded(path)).collect();
    let mut last_numbers = HashMap::new();
    let mut target = |mut path: PathBuf| {
        let number = last_numbers.entry(folded(&path)).and_modify(|last| *last += 1).or_insert(1);
        let stem = path.file_stem().unwrap_or_default().to_owned();
        while *number > 1 {
            let mut name = stem.clone();
            name.push(format!("-{number}.sgf"));
            path.set_file_name(name);
            if taken.insert(folded(&path)) {
                break;
            }
            *number += 1;
        }
        Target { path: folder.join(path), is_renamed: *number > 1 }
    };
    natural.into_iter().map(&mut target).collect()
}

/// A file that is created by its first game, and is removed again unless it is finished.
pub struct OutFile<'a> {
    path: &'a Path,
    writer: Option<BufWriter<fs::File>>,
}

impl OutFile<'_> {
    pub fn new(path: &Path) -> OutFile<'_> {
        OutFile { path, writer: None }
    }

    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let writer = match &mut self.writer {
            Some(writer) => writer,
            None => {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                // Never over a file that is there: it may be an input, by any name or link.
                self.writer.insert(BufWriter::new(fs::File::create_new(self.path)?))
            }
        };
        writeln!(writer, "{record}")
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)?;
        self.writer = None;
        Ok(())
    }
}

impl Drop for OutFile<'_> {
    fn drop(&mut self) {
        if self.writer.take().is_some() {
            // What stopped the writing has been reported already.
            let _ = fs::remove_file(self.path);
        }
    }
}
