//! Finding the board in a drawing of overlapping grids, or in the cells of a board that is known.
//!
//! A place between grids is a space, an empty field, or any mark that is no digit. Unless the board
//! is known, its grids are 9×9, and it is an arrangement with a name, turned or mirrored; or each of
//! its grids has a cell that no other 9×9 block has.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sudokud_core::puzzle::{Arrangement, Position, Puzzle, Rules};

use crate::defaults::Defaults;
use crate::error::{Cause, Reading};

/// Two grids that share all but one band.
pub(super) const MIN_CELLS: usize = 108;
/// With fewer, a board with no place between its grids could as well be a square one.
const MIN_GIVENS: usize = 17;
const SIDE: usize = 9;
const BLANK: u8 = b'.';

/// A line's cells: where each stands in it, and its symbol, with one kind of blank.
pub(super) type DrawnRow = Vec<(usize, u8)>;

/// Each arrangement in each way that it can lie.
static KNOWN: LazyLock<Vec<(&str, Rules)>> = LazyLock::new(|| {
    let mut known = Vec::new();
    for (arrangement, way) in Arrangement::ALL
        .iter()
        .flat_map(|it| (0..4).map(move |way| (it, way)))
    {
        let grids = arrangement.grids();
        let last = grids.iter().map(|it| it.column()).max().unwrap_or(1);
        let turned = |it: &Position| {
            let column = if way & 1 == 0 {
                it.column()
            } else {
                last + 1 - it.column()
            };
            if way & 2 == 0 {
                Position::new(it.row(), column)
            } else {
                Position::new(column, it.row())
            }
        };
        let board = board_of(grids.iter().filter_map(turned).collect());
        known.extend(
            board
                .map(|it| (arrangement.name(), it))
                .filter(|it| !known.contains(it)),
        );
    }
    known
});

fn board_of(grids: BTreeSet<Position>) -> Option<Rules> {
    Rules::new(SIDE)
        .ok()?
        .with_grids(&Vec::from_iter(grids))
        .ok()
}

/// The cells of `line`, unless it has anything but cells and what may part them. A border has none.
pub(super) fn drawn_row(line: &str, defaults: &Defaults) -> Option<DrawnRow> {
    let has_letters = defaults.board.as_ref().is_some_and(|it| it.size() > 9);
    let has_fields = line
        .trim_end_matches([',', ';', '\t', ' ', '\r'])
        .matches([',', ';', '\t'])
        .count()
        >= SIDE - 1;
    let (mut row, mut field, mut is_border) = (DrawnRow::new(), 0, true);
    for (column, character) in line.chars().enumerate() {
        let symbol = match character {
            '0'..='9' => character as u8,
            'A'..='P' | 'a'..='p' if has_letters => character as u8,
            '.' | '·' | '_' | '*' | '?' | 'x' | 'X' | '#' | '-' => BLANK,
            ',' | ';' | '\t' => {
                field += 1;
                continue;
            }
            ' ' | '\r' | '\u{a0}' | '|' | '+' | '=' | '/' | '[' | ']' | '\u{2500}'..='\u{257f}' => {
                continue;
            }
            _ => return None,
        };
        is_border &=
            matches!(character, '-' | '#' | '*') || character.is_alphabetic() && symbol != BLANK;
        row.push((if has_fields { field } else { column }, symbol));
    }
    let is_word = has_letters && row.len() < 4;
    match is_border && (is_word || row.iter().all(|it| it.1 == BLANK)) {
        true => (!is_word || row.iter().all(|it| it.1 == BLANK)).then(DrawnRow::new),
        false => Some(row),
    }
}

/// The puzzle in a line that has all its cells.
pub(super) fn in_line(line: &str, defaults: &Defaults) -> Option<Reading> {
    let least = defaults
        .board
        .as_ref()
        .map_or(MIN_CELLS, Rules::board_cell_count);
    let row = (line.len() >= least).then(|| drawn_row(line, defaults))??;
    (row.len() >= least).then(|| read(&[row], defaults))?
}

