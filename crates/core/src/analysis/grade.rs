//! Attempts at puzzles, and their grades.

use std::fmt;

use crate::board::Board;
use crate::engine::Limit;
use crate::free_text::{NoGrid, final_grid};
use crate::puzzle::{FullGrid, InvalidPuzzle, NotClassic, Position, Puzzle};

/// A puzzle, and the entries that somebody made in it. For any size and rules, `P` is a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attempt<P = Board> {
    /// The puzzle as it was set.
    pub puzzle: P,
    /// The entries, complete or not. A given left blank counts as kept. Pencil marks restrict
    /// their cells as entries do.
    pub entries: P,
    written: Option<Box<P>>,
    is_from_text: bool,
}

impl<P> Attempt<P> {
    /// The digits really written in, for an attempt [with marks](Attempt::with_marks).
    pub fn written(&self) -> Option<&P> {
        self.written.as_deref()
    }

    /// The grid that was taken from a text, for an attempt [of one](Attempt::of_text).
    pub fn found(&self) -> Option<&P> {
        self.is_from_text.then_some(&self.entries)
    }
}

impl Attempt {
    /// The attempt that `entries` make at `puzzle`.
    pub fn new(puzzle: Board, entries: Board) -> Self {
        Self {
            puzzle,
            entries,
            written: None,
            is_from_text: false,
        }
    }

    /// The attempt of a player who has written in `digits`, and keeps `marks`. It is graded as if
    /// both were its entries, but a hint knows that a cell with one mark is not yet filled.
    pub fn with_marks(puzzle: Board, digits: Board, marks: &Board) -> Self {
        Self {
            puzzle,
            entries: digits.intersection(marks),
            written: Some(Box::new(digits)),
            is_from_text: false,
        }
    }
}

impl Attempt<Puzzle> {
    /// The attempt at `puzzle` that has no entries yet.
    pub fn blank(puzzle: Puzzle) -> Self {
        Self {
            entries: puzzle.emptied(),
            puzzle,
            written: None,
            is_from_text: false,
        }
    }

    /// The attempt that `entries` make at a puzzle of any size and rules. They must have its rules,
    /// or only its size.
    #[inline]
    pub fn of_puzzle(puzzle: Puzzle, entries: Puzzle) -> Result<Self, InvalidPuzzle> {
        let (size, found) = (puzzle.size(), entries.size());
        let (board, other) = (puzzle.rules(), entries.rules());
        if found != size {
            let cause = format!("the entries are {found}x{found}, and the puzzle is {size}x{size}");
            return Err(InvalidPuzzle::new("size", cause));
        }
        if !board.has_board_of(other) {
            let cause = "the entries have another shape or other grids than the puzzle";
            return Err(InvalidPuzzle::new("shape", cause));
        }
        if entries
            .stated_rules()
            .is_some_and(|it| !it.says_only_board() && it != puzzle.rules())
        {
            let cause = "the entries have other regions or constraints than the puzzle";
            return Err(InvalidPuzzle::new("constraints", cause));
        }
        Ok(Self {
            puzzle,
            entries,
            written: None,
            is_from_text: false,
        })
    }

    /// As [`Attempt::with_marks`], for any size and rules. `digits` and `marks` are as the entries
    /// of [`Attempt::of_puzzle`].
    pub fn of_marks(puzzle: Puzzle, digits: Puzzle, marks: &Puzzle) -> Result<Self, InvalidPuzzle> {
        let Self {
            puzzle,
            entries: digits,
            ..
        } = Self::of_puzzle(puzzle, digits)?;
        let marked = Self::of_puzzle(puzzle, marks.clone())?;
        Ok(Self {
            entries: digits.intersection(marks),
            written: Some(Box::new(digits)),
            ..marked
        })
    }

