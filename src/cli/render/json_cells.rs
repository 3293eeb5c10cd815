//! Cells and placements in JSON.

use serde::Serialize;

use crate::puzzle::Position;

/// As in the schema.
#[derive(Serialize)]
pub(super) struct Cell {
    row: u8,
    column: u8,
}

impl From<Position> for Cell {
    fn from(cell: Position) -> Self {
        let (row, column) = (cell.row(), cell.column());
        Self { row, column }
    }
}

/// As in the schema.
#[derive(Serialize)]
pub(super) struct Placement {
    cell: Cell,
    digit: u8,
}

impl From<(Position, u8)> for Placement {
    fn from((cell, digit): (Position, u8)) -> Self {
        let cell = cell.into();
        Self { cell, digit }
    }
}

/// Cells or placements in their JSON form.
pub(super) fn list<T: Copy, Json: From<T>>(items: &[T]) -> Vec<Json> {
    items.iter().map(|&it| it.into()).collect()
}
