//! Choosing an instruction set at run time.

use std::fmt;

use super::alone;
use super::answer::{Answer, Options, Stats};
use super::lane::Turns;
use super::lanes::{Backtracker, Lanes};
use super::simd::{self, PortableEight, PortableShorts, ShortWork, Shorts};
use super::spread::{AnyTeam, Team};
use crate::board::Board;

/// An instruction set for the search. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Sixteen boards at a time, on x86-64 with AVX-512 F, BW and VL.
    Avx512,
    /// Eight boards at a time, on x86-64 with AVX2.
    Avx2,
    /// Four boards at a time, on any CPU.
    Portable,
}

impl Backend {
    /// Every backend, the fastest first.
    pub const ALL: &[Self] = &[Self::Avx512, Self::Avx2, Self::Portable];

    /// Whether this CPU can run it.
    pub fn is_supported(self) -> bool {
        self.backtracker(Turns::USUAL).is_some()
    }

    /// The name in lower case: `avx512`, `avx2` or `portable`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    pub(super) fn backtracker(self, turns: Turns) -> Option<Box<dyn Backtracker>> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => simd::Avx512::detect().map(|zero| Lanes::boxed(zero, avx2_team, turns)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => simd::Avx2::detect().map(|zero| Lanes::boxed(zero, avx2_team, turns)),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx512 | Self::Avx2 => None,
            Self::Portable => Some(Lanes::boxed(simd::Portable::ZERO, portable_team, turns)),
        }
    }

    /// As [`alone::solve`].
    #[inline]
    pub(super) fn solve_alone(
        self,
        board: &Board,
        options: Options,
        stats: &mut Stats,
    ) -> Option<Answer> {
        #[cfg(target_arch = "x86_64")]
        if self != Self::Portable
            && let Some(zero) = simd::Avx2::detect()
        {
            return alone::solve(zero, board, options, stats);
        }
        alone::solve(PortableEight::ZERO, board, options, stats)
    }

    /// Does `work` with the short lanes of this backend. Those of AVX-512 are AVX2's.
    pub(crate) fn run_shorts<W: ShortWork>(self, work: W) -> W::Output {
        #[cfg(target_arch = "x86_64")]
        if self != Self::Portable
            && let Some(zero) = simd::Avx2Shorts::detect()
        {
            return zero.with_features(
                #[inline(always)]
                || work.run(zero),
            );
        }
        PortableShorts::ZERO.with_features(|| work.run(PortableShorts::ZERO))
    }

    pub(super) fn fastest() -> Self {
        let supported = Self::ALL.iter().find(|backend| backend.is_supported());
        *supported.unwrap_or(&Self::Portable)
    }
}

#[cfg(target_arch = "x86_64")]
fn avx2_team() -> Box<dyn AnyTeam> {
    simd::Avx2::detect().map_or_else(portable_team, |zero| Box::new(Team::new(zero)))
}

fn portable_team() -> Box<dyn AnyTeam> {
    Box::new(Team::new(PortableEight::ZERO))
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The CPU lacks the instructions of the backend that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this CPU cannot run the {0} backend; its fastest is {fastest}", fastest = Backend::fastest())]
pub struct UnsupportedBackend(pub(super) Backend);
