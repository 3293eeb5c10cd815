//! The vector traits that the searches are written over, and their backends. All `unsafe` is here.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
#[macro_use]
mod x86;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_shorts;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
mod portable_shorts;
mod shorts;
#[cfg(test)]
mod tests;
mod vector;

pub(super) use portable::{Portable, PortableEight};
pub(super) use portable_shorts::PortableShorts;
pub(crate) use shorts::{Row, SHORTS, ShortWork, Shorts};
pub(crate) use vector::LaneSet;
pub(super) use vector::{EightLanes, Vector};
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx2_shorts::Avx2Shorts, avx512::Avx512};
