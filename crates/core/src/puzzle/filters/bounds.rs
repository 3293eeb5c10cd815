//! The digits beyond one end of a set.

/// The digits above the lowest of `set`.
pub(in crate::puzzle) fn above(set: u32) -> u32 {
    ((set & set.wrapping_neg()) << 1).wrapping_neg()
}

/// The digits below the highest of `set`.
pub(in crate::puzzle) fn below(set: u32) -> u32 {
    set.checked_ilog2().map_or(0, |it| (1 << it) - 1)
}
