//! The searches that go into one variant, under one limit of work.

use super::symmetry::Orbit;
use crate::analysis::{GaveUp, Property, Searcher};
use crate::engine::Mode;
use crate::logic::OutOfWork;
use crate::puzzle::{FullGrid, Position, Puzzle, Rules};

/// A search costs one unit of work for so much of its rules' weight, and one more for each guess.
const WEIGHT_PER_UNIT: usize = 64;

/// Why no variant was made.
#[derive(PartialEq, Eq)]
pub(super) enum Failure {
    OutOfWork,
    NoSolution,
}

impl From<GaveUp> for Failure {
    fn from(GaveUp: GaveUp) -> Self {
        Self::OutOfWork
    }
}

impl From<OutOfWork> for Failure {
    fn from(OutOfWork: OutOfWork) -> Self {
        Self::OutOfWork
    }
}

pub(super) struct Trials<'a> {
    searcher: &'a mut Searcher,
    /// The searcher's effort at which to give up.
    max_effort: u64,
}

impl<'a> Trials<'a> {
    pub(super) fn new(searcher: &'a mut Searcher, work_limit: u64) -> Self {
        let max_effort = searcher.effort().saturating_add(work_limit);
        Self {
            searcher,
            max_effort,
        }
    }

    /// Pays for one pass over `rules`, such as setting up a search.
    pub(super) fn charge(&mut self, rules: &Rules) -> Result<(), GaveUp> {
        let units = rules.weight().div_ceil(WEIGHT_PER_UNIT);
        self.max_effort = self.max_effort.saturating_sub(units as u64);
        (self.searcher.effort() < self.max_effort)
            .then_some(())
            .ok_or(GaveUp)
    }

    pub(super) async fn any_solution(
        &mut self,
        puzzle: Puzzle,
    ) -> Result<Option<FullGrid>, GaveUp> {
        self.charge(puzzle.rules())?;
        Ok(self.searcher.solve(Mode::Any, puzzle).await?.solution)
    }

    /// In row-major order.
    pub(super) async fn first_solution(
        &mut self,
        puzzle: Puzzle,
    ) -> Result<Option<FullGrid>, GaveUp> {
        self.charge(puzzle.rules())?;
        Ok(self
            .searcher
            .solve(Mode::CheckUnique, puzzle)
            .await?
            .solution)
    }

    pub(super) async fn is_unique(&mut self, puzzle: Puzzle) -> Result<bool, GaveUp> {
        self.charge(puzzle.rules())?;
        self.searcher.has(Property::OneSolution, puzzle).await
    }

    /// Takes each of the `orbits` in turn from `puzzle`, which has one solution, unless that leaves
    /// another or fewer than `min_givens`. Each orbit is wholly given. If it gives up, `puzzle` is as
    /// far as it got.
    pub(super) async fn remove_givens(
        &mut self,
        puzzle: &mut Puzzle,
        orbits: &[Orbit<Position>],
        min_givens: usize,
    ) -> Result<(), GaveUp> {
        let (blank, mut count) = (puzzle.rules().digits(), puzzle.givens().count());
        for cells in orbits.iter().map(Orbit::cells) {
            if count - cells.len() < min_givens {
                continue;
            }
            let without = cells
                .iter()
                .fold(puzzle.clone(), |puzzle, &it| puzzle.with(it, blank));
            let can_go = match *cells {
                [cell] => {
                    let against = puzzle.with(cell, blank - puzzle.candidates(cell));
                    self.any_solution(against).await?.is_none()
                }
                _ => self.is_unique(without.clone()).await?,
            };
            if can_go {
                (*puzzle, count) = (without, count - cells.len());
            }
        }
        Ok(())
    }
}
