//! What a player should try next.

use super::grade::{Attempt, Grade, Verdict};
use super::job::{Analysis, HasWorkLimit, Replies, analysis_job};
use super::notes;
use super::searcher::Searcher;
use crate::board::{Board, Cell, Digits};
use crate::engine::{Job, Limit, Outcome, Solver, run_one};
use crate::language::Language;
use crate::logic::{self, End, Entries, Grid, Step, Until};
use crate::puzzle::DigitSet;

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
    pub candidates: Option<Box<[DigitSet; 81]>>,
    /// The easiest steps, each on the pencil marks that the one before left.
    pub steps: Vec<Step>,
    /// The tag of the language that the steps are in.
    pub language: String,
    /// Present if that is why the outcome or the verdict is `GaveUp`.
    pub limit_reached: Option<Limit>,
}

impl Hint {
    /// The 729-character form of the candidates. Empty if there are none.
    pub fn candidates_text(&self) -> String {
        let marks = self
            .candidates
            .as_deref()
            .map(|&it| Board::from_candidates(it));
        marks.map(|it| it.candidates_text()).unwrap_or_default()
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
        run_one(HintJob::new(self), attempt.clone(), options)
    }
}

/// The arguments of [`Solver::hint_in`], for a [`HintJob`].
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
    /// The job of [`Solver::hint`].
    HintJob: (Attempt, HintOptions) -> Hint
}

impl Analysis for HintJob {
    const GROUP_SIZE: usize = 1;

    async fn analyse(
        searcher: &mut Searcher,
        attempts: &[Attempt],
        options: HintOptions,
        replies: &Replies<Hint>,
    ) {
        for attempt in attempts {
            replies.give([searcher.hint(attempt, &options).await]);
        }
    }
}

impl Searcher {
    async fn hint(&mut self, attempt: &Attempt, options: &HintOptions) -> Hint {
        let HintOptions {
            until, language, ..
        } = options;
        let completed = notes::completed(attempt);
        let attempt = completed.as_ref().unwrap_or(attempt);
        let mut hint = Hint {
            outcome: self.outcomes(std::slice::from_ref(&attempt.puzzle)).await[0],
            grade: Grade {
                score: None,
                ..self.check(&[attempt.into()]).await.remove(0)
            },
            candidates: None,
            steps: Vec::new(),
            language: language.tag().into(),
            limit_reached: None,
        };
        if hint.outcome == Outcome::GaveUp || hint.grade.verdict == Verdict::GaveUp {
            hint.limit_reached = Some(self.limit());
        }
        if hint.outcome == Outcome::Unique && hint.grade.verdict.is_right() {
            let position: Board = attempt.puzzle.intersection(&attempt.entries);
            let is_filled = |cell| {
                let written = attempt.written().unwrap_or(&position);
                attempt
                    .puzzle
                    .digit_at(cell)
                    .or(written.digit_at(cell))
                    .is_some()
            };
            let digits = Cell::table(|cell| {
                position
                    .digit_at(cell)
                    .filter(|_| is_filled(cell))
                    .unwrap_or(0)
            });
            // A cell with one mark has yet to be filled.
            if digits.contains(&0) {
                hint.grade.verdict = Verdict::OnTrack;
            }
            let grid = Grid::filled_with(&digits, &position);
            let marks = |cell: Cell| grid.pencil_marks(cell) | Digits::only(digits[cell.index()]);
            hint.candidates = Some(Box::new(Cell::table(marks).map(Into::into)));
            let entries = Entries::new(&attempt.puzzle, &digits);
            let walkthrough = logic::walk(
                grid,
                entries,
                *until,
                language,
                self.work(self.work_limit()),
            )
            .await;
            if walkthrough.end != End::Complete {
                hint.outcome = Outcome::GaveUp;
                hint.limit_reached = (walkthrough.end == End::OutOfWork).then(|| self.limit());
            }
            hint.steps = walkthrough.steps.list;
        }
        hint
    }
}
