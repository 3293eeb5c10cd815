//! Puzzles that nobody has begun.

use std::sync::Arc;

use crate::analysis::Attempt;
use crate::cli::bulk::{Entry, Input};
use crate::cli::input::{Name, Source};
use crate::cli::watched::Flush;
use crate::puzzle::Puzzle;

pub(super) struct NoAttempts(pub(super) Source);

impl Input for NoAttempts {
    type Item = Attempt<Puzzle>;

    fn next_entry(&mut self) -> Result<Option<Entry<Attempt<Puzzle>>>, String> {
        Ok(self.0.next_entry()?.map(|Entry { line, id, item }| {
            let item = item.map(Attempt::blank);
            let item = item.map_err(|damage| self.0.name.at(line).describe(damage));
            Entry { line, id, item }
        }))
    }

    fn name(&self) -> &Arc<Name> {
        &self.0.name
    }

    fn before_waiting(&self, flush: &Flush) {
        self.0.before_waiting(flush);
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        self.0.bytes_up_to(line)
    }
}
