//! Four lanes on any CPU. `wide` uses what the target always has: SSE2, NEON, or plain integers.

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{i32x4, u32x4};

use super::{LaneSet, Vector};

pub(in crate::engine) type Portable = u32x4;

impl Vector for Portable {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        u32x4::splat(word)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        cast(i32x4::min(cast(self), cast(other)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        self.simd_eq(u32x4::ZERO).to_bitmask()
    }

    #[inline(always)]
    fn lanes(&self) -> &[u32] {
        cast_ref::<_, [u32; 4]>(self)
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u32] {
        cast_mut::<_, [u32; 4]>(self)
    }

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
