//! `sudokud explain`.

use std::ffi::OsString;

use clap::{ValueEnum, ValueHint};

use super::draw::{self, Drawing, Palette};
use super::input::{self, Name, Source};
use super::json::{self, Object};
use super::output::{Text, counted, joined};
use super::respondent::{Respondent, RespondentArgs, cell, cells, digit};
use super::{Exit, Failure, exit};
use crate::analysis::Explanation;
use crate::board::{Board, Cell, Digits};
use crate::client::reply::{self, BadReply};
use crate::engine::Outcome;
use crate::formats::{Damage, Record};
use crate::proto::v1;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits as `solve` does.

Examples:
  sudokud explain puzzle.txt
  sudokud explain --format jsonl puzzles.csv")]
pub(super) struct Args {
    /// Files of boards in any common layout, boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// How to write the explanations
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    format: Format,

    #[command(flatten)]
    respondent: RespondentArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// A drawn board, and a few sentences
    Grid,
    /// A JSON object on each line
    Jsonl,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let (respondent, palette) = (Respondent::new(&args.respondent)?, Palette::detect());
    let (mut text, mut exit) = (Text::default(), Exit::Success);
    for (argument, position) in args.inputs.iter().zip(1..) {
        let source = Source::open(argument, position);
        let name = source.name.clone();
        for record in source {
            let Ok(Record { line, board }) = record.map_err(exit::complain) else {
                exit = Exit::Trouble;
                continue;
            };
            let is_solved = match board {
                Ok(board) => {
                    let report = Report::new(respondent.explain(&board)?, board)?;
                    match args.format {
                        Format::Grid => report.draw(&mut text, &name, line, palette),
                        Format::Jsonl => report.json(Object::at(&mut text, &name, line)),
                    }
                    report.explanation.outcome.is_solved()
                }
                Err(damage) => {
                    malformed(&mut text, args.format, &name, line, &damage);
                    false
                }
            };
            text.print()?;
            exit = exit.max(Exit::of(is_solved));
        }
    }
    Ok(exit)
}

fn malformed(text: &mut Text, format: Format, name: &Name, line: u64, damage: &Damage) {
    match format {
        Format::Grid => draw::title(text, name.at(line), "malformed", &damage.to_string()),
        Format::Jsonl => json::malformed(text, name, line, damage),
    }
}

struct Report {
    board: Board,
    explanation: Explanation,
    detail: String,
}

impl Report {
    fn new(response: v1::ExplainResponse, board: Board) -> Result<Self, BadReply> {
        let placements = |list: &[v1::Placement]| -> Result<Vec<_>, BadReply> {
            let read = |it: &v1::Placement| Ok((cell(it.cell.as_ref())?, digit(it.digit)?));
            list.iter().map(read).collect()
        };
        let correction = |it: &v1::Correction| {
            let digits: Result<Digits, _> = it.digits.iter().copied().map(digit).collect();
            Ok((cell(it.cell.as_ref())?, digits?))
        };
        let explanation = Explanation {
            outcome: reply::outcome(response.outcome())?,
            contradiction: cells(&response.contradiction)?,
            corrections: (response.corrections.iter().map(correction)).collect::<Result<_, _>>()?,
            forced: placements(&response.forced)?,
            suggested_givens: placements(&response.suggested_givens)?,
            redundant_givens: cells(&response.redundant_givens)?,
        };
        Ok(Self {
            board,
            explanation,
            detail: reply::text(&response.detail),
        })
    }

    fn draw(&self, text: &mut Text, name: &Name, line: u64, palette: Palette) {
        let found = &self.explanation;
        draw::title(text, name.at(line), found.outcome.name(), &self.detail);
        Drawing::new(&self.board, palette)
            .fill(found.forced.iter().chain(&found.suggested_givens).copied())
            .faults(found.contradiction.iter().copied())
            .notes(found.suggested_givens.iter().map(|&(cell, _)| cell))
            .notes(found.redundant_givens.iter().copied())
            .write(text);
        match found.outcome {
            Outcome::Unsolvable | Outcome::Conflict => self.describe_contradiction(text),
            Outcome::Multiple => self.describe_ambiguity(text),
            Outcome::Unique if found.redundant_givens.is_empty() => {
                text.line("Every given is needed: without any one there are more solutions.");
            }
            Outcome::Unique => {
                text.push("Any one of the marked givens could go, and leave it unique: ");
                text.line(joined(&found.redundant_givens, " "));
            }
            _ => {}
        }
        text.push("\n");
    }

    fn describe_contradiction(&self, text: &mut Text) {
        let found = &self.explanation;
        text.push("The marked givens cannot all hold: ");
        text.line(joined(&found.contradiction, " "));
        text.line(match found.corrections.is_empty() {
            true => "More than one given is wrong: removing any one alone leaves no solution.",
            false => "Likely typos, each a given without which there is a solution:",
        });
        for &(cell, digits) in &found.corrections {
            match digits.is_empty() {
                true => text.line(format_args!("  {cell}: no other digit makes it unique")),
                false => {
                    let digits = joined(digits.iter(), " or ");
                    text.line(format_args!("  {cell}: {digits} makes it unique"))
                }
            };
        }
    }

    fn describe_ambiguity(&self, text: &mut Text) {
        let found = &self.explanation;
        let placement = |(cell, digit): &(Cell, u8)| format!("{cell}={digit}");
        text.push("Adding the marked digits makes it unique: ");
        text.line(joined(found.suggested_givens.iter().map(placement), " "));
        if !found.forced.is_empty() {
            text.push("Filled in, as the same in every solution: ");
            text.line(counted(found.forced.len() as u64, "cell"));
        }
    }

    fn json(&self, mut object: Object<'_>) {
        let found = &self.explanation;
        let placement = |&(cell, digit): &(Cell, u8)| {
            format!(r#"{{"cell":{},"digit":{digit}}}"#, json::cell(cell))
        };
        let correction = |&(cell, digits): &(Cell, Digits)| {
            let (cell, digits) = (json::cell(cell), joined(digits.iter(), ","));
            format!(r#"{{"cell":{cell},"digits":[{digits}]}}"#)
        };
        object.board(Some(&self.board));
        object.word("outcome", found.outcome.name());
        object.cells("contradiction", &found.contradiction);
        object.list("corrections", found.corrections.iter().map(correction));
        object.list("forced", found.forced.iter().map(placement));
        object.list(
            "suggested_givens",
            found.suggested_givens.iter().map(placement),
        );
        object.cells("redundant_givens", &found.redundant_givens);
        object.detail(&self.detail);
        object.end();
    }
}
