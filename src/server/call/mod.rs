//! One call, whatever carries it: its caller, admission, deadline, memory and stalls.
//!
//! One task owns all of these, outside the handler. So they hold even while the handler is not
//! being polled, as when its caller has stopped reading.

mod admission;
mod buffer;
mod caller;
mod context;
mod conversion;
mod environment;
mod memory;
mod pages;
mod pools;
mod reader;
mod run;
#[cfg(test)]
mod tests;
mod writer;

pub(super) use admission::Admission;
pub(super) use caller::Callers;
pub(super) use context::Call;
pub(super) use environment::{Environment, Handler};
pub(super) use pools::Pools;
pub(super) use run::{Endpoint, Origin};
