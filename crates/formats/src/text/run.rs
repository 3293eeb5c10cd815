//! Gathering rows into runs.
//!
//! Rows that follow each other make a run. A title, a blank line or a border ends the run if it is
//! a whole number of grids. So does a gap that is taller than those within it, if at most a row or
//! two are missing.

use std::mem;

use super::grids::{Block, Grids, Rows, report_unread};
use super::row::Row;
use crate::cells::Symbol;
use crate::defaults::Defaults;
use crate::error::Cause;

/// The grids of a longer run are given out before its end is seen.
const MAX_RUN: usize = 9_000;

#[derive(Default)]
pub(super) struct Run {
    rows: Rows,
    /// That of the first sound row.
    size: Option<usize>,
    /// How the rows that are not all blank write their blanks.
    blank: Option<Symbol>,
    /// Whether some row is neither all blank nor a likely title.
    has_content: bool,
    /// The number of rows above the last blank line or text.
    paragraph_start: usize,
    /// The height of the gap below the last row, and of the tallest one between rows.
    gap: usize,
    tallest_gap: usize,
    has_top_border: bool,
    fault: Option<Cause>,
}

/// What may stand between two rows, with its height.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Border = 1,
    Blank = 2,
}

impl Run {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn size(&self) -> Option<usize> {
        self.size
    }

    pub(super) fn spoil(&mut self, fault: Cause) {
        self.fault.get_or_insert(fault);
    }

    pub(super) fn push(&mut self, line: u64, row: Row, defaults: &Defaults, out: &mut Grids) {
        let filler = row.filler();
        // Dashes or empty fields are a row only in a grid that writes its blanks so.
        if filler.is_some() && self.has_content && filler != self.blank {
            let gap = if filler == Some(Symbol::Empty) {
                Gap::Blank
            } else {
                Gap::Border
            };
            return self.gap(gap, defaults, out);
        }
        let is_content = filler.is_none() && !row.may_be_title;
        let is_other_grid =
            row.is_sound && filler.is_none() && self.size.is_some_and(|it| it != row.size);
        let is_full =
            self.rows.len() >= MAX_RUN && self.rows.len().is_multiple_of(self.size.unwrap_or(1));
        if is_other_grid || is_full || (row.may_be_title && self.is_whole()) {
            self.finish(defaults, out);
        } else if is_content && !self.has_content {
            // What came before is the top of this grid only if it is sound, and written alike.
            let is_top = |it: &Row| {
                (it.is_sound || it.cells.len() == row.cells.len())
                    && it.filler().is_none_or(|it| Some(it) == row.blank())
            };
            let top = self
                .rows
                .iter()
                .rposition(|it| !is_top(&it.1))
                .map_or(0, |it| it + 1);
            let kept = self.rows.split_off(top);
            report_unread(&mem::replace(&mut self.rows, kept), defaults, out);
            self.paragraph_start = self.paragraph_start.saturating_sub(top);
            self.size = self
                .rows
                .iter()
                .find(|it| it.1.is_sound && it.1.filler().is_none())
                .map(|it| it.1.size);
        }
        if filler.is_none() {
            self.size = self.size.or(row.is_sound.then_some(row.size));
            self.blank = [self.blank, row.blank()]
                .into_iter()
                .flatten()
                .min_by_key(|&it| it == Symbol::Empty);
        }
        self.has_content |= is_content;
        let gap = mem::take(&mut self.gap);
        if !self.rows.is_empty() {
            self.tallest_gap = self.tallest_gap.max(gap);
        }
        self.rows.push((line, row));
    }

    /// Whether the rows make whole grids, perhaps under a heading.
    fn is_whole(&self) -> bool {
        let count = self.rows.len();
        self.size.is_some_and(|size| {
            count >= size
                && (count.is_multiple_of(size)
                    || (count % size == 1 && self.rows[0].1.may_be_heading()))
        })
    }

    fn is_nearly_whole(&self) -> bool {
        let missing = if self.tallest_gap > 0 { 2 } else { 1 };
        self.size
            .is_none_or(|size| self.rows.len() + missing.min(size / 4) >= size)
    }

    /// Whether the rows since the last blank line or text are whole grids by themselves.
    fn ends_in_whole_grids(&self) -> bool {
        let count = self.rows.len() - self.paragraph_start;
        count > 0 && self.size.is_some_and(|size| count.is_multiple_of(size))
    }

    pub(super) fn gap(&mut self, gap: Gap, defaults: &Defaults, out: &mut Grids) {
        self.gap += gap as usize;
        let ends_run = match gap {
            _ if self.rows.is_empty() => false,
            // The frame of a variant has borders of all kinds.
            Gap::Border if self.fault == Some(Cause::DrawnVariant) && !self.is_whole() => false,
            _ if !self.has_content && self.rows.len() < 3 => !self.has_top_border,
            // With a heading, the last row may be yet to come.
            Gap::Border if self.rows[0].1.may_be_heading() && self.gap <= self.tallest_gap => false,
            // A gap like those within the grid does not show that it has ended.
            _ if self.is_whole() && self.gap <= self.tallest_gap => false,
            _ if self.is_whole() || (gap == Gap::Blank && self.ends_in_whole_grids()) => true,
            _ if self.gap <= self.tallest_gap.max(Gap::Border as usize) => false,
            _ => {
                self.is_nearly_whole()
                    || (self.gap >= 2 * Gap::Blank as usize
                        && self.size < Some(2 * self.rows.len()))
            }
        };
        if ends_run {
            self.finish(defaults, out);
        }
        if self.rows.is_empty() {
            self.has_top_border = gap == Gap::Border;
        } else if gap == Gap::Blank {
            self.paragraph_start = self.rows.len();
        }
    }

    /// Takes a line of text, which within a grid is a damaged row.
    pub(super) fn text(&mut self, line: u64, defaults: &Defaults, out: &mut Grids) {
        let is_drawn = self.fault == Some(Cause::DrawnVariant);
        if is_drawn || !self.has_content || self.is_nearly_whole() || self.ends_in_whole_grids() {
            return self.finish(defaults, out);
        }
        self.spoil(Cause::Interrupted(line));
        self.paragraph_start = self.rows.len();
    }

    /// Gives out what somebody may be waiting for: whole grids, or a line that cannot begin one.
    pub(super) fn pause(&mut self, defaults: &Defaults, out: &mut Grids) {
        let count = self.rows.len();
        let is_due = match (&mut self.rows[..], self.size) {
            ([(_, only)], None)
                if only.cells.len() >= 3
                    && only.filler().is_none()
                    && only.cells.iter().all(|it| it.fits(9)) =>
            {
                only.may_be_title = false;
                true
            }
            (_, Some(size)) if count > size && self.blank == Some(Symbol::Empty) => false,
            _ => self.is_whole() || self.ends_in_whole_grids(),
        };
        if is_due {
            self.finish(defaults, out);
        }
    }

    pub(super) fn finish(&mut self, defaults: &Defaults, out: &mut Grids) {
        let is_split = !self.is_whole() && self.ends_in_whole_grids();
        let Self {
            mut rows,
            size,
            blank,
            has_content,
            paragraph_start,
            fault,
            ..
        } = mem::take(self);
        let last = rows.split_off(if is_split {
            paragraph_start
        } else {
            rows.len()
        });
        let of_both = fault.clone().filter(|it| *it == Cause::DrawnVariant);
        let is_sheet = blank == Some(Symbol::Empty);
        for (rows, fault) in [(rows, fault), (last, of_both)] {
            Block {
                rows,
                size,
                is_sheet,
                has_content,
                fault,
            }
            .read(defaults, out);
        }
    }
}
