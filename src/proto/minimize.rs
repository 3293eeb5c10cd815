//! `Minimize`.

use std::time::Duration;

use super::board::{read_outcome, read_puzzle};
use super::bulk::{self, BulkRequest, BulkResult};
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::generate::read_symmetry;
use super::remote::{Remote, Replies, named_limit, read_in_order, work_limit_field};
use super::v1;
use crate::engine::{Limit, Outcome};
use crate::generate::{Minimized, asymmetry};
use crate::job::{MinimizeJob, MinimizeOptions};
use crate::puzzle::Puzzle;
use crate::service::{AboveMaximum, Reply, SearchLimits};

impl BulkRequest for v1::MinimizeRequest {
    type Operation = MinimizeJob;

    fn options(self, limits: &SearchLimits) -> Result<MinimizeOptions, InvalidRequest> {
        let Self {
            boards: _,
            symmetry,
            work_limit,
            time_limit_ms: _,
        } = self;
        Ok(MinimizeOptions {
            symmetry: read_symmetry(symmetry)?,
            work_limit: limits.work_limit("work_limit", work_limit)?,
        })
    }

    fn time_limit(&self, limits: &SearchLimits) -> Result<Option<Duration>, AboveMaximum> {
        limits.time_limit("time_limit_ms", self.time_limit_ms)
    }
}

impl BulkResult for MinimizeJob {
    const USUAL_BYTES: usize = 96;

    fn append(response: &mut Vec<u8>, index: u64, id: &[u8], board: &Puzzle, reply: &Reply<Self>) {
        let id = String::from_utf8_lossy(id).into_owned();
        let minimized = match reply {
            Ok(minimized) => minimized,
            Err(cause) => {
                return bulk::append_result(
                    response,
                    &Self::malformed(index, id, cause.to_string()),
                );
            }
        };
        let result = v1::MinimizeResult {
            index,
            id,
            outcome: minimized.outcome.number(),
            puzzle: (minimized.puzzle.as_ref().or(minimized.unfinished.as_ref())).map(Into::into),
            detail: minimized.detail(board),
        };
        bulk::append_result(response, &result);
    }

    fn malformed(index: u64, id: String, detail: String) -> impl prost::Message {
        v1::MinimizeResult {
            index,
            id,
            outcome: v1::Outcome::Malformed.into(),
            puzzle: None,
            detail,
        }
    }
}

impl Remote for v1::MinimizeRequest {
    type Operation = MinimizeJob;

    const MAX_ITEMS: usize = 1_000;

    fn new(boards: &[Puzzle], options: &MinimizeOptions) -> Self {
        Self {
            boards: boards.iter().map(Into::into).collect(),
            symmetry: options.symmetry.number(),
            work_limit: work_limit_field(options.work_limit),
            time_limit_ms: 0,
        }
    }

    fn set_time_limit(&mut self, ms: u32) {
        self.time_limit_ms = ms;
    }

    fn read_replies(
        response: v1::MinimizeResponse,
        index: u64,
        boards: &[Puzzle],
        options: &MinimizeOptions,
    ) -> Replies<Self> {
        let read = |result: &v1::MinimizeResult, board: &Puzzle| {
            if let Some(cause) = asymmetry(board, options.symmetry) {
                return Ok(Err(cause));
            }
            let outcome = read_outcome(result.outcome)?;
            let may_have_one = matches!(outcome, Outcome::GaveUp | Outcome::Unknown);
            let puzzle = (outcome == Outcome::Unique || may_have_one && result.puzzle.is_some())
                .then(|| read_puzzle(result.puzzle.as_ref()))
                .transpose()?;
            if puzzle
                .as_ref()
                .is_some_and(|it| it.rules() != board.rules() || board.intersection(it) != *board)
            {
                return Err(BadReply("a puzzle with givens that its board lacks"));
            }
            let limit = named_limit(&result.detail).unwrap_or(Limit::Work);
            Ok(Ok(Minimized::new(outcome, puzzle, limit)))
        };
        read_in_order(&response.results, (index, boards), |it| it.index, read)
    }
}
