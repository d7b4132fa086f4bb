//! What every command shares: input, output, messages, threads and exit statuses.

mod answer;
mod diagnostic;
mod escape;
mod failure;
mod input;
mod output;
mod progress;
mod reports;
mod selection;
mod table;
mod threads;
mod tree;

pub use answer::{Answer, GameLine, Stop, no_such_game, print_answer};
pub use diagnostic::Severity;
pub use escape::{Escaped, defuse};
pub use failure::{Failure, Status, print_usage};
pub use games_archive::Diagnostic;
pub use input::{
    EncodingFlag, MAX_LINE_BYTES, configure, input, input_lines, inputs, read_text, stdin_lines,
};
pub use output::{Format, Output, counted, print_messages, push_json};
pub use progress::Progress;
pub use reports::{Printed, Watch, checked, conclude, print_notes, printer};
pub use selection::{SELECTING, SelectionFlags, refused};
pub use table::TableFlags;
pub use threads::ThreadsFlag;
pub use tree::{TreeFlags, TreeStyle};
