//! One attempt's grade in each output format.

use clap::ValueEnum;
use serde::{Serialize, Serializer};

use super::draw::{self, Drawing, Palette};
use super::json;
use super::scores::Scores;
use crate::analysis::{Attempt, Grade, Verdict};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::cli::pairs::BAD_PUZZLE;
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
    pub(crate) scores: &'static Scores,
}

impl Renderer for GradeRenderer {
    type Operation = CheckJob;
    type Request = v1::CheckAttemptsRequest;

    const NOUN: &str = "attempt";

    fn is_success(self, label: Label) -> bool {
        label.is_success && (!self.requires_complete || label.name == Verdict::Complete.name())
    }

    fn wants_summary(self) -> bool {
        self.scores.are_results()
    }

    fn summary(self) -> String {
        self.scores.summary()
    }

    fn reply(self, text: &mut Text, at: Location, attempt: &Attempt<Puzzle>, grade: &Grade) {
        let (format, palette) = (self.format, self.palette);
        self.scores.add(grade.score);
        if attempt.found().is_some() && !self.scores.are_results() {
            self.scores.mark_as_results();
        }
        match format {
            Format::Line if grade.verdict.is_right() => {
                text.push(grade.verdict.name()).push("\n");
            }
            _ => {
                let record = Record {
                    verdict: grade.verdict.name(),
                    score: grade.score,
                    found: attempt.found(),
                    cells: &grade.cells,
                };
                self.write(text, at, &record, &grade.detail);
            }
        }
        if let Format::Grid = format {
            draw_attempt(text, attempt, grade, palette);
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        let record = Record {
            verdict: "malformed",
            score: (!cause.contains(BAD_PUZZLE)).then_some(0.0),
            found: None,
            cells: &[],
        };
        self.scores.add(record.score);
        self.write(text, at, &record, cause);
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
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    found: Option<&'a Puzzle>,
    #[serde(skip_serializing_if = "<[_]>::is_empty", serialize_with = "as_list")]
    cells: &'a [Position],
}

fn as_text<S: Serializer>(grid: &Option<&Puzzle>, json: S) -> Result<S::Ok, S::Error> {
    grid.map(Puzzle::to_string).serialize(json)
}

fn as_list<S: Serializer>(cells: &[Position], json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(cells.iter().copied().map(json::Cell::from))
}

impl GradeRenderer {
    fn write(self, text: &mut Text, at: Location, record: &Record, detail: &str) {
        let Record { verdict, cells, .. } = *record;
        match self.format {
            Format::Line => {
                text.line(format_args!("{verdict}\t{}\t{detail}", joined(cells, " ")));
            }
            Format::Grid => draw::title(text, at, verdict, detail),
            Format::Jsonl => json::write(text, at, record, detail),
        }
    }
}
