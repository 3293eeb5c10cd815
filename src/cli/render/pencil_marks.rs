//! Drawing pencil marks, with one step marked on them.

use anstyle::Style;

use super::draw::{FAULT, FILLED, GIVEN, NOTED, Palette};
use crate::analysis::Step;
use crate::board::Board;
use crate::cli::output::Text;
use crate::puzzle::{DigitSet, Position};

pub(super) const LEGEND: &str =
    "[7] is in the pattern, (7) goes, <7> is placed. 7? is a cell's last mark.";

pub(super) struct PencilMarks {
    candidates: [DigitSet; 81],
    is_filled: [bool; 81],
}

/// The pieces of one cell's text.
type Pieces = Vec<(Style, String)>;

impl PencilMarks {
    pub(super) fn new(position: &Board, candidates: [DigitSet; 81]) -> Self {
        let is_filled = position.digits().map(|digit| digit != 0);
        Self {
            candidates,
            is_filled,
        }
    }

    pub(super) fn apply(&mut self, step: &Step) {
        let mut remove = |cell: Position, digit| {
            self.candidates[cell.index(9)] = self.candidates[cell.index(9)] - DigitSet::only(digit);
        };
        for &(cell, digit) in &step.eliminations {
            remove(cell, digit);
        }
        for &(cell, digit) in &step.placements {
            let units = |it: Position| {
                let (row, column) = (it.row() - 1, it.column() - 1);
                [row, column, row / 3 * 3 + column / 3]
            };
            Board::positions()
                .filter(|&it| units(it).iter().zip(units(cell)).any(|(&a, b)| a == b))
                .for_each(|peer| remove(peer, digit));
        }
        for &(cell, digit) in &step.placements {
            (
                self.candidates[cell.index(9)],
                self.is_filled[cell.index(9)],
            ) = (DigitSet::only(digit), true);
        }
    }

    /// Each column is as wide as its widest cell.
    pub(super) fn draw(&self, text: &mut Text, step: &Step, palette: Palette) {
        let cells = Vec::from_iter(Board::positions().map(|cell| self.pieces(cell, step)));
        let width = |pieces: &Pieces| pieces.iter().map(|(_, it)| it.len()).sum::<usize>();
        let widths: [usize; 9] = std::array::from_fn(|column| {
            cells[column..]
                .iter()
                .step_by(9)
                .map(width)
                .max()
                .unwrap_or(0)
        });
        let border = |text: &mut Text, [left, middle, right]: [&str; 3]| {
            let bars = widths
                .chunks(3)
                .map(|three| "─".repeat(three.iter().sum::<usize>() + 6));
            text.push("   ")
                .push(left)
                .push(bars.collect::<Vec<_>>().join(middle))
                .line(right);
        };
        let mut header = String::from("   ");
        for (column, width) in widths.iter().enumerate() {
            let gap = if column % 3 == 0 { "  " } else { "" };
            header += &format!(
                "{gap}{:1$}",
                format!("c{}", column + 1),
                width + 1 + usize::from(column % 3 < 2)
            );
        }
        text.line(header.trim_end());
        border(text, ["┌", "┬", "┐"]);
        for (row, cells) in cells.chunks(9).enumerate() {
            if row == 3 || row == 6 {
                border(text, ["├", "┼", "┤"]);
            }
            text.show(format_args!("r{} ", row + 1));
            for (column, pieces) in cells.iter().enumerate() {
                text.push(if column % 3 == 0 { "│ " } else { " " });
                pieces
                    .iter()
                    .for_each(|(style, piece)| palette.paint(text, *style, piece));
                text.push(" ".repeat(widths[column] - width(pieces) + 1));
            }
            text.line("│");
        }
        border(text, ["└", "┴", "┘"]);
    }

    fn pieces(&self, cell: Position, step: &Step) -> Pieces {
        let digits: Vec<u8> = self.candidates[cell.index(9)].iter().collect();
        let role = |digit: u8| match (cell, digit) {
            _ if self.is_filled[cell.index(9)] => (GIVEN, "", ""),
            mark if step.placements.contains(&mark) => (FILLED.bold(), "<", ">"),
            mark if step.eliminations.contains(&mark) => (FAULT, "(", ")"),
            mark if step.pattern.contains(&mark) => (NOTED, "[", "]"),
            _ => (Style::new(), "", if digits.len() == 1 { "?" } else { "" }),
        };
        let piece = |run: &[u8]| {
            let (style, open, close) = role(run[0]);
            let digits: String = run.iter().map(|&digit| char::from(b'0' + digit)).collect();
            (style, format!("{open}{digits}{close}"))
        };
        digits
            .chunk_by(|&a, &b| role(a) == role(b))
            .map(piece)
            .collect()
    }
}
