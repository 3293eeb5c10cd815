//! A rule together with the cells and houses around it.

use super::fillings::{Fillings, MAX_CELLS};
use super::narrow::{Look, Sets, narrow, narrow_digits};
use super::sums::OpenSum;
use crate::puzzle::CellIndex;
use crate::variant_logic::grid::{Candidate, Effect, FILLED, Grid};
use crate::variant_logic::model::{Body, GroupIndex, Model, RuleIndex};
use crate::variant_logic::sets::{chosen, count, is_single, ones};

/// The most ticks for one simple look at a rule that is looked at many times in one step.
const MAX_COST: usize = 2_000;
/// The most sets of digits of a [`Holder`].
const MAX_SETS: usize = 12;

/// Whether it is small and quick enough for these techniques.
pub(crate) fn is_handy(model: &Model, rule: RuleIndex) -> bool {
    let len = model.rule_cells[rule].len();
    (2..=MAX_CELLS).contains(&len)
        && match model.rules[rule].body {
            Body::Filter { filter } => model.filters[filter as usize].cost(len) <= 8 * MAX_COST,
            _ => true,
        }
}

/// Where among the cells of `rule` the `digit` is a mark.
fn places(grid: &Grid, rule: RuleIndex, digit: usize) -> u32 {
    let cells = (0..).zip(&grid.model.rule_cells[rule]);
    cells
        .map(|(at, &it)| (grid.marks(it) >> digit & 1) << at)
        .sum()
}

/// A rule cannot be met unless one of some of its cells holds a digit.
#[derive(Clone, Copy)]
pub(crate) struct Required {
    pub(crate) rule: RuleIndex,
    pub(crate) look: Look,
    pub(crate) digit: usize,
    /// Indices into the rule's cells.
    pub(crate) places: u32,
}

impl Required {
    pub(crate) fn effect(self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        let (model, bit) = (grid.model, 1 << self.digit);
        let places = self.places & places(grid, self.rule, self.digit);
        let cells = chosen(&model.rule_cells[self.rule], places);
        *ticks += 8;
        let effect = match is_single(places) {
            true => Effect::Place(Candidate::new(cells.clone().next()?, self.digit)),
            false => grid.removal_near(cells.clone(), bit)?,
        };
        // A cell with only that mark is a naked single, and no fact of the rule's.
        cells
            .clone()
            .all(|it| grid.marks(it) != bit)
            .then_some(())?;
        let mut sets = Sets::of(grid, self.rule);
        ones(places).for_each(|at| sets[at] &= !bit);
        let is_needed = match model.rules[self.rule].body {
            Body::Filter { .. } if sets.iter().all(|it| it & bit == 0) => {
                let mut digits = Sets::of(grid, self.rule);
                digits.iter_mut().for_each(|it| *it &= !FILLED);
                narrow_digits(model, self.rule, &mut digits, ticks)? & bit != 0
            }
            _ => false,
        };
        (is_needed || !narrow(model, self.rule, self.look, &mut sets, ticks)).then_some(effect)
    }

    /// The sets of places to try for `digit`: all of them, or with `in_parts`, each part that some
    /// other cell with that mark sees.
    pub(crate) fn choices(
        grid: &Grid,
        rule: RuleIndex,
        digit: usize,
        in_parts: bool,
        ticks: &mut usize,
    ) -> Vec<u32> {
        let (model, all) = (grid.model, places(grid, rule, digit));
        let mut choices = Vec::from_iter(Some(all).filter(|&it| it != 0));
        if in_parts && count(all) > 2 {
            let cells = &model.rule_cells[rule];
            for cell in grid
                .all_cells()
                .filter(|&it| grid.marks(it) >> digit & 1 == 1)
            {
                let seen = ones(all)
                    .map(|at| u32::from(model.sees(cell, cells[at])) << at)
                    .sum();
                if count(seen) > 1 && !choices.contains(&seen) {
                    choices.push(seen);
                }
            }
            *ticks += grid.cells.len() * count(all) / 8;
        }
        choices
    }
}

/// A house has a digit only within the cells of a rule.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub(crate) rule: RuleIndex,
    pub(crate) house: GroupIndex,
    pub(crate) digit: usize,
}

