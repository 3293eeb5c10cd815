//! A run of consecutive boards of one call: the unit of bulk work.

use std::collections::VecDeque;
use std::ops::Range;

use super::tasks::advance;
use crate::engine::{Options, Search, Solver};
use crate::proto::v1;
use crate::server::metrics::{Metrics, Tally};
use crate::server::wire::{self, Malformed, Repeated};
use crate::server::workers::{Progress, Task};

/// The most boards in a chunk. Enough that waking a worker costs little, even for trivial boards.
pub(super) const MAX_BOARDS: usize = 1024;
/// A chunk takes no more requests once it keeps this much of them alive.
const MAX_REQUEST_BYTES: usize = 128 * 1024;
/// The boards in the search at once: enough to fill the lanes, and few enough for the cache.
const READ_AHEAD: usize = 256;
/// A chunk stops when it has this much to deliver, which bounds each response message.
const MAX_OUTPUT_BYTES: usize = 112 * 1024;
/// The size of a result with a solution and no id.
const USUAL_RESULT_BYTES: usize = 100;

/// What a result needs that the search does not keep.
struct Entry {
    id_bytes: usize,
    /// If present, the board is not in the search.
    malformed: Option<Box<Malformed>>,
}

pub(super) struct Chunk {
    /// Parts of requests. They are parsed on the worker, whose cache they are about to need.
    unparsed: VecDeque<(Repeated, Options)>,
    /// The size of the requests that those parts keep alive.
    request_bytes: usize,
    search: Search,
    /// One for each board that is parsed and not yet written to `output`.
    entries: VecDeque<Entry>,
    /// All ids, end to end, and how much of that has been written.
    ids: (Vec<u8>, usize),
    /// The indices of the boards not yet written.
    unanswered: Range<u64>,
    first_index: u64,
    /// The start of a `SolveBatchResponse` or `SolveStreamResponse`.
    output: Vec<u8>,
}

impl Chunk {
    pub(super) fn new(solver: Solver, first_index: u64) -> Self {
        Self {
            unparsed: VecDeque::new(),
            request_bytes: 0,
            search: solver.search(),
            entries: VecDeque::new(),
            ids: (Vec::new(), 0),
            unanswered: first_index..first_index,
            first_index,
            output: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, boards: Repeated, options: Options) {
        self.unanswered.end += boards.len() as u64;
        self.request_bytes += boards.request_bytes();
        self.unparsed.push_back((boards, options));
    }

    /// Whether it may take part of one more request.
    pub(super) fn has_room(&self) -> bool {
        self.request_bytes < MAX_REQUEST_BYTES
    }

    /// The number of boards not yet answered.
    pub(super) fn len(&self) -> usize {
        (self.unanswered.end - self.unanswered.start) as usize
    }

    pub(super) fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    /// The average cost of the boards answered.
    pub(super) fn sweeps_per_board(&self) -> u64 {
        self.search.stats().sweeps / (self.unanswered.start - self.first_index).max(1)
    }

    fn top_up_search(&mut self) {
        self.search
            .reserve(self.len().min(READ_AHEAD) - self.entries.len());
        while self.entries.len() < READ_AHEAD
            && let Some((boards, options)) = self.unparsed.front_mut()
        {
            if let Some(raw) = boards.next_board() {
                let pushed = raw.parse().map(|board| self.search.push(board, *options));
                let id = raw.id().unwrap_or_default();
                self.ids.0.extend_from_slice(id.as_bytes());
                self.entries.push_back(Entry {
                    id_bytes: id.len(),
                    malformed: pushed.err().map(Box::new),
                });
            }
            if boards.len() == 0 {
                self.unparsed.pop_front();
            }
        }
    }

    /// Writes the next result, if it is ready.
    #[inline]
    fn write_next(&mut self) -> Option<v1::Outcome> {
        let entry = self.entries.front()?;
        let (ids, written) = &mut self.ids;
        let id = &ids[*written..][..entry.id_bytes];
        #[cfg(test)]
        crate::server::tests::panic_on_cue(id);
        let outcome = if let Some(cause) = &entry.malformed {
            let result = v1::SolveResponse {
                index: self.unanswered.start,
                id: String::from_utf8_lossy(id).into_owned(),
                outcome: v1::Outcome::Malformed.into(),
                detail: cause.to_string(),
                ..Default::default()
            };
            wire::append_item(&mut self.output, &result);
            v1::Outcome::Malformed
        } else {
            self.search.pop_with(|board, answer| {
                wire::append_answer(&mut self.output, self.unanswered.start, id, board, answer);
                answer.outcome.into()
            })?
        };
        *written += entry.id_bytes;
        self.unanswered.start += 1;
        self.entries.pop_front();
        Some(outcome)
    }
}

impl Task for Chunk {
    fn step(&mut self, metrics: &Metrics) -> Progress {
        self.top_up_search();
        advance(&mut self.search, metrics);
        if self.output.capacity() == 0 {
            self.output.reserve(self.len() * USUAL_RESULT_BYTES);
        }
        let mut tally = Tally::default();
        while self.output.len() < MAX_OUTPUT_BYTES
            && let Some(outcome) = self.write_next()
        {
            tally.count(outcome);
        }
        metrics.answered(&tally);
        match self.output.len() {
            _ if self.unanswered.is_empty() => Progress::Deliver,
            0 => Progress::Working,
            1..MAX_OUTPUT_BYTES => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }
}
