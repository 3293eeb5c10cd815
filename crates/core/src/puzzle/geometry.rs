//! Which cells a board has, and which digits.
//!
//! One or more grids of one shape lie on a *canvas*, and any extra cells fill further rows below
//! them. A cell's index is its place among the cells that exist, in row-major order.

use super::digit_range::DigitRange;
use super::error::InvalidPuzzle;
use super::position::{CellIndex, MAX_CELL_COUNT, Position};
use super::shape::Shape;

/// The most grids on one canvas.
pub(super) const MAX_GRIDS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Geometry {
    pub(super) digits: DigitRange,
    /// Of each grid, with its rows and columns stated.
    pub(super) shape: Shape,
    /// The top left cell of each grid. Empty for one at r1c1.
    pub(super) grids: Vec<Position>,
    /// The rows and columns of the canvas, without the extra cells.
    pub(super) height: usize,
    pub(super) width: usize,
    /// With the extra cells.
    pub(super) cell_count: usize,
    /// Every cell in order. Empty if `grids` is.
    positions: Vec<Position>,
}

impl Geometry {
    pub(super) const fn square(size: usize) -> Self {
        Self {
            digits: DigitRange::new(size, false),
            shape: Shape::square(size),
            grids: Vec::new(),
            height: size,
            width: size,
            cell_count: size * size,
            positions: Vec::new(),
        }
    }

    pub(super) fn new(
        size: usize,
        shape: Shape,
        grids: &[Position],
    ) -> Result<Self, InvalidPuzzle> {
        let shape = shape.settled(size)?;
        let grids = if grids == [Position::FIRST] {
            &[]
        } else {
            grids
        };
        let mut positions = cells_of_grids(shape, grids)?;
        let extent = |line: fn(Position) -> u8| positions.iter().map(|&it| line(it).into()).max();
        let height = extent(Position::row).unwrap_or(shape.rows);
        let width = extent(Position::column).unwrap_or(shape.columns);
        let on_board = positions.len().max(shape.rows * shape.columns);
        let room = (MAX_CELL_COUNT.checked_sub(on_board)).ok_or_else(|| {
            let cause = format!("they have {on_board} cells; at most {MAX_CELL_COUNT} are allowed");
            InvalidPuzzle::new("grids", cause)
        })?;
        let room = room.min((usize::from(u8::MAX) - height) * width);
        if shape.extra_cells > room {
            let cause = format!("this board has room for {room}, not {}", shape.extra_cells);
            return Err(InvalidPuzzle::new("shape.extra_cells", cause));
        }
        if !grids.is_empty() {
            positions
                .extend((0..shape.extra_cells).map(|it| Position::at(height * width + it, width)));
        }
        Ok(Self {
            digits: DigitRange::new(size, shape.from_zero),
            shape,
            grids: grids.into(),
            height,
            width,
            cell_count: on_board + shape.extra_cells,
            positions,
        })
    }

    /// Whether it is one grid with a row for each digit, from 1, and nothing else.
    #[inline]
    pub(super) fn is_square(&self) -> bool {
        self.grids.is_empty() && self.shape == Shape::square(self.digits.count())
    }

    /// Whether both have the same cells and digits, in whatever order their grids are listed.
    pub(super) fn has_cells_of(&self, other: &Self) -> bool {
        (self.digits, self.shape, &self.positions) == (other.digits, other.shape, &other.positions)
    }

    /// Whether each row and column of each grid holds every digit.
    pub(super) fn has_full_lines(&self) -> bool {
        let Shape { rows, columns, .. } = self.shape;
        !self.shape.no_houses && rows == self.digits.count() && columns == rows
    }

    /// The cells but for the extra ones, which come after them.
    #[inline]
    pub(super) fn board_cells(&self) -> usize {
        self.cell_count - self.shape.extra_cells
    }

    /// The top left cell of each grid.
    pub(super) fn corners(&self) -> &[Position] {
        match self.grids[..] {
            [] => &[Position::FIRST],
            _ => &self.grids,
        }
    }

