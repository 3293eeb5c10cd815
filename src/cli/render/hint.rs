//! One hint in each output format.

use clap::ValueEnum;

use super::check::draw_attempt;
use super::draw::{self, Palette};
use super::json::{self, Object};
use super::pencil_marks::{LEGEND, PencilMarks};
use crate::analysis::{Attempt, Hint, Link, Step};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::job::HintJob;
use crate::proto::v1;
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

    fn reply(self, text: &mut Text, at: Location, attempt: &Attempt, hint: &Hint) {
        match self.0 {
            Format::Grid => grid(text, at, attempt, hint, self.1),
            Format::Text => {
                title(text, at, hint);
                (1..)
                    .zip(&hint.steps)
                    .for_each(|(number, step)| words(text, number, step));
            }
            Format::Jsonl => jsonl(Object::at(text, at), hint),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.0 {
            Format::Grid | Format::Text => draw::title(text, at, "malformed", cause),
            Format::Jsonl => {
                let mut object = Object::at(text, at);
                object.word("outcome", "malformed");
                object.word("verdict", "malformed");
                object.detail(cause);
                object.end();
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
    let (initial, rest) = step.technique.title().split_at(1);
    text.line(format_args!(
        "{number}. {}{rest}. {}",
        initial.to_uppercase(),
        step.nudge
    ));
    for line in step.explanation.lines() {
        text.push("   ").line(line);
    }
}

fn grid(text: &mut Text, at: Location, attempt: &Attempt, hint: &Hint, palette: Palette) {
    title(text, at, hint);
    let Some(candidates) = hint
        .candidates
        .as_deref()
        .filter(|_| !hint.steps.is_empty())
    else {
        return draw_attempt(text, &attempt.into(), &hint.grade, palette);
    };
    text.line(LEGEND);
    let mut marks = PencilMarks::new(&attempt.puzzle.intersection(&attempt.entries), *candidates);
    for (number, step) in (1..).zip(&hint.steps) {
        words(text.push("\n"), number, step);
        marks.draw(text, step, palette);
        marks.apply(step);
    }
}

fn jsonl(mut object: Object<'_>, hint: &Hint) {
    let link = |link: &Link| {
        let [source, target] = [link.from, link.to].map(json::placement);
        let (kind, branch) = (link.kind.name(), link.branch);
        format!(r#"{{"source":{source},"target":{target},"kind":"{kind}","branch":{branch}}}"#)
    };
    object.word("outcome", hint.outcome.name());
    object.word("verdict", hint.grade.verdict.name());
    object.cells("cells", &hint.grade.cells);
    if hint.candidates.is_some() {
        object.word("candidates", hint.candidates_text());
    }
    object.objects("steps", &hint.steps, |object, step| {
        object.word("technique", step.technique.name());
        object.placements("placements", &step.placements);
        object.placements("eliminations", &step.eliminations);
        object.placements("pattern", &step.pattern);
        object.cells("area", &step.area);
        object.list("links", step.links.iter().map(link));
        object.string("nudge", &step.nudge);
        object.string("explanation", &step.explanation);
    });
    object.detail(&hint.detail());
    object.end();
}
