//! Results go to standard output, and messages to standard error.

use std::{
    cell::OnceCell,
    fmt,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
};

use serde::Serialize;

use super::{Failure, defuse, escape::defuse_json};

/// Whether `--json` was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// Buffered standard output. `writeln!(out, ..)?` works, and fails with a [`Failure`].
pub struct Output {
    writer: BufWriter<Stdout>,
    format: Format,
    /// Asked only when it matters, to keep start-up short.
    is_terminal: OnceCell<bool>,
}

impl Output {
    pub fn new(format: Format) -> Output {
        let writer = BufWriter::with_capacity(64 << 10, io::stdout());
        Output { writer, format, is_terminal: OnceCell::new() }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub(super) fn is_terminal(&self) -> bool {
        *self.is_terminal.get_or_init(|| io::stdout().is_terminal())
    }

    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<(), Failure> {
        self.writer.write_fmt(text).map_err(Failure::writing)
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.writer.write_all(bytes).map_err(Failure::writing)
    }

    /// Writes UTF-8 that holds users' text: as it is to a file or pipe, defused on a terminal.
    pub fn document(&mut self, text: &[u8]) -> Result<(), Failure> {
        if self.is_terminal() {
            return self.bytes(defuse(&String::from_utf8_lossy(text)).as_bytes());
        }
        self.bytes(text)
    }

    /// Writes one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        write_json(&mut self.writer, value).map_err(Failure::writing)
    }

    /// Needed only before waiting for input or printing a message; `main` flushes at the end.
    pub fn flush(&mut self) -> Result<(), Failure> {
        self.writer.flush().map_err(Failure::writing)
    }
}

/// Appends one line of JSON, for a thread that prepares output ahead of its turn.
pub fn push_json(buffer: &mut Vec<u8>, value: &impl Serialize) {
    write_json(buffer, value).expect("reports have string keys, and memory takes every write");
}

fn write_json(writer: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *writer, TerminalSafe))?;
    writer.write_all(b"\n")
}

/// Also escapes the control characters that JSON would let through.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        if fragment.bytes().all(|byte| byte <= b'~') {
            return writer.write_all(fragment.as_bytes());
        }
        writer.write_all(defuse_json(fragment).as_bytes())
    }
}

/// Prints whole, already escaped lines on standard error, with their colour only on a terminal.
pub fn print_messages(lines: &str) {
    if lines.is_empty() {
        return;
    }
    // There is nowhere left to report a failure to report.
    let _ = match anstream::AutoStream::choice(&io::stderr()) {
        // Stripped first, as the stream would make a system call between each two colours.
        anstream::ColorChoice::Never => {
            io::stderr().write_all(anstream::adapter::strip_str(lines).to_string().as_bytes())
        }
        _ => anstream::stderr().write_all(lines.as_bytes()),
    };
}

/// `1 game`, `3,283 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_holds_no_control_character() {
        let mut line = Vec::new();
        push_json(&mut line, &"é\x1b\x7f\u{9b}\u{202e}");
        assert_eq!(String::from_utf8(line).unwrap(), "\"é\\u001b\\u007f\\u009b\\u202e\"\n");
    }
}
