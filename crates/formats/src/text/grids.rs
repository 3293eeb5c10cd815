//! Holding the rows of grids until it is clear where each grid ends.
//!
//! Counting off nine rows at a time would let one missing row shift every later board. So rows
//! are held, each with the gap above it, and [`boundaries`] divides them once the rows below
//! are known.

use std::ops::RangeInclusive;

use super::boundaries::{self, Gap, GridSpan, HeldRow};
use super::row_line::{GridLine, RowLine};
use crate::cells::{MIN_ROW_CELLS, OTHER_SIDES};
use crate::error::{Cause, Damage};
use crate::queue::RecordQueue;
use crate::record::Record;
use crate::row::{self, Row};
use sudokud_core::board::Board;

/// The most rows that are held: about 5 MiB.
const MAX_HELD: usize = 9 * 10_000;
/// When that limit is reached the last grids stay held, as later rows may move their boundaries.
const GRIDS_KEPT_AT_LIMIT: usize = 2;
/// The widths of a row of nine that has lost or gained up to two cells.
const NEAR_NINE: RangeInclusive<usize> = 7..=11;

#[derive(Default)]
pub(super) struct GridParser {
    held: Vec<HeldRow>,
    /// What has come since the last row.
    gap: Gap,
    blank_lines: u8,
    borders: u8,
    /// How the rows so far write a blank.
    blank: Option<u8>,
    /// The line and mark of each border that is a row of blanks if the next row says so.
    undecided: Vec<(u64, u8)>,
}

impl GridParser {
    pub(super) fn row_width(&self) -> Option<usize> {
        self.held.last().map(|held| held.parsed.row.width)
    }

    pub(super) fn separate(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
        self.undecided.clear();
    }

    pub(super) fn push(&mut self, grid_line: GridLine, line: u64, output: &mut RecordQueue) {
        match grid_line {
            GridLine::Empty => {
                self.blank_lines = self.blank_lines.saturating_add(1);
                self.gap = self.gap.max(if self.blank_lines > 1 {
                    Gap::Wide
                } else {
                    Gap::BlankLine
                });
            }
            GridLine::BorderOrBlanks(mark) if self.blank == Some(mark) => {
                self.hold(Row::BLANK.into(), line, output);
            }
            GridLine::BorderOrBlanks(mark) if self.held.is_empty() && self.undecided.len() < 9 => {
                self.undecided.push((line, mark));
            }
            GridLine::Border | GridLine::BorderOrBlanks(_) => {
                self.borders = self.borders.saturating_add(1);
                self.gap = self.gap.max(if self.borders > 1 {
                    Gap::Wide
                } else {
                    Gap::Border
                });
            }
            GridLine::Row(parsed) => {
                self.blank = parsed
                    .blank
                    .filter(|_| parsed.row.is_well_formed())
                    .or(self.blank);
                for (line, mark) in std::mem::take(&mut self.undecided) {
                    if self.blank == Some(mark) {
                        self.hold(Row::BLANK.into(), line, output);
                    }
                }
                self.hold(parsed, line, output);
            }
        }
    }

    fn hold(&mut self, parsed: RowLine, line: u64, output: &mut RecordQueue) {
        let gap = std::mem::take(&mut self.gap);
        (self.blank_lines, self.borders) = (0, 0);
        self.held.push(HeldRow { parsed, line, gap });

        let side = parsed.row.width;
        if OTHER_SIDES.contains(&side)
            && let Some(start) = self.held.len().checked_sub(side)
            && self.held[start..]
                .iter()
                .all(|held| held.parsed.row.width == side)
        {
            let line = self.held[start].line;
            self.held.truncate(start);
            self.flush(output);
            output.push_damage(line, Cause::Size(side));
        } else if self.held.len() == MAX_HELD {
            self.flush_all_but(GRIDS_KEPT_AT_LIMIT, output);
        }
    }

    /// Forgets the rows from `line` on.
    pub(super) fn drop_from(&mut self, line: u64) {
        self.held.retain(|held| held.line < line);
    }

    /// Reports a single held line that is not nine wide, as no more rows may be coming.
    pub(super) fn reject_lone_row(&mut self, output: &mut RecordQueue) {
        if let [held] = self.held[..]
            && held.parsed.row.width != 9
            && !held.parsed.is_empty
        {
            self.held.clear();
            output.push_damage(held.line, held.parsed.row.too_few_cells());
        }
    }

