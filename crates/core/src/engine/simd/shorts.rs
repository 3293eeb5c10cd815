//! What the search of variants needs from an instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shr, Sub};

use super::LaneSet;

/// The same on every backend, and so is the work of a search.
pub(crate) const SHORTS: usize = 16;

/// A row of 16-bit lanes. What is said of [`Vector`](super::Vector) holds for it too.
pub(crate) trait Shorts:
    Copy
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shr<u32, Output = Self>
{
    fn splat(self, short: u16) -> Self;

    fn load(self, row: &Row) -> Self;

    fn to_row(self) -> Row;

    /// All ones in the lanes in which both are the same, and zero in the others.
    fn equals(self, other: Self) -> Self;

    fn min(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    fn saturating_sub(self, other: Self) -> Self;

    /// The upper half of each product.
    fn mul_high(self, other: Self) -> Self;

    /// Each byte is an index into `table`, or else is above 127 and gives zero.
    fn look_up(self, table: [u8; 16]) -> Self;

    /// The lanes that are zero.
    fn zero_lanes(self) -> LaneSet;

    /// Runs `work` in a function compiled for this backend's instruction set.
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T;
}

/// The lanes of any [`Shorts`], in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Row(pub(crate) [u16; SHORTS]);

/// Work that can be done with the [`Shorts`] of any backend.
pub(crate) trait ShortWork {
    type Output;

    fn run<V: Shorts>(self, zero: V) -> Self::Output;
}
