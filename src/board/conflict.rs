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
    pub fn first_pair(&self) -> [Cell; 2] {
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
        let mut first_clash = None;
        let mut clashing = 0u128;
        for unit in UNITS.iter().filter(|unit| self.repeats_in(unit)) {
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

    /// A sum of single bits differs from their union just when one of them repeats.
    fn repeats_in(&self, unit: &Unit) -> bool {
        let (mut sum, mut union) = (0u32, 0u32);
        for cell in unit.cells {
            let bit = (1 << self.digits[cell.index()]) >> 1;
            sum += bit;
            union |= bit;
        }
        sum != union
    }
}
