//! What one rule says of its cells, looked at more or less closely.
//!
//! The sets here are those of the rule's cells, in order, as a grid has them.

use std::ops::{Deref, DerefMut};

use super::fillings::{Fillings, MAX_CELLS};
use super::sums::{OpenSum, span};
use crate::variant_logic::grid::{Candidate, Effect, FILLED, Grid};
use crate::variant_logic::model::{Body, Model, RuleIndex};
use crate::variant_logic::sets::{count, is_single, ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// At most one cell is open.
    Last,
    /// With no pencil marks, only one set of digits makes a sum.
    OneCombination,
    /// As `Simple`, with no pencil marks.
    Unmarked,
    /// A pair's partners, the bounds of a line or a sum, or a rule's own test.
    Simple,
    /// The sets of digits that make a sum, from those that its cells have between them.
    Combinations,
    Parity,
    /// Every way to fill it, as far as there is time to try them.
    Fillings,
}

/// A list that is usually short.
#[derive(Clone)]
pub(crate) enum Sets {
    Short([u32; MAX_CELLS], usize),
    Long(Vec<u32>),
}

impl Sets {
    #[inline]
    pub(crate) fn of(grid: &Grid, rule: RuleIndex) -> Self {
        let cells = &grid.model.rule_cells[rule];
        if cells.len() > MAX_CELLS {
            return Self::Long(cells.iter().map(|&it| grid.raw(it)).collect());
        }
        let mut sets = [0; MAX_CELLS];
        sets.iter_mut()
            .zip(cells)
            .for_each(|(set, &it)| *set = grid.raw(it));
        Self::Short(sets, cells.len())
    }

    /// The sets that `look` starts from. With no pencil marks, an open cell has every digit that
    /// it does not see in the rule's filled cells.
    #[inline]
    pub(crate) fn for_look(grid: &Grid, rule: RuleIndex, look: Look) -> Self {
        let (model, mut sets) = (grid.model, Self::of(grid, rule));
        if matches!(look, Look::Last | Look::OneCombination | Look::Unmarked) {
            let cells = &model.rule_cells[rule];
            let near = &cells[..if cells.len() > MAX_CELLS || look == Look::Last {
                0
            } else {
                cells.len()
            }];
            for (set, &cell) in sets.iter_mut().zip(cells).filter(|it| *it.0 & FILLED == 0) {
                let seen = near
                    .iter()
                    .filter(|&&it| !grid.is_open(it) && model.sees(cell, it));
                *set = seen.fold(model.all_digits(), |set, &it| set & !grid.raw(it));
            }
        }
        sets
    }
}

impl Deref for Sets {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        match self {
            Self::Short(sets, len) => &sets[..*len],
            Self::Long(sets) => sets,
        }
    }
}

impl DerefMut for Sets {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Short(sets, len) => &mut sets[..*len],
            Self::Long(sets) => sets,
        }
    }
}

pub(crate) fn effect(
    grid: &Grid,
    rule: RuleIndex,
    look: Look,
    ticks: &mut usize,
) -> Option<Effect> {
    let cells = &grid.model.rule_cells[rule];
    *ticks += 2 + cells.len() / 2;
    let open = grid.open(cells).count();
    if look == Look::Last && open > 1 {
        return None;
    }
    let mut sets = Sets::for_look(grid, rule, look);
    if !narrow(grid.model, rule, look, &mut sets, ticks) {
        return Some(Effect::Broken);
    }
    let kept = cells.iter().copied().zip(sets.iter().copied());
    // One of two digits, such as a dot's partners, is found with no pencil marks.
    if look == Look::Last
        && let Some((cell, set)) = kept.clone().find(|it| grid.is_open(it.0))
        && count(set) <= 2
        && is_single(set & grid.marks(cell))
    {
        let digit = (set & grid.marks(cell)).trailing_zeros() as usize;
        return Some(Effect::Place(Candidate::new(cell, digit)));
    }
    grid.removal(kept.map(|(cell, set)| (cell, !set)))
}

