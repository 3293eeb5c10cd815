//! What a player should try next.

use super::grade::{Attempt, Grade, Verdict};
use super::job::{Analysis, HasWorkLimit, Replies, analysis_job};
use super::notes;
use super::searcher::Searcher;
use crate::board::{Cell, Digits};
use crate::engine::{Job, Limit, Mode, Outcome, Solver, run_one};
use crate::language::Language;
use crate::logic::{self, End, Entries, Grid, Step, Until, Work};
use crate::memory::Claims;
use crate::pause::{TimedOut, finish};
use crate::puzzle::{DigitSet, Position, Puzzle, Rules, symbol};
use crate::variant_logic;

/// The next steps from where a player is, or the mistake that comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Of the puzzle, as in the default mode. Or [`Outcome::GaveUp`] if the steps stop short,
    /// because a limit was reached or no technique applies.
    pub outcome: Outcome,
    /// Of the attempt, as [`Solver::check`] gives it.
    pub grade: Grade,
    /// The pencil marks before the first step, in row-major order. A filled cell has its digit.
    /// Present if the puzzle has exactly one solution and the attempt has no mistake.
    pub candidates: Option<Box<[DigitSet]>>,
    /// The digits of the puzzle's board.
    pub digits: DigitSet,
    /// The easiest steps, each on the pencil marks that the one before left.
    pub steps: Vec<Step>,
    /// The tag of the language that the steps are in.
    pub language: String,
    /// Present if that is why the outcome or the verdict is `GaveUp`.
    pub limit_reached: Option<Limit>,
}

impl Hint {
    /// The candidates as [`Puzzle::from_text`] takes them: 729 characters for a classic board. Empty
    /// if there are none.
    pub fn candidates_text(&self) -> String {
        let mark = |cell: DigitSet, digit| {
            if cell.contains(digit) {
                symbol(digit).into()
            } else {
                '.'
            }
        };
        let cells = self.candidates.iter().flatten();
        cells
            .flat_map(|&cell| self.digits.iter().map(move |it| mark(cell, it)))
            .collect()
    }

    /// Why there are no steps, or too few, for people to read. Empty if nothing is amiss.
    pub fn detail(&self) -> String {
        let fault = &self.grade.detail;
        match (self.outcome, self.limit_reached) {
            (_, Some(limit)) if !fault.is_empty() && !fault.contains(&limit.to_string()) => {
                format!("{fault}; {limit} was reached before the puzzle's outcome was known")
            }
            _ if !fault.is_empty() => fault.clone(),
            (Outcome::Multiple, _) => "the puzzle has more than one solution".into(),
            (Outcome::GaveUp, Some(limit)) => format!("the steps stop short: {limit} was reached"),
            (Outcome::GaveUp, None) => "the steps stop short: no technique applies".into(),
            _ => String::new(),
        }
    }
}

impl Solver {
    /// The easiest steps from an attempt, which may be empty and may have pencil marks.
    /// `work_limit` is as in [`Solver::rate`].
    ///
    /// ```
    /// use sudokud_core::analysis::{Attempt, Until};
    /// use sudokud_core::board::Board;
    /// use sudokud_core::engine::{Options, Solver};
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let attempt = Attempt::new(puzzle.parse()?, Board::EMPTY);
    /// let hint = Solver::new().hint(&attempt, Until::NextPlacement, Options::DEFAULT_WORK_LIMIT);
    /// assert_eq!(hint.steps[0].explanation, "In box 2, only r1c6 can hold an 8.");
    /// # Ok::<(), sudokud_core::board::ParseError>(())
    /// ```
    pub fn hint(self, attempt: &Attempt, until: Until, work_limit: u64) -> Hint {
        self.hint_in(&Language::default(), attempt, until, work_limit)
    }

    /// As [`Solver::hint`], in another language than English.
    pub fn hint_in(
        self,
        language: &Language,
        attempt: &Attempt,
        until: Until,
        work_limit: u64,
    ) -> Hint {
        let options = HintOptions {
            until,
            work_limit,
            language: language.clone(),
        };
        self.hint_puzzle(&attempt.into(), &options)
    }

    /// As [`Solver::hint_in`], for any size and rules.
    ///
    /// ```
    /// use sudokud_core::analysis::{Attempt, Technique};
    /// use sudokud_core::engine::Solver;
    /// use sudokud_core::puzzle::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::from_text(Rules::new(4)?, "12.4 .4.. 2... ...1", "")?;
    /// let hint = Solver::new().hint_puzzle(&Attempt::blank(puzzle), &Default::default());
    /// assert_eq!(hint.steps[0].technique, Technique::FullHouse);
    /// # Ok::<(), sudokud_core::puzzle::InvalidPuzzle>(())
    /// ```
    pub fn hint_puzzle(self, attempt: &Attempt<Puzzle>, options: &HintOptions) -> Hint {
        run_one(HintJob::new(self), attempt.clone(), options.clone())
    }
}

