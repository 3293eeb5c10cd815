//! `CheckAttempts`: one share of the request for each worker, graded a few hundred at a time.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::future::try_join_all;
use tonic::Response;

use super::validate;
use crate::analysis::{self, Attempt, Grade, Inquiry};
use crate::engine::{Solver, Stats};
use crate::proto::v1;
use crate::server::Shared;
use crate::server::fault::Fault;
use crate::server::metrics::Metrics;
use crate::server::transport::ResponseMemory;
use crate::server::wire::{self, Encoded, RawBoard, Repeated};
use crate::server::workers::{Priority, Progress, Task};

const ATTEMPTS_AT_ONCE: usize = 256;
/// The most that a result takes: 81 cells and a detail, in two copies while it is framed.
const RESULT_BYTES: usize = 2 * 600;
/// Up to this many attempts need no share of the memory quota.
const FEW_ATTEMPTS: usize = 64;

pub(super) async fn check(shared: &Shared, request: Bytes) -> Result<Response<Encoded>, Fault> {
    let (mut attempts, work_limit) = wire::check_request(request, shared.limits.boards)?;
    let work_limit = validate::work_limit("work_limit", work_limit, &shared.limits)?;
    // The call may hold memory for its request, so waiting for more could deadlock.
    let needed = if attempts.len() > FEW_ATTEMPTS {
        attempts.len() * RESULT_BYTES
    } else {
        0
    };
    let attainable = shared.limits.buffered_bytes - attempts.request_bytes();
    let memory = shared.memory.take(needed.min(attainable))?;

    let share = attempts
        .len()
        .div_ceil(shared.workers.limit())
        .max(ATTEMPTS_AT_ONCE);
    let (mut shares, mut priority) = (Vec::new(), Priority::Prompt);
    while attempts.len() > 0 {
        let task = Grading {
            solver: shared.solver,
            work_limit,
            attempts: attempts.split_front(share),
            current: None,
            output: Vec::new(),
        };
        shares.push(shared.workers.submit(task, priority));
        priority = Priority::Bulk;
    }
    let outputs: Vec<Vec<u8>> = (try_join_all(shares).await?.into_iter())
        .map(|task| task.output)
        .collect();
    let mut response = Response::new(Encoded(outputs.concat().into()));
    response.extensions_mut().insert(ResponseMemory {
        _permit: Arc::new(memory),
    });
    Ok(response)
}

struct Grading {
    solver: Solver,
    work_limit: u64,
    attempts: Repeated,
    current: Option<Round>,
    /// Part of a `CheckAttemptsResponse`.
    output: Vec<u8>,
}

struct Round {
    /// For each attempt, why it is malformed. The others are in the inquiry.
    faults: Vec<Option<String>>,
    inquiry: Inquiry<Vec<Grade>>,
}

impl Grading {
    fn next_round(&mut self) -> Round {
        let (mut faults, mut attempts) = (Vec::new(), Vec::new());
        while faults.len() < ATTEMPTS_AT_ONCE
            && let Some(raw) = self.attempts.next_attempt()
        {
            faults.push(parse(raw).map(|attempt| attempts.push(attempt)).err());
        }
        let inquiry = analysis::check(self.solver, attempts, self.work_limit);
        Round { faults, inquiry }
    }
}

fn parse([puzzle, entries]: [RawBoard<'_>; 2]) -> Result<Attempt, String> {
    Ok(Attempt {
        puzzle: puzzle.parse().map_err(|cause| format!("puzzle: {cause}"))?,
        entries: entries
            .parse()
            .map_err(|cause| format!("attempt: {cause}"))?,
    })
}

impl Task for Grading {
    fn step(&mut self, metrics: &Metrics) -> Progress {
        let mut round = self.current.take().unwrap_or_else(|| self.next_round());
        let Some((grades, stats)) = round.inquiry.advance() else {
            self.current = Some(round);
            return Progress::Working;
        };
        metrics.searched(Stats::default(), stats);
        let mut graded = grades.into_iter().map(v1::AttemptResult::from);
        let malformed = |detail| v1::AttemptResult {
            verdict: v1::Verdict::Malformed.into(),
            detail,
            ..Default::default()
        };
        for result in round
            .faults
            .into_iter()
            .filter_map(|fault| fault.map(malformed).or_else(|| graded.next()))
        {
            wire::append_item(&mut self.output, &result);
        }
        match self.attempts.len() {
            0 => Progress::Deliver,
            _ => Progress::Working,
        }
    }
}
