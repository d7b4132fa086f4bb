//! Exporting to a folder: a file for each input, under a name that loses nothing.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, BufWriter, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use tempfile::SpooledTempFile;

use super::{ExportOptions, Exported, Sgf};
use crate::{Archive, Diagnostic, Input, Report, Summary, format::Needs};

/// A game that has gone to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written(Arc<Path>);

impl Written {
    /// The file, which is there once the last game of its input has been written.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Archive<Sgf> {
    /// Exports each input to a file of its own in `folder`, and delivers a report for each game.
    ///
    /// A file has its input's path below the folder that was named. Inputs that share a name are
    /// numbered: `game.sgf`, `game-2.sgf`. A file gets its name only when it is whole, and no file
    /// is ever overwritten. One that cannot be written gets one error, and its other games are
    /// reported only if they have faults of their own.
    ///
    /// ```
    /// use games_archive::{Archive, Input, sgf::ExportOptions};
    ///
    /// # let scratch = tempfile::tempdir()?;
    /// # let folder = scratch.path();
    /// let archive = Archive::sgf([Input::stream("club", &b"(;B[dd]) (;B[pp])"[..])]);
    /// let summary = archive.export_to_dir(folder, ExportOptions::default(), |_| Ok::<_, ()>(()));
    /// assert_eq!(summary.unwrap().kept(), 2);
    /// assert!(folder.join("club.sgf").exists());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. All other faults are in the reports.
    pub fn export_to_dir<E: Send>(
        mut self,
        folder: impl AsRef<Path>,
        options: ExportOptions,
        deliver: impl FnMut(Report<Written>) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        let (folder, files) = (folder.as_ref(), self.files().collect::<Vec<_>>());
        let targets = targets(&files, folder);
        let summary = Summary::default();
        let mut writer =
            Writer { folder, targets, open: None, has_no_folder: false, summary, deliver };
        let read = self.run_on(
            files.into_iter(),
            Needs::Tags,
            |share, reporter, entry| {
                share.gather(entry, |chosen, _| options.export(reporter, chosen.game), Vec::push);
            },
            |batches| batches.into_iter().flatten().try_for_each(|report| writer.take(report)),
            || (),
        )?;
        if !read.is_stopped {
            writer.finish_file()?;
        }
        writer.abandon_file();
        let Summary { files, games, is_stopped, notes, .. } = read;
        Ok(Summary { files, games, is_stopped, notes, ..writer.summary })
    }
}

/// Where one input's games go.
struct Target {
    path: Arc<Path>,
    /// Whether an earlier input has the name that this one would have had.
    is_renamed: bool,
}

/// Some file systems ignore case, so names must differ in more than that.
fn folded(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

/// A different path under `folder` for each file. Of several with one name, the later ones are
/// numbered: `game.sgf`, `game-2.sgf`.
fn targets(files: &[Input], folder: &Path) -> Vec<Target> {
    let natural: Vec<PathBuf> = files.iter().map(|file| file.relative_path("sgf")).collect();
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
        Target { path: folder.join(path).into(), is_renamed: *number > 1 }
    };
    natural.into_iter().map(&mut target).collect()
}

/// Up to this size a file waits in memory.
const SPOOL_BYTES: usize = 4 << 20;

/// A file that has no name until it is finished, so that a job that is killed leaves no part of it.
struct NewFile(BufWriter<SpooledTempFile>);

impl NewFile {
    fn create(path: &Path) -> io::Result<NewFile> {
        // This only saves the work. It is `finish` that never overwrites.
        if path.symlink_metadata().is_ok() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let folder = path.parent().unwrap_or(path);
        // What is in the way of a folder is not the file itself.
        fs::create_dir_all(folder).map_err(io::Error::other)?;
        Ok(NewFile(BufWriter::new(tempfile::spooled_tempfile_in(SPOOL_BYTES, folder))))
    }

    fn finish(self, path: &Path) -> io::Result<()> {
        let (mut spool, folder) = (self.0.into_inner()?, path.parent().unwrap_or(path));
        let mut builder = tempfile::Builder::new();
        let mut file =
            builder.prefix(".").suffix(".part").make_in(folder, |at| File::create_new(at))?;
        spool.rewind()?;
        io::copy(&mut spool, &mut file)?;
        file.persist_noclobber(path)?;
        Ok(())
    }
}

/// The input whose games are arriving.
struct Open {
    index: usize,
    name: Arc<str>,
    /// `None` once writing has failed.
    file: Option<NewFile>,
    games: u64,
}

struct Writer<'a, D> {
    folder: &'a Path,
    targets: Vec<Target>,
    open: Option<Open>,
    /// The folder itself cannot be made, which is one fault however many inputs there are.
    has_no_folder: bool,
    summary: Summary,
    deliver: D,
}

impl<E, D: FnMut(Report<Written>) -> Result<(), E>> Writer<'_, D> {
    fn take(&mut self, mut report: Report<Exported>) -> Result<(), E> {
        let (index, game, content) = (report.file_index, report.game, report.content.take());
        if self.open.as_ref().is_some_and(|open| open.index != index) {
            self.finish_file()?;
        }
        let mut report = report.with(None);
        if let Some(exported) = content.filter(|_| !self.has_no_folder)
            && let Err(error) = self.write(index, &exported, &mut report)
        {
            self.abandon_file();
            self.has_no_folder = !self.folder.join(".").is_dir();
            report.error = Some(self.cannot_write(index, &error).with_game(game));
            self.summary.file_errors += 1;
        }
        if report.content.is_none() && !report.has_faults() {
            return Ok(());
        }
        self.summary.count(&report);
        (self.deliver)(report)
    }

    fn write(
        &mut self,
        index: usize,
        game: &Exported,
        report: &mut Report<Written>,
    ) -> io::Result<()> {
        let (target, is_first) = (&self.targets[index], self.open.is_none());
        let new = || Open { index, name: report.file.clone(), file: None, games: 0 };
        let open = self.open.get_or_insert_with(new);
        if is_first {
            open.file = Some(NewFile::create(&target.path)?);
        }
        let Some(NewFile(file)) = &mut open.file else { return Ok(()) };
        game.write(file)?;
        open.games += 1;
        report.content = Some(Written(target.path.clone()));
        if is_first && target.is_renamed {
            let path = target.path.display();
            let why = format!("another input has the same name, so this one is written to {path}");
            report.warnings.push(Diagnostic::new("renamed", why));
        }
        Ok(())
    }

    /// Removes what has been written of the file at hand.
    fn abandon_file(&mut self) {
        if let Some(open) = &mut self.open {
            self.summary.kept -= std::mem::take(&mut open.games);
            open.file = None;
        }
    }

    fn finish_file(&mut self) -> Result<(), E> {
        let Some(Open { index, name, file: Some(file), games }) = self.open.take() else {
            return Ok(());
        };
        let Err(error) = file.finish(&self.targets[index].path) else { return Ok(()) };
        let error = Some(self.cannot_write(index, &error));
        let report = Report {
            file: name,
            file_index: index,
            game: None,
            content: None,
            error,
            warnings: Vec::new(),
        };
        self.summary.kept -= games;
        self.summary.count(&report);
        (self.deliver)(report)
    }

    fn cannot_write(&self, index: usize, error: &io::Error) -> Diagnostic {
        let path = self.targets[index].path.display();
        let why = match error.kind() {
            io::ErrorKind::AlreadyExists => format!("{path} exists, and is not overwritten"),
            _ => format!("cannot write {path}: {error}"),
        };
        Diagnostic::new("io", why)
    }
}
