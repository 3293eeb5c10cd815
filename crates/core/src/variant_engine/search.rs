//! Finding solutions in no particular order, by whichever method suits how long that takes.
//!
//! The backtracker begins. After a few dead ends the model is strengthened, and the lanes take over
//! if it fits them. While no solution comes, the learner gets a share of the time, to ask whether
//! some subtree has any. If so the backtracker is guided to it, and if not the subtree is dropped.

use std::sync::Arc;

use super::backtracker::{Backtracker, Stop};
use super::derive::strengthen;
use super::lanes::{self, SplitSearch};
use super::learner::{Learner, SubtreeResult};
use super::matching::can_fill_houses;
use super::meter::{Meter, OutOfWork};
use super::model::Model;

/// After a longer turn than this, a restart of the backtracker would lose too much.
const MAX_TURN_TO_RESTART: u64 = 10_000_000;
/// Likewise of the lanes, once they have searched this part of the tree in a turn.
const MAX_PROGRESS_TO_RESTART: f32 = 0.1;
/// The lanes sweep every cell, and the learner only visits those that change. So on a board with more
/// cells than this, a learner that has every rule gets so many times its share, though no sooner.
const MAX_SMALL_BOARD: usize = 144;
const LARGE_BOARD_SHARES: i64 = 10;

pub(super) struct Search {
    /// The candidates of the whole puzzle, within which every search lies.
    whole: Vec<u32>,
    backtracker: Backtracker,
    lanes: Option<Box<SplitSearch>>,
    learner: Option<Box<Learner>>,
    /// The backtracker has nothing left. Until then the lanes wait, if they have any branches.
    is_in_lanes: bool,
    /// Where the search began, and how long the lanes go on before they may begin there again.
    root: Vec<u32>,
    turn: Turn,
    /// What the learner is asked about while the search is in the lanes, or their last solution.
    sets: Vec<u32>,
    keeps_solutions: bool,
    /// How many it has returned, the first of them, and whether it is yet to meet that one again.
    solutions: u64,
    first: Vec<u32>,
    is_first_ahead: bool,
}

impl Search {
    /// For searches within the candidates `whole`.
    pub(super) async fn new(model: &Model, whole: Vec<u32>, meter: &Meter) -> Self {
        Self {
            backtracker: Backtracker::new(model, meter).await,
            whole,
            lanes: None,
            learner: None,
            is_in_lanes: true,
            root: Vec::new(),
            turn: Turn::first(model, meter),
            sets: Vec::new(),
            keeps_solutions: true,
            solutions: 0,
            first: Vec::new(),
            is_first_ahead: false,
        }
    }

    /// Drops it, with pauses if it is large.
    pub(super) async fn release(self) {
        if let Some(learner) = self.learner {
            learner.release().await;
        }
    }

    pub(super) fn whole(&self) -> &[u32] {
        &self.whole
    }

    /// Begins a search of the whole puzzle. Unless it `keeps_solutions`, only their number is right.
    pub(super) fn start(&mut self, model: &Model, keeps_solutions: bool) {
        self.root.clone_from(&self.whole);
        self.begin(model, keeps_solutions);
    }

    /// Begins a search of these candidates alone.
    pub(super) fn start_within(&mut self, model: &Model, sets: &[u32]) {
        sets.clone_into(&mut self.root);
        self.begin(model, true);
    }

    fn begin(&mut self, model: &Model, keeps_solutions: bool) {
        self.backtracker.guide.clear();
        self.backtracker.start(model, &self.root);
        (self.is_in_lanes, self.keeps_solutions) = (false, keeps_solutions);
        (self.solutions, self.is_first_ahead) = (0, false);
        self.lanes.iter_mut().for_each(|it| it.reset());
    }

    /// Takes the further solutions that have been found and not kept.
    pub(super) fn take_count(&mut self) -> u64 {
        let count = self.lanes.as_mut().map_or(0, |it| it.take_count());
        self.solutions += count;
        count
    }