/// The puzzle that `rows` draw, if they are meant as one.
pub(super) fn read(rows: &[DrawnRow], defaults: &Defaults) -> Option<Reading> {
    let givens = rows.iter().flatten().filter(|it| !is_blank(it.1)).count();
    let picture = Picture::of(rows);
    if let Some(board) = &defaults.board {
        let cells = picture
            .cells_of(board)
            .ok_or_else(|| misfit(rows, board, &board.board_name()));
        return Some(
            cells
                .map_err(Into::into)
                .and_then(|it| puzzle(board, &it, defaults)),
        );
    }
    if picture.count < MIN_CELLS || givens < MIN_GIVENS || defaults.likeliest_size() != SIDE {
        return None;
    }
    let fitting = KNOWN
        .iter()
        .filter_map(|it| Some((&it.1, picture.cells_of(&it.1)?)));
    let mut fitting = Vec::from_iter(fitting.filter(|it| has_givens_throughout(it.0, &it.1)));
    if fitting.is_empty() {
        let board = picture.own_board();
        let cells = board.as_ref().and_then(|it| picture.cells_of(it));
        return match board.zip(cells) {
            Some((board, cells)) => Some(puzzle(&board, &cells, defaults)),
            None => near_miss(rows).map(|it| Err(it.into())),
        };
    }
    let (board, cells) = fitting.pop()?;
    if !fitting.is_empty() {
        return Some(Err(Cause::WhichGrids.into()));
    }
    // With no outline, only a count of cells speaks for it. Other boards that ran together would clash.
    let has_outline = rows.len() > 1 && board.cell_count() < board.extent().0 * board.extent().1
        || picture.has_gaps();
    Some(puzzle(board, &cells, defaults))
        .filter(|it| has_outline || it.as_ref().is_ok_and(|it| it.violation().is_none()))
}

fn is_blank(symbol: u8) -> bool {
    matches!(symbol, BLANK | b'0')
}

/// Blanks around some other board would fit too, but leave a grid with no given at all.
fn has_givens_throughout(board: &Rules, cells: &[u8]) -> bool {
    board.grids().iter().all(|&corner| {
        let mut places = block(corner).filter_map(|it| board.index(it));
        places.any(|it| !is_blank(cells[it]))
    })
}

fn block(corner: Position) -> impl Iterator<Item = Position> {
    (0..(SIDE * SIDE) as isize)
        .filter_map(move |it| corner.moved(it / SIDE as isize, it % SIDE as isize))
}

fn puzzle(board: &Rules, cells: &[u8], defaults: &Defaults) -> Reading {
    Ok(Puzzle::from_text(
        defaults.rules_on(board.clone())?,
        cells,
        "",
    )?)
}

/// The cells in each row of `board`, with those of its extra cells.
fn row_lengths(board: &Rules) -> Vec<usize> {
    let cells = Vec::from_iter(board.positions());
    cells
        .chunk_by(|a, b| a.row() == b.row())
        .map(<[_]>::len)
        .collect()
}

/// Why `rows` do not draw `board`.
fn misfit(rows: &[DrawnRow], board: &Rules, name: &str) -> Cause {
    let (lengths, has_rows) = (row_lengths(board), rows.len() == board.extent().0);
    let wrong = (0..rows.len()).find(|&it| has_rows && Some(&rows[it].len()) != lengths.get(it));
    let (expected, found, place) = match wrong {
        Some(row) => (
            lengths.get(row).copied().unwrap_or(0),
            rows[row].len(),
            format!(" in row {}", row + 1),
        ),
        None => (
            board.board_cell_count(),
            rows.iter().map(Vec::len).sum(),
            String::new(),
        ),
    };
    let has_blanks = rows.iter().flatten().any(|it| is_blank(it.1));
    let advice = if has_blanks || found > expected {
        ""
    } else {
        ": write '.' or '0' for a blank"
    };
    Cause::Misfit(format!(
        "expected {expected} cells{place} for a {name}, found {found}{advice}"
    ))
}

/// What is wrong with rows of which most have the lengths that those of an arrangement have.
fn near_miss(rows: &[DrawnRow]) -> Option<Cause> {
    let has_gaps = rows.iter().any(|it| it.len() != rows[0].len());
    let (name, board) = KNOWN.iter().filter(|_| has_gaps).find(|(_, board)| {
        let mut lengths = row_lengths(board);
        let is_near =
            lengths.len().abs_diff(rows.len()) <= 1 && lengths.iter().any(|&it| it != lengths[0]);
        for row in rows {
            if let Some(place) = lengths.iter().position(|&it| it == row.len()) {
                lengths.swap_remove(place);
            }
        }
        is_near && lengths.len() <= 2
    })?;
    Some(misfit(rows, board, name))
}

struct Picture<'a> {
    rows: &'a [DrawnRow],
    count: usize,
    /// Where any row has a cell, in order.
    columns: Vec<usize>,
}

impl<'a> Picture<'a> {
    fn of(rows: &'a [DrawnRow]) -> Self {
        let columns = BTreeSet::from_iter(rows.iter().flatten().map(|it| it.0));
        Self {
            rows,
            count: rows.iter().map(Vec::len).sum(),
            columns: columns.into_iter().collect(),
        }
    }

