//! Holding back the lines that may be a drawing of overlapping grids, until that is known.
//!
//! Once a file has had only ordinary boards, a drawing cannot start with a row that is as a classic
//! grid's. So a file of those is read at full speed.

use std::mem;

use super::canvas::{self, DrawnRow};
use crate::defaults::Defaults;
use crate::error::Reading;

/// No drawing has more, with all its borders.
const MAX_LINES: usize = 600;
const MAX_LINE_BYTES: usize = 4_096;

pub(super) enum Released {
    /// With its first line.
    Board(u64, Reading),
    /// They are something else.
    Lines(Vec<(u64, String)>),
}

#[derive(Default)]
pub(super) struct CanvasLines {
    lines: Vec<(u64, String)>,
    rows: Vec<DrawnRow>,
    /// Whether the last line was blank, and whether an earlier one was.
    ends_in_blank: bool,
    has_blank: bool,
    has_found: bool,
    has_only_ordinary: bool,
    is_off: bool,
}

impl CanvasLines {
    /// For a text that is too short to have a drawing.
    pub(super) fn unless_short(text: &str, defaults: &Defaults) -> Self {
        let marks = text.bytes().filter(|it| !b" \n|+".contains(it)).count();
        Self {
            is_off: defaults.board.is_none() && marks < canvas::MIN_CELLS,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// An ordinary board has been read.
    #[inline]
    pub(super) fn note_board(&mut self) {
        self.has_only_ordinary = !self.has_found;
    }

    /// Holds the line if it may be part of a drawing.
    pub(super) fn hold(&mut self, number: u64, text: &str, defaults: &Defaults) -> bool {
        let is_narrow = || {
            text.bytes()
                .filter(|it| !b" |+,".contains(it))
                .nth(9)
                .is_none()
                && !text.starts_with("   ")
        };
        let is_ordinary =
            self.has_only_ordinary && self.is_empty() && defaults.board.is_none() && is_narrow();
        if self.is_off || is_ordinary || text.len() > MAX_LINE_BYTES {
            return false;
        }
        let most = defaults.board.as_ref().map_or(canvas::MIN_CELLS, |it| {
            it.board_cell_count().max(2 * it.extent().1)
        });
        let row = canvas::drawn_row(text, defaults).filter(|it| it.len() < most);
        let is_blank = text.trim().is_empty();
        let Some(row) = row.filter(|_| !(is_blank && self.is_empty())) else {
            return false;
        };
        self.has_blank |= mem::replace(&mut self.ends_in_blank, is_blank);
        self.rows.extend(Some(row).filter(|it| !it.is_empty()));
        self.lines.push((number, text.into()));
        true
    }

    /// Whether no more lines are needed to tell.
    pub(super) fn is_settled(&self, defaults: &Defaults) -> bool {
        let count: usize = self.rows.iter().map(Vec::len).sum();
        let ends_in_blanks = self
            .lines
            .iter()
            .rev()
            .take(2)
            .all(|it| it.1.trim().is_empty());
        let is_ended = match &defaults.board {
            Some(board) if self.ends_in_blank => {
                self.rows.len() + 2 > board.extent().0 || 10 * count > 9 * board.board_cell_count()
            }
            Some(board) => count >= board.cell_count(),
            // The grids overlap, so the first cannot end before a longer row.
            None if self.rows.len() == 9 && self.rows.iter().all(|it| it.len() <= 9) => true,
            None => {
                self.ends_in_blank
                    && !self.has_blank
                    && canvas::read(&self.rows, defaults).is_some()
            }
        };
        is_ended || ends_in_blanks || self.lines.len() >= MAX_LINES
    }

    /// Whether to wait for more lines while the source has none, though somebody may be waiting too.
    pub(super) fn awaits_more(&self, defaults: &Defaults) -> bool {
        let is_row = |row: &DrawnRow| row.len() >= 9 && row.len().is_multiple_of(3);
        let has_gap =
            |row: &DrawnRow| row[0].0 >= 3 || row.windows(2).any(|it| it[1].0 - it[0].0 > 3);
        let may_be_side_by_side = self.rows.len().is_multiple_of(9)
            && self.rows.iter().all(|it| it.len() == self.rows[0].len());
        let is_likely = defaults.board.is_some()
            || self.has_found
            || (self.rows.iter().all(is_row)
                && self.rows.iter().any(has_gap)
                && !may_be_side_by_side);
        is_likely && !matches!(canvas::read(&self.rows, defaults), Some(Ok(_)))
    }

    pub(super) fn release(&mut self, defaults: &Defaults) -> Released {
        let (lines, rows) = (mem::take(&mut self.lines), mem::take(&mut self.rows));
        (self.ends_in_blank, self.has_blank) = (false, false);
        match (!rows.is_empty())
            .then(|| canvas::read(&rows, defaults))
            .flatten()
        {
            Some(reading) => {
                self.has_found = true;
                Released::Board(lines[0].0, reading)
            }
            None => Released::Lines(lines),
        }
    }
}
