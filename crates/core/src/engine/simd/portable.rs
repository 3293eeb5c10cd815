//! Four lanes on any CPU. `wide` uses what the target always has: SSE2, NEON, or plain integers.

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{i32x4, i32x8, u32x4, u32x8};

use super::{EightLanes, LaneSet, Vector};

pub(in crate::engine) type Portable = u32x4;
pub(in crate::engine) type PortableEight = u32x8;

macro_rules! vector {
    ($unsigned:ident, $signed:ident, $lanes:literal) => {
        impl Vector for $unsigned {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn splat(self, word: u32) -> Self {
                Self::splat(word)
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                cast($signed::min(cast(self), cast(other)))
            }

            #[inline(always)]
            fn zero_lanes(self) -> LaneSet {
                self.simd_eq(Self::ZERO).to_bitmask()
            }

            #[inline(always)]
            fn lanes(&self) -> &[u32] {
                cast_ref::<_, [u32; $lanes]>(self)
            }

            #[inline(always)]
            fn lanes_mut(&mut self) -> &mut [u32] {
                cast_mut::<_, [u32; $lanes]>(self)
            }

            #[inline(always)]
            fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
                work()
            }
        }
    };
}

vector!(u32x4, i32x4, 4);
vector!(u32x8, i32x8, 8);

impl EightLanes for PortableEight {
    #[inline(always)]
    fn turned(self) -> [Self; 2] {
        let [a, b, c, d, e, f, g, h] = self.to_array();
        [
            Self::from([b, c, a, d, f, g, e, h]),
            Self::from([c, a, b, d, g, e, f, h]),
        ]
    }
}
