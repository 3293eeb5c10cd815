//! CPU work in short slices on `spawn_blocking` workers, shared fairly. It knows nothing of Sudoku.
//!
//! Every task has an [`Owner`]. Time is shared equally between callers, then between a caller's
//! connections, then between a connection's calls. What one does not use goes to the others.

mod fair_queue;
mod owner;
mod steps;
#[cfg(test)]
mod tests;
mod workers;

pub(crate) use owner::{Holdings, Level, Owner};
pub(crate) use steps::Steps;
pub(crate) use workers::{
    Helper, Progress, Running, Scheduler, StartWorker, Task, TaskPanicked, default_workers,
    on_blocking_pool,
};
