//! Eight lanes in an AVX2 register.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_mut, cast_ref};

use super::{EightLanes, LaneSet, Vector};

#[derive(Clone, Copy)]
pub(in crate::engine) struct Avx2(__m256i);

impl Avx2 {
    /// A vector of zeros, if this CPU has every feature that `with_features` enables.
    pub(in crate::engine) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        supported.then(|| Self(cast([0u32; 8])))
    }
}

operators!(Avx2:
    _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256,
    _mm256_add_epi32, _mm256_sub_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32
);

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX2.
        Self(unsafe { _mm256_set1_epi32(word.cast_signed()) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX2.
        Self(unsafe { _mm256_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        // SAFETY: `self` exists, so the CPU has AVX2.
        unsafe {
            let zeros = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zeros)).cast_unsigned()
        }
    }

    #[inline(always)]
    fn computed(self) -> Self {
        #[inline]
        #[target_feature(enable = "avx2")]
        fn opaque(mut register: __m256i) -> __m256i {
            // SAFETY: it has no instruction.
            unsafe {
                std::arch::asm!("/* {} */", inout(ymm_reg) register, options(pure, nomem, nostack, preserves_flags))
            };
            register
        }
        // SAFETY: `self` exists, so the CPU has the feature.
        Self(unsafe { opaque(self.0) })
    }

    #[inline(always)]
    fn lanes(&self) -> &[u32] {
        cast_ref::<_, [u32; 8]>(&self.0)
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u32] {
        cast_mut::<_, [u32; 8]>(&mut self.0)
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

impl EightLanes for Avx2 {
    #[inline(always)]
    fn turned(self) -> [Self; 2] {
        // SAFETY: `self` exists, so the CPU has AVX2.
        unsafe {
            [
                Self(_mm256_shuffle_epi32::<0b11_00_10_01>(self.0)),
                Self(_mm256_shuffle_epi32::<0b11_01_00_10>(self.0)),
            ]
        }
    }
}
