//! Why a board has no solution, why it has several, or what it could do without.
//!
//! Every list is defined by outcomes and row-major order alone, never by which solution a search
//! met first. So an explanation is the same on every backend and release.

use super::job::{Analysis, AnalysisJob, Replies};
use super::searcher::Property::{NoSolution, OneSolution};
use super::searcher::{GaveUp, Searcher, place};
use crate::board::{Board, Cell, Digits, Solution};
use crate::engine::{Mode, Outcome, Solver, run_all, run_one};

/// Why a board has its outcome. Every list is in row-major order, and is empty for the outcomes
/// that it does not name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// As in the default mode; or [`Outcome::GaveUp`] if any search reached the work limit.
    pub outcome: Outcome,
    /// For a board with no solution: givens that cannot all hold. Without any one, they can.
    pub contradiction: Vec<Cell>,
    /// For a board with no solution: the likely typos. Each is a given without which there is a
    /// solution, with the digits that would leave exactly one if they stood there instead.
    pub corrections: Vec<(Cell, Digits)>,
    /// For a board with several solutions: the open cells that are the same in all of them.
    pub forced: Vec<(Cell, u8)>,
    /// For a board with several solutions: givens to add that leave only the first. Each is needed.
    pub suggested_givens: Vec<(Cell, u8)>,
    /// For a unique board: the givens that could each be removed, and leave it unique.
    pub redundant_givens: Vec<Cell>,
}

impl Explanation {
    fn bare(outcome: Outcome) -> Self {
        Self {
            outcome,
            contradiction: Vec::new(),
            corrections: Vec::new(),
            forced: Vec::new(),
            suggested_givens: Vec::new(),
            redundant_givens: Vec::new(),
        }
    }
}

impl Solver {
    /// Says why `board` has no solution, why it has several, or which givens it could do without.
    /// `work_limit` is as in [`Options`](crate::engine::Options), for each search that this needs.
    ///
    /// ```
    /// use sudokud::board::{Cell, Digits};
    /// use sudokud::engine::{Options, Outcome, Solver};
    ///
    /// let typo = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let explanation = Solver::new().explain(&typo.parse()?, Options::DEFAULT_WORK_LIMIT);
    /// assert_eq!(explanation.outcome, Outcome::Unsolvable);
    /// // The 1 at r1c3 should be a 4.
    /// assert_eq!(explanation.corrections, [(Cell::new(1, 3).unwrap(), Digits::only(4))]);
    /// # Ok::<(), sudokud::board::ParseError>(())
    /// ```
    pub fn explain(self, board: &Board, work_limit: u64) -> Explanation {
        run_one(ExplainJob::new(self), board.clone(), work_limit)
    }

    /// Explains any number of boards on this thread, lazily and in order. It reads a few hundred
    /// ahead.
    pub fn explain_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        work_limit: u64,
    ) -> impl Iterator<Item = Explanation> {
        run_all(ExplainJob::new(self), boards, work_limit)
    }
}

pub(crate) type ExplainJob = AnalysisJob<Explain>;

pub(crate) enum Explain {}

impl Analysis for Explain {
    type Item = Board;
    type Options = u64;
    type Reply = Explanation;

    /// The searches of one explanation fill the lanes.
    const GROUP_SIZE: usize = 1;

    async fn analyse(
        searcher: &mut Searcher,
        boards: &[Board],
        _: u64,
        replies: &Replies<Explanation>,
    ) {
        for board in boards {
            let explanation = searcher.explain(board).await;
            replies.give([explanation.unwrap_or(Explanation::bare(Outcome::GaveUp))]);
        }
    }
}

impl Searcher {
    async fn explain(&mut self, board: &Board) -> Result<Explanation, GaveUp> {
        let answers = self
            .solve_each(Mode::CheckUnique, vec![board.clone()])
            .await;
        let mut explanation = Explanation::bare(answers[0].outcome);
        match (answers[0].outcome, answers[0].solution) {
            (Outcome::GaveUp, _) => {}
            (_, None) => {
                explanation.contradiction = self.contradiction(board).await?;
                let suspects = &explanation.contradiction;
                explanation.corrections = self.corrections(board, suspects).await?;
            }
            (Outcome::Multiple, Some(first)) => {
                let placed = |cell| (cell, first.digit(cell));
                let forced = self.forced(board, &first).await?;
                let suggested = self.suggested_givens(board, &first, &forced).await?;
                explanation.forced = forced.into_iter().map(placed).collect();
                explanation.suggested_givens = suggested.into_iter().map(placed).collect();
            }
            (_, Some(_)) => explanation.redundant_givens = self.redundant_givens(board).await?,
        }
        Ok(explanation)
    }

    async fn contradiction(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
        match board.conflict() {
            Some(conflict) => Ok(conflict.first_pair().to_vec()),
            None => {
                self.minimise(NoSolution, board.clone(), &Board::EMPTY)
                    .await
            }
        }
    }

    /// Only a member of a contradiction can be the typo: without any other given, that
    /// contradiction would remain.
    async fn corrections(
        &mut self,
        board: &Board,
        suspects: &[Cell],
    ) -> Result<Vec<(Cell, Digits)>, GaveUp> {
        let without = |cell| board.with(cell, Digits::ALL);
        let innocent = self.filter(NoSolution, suspects, without).await?;
        let mut corrections = Vec::new();
        for &cell in suspects.iter().filter(|cell| !innocent.contains(cell)) {
            let others: Vec<u8> = (Digits::ALL - board.candidates(cell)).iter().collect();
            let digits = self
                .filter(OneSolution, &others, |digit| place(board, cell, digit))
                .await?;
            corrections.push((cell, digits.into_iter().collect()));
        }
        Ok(corrections)
    }

    /// The open cells where no solution differs from `first`.
    async fn forced(&mut self, board: &Board, first: &Solution) -> Result<Vec<Cell>, GaveUp> {
        let open: Vec<Cell> = Cell::all()
            .filter(|&cell| board.digit(cell).is_none())
            .collect();
        let differing = |cell| {
            board.with(
                cell,
                board.candidates(cell) - Digits::only(first.digit(cell)),
            )
        };
        self.filter(NoSolution, &open, differing).await
    }

    /// Cells of `first` that leave no other solution: one if one will do, else a minimal set.
    async fn suggested_givens(
        &mut self,
        board: &Board,
        first: &Solution,
        forced: &[Cell],
    ) -> Result<Vec<Cell>, GaveUp> {
        let varies = |cell: &Cell| board.digit(*cell).is_none() && !forced.contains(cell);
        let varying: Vec<Cell> = Cell::all().filter(varies).collect();
        let given = |board: &Board, cell| place(board, cell, first.digit(cell));
        let sufficient = self
            .filter(OneSolution, &varying, |cell| given(board, cell))
            .await?;
        if let Some(&cell) = sufficient.first() {
            return Ok(vec![cell]);
        }
        let all_given = varying
            .iter()
            .fold(board.clone(), |board, &cell| given(&board, cell));
        self.minimise(OneSolution, all_given, board).await
    }

    /// A given is redundant if no solution of the other givens goes against it.
    async fn redundant_givens(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
        let givens: Vec<Cell> = board.givens().collect();
        let against = |cell| board.with(cell, Digits::ALL - board.candidates(cell));
        self.filter(NoSolution, &givens, against).await
    }
}
