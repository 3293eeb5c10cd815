//! The schema's methods, from a request to its responses, with no sockets.
//!
//! The server puts its admission and its budgets around `Operations`. The crates in bindings/ use
//! [`Engine`], whose one entry point takes and gives protobuf bytes. It is not for other programs:
//! it may change in any release.

mod engine;
mod failure;
mod operations;
#[cfg(test)]
mod tests;

pub use engine::{Engine, Responses};
pub use failure::{Code, Failure};
pub(crate) use operations::Operations;
