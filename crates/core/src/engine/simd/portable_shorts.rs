//! Sixteen short lanes on any CPU.

use bytemuck::cast;
use wide::{u8x16, u16x16};

use super::{LaneSet, Row, Shorts};

pub(crate) type PortableShorts = u16x16;

impl Shorts for u16x16 {
    #[inline(always)]
    fn splat(self, short: u16) -> Self {
        Self::splat(short)
    }

    #[inline(always)]
    fn load(self, row: &Row) -> Self {
        Self::from_array(row.0)
    }

    #[inline(always)]
    fn to_row(self) -> Row {
        Row(self.to_array())
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::min(self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::max(self, other)
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self::saturating_sub(self, other)
    }

    #[inline(always)]
    fn mul_high(self, other: Self) -> Self {
        self.mul_keep_high(other)
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        let ([low, high], table): ([u8x16; 2], _) = (cast(self), u8x16::from_array(table));
        cast([table.shuffle(low), table.shuffle(high)])
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        self.simd_eq(Self::ZERO).to_bitmask()
    }

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
