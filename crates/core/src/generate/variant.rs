//! Making a puzzle of another size or with other rules: a random grid, any cages or regions that fit
//! it, and the givens that it cannot spare.

use super::plan::Plan;
use super::random::Random;
use super::recipe::Layout;
use super::trials::Trials;
use super::{jigsaw, killer};
use crate::analysis::{GaveUp, Searcher};
use crate::puzzle::{DigitSet, FullGrid, Puzzle, Rules};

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
        let grid = random_grid(&mut trials, recipe.rules(), random).await?;
        let (rules, grid) = match recipe.layout {
            None => (recipe.rules().clone(), grid),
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

/// Each cell in row-major order gets the first digit, in a random order of its own, that leaves a
/// solution. So the grid does not depend on which solutions the solver happens to find.
async fn random_grid(
    trials: &mut Trials<'_>,
    rules: &Rules,
    random: &mut Random,
) -> Result<FullGrid, Failure> {
    let mut puzzle = Puzzle::new(rules.clone());
    let mut known = trials
        .any_solution(puzzle.clone())
        .await?
        .ok_or(Failure::NoSolution)?;
    let mut digits: Vec<u8> = rules.digits().iter().collect();
    // The digits so far in each row, column and region, which need no search to be ruled out.
    let mut taken = [(); 3].map(|()| vec![DigitSet::NONE; rules.size()]);
    for (cell, &region) in rules.positions().zip(rules.region_numbers()) {
        let houses = [cell.row().into(), cell.column().into(), region + 1]
            .map(|it: u16| usize::from(it) - 1);
        random.shuffle(&mut digits);
        let is_free = |&digit: &u8| (0..3).all(|kind| !taken[kind][houses[kind]].contains(digit));
        for digit in Vec::from_iter(digits.iter().copied().filter(is_free)) {
            if known.digit(cell) == Some(digit) {
                break;
            }
            if let Some(solution) = trials
                .any_solution(puzzle.with(cell, DigitSet::only(digit)))
                .await?
            {
                known = solution;
                break;
            }
        }
        puzzle = puzzle.with(cell, known.only(cell));
        for (taken, house) in taken.iter_mut().zip(houses) {
            taken[house] = taken[house] | known.only(cell);
        }
    }
    Ok(known)
}
