//! Exit statuses, and the failures that end a command early.

use std::{fmt::Display, io, process::ExitCode};

use super::{Escaped, Severity, defuse, print_messages};

/// How a command ended. Of several, the greatest is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    /// The input was read, and a move, position or game in it is illegal or malformed.
    Invalid = 1,
    /// Wrong usage, or input that cannot be read at all.
    Unusable = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    Message(Status, String),
    /// Nobody reads our output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    /// Exit 1.
    pub fn invalid(why: impl Display) -> Failure {
        Failure::Message(Status::Invalid, why.to_string())
    }

    /// Exit 2.
    pub fn unusable(why: impl Display) -> Failure {
        Failure::Message(Status::Unusable, why.to_string())
    }

    pub(super) fn writing(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::unusable(format_args!("cannot write the output: {error}")),
        }
    }

    /// Prints the message, and gives the status to exit with.
    pub fn report(self) -> Status {
        match self {
            Failure::Message(status, why) => {
                print_messages(&format!("{}: {}\n", Severity::Error, Escaped(&why)));
                status
            }
            Failure::ClosedPipe => Status::Done,
        }
    }
}

/// Prints the help, version or usage error that parsing the arguments ended in.
pub fn print_usage(usage: &clap::Error) -> Result<Status, Failure> {
    if !usage.use_stderr() {
        return usage.print().map(|()| Status::Done).map_err(Failure::writing);
    }
    // A usage error quotes the arguments, so any escape sequence in it may be theirs.
    let has_controls = |argument: std::ffi::OsString| {
        argument.to_string_lossy().contains(super::escape::steers_terminal)
    };
    if std::env::args_os().any(has_controls) {
        print_messages(&defuse(&usage.render().to_string()));
    } else {
        print_messages(&usage.render().ansi().to_string());
    }
    Ok(Status::Unusable)
}
