//! Holding the rows of grids until it is clear where each grid ends.
//!
//! Counting off nine rows at a time would let one missing row shift every later board. So rows
//! are held, each with the gap above it, and [`cut`] divides them with hindsight.

use super::cut::{self, Gap, Held, Piece};
use super::row_line::{Drawing, RowLine};
use crate::board::{Board, Digits};
use crate::formats::cells::OTHER_SIDES;
use crate::formats::error::Cause;
use crate::formats::parser::Output;
use crate::formats::row::{self, Row};
use crate::formats::{Damage, Record};

/// The most rows that are held: about 5 MiB.
const MAX_HELD: usize = 9 * 10_000;

#[derive(Default)]
pub(super) struct Grids {
    held: Vec<Held>,
    /// What has come since the last row.
    gap: Gap,
    blank_lines: u8,
    borders: u8,
    /// How the rows so far write a blank.
    blank: Option<u8>,
    /// The line and mark of each border that is a row of blanks if the next row says so.
    undecided: Vec<(u64, u8)>,
    /// The first held row came directly below a one-line board.
    continues_list: bool,
}

impl Grids {
    pub(super) fn row_width(&self) -> Option<usize> {
        self.held.last().map(|held| held.text.row.width)
    }

    pub(super) fn separate(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
        self.undecided.clear();
    }

    pub(super) fn push(
        &mut self,
        drawing: Drawing,
        line: u64,
        below_board: bool,
        output: &mut Output,
    ) {
        if self.held.is_empty() {
            self.continues_list = below_board;
        }
        match drawing {
            Drawing::Blank => {
                self.blank_lines = self.blank_lines.saturating_add(1);
                self.gap = self.gap.max(if self.blank_lines > 1 {
                    Gap::Wide
                } else {
                    Gap::Blank
                });
            }
            Drawing::BorderOrBlanks(mark) if self.blank == Some(mark) => {
                self.hold(Row::BLANK.into(), line, output);
            }
            Drawing::BorderOrBlanks(mark) if self.held.is_empty() && self.undecided.len() < 9 => {
                self.undecided.push((line, mark));
            }
            Drawing::Border | Drawing::BorderOrBlanks(_) => {
                self.borders = self.borders.saturating_add(1);
                self.gap = self.gap.max(if self.borders > 1 {
                    Gap::Wide
                } else {
                    Gap::Border
                });
            }
            Drawing::Row(text) => {
                self.blank = text.blank.filter(|_| text.row.is_sound()).or(self.blank);
                for (line, mark) in std::mem::take(&mut self.undecided) {
                    if self.blank == Some(mark) {
                        self.hold(Row::BLANK.into(), line, output);
                    }
                }
                self.hold(text, line, output);
            }
        }
    }

    fn hold(&mut self, text: RowLine, line: u64, output: &mut Output) {
        let gap = std::mem::take(&mut self.gap);
        (self.blank_lines, self.borders) = (0, 0);
        self.held.push(Held { text, line, gap });

        let side = text.row.width;
        if OTHER_SIDES.contains(&side)
            && let Some(start) = self.held.len().checked_sub(side)
            && self.held[start..]
                .iter()
                .all(|held| held.text.row.width == side)
        {
            let line = self.held[start].line;
            self.held.truncate(start);
            self.release(output);
            output.push_damage(line, Cause::Size(side));
        } else if self.held.len() == MAX_HELD {
            self.release_all_but(2, output);
        }
    }

    /// Whether the held rows end with a grid that lacks nothing.
    pub(super) fn looks_whole(&self) -> bool {
        let Some((earlier, last)) = self.held.split_last_chunk::<9>() else {
            return false;
        };
        let stands_apart = last[0].gap > cut::widest_gap(last);
        let is_in_step = || earlier.len() % 9 == 0 && earlier.chunks(9).all(cut::is_regular);
        let may_start_later = last[0].text.is_empty || !last[0].text.row.is_sound();
        !may_start_later && cut::is_regular(last) && (stands_apart || is_in_step())
    }

    pub(super) fn release(&mut self, output: &mut Output) {
        if !self.held.is_empty() {
            self.release_all_but(0, output);
        }
    }

    /// Turns the held rows into records, except for the last `kept` grids.
    fn release_all_but(&mut self, kept: usize, output: &mut Output) {
        let mut held = std::mem::take(&mut self.held);
        let is_near_nine = |held: &&Held| (7..=11).contains(&held.text.row.width);
        if held.iter().filter(is_near_nine).count() <= 1 {
            // This is no grid, so these are one-line boards, cut short.
            for held in held
                .iter()
                .filter(|held| self.continues_list || !held.text.may_be_title)
            {
                output.push_damage(held.line, Cause::CellCount(held.text.row.width));
            }
            return;
        }
        cut::drop_non_rows(&mut held);
        let pieces = cut::into_grids(&held);
        let mut rest = &held[..];
        for &Piece { length, is_certain } in &pieces[..pieces.len().saturating_sub(kept)] {
            let rows;
            (rows, rest) = rest.split_at(length);
            let board = match is_certain {
                true => assemble(rows),
                false => Err(Cause::Misaligned.into()),
            };
            let line = rows[0].line;
            output.push(Record { line, board });
        }
        self.held = rest.to_vec();
    }
}

/// The rows without their labels. A tenth cell is a label only if every row has one, in order
/// or all empty, and it is padding only if every row has the same.
fn unlabelled(held: &[Held]) -> Result<Vec<Row>, Cause> {
    let lines = || held.iter().map(|held| held.text);
    let is_padded = lines().all(|line| line.padding > 0 && line.padding == held[0].text.padding);
    let is_indented = !is_padded && lines().all(|line| line.label == Some(b' '));
    let is_labelled = lines().all(|line| line.label.is_some_and(|label| label != b' '))
        && lines().is_sorted_by(|above, below| above.label < below.label);

    let row = |(index, line): (usize, RowLine)| {
        let mut row = line.row;
        if (is_labelled || is_indented) && line.padding > 0 {
            row.cells.rotate_left(1);
            row.cells[8] = Digits::ALL;
        }
        let extra = line.padding.max(usize::from(line.label.is_some()));
        match is_labelled || is_indented || is_padded || extra == 0 || held.len() != 9 {
            true => Ok(row),
            false => Err(Cause::RowWidth {
                row: index + 1,
                found: 9 + extra,
            }),
        }
    };
    lines().enumerate().map(row).collect()
}

fn assemble(held: &[Held]) -> Result<Board, Damage> {
    let board = row::assemble(&unlabelled(held)?)?;
    let first = |test: fn(&Held) -> bool| held.iter().position(test);
    if let Some(index) = held[1..].iter().position(|held| held.gap == Gap::Title) {
        return Err(Cause::Interrupted(index + 2).into());
    }
    // Among plain blanks, a single row with pencil marks is a typing slip.
    if held.iter().filter(|held| held.text.is_pencilled).count() == 1
        && first(|held| held.text.row.cells.contains(&Digits::ALL)).is_some()
        && let Some(index) = first(|held| held.text.is_pencilled)
    {
        return Err(Cause::CrowdedCell(index + 1).into());
    }
    Ok(board)
}
