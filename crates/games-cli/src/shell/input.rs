//! From arguments to the files and streams that they name.

use std::{
    io,
    path::{Path, PathBuf},
};

use games_archive::{Archive, Encoding, Format, Input};
use record_text::{Line, Lines};

use same_file::Handle;

use super::{Failure, ThreadsFlag};

/// The longest line that [`input_lines`] reads whole.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The longest input that [`read_text`] reads.
const MAX_TEXT_BYTES: usize = 16 << 20;

const STDIN: &str = "-";

// `--encoding`, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct EncodingFlag {
    /// Read the text in this encoding, such as windows-1251 or GBK, in place of detecting one
    #[arg(long = "encoding", value_name = "LABEL")]
    pub named: Option<Encoding>,
}

/// Applies what every job over many games shares.
pub fn configure<F: Format>(
    archive: Archive<F>,
    encoding: EncodingFlag,
    threads: ThreadsFlag,
) -> Archive<F> {
    let archive = encoding.named.into_iter().fold(archive, Archive::with_encoding);
    // As in `games pgn export club/ --to raw > club/all.pgn`.
    let output = Handle::stdout().and_then(|stdout| stdout.as_file().try_clone()).ok();
    let output = output.filter(|file| file.metadata().is_ok_and(|it| it.is_file()));
    output.into_iter().fold(archive, Archive::with_output).with_threads(threads.get())
}

/// No path, or `-`, is standard input.
pub fn input(path: Option<&Path>) -> Input {
    let path = path.filter(|path| path.as_os_str() != STDIN);
    path.map_or_else(|| Input::stream(STDIN, io::stdin()), Input::from)
}

/// What a `[FILE|DIR]...` argument names.
pub fn inputs(paths: &[PathBuf]) -> Vec<Input> {
    let first_stdin = paths.iter().position(|path| path.as_os_str() == STDIN);
    let named = paths.iter().enumerate().map(|(index, path)| match path.as_os_str() == STDIN {
        // Inputs are read side by side, and two must not take turns at one stream.
        true if Some(index) != first_stdin => Input::stream(STDIN, io::empty()),
        _ => input(Some(path)),
    });
    named.chain(paths.is_empty().then(|| input(None))).collect()
}

fn lines(
    input: Input,
    limit: usize,
) -> Result<impl Iterator<Item = Result<Line, Failure>>, Failure> {
    let name = input.name().to_owned();
    let unreadable = move |error: io::Error| Failure::unusable(format_args!("{name}: {error}"));
    let lines = Lines::new(input.open().map_err(&unreadable)?, limit);
    Ok(lines.map(move |line| line.map_err(&unreadable)))
}

pub fn input_lines(input: Input) -> Result<impl Iterator<Item = Result<Line, Failure>>, Failure> {
    lines(input, MAX_LINE_BYTES)
}

pub fn stdin_lines() -> Result<impl Iterator<Item = Result<Line, Failure>>, Failure> {
    input_lines(input(None))
}

/// The input's name and all of its text, with a line feed after each line.
pub fn read_text(path: Option<&Path>) -> Result<(String, String), Failure> {
    let input = input(path);
    let (name, mut text) = (input.name().to_owned(), String::new());
    for line in lines(input, MAX_TEXT_BYTES)? {
        let line = line?;
        text += line.text();
        if line.is_cut() || text.len() > MAX_TEXT_BYTES {
            let limit = MAX_TEXT_BYTES >> 20;
            return Err(Failure::unusable(format!("{name}: the input is over {limit} MiB")));
        }
        text.push('\n');
    }
    Ok((name, text))
}
