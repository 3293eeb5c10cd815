//! `sudokud convert`.

use crate::cli::choices::one_of;
use crate::cli::exit::{Exit, Failure};
use crate::cli::input;
use crate::cli::input_args::{BoardsArg, InputArgs};
use crate::cli::output;
use crate::formats::Export;
use crate::picture::ruleset;

#[derive(Debug, clap::Args)]
#[command(mut_arg("id_column", |it| it.help("A column or JSON key to write after each puzzle and a tab")))]
#[command(after_help = "\
Each puzzle gets one line. If it cannot be read, or has a rule that the format cannot hold, that line
is `malformed` or `unsupported`, a tab and the cause.

Exits 0 if every puzzle was written; 1 if not; 2 for a usage or I/O failure.

Examples:
  sudokud convert killer.json --to sudokupad
  sudokud generate --layout thermo --level hard | sudokud convert --to iss")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// Our JSON, the text of Interactive Sudoku Solver, or a link to f-puzzles or SudokuPad
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Export::ALL, Export::name))]
    to: Export,

    #[command(flatten)]
    input: InputArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let mut exit = Exit::Success;
    let trouble = input::for_each(&args.boards.inputs, &args.input.puzzles()?, |at, board| {
        let line = match board {
            Ok(puzzle) => args
                .to
                .write(&puzzle, ruleset)
                .map_err(|it| format!("unsupported\t{}", at.describe(it))),
            Err(cause) => Err(format!("malformed\t{}", at.describe(cause))),
        };
        exit = exit.max(Exit::of(line.is_ok()));
        let id = at
            .id
            .map(|it| format!("\t{}", it.text().replace(char::is_control, " ")));
        output::print(format!(
            "{}{}\n",
            line.unwrap_or_else(|it| it),
            id.unwrap_or_default()
        ))
    })?;
    Ok(exit.max(trouble))
}
