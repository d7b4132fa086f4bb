//! `table`, for either format.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use games_archive::{Archive, Summary, TableFormat, TableRows};
use indicatif::HumanCount;
use same_file::Handle;

use super::escape::defuse_json;
use super::{Failure, Output, Progress, Status, Watch, conclude, defuse, refused};

/// A file that is named so, and holds CSV, would be misread.
const OTHER_ENDINGS: [&str; 8] = ["tsv", "xls", "xlsx", "ods", "arrow", "feather", "db", "sqlite"];

#[derive(clap::Args)]
pub struct TableFlags {
    /// What there is a row for
    #[arg(long, default_value = "games")]
    rows: Rows,

    /// Tags and columns, in order [default: the usual ones]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    columns: Vec<String>,

    /// [default: what --output's extension says, else csv]
    #[arg(long)]
    format: Option<Encoding>,

    /// Write to this file, which appears only once it is whole
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    Games,
    Moves,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Encoding {
    Csv,
    #[value(aliases = ["json", "ndjson"])]
    Jsonl,
    #[value(aliases = ["pq", "parq"])]
    Parquet,
}

impl Encoding {
    fn table_format(self) -> Result<TableFormat, Failure> {
        match self {
            Encoding::Csv => Ok(TableFormat::Csv),
            Encoding::Jsonl => Ok(TableFormat::JsonLines),
            #[cfg(feature = "parquet")]
            Encoding::Parquet => Ok(TableFormat::Parquet),
            #[cfg(not(feature = "parquet"))]
            Encoding::Parquet => Err(Failure::unusable("this build lacks the parquet feature")),
        }
    }
}

impl TableFlags {
    pub fn run<F: games_archive::Format>(
        &self,
        archive: Archive<F>,
        out: &mut Output,
    ) -> Result<Status, Failure> {
        let path = self.output.as_deref().filter(|path| path.as_os_str() != "-");
        let encoding = self.encoding(path, out)?;
        // Replacing the file behind `/dev/stdout` would lose what else is written to it.
        let path = path.filter(|path| !is_same(path, Handle::stdout));
        let rows = match self.rows {
            Rows::Games => TableRows::Games,
            Rows::Moves => TableRows::Moves,
        };
        let (format, watch) = (encoding.table_format()?, Watch::new(&archive));
        let columns: Vec<_> = self.columns.iter().map(String::as_str).collect();
        let table = archive.table(rows, &columns).map_err(refused("--columns"))?;
        let tell = |reports| watch.tell(reports);
        let summary: Summary = match path {
            Some(path) => {
                refuse_stdin(path).and_then(|()| table.save(path, format, tell)).map_err(|why| {
                    Failure::unusable(format_args!("cannot write {}: {why}", path.display()))
                })?
            }
            None => {
                let (progress, is_terminal) = (watch.progress(), out.is_terminal());
                let stdout = Stdout { encoding, progress, is_terminal };
                table.write(format, stdout, tell).map_err(Failure::writing)?
            }
        };
        drop(watch);
        conclude(&summary, &format!("{} written", HumanCount(summary.kept())), out)
    }

    fn encoding(&self, path: Option<&Path>, out: &Output) -> Result<Encoding, Failure> {
        let asked = self.format.or(out.is_json().then_some(Encoding::Jsonl));
        let ending = path.and_then(Path::extension).and_then(|it| it.to_str()).unwrap_or_default();
        if asked.is_none() && OTHER_ENDINGS.iter().any(|other| other.eq_ignore_ascii_case(ending)) {
            let why =
                format!("there is no .{ending} format; end the name in .csv, .jsonl or .parquet");
            return Err(Failure::unusable(why));
        }
        match asked.or_else(|| Encoding::from_str(ending, true).ok()).unwrap_or(Encoding::Csv) {
            Encoding::Csv | Encoding::Parquet if out.is_json() => {
                Err(Failure::unusable("--json is --format jsonl; give only one of them"))
            }
            Encoding::Parquet if path.is_none() && out.is_terminal() => {
                Err(Failure::unusable("Parquet is not text; add --output FILE"))
            }
            encoding => Ok(encoding),
        }
    }
}

fn is_same(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|file| stream().is_ok_and(|it| it == file))
}

/// The library knows the inputs that have a path, but not what `< FILE` has opened.
fn refuse_stdin(path: &Path) -> io::Result<()> {
    match is_same(path, Handle::stdin) {
        true => Err(io::Error::other("it is the standard input; choose another name")),
        false => Ok(()),
    }
}

/// Takes text in whole rows.
struct Stdout<'a> {
    encoding: Encoding,
    progress: &'a Progress,
    is_terminal: bool,
}

impl Write for Stdout<'_> {
    fn write(&mut self, rows: &[u8]) -> io::Result<usize> {
        let print = |bytes: &[u8]| match self.is_terminal {
            true => self.progress.suspend(|| io::stdout().write_all(bytes)),
            false => io::stdout().write_all(bytes),
        };
        let text = || String::from_utf8_lossy(rows);
        match self.encoding {
            Encoding::Jsonl if rows.iter().max() > Some(&b'~') => {
                print(defuse_json(&text()).as_bytes())
            }
            Encoding::Csv if self.is_terminal => print(defuse(&text()).as_bytes()),
            _ => print(rows),
        }?;
        Ok(rows.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
