//! What is to blame when a puzzle has no solution.

use super::searcher::Property::{NoSolution, OneSolution};
use super::searcher::{GaveUp, Searcher, differences};
use crate::puzzle::{DigitSet, Position, Puzzle};

/// Givens, and the indices of constraints, that cannot all hold.
pub(super) struct Contradiction {
    pub(super) givens: Vec<Position>,
    pub(super) constraints: Vec<usize>,
    /// Without any one, the others can. False if a search gave up before that was known.
    pub(super) is_minimal: bool,
}

impl Searcher {
    pub(super) async fn contradiction(&mut self, puzzle: &Puzzle) -> Contradiction {
        let mut constraints = Vec::from_iter(0..puzzle.rules().constraints().len());
        let mut core = puzzle.clone();
        // A rule that is broken outright is the plainest contradiction, so nothing else is tried.
        if let Some(violation) = puzzle.violation() {
            let Some(broken) = violation.first_constraint else {
                return Contradiction {
                    givens: violation.first_cells,
                    constraints: Vec::new(),
                    is_minimal: true,
                };
            };
            let keep = |core: Puzzle, &cell| core.with(cell, puzzle.candidates(cell));
            constraints.retain(|&it| it != broken);
            core = violation.first_cells.iter().fold(puzzle.emptied(), keep);
            core = core.under(puzzle.rules().suspending(&constraints));
            constraints = vec![broken];
        }
        let end = self.drop_constraints(&mut core, &mut constraints).await;
        let empty = core.emptied();
        let is_minimal = end.is_ok() && self.relax(NoSolution, &mut core, &empty).await.is_ok();
        Contradiction {
            givens: differences(&core, &empty),
            constraints,
            is_minimal,
        }
    }

    /// Sets aside each of the `constraints` in turn if `core` then still has no solution, and leaves
    /// the rest. Trying several at once changes only the number of searches.
    async fn drop_constraints(
        &mut self,
        core: &mut Puzzle,
        constraints: &mut Vec<usize>,
    ) -> Result<(), GaveUp> {
        let (mut needed, mut count) = (0, constraints.len());
        while needed < constraints.len() {
            let tried = needed..constraints.len().min(needed + count);
            let relaxed = core.under(core.rules().suspending(&constraints[tried.clone()]));
            if self.has(NoSolution, relaxed.clone()).await? {
                (*core, count) = (relaxed, 2 * tried.len());
                constraints.drain(tried);
            } else if tried.len() == 1 {
                needed += 1;
            } else {
                count = tried.len() / 2;
            }
        }
        Ok(())
    }

    /// Adds each likely typo to `corrections`, once all its digits are known.
    pub(super) async fn find_corrections(
        &mut self,
        puzzle: &Puzzle,
        corrections: &mut Vec<(Position, DigitSet)>,
    ) -> Result<(), GaveUp> {
        let (all, mut suspects) = (puzzle.rules().digits(), Vec::from_iter(puzzle.givens()));
        // Without any other given, the rule would still be broken.
        if let Some(violation) = puzzle.violation() {
            suspects.retain(|it| violation.first_cells.contains(it));
        }
        let innocent = self.filter(NoSolution, &suspects, |cell| puzzle.with(cell, all));
        let innocent = innocent.await.or(Err(GaveUp))?;
        for &cell in suspects.iter().filter(|cell| !innocent.contains(cell)) {
            let others: Vec<u8> = (all - puzzle.candidates(cell)).iter().collect();
            let corrected = |digit| puzzle.with(cell, DigitSet::only(digit));
            let digits = self.filter(OneSolution, &others, corrected).await;
            corrections.push((cell, digits.or(Err(GaveUp))?.into_iter().collect()));
        }
        Ok(())
    }
}
