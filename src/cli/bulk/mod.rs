//! Running any bulk operation over the records of files.
//!
//! ```text
//! `feed`, a thread ---> the bulk driver ---> `run` prints, and shows `progress`
//!                        |         ^
//!                     workers or servers
//! ```
//!
//! Whoever has the replies also renders them, so the main thread only copies bytes.

mod feed;
mod progress;
mod records;
mod run;

pub(super) use feed::{Input, ReadFor};
pub(super) use records::{Entry, Renderer};
pub(super) use run::{BulkArgs, TimeLimitArg, open_each, run, run_on_boards, run_through};
