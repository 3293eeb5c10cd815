//! protobuf's JSON mapping, by prost-reflect, from the schema alone.
//!
//! A dynamic message takes hundreds of bytes for each object in it. So the items of a bulk message
//! are converted one at a time, which also lets the work pause.

mod messages;
mod request;
mod response;
mod shape;

pub(crate) use messages::JsonMessages;
pub(super) use messages::readable;
