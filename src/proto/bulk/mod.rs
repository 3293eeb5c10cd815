//! Bulk messages, read and written in place.
//!
//! prost would allocate for every board, and would decode a whole message before anyone could
//! count it: 4 MiB can hold two million empty boards. So field 1, which holds the items of every
//! bulk request and the results of every bulk response, is handled here. prost does the rest.

#[cfg(any(test, fuzzing))]
pub mod against_prost;
mod batch;
mod fields;
mod items;
mod results;
#[cfg(test)]
mod tests;
mod variants;

pub(crate) use batch::{BulkRequest, Encoded, EncodedBatch};
pub(super) use items::{BAD_PUZZLE, raw_attempt};
pub(super) use results::{BulkResult, PlainResult, ResultWriter, append_result};
pub(crate) use variants::{Variants, decode_whole};
