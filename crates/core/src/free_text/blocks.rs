//! Joining rows into blocks, and keeping the last that is an answer.
//!
//! A block is rows with no line of words between them, all with labels or all without. The last block
//! that is a try at a grid is the answer, whether or not it is whole. A remark on an earlier grid is none.

use std::mem;

use super::cells::Cells;
use super::error::Cause;
use super::label::{self, Label};
use super::remarks;
use crate::puzzle::Puzzle;

pub(super) type Reading = Result<Vec<u8>, Cause>;

pub(super) struct Blocks<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    open: Block,
    last: Option<Reading>,
    /// The last line that had only words, if no answer has come since.
    heading: &'a str,
    /// The text after words such as "final answer", if no answer has come since.
    announced: Option<&'a str>,
}

#[derive(Default)]
struct Block {
    cells: Cells,
    rows: usize,
    /// Of those, how many lack at most one cell of a row.
    wide_rows: usize,
    /// Some row has words after it.
    has_notes: bool,
    first_label: Label,
    row_number: Option<u8>,
    /// The number of cells before its last empty or ruled line.
    parted_at: usize,
}

impl Block {
    fn has_labels(&self) -> bool {
        matches!(self.first_label, Label::Row(_))
    }

    /// Whether it is meant as a grid of this `size`, or as the start of one.
    fn is_try(&self, size: usize, ends_text: bool) -> bool {
        let cells = self.cells.len();
        match self.first_label {
            _ if cells == size * size => true,
            Label::Row(_) => self.rows > 1 || cells > 2 * size,
            Label::Sentence | Label::OtherHouses if self.rows == 1 => {
                cells > (size * size / 3).max(2 * size)
            }
            // A program that indents JSON puts each cell on a line.
            _ if 2 * self.wide_rows < self.rows => cells == self.rows && cells >= size,
            _ => cells + 1 >= 2 * size || (ends_text && cells >= size),
        }
    }
}

impl<'a> Blocks<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            size: puzzle.size(),
            open: Block::default(),
            last: None,
            heading: "",
            announced: None,
        }
    }

    fn is_full(&self) -> bool {
        self.open.cells.len() >= self.size * self.size
    }

    /// Whether cells that are too few for a row, and have this `label`, are one all the same.
    pub(super) fn continues_short(&self, label: Label) -> bool {
        matches!(label, Label::Row(_)) && self.open.has_labels() && !self.is_full()
    }

    /// Takes the cells of `row`.
    pub(super) fn add(&mut self, row: &mut Cells, mut label: Label) {
        let (open, size) = (&self.open, self.size);
        let may_start = open.rows == 0 || self.is_full() || open.cells.is_header(size);
        let is_expected = |number: u8| {
            open.row_number
                .is_some_and(|it| it.checked_add(1) == Some(number))
                || (number <= 1 && may_start)
        };
        if let Some(number) = row.take_row_number(size, is_expected)
            && matches!(label, Label::None | Label::Row(_))
        {
            label = Label::Row(Some(number));
        }
        let number = if let Label::Row(number) = label {
            number
        } else {
            None
        };
        let continues = match label {
            Label::None if open.has_labels() => row.len() < size && !self.is_full(),
            Label::None => row.len() < size * size,
            Label::Row(_) => {
                self.continues_short(label) && (number.is_none() || number > open.row_number)
            }
            _ => false,
        };
        if !continues || open.rows == 0 {
            self.finish(false);
            self.open.first_label = label;
        }
        self.open.rows += 1;
        self.open.wide_rows += usize::from(row.len() + 1 >= size);
        self.open.row_number = number;
        self.open.cells.append(row);
    }

    /// Words follow the last row on its line.
    pub(super) fn note(&mut self) {
        self.open.has_notes = true;
    }

    /// An empty or ruled line lies between the bands of a grid, or else after one.
    pub(super) fn part(&mut self) {
        let length = self.open.cells.len();
        if self.is_full() || length < self.size {
            self.finish(false);
        } else {
            self.open.parted_at = length;
        }
    }

    /// A `line` of words comes before the `rest` of the text.
    pub(super) fn head(&mut self, line: &'a str, rest: &'a str) {
        self.finish(false);
        self.heading = line;
        if label::is_answer_heading(line) {
            self.announced = Some(rest);
        }
    }

    pub(super) fn announce(&mut self, rest: &'a str) {
        self.finish(false);
        self.announced = Some(rest);
    }

    pub(super) fn finish(&mut self, ends_text: bool) {
        if self.open.rows == 0 {
            return;
        }
        let mut block = mem::take(&mut self.open);
        if block.cells.len() - block.parted_at >= self.size * self.size {
            block.cells.drop_front(block.parted_at);
        }
        if block.is_try(self.size, ends_text) {
            let reading = block.cells.grid(self.size);
            if self.announced.take().is_some() || !self.is_remark(&block, &reading, ends_text) {
                self.last = Some(reading);
            }
            self.heading = "";
        }
        // Its memory serves the next block.
        block.cells.truncate(0);
        self.open.cells = block.cells;
    }

    fn is_remark(&self, block: &Block, reading: &Reading, ends_text: bool) -> bool {
        let Some(Ok(earlier)) = &self.last else {
            return false;
        };
        if block.first_label == Label::OtherHouses || label::lists_other_houses(self.heading) {
            return true;
        }
        let cells = &block.cells.values;
        match reading {
            Ok(grid) => remarks::restates(grid, earlier, self.puzzle),
            // An answer that is cut short may begin as its draft did.
            Err(_) => {
                let is_check = block.has_notes || label::is_check(self.heading);
                let is_excerpt = !ends_text && 2 * cells.len() <= earlier.len();
                (is_check || is_excerpt) && remarks::quotes(cells, earlier, self.size)
            }
        }
    }

    pub(super) fn choose(self) -> Option<Reading> {
        let is_withdrawn = self.announced.is_some_and(label::gives_no_answer)
            || label::promises_grid(self.heading);
        self.last.map(|it| {
            if is_withdrawn {
                Err(Cause::NoFinalGrid)
            } else {
                it
            }
        })
    }
}
