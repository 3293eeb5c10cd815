//! The vector trait that the search is written over, and its backends. All `unsafe` is here.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
#[macro_use]
mod x86;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(test)]
mod tests;
mod vector;

pub(super) use portable::{Portable, PortableEight};
pub(super) use vector::{EightLanes, LaneSet, Vector};
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};
