//! How a command ends: its exit code, and the one line that it prints if it fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

/// The exit codes. A greater one outranks a lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    /// Every answer is a yes.
    #[default]
    Success = 0,
    /// The command worked, and some answer is a no.
    Negative = 1,
    /// A usage, I/O or connection failure, which has been reported.
    Trouble = 2,
}

impl Exit {
    pub(super) fn of(is_yes: bool) -> Self {
        if is_yes {
            Self::Success
        } else {
            Self::Negative
        }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// Whoever read standard output wants no more, as `head` does. That is no fault.
    ClosedPipe,
    /// One line for the user.
    Message(String),
}

impl Failure {
    pub(super) fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub(super) fn thread(error: io::Error) -> Self {
        Self::new(format_args!("cannot start a thread: {error}"))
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

/// Prints the help or the version, or else turns a usage error into one line.
pub(super) fn usage(error: &clap::Error) -> Result<Exit, Failure> {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.print().map_err(Failure::output)?;
        return Ok(if error.use_stderr() {
            Exit::Trouble
        } else {
            Exit::Success
        });
    }
    // The cause and its tips come first, each a paragraph, and then the general advice.
    let text = error.to_string();
    let is_specific = |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more");
    let parts = text.trim_start_matches("error: ").split("\n\n");
    let one_line = |part: &str| part.split_whitespace().collect::<Vec<_>>().join(" ");
    let parts: Vec<String> = parts.take_while(is_specific).map(one_line).collect();
    Err(Failure::new(parts.join("; ")))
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
