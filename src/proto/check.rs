//! `CheckAttempts`.

use std::time::Duration;

use super::board::{read_positions, write_cells, write_cells_only};
use super::bulk::{self, BulkRequest, BulkResult, PlainResult};
use super::enums::{OpenEnum, SchemaEnum};
use super::error::{BadReply, InvalidRequest, one_line};
use super::remote::{Remote, Replies, work_limit_field};
use super::v1;
use crate::analysis::{Attempt, Grade, Verdict};
use crate::board::solves;
use crate::job::CheckJob;
use crate::puzzle::{Puzzle, Rules};
use crate::service::{AboveMaximum, Label, SearchLimits};

impl BulkRequest for v1::CheckAttemptsRequest {
    type Operation = CheckJob;

    fn options(self, limits: &SearchLimits) -> Result<u64, InvalidRequest> {
        let Self {
            attempts: _,
            work_limit,
            time_limit_ms: _,
        } = self;
        Ok(limits.work_limit("work_limit", work_limit)?)
    }

    fn time_limit(&self, limits: &SearchLimits) -> Result<Option<Duration>, AboveMaximum> {
        limits.time_limit("time_limit_ms", self.time_limit_ms)
    }
}

impl BulkResult for CheckJob {
    /// For a right attempt.
    const USUAL_BYTES: usize = 13;

    fn append(response: &mut Vec<u8>, _: u64, _: &[u8], attempt: &Attempt<Puzzle>, grade: &Grade) {
        let result = v1::AttemptResult {
            verdict: grade.verdict.number(),
            cells: write_cells(&grade.cells),
            detail: grade.detail.clone(),
            found: attempt.found().map(write_cells_only),
            score: grade.score,
        };
        bulk::append_result(response, &result);
    }

    fn malformed(_: u64, _: String, detail: String) -> impl prost::Message {
        v1::AttemptResult {
            verdict: v1::Verdict::Malformed.into(),
            cells: Vec::new(),
            score: (!detail.starts_with(bulk::BAD_PUZZLE)).then_some(0.0),
            detail,
            found: None,
        }
    }

    /// Most attempts are complete and right.
    #[inline(always)]
    fn plain_result(item: &[u8]) -> Option<&'static PlainResult> {
        const COMPLETE: PlainResult = PlainResult {
            label: Label::of_verdict(Verdict::Complete),
            // A result of 11 bytes: its verdict, and the score 1.0 as a little-endian double.
            bytes: &[
                1 << 3 | 2,
                11,
                1 << 3,
                v1::Verdict::Complete as u8,
                5 << 3 | 1,
                0,
                0,
                0,
                0,
                0,
                0,
                0xf0,
                0x3f,
            ],
        };
        let attempt = bulk::raw_attempt(item)
            .ok()
            .filter(|it| it.text.is_empty())?;
        solves(attempt.entries.bare_cells()?, attempt.puzzle.bare_cells()?).then_some(&COMPLETE)
    }
}

impl Remote for v1::CheckAttemptsRequest {
    type Operation = CheckJob;

    /// The grades of so many always fit in a reply.
    const MAX_ITEMS: usize = 800;

    fn new(attempts: &[Attempt<Puzzle>], &work_limit: &u64) -> Self {
        let message = |attempt: &Attempt<Puzzle>| {
            let mut message = v1::Attempt {
                puzzle: Some((&attempt.puzzle).into()),
                ..Default::default()
            };
            // Any other grid of a text is graded as the same entries would be.
            if attempt.lacks_givens() {
                // At the end of a text, a dot could be a full stop.
                let blank = if attempt.puzzle.rules().is_square() {
                    "0"
                } else {
                    "."
                };
                message.text = attempt.entries.to_string().replace('.', blank);
            } else {
                message.attempt = Some(write_cells_only(&attempt.entries));
            }
            message
        };
        Self {
            attempts: attempts.iter().map(message).collect(),
            work_limit: work_limit_field(work_limit),
            time_limit_ms: 0,
        }
    }

    fn set_time_limit(&mut self, ms: u32) {
        self.time_limit_ms = ms;
    }

    fn read_replies(
        response: v1::CheckAttemptsResponse,
        _: u64,
        attempts: &[Attempt<Puzzle>],
        _: &u64,
    ) -> Replies<Self> {
        if response.results.len() != attempts.len() {
            return Err(BadReply("the wrong number of results"));
        }
        let results = response.results.into_iter().zip(attempts);
        results
            .map(|(result, it)| read_grade(result, it.puzzle.rules()))
            .collect()
    }
}

/// Of an attempt on a board of this `size`.
pub(super) fn read_grade(result: v1::AttemptResult, rules: &Rules) -> Result<Grade, BadReply> {
    if result.verdict() == v1::Verdict::Malformed {
        return Err(BadReply(
            "'malformed' for a well-formed attempt, as an older server does for a rule that it lacks",
        ));
    }
    let verdict = Verdict::from_reply(result.verdict).ok_or(BadReply("no verdict"))?;
    Ok(Grade {
        verdict,
        cells: read_positions(result.cells, rules)?,
        detail: one_line(&result.detail),
        score: result.score.filter(|it| (0.0..=1.0).contains(it)),
    })
}
