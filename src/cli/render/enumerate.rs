//! One board's solutions in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::draw::{self, Drawing, Palette};
use crate::cli::exit::{self, Failure};
use crate::cli::input::Location;
use crate::cli::output::{Text, counted};
use crate::engine::Answer;
use crate::formats::Id;
use crate::job::Page;
use crate::puzzle::{FullGrid, Puzzle};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// A solution on each line, and nothing else
    Line,
    /// Drawn boards, each with the cells marked that differ from the one before
    Grid,
    /// A JSON object for each solution, and one for the outcome
    Jsonl,
}

/// The last JSON record.
#[derive(Serialize)]
struct End<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    outcome: &'static str,
    solution_count: u64,
    complete: bool,
    #[serde(skip_serializing_if = "str::is_empty")]
    detail: &'a str,
}

pub(crate) struct SolutionPrinter<'a> {
    board: &'a Puzzle,
    at: Location<'a>,
    format: Format,
    palette: Palette,
    text: Text,
    count: u64,
    previous: Option<FullGrid>,
}

impl<'a> SolutionPrinter<'a> {
    pub(crate) fn new(board: &'a Puzzle, at: Location<'a>, format: Format) -> Self {
        Self {
            board,
            at,
            format,
            palette: Palette::detect(),
            text: Text::default(),
            count: 0,
            previous: None,
        }
    }

    pub(crate) fn print(&mut self, page: &Page) -> Result<(), Failure> {
        for solution in &page.solutions {
            self.count += 1;
            self.write(solution);
        }
        // The end may be told on standard error, which must come after these.
        self.text.print()?;
        if let Some(answer) = &page.end {
            self.end(answer);
        }
        self.text.print()
    }

    fn write(&mut self, solution: &FullGrid) {
        match self.format {
            Format::Line => {
                self.text.push(solution.as_bytes()).push("\n");
            }
            Format::Grid => {
                let previous = self.previous.replace(solution.clone());
                let previous = previous.as_ref().unwrap_or(solution);
                let changed = self
                    .board
                    .rules()
                    .positions()
                    .filter(|&it| previous.digit(it) != solution.digit(it));
                self.text.push("Solution ").number(self.count).push("\n");
                let drawing = Drawing::new(self.board, self.palette).solved(solution);
                drawing.notes(changed).write(&mut self.text);
            }
            Format::Jsonl => {
                // By hand, since serde would add a third to the instructions for a listing.
                self.text.push("{");
                if let Some(id) = self.at.id {
                    self.text.push(r#""id":"#).json(id).push(",");
                }
                self.text.push(r#""solution":""#).push(solution.as_bytes());
                if let extra @ [_, ..] = solution.extra_cells().as_bytes() {
                    self.text.push(r#"","extra_cells":""#).push(extra);
                }
                self.text.push("\"}\n");
            }
        }
    }

    fn end(&mut self, answer: &Answer) {
        let (outcome, is_complete) = (answer.outcome, answer.count_is_exact);
        let detail = answer.detail(self.board);
        let listed = counted(self.count, "solution");
        let note = match outcome {
            _ if !detail.is_empty() => detail.clone(),
            _ if !is_complete => format!("stopped after {listed}; --limit allows more"),
            _ => format!("{listed} in all"),
        };
        match self.format {
            Format::Line if is_complete && outcome.is_solved() => {}
            Format::Line => exit::complain(format_args!("{}: {outcome}: {note}", self.at)),
            Format::Grid => {
                draw::title(&mut self.text, self.at, outcome.name(), &note);
                if self.count == 0 {
                    let conflict = self.board.violation();
                    let clashing = conflict.iter().flat_map(|it| it.cells()).copied();
                    let drawing = Drawing::new(self.board, self.palette).faults(clashing);
                    drawing.write(&mut self.text);
                }
            }
            Format::Jsonl => {
                let end = End {
                    id: self.at.id,
                    outcome: outcome.name(),
                    solution_count: self.count,
                    complete: is_complete,
                    detail: &detail,
                };
                self.text.json(&end).push("\n");
            }
        }
    }
}
