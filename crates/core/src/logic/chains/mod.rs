//! Chains: assume that a candidate is true or false, and follow what must then be so.
//!
//! ```text
//! on ──weak──▶ off ──strong──▶ on ──weak──▶ off ...
//! ```
//!
//! A *node* is a candidate that is on or off. One that is on turns off the rest of its cell, and
//! its digit in its peers. One that is off turns on the last candidate of its cell, or the last
//! place of its digit in a unit. A step's rating is its family's, plus a bonus for its *complexity*:
//! the number of nodes in its proof.

mod forcing;
mod lengths;
mod links;
mod method;
mod narration;
mod node;
mod proof;
mod propagation;
mod ranking;
mod simple;
mod trace;
mod tree;

pub(super) use forcing::best as best_forcing;
pub(super) use method::Method;
pub(super) use simple::best as best_simple;
