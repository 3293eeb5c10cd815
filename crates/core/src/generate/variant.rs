//! Making a variant whose difficulty is left open: a random grid, any cages or regions that fit it, and
//! the givens that it cannot spare.

use super::plan::Plan;
use super::recipe::Layout;
use super::trials::{Failure, Trials};
use super::{grid, jigsaw, killer};
use crate::analysis::Searcher;
use crate::puzzle::{FullGrid, Puzzle};

/// The first of the tries at the puzzle number `index` that has a number of givens in the plan's range.
pub(super) async fn make(
    searcher: &mut Searcher,
    plan: &Plan,
    index: u64,
    work_limit: u64,
) -> Result<(Puzzle, FullGrid), Failure> {
    let (recipe, mut trials) = (&plan.recipe, Trials::new(searcher, work_limit));
    let (size, min_givens) = (recipe.rules().size(), *plan.givens.start() as usize);
    let key = plan
        .key
        .with(size as u64)
        .with_text(recipe.layout.map_or("", Layout::name));
    for attempt in 0.. {
        let random = &mut key.with(index).with(attempt);
        let grid = grid::complete(&mut trials, Puzzle::new(recipe.rules().clone()), random).await?;
        let (rules, grid) = match recipe.layout {
            Some(Layout::Killer) => (
                killer::add_cages(&mut trials, recipe.rules(), &grid, random).await?,
                grid,
            ),
            Some(Layout::Jigsaw) => {
                match jigsaw::reshape(&mut trials, recipe.rules(), &grid, random).await? {
                    Some(reshaped) => reshaped,
                    None => continue,
                }
            }
            _ => (recipe.rules().clone(), grid),
        };
        let mut puzzle = Puzzle::new(rules);
        if *plan.givens.end() > 0 {
            let mut orbits = recipe.symmetry.orbits(recipe.rules());
            random.shuffle(&mut orbits);
            puzzle = puzzle.filled_with(&grid);
            trials
                .remove_givens(&mut puzzle, &orbits, min_givens)
                .await?;
        }
        if plan.givens.contains(&(puzzle.givens().count() as u32)) {
            return Ok((puzzle, grid));
        }
    }
    Err(Failure::OutOfWork)
}
