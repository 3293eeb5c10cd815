//! `Solve`, `SolveBatch` and `SolveStream`.

use std::time::Duration;

use super::board::{read_outcome, read_solution, required_puzzle, write_cells};
use super::bulk::{self, BulkRequest, BulkResult};
use super::enums::SchemaEnum;
use super::error::{BadReply, InvalidRequest};
use super::remote::{
    Remote, Replies, limit_reached, read_in_order, unless_default, work_limit_field,
};
use super::v1;
use crate::engine::{Answer, Mode, Options, Outcome};
use crate::job::SolveJob;
use crate::puzzle::Puzzle;
use crate::service::{AboveMaximum, SearchLimits};

impl From<&Options> for v1::SolveOptions {
    fn from(options: &Options) -> Self {
        Self {
            mode: options.mode.number(),
            count_limit: unless_default(options.count_limit, Options::DEFAULT_COUNT_LIMIT),
            work_limit: work_limit_field(options.work_limit),
            time_limit_ms: 0,
        }
    }
}

pub(super) fn read_time_limit(
    options: Option<v1::SolveOptions>,
    limits: &SearchLimits,
) -> Result<Option<Duration>, AboveMaximum> {
    limits.time_limit(
        "options.time_limit_ms",
        options.map_or(0, |it| it.time_limit_ms),
    )
}

/// All but the time limit, which is not the job's to keep.
pub(super) fn read_options(
    options: Option<v1::SolveOptions>,
    limits: &SearchLimits,
) -> Result<Options, InvalidRequest> {
    let v1::SolveOptions {
        mode,
        count_limit,
        work_limit,
        time_limit_ms: _,
    } = options.unwrap_or_default();
    let mode = match mode {
        0 => Mode::CheckUnique,
        number => Mode::from_number(number).ok_or(InvalidRequest::UnknownMode(number))?,
    };
    let mut options = Options::new(mode);
    if mode == Mode::Count {
        options = options.with_count_limit(limits.count_limit("options.count_limit", count_limit)?);
    }
    Ok(options.with_work_limit(limits.work_limit("options.work_limit", work_limit)?))
}

impl v1::SolveRequest {
    /// The board's id, the board, the options and the time limit.
    pub(crate) fn read(
        self,
        limits: &SearchLimits,
    ) -> Result<(String, Puzzle, Options, Option<Duration>), InvalidRequest> {
        let Self { board, options } = self;
        let time_limit = read_time_limit(options, limits)?;
        let options = read_options(options, limits)?;
        let parsed = required_puzzle("board", board.as_ref())?;
        Ok((board.unwrap_or_default().id, parsed, options, time_limit))
    }
}

impl BulkRequest for v1::SolveBatchRequest {
    type Operation = SolveJob;

    fn options(self, limits: &SearchLimits) -> Result<Options, InvalidRequest> {
        let Self { boards: _, options } = self;
        read_options(options, limits)
    }

    fn time_limit(&self, limits: &SearchLimits) -> Result<Option<Duration>, AboveMaximum> {
        read_time_limit(self.options, limits)
    }
}

impl BulkRequest for v1::SolveStreamRequest {
    type Operation = SolveJob;

    fn options(self, limits: &SearchLimits) -> Result<Options, InvalidRequest> {
        let Self { boards: _, options } = self;
        read_options(options, limits)
    }

    fn time_limit(&self, limits: &SearchLimits) -> Result<Option<Duration>, AboveMaximum> {
        read_time_limit(self.options, limits)
    }
}

impl v1::SolveResponse {
    pub(crate) fn new(index: u64, id: String, board: &Puzzle, answer: &Answer) -> Self {
        let conflict = (answer.outcome == Outcome::Conflict).then(|| board.violation());
        Self {
            index,
            id,
            outcome: answer.outcome.number(),
            solution: answer.solution.as_ref().map(Into::into),
            other_solution: answer.other_solution.as_ref().map(Into::into),
            solution_count: answer.solution_count,
            count_is_exact: answer.count_is_exact,
            detail: answer.detail(board),
            conflicts: conflict
                .flatten()
                .map_or_else(Vec::new, |it| write_cells(it.cells())),
        }
    }

