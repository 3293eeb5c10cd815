//! Whether the pairs of two inputs are in step, where one is a pipe and cannot be read in advance.
//!
//! An attempt that changes many of its puzzle's givens may belong to another puzzle. Its verdict is
//! held back, with all after it, until an attempt fits its own puzzle again or both inputs end together.

use std::collections::VecDeque;

use crate::analysis::Attempt;
use crate::cli::bulk::Entry;
use crate::puzzle::Puzzle;

/// After so many doubtful pairs in a row, the inputs are taken to be out of step.
pub(super) const MAX_HELD: usize = 20_000;

pub(super) type Pair = Entry<Attempt<Puzzle>>;

#[derive(Default)]
pub(super) struct Held {
    entries: VecDeque<Pair>,
    is_in_doubt: bool,
}

impl Held {
    pub(super) fn push(&mut self, entry: Pair) {
        // One with no grid is malformed beside any puzzle.
        if let Ok(attempt) = &entry.item {
            self.is_in_doubt = is_doubtful(&attempt.puzzle, &attempt.entries);
        }
        self.entries.push_back(entry);
    }

    pub(super) fn pop(&mut self) -> Option<Pair> {
        (!self.is_in_doubt).then(|| self.entries.pop_front())?
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn release(&mut self) {
        self.is_in_doubt = false;
    }

    /// The line of the first entry, if too many are held.
    pub(super) fn overflow(&self) -> Option<u64> {
        let first = self
            .entries
            .front()
            .filter(|_| self.entries.len() > MAX_HELD);
        first.map(|it| it.line)
    }
}

/// Whether over a fifth of the entries that stand on givens differ from them.
fn is_doubtful(puzzle: &Puzzle, entries: &Puzzle) -> bool {
    let pairs = || {
        puzzle
            .givens()
            .filter_map(|it| puzzle.digit(it).zip(entries.digit(it)))
    };
    5 * pairs().filter(|(given, entry)| given != entry).count() > pairs().count()
}
