//! Solving in this process.

use std::sync::{Arc, Mutex};

use super::batch::{Backlog, Job, JobQueue};
use super::record::Renderer;
use super::spawn;
use crate::cli::Failure;
use crate::engine::{Options, STRIDE, Search, Solver};

/// A worker with fewer boards than this takes another job, so that its lanes stay full.
const LOW_WATER: usize = 64;
/// A search holds no more boards than this, so that they stay in the nearest caches.
const HIGH_WATER: usize = 256;

/// How many batches go round: some for each worker, and some being read and written.
pub(super) fn batches(workers: usize) -> usize {
    4 * workers + 4
}

pub(super) fn start(
    solver: Solver,
    workers: usize,
    options: Options,
    renderer: Renderer,
    jobs: JobQueue,
) -> Result<(), Failure> {
    let jobs = Arc::new(Mutex::new(jobs));
    for _ in 0..workers {
        let jobs = Arc::clone(&jobs);
        spawn("worker", move || {
            work(solver.search(), options, Backlog::new(renderer), &jobs);
        })?;
    }
    Ok(())
}

fn work(mut search: Search, options: Options, mut backlog: Backlog, jobs: &Mutex<JobQueue>) {
    loop {
        while search.len() < HIGH_WATER
            && let Some(board) = backlog.next_board()
        {
            search.push(board.clone(), options);
        }
        if search.len() < LOW_WATER {
            match next_job(jobs, search.is_empty()) {
                Some(job) => backlog.add(job),
                None if search.is_empty() => return,
                None => {}
            }
        }
        search.advance(STRIDE / 4);
        while let Some(()) = search.pop_with(|_, answer| backlog.answer(answer)) {}
    }
}

/// An idle worker waits with the lock held, so a busy one gets only the jobs that no idle one
/// wants.
fn next_job(jobs: &Mutex<JobQueue>, is_idle: bool) -> Option<Job> {
    match is_idle {
        true => jobs.lock().ok()?.blocking_recv(),
        false => jobs.try_lock().ok()?.try_recv().ok(),
    }
}
