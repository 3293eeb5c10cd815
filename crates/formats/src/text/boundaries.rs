//! Dividing a run of rows into grids, so that a grid with too few or too many spoils only itself.
//!
//! 1. Split at the widest gaps, and again within any part that is too long for one grid.
//! 2. Join short neighbours, such as the three bands of a grid, to come closest to nine rows.
//! 3. Where many rows have no gap at all, count off nine at a time from both ends.

use super::row_line::RowLine;
use crate::row::{self, Row};
use sudokud_core::puzzle::DigitSet;

/// A part with more rows is taken for more than one grid, if it has a gap to split at.
const MAX_GRID_ROWS: usize = 11;
/// A part with this many rows is a grid of its own, even if a row is missing.
const MIN_GRID_ROWS: usize = 8;
/// Two parts that each have this many rows, more than half of a grid, are never one grid.
const MOST_OF_A_GRID: usize = 5;
/// A run with no gap and more rows than this is closer to two grids than to one.
const MAX_UNDIVIDED_ROWS: usize = 13;

/// What lies between two rows, from the narrowest to the widest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Border,
    BlankLine,
    /// Two borders, two blank lines or a comment.
    Wide,
    Title,
}

/// A row whose grid is not yet known.
#[derive(Clone, Copy)]
pub(super) struct HeldRow {
    pub(super) parsed: RowLine,
    pub(super) line: u64,
    /// The gap above this row.
    pub(super) gap: Gap,
}

/// The next `length` rows, at least one, are a grid.
#[derive(Clone, Copy)]
pub(super) struct GridSpan {
    pub(super) length: usize,
    /// False if rows of its neighbours may have slipped into it.
    pub(super) is_certain: bool,
}

pub(super) fn widest_gap(rows: &[HeldRow]) -> Gap {
    rows.iter()
        .skip(1)
        .map(|held| held.gap)
        .max()
        .unwrap_or_default()
}

/// Whether nine rows are spaced as one grid is: alike between bands, and alike within them.
pub(super) fn is_regular(rows: &[HeldRow]) -> bool {
    let model = |index: usize| if index.is_multiple_of(3) { 3 } else { 1 };
    (1..rows.len()).all(|index| rows[index].gap == rows[model(index)].gap)
}

/// Removes the lines that only looked like rows: numeric titles, column labels, and the empty
/// rows around sheets.
pub(super) fn drop_non_rows(rows: &mut Vec<HeldRow>) {
    let mut dropped = vec![None; rows.len()];
    let mut start = 0;
    for run in rows.chunk_by(|_, below| below.gap < Gap::BlankLine) {
        let spacers = spacers(run);
        let mut kept = 0;
        for (index, held) in run.iter().enumerate() {
            let is_title =
                held.parsed.may_be_title || (index == 0 && run.len() % 9 == 1 && is_heading(run));
            dropped[start + index] = match spacers {
                _ if kept % 9 == 0 && is_title => Some(Gap::Title),
                Spacers::All if held.parsed.is_empty => Some(Gap::BlankLine),
                Spacers::EveryTenth(first) if index % 10 == first => Some(Gap::BlankLine),
                _ => None,
            };
            kept += usize::from(dropped[start + index].is_none());
        }
        start += run.len();
    }
    let (mut dropped, mut gap) = (dropped.into_iter(), Gap::None);
    rows.retain_mut(|held| {
        let replacement = dropped.next().flatten();
        held.gap = held.gap.max(std::mem::take(&mut gap));
        gap = replacement.map_or(Gap::None, |replacement| replacement.max(held.gap));
        replacement.is_none()
    });
}

/// Whether the first of `rows` heads the columns: by number, or as the empty header of a table.
fn is_heading(rows: &[HeldRow]) -> bool {
    let is_blank = rows[0].parsed.row == Row::BLANK && rows[0].parsed.blank.is_none();
    counts_columns(&rows[0])
        || (is_blank && rows.get(1).is_some_and(|next| next.gap == Gap::Border))
}

/// Whether a row reads 1 to 9, or 0 to 8.
fn counts_columns(held: &HeldRow) -> bool {
    let cells = held.parsed.row.cells;
    let from = |first: u8| (1..9).all(|index| cells[index] == DigitSet::only(first + index as u8));
    from(0) || from(1)
}

/// Which empty rows of a sheet lie between boards, and not in them.
#[derive(Clone, Copy)]
enum Spacers {
    None,
    All,
    EveryTenth(usize),
}

