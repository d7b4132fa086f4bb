//! A table as a file that is whole or absent.

use std::{fs::File, io, path::Path};

use atomic_write_file::AtomicWriteFile;
use same_file::is_same_file;

use crate::{Format, Input, Report, Summary, Table, TableFormat, input};

impl<F: Format> Table<F> {
    /// Writes the table to a file, which takes the place of any other only once it is whole. If
    /// the job fails or is stopped, or no game could be read at all, nothing changes.
    ///
    /// # Errors
    ///
    /// The file cannot be written, is one of the inputs, or is named like one, as `games.pgn` is.
    /// Or an input is missing. All that is found before anything is read.
    pub fn save(
        self,
        path: impl AsRef<Path>,
        format: TableFormat,
        tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> io::Result<Summary> {
        let path = path.as_ref();
        // A device or a pipe cannot be replaced, and a folder gives its error here.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return self.write(format, File::create(path)?, tell);
        }
        // Through a link, it is the file at its end that is meant.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let refuse = |why: &str| Err(io::Error::new(io::ErrorKind::InvalidInput, why));
        let mut named = self.archive.inputs.iter().filter_map(Input::path);
        if let Some(missing) = named.find(|input| !input.exists()) {
            return refuse(&format!("there is no input {}", missing.display()));
        } else if target.is_symlink() {
            return refuse("it is a link to nothing");
        } else if path.to_string_lossy().ends_with(std::path::is_separator) {
            return refuse("it is named like a folder");
        } else if target.exists() && self.reads(&target) {
            return refuse("it is one of the inputs; choose another name");
        } else if input::is_record(path) || input::is_record(&target) {
            return refuse("it is named like a file of games; end it in .csv, .jsonl or .parquet");
        } else if input::is_packed(path) {
            return refuse("tables are not packed; pipe the output to a packer, or use Parquet");
        }
        let mut file = AtomicWriteFile::open(target)?;
        let summary = self.write(format, &mut file, tell)?;
        if !summary.is_stopped() && (summary.games() > 0 || summary.file_errors() == 0) {
            file.commit()?;
        }
        Ok(summary)
    }

    fn reads(&self, target: &Path) -> bool {
        let named = self.archive.inputs.iter().filter_map(Input::path).map(Input::from).collect();
        // Opening a pipe to compare it would cost its writer.
        let is_target = |path: &Path| path.is_file() && is_same_file(path, target).unwrap_or(false);
        input::files(named, F::ENDING).any(|file| file.path().is_some_and(is_target))
    }
}
