//! The rules of a model, and how each narrows its cells.

use std::sync::Arc;

use super::cell_sets::SetTable;
use super::grid::Grid;
use super::sum::{Part, Summing};
use crate::puzzle::{CellIndex, Filter, MAX_SIZE, all_digits, bits};

/// For the first of two cells and then the second, and each digit there: what the other may hold.
pub(super) type Partners = [[u32; 32]; 2];

/// Its cells are kept beside it. That digits differ is no rule: it is in the model's peers.
pub(super) enum Rule {
    /// The cells differ, and hold every digit.
    House,
    /// The cells differ and hold all of these digits. One that has only some places there leaves the
    /// cells that see them all.
    Pointing(u32),
    /// The cells differ, and are so many that some digits may have to occur.
    Group,
    /// The cells differ, and have this sum.
    Cage(i32),
    Sum(Box<[Part]>, i32),
    /// As `Sum`, where the sign of a part is any weight but 0.
    Weighted(Box<[Part]>, i32),
    Pair(Arc<Partners>),
    /// The two halves of the cells hold the same digits, with no repeat in either.
    SameDigits,
    /// Whole lines, one after another, that boxes cut into segments of this length. A digit that a
    /// line has in only one segment leaves the rest of that box, and the other way round.
    Band {
        segment: usize,
    },
    Filter(Box<dyn Filter>),
}

impl Rule {
    /// About the ticks that [`Rule::narrow`] takes.
    pub(super) fn cost(&self, cells: usize, size: usize) -> usize {
        match self {
            Self::House | Self::Group => 6 + cells,
            Self::Pointing(_) => 10 + 2 * cells * size,
            Self::Pair(_) => 10 + size,
            Self::Band { .. } => 20 + 2 * cells,
            Self::SameDigits => 10 + 4 * cells,
            Self::Sum(..) | Self::Weighted(..) => 20 + 8 * cells,
            // Above nine digits, a long cage has hundreds of combinations.
            Self::Cage(_) if size > 9 && cells > 4 => 10 * cells * cells * (size - 9).min(8),
            Self::Cage(_) => 10 + 12 * cells,
            Self::Filter(filter) => 30 + filter.cost(cells) + cells * size * size / 32,
        }
    }

    /// As [`Filter::digit_sets`].
    pub(super) fn digit_sets(&self, cells: usize) -> Option<Vec<u32>> {
        match self {
            Self::Filter(filter) => filter.digit_sets(cells),
            _ => None,
        }
    }

    /// Whether the learner's clauses say all that it does.
    pub(super) fn has_clauses(&self, cells: usize) -> bool {
        match self {
            Self::Cage(_) | Self::Sum(..) | Self::Weighted(..) | Self::Filter(_) => {
                self.digit_sets(cells).is_some()
            }
            _ => true,
        }
    }

    /// False if the rule cannot hold. No cell may be empty, or have the digit of a filled peer.
    #[inline]
    pub(super) fn narrow(
        &self,
        cells: &[CellIndex],
        grid: &mut Grid,
        peers: &SetTable,
        size: usize,
    ) -> bool {
        match self {
            Self::House => house(cells, grid, all_digits(size)),
            Self::Pointing(digits) => grid.require(peers, cells, digits & !survey(cells, grid)[2]),
            Self::Group => group(cells, grid, peers),
            Self::Cage(total) => Summing { grid, peers, size }.cage(cells, *total),
            Self::Sum(parts, total) => Summing { grid, peers, size }.signed(cells, parts, *total),
            Self::Weighted(parts, total) => {
                Summing { grid, peers, size }.by_bounds::<true>(cells, parts, *total)
            }
            Self::Pair(partners) => {
                for (from, partners) in partners.iter().enumerate() {
                    let each = bits(grid.get(cells[from]))
                        .map(|it| partners[it.trailing_zeros() as usize % 32]);
                    grid.keep(cells[1 - from], each.fold(0, |union, set| union | set));
                }
                true
            }
            Self::Band { segment } => band(cells, *segment, grid, size),
            Self::SameDigits => same_digits(cells, grid),
            Self::Filter(filter) => filtered(&**filter, cells, grid, peers),
        }
    }
}

/// The digits that `cells` can hold, those that two or more can, and those that are filled in.
#[inline]
fn survey(cells: &[CellIndex], grid: &Grid) -> [u32; 3] {
    let [mut union, mut shared, mut filled] = [0; 3];
    for &cell in cells {
        let set = grid.get(cell);
        shared |= union & set;
        union |= set;
        filled |= if set & set.wrapping_sub(1) == 0 {
            set
        } else {
            0
        };
    }
    [union, shared, filled]
}