    /// The next solution, if there is one: each cell's only candidate.
    pub(super) async fn next(
        &mut self,
        model: &mut Arc<Model>,
        meter: &mut Meter,
    ) -> Result<Option<&[u32]>, OutOfWork> {
        loop {
            if self.is_in_lanes || !self.backtrack(model, meter).await? {
                match self.run_lanes(model, meter).await? {
                    Stop::Solved => {}
                    Stop::Exhausted => return Ok(None),
                    Stop::Paused => continue,
                }
            }
            // In a count, any solution can stand for the first.
            if self.is_first_ahead && (!self.keeps_solutions || self.solution() == self.first) {
                self.is_first_ahead = false;
                continue;
            }
            self.solutions += 1;
            if self.solutions == 1 && self.keeps_solutions {
                self.first = self.solution().to_vec();
            }
            return Ok(Some(self.solution()));
        }
    }

    fn solution(&self) -> &[u32] {
        match self.is_in_lanes {
            true => &self.sets,
            false => self.backtracker.sets(),
        }
    }

    /// True if the backtracker finds a solution, and false if all that is left is in the lanes.
    async fn backtrack(
        &mut self,
        model: &mut Arc<Model>,
        meter: &mut Meter,
    ) -> Result<bool, OutOfWork> {
        let (mut turn, mut depth) = (Turn::first(model, meter), self.backtracker.root_depth());
        loop {
            meter.yield_now().await?;
            let is_long = self.backtracker.is_long(&meter.pace);
            if is_long && !model.is_strengthened {
                let model = Arc::get_mut(model).expect("only a strengthened model is shared");
                strengthen(model, &self.whole, meter).await?;
                model.fits_lanes = meter.pace.has_lanes && lanes::fits(model);
                self.backtracker.take_up_rules(model);
            }
            let fits = model.fits_lanes;
            if is_long && fits {
                return self.hand_over(model, meter).await.map(|()| false);
            }
            match self
                .backtracker
                .search(model, meter, fits || !model.is_strengthened)
            {
                Stop::Solved => return Ok(true),
                Stop::Exhausted => {
                    self.is_in_lanes = true;
                    return Ok(false);
                }
                Stop::Paused => {}
            }
            if depth != self.backtracker.root_depth() {
                (turn, depth) = (Turn::first(model, meter), self.backtracker.root_depth());
            }
            if model.is_strengthened && !fits && turn.is_over(meter) {
                self.give_learner_a_turn(model, meter, &mut turn).await?;
                turn.begin_next(meter);
            }
        }
    }

    async fn give_learner_a_turn(
        &mut self,
        model: &Model,
        meter: &mut Meter,
        turn: &mut Turn,
    ) -> Result<(), OutOfWork> {
        let share =
            (turn.length / 100).max(1) * meter.pace.shares[usize::from(model.has_clauses())];
        let result = if !can_fill_houses(model, self.backtracker.stable_root(model), meter) {
            SubtreeResult::NoSolution
        } else if self.learner.is_none()
            && share.min(turn.length) < meter.pace.learner_cost * model.cell_count() as u64
        {
            SubtreeResult::Unknown
        } else {
            let until = meter.ticks.saturating_add(share);
            let learner = built(&mut self.learner, model, &self.whole, meter).await?;
            learner
                .solve(model, self.backtracker.root(), meter, until)
                .await?
        };
        match result {
            SubtreeResult::NoSolution => self.backtracker.drop_subtree(model),
            SubtreeResult::Solution(solution) => {
                self.backtracker.guide = solution;
                self.backtracker.restart(model);
                turn.length = u64::MAX;
            }
            SubtreeResult::Unknown if turn.length <= MAX_TURN_TO_RESTART => {
                self.backtracker.restart(model)
            }
            SubtreeResult::Unknown => {}
        }
        Ok(())
    }

