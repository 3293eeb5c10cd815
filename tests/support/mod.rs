//! What the test suites share: the oracle, seeded boards, and a real server.

#![allow(dead_code, unused_imports, reason = "each suite uses a part")]

pub mod boards;
#[cfg(feature = "cli")]
mod pki;
#[cfg(feature = "cli")]
mod server;
pub mod textbook;

#[cfg(feature = "cli")]
pub use {pki::Pki, server::Server};
