//! The patterns of Sudoku Explainer's scale. Each finds the step that the scale's own scan meets
//! first, because another step could lead to another rating.

pub(super) mod bug;
pub(super) mod direct;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod locked;
mod loops;
pub(super) mod sets;
pub(super) mod singles;
pub(super) mod uniqueness;
pub(super) mod wings;
