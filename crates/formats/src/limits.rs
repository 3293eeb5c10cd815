//! The limits that keep memory and time bounded on any input, and that error messages quote.

/// A longer line comes in pieces of this many bytes.
pub(super) const MAX_LINE: usize = 64 << 10;
/// How much of an over-long line is skipped in the hope of more boards.
pub(super) const MAX_SKIPPED_MEBIBYTES: usize = 256;
/// The deepest nesting of brackets. Each level may hold a frame's worth of values.
pub(super) const MAX_DEPTH: usize = 32;
/// The longest JSON of one variant, in a file or unpacked from a link.
pub(super) const MAX_VARIANT_JSON: usize = 2 << 20;
