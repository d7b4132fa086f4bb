//! A progress bar on standard error, drawn only on a terminal.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, Output, print_messages};

/// Clears itself when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// For input of `total` bytes, if that is known.
    pub fn bytes(total: Option<u64>) -> Progress {
        let template = match total {
            Some(_) => "{wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {eta} left",
            None => "{spinner} {bytes}, {bytes_per_sec}",
        };
        Progress::new(total, template)
    }

    /// For `total` playouts or the like.
    pub fn items(total: u64) -> Progress {
        Progress::new(Some(total), "{wide_bar} {human_pos}/{human_len}, {eta} left")
    }

    fn new(total: Option<u64>, template: &str) -> Progress {
        // With no total and a terminal for input, the bar would be drawn over the user's typing.
        if !io::stderr().is_terminal() || (total.is_none() && io::stdin().is_terminal()) {
            return Progress(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        Progress(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn advance(&self, amount: u64) {
        self.0.inc(amount);
    }

    pub fn reach(&self, position: u64) {
        self.0.set_position(position);
    }

    /// Takes the bar away while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    /// Prints results (see [`Output::document`]) and then messages, clear of the bar.
    pub fn print(&self, out: &mut Output, results: &[u8], messages: &str) -> Result<(), Failure> {
        if messages.is_empty() && (results.is_empty() || !out.is_terminal()) {
            return out.bytes(results);
        }
        self.suspend(|| {
            out.document(results)?;
            out.flush()?;
            print_messages(messages);
            Ok(())
        })
    }
}
