//! What every command shares: input, output, messages, threads and exit statuses.

mod diagnostic;
mod escape;
mod failure;
mod gzip;
mod input;
mod lines;
mod output;
mod parallel;
mod progress;
mod zstd;

pub use diagnostic::{Diagnostic, Severity};
pub use escape::{Escaped, defuse};
pub use failure::{Failure, Status, print_usage};
pub use input::Source;
pub use lines::{Line, Lines, MAX_LINE_BYTES, MAX_TEXT_BYTES};
pub use output::{Format, Output, counted, print_messages, push_json};
pub use parallel::Threads;
pub use progress::Progress;
