//! `EnumerateSolutions`.

use prost::Message;

use super::board::{read_outcome, read_solution, required_puzzle};
use super::bulk::{Encoded, ResultWriter};
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::remote::{limit_reached, work_limit_field};
use super::v1;
use crate::board::CELLS;
use crate::engine::{Answer, Outcome};
use crate::job::Page;
use crate::puzzle::{FullGrid, Puzzle};
use crate::service::SearchLimits;

impl v1::EnumerateSolutionsRequest {
    /// The board, the limit and the work limit.
    pub(crate) fn read(self, limits: &SearchLimits) -> Result<(Puzzle, u64, u64), InvalidRequest> {
        let Self {
            board,
            limit,
            work_limit,
        } = self;
        let limit = limits.list_limit("limit", limit)?;
        let work_limit = limits.work_limit("work_limit", work_limit)?;
        Ok((required_puzzle("board", board.as_ref())?, limit, work_limit))
    }
}

impl v1::EnumerateSolutionsResponse {
    pub(crate) fn encoded(board: &Puzzle, page: &Page) -> Encoded<Self> {
        let mut response = Vec::with_capacity(page.solutions.len() * (CELLS + 4));
        for solution in &page.solutions {
            let mut result = ResultWriter::begin(&mut response);
            result.bytes(1, solution.as_bytes());
            result.bytes(5, solution.extra_cells().as_bytes());
            result.end();
        }
        if let Some(end) = &page.end {
            let rest = Self {
                solutions: Vec::new(),
                outcome: end.outcome.number(),
                complete: end.count_is_exact,
                detail: end.detail(board),
            };
            response.extend(rest.encode_to_vec());
        }
        Encoded::new(response)
    }
}

/// Reads one enumeration, over any number of calls. Every server lists in the same order, so a
/// later call resumes by dropping what the earlier ones gave.
pub(crate) struct PageReader {
    board: Puzzle,
    limit: u64,
    work_limit: u64,
    count: u64,
    /// How many solutions the current call has yet to repeat.
    repeats: u64,
    last: Option<FullGrid>,
}

impl PageReader {
    pub(crate) fn new(board: Puzzle, limit: u64, work_limit: u64) -> Self {
        Self {
            board,
            limit,
            work_limit,
            count: 0,
            repeats: 0,
            last: None,
        }
    }

    /// The request of a new call.
    pub(crate) fn begin_call(&mut self) -> v1::EnumerateSolutionsRequest {
        self.repeats = self.count;
        v1::EnumerateSolutionsRequest {
            board: Some((&self.board).into()),
            // A server takes 0 for its default.
            limit: self.limit.max(1),
            work_limit: work_limit_field(self.work_limit),
        }
    }

    /// What is new in `response`, which may be nothing.
    pub(crate) fn read(
        &mut self,
        response: v1::EnumerateSolutionsResponse,
    ) -> Result<Page, BadReply> {
        let repeats = self.repeats.min(response.solutions.len() as u64);
        self.repeats -= repeats;
        let mut solutions = Vec::new();
        for grid in &response.solutions[repeats as usize..] {
            let solution = read_solution(grid, &self.board)?;
            if self
                .last
                .replace(solution.clone())
                .is_some_and(|last| last >= solution)
            {
                return Err(BadReply("solutions out of order"));
            }
            solutions.push(solution);
        }
        if self.limit == 0 && !solutions.is_empty() {
            let end = Some(self.end(Outcome::Solvable, false, ""));
            return Ok(Page {
                solutions: Vec::new(),
                end,
            });
        }
        self.count += solutions.len() as u64;
        if self.count > self.limit {
            return Err(BadReply("more solutions than were asked for"));
        }
        let outcome = (response.outcome != 0).then(|| read_outcome(response.outcome));
        let end = outcome
            .transpose()?
            .map(|it| self.end(it, response.complete, &response.detail));
        Ok(Page { solutions, end })
    }

    fn end(&self, outcome: Outcome, is_complete: bool, detail: &str) -> Answer {
        let is_past_limit = !is_complete && outcome.is_solved();
        Answer {
            outcome,
            solution: None,
            other_solution: None,
            solution_count: self.count + u64::from(is_past_limit),
            count_is_exact: is_complete,
            limit_reached: limit_reached(outcome, detail),
        }
    }
}
