//! Eight lanes on one search. They share one stack, so a lane that is idle takes the newest branch.
//!
//! There are eight on every backend, which keeps the work the same on all.

use crate::board::Solution;
use crate::engine::answer::Stats;
use crate::engine::boards::Boards;
use crate::engine::guess::BandRanking;
use crate::engine::layout::Frame;
use crate::engine::simd::{EightLanes, LaneSet};
use crate::engine::sweep::{Triads, sweep};

/// A search for solutions in no particular order.
pub(in crate::engine) struct Task {
    /// The branches that no lane has. Each lane adds no more than a search of its own would.
    pub(in crate::engine) stack: Vec<Frame>,
    /// It may pass `limit` by a few.
    pub(in crate::engine) count: u64,
    pub(in crate::engine) limit: u64,
    /// The solutions, if they are wanted.
    pub(in crate::engine) grids: Option<Vec<Solution>>,
    pub(in crate::engine) stats: Stats,
    /// The guesses allowed with no solution, and the total at which they run out.
    patience: u64,
    stuck_at: u64,
}

impl Task {
    pub(in crate::engine) fn new(stack: Vec<Frame>, limit: u64, patience: u64) -> Self {
        Self {
            stack,
            count: 0,
            limit,
            grids: None,
            stats: Stats::default(),
            patience,
            stuck_at: patience,
        }
    }

    pub(in crate::engine) fn keeping_grids(self) -> Self {
        Self {
            grids: Some(Vec::new()),
            ..self
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Stop {
    /// The steps are used up.
    Paused,
    Exhausted,
    Enough,
    /// It has guessed for too long in vain, and needs a lane's stronger methods.
    Stuck,
}

/// Makes a team of one backend.
pub(in crate::engine) type NewTeam = fn() -> Box<dyn AnyTeam>;

/// [`Team`] of any backend.
pub(in crate::engine) trait AnyTeam: Send + Sync {
    /// Each step is a sweep of all the lanes. After a pause, they keep their boards for the same task.
    /// After any other stop, those are back on its stack.
    fn run(&mut self, task: &mut Task, steps: &mut u32) -> Stop;

    /// Puts the lanes' boards back on `stack`.
    fn unload(&mut self, stack: &mut Vec<Frame>);

    /// Sweeps `frame` until it stalls or is solved. `None` if it dies. No lane may have a board.
    fn settle(&mut self, frame: &Frame, stats: &mut Stats) -> Option<Frame>;
}

pub(in crate::engine) struct Team<V> {
    boards: Boards<V>,
    busy: LaneSet,
}

impl<V: EightLanes> Team<V> {
    pub(in crate::engine) fn new(zero: V) -> Self {
        Self {
            boards: Boards::new(zero),
            busy: 0,
        }
    }

    #[inline(always)]
    fn search(&mut self, task: &mut Task, steps: &mut u32) -> Stop {
        let each = Boards::<V>::each;
        let mut triads = [Triads::of(&self.boards.0[0]); 3];
        loop {
            for lane in each(Boards::<V>::ALL & !self.busy) {
                let Some(frame) = task.stack.last() else {
                    break;
                };
                self.boards.load(lane, frame);
                task.stack.pop();
                self.busy |= 1 << lane;
            }
            match *steps {
                _ if task.count >= task.limit => return Stop::Enough,
                _ if self.busy == 0 => return Stop::Exhausted,
                _ if task.stats.guesses > task.stuck_at => return Stop::Stuck,
                0 => return Stop::Paused,
                _ => *steps -= 1,
            }

            let (verdicts, busy) = (sweep(&mut self.boards.0, &mut triads), self.busy);
            task.stats.sweeps += u64::from(busy.count_ones());
            if verdicts.stalled & busy != 0 {
                let survey = BandRanking::of(&triads);
                for lane in each(verdicts.stalled & busy) {
                    if let Some(guess) = survey.guess(&triads, lane) {
                        let other = task.stack.len();
                        self.boards.push(lane, &mut task.stack);
                        self.boards.split(lane, &guess, &mut task.stack[other]);
                        task.stats.guesses += 1;
                    }
                }
            }
            let solved = verdicts.solved & busy;
            task.count += u64::from(solved.count_ones());
            task.stuck_at = if solved == 0 {
                task.stuck_at
            } else {
                task.stats.guesses + task.patience
            };
            if let Some(grids) = &mut task.grids {
                for lane in each(solved) {
                    let last = grids.len();
                    grids.push(Solution::UNFILLED);
                    self.boards.write_solution(lane, &mut grids[last]);
                }
            }
            self.busy &= !(verdicts.dead | solved);
        }
    }
}

impl<V: EightLanes> AnyTeam for Team<V> {
    fn run(&mut self, task: &mut Task, steps: &mut u32) -> Stop {
        let stop = self.boards.0[0][0].with_features(
            #[inline(always)]
            || self.search(task, steps),
        );
        if stop != Stop::Paused {
            self.unload(&mut task.stack);
        }
        stop
    }

    fn unload(&mut self, stack: &mut Vec<Frame>) {
        let lanes = Boards::<V>::each(std::mem::take(&mut self.busy));
        stack.extend(lanes.map(|lane| self.boards.frame(lane)));
    }

    fn settle(&mut self, frame: &Frame, stats: &mut Stats) -> Option<Frame> {
        self.boards.load(0, frame);
        self.boards.0[0][0].with_features(
            #[inline(always)]
            || {
                let mut triads = [Triads::of(&self.boards.0[0]); 3];
                loop {
                    let verdicts = sweep(&mut self.boards.0, &mut triads);
                    stats.sweeps += 1;
                    if (verdicts.dead | verdicts.solved | verdicts.stalled) & 1 == 1 {
                        return (verdicts.dead & 1 == 0).then(|| self.boards.frame(0));
                    }
                }
            },
        )
    }
}
