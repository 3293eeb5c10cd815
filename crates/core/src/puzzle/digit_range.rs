//! The digits of a board, and their ranks.
//!
//! Requirements, filters and engines count digits from 1 even where a board starts at 0. That
//! number is a digit's *rank*, and in a set of ranks bit `r - 1` stands for the rank `r`.

use std::fmt;
use std::ops::RangeInclusive;

use super::digit_set::{DigitSet, all_digits, bit, symbol_value};

/// So many digits, from 1 or from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DigitRange {
    count: u8,
    shift: u8,
}

impl DigitRange {
    pub(crate) const fn new(count: usize, is_from_zero: bool) -> Self {
        Self {
            count: count as u8,
            shift: is_from_zero as u8,
        }
    }

    #[inline]
    pub(crate) const fn count(self) -> usize {
        self.count as usize
    }

    /// What a digit's rank exceeds it by.
    #[inline]
    pub(crate) const fn shift(self) -> u8 {
        self.shift
    }

    pub(crate) const fn lowest(self) -> u8 {
        1 - self.shift
    }

    pub(crate) const fn highest(self) -> u8 {
        self.count - self.shift
    }

    pub(crate) const fn iter(self) -> RangeInclusive<u8> {
        self.lowest()..=self.highest()
    }

    pub(crate) fn contains(self, number: u32) -> bool {
        (self.lowest().into()..=self.highest().into()).contains(&number)
    }

    #[inline]
    pub(crate) const fn digit(self, rank: u8) -> u8 {
        rank - self.shift
    }

    #[inline]
    pub(crate) const fn rank(self, digit: u8) -> u8 {
        digit + self.shift
    }

    pub(crate) fn digits_of(self, ranks: &[u8]) -> Vec<u8> {
        ranks.iter().map(|&it| self.digit(it)).collect()
    }

    /// The digit that `symbol` stands for in either case, if it is one of these.
    pub(crate) fn read(self, symbol: u8) -> Option<u8> {
        symbol_value(symbol).filter(|&it| self.contains(it.into()))
    }

    /// The sum of some ranks, each times a weight, where the digits come to `total` and the weights
    /// to `weight`. With no weights, that is the number of cells.
    #[inline]
    pub(crate) const fn rank_sum(self, total: i64, weight: i32) -> i64 {
        total + self.shift as i64 * weight as i64
    }

    /// The ranks of the digits that are wanted.
    pub(crate) fn ranks_where(self, is_wanted: impl Fn(u8) -> bool) -> u32 {
        let wanted = self.iter().filter(|&it| is_wanted(it));
        wanted.map(|it| bit(self.rank(it))).sum()
    }

    #[inline]
    pub(crate) const fn to_ranks(self, digits: DigitSet) -> u32 {
        digits.0.rotate_left(self.shift as u32)
    }

    #[inline]
    pub(crate) const fn to_digits(self, ranks: u32) -> DigitSet {
        DigitSet(ranks.rotate_right(self.shift as u32))
    }

    #[inline]
    pub(crate) const fn all(self) -> DigitSet {
        self.to_digits(all_digits(self.count()))
    }
}

/// "from 1 to 9"
impl fmt::Display for DigitRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {} to {}", self.lowest(), self.highest())
    }
}
