//! Which games a command reads, and how.

use std::path::PathBuf;

use chess_pgn::Language;
use games_archive::{Archive, QueryError, pgn::Pgn, pgn::Search};

use crate::shell::{
    EncodingFlag, Failure, SELECTING, SelectionFlags, ThreadsFlag, configure, inputs, refused,
};

#[derive(clap::Args)]
pub struct Games {
    /// PGN files, plain or in gzip, zstd or bzip2, or folders of them [default: standard input]
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    encoding: EncodingFlag,

    /// Read the piece letters of this language, such as de, fr or ru
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,

    #[command(flatten)]
    threads: ThreadsFlag,

    #[command(flatten)]
    selection: SelectionFlags,

    /// Its main line reaches this position, by any order of moves
    #[arg(long, value_name = "FEN", help_heading = SELECTING)]
    position: Vec<String>,

    /// At some time the pieces of this FEN placement stand there, whatever else does
    #[arg(long, value_name = "PLACEMENT", help_heading = SELECTING)]
    pattern: Vec<String>,

    /// At some time White has just the first pieces and Black the second
    #[arg(long, value_name = "KRPvKR", help_heading = SELECTING)]
    material: Vec<String>,
}

type Parse = fn(&str) -> Result<Search, QueryError>;

impl Games {
    fn searches(&self) -> [(&str, &[String], Parse); 3] {
        [
            ("--position", &self.position, Search::position),
            ("--pattern", &self.pattern, Search::pattern),
            ("--material", &self.material, Search::material),
        ]
    }

    pub fn are_selected(&self) -> bool {
        self.selection.is_used() || self.searches().iter().any(|(_, texts, _)| !texts.is_empty())
    }

    pub fn archive(&self) -> Result<Archive<Pgn>, Failure> {
        let archive = Archive::pgn(inputs(&self.paths)).with_language(self.language);
        let mut archive = configure(archive, self.encoding, self.threads);
        for (flag, texts, parse) in self.searches() {
            for text in texts {
                archive = archive.with_search(parse(text).map_err(refused(flag))?);
            }
        }
        self.selection.apply(archive)
    }
}
