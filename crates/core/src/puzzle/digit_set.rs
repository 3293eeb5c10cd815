//! Digits up to 25: their sets, and their symbols.
//!
//! Inside the crate a set is often a bare `u32`, in which bit `d - 1` stands for the digit `d`. A
//! [`DigitSet`] has bit 31 for the digit 0, so that rotating it gives a set of ranks.

use std::ops::{BitAnd, BitOr, Sub};
use std::{fmt, iter};

use super::position::MAX_SIZE;
use crate::board::Digits;

/// The bit of `digit`, which is from 1 to 32.
#[inline]
pub const fn bit(digit: u8) -> u32 {
    1 << (digit - 1)
}

/// The digits from 1 to `size`, which is below 32.
#[inline]
pub const fn all_digits(size: usize) -> u32 {
    (1 << size) - 1
}

/// The lowest digit of a set that is not empty.
#[inline]
pub(crate) const fn digit_of(set: u32) -> u8 {
    set.trailing_zeros() as u8 + 1
}

/// 0 for the empty set.
#[inline]
pub(crate) const fn highest_digit(set: u32) -> u8 {
    (u32::BITS - set.leading_zeros()) as u8
}

/// Each bit of `set` alone, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// `0` to `9` and then `A` to `P`, in ASCII.
#[inline]
pub const fn symbol(digit: u8) -> u8 {
    b"0123456789ABCDEFGHIJKLMNOP"[digit as usize]
}

/// The digit of a symbol in either case.
pub(crate) const fn symbol_value(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'A'..=b'P' => Some(symbol - b'A' + 10),
        b'a'..=b'p' => Some(symbol - b'a' + 10),
        _ => None,
    }
}

/// A set of the digits 0 to 25: the candidates of a cell on a board of any size.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub(crate) u32);

impl DigitSet {
    const ZERO: u32 = 1 << 31;

    /// No digit.
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `size`, and no higher than 25.
    pub const fn up_to(size: usize) -> Self {
        Self(all_digits(if size < MAX_SIZE { size } else { MAX_SIZE }))
    }

    /// The set that has the digit `d` where bit `d - 1` is set, and 0 where bit 31 is. Other bits
    /// are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & (all_digits(MAX_SIZE) | Self::ZERO))
    }

    /// Bit `d - 1` is set for each digit `d`, and bit 31 for 0.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The set of `digit` alone. Empty if `digit` is above 25.
    pub const fn only(digit: u8) -> Self {
        if digit as usize <= MAX_SIZE {
            Self(Self::ZERO.rotate_left(digit as u32))
        } else {
            Self::NONE
        }
    }

    /// Whether `digit` is in the set.
    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The number of digits in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        bits(self.0.rotate_left(1)).map(|it| it.trailing_zeros() as u8)
    }

    /// The digit, if the set has exactly one.
    pub fn single(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| digit_of(self.0) % 32)
    }

    /// The digits up to 9.
    pub(crate) fn to_classic(self) -> Digits {
        Digits::from_bits(self.0 as u16)
    }
}

impl From<Digits> for DigitSet {
    fn from(digits: Digits) -> Self {
        Self(digits.bits().into())
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        let sets = digits.into_iter().map(Self::only);
        sets.fold(Self::NONE, BitOr::bitor)
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
