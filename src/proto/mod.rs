//! The schema's generated types, and conversions both ways. Not public: the schema may gain fields.
//!
//! Each operation has one file, with what the server and the client need. A request's
//! conversion names every field, so a new one does not compile until it is read.

mod board;
pub(crate) mod bulk;
mod canonicalize;
mod check;
mod draw;
mod enumerate;
mod enums;
mod error;
mod explain;
mod generate;
mod hint;
mod minimize;
mod packed;
mod rate;
mod remote;
mod rpc;
mod solve;
#[cfg(test)]
mod tests;
pub(crate) mod v1;
mod variant;

pub(crate) use bulk::{BulkRequest, Encoded, EncodedBatch, Variants, decode_whole};
pub(crate) use enumerate::PageReader;
pub(crate) use error::{BadReply, ERROR_DOMAIN, InvalidRequest, one_line};
pub(crate) use packed::PackedBatch;
pub(crate) use remote::Remote;
pub(crate) use rpc::{Rpc, RpcKind, RpcRequest, SERVICE_NAME};
