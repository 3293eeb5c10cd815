//! The backtracker: one depth-first search in each lane of a vector.
//!
//! All lanes sweep together. Then each lane that stalled guesses and pushes the other branch on
//! its own stack, each that died or was solved pops its stack, and each whose stack is empty
//! takes the next board. All state is in [`Lanes`], so it can stop after any sweep.

use super::answer::Limit;
use super::board_search::{End, Next};
use super::boards::Boards;
use super::guess::{BandRanking, FirstCell};
use super::lane::{Lane, Method, RESCUE_NODE_COST, STRIDE, Turns};
use super::layout::{Frame, PLACE_OF, pack_board};
use super::learner::NEW_LEARNER_BYTES;
use super::queue::Queue;
use super::rescue::{NodeResult, Rescue};
use super::simd::{LaneSet, Vector};
use super::spread::{Helper, NewTeam, Spread, Stop};
use super::sweep::{Triads, sweep};
use crate::memory::bytes_of;

/// A lane's stack may reach this in its first step, and seldom passes it.
const USUAL_STACK_BYTES: usize = 64 * size_of::<Frame>();

/// [`Lanes`] of any backend.
pub(super) trait Backtracker: Send + Sync {
    /// Works on `queue` for about `steps` sweeps. True if no board is left to search.
    fn advance(&mut self, queue: &mut Queue, steps: u32) -> bool;

    /// As [`Job::helper`](super::Job::helper).
    fn helper(&mut self) -> Option<Helper>;

    /// As [`Job::memory`](super::Job::memory), with so many `boards` to search.
    fn memory(&self, boards: usize) -> usize;
}

pub(super) struct Lanes<V> {
    boards: Boards<V>,
    lanes: [Lane; 16],
    /// Lanes that are searching. The others sweep along, and are ignored.
    busy: LaneSet,
    /// Lanes that guess in row-major order.
    row_major: LaneSet,
    /// Lanes that the rescue is searching, the lowest first. Their boards are on their stacks.
    rescued: LaneSet,
    /// Of the lowest of those. Nothing sweeps until that leaves the rescue, so one serves all.
    rescue: Option<Box<Rescue>>,
    /// Lanes with a long count or listing. Each waits until its board is the oldest, and is then
    /// searched by `spread`.
    long: LaneSet,
    spread: Option<Box<Spread>>,
    new_team: NewTeam,
    turns: Turns,
}

impl<V: Vector> Backtracker for Lanes<V> {
    fn advance(&mut self, queue: &mut Queue, steps: u32) -> bool {
        self.boards.0[0][0].with_features(
            #[inline(always)]
            || self.run(queue, steps),
        )
    }

    fn helper(&mut self) -> Option<Helper> {
        self.spread.as_mut()?.helper()
    }

    fn memory(&self, boards: usize) -> usize {
        let held = |(index, lane): (usize, &Lane)| {
            let stack = bytes_of(&lane.stack).max(usize::from(index < boards) * USUAL_STACK_BYTES);
            stack + lane.learner.as_ref().map_or(0, |it| it.bytes())
        };
        let lanes = &self.lanes[..Boards::<V>::ALL.count_ones() as usize];
        let rescued = Boards::<V>::each(self.rescued).next();
        let needs_learner = rescued.is_some_and(|it| self.lanes[it].learner.is_none());
        size_of::<Self>()
            + lanes.iter().enumerate().map(held).sum::<usize>()
            + usize::from(needs_learner) * NEW_LEARNER_BYTES
            + self.spread.as_deref().map_or(0, Spread::bytes)
    }
}

impl<V: Vector> Lanes<V> {
    pub(super) fn boxed(zero: V, new_team: NewTeam, turns: Turns) -> Box<dyn Backtracker> {
        Box::new(Self {
            boards: Boards::new(zero),
            lanes: Default::default(),
            busy: 0,
            row_major: 0,
            rescued: 0,
            rescue: None,
            long: 0,
            spread: None,
            new_team,
            turns,
        })
    }

