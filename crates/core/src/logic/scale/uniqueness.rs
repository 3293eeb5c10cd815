//! Unique rectangles and loops: some cell of a [loop](super::loops) must hold one of its extras.
//!
//! ```text
//! ab  ab       ab  ab        ab  ab            ab  ab
//! ab  abc      abc abc *     abc abd cd *      abc abd   (no other a in the row)
//! Type 1:      Type 2:       Type 3: * is      Type 4: the lower
//! c is true    * is not c    neither c nor d   two are not b
//! ```

use super::loops;
use crate::board::Cell;
use crate::language::{Count, Phrase, and, or, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be, see_and_cannot_be};
use crate::logic::subsets::Subsets;
use crate::logic::technique::{Technique, Tenths};
use crate::logic::units::{Unit, box_of};

pub(in crate::logic) struct Uniqueness {
    shape: Shape,
    argument: Argument,
    removals: Candidates,
}

#[derive(Clone, Copy)]
struct Shape {
    pair: Mask,
    cells: Cells,
    /// The cells with extras, and those extras.
    roof: Cells,
    extras: Mask,
}

#[derive(Clone, Copy)]
enum Argument {
    OneCell,
    OneDigit,
    /// The roof counts as one cell of a naked set with these.
    NakedSet {
        unit: Unit,
        others: Cells,
        digits: Mask,
    },
    /// The roof counts as one place of a hidden set with these.
    HiddenSet {
        unit: Unit,
        others: Cells,
        digits: Mask,
    },
    /// This digit of the pair has no place in the unit but the roof.
    Confined {
        unit: Unit,
        digit: Digit,
    },
}

pub(in crate::logic) fn find(grid: &Grid) -> Option<Uniqueness> {
    let mut best: Option<Uniqueness> = None;
    loops::for_each(grid, |pair, path| {
        let mut roof = path.iter().copied().filter(|&it| grid.digits(it) != pair);
        let cells = path.iter().copied().collect();
        let shape = Shape {
            pair,
            cells,
            roof: roof.clone().collect(),
            extras: grid.digits_of(cells) - pair,
        };
        shape.argue(grid, roof.nth(1), &mut |argument, removals| {
            let found = Uniqueness {
                shape,
                argument,
                removals,
            };
            if !removals.is_empty() && best.as_ref().is_none_or(|it| found.rank() < it.rank()) {
                best = Some(found);
            }
        });
    });
    best
}

impl Shape {
    /// `second` is the second cell of the roof along the loop.
    fn argue(
        &self,
        grid: &Grid,
        second: Option<Cell>,
        offer: &mut dyn FnMut(Argument, Candidates),
    ) {
        let Self {
            pair, roof, extras, ..
        } = *self;
        let Some(second) = second else {
            return offer(Argument::OneCell, Candidates::new(roof, pair));
        };
        if extras.len() == 1 {
            offer(
                Argument::OneDigit,
                grid.candidates(roof.common_peers(), extras),
            );
        }
        if roof.len() > 2 || Unit::holding(roof).next().is_none() {
            return;
        }
        if extras.len() > 1 {
            for size in extras.len()..=4 {
                for unit in Unit::holding(roof) {
                    self.argue_by_sets(grid, unit, size, second, offer);
                }
            }
        }
        let confined = pair.digits().find_map(|digit| {
            let unit = Unit::holding(roof).find(|&unit| grid.places(unit, digit).len() == 2)?;
            Some((unit, digit))
        });
        if let Some((unit, digit)) = confined {
            offer(
                Argument::Confined { unit, digit },
                Candidates::new(roof, pair - digit.mask()),
            );
        }
    }

    fn argue_by_sets(
        &self,
        grid: &Grid,
        unit: Unit,
        size: usize,
        second: Cell,
        offer: &mut dyn FnMut(Argument, Candidates),
    ) {
        let Self {
            pair, roof, extras, ..
        } = *self;
        let empty = grid.empty_places(unit).len();
        if empty >= 2 * size {
            let shared = roof
                .iter()
                .fold(extras, |all, cell| all & grid.digits(cell));
            let by_place = grid.digits_by_place(unit);
            let sets = Subsets::new(&by_place, size).without(unit.places_of(roof));
            sets.seeded(shared).find_map(size - 1, |places, digits| {
                let others = unit.cells_at(places);
                if extras.is_within(digits) {
                    let removals = grid.candidates(unit.cells() - roof - others, digits);
                    offer(
                        Argument::NakedSet {
                            unit,
                            others,
                            digits,
                        },
                        removals,
                    );
                }
                None::<()>
            });
        }
        if empty > 2 * size {
            let second = unit.places_of(Cells::only(second));
            let by_digit = grid.places_by_digit(unit).map(|places| places - second);
            let eligible = Mask::of(|digit| !by_digit[digit].is_empty()) - pair - extras;
            let seed = pair.iter().map(|digit| by_digit[digit]).collect();
            let sets = Subsets::among(&by_digit, eligible, size).seeded(seed);
            sets.find_map(size - 2, |further, places| {
                let (others, digits) = (unit.cells_at(places) - roof, further | pair);
                let removals = grid.candidates(others, Mask::ALL - digits);
                offer(
                    Argument::HiddenSet {
                        unit,
                        others,
                        digits,
                    },
                    removals,
                );
                None::<()>
            });
        }
    }
}

