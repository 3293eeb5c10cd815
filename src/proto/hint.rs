//! `Hint`.

use super::board::{
    read_outcome, read_placement, read_placements, read_positions, required_board, write_cells,
    write_placements,
};
use super::check::read_grade;
use super::enums::{OpenEnum, SchemaEnum};
use super::error::{BadReply, InvalidRequest};
use super::rate::read_technique;
use super::remote::{Remote, Replies, named_limit, work_limit_field};
use super::v1;
use crate::analysis::{Attempt, Hint, Languages, Link, LinkKind, Step, Until};
use crate::board::Board;
use crate::engine::Outcome;
use crate::job::{HintJob, HintOptions};
use crate::puzzle::Rules;
use crate::service::SearchLimits;

impl v1::HintRequest {
    pub(crate) fn read(
        self,
        limits: &SearchLimits,
        languages: &Languages,
    ) -> Result<(Attempt, HintOptions), InvalidRequest> {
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
        let puzzle = required_board("puzzle", puzzle.as_ref())?;
        let Some(attempt) = attempt.filter(|it| *it != v1::Board::default()) else {
            return Ok((Attempt::new(puzzle, Board::EMPTY), options));
        };
        let entries = required_board("attempt", Some(&attempt))?;
        let (cells, marks) = match &attempt.variant {
            Some(variant) => (&variant.cells, &variant.candidates),
            None => (&attempt.cells, &attempt.candidates),
        };
        let attempt = match Board::from_text(cells, "") {
            Ok(digits) if !marks.is_empty() => Attempt::with_marks(puzzle, digits, &entries),
            _ => Attempt::new(puzzle, entries),
        };
        Ok((attempt, options))
    }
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

    fn new(attempts: &[Attempt], options: &HintOptions) -> Self {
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
        _: &[Attempt],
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
        let limit_reached = named_limit(&detail);
        let mut grade = read_grade(
            v1::AttemptResult {
                verdict,
                cells,
                detail,
                ..Default::default()
            },
            Rules::classic(),
        )?;
        let outcome = read_outcome(outcome)?;
        // `Hint::detail` writes it again for an outcome that it knows.
        if grade.verdict.is_right() && outcome != Outcome::Unknown {
            grade.detail.clear();
        }
        let marks = (!candidates.is_empty()).then(|| Board::from_text(b"", candidates.as_bytes()));
        let marks = marks
            .transpose()
            .map_err(|_| BadReply("pencil marks that are not a board"))?;
        if marks.is_none() && !steps.is_empty() {
            return Err(BadReply("steps without their pencil marks"));
        }
        Ok(vec![Hint {
            outcome,
            grade,
            candidates: marks.map(|it| Box::new(it.all_candidates())),
            steps: steps.into_iter().map(read_step).collect::<Result<_, _>>()?,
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

fn write_entries(attempt: &Attempt) -> v1::Board {
    match attempt.written() {
        Some(digits) => v1::Board {
            cells: digits.to_string(),
            candidates: attempt.entries.candidates_text(),
            ..Default::default()
        },
        None => (&attempt.entries).into(),
    }
}

fn write_step(step: Step) -> v1::Step {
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

fn read_step(step: v1::Step) -> Result<Step, BadReply> {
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
        area: read_positions(step.area, Rules::classic())?,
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
