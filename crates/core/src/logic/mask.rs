//! Sets of up to nine things: the digits of a cell, or the places in a unit.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use wide::i16x8;

/// A digit. It is stored from 0, and shown from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Digit(u8);

impl Digit {
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub(super) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// From a `value` of 1 to 9.
    pub(super) const fn of(value: u8) -> Self {
        Self(value - 1)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 to 9.
    pub(super) const fn value(self) -> u8 {
        self.0 + 1
    }

    pub(super) const fn mask(self) -> Mask {
        Mask::only(self.index())
    }
}

/// A set of the numbers 0 to 8. Ordered by the value of its bits, which is the scale's order of
/// subsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mask(pub(super) u16);

/// A table, because the baseline x86-64 has no instruction to count bits.
static LENGTHS: [u8; 512] = {
    let mut lengths = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        lengths[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    lengths
};

impl Mask {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0x1ff);

    pub(super) const fn only(member: usize) -> Self {
        Self(1 << member)
    }

    /// The numbers that pass `test`.
    #[inline]
    pub(super) fn of(mut test: impl FnMut(usize) -> bool) -> Self {
        Self((0..9).fold(0, |bits, member| bits | u16::from(test(member)) << member))
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        LENGTHS[usize::from(self.0 & Self::ALL.0)].into()
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 != 0
    }

    pub(super) const fn has(self, digit: Digit) -> bool {
        self.contains(digit.index())
    }

    pub(super) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The lowest member of a set that is not empty.
    pub(super) const fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The lowest digit of a set that is not empty.
    pub(super) const fn first_digit(self) -> Digit {
        Digit::at(self.first())
    }

    pub(super) const fn below(self, member: usize) -> Self {
        Self(self.0 & ((1 << member) - 1))
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first());
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }

    #[inline]
    pub(super) fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        self.iter().map(Digit::at)
    }

    /// The index of the first mask with exactly one member. It looks at eight masks at a time.
    #[inline]
    pub(super) fn first_single<const N: usize>(masks: &[Self; N]) -> Option<usize> {
        const { assert!(N.is_multiple_of(8)) };
        let mut chunks = masks.as_chunks::<8>().0.iter().enumerate();
        chunks.find_map(|(index, chunk)| {
            let bits = i16x8::from_array(chunk.map(|mask| mask.0.cast_signed()));
            let without_first = bits & (bits - i16x8::ONE);
            let is_single = without_first.simd_eq(i16x8::ZERO) & bits.simd_gt(i16x8::ZERO);
            let found = is_single.to_bitmask();
            (found != 0).then(|| index * 8 + found.trailing_zeros() as usize)
        })
    }
}

/// Gives a set of bits in a tuple struct its `&`, `|` and `-`.
macro_rules! set_operators {
    ($set:ty) => {
        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl SubAssign for $set {
            fn sub_assign(&mut self, other: Self) {
                self.0 &= !other.0;
            }
        }

        /// The union.
        impl FromIterator<Self> for $set {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, BitOr::bitor)
            }
        }
    };
}

pub(super) use set_operators;

set_operators!(Mask);
