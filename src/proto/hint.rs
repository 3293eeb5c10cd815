//! `Hint`.

use super::board::{
    Malformed, RawBoard, read_outcome, read_placed, read_positions, required_puzzle, write_cells,
    write_cells_only, write_placements,
};
use super::check::read_grade;
use super::enums::{OpenEnum, SchemaEnum};
use super::error::{BadReply, InvalidRequest};
use super::rate::read_technique;
use super::remote::{Remote, Replies, named_limit, work_limit_field};
use super::v1;
use crate::analysis::{Attempt, Hint, Languages, Link, LinkKind, Step, Until};
use crate::engine::Outcome;
use crate::job::{HintJob, HintOptions};
use crate::puzzle::{Puzzle, Rules};
use crate::service::SearchLimits;

impl v1::HintRequest {
    pub(crate) fn read(
        self,
        limits: &SearchLimits,
        languages: &Languages,
    ) -> Result<(Attempt<Puzzle>, HintOptions), InvalidRequest> {
        let Self {
            puzzle,
            attempt,
            to_end,
            work_limit,
            language,
        } = self;
        let options = HintOptions {
            until: if to_end {
                Until::End
            } else {
                Until::NextPlacement
            },
            work_limit: limits.work_limit("work_limit", work_limit)?,
            language: languages.find(&language),
        };
        let puzzle = required_puzzle("puzzle", puzzle.as_ref())?;
        Ok((optional_attempt(puzzle, attempt)?, options))
    }
}

/// The field `attempt` of a request.
pub(super) fn optional_attempt(
    puzzle: Puzzle,
    message: Option<v1::Board>,
) -> Result<Attempt<Puzzle>, InvalidRequest> {
    match message.filter(|it| *it != v1::Board::default()) {
        Some(attempt) => read_attempt(puzzle, &attempt).map_err(|it| it.of_field("attempt")),
        None => Ok(Attempt::blank(puzzle)),
    }
}

/// Where it has pencil marks, its `cells` are the digits that were really written in.
fn read_attempt(puzzle: Puzzle, message: &v1::Board) -> Result<Attempt<Puzzle>, Malformed> {
    let attempt = RawBoard::from(message).parse_attempt(puzzle)?;
    let (cells, marks) = match &message.variant {
        Some(variant) => (&variant.cells, &variant.candidates),
        None => (&message.cells, &message.candidates),
    };
    if cells.is_empty() || marks.is_empty() {
        return Ok(attempt);
    }
    let digits = Puzzle::from_text(attempt.puzzle.rules().clone(), cells, "")?;
    Ok(Attempt::of_marks(attempt.puzzle, digits, &attempt.entries)?)
}

impl From<Hint> for v1::HintResponse {
    fn from(hint: Hint) -> Self {
        Self {
            outcome: hint.outcome.number(),
            verdict: hint.grade.verdict.number(),
            cells: write_cells(&hint.grade.cells),
            candidates: hint.candidates_text(),
            detail: hint.detail(),
            steps: hint.steps.into_iter().map(write_step).collect(),
            language: hint.language,
        }
    }
}

impl Remote for v1::HintRequest {
    type Operation = HintJob;

    const MAX_ITEMS: usize = 1;

    fn new(attempts: &[Attempt<Puzzle>], options: &HintOptions) -> Self {
        Self {
            puzzle: attempts.first().map(|it| (&it.puzzle).into()),
            attempt: attempts.first().map(write_entries),
            to_end: options.until == Until::End,
            work_limit: work_limit_field(options.work_limit),
            language: options.language.asked().into(),
        }
    }

