//! One search in several parts, so that helpers can work on some.
//!
//! The parts take a step each in turn, and the owner reviews each step in that order. Only then do
//! branches move between a part and the pool. So it is the same search with helpers or with none:
//! a helper only takes a part's next step before the owner would.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::frames::Frames;
use super::plan::Plan;
use super::search::LaneSearch;
use crate::engine::{Backend, Helper, SHORTS, lock};
use crate::memory::Claim;
use crate::pause::pause;
use crate::variant_engine::branching::Branching;
use crate::variant_engine::meter::{Meter, OutOfWork};
use crate::variant_engine::model::Model;
use crate::variant_engine::propagation::Propagation;

/// The most parts, which is the most threads that can share a search.
const MAX_PARTS: usize = 8;

struct Part {
    search: LaneSearch,
    /// Of the step that the owner has yet to review.
    meter: Meter,
    /// It has a step to take before it is reviewed.
    is_due: bool,
    /// It had branches when it was last reviewed.
    is_busy: bool,
}

impl Part {
    /// False if it was not due.
    fn step(&mut self) -> bool {
        if self.is_due {
            self.search.run(&mut self.meter);
        }
        std::mem::take(&mut self.is_due)
    }
}

/// The parts of a search that helpers may join. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Offer(Arc<Mutex<Vec<Weak<Mutex<Part>>>>>);

impl Offer {
    pub(crate) fn helper(&self) -> Option<Helper> {
        let offer = self.clone();
        (self.any_free(|it| it.is_due)).then(|| -> Helper { Box::new(move || offer.step_any()) })
    }

    /// Takes the step of a part that nobody is working on. False if none is due.
    fn step_any(&self) -> bool {
        self.any_free(Part::step)
    }

    fn any_free(&self, test: impl Fn(&mut Part) -> bool) -> bool {
        let part = |index: usize| lock(&self.0).get(index)?.upgrade();
        let mut parts = (0..MAX_PARTS).map_while(part);
        parts.any(|it| it.try_lock().is_ok_and(|mut it| test(&mut it)))
    }
}

pub(in crate::variant_engine) struct SplitSearch {
    plan: Arc<Plan>,
    backend: Backend,
    /// In the order of review.
    parts: Vec<Arc<Mutex<Part>>>,
    /// How many of them have branches.
    busy_parts: usize,
    /// The branches that no part has.
    pool: Frames,
    /// The solutions that are yet to be taken, and those that were kept.
    count: u64,
    solutions: Frames,
    pub(in crate::variant_engine) keeps_solutions: bool,
    /// Of all its searches.
    ticks: u64,
    /// About what part of the whole has been searched.
    pub(in crate::variant_engine) progress: f32,
    /// One for each part.
    claims: Vec<Claim>,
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
            busy_parts: 0,
            pool: Frames::new(whole.len()),
            count: 0,
            solutions: Frames::new(whole.len()),
            keeps_solutions: true,
            ticks: 0,
            progress: 0.0,
            claims: Vec::new(),
            room: 0,
            claim,
        };
        search.add_part(branching, meter).await;
        Ok(Some(search))
    }

    async fn add_part(&mut self, branching: &Branching, meter: &Meter) {
        let mut claim = meter.claim();
        claim.announce(LaneSearch::first_bytes(&self.plan)).await;
        self.claims.push(claim);
        self.parts.push(Arc::new(Mutex::new(Part {
            search: LaneSearch::new(&self.plan, self.backend, branching.clone()),
            meter: meter.for_part(),
            is_due: false,
            is_busy: false,
        })));
    }

    /// Forgets every branch and solution. The steps that were due are taken all the same, as a helper
    /// may have done, and count at the next review.
    pub(in crate::variant_engine) fn clear(&mut self) {
        for part in &self.parts {
            let mut part = finished(part);
            part.search.clear();
            part.is_busy = false;
        }
        self.pool.clear();
        self.solutions.clear();
        (self.count, self.busy_parts, self.progress) = (0, 0, 0.0);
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
        self.busy_parts == 0 && self.pool.is_empty()
    }

    /// Reviews the next part's step, and gives it another.
    pub(in crate::variant_engine) async fn step(&mut self, meter: &mut Meter) {
        // Sooner than wait for a helper, it takes the step of a later part.
        while self.parts[0].try_lock().is_err() && meter.offer().step_any() {
            pause().await;
        }
        let (first, parts) = (Arc::clone(&self.parts[0]), self.parts.len());
        let wants_part =
            parts < MAX_PARTS && self.ticks >= meter.pace.part_ticks * (parts * parts) as u64;
        let branching = {
            let mut part = finished(&first);
            self.review(&mut part, meter);
            (wants_part && !self.pool.is_empty()).then(|| part.search.branching.clone())
        };
        if let Some(branching) = branching {
            self.add_part(&branching, meter).await;
        }
        self.parts.rotate_left(1);
        self.claims.rotate_left(1);
        if self.parts.len() > 1 {
            let mut offered = lock(&meter.offer().0);
            offered.clear();
            offered.extend(self.parts.iter().map(Arc::downgrade));
        }
    }

    fn review(&mut self, part: &mut Part, meter: &mut Meter) {
        let search = &mut part.search;
        self.ticks += part.meter.ticks;
        self.busy_parts -= usize::from(part.is_busy);
        meter.take_from(&mut part.meter, self.parts.len() > 1);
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
        part.is_busy = part.is_due;
        self.busy_parts += usize::from(part.is_busy);
        self.claims[0].set(search.bytes());
    }
}

/// `part`, once its step is taken.
fn finished(part: &Mutex<Part>) -> MutexGuard<'_, Part> {
    let mut part = part
        .lock()
        .expect("a step that panics in a helper would panic here too");
    part.step();
    part
}
