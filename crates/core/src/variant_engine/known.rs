//! The solutions that earlier searches found, for a series of questions about one puzzle.
//!
//! Most of those differ by one given or one constraint. So a grid often answers a later question.

use std::collections::VecDeque;

use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::propagation::Propagation;

/// The most cells in all the grids that are kept.
const MAX_CELLS: usize = 16_384;
pub(super) const KNOWN_BYTES: usize = 2 * MAX_CELLS * size_of::<u32>();
/// The most grids that are tried against the rules for one question.
const MAX_TRIED: usize = 8;

/// Each is every cell's only candidate. They all differ, and the newest is first.
#[derive(Default)]
pub(super) struct Known(VecDeque<Vec<u32>>);

impl Known {
    pub(super) fn add(&mut self, solution: &[u32]) {
        self.0.retain(|it| it != solution);
        self.0.truncate(MAX_CELLS / solution.len().max(32) - 1);
        self.0.push_front(solution.to_vec());
    }

    /// As many as `limit` that are within the candidates `whole` and obey the `model`, if it has so many.
    pub(super) async fn solutions(
        &self,
        model: &Model,
        whole: &[u32],
        limit: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Vec<u32>>>, OutOfWork> {
        let is_within =
            |grid: &&Vec<u32>| grid.iter().zip(whole).all(|(digit, set)| digit & set != 0);
        let tried = Vec::from_iter(self.0.iter().filter(is_within).take(MAX_TRIED));
        if (tried.len() as u64) < limit {
            return Ok(None);
        }
        let mut claim = meter.claim();
        claim.announce(Propagation::bytes(model)).await;
        let (mut state, mut found) = (Propagation::new(model), Vec::new());
        for grid in tried {
            state.load(model, grid);
            if state.settle(model, meter).await? {
                found.push(grid.clone());
            }
            if found.len() as u64 == limit {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