    /// Moves the backtracker's branches to the lanes.
    async fn hand_over(&mut self, model: &Arc<Model>, meter: &mut Meter) -> Result<(), OutOfWork> {
        self.is_in_lanes = true;
        if self.lanes.is_none() {
            let branching = &self.backtracker.branching;
            self.lanes = SplitSearch::new(model, &self.whole, branching, meter)
                .await?
                .map(Box::new);
        }
        let Some(lanes) = &mut self.lanes else {
            return Ok(());
        };
        lanes.keeps_solutions = self.keeps_solutions;
        if lanes.is_exhausted() {
            self.turn = Turn::first(model, meter);
        }
        lanes.make_room(self.backtracker.root_depth() + 1).await;
        self.backtracker
            .outer_branches(model)
            .for_each(|it| lanes.push(it, 0.0));
        if self.backtracker.has_subtree()
            && can_fill_houses(model, self.backtracker.stable_root(model), meter)
        {
            lanes.push(
                self.backtracker.root().iter().copied(),
                f32::from(self.solutions == 0),
            );
        }
        Ok(())
    }

    /// It is paused if the backtracker has been given a subtree.
    async fn run_lanes(&mut self, model: &Model, meter: &mut Meter) -> Result<Stop, OutOfWork> {
        let Some(lanes) = &mut self.lanes else {
            return Ok(Stop::Exhausted);
        };
        let (cells, has_clauses) = (model.cell_count(), lanes.has_clauses());
        let times = match has_clauses && cells > MAX_SMALL_BOARD {
            true => LARGE_BOARD_SHARES,
            false => 1,
        };
        let share = times * meter.pace.lanes_shares[usize::from(has_clauses)] as i64;
        // The ticks that the learner is owed, in hundredths.
        let mut owed = -100 * times * (meter.pace.lanes_patience * cells as u64) as i64;
        loop {
            if lanes.take_solution(&mut self.sets) {
                return Ok(Stop::Solved);
            } else if lanes.is_exhausted() {
                return Ok(Stop::Exhausted);
            }
            meter.yield_now().await?;
            if self.solutions <= 1
                && self.turn.is_over(meter)
                && lanes.progress < MAX_PROGRESS_TO_RESTART
            {
                lanes.clear();
                lanes.push(self.root.iter().copied(), 1.0);
                self.is_first_ahead = self.solutions == 1;
                self.turn.begin_next(meter);
            }
            let (start, is_from_root) = (meter.ticks, self.solutions == 0);
            if owed > 0 && is_from_root {
                self.sets.clone_from(&self.root);
            }
            if owed <= 0 || !(is_from_root || lanes.write_oldest(&mut self.sets)) {
                lanes.step(meter).await;
                owed += share * (meter.ticks - start) as i64;
                continue;
            }
            let learner = built(&mut self.learner, model, &self.whole, meter).await?;
            let result =
                match learner.is_on(&self.sets) || can_fill_houses(model, &self.sets, meter) {
                    true => {
                        learner
                            .solve(model, &self.sets, meter, meter.ticks + 1)
                            .await?
                    }
                    false => SubtreeResult::NoSolution,
                };
            owed -= 100 * (meter.ticks - start) as i64;
            match result {
                SubtreeResult::Unknown => continue,
                _ if is_from_root => lanes.clear(),
                _ => lanes.remove_oldest(),
            }
            if let SubtreeResult::Solution(solution) = result {
                self.backtracker.guide = solution;
                self.backtracker.start(model, &self.sets);
                self.is_in_lanes = false;
                return Ok(Stop::Paused);
            }
        }
    }
}

async fn built<'a>(
    learner: &'a mut Option<Box<Learner>>,
    model: &Model,
    whole: &[u32],
    meter: &mut Meter,
) -> Result<&'a mut Learner, OutOfWork> {
    Ok(match learner {
        Some(learner) => learner,
        None => learner.insert(Box::new(Learner::new(model, whole, meter).await?)),
    })
}

/// How long a search goes on in one subtree before it is reviewed, in ticks.
struct Turn {
    start: u64,
    length: u64,
}

impl Turn {
    fn first(model: &Model, meter: &Meter) -> Self {
        Self {
            start: meter.ticks,
            length: meter.pace.first_turn * model.cell_count() as u64,
        }
    }

    fn is_over(&self, meter: &Meter) -> bool {
        meter.ticks - self.start >= self.length
    }

    fn begin_next(&mut self, meter: &Meter) {
        (self.start, self.length) = (meter.ticks, self.length.saturating_add(self.length / 2));
    }
}
