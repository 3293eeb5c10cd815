//! The backtracker: one depth-first search in each lane of a vector.
//!
//! All lanes sweep together. Then each lane that stalled guesses and pushes the other branch on
//! its own stack, each that died or was solved pops its stack, and each whose stack is empty
//! takes the next board. All state is in [`Lanes`], so it can stop after any sweep.

use super::board_search::{End, Next};
use super::guess::{FirstCell, Survey};
use super::layout::{Frame, PLACE_OF, WORDS, pack_board, unpack_solution};
use super::queue::{Position, Queue};
use super::rescue::{self, Step};
use super::simd::{LaneSet, Vector};
use super::sweep::{Boxes, Triads, sweep};

/// What a node of the rescue costs, in guesses and in steps.
const RESCUE_NODE_COST: u32 = 32;

/// When the fast search and the rescue take turns on a board.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// Guesses without a solution before the first rescue.
    pub(super) patience: u64,
    /// The least work in one turn of the rescue.
    pub(super) rescue: u64,
}

impl Turns {
    /// More patience than the hardest puzzles need, and more nodes than the worst sparse boards.
    pub(super) const USUAL: Self = Self {
        patience: 1024,
        rescue: 1024 * RESCUE_NODE_COST as u64,
    };
}

/// [`Lanes`] of any backend.
pub(super) trait Backtracker: Send + Sync {
    /// Works on `queue` for about `steps` sweeps. True if no board is left to search.
    fn advance(&mut self, queue: &mut Queue, steps: u32) -> bool;
}

/// One lane's search, apart from the board that it is sweeping.
#[derive(Default)]
struct Lane {
    position: Position,
    /// Branches still to try. They are disjoint, and in row-major order if the search is. Each
    /// guess under them has fixed a digit's line or a cell, so there are at most 243.
    stack: Vec<Frame>,
    /// Work since the last solution.
    work: u64,
    /// The work at which the search must next be reviewed: handed over, or given up.
    review_at: u64,
}

pub(super) struct Lanes<V> {
    boards: [Boxes<V>; 3],
    lanes: [Lane; 16],
    /// Lanes that are searching. The others sweep along, and are ignored.
    busy: LaneSet,
    /// Lanes that guess in row-major order.
    row_major: LaneSet,
    /// Lanes that the rescue is searching, the lowest first. All their state is on their stacks.
    rescued: LaneSet,
    ordered_rescue: rescue::Ordered,
    turns: Turns,
}

impl<V: Vector> Backtracker for Lanes<V> {
    fn advance(&mut self, queue: &mut Queue, steps: u32) -> bool {
        self.boards[0][0].with_features(
            #[inline(always)]
            || self.run(queue, steps),
        )
    }
}

impl<V: Vector> Lanes<V> {
    const ALL: LaneSet = (1 << V::LANES) - 1;

    pub(super) fn boxed(zero: V, turns: Turns) -> Box<dyn Backtracker> {
        Box::new(Self {
            boards: [[zero; 9]; 3],
            lanes: Default::default(),
            busy: 0,
            row_major: 0,
            rescued: 0,
            turns,
            ordered_rescue: rescue::Ordered::default(),
        })
    }

