//! Marks in single cells, between two, and at the corner of four.

use super::figure::{CELL, Figure, towards};
use super::painter::{Painter, Spot};
use super::style;
use crate::puzzle::{ConstraintKind as Kind, Position, symbol};

impl Painter<'_> {
    /// A dot, a letter or a sign.
    pub(super) fn pair(&mut self, kind: Kind, cells: &[Position], value: u32) -> Option<()> {
        let &[first, second] = cells else {
            return None;
        };
        let at = self.side(first, second).filter(|_| value < 100)?;
        self.take([Spot::Point(at)])?;
        match kind {
            Kind::WhiteDot => self.add(style::WHITE_DOT, Figure::Circle(at, 12)),
            Kind::BlackDot => self.add(style::BLACK_DOT, Figure::Circle(at, 12)),
            Kind::Difference | Kind::Ratio => {
                let is_black = kind == Kind::Ratio;
                self.add(
                    if is_black {
                        style::BLACK_DOT
                    } else {
                        style::WHITE_DOT
                    },
                    Figure::Circle(at, 17),
                );
                self.text(
                    if is_black {
                        style::LIGHT_MARK_TEXT
                    } else {
                        style::MARK_TEXT
                    },
                    at,
                    value,
                );
            }
            Kind::GreaterThan => {
                let greater = self.centre(first);
                self.add(style::LABEL_BACK, Figure::Circle(at, 16));
                self.add(
                    style::SIGN,
                    Figure::chevron(greater, towards(at, greater, -8), 21),
                );
            }
            _ => {
                self.add(style::LABEL_BACK, Figure::Circle(at, 17));
                self.text(style::LETTER, at, if kind == Kind::X { "X" } else { "V" });
            }
        }
        Some(())
    }

    /// A shaded cell, with signs that point to the lesser side.
    pub(super) fn extreme(&mut self, cells: &[Position], is_maximum: bool) -> Option<()> {
        let sides: Option<Vec<_>> = cells[1..]
            .iter()
            .map(|&it| self.side(cells[0], it))
            .collect();
        let (sides, centre) = (sides?, self.centre(cells[0]));
        self.take([Spot::Shade(cells[0])])?;
        self.add(style::SHADE, Figure::rectangle(centre, [CELL / 2; 2]));
        for side in sides {
            let (from, tip) = if is_maximum { (centre, 45) } else { (side, 34) };
            self.add(
                style::SIGN,
                Figure::chevron(from, towards(centre, side, tip), 14),
            );
        }
        Some(())
    }

    pub(super) fn parity(&mut self, cells: &[Position], is_odd: bool) -> Option<()> {
        self.take(cells.iter().map(|&it| Spot::Parity(it)))?;
        for &cell in cells {
            let centre = self.centre(cell);
            if self.has_parity_letters {
                let corner = [centre[0] + 36, centre[1] + 35];
                self.text(style::MARK_TEXT, corner, if is_odd { "O" } else { "E" });
                continue;
            }
            self.add(
                style::PARITY,
                if is_odd {
                    Figure::Circle(centre, 39)
                } else {
                    Figure::rectangle(centre, [37; 2])
                },
            );
        }
        Some(())
    }

    pub(super) fn circles(&mut self, cells: &[Position]) -> Option<()> {
        self.take(
            cells
                .iter()
                .map(|&it| Spot::Ring(it))
                .chain([Spot::Only(Kind::CountingCircles)]),
        )?;
        for &cell in cells {
            self.add(
                style::RING.dashed(&[0, 9]),
                Figure::Circle(self.centre(cell), 43),
            );
        }
        Some(())
    }

    pub(super) fn quadruple(&mut self, cells: &[Position], digits: &[u8]) -> Option<()> {
        let first = *cells.iter().min()?;
        let is_there = |step| cells.iter().any(|&it| self.touch(first, it) == Some(step));
        (cells.len() == 4
            && digits.len() <= 4
            && [[1, 0], [0, 1], [1, 1]].into_iter().all(is_there))
        .then_some(())?;
        let [x, y] = self.centre(first).map(|it| it + CELL / 2);
        self.take([Spot::Point([x, y])])?;
        self.add(style::WHITE_DOT, Figure::Circle([x, y], 31));
        let rows = digits.chunks(2);
        let top = y - 11 * (rows.len() as i32 - 1);
        for (row, down) in rows.zip([0, 22]) {
            let symbols = Vec::from_iter(row.iter().map(|&it| char::from(symbol(it)).to_string()));
            self.text(style::MARK_TEXT, [x, top + down], symbols.join(" "));
        }
        Some(())
    }
}