#[inline]
fn house(cells: &[CellIndex], grid: &mut Grid, digits: u32) -> bool {
    let [union, shared, filled] = survey(cells, grid);
    let with_one_place = union & !shared & !filled;
    if with_one_place != 0 {
        for &cell in cells {
            let only_here = grid.get(cell) & with_one_place;
            if only_here & only_here.wrapping_sub(1) != 0 {
                return false;
            }
            grid.keep(cell, if only_here == 0 { digits } else { only_here });
        }
    }
    union == digits
}

fn group(cells: &[CellIndex], grid: &mut Grid, peers: &SetTable) -> bool {
    let [union, _, filled] = survey(cells, grid);
    match (union.count_ones() as usize).checked_sub(cells.len()) {
        Some(0) => grid.require(peers, cells, union & !filled),
        spare => spare.is_some(),
    }
}

fn band(cells: &[CellIndex], segment: usize, grid: &mut Grid, size: usize) -> bool {
    /// The most lines in a band, which has as many boxes.
    const MOST: usize = MAX_SIZE / 2;
    let count = size / segment;
    let mut unions = [0; MOST * MOST];
    // For each line and each box: the digits in any of its segments, and those in several.
    let (mut lines, mut boxes) = ([[0; 2]; MOST], [[0; 2]; MOST]);
    let mut segments = cells.chunks_exact(segment).zip(&mut unions);
    for line in &mut lines[..count] {
        for (of_box, (cells, union)) in boxes[..count].iter_mut().zip(&mut segments) {
            *union = cells.iter().fold(0, |union, &it| union | grid.get(it));
            for [any, several] in [&mut *line, of_box] {
                (*any, *several) = (*any | *union, *several | (*any & *union));
            }
        }
    }
    // For each line and each box: the digits that some crossing house has nowhere else.
    let (mut in_line, mut in_box) = ([0; MOST], [0; MOST]);
    for (line, unions) in unions.chunks_exact(count).take(count).enumerate() {
        for (at, union) in unions.iter().enumerate() {
            in_line[line] |= union & !boxes[at][1];
            in_box[at] |= union & !lines[line][1];
        }
    }
    for (line, unions) in unions.chunks_exact(count).take(count).enumerate() {
        for (at, union) in unions.iter().enumerate() {
            let lost = union & ((in_line[line] & boxes[at][1]) | (in_box[at] & lines[line][1]));
            if lost != 0 {
                for &cell in &cells[line * size + at * segment..][..segment] {
                    grid.keep(cell, !lost);
                }
            }
        }
    }
    true
}

fn same_digits(cells: &[CellIndex], grid: &mut Grid) -> bool {
    let (first, second) = cells.split_at(cells.len() / 2);
    let surveys = [survey(first, grid), survey(second, grid)];
    let common = surveys[0][0] & surveys[1][0];
    let filled = surveys[0][2] | surveys[1][2];
    let required = if common.count_ones() as usize == first.len() {
        common
    } else {
        filled
    };
    let allowed = if filled.count_ones() as usize == first.len() {
        filled & common
    } else {
        common
    };
    for (half, [_, shared, _]) in [first, second].into_iter().zip(surveys) {
        for &cell in half {
            let only_here = grid.get(cell) & required & !shared;
            grid.keep(
                cell,
                if only_here == 0 {
                    allowed
                } else {
                    only_here & allowed
                },
            );
        }
    }
    common.count_ones() as usize >= first.len() && filled.count_ones() as usize <= first.len()
}

fn filtered(filter: &dyn Filter, cells: &[CellIndex], grid: &mut Grid, peers: &SetTable) -> bool {
    let (mut few, mut many) = ([0; MAX_SIZE], Vec::new());
    let sets = few.get_mut(..cells.len()).unwrap_or_else(|| {
        many.resize(cells.len(), 0);
        &mut many
    });
    sets.iter_mut()
        .zip(cells)
        .for_each(|(set, &cell)| *set = grid.get(cell));
    let Some(required) = filter.narrow(sets) else {
        return false;
    };
    cells
        .iter()
        .zip(sets)
        .for_each(|(&cell, set)| grid.keep(cell, *set));
    required == 0 || grid.require(peers, cells, required & !survey(cells, grid)[2])
}
