//! Listing the solutions of a puzzle of any kind.

use std::pin::Pin;
use std::sync::mpsc::{self, Receiver};
use std::{fmt, vec};

use super::answer::list;
use super::meter::{Counters, Meter};
use super::pace::Pace;
use crate::engine::{Answer, Enumeration, Helper, STRIDE, Solver, Stats};
use crate::pause::poll_once;
use crate::puzzle::{FullGrid, Puzzle};

impl Solver {
    /// As [`Solver::enumerate`], for a puzzle of any size and rules.
    pub fn enumerate_puzzle(
        self,
        puzzle: Puzzle,
        limit: u64,
        work_limit: u64,
    ) -> PuzzleEnumeration {
        let source = match puzzle.as_board() {
            Some(board) => Source::Classic(self.enumerate(board.clone(), limit, work_limit)),
            None => {
                let ((sender, found), counters) = (mpsc::channel(), Counters::default());
                let mut meter = Meter::new(Pace::USUAL, work_limit, counters.clone());
                let listing = Box::pin(async move {
                    list(&puzzle, limit, &mut meter, |it| _ = sender.send(it)).await
                });
                Source::Variant {
                    listing,
                    found,
                    counters,
                }
            }
        };
        PuzzleEnumeration {
            source,
            unread: vec::IntoIter::default(),
            answer: None,
        }
    }
}

/// One puzzle's solutions in row-major order, in constant memory.
pub struct PuzzleEnumeration {
    source: Source,
    unread: vec::IntoIter<FullGrid>,
    answer: Option<Answer<FullGrid>>,
}

enum Source {
    Classic(Enumeration),
    Variant {
        listing: Pin<Box<dyn Future<Output = Answer<FullGrid>> + Send>>,
        /// It is emptied at each pause, which bounds it.
        found: Receiver<FullGrid>,
        counters: Counters,
    },
}

impl PuzzleEnumeration {
    /// Works for some tens of microseconds, and adds any solutions that it finds to `solutions`.
    pub fn advance(&mut self, solutions: &mut Vec<FullGrid>) {
        match &mut self.source {
            _ if self.answer.is_some() => {}
            Source::Classic(enumeration) => {
                solutions.extend(
                    enumeration
                        .advance(STRIDE)
                        .iter()
                        .map(|&it| FullGrid::from(it)),
                );
                self.answer = enumeration.answer().map(Answer::widened);
            }
            Source::Variant { listing, found, .. } => {
                self.answer = poll_once(listing.as_mut());
                solutions.extend(found.try_iter());
            }
        }
    }

    /// As [`Enumeration::answer`].
    pub fn answer(&self) -> Option<&Answer<FullGrid>> {
        self.answer.as_ref()
    }

    pub fn helper(&mut self) -> Option<Helper> {
        match &mut self.source {
            Source::Classic(enumeration) => enumeration.helper(),
            Source::Variant { .. } => None,
        }
    }

    pub fn stats(&self) -> Stats {
        match &self.source {
            Source::Classic(enumeration) => enumeration.stats(),
            Source::Variant { counters, .. } => counters.stats(),
        }
    }
}

impl Iterator for PuzzleEnumeration {
    type Item = FullGrid;

    fn next(&mut self) -> Option<FullGrid> {
        while self.unread.len() == 0 && self.answer.is_none() {
            let mut solutions = Vec::new();
            self.advance(&mut solutions);
            self.unread = solutions.into_iter();
        }
        self.unread.next()
    }
}

impl fmt::Debug for PuzzleEnumeration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuzzleEnumeration")
            .field("answer", &self.answer)
            .finish_non_exhaustive()
    }
}
