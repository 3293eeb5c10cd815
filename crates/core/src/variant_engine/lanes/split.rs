//! One search in several parts, so that helpers can work on some.
//!
//! The parts take a step each in turn, and the owner reviews each step in that order. Only then do
//! branches move between a part and the pool. So it is the same search with helpers or with none:
//! a helper only takes a part's next step before the owner would.

use std::sync::{Arc, Mutex};

use super::frames::Frames;
use super::plan::Plan;
use super::search::LaneSearch;
use crate::engine::{Backend, SHORTS};
use crate::memory::Claim;
use crate::pause::pause;
use crate::variant_engine::branching::Branching;
use crate::variant_engine::meter::{Meter, OutOfWork};
use crate::variant_engine::model::Model;
use crate::variant_engine::offer::SharedPart;
use crate::variant_engine::propagation::Propagation;

/// The most parts, which is the most threads that can share a search.
const MAX_PARTS: usize = 8;

struct Part {
    search: LaneSearch,
    /// Of the step that the owner has yet to review.
    meter: Meter,
    is_due: bool,
}

impl SharedPart for Part {
    fn is_due(&self) -> bool {
        self.is_due
    }

    fn step(&mut self) -> bool {
        if self.is_due {
            self.search.run(&mut self.meter);
        }
        std::mem::take(&mut self.is_due)
    }
}

/// What the owner knows of a part, as of its last review.
struct Record {
    part: Arc<Mutex<Part>>,
    /// False if it had no branches, or those have been forgotten.
    is_busy: bool,
    claim: Claim,
}

pub(in crate::variant_engine) struct SplitSearch {
    plan: Arc<Plan>,
    backend: Backend,
    /// In the order of review.
    parts: Vec<Record>,
    /// The branches that no part has.
    pool: Frames,
    /// The solutions that are yet to be taken, and those that were kept.
    count: u64,
    solutions: Frames,
    pub(in crate::variant_engine) keeps_solutions: bool,
    /// Since it was last reset.
    ticks: u64,
    /// About what part of the whole has been searched.
    pub(in crate::variant_engine) progress: f32,
    /// The frames that `claim` is for, in lists that may double.
    room: usize,
    claim: Claim,
}

impl SplitSearch {
    /// For searches within the candidates `whole`. `None` if those plainly have no solution.
    pub(in crate::variant_engine) async fn new(
        model: &Arc<Model>,
        whole: &[u32],
        branching: &Branching,
        meter: &mut Meter,
    ) -> Result<Option<Self>, OutOfWork> {
        let mut claim = meter.claim();
        claim.announce(Propagation::bytes(model)).await;
        let mut state = Propagation::new(model);
        state.load(model, whole);
        if !state.settle(model, meter).await? {
            return Ok(None);
        }
        let mut search = Self {
            plan: Arc::new(Plan::new(model, state.grid.sets(), meter).await),
            backend: meter.backend,
            parts: Vec::new(),
            pool: Frames::new(whole.len()),
            count: 0,
            solutions: Frames::new(whole.len()),
            keeps_solutions: true,
            ticks: 0,
            progress: 0.0,
            room: 0,
            claim,
        };
        search.add_part(branching.clone(), meter).await;
        Ok(Some(search))
    }

    async fn add_part(&mut self, branching: Branching, meter: &Meter) {
        let mut claim = meter.claim();
        claim.announce(LaneSearch::first_bytes(&self.plan)).await;
        let part = Part {
            search: LaneSearch::new(&self.plan, self.backend, branching),
            meter: meter.for_part(),
            is_due: false,
        };
        self.parts.push(Record {
            part: Arc::new(Mutex::new(part)),
            is_busy: false,
            claim,
        });
    }

    /// Forgets every branch and solution. A step that is due is taken all the same, since a helper may
    /// have taken it, and a part learns from each.
    pub(in crate::variant_engine) fn clear(&mut self) {
        self.parts.iter_mut().for_each(|it| it.is_busy = false);
        self.pool.clear();
        self.solutions.clear();
        (self.count, self.progress) = (0, 0.0);
    }

    /// Clears it for another search, which may be short and so begins in one part.
    pub(in crate::variant_engine) fn reset(&mut self) {
        self.parts.truncate(1);
        self.ticks = 0;
        self.clear();
    }

    pub(in crate::variant_engine) fn has_clauses(&self) -> bool {
        self.plan.has_clauses
    }

