//! The worker tasks of the one-board calls.

use crate::analysis::Inquiry;
use crate::board::{Board, Solution};
use crate::engine::{Enumeration, Options, STRIDE, Search, Solver, Stats};
use crate::proto::v1;
use crate::server::fault::Fault;
use crate::server::metrics::{Metrics, Tally};
use crate::server::workers::{Progress, Task};

/// Advances `search` by one stride, and counts the work.
pub(super) fn advance(search: &mut Search, metrics: &Metrics) {
    let before = search.stats();
    search.advance(STRIDE);
    metrics.searched(before, search.stats());
}

pub(super) struct Solving {
    search: Search,
    pub(super) response: v1::SolveResponse,
}

impl Solving {
    pub(super) fn new(solver: Solver, id: String, board: Board, options: Options) -> Self {
        let mut search = solver.search();
        search.push(board, options);
        let response = v1::SolveResponse {
            id,
            ..Default::default()
        };
        Self { search, response }
    }
}

impl Task for Solving {
    fn step(&mut self, metrics: &Metrics) -> Progress {
        #[cfg(test)]
        crate::server::tests::panic_on_cue(self.response.id.as_bytes());
        advance(&mut self.search, metrics);
        let Some((board, answer)) = self.search.pop() else {
            return Progress::Working;
        };
        let mut tally = Tally::default();
        tally.count(answer.outcome.into());
        metrics.answered(&tally);
        self.response =
            v1::SolveResponse::new(0, std::mem::take(&mut self.response.id), &board, &answer);
        Progress::Deliver
    }
}

pub(super) struct Asking<T> {
    inquiry: Inquiry<T>,
    result: Option<T>,
}

impl<T> Asking<T> {
    pub(super) fn new(inquiry: Inquiry<T>) -> Self {
        Self {
            inquiry,
            result: None,
        }
    }

    pub(super) fn into_result(self) -> Result<T, Fault> {
        self.result.ok_or(Fault::Bug)
    }
}

impl<T: Send + 'static> Task for Asking<T> {
    fn step(&mut self, metrics: &Metrics) -> Progress {
        let Some((result, stats)) = self.inquiry.advance() else {
            return Progress::Working;
        };
        metrics.searched(Stats::default(), stats);
        self.result = Some(result);
        Progress::Deliver
    }
}

pub(super) struct Listing {
    board: Board,
    enumeration: Enumeration,
    found: Vec<Solution>,
}

impl Listing {
    /// A message is sent once it has this many, about 85 kB.
    const SOLUTIONS_PER_MESSAGE: usize = 1_000;

    pub(super) fn new(solver: Solver, board: Board, limit: u64, work_limit: u64) -> Self {
        Self {
            enumeration: solver.enumerate(board.clone(), limit, work_limit),
            board,
            found: Vec::new(),
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.enumeration.answer().is_some()
    }

    pub(super) fn take_message(&mut self) -> v1::EnumerateSolutionsResponse {
        let found = std::mem::take(&mut self.found);
        v1::EnumerateSolutionsResponse::new(&self.board, &found, self.enumeration.answer())
    }
}

impl Task for Listing {
    fn step(&mut self, metrics: &Metrics) -> Progress {
        let before = self.enumeration.stats();
        self.found
            .extend_from_slice(self.enumeration.advance(STRIDE));
        metrics.searched(before, self.enumeration.stats());
        match self.found.len() {
            _ if self.is_finished() => Progress::Deliver,
            0 => Progress::Working,
            1..Self::SOLUTIONS_PER_MESSAGE => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }
}
