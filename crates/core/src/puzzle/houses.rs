//! The rows, columns and regions of a board, in none of which a digit repeats.

use std::fmt;

use super::geometry::Geometry;
use super::position::{CellIndex, MAX_SIZE, Position};
use super::regions::{Cut, Regions};

/// What sort of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// A row of a grid.
    Row,
    /// A column of a grid.
    Column,
    /// A box of a grid.
    Box,
    /// A piece of a jigsaw.
    Region,
}

/// A row, a column or a region. It displays as "row 3", or "row 9 of the grid at r7c7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    /// What sort it is.
    pub kind: HouseKind,
    /// The index of its grid. 0 for a piece of a jigsaw.
    pub grid: usize,
    /// From 1: a line's number on the canvas, a box's in its grid, or a piece's on the board.
    pub number: usize,
    /// Among several grids: the top left cell of a line's grid, or else its own first cell.
    pub place: Option<Position>,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, is_line) = match self.kind {
            HouseKind::Row => ("row", true),
            HouseKind::Column => ("column", true),
            HouseKind::Box => ("box", false),
            HouseKind::Region => ("region", false),
        };
        match self.place {
            None => write!(f, "{noun} {}", self.number),
            Some(corner) if is_line => write!(f, "{noun} {} of the grid at {corner}", self.number),
            Some(first) => write!(f, "the {noun} at {first}"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Houses<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) regions: &'a Regions,
}

impl Houses<'_> {
    /// Shows `each` the rows, columns and boxes of one grid after another, and then any pieces of a
    /// jigsaw. A box that grids share comes only with the first, unless `repeats_shared`.
    pub(super) fn for_each(self, repeats_shared: bool, mut each: impl FnMut(House, &[CellIndex])) {
        let (geometry, shape) = (self.geometry, self.geometry.shape);
        if shape.no_houses {
            return;
        }
        let (mut cells, mut starts) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        for (grid, &corner) in geometry.corners().iter().enumerate() {
            (0..shape.rows).for_each(|row| starts[row] = geometry.in_grid(corner, row, 0));
            let mut block = |kind, number, [top, left, height, width]: [usize; 4]| {
                for (row, start) in cells.chunks_mut(width).zip(&starts[top..top + height]) {
                    (row.iter_mut().zip(start + left as CellIndex..)).for_each(|it| *it.0 = it.1);
                }
                let place = (!geometry.grids.is_empty()).then(|| match kind {
                    HouseKind::Box => geometry.position(cells[0].into()),
                    _ => corner,
                });
                let house = House {
                    kind,
                    grid,
                    number,
                    place,
                };
                if kind != HouseKind::Box || repeats_shared || !self.is_shared(house) {
                    each(house, &cells[..height * width]);
                }
            };
            for (row, number) in (0..shape.rows).zip(corner.row().into()..) {
                block(HouseKind::Row, number, [row, 0, 1, shape.columns]);
            }
            for (column, number) in (0..shape.columns).zip(corner.column().into()..) {
                block(HouseKind::Column, number, [0, column, shape.rows, 1]);
            }
            if let Cut::Boxes(height, width) = self.regions.cut {
                let stacks = shape.columns / width;
                for index in 0..stacks * (shape.rows / height) {
                    let (top, left) = (index / stacks * height, index % stacks * width);
                    block(HouseKind::Box, index + 1, [top, left, height, width]);
                }
            }
        }
        if matches!(self.regions.cut, Cut::Labels(_)) {
            self.for_each_piece(each);
        }
    }

    /// Whether an earlier grid has this box too.
    fn is_shared(self, house: House) -> bool {
        let (Some(first), Cut::Boxes(height, width)) = (house.place, &self.regions.cut) else {
            return false;
        };
        let earlier = self.geometry.grids[..house.grid].iter();
        let mut places = earlier.filter_map(|&it| self.geometry.place_in(it, first));
        places.any(|(row, column)| row % height == 0 && column % width == 0)
    }

    fn for_each_piece(self, mut each: impl FnMut(House, &[CellIndex])) {
        let mut pieces = Vec::with_capacity(MAX_SIZE);
        for (cell, &region) in (0..).zip(&self.regions.numbers[..self.geometry.board_cells()]) {
            if usize::from(region) == pieces.len() {
                pieces.push(([0; MAX_SIZE], 0));
            }
            let (cells, len) = &mut pieces[usize::from(region)];
            cells[*len] = cell;
            *len += 1;
        }
        for (number, (cells, len)) in (1..).zip(&pieces) {
            let place =
                (!self.geometry.grids.is_empty()).then(|| self.geometry.position(cells[0].into()));
            let house = House {
                kind: HouseKind::Region,
                grid: 0,
                number,
                place,
            };
            each(house, &cells[..*len]);
        }
    }

    /// The houses in sets that do not overlap: the rows of a grid, its columns, and its regions.
    pub(super) fn families(self) -> Vec<(HouseKind, Vec<Vec<CellIndex>>)> {
        let (mut families, mut last) = (Vec::<(_, Vec<_>)>::new(), None);
        self.for_each(true, |house, cells| {
            if last.replace((house.kind, house.grid)) != Some((house.kind, house.grid)) {
                families.push((house.kind, Vec::new()));
            }
            if let Some((_, houses)) = families.last_mut() {
                houses.push(cells.into());
            }
        });
        families
    }
}
