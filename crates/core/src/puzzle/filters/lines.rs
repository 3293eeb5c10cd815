//! Rows and columns as numbers, read from each side of the board.

use crate::puzzle::digit_set::{all_digits, digit_of, highest_digit};

/// A row or column from one end. Its cells are indices in row-major order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzle) struct Line {
    pub(in crate::puzzle) first: usize,
    step: isize,
    size: usize,
}

impl Line {
    /// Those that start at the left (`side` 0), the right, the top or the bottom.
    pub(in crate::puzzle) fn of_side(
        side: usize,
        size: usize,
    ) -> impl Iterator<Item = Self> + Clone {
        let last = size - 1;
        (0..size).map(move |index| {
            let (first, step) = [
                (index * size, 1),
                (index * size + last, -1),
                (index, size as isize),
                (last * size + index, -(size as isize)),
            ][side];
            Self { first, step, size }
        })
    }

    pub(in crate::puzzle) fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..4).flat_map(move |side| Self::of_side(side, size))
    }

    pub(in crate::puzzle) fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.size as isize).map(move |it| self.first.wrapping_add_signed(it * self.step))
    }

    pub(in crate::puzzle) fn read<T: Copy>(self, grid: &[T]) -> impl Iterator<Item = T> {
        self.cells().map(|it| grid[it])
    }

    /// Whether it can be less than `other`, or equal if `may_tie`, given that their first digits are equal.
    pub(in crate::puzzle) fn can_be_less(self, other: Self, may_tie: bool, sets: &[u32]) -> bool {
        // The digits of the places in which they can at best be equal. Neither has one twice.
        let mut used = 0;
        for (low, high) in self
            .cells()
            .zip(other.cells())
            .skip(1)
            .filter(|it| it.0 != it.1)
        {
            let (low, high) = (sets[low] & !used, sets[high] & !used);
            if low == 0 || high == 0 {
                return false;
            } else if digit_of(low) != highest_digit(high) {
                return digit_of(low) < highest_digit(high);
            }
            used |= low & high;
        }
        may_tie
    }

    /// Narrows the first two cells that can differ, so that it is not greater than `other`. `None` if it must be.
    pub(in crate::puzzle) fn keep_less(self, other: Self, sets: &mut [u32]) -> Option<()> {
        for (low, high) in self.cells().zip(other.cells()).filter(|it| it.0 != it.1) {
            sets[low] = Some(sets[low] & all_digits(highest_digit(sets[high]).into()))
                .filter(|&it| it != 0)?;
            sets[high] &= !all_digits(usize::from(digit_of(sets[low])) - 1);
            if sets[low] != sets[high] || !sets[low].is_power_of_two() {
                break;
            }
        }
        Some(())
    }
}