    /// Claims the memory for so many more branches, and for all that a review moves to the pool.
    pub(in crate::variant_engine) async fn make_room(&mut self, count: usize) {
        let frames = self.pool.len() + count + 2 * MAX_PARTS + SHORTS;
        self.room = self.room.max(frames);
        self.claim
            .announce(2 * self.room * Frames::bytes_each(self.plan.allowed.len()))
            .await;
    }

    /// Adds a branch, which is searched before those that it has. `weight` is its part of the whole.
    pub(in crate::variant_engine) fn push(
        &mut self,
        sets: impl Iterator<Item = u32> + Clone,
        weight: f32,
    ) {
        let sets = sets
            .zip(&self.plan.allowed)
            .map(|(set, allowed)| set as u16 & allowed);
        // No step would see that a filled cell is empty.
        if sets.clone().all(|it| it != 0) {
            self.pool.push(sets, 0, 0, weight);
        }
    }

    /// Writes the largest branch that no part is in. False if there is none.
    pub(in crate::variant_engine) fn write_oldest(&self, sets: &mut Vec<u32>) -> bool {
        self.pool.bottom().map(|it| it.write(sets)).is_some()
    }

    /// It counts as searched even if the backtracker takes it. So the search does not begin again
    /// for ever, where the learner keeps finding one solution.
    pub(in crate::variant_engine) fn remove_oldest(&mut self) {
        self.progress += self.pool.bottom().map_or(0.0, |it| it.weight);
        self.pool.remove_bottom();
    }

    /// Takes a solution, and writes it if it was kept. False if none is left to take.
    pub(in crate::variant_engine) fn take_solution(&mut self, sets: &mut Vec<u32>) -> bool {
        self.solutions.pop_with(|it| it.write(sets));
        self.count
            .checked_sub(1)
            .inspect(|&left| self.count = left)
            .is_some()
    }

    /// Takes all the solutions that were not kept.
    pub(in crate::variant_engine) fn take_count(&mut self) -> u64 {
        match self.keeps_solutions {
            true => 0,
            false => std::mem::take(&mut self.count),
        }
    }

    pub(in crate::variant_engine) fn is_exhausted(&self) -> bool {
        self.pool.is_empty() && self.parts.iter().all(|it| !it.is_busy)
    }

    /// Reviews the next part's step, and gives it another.
    pub(in crate::variant_engine) async fn step(&mut self, meter: &mut Meter) {
        // Sooner than wait for a helper, it takes the step of a later part.
        while self.parts[0].part.try_lock().is_err() && meter.offer().step_any() {
            pause().await;
        }
        let (first, parts) = (Arc::clone(&self.parts[0].part), self.parts.len());
        // A part learns only from its own branches, so the splits come late and ever more slowly.
        let wants_part =
            parts < MAX_PARTS && self.ticks >= meter.pace.part_ticks * (parts * parts) as u64;
        let branching = {
            let mut part = first
                .lock()
                .expect("a step that panics in a helper would panic here too");
            part.step();
            self.review(&mut part, meter);
            (wants_part && !self.pool.is_empty()).then(|| part.search.branching.clone())
        };
        if let Some(branching) = branching {
            self.add_part(branching, meter).await;
        }
        self.parts.rotate_left(1);
        if self.parts.len() > 1 {
            let parts = self.parts.iter().map(|it| Arc::downgrade(&it.part) as _);
            meter.offer().set(parts.collect());
        }
    }

    fn review(&mut self, part: &mut Part, meter: &mut Meter) {
        let search = &mut part.search;
        self.ticks += part.meter.ticks;
        meter.take_from(&mut part.meter, self.parts.len() > 1);
        if !self.parts[0].is_busy {
            search.clear();
        }
        self.progress += std::mem::take(&mut search.progress);
        self.count += std::mem::take(&mut search.count);
        while search
            .solutions
            .pop_with(|it| it.push_on(&mut self.solutions))
            .is_some()
        {}
        search.keeps_solutions = self.keeps_solutions;
        if search.is_exhausted() {
            self.pool.pop_with(|it| it.push_on(&mut search.stack));
        }
        while self.pool.len() < self.parts.len() && search.stack.len() > 1 {
            search
                .stack
                .bottom()
                .inspect(|it| it.push_on(&mut self.pool));
            search.stack.remove_bottom();
        }
        search.make_room();
        part.is_due = !search.is_exhausted();
        self.parts[0].is_busy = part.is_due;
        self.parts[0].claim.set(search.bytes());
    }
}
