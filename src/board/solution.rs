//! Full grids.

use std::fmt;

use super::{CELLS, Cell};

/// A full grid, displayed as 81 digits. Ordered as 81-digit numbers, which is row-major order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution([u8; CELLS]);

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
    pub fn digit(&self, cell: Cell) -> u8 {
        self.0[cell.index()] - b'0'
    }

    /// The digits in row-major order, in ASCII.
    pub fn as_bytes(&self) -> &[u8; 81] {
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
