//! A file with a puzzle and an attempt in each row.

use std::sync::Arc;

use super::attempt::{BAD_PUZZLE, attempt};
use crate::analysis::Attempt;
use crate::cli::bulk::{Entry, Input};
use crate::cli::input::{Name, Source};
use crate::cli::watched::Flush;
use crate::puzzle::Puzzle;

pub(crate) struct OneFile(pub(crate) Source);

impl Input for OneFile {
    type Item = Attempt<Puzzle>;

    fn next_entry(&mut self) -> Result<Option<Entry<Attempt<Puzzle>>>, String> {
        let Some(row) = self.0.next().transpose()? else {
            return Ok(None);
        };
        let (line, id) = (row.line, row.id);
        let item = match (row.board, row.attempt.map(|attempt| *attempt)) {
            (Ok(puzzle), Some(entries)) => {
                attempt(&puzzle, &entries).map_err(|cause| format!("the attempt: {cause}"))
            }
            (Err(damage), Some(_)) => Err(format!("{BAD_PUZZLE}{damage}")),
            (Err(damage), None) => Err(damage.to_string()),
            (Ok(_), None) => return Err("--attempt-column needs a file of attempts".into()),
        };
        let item = item.map_err(|damage| self.0.name.at(line).describe(damage));
        Ok(Some(Entry { line, id, item }))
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