    /// The attempt that any `text` makes at a puzzle, such as a language model's whole reply.
    ///
    /// Its entries are the text's final answer. Reasoning, as in `<think>`, never counts. A marked
    /// answer, as in `<answer>` or `\boxed{}`, outranks other grids, and a later one an earlier one.
    /// The time is linear in the text.
    ///
    /// # Errors
    ///
    /// If the final answer is no grid of the puzzle's size. A draft is never taken in its place.
    ///
    /// ```
    /// use sudokud_core::analysis::Attempt;
    /// use sudokud_core::engine::{Options, Solver};
    /// use sudokud_core::puzzle::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::from_text(Rules::new(4)?, ".2.4 .4.2 2143 4321", "")?;
    /// let reward = |reply| {
    ///     let attempt = Attempt::of_text(&puzzle, reply).ok()?;
    ///     Solver::new().check(attempt, Options::DEFAULT_WORK_LIMIT).score
    /// };
    /// assert_eq!(reward("<think>1, 3?</think> It is 1234 3412 2143 4321."), Some(1.0));
    /// assert_eq!(reward("<think>1234 3412 2143 4321</think> I give up."), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_text(puzzle: impl Into<Puzzle>, text: &str) -> Result<Self, NoGrid> {
        let puzzle = puzzle.into();
        Ok(Self {
            entries: final_grid(&puzzle, text)?,
            puzzle,
            written: None,
            is_from_text: true,
        })
    }

    /// Whether it is a text's grid that has some of the givens, and blanks for others. That is
    /// unfinished, while one with none of them is the entries alone.
    #[doc(hidden)]
    pub fn lacks_givens(&self) -> bool {
        if !self.is_from_text || self.entries.has_full_board() {
            return false;
        }
        let givens = || {
            self.puzzle
                .givens()
                .filter(|&it| self.puzzle.digit(it).is_some())
        };
        let blanks = givens().filter(|&it| self.entries.digit(it).is_none());
        (1..givens().count()).contains(&blanks.count())
    }

    /// Whether it leaves only extra cells open.
    pub(super) fn fills_board(&self) -> bool {
        let rules = self.puzzle.rules();
        rules.board_cell_count() < rules.cell_count()
            && self.puzzle.intersection(&self.entries).has_full_board()
            && !self.lacks_givens()
    }

    /// The score of an attempt that is not complete, at a puzzle with only this `solution`.
    pub(super) fn score_against(&self, solution: &FullGrid) -> f64 {
        let (mut blanks, mut right) = (0, 0);
        let cells = self.puzzle.rules().positions().zip(solution.digits());
        for (cell, digit) in cells.take(self.puzzle.rules().board_cell_count()) {
            if self.puzzle.digit(cell).is_none() {
                blanks += 1;
                right += u32::from(self.entries.digit(cell) == Some(digit));
            }
        }
        // Then a given is at fault, and counts as one more cell.
        f64::from(right) / f64::from(blanks + u32::from(right == blanks))
    }

    /// As [`Puzzle::weight`].
    #[inline]
    pub(crate) fn weight(&self) -> usize {
        self.puzzle.weight() + self.entries.weight() + self.written().map_or(0, Puzzle::weight)
    }
}

impl From<Attempt> for Attempt<Puzzle> {
    #[inline]
    fn from(attempt: Attempt) -> Self {
        Self {
            puzzle: attempt.puzzle.into(),
            entries: attempt.entries.into(),
            written: attempt.written.map(|it| Box::new((*it).into())),
            is_from_text: attempt.is_from_text,
        }
    }
}

impl<P: Clone> From<&Attempt<P>> for Attempt<Puzzle>
where
    Attempt<P>: Into<Self>,
{
    fn from(attempt: &Attempt<P>) -> Self {
        attempt.clone().into()
    }
}

impl TryFrom<Attempt<Puzzle>> for Attempt {
    type Error = NotClassic;

    fn try_from(attempt: Attempt<Puzzle>) -> Result<Self, NotClassic> {
        Ok(Self {
            puzzle: attempt.puzzle.try_into()?,
            entries: attempt.entries.try_into()?,
            written: (attempt.written.map(|it| (*it).try_into().map(Box::new))).transpose()?,
            is_from_text: attempt.is_from_text,
        })
    }
}

/// The first of these that applies to an attempt. Displayed in lower case: `dead_end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The puzzle is at fault. The cells are its clashing givens, if it has any.
    PuzzleHasNoSolution,
    /// The cells are the givens that the attempt overwrote.
    GivenChanged,
    /// The cells are all those whose digit repeats in a row, column or box, or that are part of
    /// a broken constraint.
    RuleBroken,
    /// Legal so far, but it cannot be completed. For a unique puzzle the cells are every wrong
    /// entry; for another, a minimal set of entries that cannot all stay.
    DeadEnd,
    /// Incomplete, and it can be completed.
    OnTrack,
    /// A solution of the puzzle.
    Complete,
    /// A limit was reached before a verdict.
    GaveUp,
    /// A newer server's verdict, which this release does not know. Only a client gives it.
    Unknown,
}

impl Verdict {
    /// Whether the attempt is complete or on track.
    #[inline]
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Complete | Self::OnTrack)
    }

    /// The name in lower case.
    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Self::PuzzleHasNoSolution => "puzzle_has_no_solution",
            Self::GivenChanged => "given_changed",
            Self::RuleBroken => "rule_broken",
            Self::DeadEnd => "dead_end",
            Self::OnTrack => "on_track",
            Self::Complete => "complete",
            Self::GaveUp => "gave_up",
            Self::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The grade of one attempt. It reveals no digit of the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// The grade in a word.
    pub verdict: Verdict,
    /// The cells that the verdict speaks of, in row-major order.
    pub cells: Vec<Position>,
    /// The cause, for people to read; the wording may change. Empty if the attempt is right.
    pub detail: String,
    /// The share of the puzzle's blank cells that hold the solution's digit. It is 1 only for
    /// [`Verdict::Complete`]. Any other attempt has one only if its puzzle is known to have exactly
    /// one solution. A [`Hint`](super::Hint) has none.
    pub score: Option<f64>,
}

/// A score is never NaN.
impl Eq for Grade {}

impl Grade {
    pub(super) fn new(verdict: Verdict, cells: Vec<Position>, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            cells,
            detail: detail.into(),
            score: (verdict == Verdict::Complete).then_some(1.0),
        }
    }

    pub(super) fn plain(verdict: Verdict) -> Self {
        Self::new(verdict, Vec::new(), String::new())
    }

    pub(super) fn gave_up(limit: Limit) -> Self {
        Self::new(
            Verdict::GaveUp,
            Vec::new(),
            format!("{limit} was reached before a verdict"),
        )
    }
}
