//! One hint in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::check::draw_attempt;
use super::draw::{self, Palette};
use super::json::{self, Cell, Placement};
use super::pencil_marks::{LEGEND, PencilMarks};
use crate::analysis::{Attempt, Hint, Link, Step};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::job::HintJob;
use crate::proto::v1;
use crate::puzzle::Puzzle;
use crate::service::Operation;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// Each step in words, and drawn on the pencil marks
    Grid,
    /// Each step in words only
    Text,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(crate) struct HintRenderer(pub(crate) Format, pub(crate) Palette);

impl Renderer for HintRenderer {
    type Operation = HintJob;
    type Request = v1::HintRequest;

    fn reply(self, text: &mut Text, at: Location, attempt: &Attempt<Puzzle>, hint: &Hint) {
        match self.0 {
            Format::Grid => grid(text, at, attempt, hint, self.1),
            Format::Text => {
                title(text, at, hint);
                (1..)
                    .zip(&hint.steps)
                    .for_each(|(number, step)| words(text, number, step));
            }
            Format::Jsonl => json::write(text, at, Record::from(hint), &hint.detail()),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Grid | Format::Text => draw::title(text, at, "malformed", cause),
            Format::Jsonl => {
                let record = Record {
                    outcome: "malformed",
                    verdict: "malformed",
                    ..Record::default()
                };
                json::write(text, at, record, cause);
            }
        }
    }
}

fn title(text: &mut Text, at: Location, hint: &Hint) {
    let mut detail = hint.detail();
    if !hint.grade.cells.is_empty() {
        detail += &format!(" ({})", joined(&hint.grade.cells, " "));
    }
    draw::title(text, at, HintJob::label(hint).name, &detail);
}

fn words(text: &mut Text, number: usize, step: &Step) {
    let mut title = step.title.chars();
    let initial: String = title
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .collect();
    text.line(format_args!(
        "{number}. {initial}{}. {}",
        title.as_str(),
        step.nudge
    ));
    for line in step.explanation.lines() {
        text.push("   ").line(line);
    }
}

fn grid(text: &mut Text, at: Location, attempt: &Attempt<Puzzle>, hint: &Hint, palette: Palette) {
    title(text, at, hint);
    let Some(candidates) = hint
        .candidates
        .as_deref()
        .filter(|_| !hint.steps.is_empty())
    else {
        return draw_attempt(text, attempt, &hint.grade, palette);
    };
    let position = attempt.puzzle.intersection(&attempt.entries);
    // Pencil marks leave no room for cages, or for the regions of a jigsaw.
    if !position.rules().constraints().is_empty() || position.rules().regions().is_some() {
        draw_attempt(text, attempt, &hint.grade, palette);
    }
    text.line(LEGEND);
    if hint.digits.contains(10) {
        text.line("A is 10, B is 11, and so on.");
    }
    let mut marks = PencilMarks::new(&position, candidates);
    for (number, step) in (1..).zip(&hint.steps) {
        words(text.push("\n"), number, step);
        marks.draw(text, step, palette);
        marks.apply(step);
    }
}

#[derive(Default, Serialize)]
struct Record<'a> {
    outcome: &'static str,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    /// Left out only for a malformed board.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepRecord<'a>>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    language: &'a str,
}

#[derive(Serialize)]
struct StepRecord<'a> {
    technique: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placements: Vec<Placement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    eliminations: Vec<Placement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pattern: Vec<Placement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    area: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<LinkRecord>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    constraints: &'a [usize],
    title: &'a str,
    definition: &'a str,
    nudge: &'a str,
    explanation: &'a str,
}

#[derive(Serialize)]
struct LinkRecord {
    source: Placement,
    target: Placement,
    kind: &'static str,
    branch: u32,
}

impl<'a> From<&'a Hint> for Record<'a> {
    fn from(hint: &'a Hint) -> Self {
        let link = |link: &Link| LinkRecord {
            source: link.from.into(),
            target: link.to.into(),
            kind: link.kind.name(),
            branch: link.branch.into(),
        };
        let step = |step: &'a Step| StepRecord {
            technique: step.technique.name(),
            placements: json::list(&step.placements),
            eliminations: json::list(&step.eliminations),
            pattern: json::list(&step.pattern),
            area: json::list(&step.area),
            links: step.links.iter().map(link).collect(),
            constraints: &step.constraints,
            title: &step.title,
            definition: &step.definition,
            nudge: &step.nudge,
            explanation: &step.explanation,
        };
        Self {
            outcome: hint.outcome.name(),
            verdict: hint.grade.verdict.name(),
            cells: json::list(&hint.grade.cells),
            candidates: hint.candidates.is_some().then(|| hint.candidates_text()),
            steps: Some(hint.steps.iter().map(step).collect()),
            language: &hint.language,
        }
    }
}
