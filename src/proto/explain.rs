//! `Explain`.

use super::board::{
    read_cell, read_cells, read_digit, read_outcome, read_placements, required_board, write_cells,
    write_placements,
};
use super::error::InvalidRequest;
use super::remote::{Remote, Replies, work_limit_field};
use super::v1;
use crate::analysis::Explanation;
use crate::board::{Board, Cell, Digits};
use crate::service::{Explain, SearchLimits};

impl v1::ExplainRequest {
    /// The board and the work limit.
    pub(crate) fn read(self, limits: &SearchLimits) -> Result<(Board, u64), InvalidRequest> {
        let Self { board, work_limit } = self;
        let work_limit = limits.work_limit("work_limit", work_limit)?;
        Ok((required_board("board", board.as_ref())?, work_limit))
    }
}

impl v1::ExplainResponse {
    pub(crate) fn new(board: &Board, explanation: &Explanation) -> Self {
        let correction = |&(cell, digits): &(Cell, Digits)| v1::Correction {
            cell: Some(cell.into()),
            digits: digits.iter().map(Into::into).collect(),
        };
        Self {
            outcome: v1::Outcome::from(explanation.outcome).into(),
            contradiction: write_cells(&explanation.contradiction),
            corrections: explanation.corrections.iter().map(correction).collect(),
            forced: write_placements(&explanation.forced),
            suggested_givens: write_placements(&explanation.suggested_givens),
            redundant_givens: write_cells(&explanation.redundant_givens),
            detail: explanation.outcome.detail(board),
        }
    }
}

impl Remote for v1::ExplainRequest {
    type Operation = Explain;

    const MAX_ITEMS: usize = 1;

    fn new(boards: &[Board], &work_limit: &u64) -> Self {
        Self {
            board: boards.first().map(Into::into),
            work_limit: work_limit_field(work_limit),
        }
    }

    fn read_replies(response: v1::ExplainResponse, _: u64, _: &[Board], _: &u64) -> Replies<Self> {
        let correction = |it: v1::Correction| {
            let digits: Result<Digits, _> = it.digits.into_iter().map(read_digit).collect();
            Ok((read_cell(it.cell)?, digits?))
        };
        let corrections = response.corrections.into_iter().map(correction);
        Ok(vec![Explanation {
            outcome: read_outcome(response.outcome)?,
            contradiction: read_cells(response.contradiction)?,
            corrections: corrections.collect::<Result<_, _>>()?,
            forced: read_placements(response.forced)?,
            suggested_givens: read_placements(response.suggested_givens)?,
            redundant_givens: read_cells(response.redundant_givens)?,
        }])
    }
}
