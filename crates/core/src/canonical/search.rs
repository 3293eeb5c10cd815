//! Builds the smallest form one row at a time.
//!
//! A smaller row outweighs everything below it, and any choice of the first rows can be completed.
//! So it is enough to keep the *prefixes*, the ways to arrange some of the board's rows, that tie
//! for the smallest rows so far. Each is extended by every row that may come next, and the
//! smallest extensions are kept. No way to tie is lost, as only two kinds are left out:
//!
//! - One prefix stands for all orders of its free columns: see [`super::columns`]. The prefixes
//!   spell the same rows, so the same places are free in all of them.
//! - The empty rows of a band are interchangeable, and are taken in one order only.
//!
//! A prefix is stored before the new digits of its last row are put in order. Those orders, up to
//! 1,296, are tried one by one, and take memory only if they tie in the next row too. A full
//! grid has a shorter way: see [`super::full_grid`]. Ties
//! multiply only while rows are blank or bring new digits, of which there are nine. The most that
//! a search for bad boards has found is 7,776, from three full rows in different bands.

use std::array::from_fn;

use super::columns::{Free, IN_ORDER, Key, NEW, Stacks};
use super::full_grid::SecondRows;
use super::transformation::Transformation;
use crate::board::CELLS;

/// Sets of lines have a bit for each.
const ROWS: u32 = 0x1ff;
const COLUMNS: u32 = ROWS << 9;

/// The board's rows as lines 0 to 8, and the rows of its transpose as lines 9 to 17.
struct Lines {
    /// Padded so that four bits can index a line with no check.
    digits: [[u8; 16]; 18],
    /// The lines with no digit.
    empty: u32,
}

impl Lines {
    fn new(cells: &[u8; CELLS]) -> Self {
        let mut digits = [[0; 16]; 18];
        for row in 0..9 {
            for column in 0..9 {
                digits[row][column] = cells[row * 9 + column];
                digits[9 + column][row] = cells[row * 9 + column];
            }
        }
        let empty =
            (digits.iter().rev()).fold(0, |set, line| set << 1 | u32::from(*line == [0; 16]));
        Self { digits, empty }
    }

    /// The lines that may follow the `count` lines of `prefix`: the rest of its last band, or any
    /// unused line once that band is complete. Of a band's empty lines, only the first.
    fn next(&self, prefix: &Prefix, count: usize) -> u32 {
        const THIRD_OF_BAND: u32 = 0o444_444;
        const NOT_FIRST_OF_BAND: u32 = 0o666_666;
        let allowed = match count % 3 {
            0 => prefix.unused,
            _ => prefix.unused & 7 << (prefix.last_line() / 3 * 3),
        };
        let empty = allowed & self.empty;
        let after_empty = empty << 1 & NOT_FIRST_OF_BAND | empty << 2 & THIRD_OF_BAND;
        allowed & !(empty & after_empty)
    }
}

/// The first rows of a transformed board.
#[derive(Clone, Copy)]
struct Prefix {
    /// The line of each row, five bits each, with the last row lowest.
    lines: u64,
    /// The other lines that run the same way.
    unused: u32,
    /// Which cell of a line each column takes.
    columns: Stacks,
    /// The value of a blank and of each digit, padded as lines are.
    labels: [u8; 16],
}

impl Prefix {
    fn empty(unused: u32) -> Self {
        Self {
            lines: 0,
            unused,
            columns: IN_ORDER,
            labels: from_fn(|digit| if digit == 0 { 0 } else { NEW }),
        }
    }

    fn last_line(&self) -> usize {
        self.lines as usize & 31
    }

    #[inline(always)]
    fn values(&self, line: &[u8; 16]) -> Stacks {
        let value = |column: u8| self.labels[usize::from(line[usize::from(column & 15)] & 15)];
        from_fn(|i| from_fn(|j| value(self.columns[i][j])))
    }

    /// Labels the digits of the last line, which spells `row` with the columns as they are.
    #[inline(always)]
    fn label(&mut self, line: &[u8; 16], row: &[u8; 9]) {
        for (&column, &label) in self.columns.as_flattened().iter().zip(row) {
            self.labels[usize::from(line[usize::from(column & 15)] & 15)] = label;
        }
    }