impl Overlap {
    pub(crate) fn effect(self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        let (model, bit) = (grid.model, 1 << self.digit);
        let cells = &model.rule_cells[self.rule];
        let mut places = grid
            .having(&model.groups[self.house], self.digit)
            .peekable();
        *ticks += 4;
        (places.peek().is_some() && places.clone().all(|it| cells.contains(&it))).then_some(())?;
        let mut possible = [0; MAX_CELLS];
        for place in places {
            let mut sets = Sets::of(grid, self.rule);
            for (set, &cell) in sets.iter_mut().zip(cells) {
                *set &= if cell == place {
                    bit
                } else if model.sees(cell, place) {
                    !bit
                } else {
                    !0
                };
            }
            let look = if model.sum(self.rule).is_some() {
                Look::Fillings
            } else {
                Look::Simple
            };
            if narrow(model, self.rule, look, &mut sets, ticks) {
                possible
                    .iter_mut()
                    .zip(&*sets)
                    .for_each(|(all, it)| *all |= it);
            }
        }
        grid.removal(cells.iter().zip(possible).map(|(&cell, set)| (cell, !set)))
    }
}

/// Open cells that all see each other, and so hold a set of digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holder {
    Cell(CellIndex),
    Rule(RuleIndex),
}

/// A holder in some position.
pub(crate) struct Holding {
    pub(crate) holder: Holder,
    pub(crate) cells: Vec<CellIndex>,
    /// The cells hold one of these.
    pub(crate) sets: Vec<u32>,
}

impl Holder {
    /// None if its sets are too many, or it has no open cell. Those must see each other.
    pub(crate) fn holding(self, grid: &Grid, ticks: &mut usize) -> Option<Holding> {
        let model = grid.model;
        let (cells, mut sets) = match self {
            Self::Cell(cell) => (
                vec![cell],
                Vec::from_iter(ones(grid.marks(cell)).map(|it| 1 << it)),
            ),
            Self::Rule(rule) => (
                Vec::from_iter(grid.open(&model.rule_cells[rule])),
                Vec::new(),
            ),
        };
        *ticks += 12;
        if let Self::Rule(rule) = self {
            let mut own = Sets::of(grid, rule);
            (!own.contains(&0)).then_some(())?;
            if let Some(sum) =
                OpenSum::new(model, rule, &own).filter(|it| it.len == cells.len() && it.is_cage())
            {
                sum.fitting_combinations(ticks, |it| sets.push(it))?;
            } else {
                let flags = own.clone();
                own.iter_mut().for_each(|it| *it &= !FILLED);
                let mut fillings = Fillings::new(model, rule, narrow_digits);
                let is_complete = fillings.for_each(&own, |filling| {
                    let open = filling.iter().zip(&*flags).filter(|it| it.1 & FILLED == 0);
                    let set = open.fold(0, |all, it| all | it.0);
                    if !sets.contains(&set) {
                        sets.push(set);
                    }
                    sets.len() <= MAX_SETS
                });
                *ticks += fillings.ticks;
                is_complete.then_some(())?;
            }
        }
        sets.sort_unstable_by_key(|it: &u32| !it.reverse_bits());
        (1..=MAX_SETS).contains(&sets.len()).then_some(Holding {
            holder: self,
            cells,
            sets,
        })
    }

    /// The stated rules whose open cells, two or more, all lie in `house`, and then its open cells.
    pub(crate) fn within(grid: &Grid, house: GroupIndex, ticks: &mut usize) -> Vec<Self> {
        let (model, mut holders) = (grid.model, Vec::new());
        let members = &model.groups[house];
        for cell in grid.open(members) {
            for rule in model
                .rules_with(cell)
                .filter(|&it| model.is_stated(it) && is_handy(model, it))
            {
                let mut open = grid.open(&model.rule_cells[rule]);
                *ticks += 2;
                if open.next() == Some(cell)
                    && open.clone().next().is_some()
                    && open.all(|it| it != cell && members.contains(&it))
                    && holders.len() < members.len()
                {
                    holders.push(Self::Rule(rule));
                }
            }
        }
        if !holders.is_empty() {
            holders.extend(
                grid.open(members)
                    .filter(|&it| count(grid.marks(it)) <= 3)
                    .map(Self::Cell),
            );
        }
        holders
    }
}

impl Holding {
    fn needs_one_of(&self, digits: u32) -> bool {
        self.sets.iter().all(|it| it & digits != 0)
    }

    fn is_apart_from(&self, other: &Self) -> bool {
        self.cells.iter().all(|it| !other.cells.contains(it))
    }
}

