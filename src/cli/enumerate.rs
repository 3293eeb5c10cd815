//! `sudokud enumerate`.

use std::ffi::OsString;

use clap::{ValueEnum, ValueHint, value_parser};

use super::draw::{self, Drawing, Palette};
use super::input::{self, Source};
use super::json::Object;
use super::output::{self, Text, counted};
use super::respondent::{Respondent, RespondentArgs};
use super::{Exit, Failure, exit};
use crate::board::{Board, Cell, Solution};
use crate::client::reply::{self, BadReply};
use crate::engine::Outcome;
use crate::formats::Record;
use crate::proto::v1;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if the board has a solution, whether or not the limit cut the list short; 1 if it has none,
is malformed or was given up on; 2 for a usage, I/O or connection failure.

Examples:
  sudokud enumerate puzzle.txt
  sudokud enumerate --limit 1000000 puzzle.txt > solutions.txt")]
pub(super) struct Args {
    /// A file with one board, the board itself, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    input: OsString,

    /// List at most N solutions
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    limit: u64,

    /// How to write the solutions [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    respondent: RespondentArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// 81 digits on each line, and nothing else
    Line,
    /// Drawn boards, each with the cells marked that differ from the one before
    Grid,
    /// A JSON object for each solution, and one for the outcome
    Jsonl,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let respondent = Respondent::new(&args.respondent)?;
    let mut source = Source::open(&args.input, 1);
    let Record { line, board } = only_record(&mut source)?;
    let board = match board {
        Ok(board) => board,
        Err(damage) => {
            exit::complain(source.name.describe(line, &damage));
            return Ok(Exit::Negative);
        }
    };
    let mut listing = Listing {
        board: &board,
        place: source.name.at(line),
        format: (args.format).unwrap_or(output::default_format(Format::Grid, Format::Line)),
        palette: Palette::detect(),
        text: Text::default(),
        count: 0,
        previous: None,
        exit: Exit::Negative,
    };
    respondent.enumerate(&board, args.limit, |message| listing.print(&message))?;
    Ok(listing.exit)
}

/// Somebody who types one board is not kept waiting for the end of the input.
fn only_record(source: &mut Source) -> Result<Record, Failure> {
    let first = (source.next()).unwrap_or_else(|| Err(format!("{}: no board", source.name)));
    let first = first.map_err(Failure::new)?;
    let second = if source.may_wait() {
        None
    } else {
        source.next()
    };
    match second.transpose().map_err(Failure::new)? {
        None => Ok(first),
        Some(second) => Err(Failure::new(format_args!(
            "{}: a second board: enumerate takes one",
            source.name.at(second.line)
        ))),
    }
}

struct Listing<'a> {
    board: &'a Board,
    place: String,
    format: Format,
    palette: Palette,
    text: Text,
    count: u64,
    previous: Option<Solution>,
    exit: Exit,
}

impl Listing<'_> {
    fn print(&mut self, message: &v1::EnumerateSolutionsResponse) -> Result<(), Failure> {
        for grid in &message.solutions {
            let solution = reply::solution(grid, self.board)?;
            if Some(solution) <= self.previous {
                return Err(BadReply("solutions out of order").into());
            }
            self.count += 1;
            self.write(&solution);
            self.previous = Some(solution);
        }
        self.text.print()?;
        if message.outcome != 0 {
            let outcome = reply::outcome(message.outcome())?;
            self.exit = Exit::of(outcome.is_solved());
            self.end(outcome, message.complete, &reply::text(&message.detail));
        }
        self.text.print()
    }

    fn write(&mut self, solution: &Solution) {
        match self.format {
            Format::Line => {
                self.text.push(solution.as_bytes()).push("\n");
            }
            Format::Grid => {
                let previous = self.previous.unwrap_or(*solution);
                let changed = Cell::all().filter(|&it| previous.digit(it) != solution.digit(it));
                self.text.push("Solution ").number(self.count).push("\n");
                let drawing = Drawing::new(self.board, self.palette).solved(solution);
                drawing.notes(changed).write(&mut self.text);
            }
            Format::Jsonl => {
                let mut object = Object::new(&mut self.text);
                object.word("solution", solution.as_bytes());
                object.end();
            }
        }
    }

    fn end(&mut self, outcome: Outcome, is_complete: bool, detail: &str) {
        let listed = counted(self.count, "solution");
        let note = match outcome {
            _ if !detail.is_empty() => detail.to_owned(),
            _ if !is_complete => format!("stopped after {listed}; --limit allows more"),
            _ => format!("{listed} in all"),
        };
        match self.format {
            Format::Line if is_complete && outcome.is_solved() => {}
            Format::Line => exit::complain(format_args!("{}: {outcome}: {note}", self.place)),
            Format::Grid => {
                draw::title(&mut self.text, &self.place, outcome.name(), &note);
                if self.count == 0 {
                    let conflict = self.board.conflict();
                    let clashing = conflict.iter().flat_map(|it| it.cells()).copied();
                    let drawing = Drawing::new(self.board, self.palette).faults(clashing);
                    drawing.write(&mut self.text);
                }
            }
            Format::Jsonl => {
                let mut object = Object::new(&mut self.text);
                object.word("outcome", outcome.name());
                object.number("solution_count", self.count);
                object.flag("complete", is_complete);
                object.detail(detail);
                object.end();
            }
        }
    }
}
