//! Sixteen short lanes in an AVX2 register.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Avx2, LaneSet, Row, Shorts};

#[derive(Clone, Copy)]
pub(crate) struct Avx2Shorts(__m256i);

impl Avx2Shorts {
    /// As [`Avx2::detect`].
    pub(crate) fn detect() -> Option<Self> {
        Avx2::detect().map(|_| Self(cast([0u32; 8])))
    }
}

operators!(@binary Avx2Shorts, BitAnd::bitand, _mm256_and_si256);
operators!(@binary Avx2Shorts, BitOr::bitor, _mm256_or_si256);
operators!(@binary Avx2Shorts, BitXor::bitxor, _mm256_xor_si256);
operators!(@binary Avx2Shorts, Add::add, _mm256_add_epi16);
operators!(@binary Avx2Shorts, Sub::sub, _mm256_sub_epi16);
operators!(@binary Avx2Shorts, Mul::mul, _mm256_mullo_epi16);

impl std::ops::Not for Avx2Shorts {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.splat(u16::MAX)
    }
}

impl std::ops::Shr<u32> for Avx2Shorts {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX2.
        Self(unsafe { _mm256_srl_epi16(self.0, cast([u64::from(bits), 0])) })
    }
}

impl Shorts for Avx2Shorts {
    operators!(@method equals, _mm256_cmpeq_epi16);
    operators!(@method min, _mm256_min_epu16);
    operators!(@method max, _mm256_max_epu16);
    operators!(@method saturating_sub, _mm256_subs_epu16);
    operators!(@method mul_high, _mm256_mulhi_epu16);

    #[inline(always)]
    fn splat(self, short: u16) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi16(short.cast_signed()) })
    }

    #[inline(always)]
    fn load(self, row: &Row) -> Self {
        Self(cast(row.0))
    }

    #[inline(always)]
    fn to_row(self) -> Row {
        Row(cast(self.0))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX2.
        Self(unsafe { _mm256_shuffle_epi8(cast([table, table]), self.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        let zeros = self.equals(self.splat(0)).0;
        // SAFETY: `self` exists, so the CPU has AVX2.
        unsafe {
            let halves = (
                _mm256_castsi256_si128(zeros),
                _mm256_extracti128_si256::<1>(zeros),
            );
            _mm_movemask_epi8(_mm_packs_epi16(halves.0, halves.1)).cast_unsigned()
        }
    }

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { enabled(work) }
    }
}
