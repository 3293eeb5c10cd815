//! The command line: arguments, progress, output and exit codes.

mod completions;
mod engine_args;
mod exit;
mod logging;
mod serve;
mod signals;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use exit::{Exit, Failure};

/// Solves Sudoku boards, in this process or as a gRPC service
#[derive(Debug, Parser)]
#[command(name = "sudokud", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the gRPC server
    Serve(Box<serve::Args>),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    exit::code(match Cli::parse().command {
        Command::Serve(args) => serve::run(*args),
        Command::Completions(args) => completions::run(args),
    })
}
