//! What the solutions of an ambiguous puzzle have in common, and what would leave only one.

use super::searcher::Property::OneSolution;
use super::searcher::{GaveUp, Searcher};
use crate::engine::{Mode, Outcome};
use crate::puzzle::{DigitSet, FullGrid, Position, Puzzle};

/// Enough questions to fill the lanes. Any more would often ask what another's solution shows.
const CLASSIC_QUESTIONS_AT_ONCE: usize = 16;

impl Searcher {
    /// The digits that each cell holds in some solution. It asks of each cell whether it can hold
    /// any digit that it has not yet been seen to, and every solution adds to what has been seen.
    ///
    /// If a search gives up, the error has the digits that are not yet ruled out.
    pub(super) async fn true_candidates(
        &mut self,
        puzzle: &Puzzle,
        known: impl Iterator<Item = &FullGrid>,
    ) -> Result<Vec<DigitSet>, Vec<DigitSet>> {
        let mut possible = puzzle.sets();
        let mut seen = vec![0; possible.len()];
        let note = |seen: &mut [u32], solution: &FullGrid| {
            seen.iter_mut()
                .zip(solution.digits())
                .for_each(|(set, digit)| *set |= DigitSet::only(digit).0);
        };
        known.for_each(|it| note(&mut seen, it));
        let at_once = puzzle.as_board().map_or(1, |_| CLASSIC_QUESTIONS_AT_ONCE);
        loop {
            let undecided = (0..seen.len()).filter(|&cell| seen[cell] != possible[cell]);
            let cells: Vec<usize> = undecided.take(at_once).collect();
            if cells.is_empty() {
                return Ok(seen.into_iter().map(DigitSet).collect());
            }
            let unseen = |&cell: &usize| {
                let mut sets = possible.clone();
                sets[cell] &= !seen[cell];
                puzzle.with_sets(sets)
            };
            let answers = self
                .solve_each(Mode::Any, Vec::from_iter(cells.iter().map(unseen)))
                .await;
            for (cell, answer) in cells.into_iter().zip(answers) {
                match answer.solution {
                    Some(solution) => note(&mut seen, &solution),
                    None if answer.outcome == Outcome::GaveUp => {
                        return Err(possible.into_iter().map(DigitSet).collect());
                    }
                    None => possible[cell] = seen[cell],
                }
            }
        }
    }

    /// Some of the `varying` cells of `first` that leave no other solution: one if one will do, else
    /// a minimal set.
    pub(super) async fn suggested_givens(
        &mut self,
        puzzle: &Puzzle,
        first: &FullGrid,
        varying: &[Position],
    ) -> Result<Vec<Position>, GaveUp> {
        let given = |puzzle: &Puzzle, cell| puzzle.with(cell, first.only(cell));
        let sufficient = self.filter(OneSolution, varying, |cell| given(puzzle, cell));
        let sufficient = sufficient.await;
        let (Ok(known) | Err(known)) = &sufficient;
        if let Some(&cell) = known.first() {
            return Ok(vec![cell]);
        }
        sufficient.or(Err(GaveUp))?;
        let all_given = (varying.iter()).fold(puzzle.clone(), |puzzle, &cell| given(&puzzle, cell));
        self.minimal_cells(OneSolution, all_given, puzzle).await
    }
}
