//! Cutting a run of rows into grids.

use super::found::Found;
use super::row::{self, Row};
use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::Cause;

/// So many lines of numbers in a row are no titles.
const MIN_UNKNOWN_LAYOUT: usize = 6;

/// Each with the line on which it starts.
pub(super) type Grids = Vec<(u64, Found)>;
pub(super) type Rows = Vec<(u64, Row)>;

/// Rows with no title between them. If they are no whole number of grids, one has lost or gained a
/// row, and each that could be that one is damage.
pub(super) struct Block {
    pub(super) rows: Rows,
    /// That of its first sound row.
    pub(super) size: Option<usize>,
    /// Whether its blanks are empty fields.
    pub(super) is_sheet: bool,
    /// Whether some row is neither all blank nor a likely title.
    pub(super) has_content: bool,
    pub(super) fault: Option<Cause>,
}

impl Block {
    pub(super) fn read(self, defaults: &Defaults, out: &mut Grids) {
        let (mut rows, fault) = (self.rows, self.fault);
        if fault == Some(Cause::DrawnVariant) {
            return out.extend(rows.first().map(|it| (it.0, Cause::DrawnVariant.into())));
        }
        let is_suited = |&size: &usize| {
            rows.iter()
                .any(|(_, row)| row.is_sound && cells::suit(&row.cells, size, defaults))
        };
        let Some(size) = self
            .size
            .filter(is_suited)
            .filter(|_| square_side(&rows).is_none_or(|it| Some(it) == self.size))
        else {
            return report_unread(&rows, defaults, out);
        };
        if rows.len() % size == 1 && rows[0].1.may_be_heading() || is_heading_of_sheet(&rows) {
            rows.remove(0);
        }
        let is_clear = !self.is_sheet || drop_spacing(&mut rows, size);
        let (count, is_whole) = (rows.len(), rows.len().is_multiple_of(size));
        if !is_whole && (!self.has_content || count < 3) {
            return report_unread(&rows, defaults, out);
        }
        let read = |grid: &[(u64, Row)]| {
            (
                grid[0].0,
                read_grid(grid, size, defaults).unwrap_or_else(Found::from),
            )
        };
        let grids = ((count + size / 2) / size).max(1);
        let fault = match fault.or((!is_clear).then_some(Cause::EmptyEdge)) {
            None if is_whole => return out.extend(rows.chunks(size).map(read)),
            None if grids == 1 => Cause::RowCount { size, found: count },
            None => Cause::Misaligned(rows[0].0, rows[count - 1].0),
            Some(fault) => fault,
        };
        // Any grid may hold the fault if all above it, counted from the top, and all below it, counted
        // from the bottom, have no clash. The others are right.
        let is_sound = |it: &(u64, Found)| matches!((&fault, &it.1), (Cause::Misaligned(..), Found::Board(Ok(board))) if board.violation().is_none());
        let mut above: Vec<_> = rows
            .chunks_exact(size)
            .map(read)
            .take(grids - 1)
            .take_while(is_sound)
            .collect();
        let mut below: Vec<_> = rows
            .rchunks_exact(size)
            .map(read)
            .take(grids - 1)
            .take_while(is_sound)
            .collect();
        let sound_above = above.len();
        above.truncate(grids - 1 - below.len());
        below.truncate(grids - 1 - sound_above);
        let damaged = rows
            .chunks(size)
            .take(grids - below.len())
            .skip(above.len());
        out.extend(
            above
                .into_iter()
                .chain(damaged.map(|it| (it[0].0, fault.clone().into())))
                .chain(below.into_iter().rev()),
        );
    }
}

/// Above a grid that leaves its blanks empty, a full row of column numbers is no part of it.
fn is_heading_of_sheet(rows: &Rows) -> bool {
    rows[0].1.may_be_title && rows.iter().any(|it| it.1.filler() == Some(Symbol::Empty))
}

/// Removes the empty rows of a sheet that only space its grids or bands. False if one at the top
/// and one at the bottom of a grid could each be the spacing.
fn drop_spacing(rows: &mut Rows, size: usize) -> bool {
    let is_empty = |it: &(u64, Row)| it.1.filler().is_some();
    let (mut kept, mut may_be_shifted, mut is_below_spacing) = (0, false, false);
    let mut is_within = |row: &(u64, Row)| {
        let is_spacing = is_empty(row) && kept % size == 0;
        kept += usize::from(!is_spacing);
        may_be_shifted |= is_below_spacing && is_empty(row) && !is_spacing && kept % size == 0;
        is_below_spacing = is_spacing || (is_below_spacing && kept % size != 0);
        !is_spacing
    };
    let mut within: Vec<_> = rows.iter().map(&mut is_within).collect();
    if kept % size != 0 || (may_be_shifted && rows.len().is_multiple_of(size)) {
        if rows.len().is_multiple_of(size) {
            return true;
        }
        within = rows.iter().map(|it| !is_empty(it)).collect();
        may_be_shifted = false;
        if !within.iter().filter(|&&it| it).count().is_multiple_of(size) {
            return false;
        }
    }
    let mut within = within.into_iter();
    rows.retain(|_| within.next() == Some(true));
    !may_be_shifted
}

