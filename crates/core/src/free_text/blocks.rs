//! Finding the last block of rows in a text.
//!
//! A row is cells on a line of their own, or a whole row of cells among words. A block is rows with
//! no line of words between them, all with labels or all without. The last block that is a try at
//! a grid is the answer, whether or not it is whole. A remark is the answer only if nothing else is:
//! a list of columns, rows that each have a label and a note, or the puzzle again.

use std::mem;

use super::Cause;
use super::cells::Cells;
use super::label::{self, Label};
use super::tokens::{Token, Tokens};
use crate::puzzle::Puzzle;

type Reading = Result<Vec<u8>, Cause>;

/// The digits of the final answer in `text`, unless it has nothing like a grid.
pub(super) fn last_block(text: &str, puzzle: &Puzzle) -> Option<Reading> {
    let size = puzzle.size();
    let mut blocks = Blocks::new(puzzle);
    let (mut tokens, mut row) = (Tokens::new(text, size), Cells::default());
    // Where the line starts, where the words before `row` do, and where `row` does.
    let (mut line, mut words, mut start) = (0, 0, 0);
    let (mut has_label, mut line_has_row, mut line_has_words) = (false, false, false);
    let mut last_words = "";
    loop {
        let known = row.len();
        let token = tokens.next(&mut row.values);
        match token {
            Some(Token::Cells) => {
                if known == 0 {
                    start = tokens.start;
                }
                if row.len() > known + 2 {
                    row.end_group();
                }
                continue;
            }
            Some(Token::GroupEnd) => {
                row.end_group();
                continue;
            }
            // What stands right before a colon is the key of the next row.
            Some(Token::Colon) if known > size && known % size == 1 => row.truncate(known - 1),
            _ => {}
        }
        let ends_line = matches!(token, None | Some(Token::LineEnd));
        if known > 0 {
            row.trim(size);
            let is_alone = ends_line && !line_has_words;
            let may_be_row = row.len() >= size || (ends_line && row.len() > 0);
            let label = match may_be_row && has_label {
                true => Label::of(&text[words..start]),
                false => Label::None,
            };
            if row.len() >= size || (may_be_row && (is_alone || blocks.continues_short(label))) {
                blocks.add(&mut row, label, last_words);
                (words, has_label, line_has_row) =
                    (tokens.start, token == Some(Token::Colon), true);
            } else {
                has_label |= token == Some(Token::Colon);
                row.truncate(0);
            }
        }
        if ends_line && line_has_row && has_label {
            blocks.note();
        }
        match token {
            Some(Token::Word) => (has_label, line_has_words) = (true, true),
            Some(Token::Colon) if label::announces_answer(&text[words..tokens.start]) => {
                blocks.announce(tokens.end);
            }
            Some(Token::LineEnd) => {
                if line_has_words && !line_has_row {
                    blocks.finish(false);
                    if !text[line..].starts_with("```") {
                        last_words = &text[line..tokens.start];
                    }
                } else if !line_has_row {
                    blocks.part();
                }
                (line, words) = (tokens.end, tokens.end);
                (has_label, line_has_row, line_has_words) = (false, false, false);
            }
            None => {
                // The text may be cut off within the label of a row.
                let is_label = text[line..].split_whitespace().nth(2).is_none();
                blocks.finish(line_has_row || !line_has_words || is_label);
                return blocks.choose(text);
            }
            _ => {}
        }
    }
}

struct Blocks<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    open: Block,
    last: Option<Reading>,
    last_remark: Option<Reading>,
    /// Where "final answer:" ends, if no block has come since.
    announced_at: Option<usize>,
}

#[derive(Default)]
struct Block {
    cells: Cells,
    rows: usize,
    /// Of those, how many have words after them.
    noted_rows: usize,
    has_labels: bool,
    /// It starts within a sentence.
    is_inline: bool,
    lists_other_houses: bool,
    row_number: Option<u8>,
    /// The number of cells before its last empty or ruled line.
    parted_at: usize,
}

impl<'a> Blocks<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            size: puzzle.size(),
            open: Block::default(),
            last: None,
            last_remark: None,
            announced_at: None,
        }
    }

    fn is_full(&self) -> bool {
        self.open.cells.len() >= self.size * self.size
    }

    /// Whether cells that are too few for a row, and have this `label`, are one all the same.
    fn continues_short(&self, label: Label) -> bool {
        matches!(label, Label::Row(_)) && self.open.has_labels && !self.is_full()
    }

    /// Takes the cells of `row`. `heading` is the last line that had only words.
    fn add(&mut self, row: &mut Cells, mut label: Label, heading: &str) {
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
        let (has_label, number) = match label {
            Label::Row(number) => (true, number),
            _ => (false, None),
        };
        let continues = match label {
            Label::None if open.has_labels => row.len() < size && !self.is_full(),
            Label::None => row.len() < size * size,
            Label::Row(_) => {
                open.has_labels && !self.is_full() && (number.is_none() || number > open.row_number)
            }
            _ => false,
        };
        if !continues || open.rows == 0 {
            self.finish(false);
            self.open.has_labels = has_label;
            self.open.is_inline = label == Label::Sentence;
            self.open.lists_other_houses = match label {
                Label::None | Label::Row(_) => Label::of(heading) == Label::OtherHouses,
                _ => label == Label::OtherHouses,
            };
        }
        self.open.cells.append(row);
        self.open.rows += 1;
        self.open.row_number = number;
    }

    /// Words follow the last row on its line.
    fn note(&mut self) {
        self.open.noted_rows += 1;
    }

    /// An empty or ruled line lies between the bands of a grid, or else after one.
    fn part(&mut self) {
        let length = self.open.cells.len();
        if self.is_full() || length < self.size {
            self.finish(false);
        } else {
            self.open.parted_at = length;
        }
    }

    fn announce(&mut self, at: usize) {
        self.finish(false);
        self.announced_at = Some(at);
    }

    fn finish(&mut self, ends_text: bool) {
        if self.open.rows == 0 {
            return;
        }
        let size = self.size;
        let mut block = mem::take(&mut self.open);
        let cells = &mut block.cells;
        if cells.len() - block.parted_at >= size * size {
            cells.drop_front(block.parted_at);
        }
        let is_try = match block.has_labels {
            true => {
                block.rows + 1 >= size
                    || cells.len() >= size * size
                    || (ends_text && block.rows > 1)
            }
            false if block.is_inline && block.rows == 1 => 2 * cells.len() > size * size,
            false => cells.len() + 1 >= 2 * size || (ends_text && cells.len() > 1),
        };
        if is_try {
            let reading = cells.grid(size);
            let is_remark = block.lists_other_houses
                || (block.has_labels && block.noted_rows >= block.rows.max(2))
                || reading.as_ref().is_ok_and(|it| self.is_puzzle(it));
            if self.announced_at.take().is_none() && is_remark {
                self.last_remark = Some(reading);
            } else {
                self.last = Some(reading);
            }
        }
        // Its memory serves the next block.
        block.cells.truncate(0);
        self.open.cells = block.cells;
    }

    fn is_puzzle(&self, digits: &[u8]) -> bool {
        let givens = self
            .puzzle
            .rules()
            .positions()
            .map(|it| self.puzzle.digit(it).unwrap_or(0));
        digits.contains(&0) && givens.eq(digits.iter().copied())
    }

    fn choose(self, text: &str) -> Option<Reading> {
        match self.announced_at {
            Some(at) if !label::points_back(&text[at..]) => Some(Err(Cause::EmptyMark)),
            _ => self.last.or(self.last_remark),
        }
    }
}
