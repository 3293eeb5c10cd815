//! Drawing pencil marks, with one step marked on them.

use anstyle::Style;

use super::draw::{FAULT, FILLED, GIVEN, NOTED, Palette};
use crate::analysis::Step;
use crate::cli::output::Text;
use crate::puzzle::{DigitSet, Position, Puzzle, Rules, symbol};

pub(super) const LEGEND: &str =
    "[7] is in the pattern, (7) goes, <7> is placed. 7? is a cell's last mark.";

pub(super) struct PencilMarks<'a> {
    rules: &'a Rules,
    candidates: Vec<DigitSet>,
    is_filled: Vec<bool>,
    /// The cells that see each other.
    groups: Vec<Vec<Position>>,
    /// The rows, and the columns, in the runs that lie between the lines of boxes.
    bands: [Vec<Vec<u8>>; 2],
}

/// The pieces of one cell's text.
type Pieces = Vec<(Style, String)>;

/// The rows of the board, or its columns, cut wherever some box ends.
fn bands(rules: &Rules, is_rows: bool) -> Vec<Vec<u8>> {
    let line = |it: Position| if is_rows { it.row() } else { it.column() };
    let region = |it| rules.region_numbers().get(rules.index(it?)?);
    let has_boxes = rules.boxes().is_some() && rules.shape().is_none_or(|it| !it.no_houses);
    let starts_box = |cell: Position| {
        let before = Position::new(
            cell.row() - u8::from(is_rows),
            cell.column() - u8::from(!is_rows),
        );
        let is_extra = |it| rules.index(it) >= Some(rules.board_cell_count());
        match before {
            Some(before) if is_extra(cell) => is_rows && !is_extra(before),
            _ => has_boxes && region(before) != region(Some(cell)),
        }
    };
    let starts = Vec::from_iter(rules.positions().filter(|&it| starts_box(it)).map(line));
    let all = Vec::from_iter(1..=rules.positions().map(line).max().unwrap_or(1));
    all.chunk_by(|_, next| !starts.contains(next))
        .map(<[_]>::to_vec)
        .collect()
}

impl<'a> PencilMarks<'a> {
    pub(super) fn new(position: &'a Puzzle, candidates: &[DigitSet]) -> Self {
        let rules = position.rules();
        Self {
            rules,
            candidates: candidates.into(),
            is_filled: rules
                .positions()
                .map(|it| position.digit(it).is_some())
                .collect(),
            groups: rules.groups(),
            bands: [true, false].map(|it| bands(rules, it)),
        }
    }

    pub(super) fn apply(&mut self, step: &Step) {
        let seen = step.placements.iter().flat_map(|&(cell, digit)| {
            let groups = self.groups.iter().filter(move |it| it.contains(&cell));
            groups.flatten().map(move |&it| (it, digit))
        });
        for (cell, digit) in seen.chain(step.eliminations.iter().copied()) {
            if let Some(at) = self.rules.index(cell) {
                self.candidates[at] = self.candidates[at] - DigitSet::only(digit);
            }
        }
        for &(cell, digit) in &step.placements {
            if let Some(at) = self.rules.index(cell) {
                (self.candidates[at], self.is_filled[at]) = (DigitSet::only(digit), true);
            }
        }
    }

    /// Each column is as wide as its widest cell.
    pub(super) fn draw(&self, text: &mut Text, step: &Step, palette: Palette) {
        let [bands, stacks] = &self.bands;
        let cells = Vec::from_iter(
            self.rules
                .positions()
                .enumerate()
                .map(|(at, cell)| self.pieces(at, cell, step)),
        );
        let width = |pieces: &Pieces| pieces.iter().map(|(_, it)| it.len()).sum::<usize>();
        // By the number of the column. Its heading must fit too.
        let mut widths = Vec::from_iter((0..=u8::MAX).map(|it| it.to_string().len()));
        for (cell, pieces) in self.rules.positions().zip(&cells) {
            let widest = &mut widths[usize::from(cell.column())];
            *widest = width(pieces).max(*widest);
        }
        let width_of = |column: u8| widths[usize::from(column)];
        let margin = 2 + bands.concat().len().to_string().len();
        let border = |text: &mut Text, [left, middle, right]: [&str; 3]| {
            let bars = stacks
                .iter()
                .map(|stack| "─".repeat(stack.iter().map(|&it| width_of(it) + 2).sum()));
            text.push(" ".repeat(margin))
                .push(left)
                .push(bars.collect::<Vec<_>>().join(middle))
                .line(right);
        };
        let mut header = " ".repeat(margin);
        for stack in stacks {
            for (at, &column) in stack.iter().enumerate() {
                let gap = if at == 0 { "  " } else { " " };
                header += &format!("{gap}{:1$}", format!("c{column}"), width_of(column) + 1);
            }
        }
        text.line(header.trim_end());
        for (index, band) in bands.iter().enumerate() {
            border(
                text,
                if index == 0 {
                    ["┌", "┬", "┐"]
                } else {
                    ["├", "┼", "┤"]
                },
            );
            for &row in band {
                text.show(format_args!("{:margin$}", format!("r{row}")));
                for (at, &column) in stacks.iter().flat_map(|it| it.iter().enumerate()) {
                    let cell = Position::new(row, column).and_then(|it| self.rules.index(it));
                    let pieces = cell.map(|it| &cells[it]);
                    text.push(if at == 0 { "│ " } else { " " });
                    for (style, piece) in pieces.into_iter().flatten() {
                        palette.paint(text, *style, piece);
                    }
                    text.push(" ".repeat(width_of(column) - pieces.map_or(0, width) + 1));
                }
                text.line("│");
            }
        }
        border(text, ["└", "┴", "┘"]);
    }

    fn pieces(&self, at: usize, cell: Position, step: &Step) -> Pieces {
        let digits: Vec<u8> = self.candidates[at].iter().collect();
        let role = |digit: u8| match (cell, digit) {
            _ if self.is_filled[at] => (GIVEN, "", ""),
            mark if step.placements.contains(&mark) => (FILLED.bold(), "<", ">"),
            mark if step.eliminations.contains(&mark) => (FAULT, "(", ")"),
            mark if step.pattern.contains(&mark) => (NOTED, "[", "]"),
            _ => (Style::new(), "", if digits.len() == 1 { "?" } else { "" }),
        };
        let piece = |run: &[u8]| {
            let (style, open, close) = role(run[0]);
            let digits: String = run.iter().map(|&digit| char::from(symbol(digit))).collect();
            (style, format!("{open}{digits}{close}"))
        };
        digits
            .chunk_by(|&a, &b| role(a) == role(b))
            .map(piece)
            .collect()
    }
}