    #[inline]
    pub(super) fn position(&self, index: usize) -> Position {
        let listed = self.positions.get(index).copied();
        listed.unwrap_or_else(|| Position::at(index, self.width))
    }

    #[inline]
    pub(super) fn index(&self, position: Position) -> Option<usize> {
        if !self.positions.is_empty() {
            return self.positions.binary_search(&position).ok();
        }
        let index = position.index(self.width);
        (usize::from(position.column()) <= self.width && index < self.cell_count).then_some(index)
    }

    /// The cell of the board that is so many rows `down` and columns `right` of `cell`.
    #[inline]
    pub(super) fn step(&self, cell: usize, down: isize, right: isize) -> Option<CellIndex> {
        let index = self.index(self.position(cell).moved(down, right)?)?;
        (index < self.board_cells()).then_some(index as CellIndex)
    }

    /// The cell in the grid at `corner` that is in this `row` and `column` of it, from 0.
    #[inline]
    pub(super) fn in_grid(&self, corner: Position, row: usize, column: usize) -> CellIndex {
        let first = corner.moved(row as isize, 0).and_then(|it| self.index(it));
        (first.expect("the row is in the grid") + column) as CellIndex
    }

    /// The row and column, from 0, of `position` in the grid at `corner`, if it is in that.
    pub(super) fn place_in(&self, corner: Position, position: Position) -> Option<(usize, usize)> {
        let row = usize::from(position.row().checked_sub(corner.row())?);
        let column = usize::from(position.column().checked_sub(corner.column())?);
        (row < self.shape.rows && column < self.shape.columns).then_some((row, column))
    }

    /// What a message calls it, after "a": "9x9 board".
    pub(super) fn name(&self) -> String {
        let (rows, columns) = (self.shape.rows, self.shape.columns);
        match self.grids.len() {
            0 => format!("{rows}x{columns} board"),
            count => format!("board of {count} {rows}x{columns} grids"),
        }
    }

    /// Why there is no cell at this `row` and `column`.
    pub(super) fn lacks(&self, row: u32, column: u32) -> String {
        let (height, width) = (self.height, self.width);
        let cause = match (self.grids.len(), self.shape.extra_cells) {
            (0, 0) if height == width => format!("rows and columns go from 1 to {width}"),
            (0, 0) => format!("it has {height} rows and {width} columns"),
            (_, 0) => "it is in none of the grids".into(),
            _ => format!(
                "the extra cells end at {}",
                self.position(self.cell_count - 1)
            ),
        };
        format!("r{row}c{column} is off the board: {cause}")
    }
}

/// In order.
fn cells_of_grids(shape: Shape, grids: &[Position]) -> Result<Vec<Position>, InvalidPuzzle> {
    if grids.len() > MAX_GRIDS {
        let cause = format!("a puzzle may have at most {MAX_GRIDS}");
        return Err(InvalidPuzzle::new("grids", cause));
    }
    // The first and the last column of each grid's part of a row, by rows.
    let mut runs = Vec::with_capacity(grids.len() * shape.rows);
    for (index, &corner) in grids.iter().enumerate() {
        let invalid = |cause: String| InvalidPuzzle::new(format!("grids[{index}]"), cause);
        if grids[..index].contains(&corner) {
            return Err(invalid(format!("{corner} is listed twice")));
        }
        let last = corner.moved(shape.rows as isize - 1, shape.columns as isize - 1);
        let last = last.ok_or_else(|| invalid("it ends beyond row or column 255".into()))?;
        runs.extend((corner.row()..=last.row()).map(|row| (row, corner.column(), last.column())));
    }
    runs.sort_unstable();
    let mut cells = Vec::new();
    for (row, first, last) in runs {
        let known = cells.last().copied();
        let run = (first..=last).filter_map(|column| Position::new(row, column));
        cells.extend(run.filter(|&it| Some(it) > known));
    }
    Ok(cells)
}
