//! Random full grids. None depends on which solutions the solver happens to find.

use std::sync::Arc;

use super::random::Random;
use super::trials::{Failure, Trials};
use crate::puzzle::{DigitSet, FullGrid, Puzzle, Rules, all_digits, bits};

/// A solution of `puzzle`. Each cell in row-major order gets the first digit, in a random order of its
/// own, that leaves one.
pub(super) async fn complete(
    trials: &mut Trials<'_>,
    mut puzzle: Puzzle,
    random: &mut Random,
) -> Result<FullGrid, Failure> {
    let rules = puzzle.rules().clone();
    let known = trials.any_solution(puzzle.clone()).await?;
    let mut known = known.ok_or(Failure::NoSolution)?;
    let mut digits: Vec<u8> = rules.digits().iter().collect();
    let mut houses = HouseDigits::of(&puzzle);
    for (index, cell) in rules.positions().enumerate() {
        random.shuffle(&mut digits);
        if puzzle.digit(cell).is_some() {
            continue;
        }
        let free = rules.digits() - houses.taken(index);
        for digit in digits.clone().into_iter().filter(|&it| free.contains(it)) {
            if known.digit(cell) == Some(digit) {
                break;
            }
            let tried = puzzle.with(cell, DigitSet::only(digit));
            if let Some(solution) = trials.any_solution(tried).await? {
                known = solution;
                break;
            }
        }
        puzzle = puzzle.with(cell, known.only(cell));
        houses.add(index, known.only(cell));
    }
    Ok(known)
}

/// The digits so far in each row, column and region, which need no search to be ruled out.
#[derive(Clone)]
pub(super) struct HouseDigits {
    /// For each cell.
    houses_of: Arc<Vec<Vec<usize>>>,
    digits: Vec<DigitSet>,
}

impl HouseDigits {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let (mut houses_of, mut digits) = (vec![Vec::new(); rules.cell_count()], Vec::new());
        rules.for_each_house(|_, cells| {
            let cells = cells.iter().map(|&it| usize::from(it));
            cells
                .clone()
                .for_each(|it| houses_of[it].push(digits.len()));
            digits.push(DigitSet::from_iter(
                cells.filter_map(|it| puzzle.digit(rules.position(it))),
            ));
        });
        let houses_of = houses_of.into();
        Self { houses_of, digits }
    }

    pub(super) fn taken(&self, cell: usize) -> DigitSet {
        let houses = self.houses_of[cell].iter();
        houses.fold(DigitSet::NONE, |all, &it| all | self.digits[it])
    }

    pub(super) fn add(&mut self, cell: usize, digit: DigitSet) {
        for &house in &self.houses_of[cell] {
            self.digits[house] = self.digits[house] | digit;
        }
    }

    pub(super) fn remove(&mut self, cell: usize, digit: DigitSet) {
        for &house in &self.houses_of[cell] {
            self.digits[house] = self.digits[house] - digit;
        }
    }
}

/// A grid for one square board with boxes and no constraint, of any size, made with no search.
///
/// First each box shares its digits among its columns, so that none comes twice in a column. Then
/// each band shares the digits of its columns among its rows. Each share is a perfect matching in a
/// regular bipartite graph, which always has one.
pub(super) fn plain(rules: &Rules, random: &mut Random) -> Option<FullGrid> {
    let is_plain = rules.is_square() && rules.constraints().is_empty();
    let (size, (height, width)) = (rules.size(), rules.boxes().filter(|_| is_plain)?);
    let (mut lacking, mut digits) = (vec![all_digits(size); size], Vec::new());
    for _band in 0..size / height {
        let mut shares = vec![0u32; size];
        for first in (0..size).step_by(width) {
            let column = |place: usize| first + place % width;
            let options = Vec::from_iter((0..size).map(|it| lacking[column(it)]));
            for (place, bit) in matching(&options, random).into_iter().enumerate() {
                shares[column(place)] |= 1 << bit;
                lacking[column(place)] &= !(1 << bit);
            }
        }
        for _row in 0..height {
            for (column, bit) in matching(&shares, random).into_iter().enumerate() {
                shares[column] &= !(1 << bit);
                digits.push(bit as u8 + 1);
            }
        }
    }
    Some(FullGrid::from_digits(rules, digits))
}

/// One of its `options`, by the number of its bit, for each place, all different. There must be a way.
fn matching(options: &[u32], random: &mut Random) -> Vec<usize> {
    let (mut owners, mut places) = ([None; 32], Vec::from_iter(0..options.len()));
    random.shuffle(&mut places);
    for place in places {
        give(place, options, &mut owners, &mut 0, random);
    }
    let mut chosen = vec![0; options.len()];
    for (bit, owner) in owners.into_iter().enumerate() {
        owner.into_iter().for_each(|it| chosen[it] = bit);
    }
    chosen
}

/// Gives `place` an option that is not `tried`, moving others on to make room.
fn give(
    place: usize,
    options: &[u32],
    owners: &mut [Option<usize>; 32],
    tried: &mut u32,
    random: &mut Random,
) -> bool {
    let mut own = Vec::from_iter(bits(options[place]));
    random.shuffle(&mut own);
    own.into_iter().any(|option| {
        let (bit, is_new) = (option.trailing_zeros() as usize, *tried & option == 0);
        *tried |= option;
        let is_free =
            is_new && owners[bit].is_none_or(|it| give(it, options, owners, tried, random));
        if is_free {
            owners[bit] = Some(place);
        }
        is_free
    })
}