/// A killer pair or triple: so many holders in a house each need one of as many digits.
#[derive(Clone)]
pub(crate) struct KillerSet {
    pub(crate) house: GroupIndex,
    pub(crate) digits: u32,
    pub(crate) holders: Vec<Holder>,
}

impl KillerSet {
    pub(crate) fn effect(&self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        let holding = |it: &Holder| {
            it.holding(grid, ticks)
                .filter(|it| it.needs_one_of(self.digits))
        };
        let holdings: Vec<_> = self.holders.iter().map(holding).collect::<Option<_>>()?;
        let members = &grid.model.groups[self.house];
        holdings
            .iter()
            .flat_map(|it| &it.cells)
            .all(|it| members.contains(it))
            .then_some(())?;
        let others = members
            .iter()
            .filter(|cell| holdings.iter().all(|it| !it.cells.contains(cell)));
        grid.removal(others.map(|&it| (it, self.digits)))
    }

    pub(crate) fn find(
        grid: &Grid,
        house: GroupIndex,
        holdings: &[Holding],
        size: usize,
        ticks: &mut usize,
    ) -> Option<Self> {
        let open = grid.tally(house)[0];
        let above = |digit: usize| ones(open >> digit >> 1 << 1 << digit);
        let pairs =
            ones(open).flat_map(|low| above(low).map(move |high| (1 << low | 1 << high, high)));
        let thirds = |(pair, high): (u32, usize)| {
            let triples = above(high)
                .filter(move |_| size == 3)
                .map(move |it| pair | 1 << it);
            triples.chain((size == 2).then_some(pair))
        };
        let mut taken: Vec<&Holding> = Vec::new();
        pairs.flat_map(thirds).find_map(|digits| {
            *ticks += 1 + holdings.len() / 2;
            taken.clear();
            for holding in holdings.iter().filter(|it| it.needs_one_of(digits)) {
                if taken.iter().all(|it| it.is_apart_from(holding)) {
                    taken.push(holding);
                }
            }
            (taken.len() == size && matches!(taken[0].holder, Holder::Rule(_))).then_some(())?;
            let holders = taken.iter().map(|it| it.holder).collect();
            Some(Self {
                house,
                digits,
                holders,
            })
            .filter(|it| it.effect(grid, ticks).is_some())
        })
    }
}

/// Some sets of a rule's digits would leave another holder in its house with none.
#[derive(Clone, Copy)]
pub(crate) struct Comparison {
    pub(crate) house: GroupIndex,
    pub(crate) rule: RuleIndex,
    pub(crate) other: Holder,
}

impl Comparison {
    /// Both holdings, and the rule's sets that the other rules out.
    pub(crate) fn parts(self, grid: &Grid, ticks: &mut usize) -> Option<([Holding; 2], Vec<u32>)> {
        let (own, other) = (
            Holder::Rule(self.rule).holding(grid, ticks)?,
            self.other.holding(grid, ticks)?,
        );
        let members = &grid.model.groups[self.house];
        let is_within = own
            .cells
            .iter()
            .chain(&other.cells)
            .all(|it| members.contains(it));
        let lost = Vec::from_iter(
            own.sets
                .iter()
                .copied()
                .filter(|&it| other.needs_one_of(it)),
        );
        (is_within && own.is_apart_from(&other) && !lost.is_empty()).then_some(([own, other], lost))
    }

    pub(crate) fn effect(self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        let ([own, _], lost) = self.parts(grid, ticks)?;
        let mut possible = [0; MAX_CELLS];
        for &digits in own.sets.iter().filter(|it| !lost.contains(it)) {
            let mut sets = Sets::of(grid, self.rule);
            sets.iter_mut()
                .filter(|it| **it & FILLED == 0)
                .for_each(|it| *it &= digits);
            if narrow(grid.model, self.rule, Look::Fillings, &mut sets, ticks) {
                possible
                    .iter_mut()
                    .zip(&*sets)
                    .for_each(|(all, it)| *all |= it);
            }
        }
        let cells = &grid.model.rule_cells[self.rule];
        grid.removal(cells.iter().zip(possible).map(|(&cell, set)| (cell, !set)))
    }

    /// The one of these two that may show something.
    pub(crate) fn of(house: GroupIndex, own: &Holding, other: &Holding) -> Option<Self> {
        let Holder::Rule(rule) = own.holder else {
            return None;
        };
        let clashes = own.is_apart_from(other) && own.sets.iter().any(|&it| other.needs_one_of(it));
        clashes.then_some(Self {
            house,
            rule,
            other: other.holder,
        })
    }
}
