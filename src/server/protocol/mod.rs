//! How a call is spelt in gRPC, gRPC-Web, Connect and JSON lines.
//!
//! Handlers see and give plain gRPC with protobuf. Everything else is converted here: headers,
//! framing, gzip, base64, JSON and the status. A conversion is an `async` function that pauses between
//! short steps, so that it can run on the workers.

mod connect;
pub(super) mod connect_get;
mod cors;
mod envelope;
pub(super) mod grpc;
pub(super) mod gzip;
mod json;
mod reply;
mod request;
mod responder;
mod web_text;

pub(crate) use cors::AllowedOrigin;
pub(super) use cors::Cors;
pub(super) use envelope::{PREFIX_BYTES, write_prefix};
pub(super) use json::JsonMessages;
pub(super) use reply::{Reply, ReplyForm};
pub(super) use request::Protocol;
pub(super) use responder::{Responder, send_whole};
