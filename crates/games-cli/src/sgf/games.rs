//! Which games a command reads, and how.

use std::path::{Path, PathBuf};

use games_archive::{Archive, QueryError, sgf::Search, sgf::Sgf};
use go_sgf::Rules;

use super::rules_help;
use crate::shell::{EncodingFlag, Failure, SELECTING, SelectionFlags, ThreadsFlag};
use crate::shell::{configure, inputs, read_text, refused};

#[derive(clap::Args)]
pub struct Games {
    /// SGF files, or folders to search for them [default: standard input]
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    #[arg(long, value_name = "R", help = rules_help())]
    pub rules: Option<Rules>,

    #[command(flatten)]
    encoding: EncodingFlag,

    #[command(flatten)]
    threads: ThreadsFlag,

    #[command(flatten)]
    selection: SelectionFlags,

    /// Its main line reaches this board, in any symmetry: rows of X, O and . with / between, or a
    /// file of rows or of SGF
    #[arg(long, value_name = "ROWS|FILE", help_heading = SELECTING)]
    position: Vec<String>,

    /// These rows, with ? for anything, stand anywhere, in any symmetry and either colours
    #[arg(long, value_name = "ROWS|FILE", help_heading = SELECTING)]
    pattern: Vec<String>,

    /// The same, with their top left point in a corner
    #[arg(long, value_name = "ROWS|FILE", help_heading = SELECTING)]
    corner: Vec<String>,
}

type Parse = fn(&str) -> Result<Search, QueryError>;

fn read_search(flag: &str, value: &str, parse: Parse) -> Result<Search, Failure> {
    // Rows such as `../..` are also the name of a folder.
    let path = Path::new(value);
    if path.exists() && !path.is_dir() {
        let (name, text) = read_text(Some(path))?;
        return parse(&text).map_err(refused(&format!("{flag} {name}:")));
    }
    parse(value).map_err(|error| match path.extension().is_some_and(|it| it.len() > 1) {
        true => Failure::unusable(format_args!("{flag} {error}; nor is there such a file")),
        false => refused(flag)(error),
    })
}

impl Games {
    pub fn are_selected(&self) -> bool {
        let searches = [&self.position, &self.pattern, &self.corner];
        self.selection.is_used() || searches.iter().any(|values| !values.is_empty())
    }

    pub fn archive(&self) -> Result<Archive<Sgf>, Failure> {
        let archive = configure(Archive::sgf(inputs(&self.paths)), self.encoding, self.threads);
        let mut archive = self.rules.into_iter().fold(archive, Archive::with_rules);
        let searches: [(&str, &[String], Parse); 3] = [
            ("--position", &self.position, Search::position),
            ("--pattern", &self.pattern, Search::pattern),
            ("--corner", &self.corner, Search::corner),
        ];
        for (flag, values, parse) in searches {
            for value in values {
                archive = archive.with_search(read_search(flag, value, parse)?);
            }
        }
        self.selection.apply(archive)
    }
}
