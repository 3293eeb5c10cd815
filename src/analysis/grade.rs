//! Attempts at puzzles, and their grades.

use std::fmt;

use crate::board::{Board, Cell};

/// A puzzle, and the entries that somebody made in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Attempt {
    /// The puzzle as it was set.
    pub puzzle: Board,
    /// The entries, complete or not. A given left blank counts as kept. Pencil marks restrict
    /// their cells as entries do.
    pub entries: Board,
    /// The digits really written in, if `entries` also has pencil marks.
    pub(crate) written: Option<Box<Board>>,
}

impl Attempt {
    /// The attempt that `entries` make at `puzzle`.
    pub fn new(puzzle: Board, entries: Board) -> Self {
        Self {
            puzzle,
            entries,
            written: None,
        }
    }

    /// The attempt of a player who has written in `digits`, and keeps `marks`. It is graded as if
    /// both were its entries, but a hint knows that a cell with one mark is not yet filled.
    pub fn with_marks(puzzle: Board, digits: Board, marks: &Board) -> Self {
        Self {
            puzzle,
            entries: digits.intersection(marks),
            written: Some(Box::new(digits)),
        }
    }
}

/// The first of these that applies to an attempt. Displayed in lower case: `dead_end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The puzzle is at fault. The cells are its clashing givens, if it has any.
    PuzzleHasNoSolution,
    /// The cells are the givens that the attempt overwrote.
    GivenChanged,
    /// The cells are all those whose digit repeats in a row, column or box.
    RuleBroken,
    /// Legal so far, but it cannot be completed. For a unique puzzle the cells are every wrong
    /// entry; for another, a minimal set of entries that cannot all stay.
    DeadEnd,
    /// Incomplete, and it can be completed.
    OnTrack,
    /// A solution of the puzzle.
    Complete,
    /// The work limit was reached before a verdict.
    GaveUp,
}

impl Verdict {
    /// Whether the attempt is complete or on track.
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Complete | Self::OnTrack)
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PuzzleHasNoSolution => "puzzle_has_no_solution",
            Self::GivenChanged => "given_changed",
            Self::RuleBroken => "rule_broken",
            Self::DeadEnd => "dead_end",
            Self::OnTrack => "on_track",
            Self::Complete => "complete",
            Self::GaveUp => "gave_up",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The grade of one attempt. It reveals no digit of the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The grade in a word.
    pub verdict: Verdict,
    /// The cells that the verdict speaks of, in row-major order.
    pub cells: Vec<Cell>,
    /// The cause, for people to read; the wording may change. Empty if the attempt is right.
    pub detail: String,
}

impl Grade {
    pub(super) fn new(verdict: Verdict, cells: Vec<Cell>, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            cells,
            detail: detail.into(),
        }
    }

    pub(super) fn plain(verdict: Verdict) -> Self {
        Self::new(verdict, Vec::new(), String::new())
    }

    pub(super) fn gave_up() -> Self {
        Self::new(
            Verdict::GaveUp,
            Vec::new(),
            "the work limit was reached before a verdict",
        )
    }
}
