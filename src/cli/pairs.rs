//! Pairing puzzles with attempts, in order. A single puzzle goes with every attempt.

use std::ffi::OsStr;
use std::sync::Arc;

use super::bulk::{Entry, Input};
use super::input::{Name, Source};
use super::output::counted;
use crate::analysis::Attempt;
use crate::formats::Record;

pub(super) struct Pairs {
    puzzles: Source,
    attempts: Source,
    puzzle_count: u64,
    last_puzzle: Option<Record>,
}

impl Pairs {
    pub(super) fn open(puzzles: &OsStr, attempts: &OsStr) -> Self {
        Self {
            puzzles: Source::open(puzzles, 1),
            attempts: Source::open(attempts, 2),
            puzzle_count: 0,
            last_puzzle: None,
        }
    }
}

/// An entry has its attempt's line. If it is malformed, it says in which file and line.
impl Input for Pairs {
    type Item = Attempt;

    fn next_entry(&mut self) -> Result<Option<Entry<Attempt>>, String> {
        let (puzzle, attempt) = (self.puzzles.next().transpose()?, self.attempts.next());
        let (puzzle, attempt) = match (puzzle, attempt.transpose()?, &self.last_puzzle) {
            (None, None, _) => return Ok(None),
            (Some(puzzle), Some(attempt), _) => {
                self.puzzle_count += 1;
                (&*self.last_puzzle.insert(puzzle), attempt)
            }
            (None, Some(attempt), Some(only)) if self.puzzle_count == 1 => (only, attempt),
            (None, Some(attempt), _) => {
                let at = self.attempts.name.at(attempt.line);
                let puzzles = counted(self.puzzle_count, "puzzle");
                return Err(format!("{at}: an attempt is left over after {puzzles}"));
            }
            (Some(puzzle), None, _) => {
                let at = self.puzzles.name.at(puzzle.line);
                return Err(format!("{at}: this puzzle has no attempt"));
            }
        };
        let line = attempt.line;
        let item = match (puzzle.board.clone(), attempt.board) {
            (Ok(puzzle), Ok(entries)) => Ok(Attempt::new(puzzle, entries)),
            (Err(damage), _) => Err(self.puzzles.name.at(puzzle.line).describe(damage)),
            (_, Err(damage)) => Err(self.attempts.name.at(line).describe(damage)),
        };
        Ok(Some(Entry { line, item }))
    }

    fn name(&self) -> &Arc<Name> {
        &self.attempts.name
    }

    fn may_wait(&self) -> bool {
        self.puzzles.may_wait() || self.attempts.may_wait()
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        let puzzle_line = self.last_puzzle.as_ref().map_or(0, |puzzle| puzzle.line);
        self.puzzles.bytes_up_to(puzzle_line) + self.attempts.bytes_up_to(line)
    }
}
