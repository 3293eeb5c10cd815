//! Full grids of any size.

use std::cmp::Ordering;
use std::fmt;

use super::digit_set::{DigitSet, symbol, symbol_value};
use super::position::Position;
use crate::board::{Board, CELLS, Solution};

/// A full grid of any size, displayed as its symbols: `1` to `9`, then `A` to `P`. Grids of one
/// size are in row-major order.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct FullGrid {
    /// Unfilled for another size. As an enum, the two would share bytes and be copied in small
    /// pieces, which shows in the time of an easy board.
    nine: Solution,
    is_nine: bool,
    /// The symbols of another size, behind a pointer of one word.
    other: Option<Box<Box<[u8]>>>,
}

impl FullGrid {
    /// The grid of these digits in row-major order, each from 1 to the size.
    pub(crate) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        let symbols: Box<[u8]> = digits.into_iter().map(symbol).collect();
        match Solution::from_ascii(&symbols) {
            Some(solution) => solution.into(),
            None => Self {
                nine: Solution::UNFILLED,
                is_nine: false,
                other: Some(Box::new(symbols)),
            },
        }
    }

    /// The grid of `size` × `size` symbols. No rule is checked.
    pub fn from_ascii(text: &[u8], size: usize) -> Option<Self> {
        if size == 9 {
            return Solution::from_ascii(text).map(Self::from);
        }
        let digit = |&it: &u8| symbol_value(it).filter(|&it| (1..=size).contains(&it.into()));
        let digits: Option<Vec<u8>> = text.iter().map(digit).collect();
        digits
            .filter(|it| it.len() == size * size)
            .map(Self::from_digits)
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.as_bytes().len().isqrt()
    }

    /// The digit at `position`, from 1 to the size, if that is on the board.
    pub fn digit(&self, position: Position) -> Option<u8> {
        let size = self.size();
        (position.is_on_board(size)).then(|| self.digit_at(position.index(size)))
    }

    /// The set of the digit at `position` alone.
    pub(crate) fn only(&self, position: Position) -> DigitSet {
        self.digit(position).map_or(DigitSet::NONE, DigitSet::only)
    }

    /// The digit with this row-major `index`.
    pub(crate) fn digit_at(&self, index: usize) -> u8 {
        symbol_value(self.as_bytes()[index]).unwrap_or_default()
    }

    /// The digits in row-major order.
    pub fn digits(&self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.as_bytes().len()).map(|index| self.digit_at(index))
    }

    /// The symbols in row-major order, in ASCII.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        match &self.other {
            None => self.nine.as_bytes(),
            Some(symbols) => symbols,
        }
    }

    /// As [`FullGrid::as_bytes`], if it is 9×9.
    #[inline]
    pub fn as_classic_bytes(&self) -> Option<&[u8; CELLS]> {
        self.as_solution().map(Solution::as_bytes)
    }

    /// The board with each of its digits as a given, if it is 9×9.
    pub fn to_board(&self) -> Option<Board> {
        self.as_solution().map(|&solution| solution.into())
    }

    /// Room in `slot` for the classic engine to write a grid in place. There is none only if it
    /// holds a grid of another size.
    #[inline(always)]
    pub(crate) fn room_in(slot: &mut Option<Self>) -> Option<&mut Solution> {
        let grid = slot.get_or_insert_with(|| Solution::UNFILLED.into());
        grid.is_nine.then_some(&mut grid.nine)
    }

    #[inline]
    pub(crate) fn as_solution(&self) -> Option<&Solution> {
        self.is_nine.then_some(&self.nine)
    }
}

impl From<Solution> for FullGrid {
    #[inline]
    fn from(solution: Solution) -> Self {
        Self {
            nine: solution,
            is_nine: true,
            other: None,
        }
    }
}

impl Ord for FullGrid {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_bytes().cmp(other.as_bytes())
    }
}

impl PartialOrd for FullGrid {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for FullGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(self.as_bytes()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for FullGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