    #[inline(always)]
    fn run(&mut self, queue: &mut Queue, mut steps: u32) -> bool {
        let each = Boards::<V>::each;
        let mut triads = [Triads::of(&self.boards.0[0]); 3];
        loop {
            for lane in each(Boards::<V>::ALL & !(self.busy | self.rescued | self.long)) {
                let Some(arrival) = queue.start_next() else {
                    break;
                };
                self.lanes[lane].arrival = arrival;
                self.start(lane, queue);
            }
            let is_idle = self.busy | self.rescued | self.long == 0;
            if is_idle || steps == 0 {
                return is_idle;
            }
            if self.rescued | self.long != 0
                && let Some(left) = self.work_apart(queue, steps)
            {
                steps = left;
                continue;
            }
            steps -= 1;

            let (verdicts, busy) = (sweep(&mut self.boards.0, &mut triads), self.busy);
            queue.stats.sweeps += u64::from(busy.count_ones());
            let (stalled, row_major) = (verdicts.stalled & busy, self.row_major);
            if stalled & !row_major != 0 {
                let survey = BandRanking::of(&triads);
                for lane in each(stalled & !row_major) {
                    if let Some(guess) = survey.guess(&triads, lane)
                        && self.branch(lane, queue)
                        && let Some(other) = self.lanes[lane].stack.last_mut()
                    {
                        self.boards.split(lane, &guess, other);
                    }
                }
            }
            for lane in each(stalled & row_major) {
                self.guess_first_cell(lane, queue);
            }
            for lane in each(verdicts.dead & busy) {
                self.backtrack(lane, queue);
            }
            for lane in each(verdicts.solved & busy) {
                self.found(lane, queue);
            }
        }
    }

    /// Searches the lane's board from the top.
    #[inline(always)]
    fn start(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        let (search, _) = queue.get(state.arrival);
        state.stack.clear();
        state.renew(search.is_row_major(), &self.turns, search.work_limit);
        // The work on a board must not depend on what board the lane had before.
        (state.witness, state.learner) = (None, None);
        pack_board(
            &search.board,
            #[inline(always)]
            |index, word| *self.boards.word_mut(lane, index) = word,
        );
        if let Some((cell, digit)) = search.excluded {
            let (word, shift) = PLACE_OF[cell.index()];
            *self.boards.word_mut(lane, word.into()) &= !(1 << (shift + digit - 1));
        }
        self.busy |= 1 << lane;
        self.set_row_major(lane, search.is_row_major());
    }

    #[inline(always)]
    fn set_row_major(&mut self, lane: usize, is_row_major: bool) {
        self.row_major = self.row_major & !(1 << lane) | LaneSet::from(is_row_major) << lane;
    }

    #[inline(always)]
    fn guess_first_cell(&mut self, lane: usize, queue: &mut Queue) {
        if let Some(guess) = FirstCell::of(
            0,
            #[inline(always)]
            |word| self.boards.word(lane, word),
        ) && self.branch(lane, queue)
            && let Some(other) = self.lanes[lane].stack.last_mut()
        {
            other[guess.word] &= !guess.digit;
            *self.boards.word_mut(lane, guess.word) &= !guess.others;
            if self.lanes[lane].method == Method::Guided {
                self.lanes[lane].stack.push(self.boards.frame(lane));
                self.go_on_in_order(lane, queue);
            }
        }
    }

    /// Pushes a copy of the lane's board, to become the other branch of a guess. False if the
    /// lane may guess no more.
    #[inline(always)]
    fn branch(&mut self, lane: usize, queue: &mut Queue) -> bool {
        let state = &mut self.lanes[lane];
        self.boards.push(lane, &mut state.stack);
        if state.work >= state.review_at {
            self.review(lane, queue);
            return false;
        }
        queue.stats.guesses += 1;
        state.work += 1;
        true
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        let Some(frame) = state.stack.last() else {
            return self.finish(lane, End::Exhausted, queue);
        };
        if state.stack.len() == state.floor {
            if state.method == Method::Probe {
                state.stack.pop();
                return self.go_on_in_order(lane, queue);
            }
            state.floor -= 1;
        }
        self.boards.load(lane, frame);
        state.stack.pop();
    }

    #[inline(always)]
    fn found(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        if state.method == Method::Probe {
            return self.take_witness(lane, queue);
        }
        let (search, listed) = queue.get(state.arrival);
        let next = search.found(
            #[inline(always)]
            |grid| self.boards.write_solution(lane, grid),
            listed,
        );
        match next {
            Next::Backtrack => {
                state.renew(search.is_row_major(), &self.turns, search.work_limit);
                if search.is_long(self.turns.spread) {
                    self.busy &= !(1 << lane);
                    self.long |= 1 << lane;
                } else {
                    self.backtrack(lane, queue);
                }
            }
            Next::Restart => self.start(lane, queue),
            Next::Stop => self.finish(lane, End::EnoughSolutions, queue),
        }
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, end: End, queue: &mut Queue) {
        queue.get(self.lanes[lane].arrival).0.finish(end);
        self.lanes[lane].learner = None;
        self.busy &= !(1 << lane);
    }
}

