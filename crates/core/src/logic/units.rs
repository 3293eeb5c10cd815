//! Boxes, columns and rows, and the orders in which the scale scans them.
//!
//! A *place* is a position in a unit, from 0 to 8 in row-major order.

use super::cells::Cells;
use super::mask::Mask;
use crate::board::{CELLS, Cell, UNITS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Box,
    Column,
    Row,
}

impl Kind {
    /// The two kinds of line, in the order in which fish are sought.
    pub(super) const LINES: [Self; 2] = [Self::Column, Self::Row];

    pub(super) const fn unit(self, number: usize) -> Unit {
        Unit((self as usize * 9 + number) as u8)
    }

    pub(super) fn units(self) -> impl Iterator<Item = Unit> + Clone {
        (0..9).map(move |number| self.unit(number))
    }

    /// The other kind of line. Place `n` of a line is on its line number `n`.
    pub(super) const fn across(self) -> Self {
        match self {
            Self::Column => Self::Row,
            Self::Row | Self::Box => Self::Column,
        }
    }

    /// The unit of this kind that holds `cell`.
    pub(super) const fn unit_of(self, cell: Cell) -> Unit {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        self.unit(match self {
            Self::Box => row / 3 * 3 + column / 3,
            Self::Column => column,
            Self::Row => row,
        })
    }

    /// The cells of the units with these `numbers`.
    pub(super) fn cells(self, numbers: Mask) -> Cells {
        numbers.iter().map(|it| self.unit(it).cells()).collect()
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Column => "column",
            Self::Row => "row",
        }
    }
}

/// Numbered from 0 to 26: boxes, then columns, then rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Unit(u8);

/// Each unit's cells, by place and as a set.
static MEMBERS: [([Cell; 9], Cells); 27] = {
    let mut members = [([Cell::at(0); 9], Cells::NONE); 27];
    let mut unit = 0;
    while unit < 27 {
        members[unit].0 = UNITS[18 - unit / 9 * 9 + unit % 9];
        let mut place = 0;
        while place < 9 {
            members[unit].1.0 |= 1 << members[unit].0[place].index();
            place += 1;
        }
        unit += 1;
    }
    members
};

impl Unit {
    pub(super) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Boxes, columns, rows.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Boxes, rows, columns.
    pub(super) fn all_rows_first() -> impl Iterator<Item = Self> {
        [Kind::Box, Kind::Row, Kind::Column]
            .into_iter()
            .flat_map(Kind::units)
    }

    /// The units that hold all of `cells`, which are not none: box, row, column.
    pub(super) fn holding(cells: Cells) -> impl Iterator<Item = Self> {
        let units = homes(cells.first()).iter().map(|home| home.unit);
        units.filter(move |unit| cells.is_within(unit.cells()))
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn kind(self) -> Kind {
        match self.0 / 9 {
            0 => Kind::Box,
            1 => Kind::Column,
            _ => Kind::Row,
        }
    }

    /// From 0 to 8 within its kind.
    pub(super) const fn number(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub(super) const fn cell(self, place: usize) -> Cell {
        MEMBERS[self.index()].0[place]
    }

    #[inline]
    pub(super) const fn cells(self) -> Cells {
        MEMBERS[self.index()].1
    }

    #[inline]
    pub(super) fn cells_at(self, places: Mask) -> Cells {
        places.iter().map(|place| self.cell(place)).collect()
    }

    pub(super) fn places_of(self, cells: Cells) -> Mask {
        Mask::of(|place| cells.contains(self.cell(place)))
    }
}

pub(super) fn box_of(cell: Cell) -> Unit {
    Kind::Box.unit_of(cell)
}

/// One of the three units of a cell.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub(super) unit: Unit,
    /// The cell's own place.
    pub(super) place: Mask,
    /// The places of the peers that no earlier home has.
    pub(super) new_peers: Mask,
}

static HOMES: [[Home; 3]; CELLS] = {
    const fn home(kind: Kind, cell: usize, place: usize, in_box: u16) -> Home {
        Home {
            unit: kind.unit_of(Cell::at(cell)),
            place: Mask::only(place),
            new_peers: Mask(Mask::ALL.0 & !(in_box | 1 << place)),
        }
    }
    let mut homes = [[home(Kind::Box, 0, 0, 0); 3]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell / 9, cell % 9);
        homes[cell] = [
            home(Kind::Box, cell, row % 3 * 3 + column % 3, 0),
            home(Kind::Row, cell, column, 0b111 << (column / 3 * 3)),
            home(Kind::Column, cell, row, 0b111 << (row / 3 * 3)),
        ];
        cell += 1;
    }
    homes
};

/// The cell's box, row and column.
#[inline]
pub(super) fn homes(cell: Cell) -> &'static [Home; 3] {
    &HOMES[cell.index()]
}

/// Those of `among` that see `cell`: in its box, then in the rest of its row, then of its column.
#[inline]
pub(super) fn in_peer_order(cell: Cell, among: Cells) -> impl Iterator<Item = Cell> + Clone {
    let [in_box, in_row, _] = homes(cell).map(|home| home.unit.cells());
    let peers = among & Cells::peers(cell);
    let (near, far) = (peers & in_box, peers - in_box);
    near.iter()
        .chain((far & in_row).iter())
        .chain((far - in_row).iter())
}
