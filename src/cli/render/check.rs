//! One attempt's grade in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::draw::{self, Drawing, Palette};
use super::json;
use crate::analysis::{Attempt, Grade, Verdict};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::job::CheckJob;
use crate::proto::v1;
use crate::puzzle::{Position, Puzzle};
use crate::service::Label;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// The verdict, and for a wrong attempt its cells and the cause, between tabs
    Line,
    /// A title and a drawn board
    Grid,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(crate) struct GradeRenderer {
    pub(crate) format: Format,
    pub(crate) palette: Palette,
    /// An attempt that is only on track is a failure.
    pub(crate) requires_complete: bool,
}

impl Renderer for GradeRenderer {
    type Operation = CheckJob;
    type Request = v1::CheckAttemptsRequest;

    const NOUN: &str = "attempt";

    fn is_success(self, label: Label) -> bool {
        label.is_success && (!self.requires_complete || label.name == Verdict::Complete.name())
    }

    fn reply(self, text: &mut Text, at: Location, attempt: &Attempt<Puzzle>, grade: &Grade) {
        let (format, palette) = (self.format, self.palette);
        match format {
            Format::Line if grade.verdict.is_right() => {
                text.push(grade.verdict.name()).push("\n");
            }
            _ => self.verdict(text, at, grade.verdict.name(), &grade.cells, &grade.detail),
        }
        if let Format::Grid = format {
            draw_attempt(text, attempt, grade, palette);
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        self.verdict(text, at, "malformed", &[], cause);
    }
}

pub(super) fn draw_attempt(
    text: &mut Text,
    attempt: &Attempt<Puzzle>,
    grade: &Grade,
    palette: Palette,
) {
    // A fault of the puzzle must not be hidden under an entry.
    let shown = attempt
        .puzzle
        .rules()
        .positions()
        .filter(|_| grade.verdict != Verdict::PuzzleHasNoSolution);
    Drawing::new(&attempt.puzzle, palette)
        .fill(shown.filter_map(|cell| Some((cell, attempt.entries.digit(cell)?))))
        .faults(grade.cells.iter().copied())
        .write(text);
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<json::Cell>,
}

impl GradeRenderer {
    fn verdict(self, text: &mut Text, at: Location, name: &str, cells: &[Position], detail: &str) {
        match self.format {
            Format::Line => {
                text.line(format_args!("{name}\t{}\t{detail}", joined(cells, " ")));
            }
            Format::Grid => draw::title(text, at, name, detail),
            Format::Jsonl => {
                let (verdict, cells) = (name, json::list(cells));
                json::write(text, at, Record { verdict, cells }, detail);
            }
        }
    }
}
