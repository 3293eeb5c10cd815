//! Sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of the digits 1 to 9: the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Digits(
    /// Bit `d - 1` stands for the digit `d`.
    u16,
);

impl Digits {
    /// No digit.
    pub(crate) const NONE: Self = Self(0);
    /// Every digit: a blank cell.
    pub(crate) const ALL: Self = Self(0x1ff);

    /// The set of `digit` alone. Empty unless `digit` is from 1 to 9.
    pub(crate) const fn only(digit: u8) -> Self {
        match digit {
            1..=9 => Self(1 << (digit - 1)),
            _ => Self::NONE,
        }
    }

    /// Whether `digit` is in the set.
    pub(crate) const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The digits in ascending order.
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |&digit| self.contains(digit))
    }

    /// The digit, if the set has exactly one.
    pub(crate) fn single(self) -> Option<u8> {
        self.0
            .is_power_of_two()
            .then(|| self.0.trailing_zeros() as u8 + 1)
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Any bit above the ninth is dropped.
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits
            .into_iter()
            .map(Self::only)
            .fold(Self::NONE, BitOr::bitor)
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
