//! The search of one board: what each solution found means for it, and when it is answered.

use std::mem::ManuallyDrop;

use super::answer::{Answer, Limit, Mode, Options, Outcome, or_default};
use crate::board::{Board, Cell, Solution};
use crate::puzzle::FullGrid;

/// The guesses in a unit of work on a board with pencil marks. Such a board can be as hard as a
/// variant, whose unit takes about as long as these.
const MARKED_GUESSES_PER_UNIT: u64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// Count solutions, and keep no grid.
    Count,
    /// As `Count`, of a board whose givens are known not to clash.
    CountSound,
    /// Keep the first solution found.
    Any,
    /// Keep the only solution. If there is a second, go on to `FirstTwo`.
    Only,
    /// Search again in row-major order, which is slower, for the first two solutions.
    FirstTwo,
    /// Keep the first solution in row-major order.
    First,
    /// Hand out every solution in row-major order.
    List,
}

/// A search of a board that is known to have a solution, with no work to spare.
pub(crate) enum Question {
    /// Is there a second solution? Answered as a count to 2.
    IsUnique(Board),
    /// Is there a solution without this digit in this cell? Answered as a count to 1.
    CanAvoid(Board, Cell, u8),
    /// Which solution is the first in row-major order?
    First(Board),
}

/// What a lane does after a solution.
pub(super) enum Next {
    Backtrack,
    Restart,
    Stop,
}

/// Why the search of a board ended.
pub(super) enum End {
    Exhausted,
    EnoughSolutions,
    Reached(Limit),
}

pub(super) struct BoardSearch {
    pub(super) board: Board,
    /// Its outcome means nothing until `is_answered`.
    /// Its grids are 9×9 and own no memory. With code to drop them, each search would be copied
    /// on its way into the queue and out.
    pub(super) answer: ManuallyDrop<Answer>,
    pub(super) is_answered: bool,
    /// In guesses.
    pub(super) work_limit: u64,
    /// A candidate that is ruled out besides. Pencil marks would cost an allocation.
    pub(super) excluded: Option<(Cell, u8)>,
    solution_limit: u64,
    goal: Goal,
}

impl BoardSearch {
    #[inline]
    pub(super) fn new(board: Board, options: Options) -> Self {
        let count_limit = or_default(options.count_limit, Options::DEFAULT_COUNT_LIMIT);
        let (goal, solution_limit) = match options.mode {
            Mode::CheckUnique => (Goal::Only, 2),
            Mode::Any => (Goal::Any, 1),
            Mode::Count => (Goal::Count, count_limit),
        };
        let mut work_limit = or_default(options.work_limit, Options::DEFAULT_WORK_LIMIT);
        if board.has_pencil_marks() {
            work_limit = work_limit.saturating_mul(MARKED_GUESSES_PER_UNIT);
        }
        Self {
            board,
            answer: ManuallyDrop::new(Answer::undecided()),
            is_answered: false,
            work_limit,
            excluded: None,
            solution_limit,
            goal,
        }
    }

    #[inline]
    pub(super) fn asking(question: Question, work_limit: u64) -> Self {
        let (board, excluded, goal, solution_limit) = match question {
            Question::IsUnique(board) => (board, None, Goal::CountSound, 2),
            Question::CanAvoid(board, cell, digit) => {
                (board, Some((cell, digit)), Goal::CountSound, 1)
            }
            Question::First(board) => (board, None, Goal::First, 1),
        };
        Self {
            excluded,
            solution_limit,
            goal,
            ..Self::new(board, Options::default().with_work_limit(work_limit))
        }
    }

    /// Lists up to `limit` solutions, and looks for one more to learn whether that was all.
    pub(super) fn list(board: Board, limit: u64, work_limit: u64) -> Self {
        Self {
            goal: Goal::List,
            solution_limit: limit.saturating_add(1),
            ..Self::new(board, Options::default().with_work_limit(work_limit))
        }
    }

    pub(super) fn is_row_major(&self) -> bool {
        matches!(self.goal, Goal::FirstTwo | Goal::First | Goal::List)
    }

    pub(super) fn solutions_wanted(&self) -> u64 {
        self.solution_limit - self.answer.solution_count
    }

    /// Whether a whole number of `run`s of solutions have been found, and another is wanted.
    #[inline(always)]
    pub(super) fn is_long(&self, run: u64) -> bool {
        self.solutions_wanted() >= run
            && matches!(self.goal, Goal::Count | Goal::List)
            && self.answer.solution_count.is_multiple_of(run)
    }

    /// Adds solutions to a count, and returns whether it has enough.
    pub(super) fn count(&mut self, solutions: u64) -> bool {
        self.answer.solution_count += solutions.min(self.solutions_wanted());
        self.solutions_wanted() == 0
    }

    /// Takes note of a solution. `write` is called only if its grid is wanted, and writes it in
    /// place: a copy of freshly written bytes stalls the CPU.
    #[inline(always)]
    pub(super) fn found(
        &mut self,
        write: impl FnOnce(&mut Solution),
        listed: &mut Vec<Solution>,
    ) -> Next {
        let answer = &mut *self.answer;
        answer.solution_count += u64::from(self.goal != Goal::FirstTwo);
        let mut is_last = answer.solution_count == self.solution_limit;
        let grid = match self.goal {
            Goal::Count | Goal::CountSound => None,
            Goal::List if is_last => None,
            Goal::List => {
                listed.push(Solution::UNFILLED);
                listed.last_mut()
            }
            Goal::Only if is_last => {
                (self.goal, answer.solution) = (Goal::FirstTwo, None);
                return Next::Restart;
            }
            Goal::FirstTwo if answer.solution.is_some() => {
                FullGrid::room_in(&mut answer.other_solution)
            }
            Goal::Only | Goal::Any | Goal::FirstTwo | Goal::First => {
                is_last &= self.goal != Goal::FirstTwo;
                FullGrid::room_in(&mut answer.solution)
            }
        };
        if let Some(grid) = grid {
            write(grid);
        }
        if is_last { Next::Stop } else { Next::Backtrack }
    }

    #[inline]
    pub(super) fn finish(&mut self, end: End) {
        let answer = &mut *self.answer;
        answer.outcome = match (answer.solution_count, end) {
            // Clashing givens die in the first sweep, so only now is it worth looking for them.
            (0, _) if self.goal != Goal::CountSound && self.board.has_clash() => Outcome::Conflict,
            (0, End::Exhausted) => Outcome::Unsolvable,
            (1, End::Exhausted) => Outcome::Unique,
            (_, End::Reached(limit)) => {
                answer.limit_reached = Some(limit);
                (answer.solution, answer.other_solution) = (None, None);
                Outcome::GaveUp
            }
            (1, _) => Outcome::Solvable,
            _ => Outcome::Multiple,
        };
        answer.count_is_exact =
            answer.outcome != Outcome::GaveUp && answer.solution_count < self.solution_limit;
        self.is_answered = true;
    }
}
