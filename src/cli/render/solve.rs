//! One board's result in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::board_text::{BoardKeys, push_puzzle, puzzle_field};
use super::csv;
use super::draw::{self, Drawing, Palette};
use super::json;
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, counted};
use crate::engine::{Answer, Outcome};
use crate::job::SolveJob;
use crate::proto::v1;
use crate::puzzle::{FullGrid, Puzzle};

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

    /// Outside the grid format, a solved classic board without pencil marks allocates nothing.
    #[inline]
    fn reply(self, text: &mut Text, at: Location, board: &Puzzle, answer: &Answer) {
        match self.0 {
            Format::Line => one_line(text, board, answer),
            Format::Grid => grid(text, at, board, answer, self.1),
            Format::Csv => csv_row(text, at, board, answer),
            Format::Jsonl => jsonl(text, at, board, answer),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Line => {
                text.push("malformed\t").line(at.describe(cause));
            }
            Format::Grid => draw::title(text, at, "malformed", cause),
            Format::Csv => {
                let detail = csv::field(&at.describe(cause));
                csv::write(text, ("", "malformed", "", "", detail), at.id);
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
        _ => answer.detail(board),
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
        (Some(solution), Outcome::Unknown) => text.push(solution.as_bytes()).push("\tunknown"),
        (Some(solution), _) => text.push(solution.as_bytes()),
        (None, outcome) if outcome.is_solved() => text
            .push(outcome.name())
            .push("\t")
            .number(answer.solution_count),
        (None, outcome) => text
            .push(outcome.name())
            .push("\t")
            .push(answer.detail(board)),
    };
    text.push("\n");
}

/// The solution of a classic board with no pencil marks. Such records are written by hand, since
/// the csv crate would add a fifth to the instructions for a file of easy boards, and serde a third.
#[inline]
fn plain_solution<'a>(board: &Puzzle, answer: &'a Answer) -> Option<&'a [u8]> {
    let is_plain =
        board.stated_rules().is_none() && !board.has_pencil_marks() && answer.outcome.is_solved();
    answer
        .solution
        .as_ref()
        .filter(|_| is_plain)
        .map(|it| it.as_bytes())
}

fn csv_row(text: &mut Text, at: Location, board: &Puzzle, answer: &Answer) {
    let (outcome, count) = (answer.outcome.name(), answer.solution_count);
    if let Some(solution) = plain_solution(board, answer) {
        push_puzzle(text, board).push(",").push(outcome).push(",");
        text.push(solution).push(",").number(count).push(",");
        if let Some(id) = at.id {
            text.push(",").push(&*csv::id_field(id));
        }
        text.push("\n");
    } else {
        let solution = answer.solution.as_ref().map(ToString::to_string);
        let detail = csv::field(&answer.detail(board));
        csv::write(
            text,
            (puzzle_field(board), outcome, solution, count, detail),
            at.id,
        );
    }
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    board: BoardKeys,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    extra_cells: &'a str,
    solution_count: u64,
}

fn jsonl(text: &mut Text, at: Location, board: &Puzzle, answer: &Answer) {
    let (outcome, solution_count) = (answer.outcome.name(), answer.solution_count);
    if let Some(solution) = plain_solution(board, answer) {
        text.push(r#"{"file":"#).json(&at.file());
        text.push(r#","line":"#).number(at.line);
        if let Some(id) = at.id {
            text.push(r#","id":"#).json(id);
        }
        push_puzzle(text.push(r#","board":""#), board);
        text.push(r#"","outcome":""#).push(outcome);
        text.push(r#"","solution":""#).push(solution);
        text.push(r#"","solution_count":"#).number(solution_count);
        text.push("}\n");
    } else {
        let record = Record {
            board: board.into(),
            outcome,
            solution: answer.solution.as_ref().map(ToString::to_string),
            extra_cells: answer.solution.as_ref().map_or("", FullGrid::extra_cells),
            solution_count,
        };
        json::write(text, at, record, &answer.detail(board));
    }
}
