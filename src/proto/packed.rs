//! `SolvePacked`: a request as a [`Batch`], whose results go straight into the responses' columns.

use std::time::Duration;

use bytes::Bytes;
use prost::Message;

use super::enums::SchemaEnum;
use super::error::InvalidRequest;
use super::solve::{read_options, read_time_limit};
use super::v1;
use crate::board::{Board, CELLS};
use crate::engine::{Mode, Options};
use crate::job::ClassicJob;
use crate::service::{Answered, Batch, Entry, SearchLimits};

const NO_SOLUTION: [u8; CELLS] = [b'0'; CELLS];

pub(crate) struct PackedBatch {
    /// The whole message, into which `cells` points. It holds the message's share of memory.
    request: Bytes,
    cells: Bytes,
    boards_read: usize,
    options: Options,
    time_limit: Option<Duration>,
}

impl PackedBatch {
    pub(crate) fn new(request: Bytes, limits: &SearchLimits) -> Result<Self, InvalidRequest> {
        let decoded = v1::SolvePackedRequest::decode(request.clone());
        let v1::SolvePackedRequest { cells, options } =
            decoded.map_err(InvalidRequest::undecodable)?;
        if !cells.len().is_multiple_of(CELLS) {
            return Err(InvalidRequest::PartialBoard(cells.len()));
        }
        if cells.len() / CELLS > limits.batch_items {
            return Err(InvalidRequest::too_many("cells", limits.batch_items));
        }
        Ok(Self {
            request,
            cells,
            boards_read: 0,
            options: read_options(options, limits)?,
            time_limit: read_time_limit(options, limits)?,
        })
    }
}

impl Batch for PackedBatch {
    type Operation = ClassicJob;
    type Tag = ();
    type Settled = ();
    /// A chunk may span requests, and a new response begins where counting starts or stops.
    type Output = Vec<v1::SolvePackedResponse>;

    const MAX_CHUNK: usize = 4096;
    const MAX_OUTPUT_BYTES: usize = 360 * 1024;

    fn len(&self) -> usize {
        self.cells.len() / CELLS - self.boards_read
    }

    fn shared_bytes(&self) -> usize {
        self.request.len()
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    fn split_front(&mut self, count: usize) -> Self {
        Self {
            request: self.request.clone(),
            cells: self.cells.split_to((self.boards_read + count) * CELLS),
            boards_read: std::mem::take(&mut self.boards_read),
            options: self.options,
            time_limit: self.time_limit,
        }
    }

    #[inline(always)]
    fn read(&mut self, take: impl FnOnce(Board)) -> Entry<Self> {
        let cells = &self.cells.as_chunks().0[self.boards_read];
        self.boards_read += 1;
        (
            (),
            Board::from_packed(cells).map(take).is_none().then_some(()),
        )
    }

    #[inline(always)]
    fn write(&self, responses: &mut Self::Output, index: u64, (): (), result: Answered<Self>) {
        let response = next_response(responses, index, self.options.mode == Mode::Count);
        let answer = result.ok().map(|(_, answer)| answer);
        let outcome = answer.map_or(v1::Outcome::Malformed as i32, |it| it.outcome.number());
        response.outcomes.push(outcome as u8);
        if self.options.mode == Mode::Count {
            response
                .solution_counts
                .push(answer.map_or(0, |it| it.solution_count));
        } else {
            let solution = answer.and_then(|it| it.solution.as_ref()?.as_classic_bytes());
            response
                .solutions
                .extend_from_slice(solution.unwrap_or(&NO_SOLUTION));
        }
    }

    /// Each response is counted as ten boards more, which bounds their number too.
    #[inline]
    fn output_bytes(responses: &Self::Output) -> usize {
        let span = responses.first().zip(responses.last());
        let boards = span.map_or(0, |(first, last)| {
            (last.first_index - first.first_index) as usize + last.outcomes.len()
        });
        (boards + 10 * responses.len()) * (CELLS + 1)
    }

    fn new_output(entries: usize) -> Self::Output {
        vec![v1::SolvePackedResponse {
            outcomes: Vec::with_capacity(entries),
            ..Default::default()
        }]
    }
}

/// The response that takes the result at `index`.
#[inline(always)]
fn next_response(
    responses: &mut Vec<v1::SolvePackedResponse>,
    index: u64,
    is_count: bool,
) -> &mut v1::SolvePackedResponse {
    let takes_it = |it: &v1::SolvePackedResponse| match is_count {
        true => it.solutions.is_empty(),
        false => it.solution_counts.is_empty(),
    };
    if !responses.last().is_some_and(takes_it) {
        responses.push(v1::SolvePackedResponse::default());
    }
    let response = responses.last_mut().expect("there is one now");
    if response.outcomes.is_empty() {
        response.first_index = index;
        if !is_count {
            response
                .solutions
                .reserve_exact(response.outcomes.capacity() * CELLS);
        }
    }
    response
}