    /// For a prefix of nine rows, with `label_count` labels. Absent digits get the rest in order.
    fn transformation(&self, mut label_count: u8) -> Transformation {
        let rows = from_fn(|row| (self.lines >> (5 * (8 - row)) & 31) as u8 % 9 + 1);
        let columns = from_fn(|column| self.columns.as_flattened()[column] + 1);
        let digits = from_fn(|digit| label_of(self.labels[digit + 1], &mut label_count));
        Transformation::new(self.last_line() >= 9, rows, columns, digits)
            .expect("the search keeps bands and stacks together")
    }
}

/// The smallest extensions that have been seen.
struct Ties {
    row: Key,
    prefixes: Vec<Prefix>,
}

impl Ties {
    /// Hands the prefixes over and starts the next row. Both buffers are reused.
    fn move_into(&mut self, prefixes: &mut Vec<Prefix>) {
        std::mem::swap(prefixes, &mut self.prefixes);
        self.prefixes.clear();
        self.row = Key::ABOVE_ALL;
    }

    /// Tries each of the `next` lines below `prefix`.
    #[inline(always)]
    fn extend(&mut self, prefix: &Prefix, lines: &Lines, mut next: u32, free: Free) {
        while next != 0 {
            let line = next.trailing_zeros();
            next &= next - 1;
            let row = free.smallest(prefix.values(&lines.digits[line as usize]));
            if row > self.row {
                continue;
            }
            if row < self.row {
                self.row = row;
                self.prefixes.clear();
            }
            self.prefixes.push(Prefix {
                lines: prefix.lines << 5 | u64::from(line),
                unused: prefix.unused & !(1 << line),
                ..*prefix
            });
        }
    }
}

/// The label for `value`, which is one more than the `count` so far if it is new.
fn label_of(value: u8, count: &mut u8) -> u8 {
    *count += u8::from(value == NEW);
    if value == NEW { *count } else { value }
}

/// The smallest form of `cells`, in which no digit repeats in a row or column.
pub(super) fn smallest(cells: &[u8; CELLS]) -> ([u8; CELLS], Transformation) {
    let lines = Lines::new(cells);
    let mut form = [0; CELLS];
    let mut label_count = 0;
    let mut free = Free::ALL;
    let mut choices = Vec::with_capacity(16);
    let mut prefixes = Vec::with_capacity(24);
    let mut ties = Ties {
        row: Key::ABOVE_ALL,
        prefixes: Vec::with_capacity(24),
    };
    for prefix in [ROWS, COLUMNS].map(Prefix::empty) {
        ties.extend(&prefix, &lines, lines.next(&prefix, 0), free);
    }
    // Each round writes down row `count` and finds the ties for the row below. The last round has
    // no lines left to try, and only settles the columns and labels.
    for count in 1..=9 {
        let values = ties.row.values();
        let row = from_fn(|i| label_of(values.as_flattened()[i], &mut label_count));
        form[9 * (count - 1)..][..9].copy_from_slice(&row);
        let is_full = count == 1 && values == [[NEW; 3]; 3];
        let shortlist = is_full.then(|| SecondRows::smallest(&lines.digits));
        if !is_full {
            free.list_choices(values, &mut choices);
        }
        let free_below = free.after(values);
        ties.move_into(&mut prefixes);
        for prefix in &mut prefixes {
            let line = &lines.digits[prefix.last_line()];
            let sorted = free.sort(prefix.columns, prefix.values(line));
            let next = lines.next(prefix, count);
            if let Some(shortlist) = &shortlist {
                choices.clear();
                choices.extend(shortlist.orders(prefix.last_line()));
            }
            for choice in &choices {
                prefix.columns =
                    from_fn(|i| from_fn(|j| sorted.as_flattened()[usize::from(choice[i][j])]));
                // Every choice labels the same digits, so it overwrites the one before.
                prefix.label(line, &row);
                ties.extend(prefix, &lines, next, free_below);
            }
        }
        free = free_below;
    }
    (form, prefixes[0].transformation(label_count))
}
