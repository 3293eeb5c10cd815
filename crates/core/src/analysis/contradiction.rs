//! What is to blame when a puzzle has no solution.

use super::searcher::Property::{NoSolution, OneSolution};
use super::searcher::{GaveUp, Searcher};
use crate::puzzle::{DigitSet, Position, Puzzle};

impl Searcher {
    /// Givens, and the indices of constraints, that cannot all hold. Without any one, they can.
    pub(super) async fn contradiction(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<(Vec<Position>, Vec<usize>), GaveUp> {
        let mut suspects = Vec::from_iter(0..puzzle.rules().constraints().len());
        let mut core = puzzle.clone();
        // A rule that is broken outright is the plainest contradiction, so nothing else is tried.
        if let Some(violation) = puzzle.violation() {
            let Some(broken) = violation.first_constraint else {
                return Ok((violation.first_cells, Vec::new()));
            };
            let keep = |core: Puzzle, &cell| core.with(cell, puzzle.candidates(cell));
            suspects.retain(|&it| it != broken);
            core = violation.first_cells.iter().fold(puzzle.emptied(), keep);
            core = core.under(puzzle.rules().suspending(&suspects));
            suspects = vec![broken];
        }
        let constraints = self.needed_constraints(&mut core, &suspects).await?;
        let empty = core.emptied();
        Ok((
            self.minimal_cells(NoSolution, core, &empty).await?,
            constraints,
        ))
    }

    /// Sets aside each of the `suspects` in turn if `core` then still has no solution, and returns
    /// the rest. Trying several at once changes only the number of searches.
    async fn needed_constraints(
        &mut self,
        core: &mut Puzzle,
        mut suspects: &[usize],
    ) -> Result<Vec<usize>, GaveUp> {
        let (mut needed, mut count) = (Vec::new(), suspects.len());
        while !suspects.is_empty() {
            let (tried, rest) = suspects.split_at(count.min(suspects.len()));
            let relaxed = core.under(core.rules().suspending(tried));
            if self.has(NoSolution, relaxed.clone()).await? {
                (*core, suspects, count) = (relaxed, rest, 2 * tried.len());
            } else if let &[only] = tried {
                needed.push(only);
                suspects = rest;
            } else {
                count = tried.len() / 2;
            }
        }
        Ok(needed)
    }

    /// Only a member of a contradiction can be the typo: without any other given, that
    /// contradiction would remain.
    pub(super) async fn corrections(
        &mut self,
        puzzle: &Puzzle,
        suspects: &[Position],
    ) -> Result<Vec<(Position, DigitSet)>, GaveUp> {
        let all = puzzle.rules().digits();
        let innocent = self
            .filter(NoSolution, suspects, |cell| puzzle.with(cell, all))
            .await?;
        let mut corrections = Vec::new();
        for &cell in suspects.iter().filter(|cell| !innocent.contains(cell)) {
            let others: Vec<u8> = (all - puzzle.candidates(cell)).iter().collect();
            let corrected = |digit| puzzle.with(cell, DigitSet::only(digit));
            let digits = self.filter(OneSolution, &others, corrected).await?;
            corrections.push((cell, digits.into_iter().collect()));
        }
        Ok(corrections)
    }
}
