//! Aligned pair and triplet exclusion: trying every way to fill two or three cells.
//!
//! ```text
//! 123 45 . | 14 15 .    If the first cell is 1, the second is 4 or 5, and either
//!                       way a cell that sees both is left with nothing. Such a
//!                       cell, with no more candidates than cells are tried, is an
//!                       *excluder*.
//! ```

use crate::board::Cell;
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::{Cells, sees};
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::technique::Technique;
use crate::logic::units::in_peer_order;
use crate::logic::words::{and, box_of, cannot_be, is, number, one};

pub(in crate::logic) struct Exclusion<const N: usize> {
    cells: [Cell; N],
    /// The excluders of all the cells.
    excluders: Cells,
    removals: Candidates,
}

pub(in crate::logic) fn pair(grid: &Grid) -> Option<Exclusion<2>> {
    find_map_pairs(grid, grid.bivalue_cells(), |cells, common, _| {
        Exclusion::new(grid, cells, common)
    })
}

pub(in crate::logic) fn triplet(grid: &Grid) -> Option<Exclusion<3>> {
    let [_, bivalue, trivalue] = grid.cells_by_count();
    let excluders = bivalue | trivalue;
    find_map_pairs(grid, excluders, |[a, b], common, listed| {
        // Only a cell that sees two of the common excluders will do.
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for peers in common.iter().map(Cells::peers) {
            twice |= once & peers;
            once |= peers;
        }
        let thirds = (excluders & listed & twice) - Cells::from_iter([a, b]);
        let mut thirds = in_peer_order(a, thirds).chain(in_peer_order(b, thirds - Cells::peers(a)));
        thirds.find_map(|c| Exclusion::new(grid, [a, b, c], common & Cells::peers(c)))
    })
}

/// Visits each pair with two or more common `excluders`. `visit` also gets those, and all the
/// empty cells that have an excluder.
fn find_map_pairs<T>(
    grid: &Grid,
    excluders: Cells,
    mut visit: impl FnMut([Cell; 2], Cells, Cells) -> Option<T>,
) -> Option<T> {
    let listed = grid.empty_cells() & excluders.all_peers();
    listed.iter().find_map(|b| {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        let near = excluders & Cells::peers(b);
        for peers in near.iter().map(Cells::peers) {
            twice |= once & peers;
            once |= peers;
        }
        let mut earlier = (listed & twice).iter().take_while(|&a| a < b);
        earlier.find_map(|a| visit([a, b], near & Cells::peers(a), listed))
    })
}

impl<const N: usize> Exclusion<N> {
    #[inline]
    fn new(grid: &Grid, cells: [Cell; N], excluders: Cells) -> Option<Self> {
        let mut unproven = cells.map(|cell| grid.digits(cell));
        let all: Mask = unproven.into_iter().collect();
        let excluders: Cells = excluders
            .iter()
            .filter(|&it| grid.digits(it).is_within(all))
            .collect();
        // With none, this could only be a naked pair, and that is an earlier step.
        if excluders.is_empty() {
            return None;
        }
        let is_all_possible = any_filling(grid, &cells, &mut |digits| {
            if objection(grid, &cells, digits, excluders).is_none() {
                for (unproven, digit) in unproven.iter_mut().zip(digits) {
                    *unproven -= digit.mask();
                }
            }
            unproven == [Mask::NONE; N]
        });
        if is_all_possible {
            return None;
        }
        let removals = cells.into_iter().zip(unproven);
        let removals = removals.map(|(cell, digits)| Candidates::new(Cells::only(cell), digits));
        Some(Self {
            cells,
            excluders,
            removals: removals.fold(Candidates::NONE, |all, more| all | more),
        })
    }
}

/// Shows each choice of one candidate a cell to `test`, until one passes.
#[inline]
fn any_filling<const N: usize>(
    grid: &Grid,
    cells: &[Cell; N],
    test: &mut impl FnMut(&[Digit; N]) -> bool,
) -> bool {
    let choices = |index: usize| {
        cells
            .get(index)
            .map_or(Mask(1), |&it| grid.digits(it))
            .digits()
    };
    choices(0).any(|a| {
        choices(1).any(|b| choices(2).any(|c| test(&std::array::from_fn(|it| [a, b, c][it]))))
    })
}

enum Objection {
    /// Two cells that see each other have the same digit.
    Repeat,
    Empties(Cell),
}

#[inline]
fn objection<const N: usize>(
    grid: &Grid,
    cells: &[Cell; N],
    digits: &[Digit; N],
    excluders: Cells,
) -> Option<Objection> {
    let repeats = |i: usize| (0..i).any(|j| digits[i] == digits[j] && sees(cells[i], cells[j]));
    if (1..N).any(repeats) {
        return Some(Objection::Repeat);
    }
    let used: Mask = digits.iter().map(|digit| digit.mask()).collect();
    let emptied = excluders.iter().find(|&it| grid.digits(it).is_within(used));
    emptied.map(Objection::Empties)
}

impl<const N: usize> Finding for Exclusion<N> {
    fn technique(&self) -> Technique {
        match N {
            2 => Technique::AlignedPairExclusion,
            _ => Technique::AlignedTripletExclusion,
        }
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Remove(self.removals)
    }

    fn describe(&self, grid: &Grid) -> Description {
        let mut explanation = format!("Try each way to fill {}.", and(self.cells));
        let mut involved = Cells::from_iter(self.cells);
        for removal in self.removals.iter() {
            let mut cases = Vec::new();
            any_filling(grid, &self.cells, &mut |digits| {
                let filling = self.cells.into_iter().zip(*digits);
                let filling = filling.map(|(cell, digit)| Candidate::new(cell, digit));
                if filling.clone().any(|it| it == removal)
                    && let Some(Objection::Empties(cell)) =
                        objection(grid, &self.cells, digits, self.excluders)
                {
                    let others = filling.filter(|&it| it != removal);
                    let others = and(others.map(|it| format!("{} in {}", it.digit, it.cell)));
                    cases.push(format!("{others} would leave nothing for {cell}"));
                    involved |= Cells::only(cell);
                }
                false
            });
            explanation += &format!(" If {}, then {}.", is(removal), cases.join("; "));
        }
        explanation += &format!(" There is no other way, so {}.", cannot_be(&self.removals));
        Description {
            pattern: grid.candidates(involved, Mask::ALL),
            area: Cells::from_iter(self.cells),
            nudge: format!(
                "Look for {}: try every way to fill {} cells, one of them in {}.",
                one(self.technique()),
                number(N),
                box_of(self.cells[0])
            ),
            explanation,
            ..Description::default()
        }
    }
}
