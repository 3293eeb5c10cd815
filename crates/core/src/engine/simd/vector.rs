//! What the search needs from an instruction set.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of lanes: bit `n` stands for lane `n`.
pub(crate) type LaneSet = u32;

/// A row of 32-bit lanes. Operators act on each lane, and arithmetic wraps.
///
/// A backend hands out its first vector only after it has detected its instruction set, and
/// every other vector is made from one that exists. So holding a vector proves that the CPU can
/// run its methods, which makes them safe.
///
/// Code over this trait is fast only when inlined into [`Vector::with_features`]. So it is all
/// `#[inline(always)]`, and prefers loops to closures, which the compiler may leave out of line.
pub(in crate::engine) trait Vector:
    Copy
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// A power of two, at most 16.
    const LANES: usize;

    /// A vector with `word` in every lane.
    fn splat(self, word: u32) -> Self;

    /// The smaller of each pair of lanes. Both are below 2³¹.
    fn min(self, other: Self) -> Self;

    /// The lanes that are zero.
    fn zero_lanes(self) -> LaneSet;

    /// The same vector, which the compiler must compute here. Left alone, it puts off a long run of ANDs
    /// or sums until the end, and keeps all their terms in memory.
    #[inline(always)]
    fn computed(self) -> Self {
        self
    }

    fn lanes(&self) -> &[u32];

    fn lanes_mut(&mut self) -> &mut [u32];

    /// Runs `work` in a function compiled for this backend's instruction set.
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T;
}

/// A vector of eight lanes. One search is spread over that many on every backend.
pub(in crate::engine) trait EightLanes: Vector {
    /// Within each half, the lanes `[a, b, c, d]` as `[b, c, a, d]` and as `[c, a, b, d]`.
    fn turned(self) -> [Self; 2];
}
