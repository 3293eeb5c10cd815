//! The bivalue universal grave, or BUG.
//!
//! ```text
//! 12 23  13    Without the 1 in the middle cell, every cell would have two
//! 23 123 12    candidates, and every digit two places in each unit. Such a grid
//! 13 12  23    has no solution or several, so one *surplus* candidate is true.
//! ```

use crate::board::Cell;
use crate::language::{and, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be, is, see_and_cannot_be};
use crate::logic::subsets::Subsets;
use crate::logic::technique::{Technique, Tenths};
use crate::logic::units::{Unit, in_peer_order};

pub(in crate::logic) struct Bug {
    surplus: Candidates,
    argument: Argument,
    removals: Candidates,
}

enum Argument {
    OneCell,
    OneDigit,
    /// The two surplus cells are the only places of this digit.
    Confined {
        unit: Unit,
        digit: Digit,
    },
    /// The surplus cells count as one cell of a naked set with these.
    NakedSet {
        unit: Unit,
        others: Cells,
        digits: Mask,
    },
}

pub(in crate::logic) fn find(grid: &Grid) -> Option<Bug> {
    let (surplus, first) = surplus(grid)?;
    let (cells, digits) = (surplus.cells(), surplus.digits());
    let bug = |argument, removals: Candidates| {
        (!removals.is_empty()).then_some(Bug {
            surplus,
            argument,
            removals,
        })
    };
    let not_surplus = grid.candidates(cells, Mask::ALL) - surplus;
    if !cells.has_several() {
        return bug(Argument::OneCell, not_surplus);
    }
    let one_digit = || {
        let targets = (digits.len() == 1).then(|| cells.common_peers())?;
        bug(Argument::OneDigit, grid.candidates(targets, digits))
    };
    let confined = || {
        let unit = Unit::holding(cells).next()?;
        let shared = cells
            .iter()
            .fold(Mask::ALL, |all, it| all & grid.digits(it))
            - digits;
        let digit = (cells.len() == 2 && shared.len() == 1).then(|| shared.first_digit())?;
        bug(
            Argument::Confined { unit, digit },
            not_surplus - Candidates::new(cells, shared),
        )
    };
    let naked_set = |unit: Unit| {
        let rest: Vec<Cell> = in_peer_order(first, unit.cells() - cells).collect();
        let masks =
            std::array::from_fn(|it| rest.get(it).map_or(Mask::NONE, |&it| grid.digits(it)));
        (2..=6).find_map(|size| {
            Subsets::new(&masks, size).find_map(size - 1, |chosen, union| {
                let others: Cells = chosen.iter().map(|index| rest[index]).collect();
                let removals = grid.candidates(unit.cells() - cells - others, union);
                let argument = Argument::NakedSet {
                    unit,
                    others,
                    digits: union,
                };
                (digits.len() > 1 && digits.is_within(union)).then(|| bug(argument, removals))?
            })
        })
    };
    one_digit()
        .or_else(confined)
        .or_else(|| Unit::holding(cells).find_map(naked_set))
}

/// The candidates without which the grid is a grave, and the cell of the first that was found.
fn surplus(grid: &Grid) -> Option<(Candidates, Cell)> {
    let [single, bivalue, _] = grid.cells_by_count();
    let crowded = grid.empty_cells() - single - bivalue;
    let is_even = |grid: &Grid, unit, digit| matches!(grid.places(unit, digit).len(), 0 | 2);
    let (mut surplus, mut first) = (Candidates::NONE, None);
    for unit in Unit::all_rows_first() {
        for digit in Digit::all().filter(|&digit| !is_even(grid, unit, digit)) {
            let suspects = grid.cells_with(digit) & unit.cells() & crowded;
            if suspects.is_empty() {
                return None;
            }
            // With several the scale looks no further, and so misses some graves.
            if !suspects.has_several() {
                surplus.insert(Candidate::new(suspects.first(), digit));
                first = first.or(Some(suspects.first()));
            }
        }
    }
    let mut rest = grid.clone();
    rest.remove_all(&surplus);
    let is_grave = rest.bivalue_cells() == rest.empty_cells()
        && Unit::all().all(|unit| Digit::all().all(|digit| is_even(&rest, unit, digit)));
    Some((surplus, first.filter(|_| is_grave)?))
}

impl Finding for Bug {
    fn technique(&self) -> Technique {
        Technique::Bug
    }

    fn rating(&self) -> Tenths {
        match self.argument {
            Argument::OneCell => 56,
            Argument::OneDigit | Argument::Confined { .. } => 57,
            Argument::NakedSet { digits, .. } => 56 + digits.len() as Tenths,
        }
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Remove(self.removals)
    }

    fn basis(&self, _: &Grid) -> Candidates {
        Candidates::new(Cells::ALL, Mask::ALL)
    }

    fn describe(&self, grid: &Grid) -> Description {
        let (cells, result) = (self.surplus.cells(), cannot_be(&self.removals));
        let (mut pattern, mut area) = (self.surplus, Cells::NONE);
        let conclusion = match self.argument {
            Argument::OneCell => {
                let digits = or(self.surplus.digits().digits());
                say::bug_one_cell(cells.first(), digits, result)
            }
            Argument::OneDigit => {
                let digit = self.surplus.digits_in(cells.first());
                let seen = see_and_cannot_be(self.removals.cells(), "each", digit);
                sentences([say::one_of_is(or(cells.iter()), digit.first_digit()), seen])
            }
            Argument::Confined { unit, digit } => {
                area = unit.cells();
                say::bug_confined(or(self.surplus.iter().map(is)), digit, unit, result)
            }
            Argument::NakedSet {
                unit,
                others,
                digits,
            } => {
                (pattern, area) = (pattern | grid.candidates(others, digits), unit.cells());
                say::bug_naked_set(and(others.iter()), and(digits.digits()), unit, result)
            }
        };
        let surplus = self
            .surplus
            .iter()
            .map(|it| say::the_digit_in(it.digit, it.cell));
        Description {
            pattern,
            area,
            nudge: say::bug_nudge(),
            explanation: sentences([say::bug(and(surplus)), conclusion]),
            ..Description::default()
        }
    }
}
