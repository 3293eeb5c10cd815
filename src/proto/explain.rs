//! `Explain`.

use std::time::Duration;

use super::board::{
    read_digit, read_outcome, read_placed, read_position, read_positions, required_puzzle,
    write_cells, write_placements,
};
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::remote::{Remote, Replies, named_limit, work_limit_field};
use super::v1;
use crate::analysis::{ConstraintCorrection, Explanation};
use crate::job::{ExplainJob, ExplainOptions};
use crate::puzzle::{DigitSet, Position, Puzzle};
use crate::service::SearchLimits;

impl v1::ExplainRequest {
    /// The board, the options and the time limit.
    pub(crate) fn read(
        self,
        limits: &SearchLimits,
    ) -> Result<(Puzzle, ExplainOptions, Option<Duration>), InvalidRequest> {
        let Self {
            board,
            work_limit,
            time_limit_ms,
            true_candidates_only,
        } = self;
        let work_limit = limits.work_limit("work_limit", work_limit)?;
        let time_limit = limits.time_limit("time_limit_ms", time_limit_ms)?;
        Ok((
            required_puzzle("board", board.as_ref())?,
            ExplainOptions {
                work_limit,
                true_candidates_only,
            },
            time_limit,
        ))
    }
}

impl v1::ExplainResponse {
    pub(crate) fn new(board: &Puzzle, explanation: &Explanation) -> Self {
        let correction = |&(cell, digits): &(Position, DigitSet)| v1::Correction {
            cell: Some(cell.into()),
            digits: digits.iter().map(Into::into).collect(),
        };
        Self {
            outcome: explanation.outcome.number(),
            contradiction: write_cells(&explanation.contradiction),
            corrections: explanation.corrections.iter().map(correction).collect(),
            forced: write_placements(&explanation.forced),
            suggested_givens: write_placements(&explanation.suggested_givens),
            redundant_givens: write_cells(&explanation.redundant_givens),
            detail: explanation.detail(board),
            contradicting_constraints: explanation
                .contradicting_constraints
                .iter()
                .map(|&it| it as u32)
                .collect(),
            true_candidates: explanation.true_candidates_text(board),
            is_partial: explanation.is_partial,
            constraint_corrections: Vec::from_iter(explanation.constraint_corrections.iter().map(
                |it| v1::ConstraintCorrection {
                    constraint: it.constraint as u32,
                    values: it.values.clone(),
                },
            )),
        }
    }
}

impl Remote for v1::ExplainRequest {
    type Operation = ExplainJob;

    const MAX_ITEMS: usize = 1;

    fn new(boards: &[Puzzle], options: &ExplainOptions) -> Self {
        Self {
            board: boards.first().map(Into::into),
            work_limit: work_limit_field(options.work_limit),
            true_candidates_only: options.true_candidates_only,
            time_limit_ms: 0,
        }
    }

    fn set_time_limit(&mut self, ms: u32) {
        self.time_limit_ms = ms;
    }

    fn read_replies(
        response: v1::ExplainResponse,
        _: u64,
        puzzles: &[Puzzle],
        _: &ExplainOptions,
    ) -> Replies<Self> {
        let rules = puzzles[0].rules();
        let correction = |it: v1::Correction| {
            let digits: Result<DigitSet, _> = it
                .digits
                .into_iter()
                .map(|it| read_digit(it, rules))
                .collect();
            Ok((read_position(it.cell, rules)?, digits?))
        };
        let placements = |list: Vec<_>| {
            list.into_iter()
                .map(|it| read_placed(it, rules))
                .collect::<Result<_, _>>()
        };
        let constraints = Vec::from_iter(
            response
                .contradicting_constraints
                .iter()
                .map(|&it| it as usize),
        );
        let corrected = |it: v1::ConstraintCorrection| ConstraintCorrection {
            constraint: it.constraint as usize,
            values: it.values,
        };
        let constraint_corrections =
            Vec::from_iter(response.constraint_corrections.into_iter().map(corrected));
        if constraints
            .iter()
            .chain(constraint_corrections.iter().map(|it| &it.constraint))
            .any(|&it| it >= rules.constraints().len())
        {
            return Err(BadReply("a constraint that the puzzle does not have"));
        }
        let mut true_candidates = Vec::new();
        if !response.true_candidates.is_empty() {
            let marks = Puzzle::from_text(rules.clone(), "", response.true_candidates);
            let marks = marks.map_err(|_| BadReply("true candidates that do not fit the board"))?;
            true_candidates.extend(marks.sets().into_iter().map(DigitSet::from_bits));
        }
        Ok(vec![Explanation {
            outcome: read_outcome(response.outcome)?,
            contradiction: read_positions(response.contradiction, rules)?,
            contradicting_constraints: constraints,
            constraint_corrections,
            corrections: response
                .corrections
                .into_iter()
                .map(correction)
                .collect::<Result<_, _>>()?,
            forced: placements(response.forced)?,
            true_candidates,
            suggested_givens: placements(response.suggested_givens)?,
            redundant_givens: read_positions(response.redundant_givens, rules)?,
            is_partial: response.is_partial,
            limit_reached: named_limit(&response.detail),
        }])
    }
}