impl Rules {
    /// The sets of cells that *see* each other in hints: the rows, columns and regions, and those in
    /// which a constraint plainly lets no digit repeat, such as a cage, a thermometer, or two cells a
    /// knight's move apart. A digit that a step places leaves the marks of each set that it is in.
    pub fn groups(&self) -> Vec<Vec<Position>> {
        let mut work = Work::new(u64::MAX, TimedOut::default(), Claims::default());
        finish(variant_logic::groups(self, &mut work)).unwrap_or_default()
    }
}

/// The arguments of [`Solver::hint_puzzle`], and of a [`HintJob`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintOptions {
    /// How far to go.
    pub until: Until,
    /// As in [`Solver::rate`].
    pub work_limit: u64,
    /// Of the steps.
    pub language: Language,
}

impl HasWorkLimit for HintOptions {
    fn work_limit(&self) -> u64 {
        self.work_limit
    }
}

analysis_job! {
    /// The job of [`Solver::hint_puzzle`].
    HintJob: (Attempt<Puzzle>, HintOptions) -> Hint, weight: Attempt::<Puzzle>::weight
}

impl Analysis for HintJob {
    const GROUP_SIZE: usize = 1;

    async fn analyse(
        searcher: &mut Searcher,
        attempts: &[Attempt<Puzzle>],
        options: HintOptions,
        replies: &Replies<Hint>,
    ) {
        for attempt in attempts {
            replies.give([searcher.hint(attempt, &options).await]);
        }
    }
}

impl Searcher {
    async fn hint(&mut self, attempt: &Attempt<Puzzle>, options: &HintOptions) -> Hint {
        let completed = notes::completed(attempt);
        let attempt = completed.as_ref().unwrap_or(attempt);
        let (puzzle, position) = (
            &attempt.puzzle,
            attempt.puzzle.intersection(&attempt.entries),
        );
        let (outcome, grade) = self.judge(attempt, &position).await;
        let mut hint = Hint {
            outcome,
            grade,
            candidates: None,
            digits: puzzle.rules().digits(),
            steps: Vec::new(),
            language: options.language.tag().into(),
            limit_reached: None,
        };
        if hint.outcome == Outcome::GaveUp || hint.grade.verdict == Verdict::GaveUp {
            hint.limit_reached = Some(self.limit());
        }
        if hint.outcome != Outcome::Unique || !hint.grade.verdict.is_right() {
            return hint;
        }
        let written = attempt.written().unwrap_or(&position);
        let filled = |cell| {
            position
                .digit(cell)
                .filter(|_| puzzle.digit(cell).or(written.digit(cell)).is_some())
        };
        // A cell with one mark has yet to be filled.
        if puzzle.rules().positions().any(|it| filled(it).is_none()) {
            hint.grade.verdict = Verdict::OnTrack;
        }
        let (until, language, work) = (
            options.until,
            &options.language,
            self.work(self.work_limit()),
        );
        let (steps, end) = if let Some((givens, board)) = puzzle.as_board().zip(position.as_board())
        {
            let digits = Cell::table(|cell| filled(cell.into()).unwrap_or(0));
            let grid = Grid::filled_with(&digits, board);
            let marks = |cell: Cell| grid.pencil_marks(cell) | Digits::only(digits[cell.index()]);
            hint.candidates = Some(Box::new(Cell::table(marks).map(Into::into)));
            let walkthrough =
                logic::walk(grid, Entries::new(givens, &digits), until, language, work).await;
            (walkthrough.steps, walkthrough.end)
        } else {
            let walk =
                variant_logic::walk(&position, |it| filled(it).is_some(), until, language, work);
            let walkthrough = Box::pin(walk).await;
            hint.candidates = walkthrough.candidates.map(Into::into);
            (walkthrough.steps, walkthrough.end)
        };
        if end != End::Complete {
            hint.outcome = Outcome::GaveUp;
            hint.limit_reached = (end == End::OutOfWork).then(|| self.limit());
        }
        hint.steps = steps.list;
        hint
    }

    /// The outcome of the puzzle, and the grade of the attempt, which leads to `position`. One search
    /// gives both if the attempt is right.
    async fn judge(&mut self, attempt: &Attempt<Puzzle>, position: &Puzzle) -> (Outcome, Grade) {
        let answer = self
            .solve_each(Mode::CheckUnique, [attempt.puzzle.clone()])
            .await
            .remove(0);
        let outcome = answer.known_outcome();
        let solution = answer
            .solution
            .filter(|_| outcome == Outcome::Unique && !attempt.lacks_givens());
        let grade = match solution
            .is_some_and(|it| position.intersection(&position.filled_with(&it)).is_full())
        {
            true if position.is_full() => Grade::plain(Verdict::Complete),
            true => Grade::plain(Verdict::OnTrack),
            false => self.check(std::slice::from_ref(attempt)).await.remove(0),
        };
        (
            outcome,
            Grade {
                score: None,
                ..grade
            },
        )
    }
}