    /// Whether it is one line with runs of spaces in it, as a canvas has.
    fn has_gaps(&self) -> bool {
        let [line] = self.rows else { return false };
        let gaps = || line.windows(2).map(|it| it[1].0 - it[0].0);
        gaps().any(|it| it == 1) && gaps().any(|it| it > 3) && gaps().all(|it| it != 2)
    }

    fn symbols(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().flatten().map(|it| it.1)
    }

    /// The place of each of its cells, if its columns are aligned on a canvas of this `width`.
    fn places(&self, width: usize) -> Option<Vec<Position>> {
        let place =
            |row: usize, column: usize| Position::of_numbers(row as u32 + 1, column as u32 + 1);
        match self.rows {
            [line] if line.len() == self.columns.len() => {
                let start = line.first()?.0;
                line.iter()
                    .map(|it| place((it.0 - start) / width, (it.0 - start) % width))
                    .collect()
            }
            _ if self.columns.len() == width => {
                let cells = self
                    .rows
                    .iter()
                    .enumerate()
                    .flat_map(|(row, it)| it.iter().map(move |it| (row, it.0)));
                cells
                    .map(|(row, at)| place(row, self.columns.partition_point(|&it| it < at)))
                    .collect()
            }
            _ => None,
        }
    }

    /// The symbols of the cells of `board`, if it may be a picture of that.
    fn cells_of(&self, board: &Rules) -> Option<Vec<u8>> {
        let (height, width) = board.extent();
        if self.count == height * width && self.count > board.cell_count() {
            let is_even = self.rows.len() == 1 || self.rows.iter().all(|it| it.len() == width);
            let cells = (0..)
                .map(|it| board.index(Position::at(it, width)))
                .zip(self.symbols());
            let (cells, between): (Vec<_>, Vec<_>) = cells.partition(|it| it.0.is_some());
            let is_fit = is_even && between.iter().all(|it| is_blank(it.1));
            return is_fit.then(|| cells.into_iter().map(|it| it.1).collect());
        }
        let has_count = self.count == board.board_cell_count() || self.count == board.cell_count();
        (has_count && self.has_outline_of(board)).then(|| self.symbols().collect())
    }

    /// Whether nothing in how its cells are spaced says that they are not those of `board`.
    fn has_outline_of(&self, board: &Rules) -> bool {
        let (width, cells) = (board.extent().1, board.positions().take(self.count));
        if let [line] = self.rows {
            // As a canvas with spaces, perhaps less those at its start; or else in no such form.
            let indices = Vec::from_iter(cells.map(|it| it.index(width)));
            let gaps = line.windows(2).map(|it| it[1].0 - it[0].0);
            return !self.has_gaps() || indices.windows(2).map(|it| it[1] - it[0]).eq(gaps);
        }
        let has_lengths = self
            .rows
            .iter()
            .map(Vec::len)
            .zip(row_lengths(board))
            .all(|it| it.0 == it.1);
        has_lengths
            && self
                .places(width)
                .is_none_or(|it| it.into_iter().eq(cells) || self.is_flush_left())
    }

    /// Whether the places between grids are left out, so that only the lengths of rows tell.
    fn is_flush_left(&self) -> bool {
        self.rows.iter().all(|row| {
            row.iter()
                .map(|it| it.0)
                .eq(self.columns[..row.len()].iter().copied())
        })
    }

    /// The board of every 9×9 block that it has, if each is needed and they overlap.
    fn own_board(&self) -> Option<Rules> {
        let cells = BTreeSet::from_iter(
            self.places(self.columns.len())
                .filter(|_| self.rows.len() > SIDE)?,
        );
        let is_grid = |&corner: &Position| {
            block(corner).filter(|it| cells.contains(it)).count() == SIDE * SIDE
        };
        let corners = BTreeSet::from_iter(
            cells
                .iter()
                .copied()
                .filter(is_grid)
                .take(Rules::MAX_GRIDS + 1),
        );
        let covers = |cell: Position| {
            corners
                .iter()
                .filter(|&&it| block(it).any(|it| it == cell))
                .count()
        };
        let is_needed = |&corner: &Position| block(corner).any(|it| covers(it) == 1);
        let overlaps = |&corner: &Position| block(corner).any(|it| covers(it) > 1);
        let is_sound = corners.len() > 1 && corners.iter().all(|it| is_needed(it) && overlaps(it));
        board_of(corners.clone()).filter(|it| is_sound && it.cell_count() == self.count)
    }
}
