//! The list of commands.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{
    canonicalize, check, completions, convert, dedup, draw, enumerate, explain, generate, health,
    hint, minimize, rate, serve, solve,
};
use super::environment;
use super::exit::{self, Exit, Failure};
use crate::proto::Rpc;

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
    /// Run the server: gRPC, gRPC-Web, Connect and JSON on one port
    Serve(Box<serve::Args>),
    /// Solve boards, in this process or on servers
    Solve(solve::Args),
    /// Say why a board has no solution or several, or which givens it could do without
    Explain(explain::Args),
    /// List a board's solutions in row-major order
    Enumerate(enumerate::Args),
    /// Grade complete or partial attempts at puzzles
    Check(check::Args),
    /// Say how hard puzzles are
    Rate(rate::Args),
    /// Show a player's next steps, or their mistake
    Hint(hint::Args),
    /// Make puzzles to order
    Generate(Box<generate::Args>),
    /// Draw a puzzle as SVG, or many as a book in PDF
    Draw(draw::Args),
    /// Write puzzles as JSON, ISS text, or links to f-puzzles or SudokuPad
    Convert(convert::Args),
    /// Remove givens from puzzles until none can go
    Minimize(minimize::Args),
    /// Give each board's canonical form, which is equal for equivalent boards
    Canonicalize(canonicalize::Args),
    /// Drop boards that are equivalent to an earlier one, or to an excluded one
    Dedup(dedup::Args),
    /// Ask whether a server is ready
    Health(health::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// Every RPC has a command: a new one does not compile until it is named here.
const _: fn(Rpc, Command) -> bool = |rpc, command| match rpc {
    Rpc::Solve | Rpc::SolveBatch | Rpc::SolveStream | Rpc::SolvePacked => {
        matches!(command, Command::Solve(_))
    }
    Rpc::Explain => matches!(command, Command::Explain(_)),
    Rpc::EnumerateSolutions => matches!(command, Command::Enumerate(_)),
    Rpc::CheckAttempts => matches!(command, Command::Check(_)),
    Rpc::Rate => matches!(command, Command::Rate(_)),
    Rpc::Hint => matches!(command, Command::Hint(_)),
    Rpc::Generate => matches!(command, Command::Generate(_)),
    Rpc::Draw => matches!(command, Command::Draw(_)),
    Rpc::Minimize => matches!(command, Command::Minimize(_)),
    Rpc::Canonicalize => matches!(command, Command::Canonicalize(_)),
};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    exit::code(parse_and_run())
}

fn parse_and_run() -> Result<Exit, Failure> {
    let (mut program, name) = (Cli::command(), std::env::args_os().nth(1));
    let parsed = program.try_get_matches_from_mut(std::env::args_os());
    let wants_help = parsed.as_ref().is_err_and(|it| !it.use_stderr());
    // Before any usage error, since a misspelt variable may be its cause.
    let warnings = match name.and_then(|it| program.find_subcommand(it)) {
        Some(command) if !wants_help => environment::check(&program, command)?,
        _ => Vec::new(),
    };
    match parsed.and_then(|mut it| Cli::from_arg_matches_mut(&mut it)) {
        Ok(cli) => run(cli.command, warnings),
        Err(error) => exit::usage(&error),
    }
}

fn run(command: Command, warnings: Vec<String>) -> Result<Exit, Failure> {
    // The server has a log for them.
    if !matches!(command, Command::Serve(_)) {
        warnings.iter().for_each(exit::complain);
    }
    match command {
        Command::Serve(args) => serve::run(*args, warnings),
        Command::Solve(args) => solve::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Enumerate(args) => enumerate::run(args),
        Command::Check(args) => check::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Generate(args) => generate::run(*args),
        Command::Draw(args) => draw::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Minimize(args) => minimize::run(args),
        Command::Canonicalize(args) => canonicalize::run(args),
        Command::Dedup(args) => dedup::run(args),
        Command::Health(args) => health::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    }
}
