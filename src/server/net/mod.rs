//! From sockets to exchanges: a request's head, a source of its bytes, and a sink for the response.
//!
//! Nothing here knows of gRPC, and nothing above knows of streams or sockets. This takes the place of
//! `tonic::transport`, which bounds neither connections nor memory, and cannot reach a call whose
//! caller has stopped reading.

mod connection;
mod exchange;
mod http1;
mod http2;
mod listener;
mod opening;
mod queued;

pub(super) use connection::{Peer, Transport};
pub(super) use exchange::{AbortCause, ByteSink, ByteSource, Disconnected, Exchange};
pub(super) use listener::{accept, listen};
