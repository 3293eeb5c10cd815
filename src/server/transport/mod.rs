//! From sockets to tonic's services: listeners, TLS, HTTP/2 connections and calls.
//!
//! This takes the place of `tonic::transport`, which bounds neither connections nor memory, ends
//! a deadline at the response headers, and cannot reach a call whose caller has stopped reading.
//! Driving h2 directly lets one task own each call's timers, buffers and status.

mod call;
mod connection;
mod inbox;
mod listener;
mod outbox;
mod tls;

pub(super) use inbox::Inbox;
pub(super) use listener::{Port, accept};
pub(super) use outbox::ResponseMemory;
pub(super) use tls::{TlsError, acceptor};