    /// The members of `set`. The modulus spares every later bounds check.
    #[inline(always)]
    fn each(mut set: LaneSet) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (set != 0).then_some(set.trailing_zeros() as usize % V::LANES);
            set &= set.wrapping_sub(1);
            lane
        })
    }

    #[inline(always)]
    fn run(&mut self, queue: &mut Queue, mut steps: u32) -> bool {
        let mut triads = [Triads::of(&self.boards[0]); 3];
        loop {
            for lane in Self::each(Self::ALL & !(self.busy | self.rescued)) {
                let Some(position) = queue.start_next() else {
                    break;
                };
                self.lanes[lane].position = position;
                self.start(lane, queue);
            }
            let is_idle = self.busy | self.rescued == 0;
            if is_idle || steps == 0 {
                return is_idle;
            }
            if let Some(lane) = Self::each(self.rescued).next() {
                self.rescue(lane, queue);
                steps = steps.saturating_sub(RESCUE_NODE_COST);
                continue;
            }
            steps -= 1;

            let (verdicts, busy) = (sweep(&mut self.boards, &mut triads), self.busy);
            queue.stats.sweeps += u64::from(busy.count_ones());
            let stalled = verdicts.stalled & busy;
            if stalled & !self.row_major != 0 {
                let survey = Survey::of(&triads);
                for lane in Self::each(stalled & !self.row_major) {
                    self.guess_line(lane, &survey, &triads, queue);
                }
            }
            for lane in Self::each(stalled & self.row_major) {
                self.guess_first_cell(lane, queue);
            }
            for lane in Self::each(verdicts.dead & busy) {
                self.backtrack(lane, queue);
            }
            for lane in Self::each(verdicts.solved & busy) {
                self.found(lane, queue);
            }
        }
    }

    #[inline(always)]
    fn frame(&self, lane: usize) -> Frame {
        let mut frame = [0; WORDS];
        for (word, vector) in frame.iter_mut().zip(self.boards.as_flattened()) {
            *word = vector.lanes()[lane];
        }
        frame
    }

    #[inline(always)]
    fn load(boards: &mut [Boxes<V>; 3], lane: usize, frame: &Frame) {
        for (vector, &word) in boards.as_flattened_mut().iter_mut().zip(frame) {
            vector.lanes_mut()[lane] = word;
        }
    }

    #[inline(always)]
    fn remove(&mut self, lane: usize, word: usize, candidates: u32) {
        self.boards.as_flattened_mut()[word].lanes_mut()[lane] &= !candidates;
    }

    /// Searches the lane's board from the top.
    #[inline(always)]
    fn start(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        let (search, _) = queue.get(state.position);
        state.stack.clear();
        (state.work, state.review_at) = (0, self.turns.patience.min(search.work_limit));
        let words = self.boards.as_flattened_mut();
        pack_board(&search.board, |index, word| {
            words[index].lanes_mut()[lane] = word
        });
        if let Some((cell, digit)) = search.excluded {
            let (word, shift) = PLACE_OF[cell.index()];
            words[usize::from(word)].lanes_mut()[lane] &= !(1 << (shift + digit - 1));
        }
        self.busy |= 1 << lane;
        self.row_major &= !(1 << lane);
        self.row_major |= LaneSet::from(search.is_row_major()) << lane;
    }

    #[inline(always)]
    fn guess_line(
        &mut self,
        lane: usize,
        survey: &Survey<V>,
        triads: &[Triads<V>; 3],
        queue: &mut Queue,
    ) {
        let Some(guess) = survey.guess(triads, lane) else {
            return;
        };
        let Some(other) = self.branch(lane, queue) else {
            return;
        };
        for word in guess.inside() {
            other[word] &= !guess.digit;
        }
        for word in guess.outside() {
            self.remove(lane, word, guess.digit);
        }
    }

    #[inline(always)]
    fn guess_first_cell(&mut self, lane: usize, queue: &mut Queue) {
        let Some(guess) = FirstCell::of(&self.frame(lane)) else {
            return;
        };
        let Some(other) = self.branch(lane, queue) else {
            return;
        };
        other[guess.word] &= !guess.digit;
        self.remove(lane, guess.word, guess.others);
    }

    /// Pushes a copy of the lane's board, to become the other branch of a guess. None if the
    /// lane may guess no more.
    #[inline(always)]
    fn branch(&mut self, lane: usize, queue: &mut Queue) -> Option<&mut Frame> {
        let frame = self.frame(lane);
        self.lanes[lane].stack.push(frame);
        if self.lanes[lane].work >= self.lanes[lane].review_at {
            self.review(lane, queue);
            return None;
        }
        queue.stats.guesses += 1;
        self.lanes[lane].work += 1;
        self.lanes[lane].stack.last_mut()
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize, queue: &mut Queue) {
        let stack = &mut self.lanes[lane].stack;
        if let Some(frame) = stack.last() {
            Self::load(&mut self.boards, lane, frame);
            stack.pop();
        } else {
            self.finish(lane, End::Exhausted, queue);
        }
    }

    #[inline(always)]
    fn found(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        let (search, listed) = queue.get(state.position);
        (state.work, state.review_at) = (0, self.turns.patience.min(search.work_limit));
        let words = self.boards.as_flattened();
        let next = search.found(
            #[inline(always)]
            |grid| unpack_solution(|word| words[word].lanes()[lane], grid),
            listed,
        );
        match next {
            Next::Backtrack => self.backtrack(lane, queue),
            Next::Restart => self.start(lane, queue),
            Next::Stop => self.finish(lane, End::EnoughSolutions, queue),
        }
    }

    #[inline(always)]
    fn finish(&mut self, lane: usize, end: End, queue: &mut Queue) {
        queue.get(self.lanes[lane].position).0.finish(end);
        self.busy &= !(1 << lane);
    }

    /// Gives up on a lane, or passes it between the fast search and the rescue. Turns grow, so a
    /// board that is simply hard spends most of its work in the fast search.
    #[cold]
    fn review(&mut self, lane: usize, queue: &mut Queue) {
        let was_rescued = self.leave_rescue(lane);
        let state = &mut self.lanes[lane];
        let limit = queue.get(state.position).0.work_limit;
        if state.work >= limit {
            self.finish(lane, End::OutOfWork, queue);
        } else if was_rescued {
            state.review_at = limit.min(state.work.saturating_mul(4));
            self.backtrack(lane, queue);
        } else {
            state.review_at = limit.min(
                state
                    .work
                    .saturating_add(self.turns.rescue.max(state.work / 4)),
            );
            self.busy &= !(1 << lane);
            self.rescued |= 1 << lane;
        }
    }

    /// Returns a lane to the fast search. False if it was there already.
    fn leave_rescue(&mut self, lane: usize) -> bool {
        let was_rescued = self.rescued >> lane & 1 == 1;
        if was_rescued {
            self.rescued &= !(1 << lane);
            self.busy |= 1 << lane;
            self.ordered_rescue = rescue::Ordered::default();
        }
        was_rescued
    }

    /// One node of the rescue. Nothing sweeps until it leaves the lane, so one
    /// [`rescue::Ordered`] serves all lanes.
    #[cold]
    fn rescue(&mut self, lane: usize, queue: &mut Queue) {
        let state = &mut self.lanes[lane];
        queue.stats.rescue_nodes += 1;
        state.work += u64::from(RESCUE_NODE_COST);
        let step = match self.row_major >> lane & 1 {
            1 => self.ordered_rescue.step(&mut state.stack),
            _ => rescue::step(&mut state.stack),
        };
        match step {
            Step::Continue if state.work < state.review_at => {}
            Step::Continue => self.review(lane, queue),
            Step::Solved(solution) => {
                self.leave_rescue(lane);
                Self::load(&mut self.boards, lane, &solution);
                self.found(lane, queue);
            }
            Step::Exhausted => {
                self.leave_rescue(lane);
                self.finish(lane, End::Exhausted, queue);
            }
        }
    }
}
