//! The classic techniques, over any houses and any cells that must differ.

pub(super) mod fish;
pub(super) mod locked;
pub(super) mod subsets;
pub(super) mod wings;
