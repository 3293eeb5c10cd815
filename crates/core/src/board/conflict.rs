//! Finding givens that clash.

use std::fmt;

use super::{Board, Cell, UNITS, Unit};

/// Digits that repeat in a row, column or box. It displays the first such clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    cells: Vec<Cell>,
    digit: u8,
    unit: &'static Unit,
    pair: [Cell; 2],
}

impl Conflict {
    /// Every cell that is part of any clash, in row-major order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The two cells of the clash that is displayed.
    pub(crate) fn first_pair(&self) -> [Cell; 2] {
        self.pair
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digit, unit, [first, second]) = (self.digit, self.unit, self.pair);
        write!(
            f,
            "digit {digit} repeats in {unit}, at {first} and {second}"
        )
    }
}

impl Board {
    /// The clashes between this board's digits, if there are any.
    pub fn conflict(&self) -> Option<Conflict> {
        if !self.has_repeat() {
            return None;
        }
        let mut first_clash = None;
        let mut clashing = 0u128;
        for unit in &UNITS {
            let mut place_of = [None::<Cell>; 10];
            for cell in unit.cells {
                if let Some(digit) = self.digit(cell)
                    && let Some(earlier) = place_of[usize::from(digit)].replace(cell)
                {
                    clashing |= 1 << earlier.index() | 1 << cell.index();
                    first_clash.get_or_insert((digit, unit, [earlier, cell]));
                }
            }
        }
        let (digit, unit, pair) = first_clash?;
        let cells = Cell::all().filter(|cell| clashing >> cell.index() & 1 == 1);
        Some(Conflict {
            cells: cells.collect(),
            digit,
            unit,
            pair,
        })
    }

    /// Each digit's bit is counted three times by the unions of the rows, columns and boxes,
    /// unless it repeats in one of them.
    fn has_repeat(&self) -> bool {
        let (mut total, mut counted, mut columns) = (0, 0, [0; 9]);
        for band in self.digits.as_chunks::<27>().0 {
            let mut boxes = [0; 3];
            for row in band.as_chunks::<9>().0 {
                let bits = row.map(|digit| (1u32 << digit) >> 1);
                for (column, bit) in bits.into_iter().enumerate() {
                    columns[column] |= bit;
                    boxes[column / 3] |= bit;
                    total += bit;
                }
                counted += bits.into_iter().fold(0, |union, bit| union | bit);
            }
            counted += boxes.iter().sum::<u32>();
        }
        counted + columns.iter().sum::<u32>() != 3 * total
    }
}
