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
mod reader;
mod run;
#[cfg(test)]
mod tests;
mod writer;

pub(super) use admission::Admission;
pub(super) use caller::Callers;
pub(super) use context::{Call, SearchMemory};
pub(super) use environment::{Environment, Handler};
pub(super) use memory::MemoryBudget;
pub(super) use run::{Endpoint, Origin};
