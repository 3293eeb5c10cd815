//! One board's result in each output format.

use clap::ValueEnum;

use super::board_text::push_puzzle_field;
use super::csv;
use super::draw::{self, Drawing, Palette};
use super::json::{self, Object};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, counted};
use crate::engine::{Answer, Outcome};
use crate::job::SolveJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// The solution, or else the outcome, on one line
    Line,
    /// A title and a drawn board
    Grid,
    /// board,outcome,solution,solution_count,detail
    Csv,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(crate) struct AnswerRenderer(pub(crate) Format, pub(crate) Palette);

impl Renderer for AnswerRenderer {
    type Operation = SolveJob;
    type Request = v1::SolveBatchRequest;

    fn header(self, has_id: bool) -> &'static str {
        match self.0 {
            Format::Csv if has_id => "board,outcome,solution,solution_count,detail,id\n",
            Format::Csv => "board,outcome,solution,solution_count,detail\n",
            _ => "",
        }
    }

    /// Outside the grid format, a solved board without pencil marks allocates nothing.
    #[inline]
    fn reply(self, text: &mut Text, at: Location, board: &Puzzle, answer: &Answer) {
        match self.0 {
            Format::Line => one_line(text, board, answer),
            Format::Grid => grid(text, at, board, answer, self.1),
            Format::Csv => csv_row(text, at, board, answer),
            Format::Jsonl => jsonl(Object::at(text, at), board, answer),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Line => {
                text.push("malformed\t").line(at.describe(cause));
            }
            Format::Grid => draw::title(text, at, "malformed", cause),
            Format::Csv => {
                text.push(",malformed,,,")
                    .push(csv::field(&at.describe(cause)));
                csv::end_row(text, at.id);
            }
            Format::Jsonl => json::malformed(text, at, cause),
        }
    }
}

fn grid(text: &mut Text, at: Location, board: &Puzzle, answer: &Answer, palette: Palette) {
    let detail = match (answer.outcome, &answer.solution, answer.count_is_exact) {
        (Outcome::Multiple, None, is_exact) => {
            let bound = if is_exact { "" } else { "at least " };
            format!("{bound}{}", counted(answer.solution_count, "solution"))
        }
        _ => answer.outcome.detail(board),
    };
    draw::title(text, at, answer.outcome.name(), &detail);
    let drawing = Drawing::new(board, palette);
    let drawing = match (&answer.solution, board.violation()) {
        (Some(solution), _) => drawing.solved(solution).with_distinct_givens(),
        (None, Some(conflict)) => drawing.faults(conflict.cells().iter().copied()),
        (None, None) => drawing,
    };
    drawing.write(text);
}

#[inline]
fn one_line(text: &mut Text, board: &Puzzle, answer: &Answer) {
    match (&answer.solution, answer.outcome) {
        (Some(solution), Outcome::Multiple) => text.push(solution.as_bytes()).push("\tmultiple"),
        (Some(solution), _) => text.push(solution.as_bytes()),
        (None, outcome) if outcome.is_solved() => text
            .push(outcome.name())
            .push("\t")
            .number(answer.solution_count),
        (None, outcome) => text
            .push(outcome.name())
            .push("\t")
            .push(answer.outcome.detail(board)),
    };
    text.push("\n");
}

fn csv_row(text: &mut Text, at: Location, board: &Puzzle, answer: &Answer) {
    push_puzzle_field(text, board).push(",");
    text.push(answer.outcome.name()).push(",");
    if let Some(solution) = &answer.solution {
        text.push(solution.as_bytes());
    }
    text.push(",").number(answer.solution_count).push(",");
    text.push(csv::field(&answer.outcome.detail(board)));
    csv::end_row(text, at.id);
}

fn jsonl(mut object: Object<'_>, board: &Puzzle, answer: &Answer) {
    object.board(Some(board));
    object.word("outcome", answer.outcome.name());
    if let Some(solution) = &answer.solution {
        object.word("solution", solution.as_bytes());
    }
    object.number("solution_count", answer.solution_count);
    object.detail(&answer.outcome.detail(board));
    object.end();
}
