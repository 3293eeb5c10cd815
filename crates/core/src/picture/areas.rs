//! Cages, shaded cells and diagonals.

use super::figure::{CELL, Figure};
use super::painter::{Painter, Spot};
use super::style::{self, Style};
use crate::puzzle::{ConstraintKind as Kind, Position};

/// The longest label that fits in a cell.
const MAX_LABEL: usize = 6;

impl Painter<'_> {
    /// Its label is in its first cell. A cage that overlaps another lies further inside.
    pub(super) fn cage(&mut self, cells: &[Position], style: Style, label: String) -> Option<()> {
        let (first, length) = (*cells.iter().min()?, label.chars().count());
        self.spanning_tree(cells, false)
            .filter(|_| length <= MAX_LABEL)?;
        let spots = |depth| cells.iter().map(move |&it| Spot::Cage(it, depth));
        let depth = (0..2).find(|&it| !spots(it).any(|it| self.is_taken(it)))?;
        self.take(spots(depth).chain([Spot::Label(first)]))?;
        self.add(style, self.outline(cells.iter().copied(), 8 + 7 * depth));
        if length > 0 {
            let ([x, y], half) = (
                self.centre(first).map(|it| it - CELL / 2),
                8 * length as i32,
            );
            self.add(
                style::LABEL_BACK,
                Figure::rectangle([x + 5 + half, y + 16], [half + 1, 12]),
            );
            self.text(style::LABEL, [x + 5, y + 15], label);
        }
        Some(())
    }

    fn shade(&mut self, cells: &[Position]) {
        self.add(style::SHADE, self.outline(cells.iter().copied(), 7));
    }

    /// One that is in pieces must be the only one.
    pub(super) fn extra_region(&mut self, cells: &[Position]) -> Option<()> {
        let is_alike = |kind| matches!(kind, Kind::AllDifferent | Kind::Windoku);
        if self.spanning_tree(cells, false).is_none() {
            let mut alike = self
                .rules
                .constraints()
                .iter()
                .filter(|it| is_alike(it.kind));
            alike.nth(1).is_none().then_some(())?;
        }
        self.take(cells.iter().map(|&it| Spot::Shade(it)))?;
        self.shade(cells);
        Some(())
    }

    fn corners(&self) -> Vec<Position> {
        match self.rules.grids() {
            [] => vec![self.rules.position(0)],
            grids => grids.into(),
        }
    }

    pub(super) fn windows(&mut self) -> Option<()> {
        let cell = |corner: Position, window: isize, it: isize| {
            corner.moved(1 + window / 2 * 4 + it / 3, 1 + window % 2 * 4 + it % 3)
        };
        let window =
            |corner, window| Vec::from_iter((0..9).filter_map(|it| cell(corner, window, it)));
        let windows = Vec::from_iter(
            self.corners()
                .into_iter()
                .flat_map(|corner| (0..4).map(move |it| window(corner, it))),
        );
        let mut cells = windows.concat();
        cells.sort_unstable();
        cells.windows(2).all(|it| it[0] != it[1]).then_some(())?;
        self.take(cells.iter().map(|&it| Spot::Shade(it)))?;
        windows.iter().for_each(|it| self.shade(it));
        Some(())
    }

    pub(super) fn diagonals(&mut self, kind: Kind) -> Option<()> {
        let (rows, columns) = self
            .rules
            .shape()
            .map_or((self.rules.size(), self.rules.size()), |it| {
                (it.rows, it.columns)
            });
        let side = (rows == columns).then_some(rows as i32 * CELL)?;
        for corner in self.corners() {
            let [x, y] = self.centre(corner).map(|it| it - CELL / 2);
            if kind != Kind::RisingDiagonal {
                self.add(
                    style::DIAGONAL,
                    Figure::line([[x, y], [x + side, y + side]]),
                );
            }
            if kind != Kind::FallingDiagonal {
                self.add(
                    style::DIAGONAL,
                    Figure::line([[x, y + side], [x + side, y]]),
                );
            }
        }
        Some(())
    }

    /// Two shapes, of which one is the other moved. Both have the number of the clone.
    pub(super) fn clones(&mut self, cells: &[Position]) -> Option<()> {
        let (first, second) = cells.split_at(cells.len() / 2);
        let shift =
            |at: usize| [0, 1].map(|it| self.centre(second[at])[it] - self.centre(first[at])[it]);
        let is_apart = !first.iter().any(|it| second.contains(it));
        (is_apart && (1..first.len()).all(|it| shift(it) == shift(0))).then_some(())?;
        self.spanning_tree(first, false)?;
        self.take(cells.iter().map(|&it| Spot::Shade(it)))?;
        let earlier = &self.rules.constraints()[..self.constraint?.0];
        let number = 1 + earlier.iter().filter(|it| it.kind == Kind::Clone).count();
        for shape in [first, second] {
            self.shade(shape);
            self.corner_text(*shape.iter().min()?, format!("K{number}"));
        }
        Some(())
    }

    /// Each cell is shaded, and has the letter.
    pub(super) fn lettered(&mut self, cells: &[Position], letter: &str) -> Option<()> {
        self.take(cells.iter().map(|&it| Spot::Shade(it)))?;
        for &cell in cells {
            self.shade(&[cell]);
            self.corner_text(cell, letter.into());
        }
        Some(())
    }

    fn corner_text(&mut self, cell: Position, text: String) {
        let [x, y] = self.centre(cell);
        self.text(
            style::MARK_TEXT.sized(18),
            [x + 38 - 6 * text.len() as i32, y - 32],
            text,
        );
    }
}
