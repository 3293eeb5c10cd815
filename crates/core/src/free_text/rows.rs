//! Finding the rows in a text: cells on a line of their own, or a whole row of cells among words.

use super::blocks::{Blocks, Reading};
use super::cells::Cells;
use super::label::{self, Label};
use super::tokens::{Token, Tokens};
use crate::puzzle::Puzzle;

/// The digits of the final answer in `text`, unless it has nothing like a grid.
pub(super) fn last_block(text: &str, puzzle: &Puzzle) -> Option<Reading> {
    let mut rows = Rows {
        text,
        size: puzzle.size(),
        blocks: Blocks::new(puzzle),
        cells: Cells::default(),
        cells_start: 0,
        line: Line::default(),
    };
    let mut tokens = Tokens::new(text, rows.size);
    loop {
        let known = rows.cells.len();
        match tokens.next(&mut rows.cells.values) {
            Some(Token::Cells) => rows.extend(known, tokens.start),
            Some(Token::GroupEnd) => rows.cells.end_group(),
            Some(Token::Word) => rows.word(tokens.start),
            Some(Token::Colon) => rows.colon(tokens.start, tokens.end),
            Some(Token::LineEnd) => rows.line_end(tokens.start, tokens.end),
            None => return rows.text_end(),
        }
    }
}

struct Rows<'a> {
    text: &'a str,
    size: usize,
    blocks: Blocks<'a>,
    /// The cells since the last word, and where they start.
    cells: Cells,
    cells_start: usize,
    line: Line,
}

#[derive(Default)]
struct Line {
    start: usize,
    has_words: bool,
    has_row: bool,
    /// Where the text after its last row starts, and whether that has a word or a number.
    label_start: usize,
    has_label: bool,
}

impl Rows<'_> {
    /// Cells that `start` there have joined the `known` ones.
    fn extend(&mut self, known: usize, start: usize) {
        if known == 0 {
            self.cells_start = start;
        }
        if self.cells.len() > known + 2 {
            self.cells.end_group();
        }
        self.cells.limit();
    }

    #[inline]
    fn word(&mut self, start: usize) {
        self.end_cells(start, false);
        (self.line.has_words, self.line.has_label) = (true, true);
    }

    fn colon(&mut self, start: usize, end: usize) {
        let count = self.cells.len();
        // The key of the next row stands right before a colon. So does a row as it was, before an arrow.
        self.cells.truncate(match count {
            _ if count == self.size => 0,
            _ if count % self.size == 1 => count - 1,
            _ => count,
        });
        self.end_cells(start, false);
        self.line.has_label |= count > 0;
        if label::announces_answer(&self.text[self.line.label_start..start]) {
            self.blocks.announce(&self.text[end..]);
        }
    }

    fn line_end(&mut self, start: usize, next: usize) {
        self.end_row(start);
        let line = &self.text[self.line.start..start];
        match self.line {
            Line { has_row: true, .. } => {}
            Line {
                has_words: false, ..
            } => self.blocks.part(),
            // A fence names a language, and heads nothing.
            _ if line.starts_with("```") => self.blocks.finish(false),
            _ => self.blocks.head(line, &self.text[next..]),
        }
        self.line = Line {
            start: next,
            label_start: next,
            ..Line::default()
        };
    }

    fn text_end(mut self) -> Option<Reading> {
        self.end_row(self.text.len());
        let line = &self.text[self.line.start..];
        let is_prose = self.line.has_words && !self.line.has_row;
        // The text may be cut off within the label of a row.
        self.blocks
            .finish(!is_prose || line.split_whitespace().nth(2).is_none());
        if is_prose && !line.starts_with("```") {
            self.blocks.head(line, "");
        }
        self.blocks.choose()
    }

    /// The line ends `at` this place.
    fn end_row(&mut self, at: usize) {
        self.end_cells(at, true);
        if self.line.has_row && self.line.has_label {
            self.blocks.note();
        }
    }

    /// The cells end `at` this place. They are a row, or else a part of a label or a sentence.
    #[inline]
    fn end_cells(&mut self, at: usize, ends_line: bool) {
        if self.cells.len() >= self.size || (ends_line && self.cells.len() > 0) {
            self.cells.trim(self.size);
            let label = match self.line.has_label {
                true => Label::of(&self.text[self.line.label_start..self.cells_start]),
                false => Label::None,
            };
            let may_be_short =
                ends_line && (!self.line.has_words || self.blocks.continues_short(label));
            if self.cells.len() >= if may_be_short { 1 } else { self.size } {
                self.blocks.add(&mut self.cells, label);
                (
                    self.line.has_row,
                    self.line.label_start,
                    self.line.has_label,
                ) = (true, at, false);
            }
        }
        self.cells.truncate(0);
    }
}
