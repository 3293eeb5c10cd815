//! A long count. The team takes its branches in any order, and helpers take them from a pool.
//!
//! A helper borrows a few branches for one step, and returns what is left of them with what it has
//! counted. The pool keeps the originals meanwhile, so the owner never waits: it can close the pool
//! at any time and take them back.

use std::mem;
use std::sync::{Arc, Mutex};

use super::helper::{Helper, lock};
use super::team::{AnyTeam, NewTeam, Stop, Task};
use crate::engine::answer::Stats;
use crate::engine::board_search::BoardSearch;
use crate::engine::layout::Frame;
use crate::memory::bytes_of;

/// The branches in one loan, and the sweeps that a helper then makes: about 100 µs.
const LOAN: usize = 8;
const HELPER_STEPS: u32 = 512;
/// No helper is asked for until so many solutions have been counted since the last was.
const SOLUTIONS_PER_HELPER: u64 = 2_048;
/// Helpers stop when they have counted so many that the owner has not taken, for it may be paused.
const MAX_UNTAKEN: u64 = 1 << 18;

pub(in crate::engine) struct Count {
    new_team: NewTeam,
    team: Box<dyn AnyTeam>,
    task: Task,
    patience: u64,
    pool: Option<Arc<Mutex<Pool>>>,
    /// The task's count when a helper was last given out.
    helped_at: u64,
}

#[derive(Default)]
struct Pool {
    frames: Vec<Frame>,
    /// What each helper has borrowed, by the number of its loan.
    loans: Vec<(u64, Vec<Frame>)>,
    loans_made: u64,
    /// Of the loans that have been returned, and not yet taken by the owner.
    count: u64,
    stats: Stats,
}

impl Count {
    pub(super) fn new(new_team: NewTeam, patience: u64) -> Self {
        let task = Task::new(Vec::new(), u64::MAX, patience);
        Self {
            new_team,
            team: new_team(),
            task,
            patience,
            pool: None,
            helped_at: 0,
        }
    }

    pub(super) fn advance(
        &mut self,
        stack: &mut Vec<Frame>,
        search: &mut BoardSearch,
        steps: &mut u32,
    ) -> (Stop, Stats) {
        self.task.stack.append(stack);
        let (count, stats) = (self.task.count, self.task.stats);
        self.task.limit = count.saturating_add(search.solutions_wanted());
        let mut stop = self.team.run(&mut self.task, steps);
        let mut stats = self.task.stats.since(stats);
        if let Some(pool) = self.pool.take() {
            let (mut shared, own) = (lock(&pool), &mut self.task.stack);
            self.task.count += mem::take(&mut shared.count);
            stats = stats.plus(mem::take(&mut shared.stats));
            // The oldest branches are the largest.
            if stop == Stop::Paused && shared.frames.len() < LOAN {
                shared.frames.extend(own.drain(..LOAN.min(own.len() / 2)));
            } else if stop == Stop::Exhausted && !shared.frames.is_empty() {
                let half = shared.frames.len().div_ceil(2);
                own.extend(shared.frames.drain(..half));
                stop = Stop::Paused;
            }
            if stop == Stop::Paused {
                self.pool = Some(Arc::clone(&pool));
            } else {
                // So even after `Exhausted`, the lane may have the branches of loans to search.
                shared.close(own);
            }
        }
        if search.count(self.task.count - count) {
            stop = Stop::Enough;
        } else if stop != Stop::Paused {
            stack.append(&mut self.task.stack);
        }
        (stop, stats)
    }

    /// Its branches, with room for their lists to double.
    pub(super) fn bytes(&self) -> usize {
        let shared = self.pool.as_deref().map(|it| bytes_of(&lock(it).frames));
        2 * (bytes_of(&self.task.stack) + shared.unwrap_or(0))
    }

    pub(super) fn helper(&mut self) -> Option<Helper> {
        if self.task.count - self.helped_at < SOLUTIONS_PER_HELPER || self.task.stack.len() < 2 {
            return None;
        }
        self.helped_at = self.task.count;
        let (pool, own) = (self.pool.get_or_insert_default(), &mut self.task.stack);
        let mut shared = lock(pool);
        if shared.frames.len() < LOAN {
            shared.frames.extend(own.drain(..LOAN.min(own.len() / 2)));
        }
        let (pool, mut team) = (Arc::downgrade(pool), (self.new_team)());
        let mut task = Task::new(Vec::new(), u64::MAX, self.patience);
        Some(Box::new(move || {
            pool.upgrade()
                .is_some_and(|pool| help(&pool, &mut *team, &mut task))
        }))
    }
}

impl Pool {
    /// Moves every branch that is left to `stack`. A loan that is returned after this is ignored.
    fn close(&mut self, stack: &mut Vec<Frame>) {
        stack.append(&mut self.frames);
        stack.extend(self.loans.drain(..).flat_map(|(_, frames)| frames));
    }
}

/// Works on one loan. False if there is nothing more to do.
fn help(pool: &Mutex<Pool>, team: &mut dyn AnyTeam, task: &mut Task) -> bool {
    let mut shared = lock(pool);
    let (number, kept) = (shared.loans_made, shared.frames.len().saturating_sub(LOAN));
    task.stack = shared.frames.split_off(kept);
    if task.stack.is_empty() {
        return false;
    }
    shared.loans.push((number, task.stack.clone()));
    shared.loans_made += 1;
    drop(shared);

    let (count, stats) = (task.count, task.stats);
    let stop = team.run(task, &mut { HELPER_STEPS });
    team.unload(&mut task.stack);

    let mut shared = lock(pool);
    let Some(loan) = shared.loans.iter().position(|it| it.0 == number) else {
        return false;
    };
    shared.loans.swap_remove(loan);
    shared.frames.append(&mut task.stack);
    shared.count += task.count - count;
    shared.stats = shared.stats.plus(task.stats.since(stats));
    stop != Stop::Stuck && shared.count < MAX_UNTAKEN
}
