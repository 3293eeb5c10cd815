//! Why a board has no solution, why it has several, or what it could do without.
//!
//! Every list is defined by outcomes and row-major order alone, never by which solution a search
//! met first. So an explanation is the same on every backend and release.

use super::Property::{NoSolution, OneSolution};
use super::{Asker, GaveUp, Inquiry, place};
use crate::board::{Board, Cell, Digits, Solution};
use crate::engine::{Mode, Outcome, Solver};

/// The lists are those of `ExplainResponse` in the schema.
#[derive(Debug)]
pub(crate) struct Explanation {
    pub(crate) outcome: Outcome,
    pub(crate) contradiction: Vec<Cell>,
    pub(crate) corrections: Vec<(Cell, Digits)>,
    pub(crate) forced: Vec<(Cell, u8)>,
    pub(crate) suggested_givens: Vec<(Cell, u8)>,
    pub(crate) redundant_givens: Vec<Cell>,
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

pub(crate) fn explain(solver: Solver, board: Board, work_limit: u64) -> Inquiry<Explanation> {
    Inquiry(Box::pin(async move {
        let mut asker = Asker::new(solver, work_limit);
        let explanation = asker.explain(&board).await;
        let explanation = explanation.unwrap_or_else(|GaveUp| Explanation::bare(Outcome::GaveUp));
        (explanation, asker.search.stats())
    }))
}

impl Asker {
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
        let all_given = (varying.iter()).fold(board.clone(), |board, &cell| given(&board, cell));
        self.minimise(OneSolution, all_given, board).await
    }

    /// A given is redundant if no solution of the other givens goes against it.
    async fn redundant_givens(&mut self, board: &Board) -> Result<Vec<Cell>, GaveUp> {
        let givens: Vec<Cell> = board.givens().collect();
        let against = |cell| board.with(cell, Digits::ALL - board.candidates(cell));
        self.filter(NoSolution, &givens, against).await
    }
}
