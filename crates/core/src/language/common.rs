//! The messages of `common.ftl` that every technique engine uses.

use super::declare::messages;
use super::phrase::List;
use crate::puzzle::Position;

messages! {
    /// "row 3".
    unit_row(number: usize);
    unit_column(number: usize);
    unit_box(number: usize);
    /// "rows 2 and 7". `kind` is `row`, `column` or `box`.
    units(kind: &'static str, numbers: List);
    /// "r1c1 is 7".
    cell_is(cell: Position, digit: u8);
    /// "r1c1 and r1c2 cannot be 3 or 4".
    cells_cannot_be(cells: List, digits: List);
    /// "r1c1 sees both, so it cannot be 7." `seen` is `both`, `three`, `each` or `colours`.
    see_and_cannot_be(cells: List, seen: &'static str, digits: List);
    /// In place of an explanation for which a reply has no room.
    argument_omitted();
}
