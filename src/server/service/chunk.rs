//! A run of consecutive boards of one call: the unit of bulk work.

use std::collections::VecDeque;

use super::tasks::advance;
use crate::engine::{Options, Search, Solver};
use crate::proto::v1;
use crate::server::metrics::{Metrics, Tally};
use crate::server::wire::{self, Malformed, RawBoard};
use crate::server::workers::{Progress, Task};

/// The most boards in a chunk. Enough that waking a worker costs little, even for trivial boards.
pub(super) const MAX_BOARDS: usize = 1024;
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
    search: Search,
    /// One for each board not yet written to `output`.
    entries: VecDeque<Entry>,
    /// All ids, end to end, and how much of that has been written.
    ids: (Vec<u8>, usize),
    first_index: u64,
    next_index: u64,
    /// The start of a `SolveBatchResponse` or `SolveStreamResponse`.
    output: Vec<u8>,
}

impl Chunk {
    pub(super) fn new(solver: Solver, first_index: u64, expected_boards: usize) -> Self {
        let mut search = solver.search();
        search.reserve(expected_boards);
        Self {
            search,
            entries: VecDeque::with_capacity(expected_boards),
            ids: (Vec::new(), 0),
            first_index,
            next_index: first_index,
            output: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, raw: RawBoard<'_>, options: Options) {
        let pushed = raw.parse().map(|board| self.search.push(board, options));
        let (id, malformed) = (raw.id().unwrap_or_default(), pushed.err().map(Box::new));
        self.ids.0.extend_from_slice(id.as_bytes());
        self.entries.push_back(Entry {
            id_bytes: id.len(),
            malformed,
        });
    }

    /// The number of boards not yet answered.
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    /// The average cost of the boards answered.
    pub(super) fn sweeps_per_board(&self) -> u64 {
        self.search.stats().sweeps / (self.next_index - self.first_index).max(1)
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
                index: self.next_index,
                id: String::from_utf8_lossy(id).into_owned(),
                outcome: v1::Outcome::Malformed.into(),
                detail: cause.to_string(),
                ..Default::default()
            };
            wire::append_item(&mut self.output, &result);
            v1::Outcome::Malformed
        } else {
            self.search.pop_with(|board, answer| {
                wire::append_answer(&mut self.output, self.next_index, id, board, answer);
                answer.outcome.into()
            })?
        };
        *written += entry.id_bytes;
        self.next_index += 1;
        self.entries.pop_front();
        Some(outcome)
    }
}

impl Task for Chunk {
    fn step(&mut self, metrics: &Metrics) -> Progress {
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
            _ if self.entries.is_empty() => Progress::Deliver,
            0 => Progress::Working,
            1..MAX_OUTPUT_BYTES => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }
}
