//! An error or warning about a place in a file, as a message and as JSON.

use std::fmt::{self, Display, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Escaped, print_messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    fn style(self) -> Style {
        match self {
            Severity::Error => AnsiColor::Red.on_default().bold(),
            Severity::Warning => AnsiColor::Yellow.on_default().bold(),
        }
    }
}

impl Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{0}{name}{0:#}", self.style())
    }
}

/// Serialises as the `error` object of a report. What is `None` is left out.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Diagnostic {
    pub kind: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u64>,
    #[serde(skip)]
    pub game: Option<u64>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<u64>,
    /// A piece of the line, and how many of its characters come before the spot.
    #[serde(skip)]
    pub excerpt: Option<(String, usize)>,
}

/// How many characters of a long line are shown on each side of the spot.
const CONTEXT: usize = 40;

impl Diagnostic {
    pub fn new(kind: &'static str, message: impl Display) -> Diagnostic {
        Diagnostic { kind, message: message.to_string(), ..Diagnostic::default() }
    }

    /// Places it at `column` (from 1, in characters) of line number `line`, which reads `text`.
    pub fn at(self, line: u64, column: usize, text: &str) -> Diagnostic {
        let before = column.saturating_sub(1);
        let hidden = before.saturating_sub(CONTEXT);
        let shown = text.chars().skip(hidden).take(2 * CONTEXT).collect();
        let excerpt = Some((shown, before - hidden));
        Diagnostic { line: Some(line), column: Some(column as u64), excerpt, ..self }
    }

    /// Appends `FILE:LINE:COLUMN: error: game G, move M: why` and the spot, for `print_messages`.
    pub fn render(&self, severity: Severity, file: &str, messages: &mut String) {
        self.write(severity, file, messages).expect("a string takes every write");
    }

    pub fn print(&self, severity: Severity, file: &str) {
        let mut messages = String::new();
        self.render(severity, file, &mut messages);
        print_messages(&messages);
    }

    fn write(&self, severity: Severity, file: &str, out: &mut String) -> fmt::Result {
        write!(out, "{}", Escaped(file))?;
        for number in [self.line, self.column].into_iter().flatten() {
            write!(out, ":{number}")?;
        }
        write!(out, ": {severity}: ")?;
        match (self.game, self.move_number) {
            (Some(game), Some(number)) => write!(out, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(out, "game {game}: ")?,
            (None, Some(number)) => write!(out, "move {number}: ")?,
            (None, None) => {}
        }
        writeln!(out, "{}", Escaped(&self.message))?;

        let Some((text, spot)) = &self.excerpt else { return Ok(()) };
        let text = text.replace('\t', " ");
        if text.trim().is_empty() {
            return Ok(());
        }
        let before: String = text.chars().take(*spot).collect();
        let indent = Escaped(&before).to_string().width();
        writeln!(out, "    {}", Escaped(text.trim_end()))?;
        writeln!(out, "    {:indent$}{1}^{1:#}", "", severity.style())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_allows_for_wide_and_escaped_characters() {
        let mut messages = String::new();
        let diagnostic = Diagnostic::new("syntax", "no").at(3, 5, "碁\x07\t x");
        diagnostic.render(Severity::Error, "a\nb", &mut messages);
        assert_eq!(
            anstream::adapter::strip_str(&messages).to_string(),
            "a\\nb:3:5: error: no\n    碁\\u{7}  x\n             ^\n"
        );
    }
}
