//! The operations in domain types, and the one driver that runs any of them in bulk.
//!
//! ```text
//!            cut                 Executor                    in order
//! batches --------> chunks ---> the workers of a `Service`, ----------> deliveries
//!                               or a client's servers
//! ```
//!
//! An [`Operation`] is the job that does the work. A [`Batch`] says in what form its items come and its
//! results go: protobuf for the server, text for the command line. [`Bulk`] does the rest.

mod batch;
mod bulk;
mod chunk;
mod enumerate;
mod generate;
mod limits;
mod local;
mod memory;
mod operation;
mod single;
mod spare_memory;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use batch::{Answered, Batch, Entry, Items};
pub(crate) use bulk::{Bulk, Executor};
pub(crate) use chunk::{Chunk, Delivery};
pub(crate) use enumerate::DEFAULT_SOLUTION_LIMIT;
pub(crate) use generate::until_failure;
pub(crate) use limits::{AboveMaximum, SearchLimits};
pub(crate) use local::{CHUNK_ALLOWANCE, Observer, Service};
pub(crate) use memory::{CallBudget, Lease, Need};
#[cfg(test)]
pub(crate) use operation::PANIC_CUE;
pub(crate) use operation::{Item, OPERATIONS, Operation, Options, Reply, Results};
pub(crate) use tally::{Label, Tally};
