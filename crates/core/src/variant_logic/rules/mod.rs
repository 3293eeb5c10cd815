//! Reasoning from the rules of constraints: from one alone, and from one with its surroundings.

pub(super) mod across;
pub(super) mod fillings;
pub(super) mod narrow;
pub(super) mod sums;
