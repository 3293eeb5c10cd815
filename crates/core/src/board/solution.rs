//! Full grids.

use std::fmt;

use super::{CELLS, Cell};

/// A full grid, displayed as 81 digits. Ordered as 81-digit numbers, which is row-major order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Solution([u8; CELLS]);

impl Solution {
    /// The grid of 81 digits from `1` to `9`. Nothing else about it is checked.
    pub(crate) fn from_ascii(text: &[u8]) -> Option<Self> {
        let digits: [u8; CELLS] = text.try_into().ok()?;
        let is_digit = |all, byte: &u8| all & (b'1'..=b'9').contains(byte);
        digits.iter().fold(true, is_digit).then_some(Self(digits))
    }

    /// Room for a solution, to be filled through [`Solution::as_mut_bytes`].
    pub(crate) const UNFILLED: Self = Self([b'1'; CELLS]);

    /// Only `b'1'` to `b'9'` may be written.
    pub(crate) fn as_mut_bytes(&mut self) -> &mut [u8; CELLS] {
        &mut self.0
    }

    /// The digit in `cell`, from 1 to 9.
    pub(crate) fn digit(&self, cell: Cell) -> u8 {
        self.0[cell.index()] - b'0'
    }

    /// The digits in row-major order, in ASCII.
    #[inline]
    pub(crate) fn as_bytes(&self) -> &[u8; 81] {
        &self.0
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Whether `grid` is 81 digits that break no rule, and `puzzle` is some of them with `.` or `0` for
/// the rest. It has no branches.
#[inline]
pub fn solves(grid: &[u8; CELLS], puzzle: &[u8; CELLS]) -> bool {
    static BIT_OF: [u16; 256] = {
        let (mut bits, mut digit) = ([0; 256], 0);
        while digit < 9 {
            bits[b'1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        bits
    };
    let (mut in_every_unit, mut columns) = (u16::MAX, [0; 9]);
    for band in grid.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let bits = row.map(|byte| BIT_OF[usize::from(byte)]);
            for (column, bit) in bits.into_iter().enumerate() {
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            in_every_unit &= bits.into_iter().fold(0, |union, bit| union | bit);
        }
        in_every_unit &= boxes[0] & boxes[1] & boxes[2];
    }
    let is_kept =
        |all, (&given, &digit)| all & ((given == digit) | (given == b'.') | (given == b'0'));
    puzzle.iter().zip(grid).fold(true, is_kept)
        & (columns.into_iter().fold(in_every_unit, |all, it| all & it) == 0x1ff)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    #[test]
    fn a_grid_solves_a_puzzle_just_when_it_is_full_has_no_clash_and_keeps_the_givens() {
        let solved =
            *b"812753649943682175675491283154237896369845721287169534521974368438526917796318452";
        let (mut rng, mut right) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..5_000 {
            let (mut grid, mut puzzle) = (
                solved,
                solved.map(|it| [it, b'.', b'0', b'.'][rng.usize(..4)]),
            );
            let (a, b) = (rng.usize(..CELLS), rng.usize(..CELLS));
            match rng.u8(..5) {
                0 => grid[a] = rng.u8(..),
                1 => puzzle[a] = rng.u8(b','..=b':'),
                2 => [&mut grid, &mut puzzle]
                    .into_iter()
                    .for_each(|cells| cells.swap(a, b)),
                // Rows and columns stay whole, and the boxes may not.
                3 => (0..9).for_each(|it| {
                    [&mut grid, &mut puzzle]
                        .into_iter()
                        .for_each(|cells| cells.swap(a / 9 * 9 + it, b / 9 * 9 + it))
                }),
                _ => {}
            }
            let boards = Board::from_bare_cells(&grid).zip(Board::from_bare_cells(&puzzle));
            let expected = boards.is_some_and(|(grid, puzzle)| {
                grid.is_full() && !grid.has_clash() && grid.intersection(&puzzle) == grid
            });
            assert_eq!(solves(&grid, &puzzle), expected);
            right += usize::from(expected);
        }
        assert!((1_000..4_000).contains(&right));
    }
}