fn spacers(run: &[HeldRow]) -> Spacers {
    let is_empty = |held: &HeldRow| held.parsed.is_empty;
    let every_tenth = |first: usize| {
        let rows = run.iter().skip(first).step_by(10);
        rows.len() > 0 && (run.len() - rows.len()).is_multiple_of(9) && rows.clone().all(is_empty)
    };
    let filled = run.iter().filter(|held| !is_empty(held)).count();
    let in_whole = |rows: usize| run.split(is_empty).all(|part| part.len() % rows == 0);
    match (every_tenth(0), every_tenth(9)) {
        _ if run.len() == 9 => Spacers::None,
        // Where blanks are written out, an empty row is not a row of them.
        _ if !run.len().is_multiple_of(9) && run.iter().any(|held| held.parsed.blank.is_some()) => {
            Spacers::All
        }
        _ if in_whole(9) || (!run.len().is_multiple_of(9) && filled == 9) => Spacers::All,
        (true, false) => Spacers::EveryTenth(0),
        (false, true) => Spacers::EveryTenth(9),
        _ => Spacers::None,
    }
}

pub(super) fn into_grids(rows: &[HeldRow]) -> Vec<GridSpan> {
    let mut parts = Vec::new();
    split(rows, &mut parts);
    let mut spans = Vec::new();
    let mut rest = &parts[..];
    while !rest.is_empty() {
        let joined;
        (joined, rest) = rest.split_at(parts_in_next_grid(rest));
        match joined {
            [run] if run.len() > MAX_UNDIVIDED_ROWS => split_by_nines(run, &mut spans),
            _ => spans.push(GridSpan {
                length: joined.iter().map(|part| part.len()).sum(),
                is_certain: true,
            }),
        }
    }
    spans
}

/// Each level splits at a narrower gap, so there are at most five.
fn split<'a>(rows: &'a [HeldRow], parts: &mut Vec<&'a [HeldRow]>) {
    let gap = widest_gap(rows);
    let groups = rows.chunk_by(|_, below| below.gap < gap);
    let is_one_grid = gap < Gap::Wide
        && rows.len() <= MAX_GRID_ROWS
        && groups.clone().all(|group| group.len() != 9);
    if gap == Gap::None || is_one_grid {
        parts.extend(Some(rows).filter(|rows| !rows.is_empty()));
    } else {
        groups.for_each(|group| split(group, parts));
    }
}

fn parts_in_next_grid(parts: &[&[HeldRow]]) -> usize {
    let mut rows = parts[0].len();
    for (count, part) in parts.iter().enumerate().skip(1) {
        let joined = rows + part.len();
        let comes_closer = joined.abs_diff(9) < rows.abs_diff(9) && part.len() < MIN_GRID_ROWS;
        if (joined != 9 && !comes_closer) || rows.min(part.len()) >= MOST_OF_A_GRID {
            return count;
        }
        rows = joined;
    }
    parts.len()
}

/// Divides rows with no gaps between them.
///
/// If they are not a multiple of nine, the grids before the fault are in step with the first
/// row, and those after it with the last. Out of step, digits nearly always clash. So the fault
/// lies where the clashes begin from each end, and every grid that could hold it is uncertain.
fn split_by_nines(rows: &[HeldRow], spans: &mut Vec<GridSpan>) {
    // The nearest whole number of grids.
    let grids = (rows.len() + 4) / 9;
    let span = |length, is_certain| GridSpan { length, is_certain };
    if rows.len().is_multiple_of(9) {
        return spans.extend(std::iter::repeat_n(span(9, true), grids));
    }
    let is_plausible = |grid: &&[HeldRow]| {
        let rows: Vec<_> = grid.iter().map(|held| held.parsed.row).collect();
        row::assemble(&rows).is_ok_and(|board| board.violation().is_none())
    };
    let last = grids - 1;
    let from_top = rows.chunks(9).take(last).take_while(is_plausible).count();
    let from_bottom = last - rows.rchunks(9).take(last).take_while(is_plausible).count();
    let suspects = from_top.min(from_bottom)..=from_top.max(from_bottom);
    spans.extend((0..grids).map(|grid| {
        if grid == *suspects.start() {
            span(rows.len() - 9 * last, from_top == from_bottom)
        } else {
            span(9, !suspects.contains(&grid))
        }
    }));
}
