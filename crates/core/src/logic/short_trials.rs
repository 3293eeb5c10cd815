//! A quick sign that a puzzle is not extreme, which spares the generator most of its ratings.
//!
//! A trial supposes a candidate, and places all the singles that follow, a few rounds deep. If that
//! ends in a contradiction, the candidate goes. The order of the trials changes no result.

use std::ops::Range;

use super::candidates::Candidate;
use super::grid::Grid;
use super::mask::Mask;
use super::units::Unit;
use crate::board::{Board, CELLS, Cell};
use crate::lists::Lists;

/// With more, most extreme puzzles would yield too. The puzzles of version 2 depend on it.
const ROUNDS: usize = 3;

/// One bit for each of the trials that are made together.
type Trials = u128;

/// Whether singles and trials fill `board`. It has one solution.
pub(crate) fn yields_to_short_trials(board: &Board) -> bool {
    let mut grid = Grid::new(board);
    loop {
        while let Some(single) = single(&grid) {
            grid.place(single);
        }
        if grid.is_full() {
            return true;
        }
        let candidates = Vec::from_iter(grid.all_candidates().iter());
        let choices = choices(&grid, &candidates);
        let mut has_removed = false;
        for first in (0..candidates.len()).step_by(Trials::BITS as usize) {
            let tried = first..candidates.len().min(first + Trials::BITS as usize);
            let failed = failing(&choices, candidates.len(), tried.clone());
            for index in tried.filter(|it| failed >> (it - first) & 1 == 1) {
                grid.remove(candidates[index]);
                has_removed = true;
            }
        }
        if !has_removed {
            return false;
        }
    }
}

fn single(grid: &Grid) -> Option<Candidate> {
    if let Some(cell) = grid.first_cell_with_one_digit() {
        return Some(Candidate::new(cell, grid.digits(cell).digits().next()?));
    }
    let (unit, digit) = grid.first_digit_with_one_place()?;
    Some(Candidate::new(
        (unit.cells() & grid.cells_with(digit)).first(),
        digit,
    ))
}

/// The sets of which exactly one is true, as indices of `candidates`.
fn choices(grid: &Grid, candidates: &[Candidate]) -> Lists<u16> {
    let mut indices = [[0; 9]; CELLS];
    for (index, it) in (0..).zip(candidates) {
        indices[it.cell.index()][it.digit.index()] = index;
    }
    let (mut choices, mut set) = (
        Lists::with_capacity(4 * CELLS, 4 * candidates.len()),
        Vec::new(),
    );
    let mut add = |members: &mut Vec<u16>| {
        if !members.is_empty() {
            choices.push(members);
            members.clear();
        }
    };
    for cell in Cell::all() {
        set.extend(
            grid.digits(cell)
                .digits()
                .map(|it| indices[cell.index()][it.index()]),
        );
        add(&mut set);
    }
    for unit in Unit::all() {
        for digit in Mask::ALL.digits() {
            let places = (unit.cells() & grid.cells_with(digit)).iter();
            set.extend(places.map(|it| indices[it.index()][digit.index()]));
            add(&mut set);
        }
    }
    choices
}

/// The trials of the candidates `tried`, out of `count`, that end in a contradiction.
fn failing(choices: &Lists<u16>, count: usize, tried: Range<usize>) -> Trials {
    // For each candidate: the trials in which it is true, and those in which it is not yet false.
    let (mut is_true, mut is_left) = (vec![0; count], vec![Trials::MAX; count]);
    (0..)
        .zip(tried)
        .for_each(|(bit, it)| is_true[it] = 1 << bit);
    let mut failed = 0;
    for _ in 0..ROUNDS {
        for choice in choices.iter() {
            let [any, several] = tally(choice, &is_true);
            failed |= several;
            for index in choice.iter().map(|&it| usize::from(it)) {
                is_left[index] &= is_true[index] | !any;
            }
        }
        for choice in choices.iter() {
            let [any, several] = tally(choice, &is_left);
            failed |= !any;
            for index in choice.iter().map(|&it| usize::from(it)) {
                is_true[index] |= is_left[index] & !several;
            }
        }
    }
    failed
}

/// The trials in which any member of `choice` has its flag, and those in which several have.
fn tally(choice: &[u16], flags: &[Trials]) -> [Trials; 2] {
    let flags = choice.iter().map(|&it| flags[usize::from(it)]);
    flags.fold([0; 2], |[any, several], it| {
        [any | it, several | (any & it)]
    })
}