/// Removes digits from the open `sets`. False if the rule cannot be met, and then they mean nothing.
/// If each has one digit, that answer is exact for `Last`, `Simple` and `Fillings`.
pub(crate) fn narrow(
    model: &Model,
    rule: RuleIndex,
    look: Look,
    sets: &mut [u32],
    ticks: &mut usize,
) -> bool {
    if sets.contains(&0) {
        return false;
    }
    if let Body::Sum { .. } = model.rules[rule].body {
        let Some(mut sum) = OpenSum::new(model, rule, sets) else {
            return true;
        };
        *ticks += 4 + sets.len();
        match look {
            _ if sum.len == 0 => return sum.rest == 0,
            Look::OneCombination => sum.keep_combinations(true, ticks),
            Look::Combinations => sum.keep_combinations(false, ticks),
            Look::Last | Look::Unmarked | Look::Simple => sum.keep_within_limits(ticks),
            Look::Parity => sum.keep_parity(),
            Look::Fillings => sum.keep_fillings(ticks),
        }
        sum.store(sets);
        return !sets.contains(&0);
    }
    let mut digits = match sets.len() {
        len @ ..=MAX_CELLS => Sets::Short([0; MAX_CELLS], len),
        len => Sets::Long(vec![0; len]),
    };
    digits
        .iter_mut()
        .zip(&*sets)
        .for_each(|(digits, set)| *digits = set & !FILLED);
    let is_possible = match look {
        Look::Fillings if sets.len() <= MAX_CELLS => {
            let mut fillings = Fillings::new(model, rule, narrow_digits);
            let is_possible = fillings.keep_possible(&mut digits);
            *ticks += fillings.ticks;
            is_possible
        }
        _ => narrow_digits(model, rule, &mut digits, ticks).is_some(),
    };
    sets.iter_mut()
        .zip(&*digits)
        .for_each(|(set, digits)| *set &= digits | FILLED);
    is_possible
}

/// The simple look, at sets with no flags. Returns digits that are known to occur among them.
pub(crate) fn narrow_digits(
    model: &Model,
    rule: RuleIndex,
    sets: &mut [u32],
    ticks: &mut usize,
) -> Option<u32> {
    *ticks += 1 + sets.len();
    (!sets.contains(&0)).then_some(())?;
    let mut required = 0;
    match model.rules[rule].body {
        Body::Within(digits) => sets[0] &= digits,
        Body::Pair { table } => {
            for (side, partners) in model.tables[table as usize].partners.iter().enumerate() {
                sets[1 - side] &= ones(sets[side]).fold(0, |all, it| all | partners[it]);
            }
        }
        Body::Rising { gap } => {
            for at in 1..sets.len() {
                sets[at] &= span(
                    i64::from(sets[at - 1].trailing_zeros()) + i64::from(gap),
                    31,
                );
            }
            for at in (1..sets.len()).rev() {
                sets[at - 1] &= span(0, 31 - i64::from(sets[at].leading_zeros()) - i64::from(gap));
            }
        }
        Body::Sum { .. } => narrow(model, rule, Look::Simple, sets, ticks).then_some(())?,
        Body::Filter { filter } => {
            let filter = &model.filters[filter as usize];
            *ticks += filter.cost(sets.len()) / 8;
            required = filter.narrow(sets)?;
        }
        Body::Whole { first, parts } => {
            let cells = &model.rule_cells[rule];
            for part in first as usize..(first + parts) as usize {
                let places = model.rule_cells[part]
                    .iter()
                    .filter_map(|cell| cells.iter().position(|it| it == cell));
                let mut own = Vec::from_iter(places.clone().map(|it| sets[it]));
                *ticks += 4;
                narrow_digits(model, part, &mut own, ticks)?;
                places.zip(own).for_each(|(at, set)| sets[at] &= set);
            }
        }
        Body::EveryDigit => keep_every_digit_once(sets),
        Body::SameDigits => {
            let (one, other) = sets.split_at_mut(sets.len() / 2);
            keep_digits_of(one, other);
            keep_digits_of(other, one);
        }
    }
    (!sets.contains(&0)).then_some(required)
}

fn singles(sets: &[u32]) -> u32 {
    sets.iter()
        .filter(|&&it| is_single(it))
        .fold(0, |all, it| all | it)
}

/// The digits that any of the `sets` has, and those that only one has.
fn spread(sets: &[u32]) -> [u32; 2] {
    let [once, twice] = sets
        .iter()
        .fold([0, 0], |[once, twice], it| [once | it, twice | once & it]);
    [once, once & !twice]
}

fn keep_every_digit_once(sets: &mut [u32]) {
    let (taken, [_, alone]) = (singles(sets), spread(sets));
    for set in sets.iter_mut().filter(|it| !is_single(**it)) {
        *set &= if *set & alone != 0 { alone } else { !taken };
    }
}

/// `sets` have no digit that `others` lack, and each digit that those are sure to have.
fn keep_digits_of(others: &[u32], sets: &mut [u32]) {
    let needed = singles(others) & spread(sets)[1];
    let allowed = spread(others)[0];
    sets.iter_mut()
        .for_each(|set| *set &= if *set & needed != 0 { needed } else { allowed });
}
