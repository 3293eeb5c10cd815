//! Inventing a killer's cages.
//!
//! At first each cell is a cage, which gives its digit away. Neighbouring cages are then joined, in
//! a random order, wherever the puzzle keeps its one solution.

use super::neighbours::neighbours;
use super::random::Random;
use super::trials::Trials;
use crate::analysis::GaveUp;
use crate::puzzle::{Constraint, ConstraintKind, FullGrid, Position, Puzzle, Rules};

/// `rules`, with cages under which `grid` is the only solution.
pub(super) async fn add_cages(
    trials: &mut Trials<'_>,
    rules: &Rules,
    grid: &FullGrid,
    random: &mut Random,
) -> Result<Rules, GaveUp> {
    let size = rules.size();
    let sides = |cell| {
        neighbours(cell, size)
            .filter(move |&it| it > cell)
            .map(move |it| [cell, it])
    };
    let mut sides: Vec<[usize; 2]> = (0..size * size).flat_map(sides).collect();
    random.shuffle(&mut sides);
    // Larger cages on a larger board make it too hard for people, and slow to prove.
    let max_cells = if (6..=9).contains(&size) {
        4 + size / 9
    } else {
        3
    };
    // Each cell's cage, which has the number of its first cell.
    let mut cages = Vec::from_iter(0..size * size);
    // First pairs are made, then single cells join them, and then some of the cages join.
    for round in 0..3 {
        for &cells in &sides {
            let joined = cells.map(|it| cages[it]);
            let [one, other] = joined.map(|cage| cages.iter().filter(|&&it| it == cage).count());
            let is_wanted = match round {
                0 => one + other == 2,
                1 => one.min(other) == 1,
                _ => random.below(8) == 0,
            };
            if !is_wanted || joined[0] == joined[1] || one + other > max_cells {
                continue;
            }
            let number = |&cage: &usize| {
                if joined.contains(&cage) {
                    joined[0].min(joined[1])
                } else {
                    cage
                }
            };
            let merged: Vec<usize> = cages.iter().map(number).collect();
            // If the cage repeats a digit, the puzzle might have one solution that is not the grid.
            let puzzle = Puzzle::new(with_cages(rules, grid, &merged));
            if puzzle.filled_with(grid).violation().is_none() && trials.is_unique(puzzle).await? {
                cages = merged;
            }
        }
    }
    Ok(with_cages(rules, grid, &cages))
}

fn with_cages(rules: &Rules, grid: &FullGrid, cages: &[usize]) -> Rules {
    let mut constraints = vec![Constraint::new(ConstraintKind::Cage, []); cages.len()];
    for ((cell, &cage), digit) in cages.iter().enumerate().zip(grid.digits()) {
        constraints[cage]
            .cells
            .push(Position::at(cell, rules.size()));
        constraints[cage].value += u32::from(digit);
    }
    constraints.retain(|it| !it.cells.is_empty());
    (rules.clone().with_constraints(constraints)).expect("the plan has room for the cages")
}
