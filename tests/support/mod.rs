//! What the test suites share: the oracles, seeded boards, and a real server.

#![allow(dead_code, unused_imports, reason = "each suite uses a part")]

pub mod boards;
pub mod brute_force;
pub mod fields;
pub mod heavy;
#[cfg(feature = "cli")]
mod pki;
#[cfg(feature = "cli")]
mod server;
pub mod shared;
#[cfg(feature = "analysis")]
pub mod step_checker;
pub mod textbook;
pub mod variants;

#[cfg(feature = "cli")]
pub use {pki::Pki, server::Server};
