//! Sixteen lanes in an AVX-512 register. The compiler fuses pairs of logical operators into
//! ternary ones.

use std::arch::x86_64::*;

use bytemuck::{cast, cast_mut, cast_ref};

use super::{LaneSet, Vector};

#[derive(Clone, Copy)]
pub(in crate::engine) struct Avx512(__m512i);

impl Avx512 {
    /// A vector of zeros, if this CPU has every feature that `with_features` enables.
    pub(in crate::engine) fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        supported.then(|| Self(cast([0u32; 16])))
    }
}

operators!(Avx512:
    _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512,
    _mm512_add_epi32, _mm512_sub_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32
);

impl Vector for Avx512 {
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(self, word: u32) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX-512F.
        Self(unsafe { _mm512_set1_epi32(word.cast_signed()) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: `self` exists, so the CPU has AVX-512F.
        Self(unsafe { _mm512_min_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        // SAFETY: `self` exists, so the CPU has AVX-512F.
        unsafe { _mm512_testn_epi32_mask(self.0, self.0).into() }
    }

    #[inline(always)]
    fn computed(self) -> Self {
        #[inline]
        #[target_feature(enable = "avx512f")]
        fn opaque(mut register: __m512i) -> __m512i {
            // SAFETY: it has no instruction.
            unsafe {
                std::arch::asm!("/* {} */", inout(zmm_reg) register, options(pure, nomem, nostack, preserves_flags))
            };
            register
        }
        // SAFETY: `self` exists, so the CPU has the feature.
        Self(unsafe { opaque(self.0) })
    }

    #[inline(always)]
    fn lanes(&self) -> &[u32] {
        cast_ref::<_, [u32; 16]>(&self.0)
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u32] {
        cast_mut::<_, [u32; 16]>(&mut self.0)
    }

    #[inline(always)]
    fn with_features<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists, so `detect` found these features.
        unsafe { enabled(work) }
    }
}
