//! Rows of cells that belong together, and the grid that they make.

use super::error::Cause;
use super::tokens::{DOT, STOP};
use crate::puzzle::Position;

/// No more are kept, so that a long text takes little memory. Any grid has far fewer.
const MAX_CELLS: usize = 4_096;

/// Cells in a row of text, with no word between them.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) values: Vec<u8>,
    /// Where a line, a bracket or a string of cells ends among the values, in order.
    pub(super) group_ends: Vec<usize>,
}

impl Cells {
    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.values.truncate(length);
        while self.group_ends.pop_if(|it| *it > length).is_some() {}
    }

    pub(super) fn limit(&mut self) {
        if self.len() > MAX_CELLS {
            self.truncate(MAX_CELLS);
        }
    }

    pub(super) fn drop_front(&mut self, count: usize) {
        self.values.drain(..count);
        self.group_ends.retain_mut(|it| {
            it.checked_sub(count + 1)
                .map(|rest| *it = rest + 1)
                .is_some()
        });
    }

    pub(super) fn end_group(&mut self) {
        if self.group_ends.last().unwrap_or(&0) < &self.len() {
            self.group_ends.push(self.len());
        }
    }

    /// Moves `line` to the end.
    pub(super) fn append(&mut self, line: &mut Self) {
        let start = self.len();
        self.group_ends
            .extend(line.group_ends.drain(..).map(|it| start + it));
        self.values.append(&mut line.values);
        self.end_group();
        self.limit();
    }

    /// Takes off the number of a row, as in `3. ` or `3 | `, if a whole row follows it.
    pub(super) fn take_row_number(
        &mut self,
        size: usize,
        is_expected: impl Fn(u8) -> bool,
    ) -> Option<u8> {
        let length = 1 + usize::from(self.values.get(1) == Some(&STOP));
        let row = self.values.get(length..)?;
        let is_row = row.len() == size || (row.len() == size + 1 && row[size] == STOP);
        let number = Some(self.values[0]).filter(|&it| is_row && is_expected(it))?;
        self.drop_front(length);
        Some(number)
    }

    /// Takes off a full stop or an ellipsis that follows whole rows.
    pub(super) fn trim(&mut self, size: usize) {
        let extra = self.len() % size;
        let (rows, rest) = self.values.split_at(self.len() - extra);
        let is_punctuation = match rest {
            [.., STOP] => return self.truncate(self.len() - 1),
            [DOT] | [DOT, DOT, DOT] => rows.is_empty() || !rows.contains(&DOT),
            // A ruled line.
            _ => rows.is_empty() && rest.iter().all(|&it| it == 0 || it == DOT),
        };
        if is_punctuation || (extra > 0 && self.values.iter().all(|&it| it == 0)) {
            self.truncate(if rows.iter().all(|&it| it == 0) {
                0
            } else {
                rows.len()
            });
        }
    }

    /// Whether it is the numbers of the columns.
    pub(super) fn is_header(&self, size: usize) -> bool {
        let is_rising = |it: &[u8]| it[0].checked_add(1) == Some(it[1]);
        (size..=size + 1).contains(&self.len()) && self.values.windows(2).all(is_rising)
    }

    /// The digits of a grid of this `size` in row-major order, with 0 for a blank.
    pub(super) fn grid(&self, size: usize) -> Result<Vec<u8>, Cause> {
        if self.len() >= MAX_CELLS {
            return Err(Cause::TooManyCells);
        }
        let expected = size * size;
        let has_header = self.len() == expected + size
            && self.group_ends.first() == Some(&size)
            && self.values[..size].iter().copied().eq(1..=size as u8);
        let (skipped, mut cells) = match has_header {
            true => (size, &self.values[size..]),
            false => (0, &self.values[..]),
        };
        // Only a grid with other dots for blanks may end in one.
        if let [rest @ .., STOP] = cells
            && !rest.iter().any(|&it| it >= DOT)
        {
            cells = rest;
        }
        let mut start = skipped;
        for &end in &self.group_ends {
            let end = end.min(skipped + cells.len());
            let found = end.saturating_sub(start);
            // A group lies within one row, or is whole rows.
            let is_across_rows = found > 0 && start / size != (end - 1) / size;
            if is_across_rows && !(start % size == 0 && end % size == 0) && found < 2 * size {
                let row = (start - skipped) / size + 1;
                let found = if start % size == 0 {
                    found
                } else {
                    start % size
                };
                return Err(Cause::RowWidth { size, row, found });
            }
            start = start.max(end);
        }
        if cells.len() != expected {
            let found = cells.len();
            return Err(Cause::CellCount { expected, found });
        }
        let digits = Vec::from_iter(cells.iter().map(|&it| if it >= DOT { 0 } else { it }));
        match digits.iter().position(|&it| usize::from(it) > size) {
            Some(index) => Err(Cause::HighDigit {
                number: digits[index],
                at: Position::at(index, size),
                size,
            }),
            None => Ok(digits),
        }
    }
}