impl Uniqueness {
    /// The lowest wins.
    fn rank(&self) -> (Tenths, bool, u8) {
        let type_number = match self.argument {
            Argument::OneCell => 1,
            Argument::OneDigit => 2,
            Argument::NakedSet { .. } | Argument::HiddenSet { .. } => 3,
            Argument::Confined { .. } => 4,
        };
        // The scale adds floats, and these sums come out a little below their equals.
        let rating = self.rating();
        let is_rounded_down =
            type_number == 3 && self.shape.cells.len() == 6 && matches!(rating, 47 | 49);
        (rating, !is_rounded_down, type_number)
    }

    fn conclusion(&self) -> Phrase {
        let Shape {
            pair, roof, extras, ..
        } = self.shape;
        let (one_of, result) = (or(roof.iter()), cannot_be(&self.removals));
        match self.argument {
            Argument::OneCell => say::unique_one_cell(roof.first(), result),
            Argument::OneDigit => sentences([
                say::unique_one_digit(one_of, extras.first_digit()),
                see_and_cannot_be(self.removals.cells(), "each", extras),
            ]),
            Argument::NakedSet {
                unit,
                others,
                digits,
            } => {
                let (others, digits) = (and(others.iter()), and(digits.digits()));
                say::unique_naked_set(one_of, or(extras.digits()), others, digits, unit, result)
            }
            Argument::HiddenSet {
                unit,
                others,
                digits,
            } => {
                let (others, digits) = (and(others.iter()), and(digits.digits()));
                say::unique_hidden_set(
                    and(roof.iter()),
                    or(pair.digits()),
                    others,
                    digits,
                    unit,
                    result,
                )
            }
            Argument::Confined { unit, digit } => say::unique_confined(digit, unit, one_of, result),
        }
    }
}

impl Finding for Uniqueness {
    fn technique(&self) -> Technique {
        match self.shape.cells.len() {
            4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        }
    }

    fn rating(&self) -> Tenths {
        let base = match self.shape.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        base + match self.argument {
            Argument::NakedSet { digits, .. } => digits.len() as Tenths - 1,
            Argument::HiddenSet { digits, .. } => digits.len() as Tenths - 2,
            _ => 0,
        }
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Remove(self.removals)
    }

    fn basis(&self, _: &Grid) -> Candidates {
        let Shape { cells, roof, .. } = self.shape;
        let whole = |cells| Candidates::new(cells, Mask::ALL);
        whole(cells - roof)
            | match self.argument {
                Argument::OneCell => Candidates::NONE,
                Argument::OneDigit => whole(roof),
                Argument::NakedSet { others, .. } => whole(roof | others),
                Argument::HiddenSet { unit, digits, .. } => Candidates::new(unit.cells(), digits),
                Argument::Confined { unit, digit } => Candidates::new(unit.cells(), digit.mask()),
            }
    }

    fn describe(&self, grid: &Grid) -> Description {
        let Shape { pair, cells, .. } = self.shape;
        let (helpers, area) = match self.argument {
            Argument::NakedSet {
                unit,
                others,
                digits,
            }
            | Argument::HiddenSet {
                unit,
                others,
                digits,
            } => (grid.candidates(others, digits), unit.cells()),
            Argument::Confined { unit, .. } => (Candidates::NONE, unit.cells()),
            Argument::OneCell | Argument::OneDigit => (Candidates::NONE, Cells::NONE),
        };
        Description {
            pattern: Candidates::new(cells, pair) | helpers,
            area,
            nudge: say::unique_loop_nudge(
                self.technique(),
                Count(cells.len()),
                box_of(cells.first()),
            ),
            explanation: sentences([
                say::unique_loop(and(cells.iter()), or(pair.digits())),
                self.conclusion(),
            ]),
            ..Description::default()
        }
    }
}
