//! Hidden rectangle: a unique rectangle that shows in the places of one digit.
//!
//! ```text
//! ab   . . | abc  . .    The row and the column of the corner marked * have a only
//! abd  . . | abe* . .    in the rectangle. If * were b, its two neighbours would be
//!                        a and the first corner b, and the four could be swapped.
//! ```

use crate::board::Cell;
use crate::language::or;
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, box_of};

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    grid.bivalue_cells().iter().find_map(|start| {
        let pair = grid.digits(start);
        let holders = grid.cells_with_all(pair);
        holders
            .iter()
            .find_map(|corner| rectangle(grid, holders, start, corner))
    })
}

/// `holders` are the cells with both digits of `start`, and `corner` is to be opposite it.
fn rectangle(grid: &Grid, holders: Cells, start: Cell, corner: Cell) -> Option<Described> {
    let in_row = Cell::new(corner.row(), start.column())?;
    let in_column = Cell::new(start.row(), corner.column())?;
    let cells = Cells::from_iter([start, corner, in_row, in_column]);
    let spans_two_boxes = (box_of(start) == box_of(in_row)) != (box_of(start) == box_of(in_column));
    if cells.len() < 4 || !spans_two_boxes || !cells.is_within(holders) {
        return None;
    }
    let (pair, [row, column]) = (
        grid.digits(start),
        [Kind::Row, Kind::Column].map(|it| it.unit_of(corner)),
    );
    let area = row.cells() | column.cells();
    let a = pair
        .digits()
        .find(|&it| (grid.cells_with(it) & area).is_within(cells))?;
    let b = (pair - a.mask()).first_digit();
    Some(Described {
        technique: Technique::HiddenRectangle,
        removals: Candidates::new(Cells::only(corner), b.mask()),
        basis: Candidates::new(Cells::only(start), Mask::ALL) | Candidates::new(area, a.mask()),
        description: Description {
            pattern: Candidates::new(cells, pair),
            area,
            nudge: say::hidden_rectangle_nudge(box_of(start)),
            explanation: say::hidden_rectangle(
                corner,
                row,
                in_row,
                column,
                in_column,
                start,
                or(pair.digits()),
                a,
                b,
            ),
            ..Description::default()
        },
    })
}
