//! How a command ends: its exit code, and the one line that it prints if it fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit codes. A greater one outranks a lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    /// Every answer is a yes.
    #[default]
    Success = 0,
    /// The command worked, and some answer is a no.
    Negative = 1,
    /// A usage, I/O or connection failure, which has been reported.
    Trouble = 2,
}

/// Why a command stopped early.
#[derive(Debug)]
pub(super) enum Failure {
    /// Whoever read standard output wants no more, as `head` does. That is no fault.
    ClosedPipe,
    /// One line for the user.
    Message(String),
}

impl Failure {
    pub(super) fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// A failure to write to standard output.
    pub(super) fn output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

/// Prints one line on standard error. If that is closed, there is nobody left to tell.
pub(super) fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "sudokud: {message}");
}

pub(super) fn code(result: Result<Exit, Failure>) -> ExitCode {
    let exit = match result {
        Ok(exit) => exit,
        Err(Failure::ClosedPipe) => Exit::Success,
        Err(Failure::Message(message)) => {
            complain(message);
            Exit::Trouble
        }
    };
    ExitCode::from(exit as u8)
}
