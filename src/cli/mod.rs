//! The command line: arguments, progress, output and exit codes.

mod check;
mod completions;
mod draw;
mod engine_args;
mod enumerate;
mod exit;
mod explain;
mod health;
mod input;
mod json;
mod logging;
mod output;
mod remote_args;
mod respondent;
mod serve;
mod signals;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use exit::{Exit, Failure};

/// Solves Sudoku boards, in this process or as a gRPC service
#[derive(Debug, Parser)]
#[command(name = "sudokud", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  sudokud solve puzzles.txt
  sudokud serve --listen 127.0.0.1:50051
  sudokud solve --server 127.0.0.1:50051 puzzles.txt
  sudokud help solve")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the gRPC server
    Serve(Box<serve::Args>),
    /// Solve boards, in this process or on servers
    Solve(solve::Args),
    /// Say why a board has no solution or several, or which givens it could do without
    Explain(explain::Args),
    /// List a board's solutions in row-major order
    Enumerate(enumerate::Args),
    /// Grade complete or partial attempts at puzzles
    Check(check::Args),
    /// Ask whether a server is ready
    Health(health::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    exit::code(match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(error) => exit::usage(&error),
    })
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Serve(args) => serve::run(*args),
        Command::Solve(args) => solve::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Enumerate(args) => enumerate::run(args),
        Command::Check(args) => check::run(args),
        Command::Health(args) => health::run(args),
        Command::Completions(args) => completions::run(args),
    }
}