/// What few boards need.
impl<V: Vector> Lanes<V> {
    #[cold]
    fn take_witness(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        state.witness = Some(Box::new(self.boards.frame(lane)));
        state.stack.truncate(state.floor);
        self.go_on_in_order(lane, queue);
    }

    #[cold]
    fn go_on_in_order(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        let work_limit = queue.get(state.arrival).0.work_limit;
        let Some(frame) = state.next_in_order(&self.turns, work_limit) else {
            return self.finish(lane, End::Exhausted, queue);
        };
        self.boards.load(lane, &frame);
        self.set_row_major(lane, self.lanes[lane].method == Method::Guided);
    }

    /// Gives up on a lane, or changes its method. The turns of the fast search and the rescue grow,
    /// so a board that is simply hard spends most of its work in the fast search.
    #[cold]
    fn review(&mut self, lane: usize, queue: &mut Queue) {
        let was_rescued = self.leave_rescue(lane);
        let state = &mut self.lanes[lane];
        let limit = queue.get(state.arrival).0.work_limit;
        if state.work >= limit {
            self.finish(lane, End::Reached(Limit::Work), queue);
        } else if state.method == Method::Textbook {
            state.join_frames();
            self.go_on_in_order(lane, queue);
        } else if was_rescued {
            state.review_at = limit.min(state.work.saturating_mul(4));
            self.backtrack(lane, queue);
        } else {
            let turn = self.turns.rescue.max(state.work / 4);
            state.review_at = limit.min(state.work.saturating_add(turn));
            self.busy &= !(1 << lane);
            self.rescued |= 1 << lane;
        }
    }

    /// Returns a lane to the fast search. False if it was there already.
    fn leave_rescue(&mut self, lane: usize) -> bool {
        let was_rescued = self.rescued >> lane & 1 == 1;
        self.rescue = None;
        self.lanes[lane].learner.take_if(|it| it.is_large());
        self.rescued &= !(1 << lane);
        self.busy |= 1 << lane;
        was_rescued
    }

    /// Works on a lane that does not sweep with the others, if it is its turn, and returns the steps
    /// that are left.
    #[cold]
    fn work_apart(&mut self, queue: &mut Queue, steps: u32) -> Option<u32> {
        if let Some(lane) = Boards::<V>::each(self.rescued).next() {
            // A turn's second node may build a learner, which `memory` must first have shown. So
            // the first ends an advance of up to a stride.
            let is_first = self.rescue.is_none();
            self.rescue(lane, queue);
            return Some(steps.saturating_sub(if is_first { STRIDE } else { RESCUE_NODE_COST }));
        }
        let lanes = Boards::<V>::each(self.busy | self.long);
        let oldest = lanes.min_by_key(|&lane| queue.place(self.lanes[lane].arrival))?;
        (self.long >> oldest & 1 == 1).then(|| self.spread(oldest, queue, steps))
    }

    fn rescue(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        queue.stats.rescue_nodes += 1;
        state.work += u64::from(RESCUE_NODE_COST);
        match self.rescue.get_or_insert_default().step(state) {
            NodeResult::Continue if state.work < state.review_at => {}
            NodeResult::Continue => self.review(lane, queue),
            NodeResult::Solved(solution) => {
                self.leave_rescue(lane);
                self.boards.load(lane, &solution);
                self.found(lane, queue);
            }
            NodeResult::Exhausted => {
                state.review_at = state.review_at.min(state.work + self.turns.probe);
                self.leave_rescue(lane);
                self.backtrack(lane, queue);
            }
        }
    }

    fn spread(&mut self, lane: usize, queue: &mut Queue, mut steps: u32) -> u32 {
        let state = &mut self.lanes[lane];
        let (search, _) = queue.get(state.arrival);
        let (is_row_major, work_limit) = (search.is_row_major(), search.work_limit);
        let patience = work_limit.min(2 * self.turns.patience);
        let Some(spread) = &mut self.spread else {
            // As for a learner, `memory` shows it before it grows.
            self.spread = Some(Box::new(Spread::new(self.new_team, is_row_major, patience)));
            return steps.saturating_sub(if is_row_major { STRIDE } else { 0 });
        };
        let stop = spread.advance(state, queue, &mut steps);
        if stop != Stop::Paused {
            self.spread = None;
            self.long &= !(1 << lane);
            self.busy |= 1 << lane;
            state.renew(is_row_major, &self.turns, work_limit);
        }
        match stop {
            Stop::Paused => return 0,
            Stop::Enough => self.finish(lane, End::EnoughSolutions, queue),
            Stop::Exhausted | Stop::Stuck => self.backtrack(lane, queue),
        }
        steps
    }
}
