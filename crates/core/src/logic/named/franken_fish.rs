//! Franken fish: a fish in which boxes may stand in for lines, with or without fins.
//!
//! ```text
//! . 7 . | . 7 . | . 7 .    Two rows and the lower left box hold three different 7s.
//! . 7 . | . 7 . | . 7 .    All their places lie in three columns, so the rest of those
//! ------+-------+------    columns cannot be 7. With fins, which are places outside
//! . 7 . |   x   |   x      the covering units, only a cell that sees them all loses it.
//! ```

use crate::board::Cell;
use crate::language::{Count, and, or, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Digit;
use crate::logic::say::{self, cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit, box_of};

/// The smallest, and of those one without fins.
pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let doomed = Vec::from_iter(Digit::all().map(|digit| (digit, doomed(grid, digit))));
    let mut shapes = (2..=4).flat_map(|size| [(size, false), (size, true)]);
    shapes.find_map(|(size, allows_fins)| {
        let mut digits = doomed.iter().filter(|it| !it.1.is_empty());
        digits.find_map(|&(digit, doomed)| {
            Kind::LINES.into_iter().find_map(|kind| {
                let places = grid.cells_with(digit);
                let units = kind.units().chain(Kind::Box.units());
                let open = Vec::from_iter(units.filter(|it| (it.cells() & places).has_several()));
                let mut fish = Fish {
                    digit,
                    places,
                    kind,
                    size,
                    allows_fins,
                    bases: Vec::new(),
                    covers: Vec::new(),
                };
                fish.add_bases(&open, Cells::NONE, doomed)
                    .then(|| fish.describe())
            })
        })
    })
}

/// The places that are in no full placement of the digit. No fish removes any other, and there
/// are seldom any, which spares the search.
fn doomed(grid: &Grid, digit: Digit) -> Cells {
    let places = grid.cells_with(digit);
    let rows = Kind::Row.units().map(|row| row.cells() & places);
    let mut rows = Vec::from_iter(rows.filter(|it| !it.is_empty()));
    rows.sort_by_key(|row| row.len());
    let mut possible = Cells::NONE;
    for cell in places.iter() {
        if !possible.contains(cell) {
            possible |= placement(&rows, places - Cells::peers(cell)).unwrap_or_default();
        }
    }
    places - possible
}

/// One of the `open` cells in each of `rows`, of which none sees another.
fn placement(rows: &[Cells], open: Cells) -> Option<Cells> {
    let Some((&row, rest)) = rows.split_first() else {
        return Some(Cells::NONE);
    };
    if rest.iter().any(|&it| (it & open).is_empty()) {
        return None;
    }
    let with = |cell: Cell| Some(placement(rest, open - Cells::peers(cell))? | Cells::only(cell));
    (row & open).iter().find_map(with)
}

struct Fish {
    digit: Digit,
    places: Cells,
    /// Of the lines among the bases.
    kind: Kind,
    size: usize,
    allows_fins: bool,
    /// No two share a place.
    bases: Vec<Unit>,
    covers: Vec<Unit>,
}

fn cells_of(units: &[Unit]) -> Cells {
    units.iter().map(|it| it.cells()).collect()
}

impl Fish {
    /// Whether the fish can be completed. `body` is the places of its bases so far.
    fn add_bases(&mut self, choices: &[Unit], body: Cells, targets: Cells) -> bool {
        if targets.is_empty() {
            return false;
        } else if self.bases.len() == self.size {
            return self.add_covers(body, targets);
        }
        for (index, &base) in choices.iter().enumerate() {
            let own = base.cells() & self.places;
            if (own & body).is_empty() {
                self.bases.push(base);
                if self.add_bases(&choices[index + 1..], body | own, targets - own) {
                    return true;
                }
                self.bases.pop();
            }
        }
        false
    }

    /// The first of the `uncovered` places gets its crossing line or its box, or is a fin.
    fn add_covers(&mut self, uncovered: Cells, targets: Cells) -> bool {
        if targets.is_empty() {
            return false;
        } else if self.covers.len() == self.size {
            let has_box = (self.bases.iter().chain(&self.covers)).any(|it| it.kind() == Kind::Box);
            let targets = targets & cells_of(&self.covers);
            return has_box
                && (self.allows_fins || uncovered.is_empty())
                && !(targets & uncovered.common_peers()).is_empty();
        }
        let Some(cell) = uncovered.iter().next() else {
            return false;
        };
        for cover in [self.kind.across().unit_of(cell), box_of(cell)] {
            if !self.bases.contains(&cover) {
                self.covers.push(cover);
                if self.add_covers(uncovered - cover.cells(), targets) {
                    return true;
                }
                self.covers.pop();
            }
        }
        self.allows_fins
            && self.add_covers(uncovered - Cells::only(cell), targets & Cells::peers(cell))
    }

    fn describe(&self) -> Described {
        let (digit, area, covered) = (self.digit, cells_of(&self.bases), cells_of(&self.covers));
        let (body, count) = (self.places & area, Count(self.size));
        let fins = body - covered;
        let targets = (self.places & covered & fins.common_peers()) - area;
        let removals = Candidates::new(targets, digit.mask());
        let [bases, covers] = [&self.bases, &self.covers].map(|units| {
            let mut units = units.clone();
            units.sort_by_key(|it| (it.kind() == Kind::Box, it.number()));
            units
        });
        let nudge = say::franken_fish_nudge(and(bases.clone()));
        let start = say::franken_fish(digit, and(bases), count);
        let (any_cover, covers) = (or(covers.clone()), and(covers));
        let rest = match fins.is_empty() {
            true => say::franken_covers(digit, any_cover, covers, count, cannot_be(&removals)),
            false => {
                let (all, any, targets) = (and(fins.iter()), or(fins.iter()), and(targets.iter()));
                say::franken_fins(digit, any_cover, covers, count, all, any, targets)
            }
        };
        Described {
            technique: Technique::FrankenFish,
            removals,
            basis: Candidates::new(area, digit.mask()),
            description: Description {
                pattern: Candidates::new(body, digit.mask()),
                area,
                nudge,
                explanation: sentences([start, rest]),
                ..Description::default()
            },
        }
    }
}
