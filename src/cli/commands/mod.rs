//! One file for each command: its flags, and the few lines that run it.

pub(super) mod canonicalize;
pub(super) mod check;
pub(super) mod completions;
pub(super) mod convert;
pub(super) mod dedup;
pub(super) mod draw;
pub(super) mod enumerate;
pub(super) mod explain;
pub(super) mod generate;
pub(super) mod health;
pub(super) mod hint;
pub(super) mod minimize;
pub(super) mod rate;
pub(super) mod serve;
pub(super) mod solve;