    pub(super) fn read(&self, board: &Puzzle, mode: Mode) -> Result<Answer, BadReply> {
        let outcome = read_outcome(self.outcome)?;
        let grid = |grid: &Option<v1::Board>, is_due: bool| match grid {
            Some(grid) if outcome == Outcome::Unknown => read_solution(grid, board).map(Some),
            _ if !is_due => Ok(None),
            Some(grid) => read_solution(grid, board).map(Some),
            None => Err(BadReply("a result without its solution")),
        };
        let has_other = outcome == Outcome::Multiple && mode == Mode::CheckUnique;
        Ok(Answer {
            outcome,
            solution: grid(&self.solution, outcome.is_solved() && mode != Mode::Count)?,
            other_solution: grid(&self.other_solution, has_other)?,
            solution_count: self.solution_count,
            count_is_exact: self.count_is_exact,
            limit_reached: limit_reached(outcome, &self.detail),
        })
    }
}

impl BulkResult for SolveJob {
    /// With a solution and no id.
    const USUAL_BYTES: usize = 100;

    /// Writes the bytes that prost would, without its allocations.
    #[inline(always)]
    fn append(response: &mut Vec<u8>, index: u64, id: &[u8], board: &Puzzle, answer: &Answer) {
        if matches!(answer.outcome, Outcome::Conflict | Outcome::GaveUp) || !board.is_nine_by_nine()
        {
            let id = String::from_utf8_lossy(id).into_owned();
            return bulk::append_result(
                response,
                &v1::SolveResponse::new(index, id, board, answer),
            );
        }
        let mut result = bulk::ResultWriter::begin(response);
        result.number(1, index);
        result.bytes(2, id);
        result.number(3, answer.outcome.number() as u64);
        result.grid(4, answer.solution.as_ref());
        result.grid(5, answer.other_solution.as_ref());
        result.number(6, answer.solution_count);
        result.number(7, answer.count_is_exact.into());
        result.end();
    }

    fn malformed(index: u64, id: String, detail: String) -> impl prost::Message {
        v1::SolveResponse {
            index,
            id,
            outcome: v1::Outcome::Malformed.into(),
            detail,
            ..Default::default()
        }
    }
}

impl Remote for v1::SolveRequest {
    type Operation = SolveJob;

    const MAX_ITEMS: usize = 1;

    fn new(boards: &[Puzzle], options: &Options) -> Self {
        Self {
            board: boards.first().map(Into::into),
            options: Some(options.into()),
        }
    }

    fn set_time_limit(&mut self, ms: u32) {
        self.options.get_or_insert_default().time_limit_ms = ms;
    }

    fn read_replies(
        response: v1::SolveResponse,
        index: u64,
        boards: &[Puzzle],
        options: &Options,
    ) -> Replies<Self> {
        v1::SolveBatchRequest::read_replies(
            v1::SolveBatchResponse {
                results: vec![response],
            },
            index,
            boards,
            options,
        )
    }
}

impl Remote for v1::SolveBatchRequest {
    type Operation = SolveJob;

    const MAX_ITEMS: usize = 1_000;

    fn new(boards: &[Puzzle], options: &Options) -> Self {
        Self {
            boards: boards.iter().map(Into::into).collect(),
            options: Some(options.into()),
        }
    }

    fn set_time_limit(&mut self, ms: u32) {
        self.options.get_or_insert_default().time_limit_ms = ms;
    }

    fn read_replies(
        response: v1::SolveBatchResponse,
        index: u64,
        boards: &[Puzzle],
        options: &Options,
    ) -> Replies<Self> {
        let read = |result: &v1::SolveResponse, board: &Puzzle| result.read(board, options.mode);
        read_in_order(&response.results, (index, boards), |it| it.index, read)
    }
}
