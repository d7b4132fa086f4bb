//! `--sgf` of `games go play`.

use std::{fs::File, io::Write, path::Path, path::PathBuf};

use clap::Args;

use crate::shell::Failure;

#[derive(Args)]
pub struct SgfFlag {
    /// Print the game as SGF, or save it to a new file: --sgf game.sgf, or --sgf=FILE for any name
    #[arg(long, value_name = "FILE", require_equals = true)]
    sgf: Option<Option<PathBuf>>,
}

/// Where the record goes.
#[derive(PartialEq)]
pub enum Destination {
    Nowhere,
    Output,
    File(PathBuf),
}

impl SgfFlag {
    /// A bare `--sgf` cannot take the next word, which may be a move. So its file is picked out of
    /// `moves` by its extension, which no move has.
    pub fn destination(&self, moves: &mut Vec<String>) -> Result<Destination, Failure> {
        let Some(named) = &self.sgf else { return Ok(Destination::Nowhere) };
        let is_file = |word: &mut String| word.to_ascii_lowercase().ends_with(".sgf");
        let mut files = Vec::from_iter(named.clone());
        files.extend(moves.extract_if(.., is_file).map(PathBuf::from));
        match files.pop() {
            _ if !files.is_empty() => {
                Err(Failure::unusable("--sgf saves to one file, not several"))
            }
            Some(file) if file != Path::new("-") => Ok(Destination::File(file)),
            _ => Ok(Destination::Output),
        }
    }
}

/// Never overwrites, since `--sgf game.sgf` might have been meant to load the game.
pub fn save(sgf: &str, file: &Path) -> Result<(), Failure> {
    let written = File::create_new(file).and_then(|mut file| writeln!(file, "{sgf}"));
    written.map_err(|why| Failure::unusable(format_args!("cannot save {}: {why}", file.display())))
}
