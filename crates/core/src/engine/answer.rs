//! What can be asked of a board, and what comes back.

use std::fmt;

use crate::puzzle::{FullGrid, Puzzle};

/// The question to answer about a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Find the first solution in row-major order, and whether there is another.
    #[default]
    CheckUnique,
    /// Find any solution. Which one may change between releases.
    Any,
    /// Count solutions up to [`Options::count_limit`], and return no grid.
    Count,
}

/// How to solve a board.
///
/// ```
/// use sudokud_core::engine::{Mode, Options};
///
/// let options = Options::new(Mode::Count).with_count_limit(1_000);
/// assert_eq!(options.work_limit, Options::DEFAULT_WORK_LIMIT);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The question to answer.
    pub mode: Mode,
    /// Where [`Mode::Count`] stops. 0 means the default.
    pub count_limit: u64,
    /// The work allowed on a board since its last solution was found, in units of about one
    /// guess, or four on a board with pencil marks. 0 means the default.
    pub work_limit: u64,
}

impl Options {
    /// Enough to tell a unique board from an ambiguous one.
    pub const DEFAULT_COUNT_LIMIT: u64 = 2;
    /// A thousand times what the hardest known 9×9 puzzles need.
    pub const DEFAULT_WORK_LIMIT: u64 = 1_000_000;

    /// `mode`, with the default limits.
    pub const fn new(mode: Mode) -> Self {
        Self {
            mode,
            count_limit: Self::DEFAULT_COUNT_LIMIT,
            work_limit: Self::DEFAULT_WORK_LIMIT,
        }
    }

    /// Sets [`Options::count_limit`].
    #[must_use]
    pub const fn with_count_limit(self, count_limit: u64) -> Self {
        Self {
            count_limit,
            ..self
        }
    }

    /// Sets [`Options::work_limit`].
    #[must_use]
    pub const fn with_work_limit(self, work_limit: u64) -> Self {
        Self { work_limit, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Mode::default())
    }
}

/// `limit`, where 0 means `default`.
#[inline]
pub fn or_default(limit: u64, default: u64) -> u64 {
    if limit == 0 { default } else { limit }
}

/// What became of a board. Displayed in lower case: `unique`, `gave_up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Exactly one solution.
    Unique,
    /// More than one solution.
    Multiple,
    /// At least one solution: the answer of [`Mode::Any`], and of a count limit of 1.
    Solvable,
    /// No solution, though no two givens clash.
    Unsolvable,
    /// Givens clash, or break another rule: [`Puzzle::violation`] says where.
    Conflict,
    /// A [`Limit`] was reached before the question was answered.
    GaveUp,
    /// A newer server's outcome, which this release does not know. Only a client gives it.
    Unknown,
}

impl Outcome {
    /// Whether the board is known to have a solution, and its question was answered.
    #[inline]
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Unique | Self::Multiple | Self::Solvable)
    }

    /// The name in lower case.
    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solvable => "solvable",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
            Self::GaveUp => "gave_up",
            Self::Unknown => "unknown",
        }
    }

    /// Why `puzzle` has this outcome, for people to read. Empty if there is nothing to add.
    /// [`Answer::detail`] also says which limit was reached.
    #[inline]
    pub fn detail(self, puzzle: impl Into<Puzzle>) -> String {
        match self {
            Self::Conflict => (puzzle.into())
                .violation()
                .map(|it| it.to_string())
                .unwrap_or_default(),
            Self::GaveUp => "a limit was reached; a higher one may decide it".into(),
            Self::Unknown => "the server's outcome is newer than this client".into(),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What stopped some work short. Displayed as `the work limit` or `the time limit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    /// [`Options::work_limit`].
    Work,
    /// The job was [timed out](crate::job::Job::time_out).
    Time,
}

impl Limit {
    /// Why `puzzle` has `outcome`, after work that stopped at `limit` if there is one.
    #[inline]
    pub(crate) fn detail(
        limit: Option<Self>,
        outcome: Outcome,
        puzzle: impl Into<Puzzle>,
    ) -> String {
        match limit {
            Some(limit) => format!("{limit} was reached; a higher one may decide it"),
            None => outcome.detail(puzzle),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Work => "the work limit",
            Self::Time => "the time limit",
        })
    }
}

/// The result for one board or puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What became of the board.
    pub outcome: Outcome,
    /// Present if the outcome [is solved](Outcome::is_solved), except in [`Mode::Count`].
    pub solution: Option<FullGrid>,
    /// A different solution, for [`Outcome::Multiple`] in [`Mode::CheckUnique`]. Which one may change
    /// between releases.
    pub other_solution: Option<FullGrid>,
    /// The number of solutions found: a lower bound, unless `count_is_exact`.
    pub solution_count: u64,
    /// The search ran out of boards to try before any limit stopped it.
    pub count_is_exact: bool,
    /// Present for [`Outcome::GaveUp`].
    pub limit_reached: Option<Limit>,
}

impl Answer {
    /// Why `puzzle` has this outcome, for people to read. Empty if there is nothing to add.
    #[inline]
    pub fn detail(&self, puzzle: impl Into<Puzzle>) -> String {
        match (self.limit_reached, self.solution_count) {
            (Some(limit), 1) => format!("{limit} was reached; there is at least one solution"),
            (Some(limit), count @ 2..) => {
                format!("{limit} was reached; there are at least {count} solutions")
            }
            (limit, _) => Limit::detail(limit, self.outcome, puzzle),
        }
    }

    /// The outcome, for work that needs no grid: two solutions decide it even if the search gave up.
    pub(crate) fn known_outcome(&self) -> Outcome {
        match self.solution_count {
            2.. => Outcome::Multiple,
            _ => self.outcome,
        }
    }

    /// Of a search that has found nothing yet.
    /// A constant would be copied whole, with the unused room for its grids.
    #[inline(always)]
    pub(super) fn undecided() -> Self {
        Self {
            outcome: Outcome::GaveUp,
            solution: None,
            other_solution: None,
            solution_count: 0,
            count_is_exact: false,
            limit_reached: None,
        }
    }
}

/// The work that a [`Job`](crate::job::Job) has done. It is the same on every backend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Branches taken by the fast search.
    pub guesses: u64,
    /// Passes of propagation, summed over boards.
    pub sweeps: u64,
    /// Nodes of the slow search that rescues the rare boards on which the fast one explodes.
    /// For a variant: the conflicts from which a clause was learnt.
    pub rescue_nodes: u64,
}

impl Stats {
    pub(crate) fn plus(self, more: Self) -> Self {
        self.combine(more, |a, b| a + b)
    }

    /// The work done since an `earlier` reading.
    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        self.combine(earlier, |a, b| a - b)
    }

    fn combine(self, other: Self, each: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            guesses: each(self.guesses, other.guesses),
            sweeps: each(self.sweeps, other.sweeps),
            rescue_nodes: each(self.rescue_nodes, other.rescue_nodes),
        }
    }
}