    fn read_replies(
        response: v1::HintResponse,
        _: u64,
        attempts: &[Attempt<Puzzle>],
        _: &HintOptions,
    ) -> Replies<Self> {
        let v1::HintResponse {
            outcome,
            verdict,
            cells,
            steps,
            candidates,
            detail,
            language,
        } = response;
        let rules = attempts[0].puzzle.rules();
        let limit_reached = named_limit(&detail);
        let mut grade = read_grade(
            v1::AttemptResult {
                verdict,
                cells,
                detail,
                ..Default::default()
            },
            rules,
        )?;
        let outcome = read_outcome(outcome)?;
        // `Hint::detail` writes it again for an outcome that it knows.
        if grade.verdict.is_right() && outcome != Outcome::Unknown {
            grade.detail.clear();
        }
        let marks =
            (!candidates.is_empty()).then(|| Puzzle::from_text(rules.clone(), "", &candidates));
        let marks = marks
            .transpose()
            .map_err(|_| BadReply("pencil marks that are not a board"))?;
        if marks.is_none() && !steps.is_empty() {
            return Err(BadReply("steps without their pencil marks"));
        }
        Ok(vec![Hint {
            outcome,
            grade,
            candidates: marks.map(|it| rules.positions().map(|cell| it.candidates(cell)).collect()),
            digits: rules.digits(),
            steps: steps
                .into_iter()
                .map(|it| read_step(it, rules))
                .collect::<Result<_, _>>()?,
            // An older server has only English, and does not say so.
            language: if language.is_empty() {
                "en".into()
            } else {
                read_text(language)?
            },
            limit_reached,
        }])
    }
}

pub(super) fn write_entries(attempt: &Attempt<Puzzle>) -> v1::Board {
    match attempt.written() {
        Some(digits) => v1::Board {
            cells: digits.to_string(),
            candidates: attempt.entries.candidates_text(),
            ..Default::default()
        },
        None => write_cells_only(&attempt.entries),
    }
}

pub(super) fn write_step(step: Step) -> v1::Step {
    let link = |link: &Link| v1::Link {
        source: Some(link.from.into()),
        target: Some(link.to.into()),
        kind: link.kind.number(),
        branch: link.branch.into(),
    };
    v1::Step {
        technique: step.technique.number(),
        placements: write_placements(&step.placements),
        eliminations: write_placements(&step.eliminations),
        pattern: write_placements(&step.pattern),
        area: write_cells(&step.area),
        links: step.links.iter().map(link).collect(),
        constraints: step.constraints.iter().map(|&it| it as u32).collect(),
        title: step.title,
        definition: step.definition,
        nudge: step.nudge,
        explanation: step.explanation,
    }
}

fn read_step(step: v1::Step, rules: &Rules) -> Result<Step, BadReply> {
    let read_placement = |it| read_placed(it, rules);
    let read_placements = |list: Vec<_>| {
        list.into_iter()
            .map(read_placement)
            .collect::<Result<Vec<_>, _>>()
    };
    let link = |link: v1::Link| {
        Ok(Link {
            kind: LinkKind::from_reply(link.kind).ok_or(BadReply("a link without its kind"))?,
            from: read_placement(link.source.unwrap_or_default())?,
            to: read_placement(link.target.unwrap_or_default())?,
            branch: link
                .branch
                .try_into()
                .map_err(|_| BadReply("too many branches"))?,
        })
    };
    let technique = read_technique(step.technique)?;
    Ok(Step {
        technique,
        placements: read_placements(step.placements)?,
        eliminations: read_placements(step.eliminations)?,
        pattern: read_placements(step.pattern)?,
        area: read_positions(step.area, rules)?,
        links: step.links.into_iter().map(link).collect::<Result<_, _>>()?,
        constraints: step.constraints.iter().map(|&it| it as usize).collect(),
        reason: None,
        // An older server sends none.
        title: if step.title.is_empty() {
            technique.title().into()
        } else {
            read_text(step.title)?
        },
        definition: read_text(step.definition)?,
        nudge: read_text(step.nudge)?,
        explanation: read_text(step.explanation)?,
    })
}

/// It may be printed on a terminal.
fn read_text(text: String) -> Result<String, BadReply> {
    match text.contains(|it: char| it.is_control() && it != '\n') {
        true => Err(BadReply("text with control characters")),
        false => Ok(text),
    }
}