    /// Whether the held rows end with a grid that lacks nothing.
    pub(super) fn looks_whole(&self) -> bool {
        let Some((earlier, last)) = self.held.split_last_chunk::<9>() else {
            return false;
        };
        let has_wider_gap_above = last[0].gap > boundaries::widest_gap(last);
        let is_aligned = || earlier.len() % 9 == 0 && earlier.chunks(9).all(boundaries::is_regular);
        let may_start_later = last[0].parsed.is_empty || !last[0].parsed.row.is_well_formed();
        !may_start_later && boundaries::is_regular(last) && (has_wider_gap_above || is_aligned())
    }

    pub(super) fn flush(&mut self, output: &mut RecordQueue) {
        if !self.held.is_empty() {
            self.flush_all_but(0, output);
        }
    }

    /// Turns the held rows into records, except for the last `kept` grids.
    fn flush_all_but(&mut self, kept: usize, output: &mut RecordQueue) {
        let mut held = std::mem::take(&mut self.held);
        let is_near_nine = |held: &&HeldRow| NEAR_NINE.contains(&held.parsed.row.width);
        if held.iter().filter(is_near_nine).count() <= 1 {
            // This is no grid, so these are one-line boards, cut short.
            let count = held.len();
            for held in &held {
                if count >= MIN_ROW_CELLS || !held.parsed.may_be_title {
                    output.push_damage(held.line, held.parsed.row.too_few_cells());
                } else {
                    output.note_skipped(held.line);
                }
            }
            return;
        }
        boundaries::drop_non_rows(&mut held);
        let spans = boundaries::into_grids(&held);
        let mut rest = &held[..];
        for &GridSpan { length, is_certain } in &spans[..spans.len().saturating_sub(kept)] {
            let rows;
            (rows, rest) = rest.split_at(length);
            let board = if is_certain {
                assemble(rows)
            } else {
                Err(Cause::Misaligned.into())
            };
            let line = rows[0].line;
            output.push(Record::new(line, board));
        }
        self.held = rest.to_vec();
    }
}

/// The rows without their labels. A tenth cell is a label only if every row has one, in order
/// or all empty, and it is padding only if every row has the same.
fn unlabelled(held: &[HeldRow]) -> Result<Vec<Row>, Cause> {
    let lines = || held.iter().map(|held| held.parsed);
    let is_padded = lines().all(|line| line.padding > 0 && line.padding == held[0].parsed.padding);
    let is_indented = !is_padded && lines().all(|line| line.label == Some(b' '));
    let is_labelled = lines().all(|line| line.label.is_some_and(|label| label != b' '))
        && lines().is_sorted_by(|above, below| above.label < below.label);

    let row = |(index, line): (usize, RowLine)| {
        let mut row = line.row;
        if (is_labelled || is_indented) && line.padding > 0 {
            row.cells.rotate_left(1);
            row.cells[8] = Board::ALL_DIGITS;
        }
        let extra = line.padding.max(usize::from(line.label.is_some()));
        if is_labelled || is_indented || is_padded || extra == 0 || held.len() != 9 {
            Ok(row)
        } else {
            Err(Cause::RowWidth {
                row: index + 1,
                found: 9 + extra,
            })
        }
    };
    lines().enumerate().map(row).collect()
}

fn assemble(held: &[HeldRow]) -> Result<Board, Damage> {
    let board = row::assemble(&unlabelled(held)?)?;
    let first = |test: fn(&HeldRow) -> bool| held.iter().position(test);
    if let Some(index) = held[1..].iter().position(|held| held.gap == Gap::Title) {
        return Err(Cause::Interrupted(index + 2).into());
    }
    // Rows that clash, and are not spaced as one grid is, are what is left of two.
    if !boundaries::is_regular(held)
        && boundaries::widest_gap(held) >= Gap::BlankLine
        && board.violation().is_some()
    {
        return Err(Cause::Misaligned.into());
    }
    // Among plain blanks, a single row with pencil marks is a typing slip.
    if held
        .iter()
        .filter(|held| held.parsed.has_pencil_marks)
        .count()
        == 1
        && first(|held| held.parsed.row.cells.contains(&Board::ALL_DIGITS)).is_some()
        && let Some(index) = first(|held| held.parsed.has_pencil_marks)
    {
        return Err(Cause::OverlongCell(index + 1).into());
    }
    Ok(board)
}