/// The grid in `size` rows, without a column of labels or the empty columns around it.
fn read_grid(rows: &[(u64, Row)], size: usize, defaults: &Defaults) -> Result<Found, Cause> {
    let lines = || rows.iter().map(|it| &it.1.cells[..]);
    let is_wide = lines().all(|it| it.len() > size);
    let is_filled = |it: &Symbol| *it != Symbol::Empty;
    let first = lines()
        .filter_map(|it| it.iter().position(is_filled))
        .min()
        .unwrap_or(0);
    let last = lines()
        .filter_map(|it| it.iter().rposition(is_filled))
        .max()
        .unwrap_or(0);
    let are_labels = |column: usize| {
        row::are_labels(lines().map(|it| it.get(column).copied().unwrap_or(Symbol::Empty)))
    };
    let start = match first {
        _ if !is_wide => 0,
        _ if are_labels(first)
            && (last >= first + size || lines().all(|it| it.len() == size + 1)) =>
        {
            first + 1
        }
        1.. if last + 1 - first < size && lines().any(|it| it.len() != first + size) => {
            return Err(Cause::EmptyEdge);
        }
        _ => first,
    };
    let end = if are_labels(start + size) {
        start + size
    } else {
        usize::MAX
    };
    // Where blanks are empty fields, one more in a single row has shifted that row.
    let may_be_padded = is_wide
        || lines()
            .flatten()
            .any(|it| it.may_be_blank() && is_filled(it));
    let mut symbols = Vec::with_capacity(size * size);
    for (row, cells) in (1..).zip(lines()) {
        let cells = cells.get(start..end.min(cells.len())).unwrap_or_default();
        match cells.split_at_checked(size) {
            Some((cells, rest))
                if rest.is_empty() || (may_be_padded && !rest.iter().any(is_filled)) =>
            {
                symbols.extend(cells)
            }
            _ => {
                return Err(Cause::RowWidth {
                    size,
                    row,
                    found: cells.len(),
                });
            }
        }
    }
    // Bars between the cells show the boxes, unless a flag gives them.
    let drawn = rows[0]
        .1
        .box_width
        .filter(|&width| rows.iter().all(|it| it.1.box_width == Some(width)));
    Ok(
        match drawn.filter(|_| defaults.boxes.is_none() && !defaults.is_attempt) {
            Some(width) => {
                let boxes = Some((size / width, width));
                Found::of_grid(
                    &symbols,
                    size,
                    &Defaults {
                        boxes,
                        ..defaults.clone()
                    },
                )
            }
            None => Found::of_grid(&symbols, size, defaults),
        },
    )
}

/// The side of the squares that `rows` make, if they all have one width and no heading.
fn square_side(rows: &[(u64, Row)]) -> Option<usize> {
    let first = &rows.first()?.1;
    let side = first.cells.len();
    let is_plain = |it: &Row| it.cells.len() == side && it.filler().is_none();
    let has_margin = |at: usize| {
        rows.iter()
            .all(|it| it.1.cells.get(at) == Some(&Symbol::Empty))
    };
    let has_labels = row::are_labels(
        rows.iter()
            .skip(1)
            .take(4)
            .filter_map(|it| it.1.cells.first().copied()),
    ) && first.is_sound;
    ((4..=25).contains(&side)
        && rows.len().is_multiple_of(side)
        && rows.iter().all(|it| is_plain(&it.1))
        && !has_labels
        && !has_margin(0)
        && !has_margin(side - 1))
    .then_some(side)
}

/// Reports rows that make no grid of an expected size, unless they are titles or borders.
pub(super) fn report_unread(rows: &[(u64, Row)], defaults: &Defaults, out: &mut Grids) {
    let mut content = rows.iter().filter(|it| it.1.filler().is_none());
    let Some((line, first)) = content.clone().next() else {
        return;
    };
    let size = defaults.likeliest_size();
    let as_board = |row: &Row| cells::wrong_count(&row.cells, defaults);
    let are_small_boards = content
        .clone()
        .all(|it| matches!(as_board(&it.1), Cause::Size(_)));
    let is_wrapped = first.cells.len() != 3
        && rows
            .iter()
            .all(|it| it.1.cells.len() * rows.len() == size * size);
    let together =
        |rows: &[(u64, Row)]| Vec::from_iter(rows.iter().flat_map(|it| it.1.cells.iter().copied()));
    let has_digits_of = |&side: &usize| {
        side == size
            || rows
                .iter()
                .flat_map(|it| &it.1.cells)
                .all(|it| it.fits(side))
    };
    match square_side(rows)
        .filter(has_digits_of)
        .filter(|_| !are_small_boards)
    {
        Some(side) => out.extend(rows.chunks(side).map(|grid| {
            let cells = together(grid);
            let found = match side == size {
                true => Found::of_grid(&cells, side, defaults),
                false => cells::wrong_count(&cells, defaults).into(),
            };
            (grid[0].0, found)
        })),
        None if is_wrapped && rows.len() > size => {
            out.push((*line, Found::of_grid(&together(rows), size, defaults)))
        }
        None if content.clone().count() < MIN_UNKNOWN_LAYOUT
            && content.all(|it| it.1.may_be_title) => {}
        None if rows.len() < 3 || first.cells.len() > size + 2 => {
            let boards = rows
                .iter()
                .filter(|it| it.1.filler().is_none() && (!it.1.may_be_title || rows.len() >= 3));
            out.extend(boards.map(|(line, row)| (*line, as_board(row).into())));
        }
        None => out.push((*line, Cause::UnknownLayout.into())),
    }
}
