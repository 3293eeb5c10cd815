//! Aligned pair and triplet exclusion: trying every way to fill two or three cells.
//!
//! ```text
//! 123 45 . | 14 15 .    If the first cell is 1, the second is 4 or 5, and either
//!                       way a cell that sees both is left with nothing. Such a
//!                       cell, with no more candidates than cells are tried, is an
//!                       *excluder*.
//! ```

use crate::board::Cell;
use crate::language::{Count, Join, and, list, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::{Cells, sees};
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be, is};
use crate::logic::technique::Technique;
use crate::logic::units::{box_of, in_peer_order};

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
        let mut thirds = (excluders & listed & twice) - Cells::from_iter([a, b]);
        // An earlier pair has tried these three already, with `a` or `b` as its third.
        for (third, other) in [(a, b), (b, a)] {
            if excluders.contains(third) {
                let near = if sees(third, other) {
                    Cells::ALL
                } else {
                    Cells::peers(third)
                };
                thirds -= near & Cells::before(third);
            }
        }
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
        // Two cells have at most 13 common peers.
        let (mut masks, mut count) = ([Mask::NONE; 14], 0);
        for digits in excluders.iter().map(|it| grid.digits(it)) {
            masks[count] = digits;
            count += usize::from(digits.is_within(all));
        }
        // With none, this could only be a naked pair, and that is an earlier step.
        if count == 0 {
            return None;
        }
        // The last cell's digits are tried all at once. For a pair, `b` repeats `a`.
        let (second, last) = (cells[N - 2], cells[N - 1]);
        let if_seen = |cell, other| {
            if sees(cell, other) {
                Mask::ALL
            } else {
                Mask::NONE
            }
        };
        let shared = [
            if_seen(cells[0], second),
            if_seen(cells[0], last),
            if_seen(second, last),
        ];
        for a in grid.digits(cells[0]).digits().map(Digit::mask) {
            let choices = if N == 2 {
                a
            } else {
                grid.digits(second) - (a & shared[0])
            };
            for b in choices.digits().map(Digit::mask) {
                let mut possible = grid.digits(last) - (a & shared[1]) - (b & shared[2]);
                for left in masks[..count].iter().map(|&it| it - a - b) {
                    possible -= [Mask::ALL, left, Mask::NONE][left.len().min(2)];
                }
                if !possible.is_empty() {
                    unproven[0] -= a;
                    unproven[N - 2] -= b;
                    unproven[N - 1] -= possible;
                }
            }
        }
        if unproven == [Mask::NONE; N] {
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

    /// Each way to fill the other cells beside `fixed`, in which no two that see each other agree.
    fn fillings(&self, grid: &Grid, fixed: Candidate) -> Vec<Vec<Candidate>> {
        let mut fillings = vec![vec![fixed]];
        for cell in self.cells.into_iter().filter(|&it| it != fixed.cell) {
            let extend = |filling: &Vec<Candidate>| {
                let seen: Mask = filling
                    .iter()
                    .filter(|it| sees(it.cell, cell))
                    .map(|it| it.digit.mask())
                    .collect();
                let digits = (grid.digits(cell) - seen).digits();
                digits
                    .map(|it| [&filling[..], &[Candidate::new(cell, it)]].concat())
                    .collect::<Vec<_>>()
            };
            fillings = fillings.iter().flat_map(extend).collect();
        }
        fillings
    }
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

    fn basis(&self, grid: &Grid) -> Candidates {
        Candidates::new(self.describe(grid).pattern.cells(), Mask::ALL)
    }

    fn describe(&self, grid: &Grid) -> Description {
        let mut told = vec![say::exclusion_start(and(self.cells))];
        let mut involved = Cells::from_iter(self.cells);
        for removal in self.removals.iter() {
            let mut cases = Vec::new();
            for filling in self.fillings(grid, removal) {
                let used: Mask = filling.iter().map(|it| it.digit.mask()).collect();
                if let Some(cell) = self
                    .excluders
                    .iter()
                    .find(|&it| grid.digits(it).is_within(used))
                {
                    let others = and(filling[1..]
                        .iter()
                        .map(|it| say::digit_in(it.digit, it.cell)));
                    cases.push(say::exclusion_case(others, cell));
                    involved |= Cells::only(cell);
                }
            }
            told.push(say::exclusion_cases(is(removal), list(Join::Cases, cases)));
        }
        told.push(say::exclusion_end(cannot_be(&self.removals)));
        Description {
            pattern: grid.candidates(involved, Mask::ALL),
            area: Cells::from_iter(self.cells),
            nudge: say::exclusion_nudge(self.technique(), Count(N), box_of(self.cells[0])),
            explanation: sentences(told),
            ..Description::default()
        }
    }
}
