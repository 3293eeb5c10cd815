//! Finding solutions in no particular order.
//!
//! The part of the tree that has been searched since the last solution is one subtree, *the current
//! one*. Nothing is counted twice if that is begun again, or dropped once it is known to have no
//! solution. So when it takes long, the backtracker restarts it with what it has learnt, and lets
//! the learner try it too.

use super::branching::Branching;
use super::derive::strengthen;
use super::learner::{Learner, SubtreeResult};
use super::matching::can_fill_houses;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::propagation::{Choices, Propagated, Propagation};
use crate::memory::{Claim, bytes_of};
use crate::puzzle::CellIndex;

/// After a longer turn than this, a restart would lose too much.
const MAX_TURN_TO_RESTART: u64 = 10_000_000;
/// The most grids that a search keeps apart from its choices: roots, guides and solutions.
const GRIDS: usize = 10;

pub(super) struct Backtracker {
    state: Propagation,
    choices: Choices,
    branching: Branching,
    /// The candidates of the whole puzzle, within which every search lies.
    whole: Vec<u32>,
    /// The root of the current subtree, and the number of choices above it.
    root: Vec<u32>,
    root_depth: usize,
    /// The grid is finished with, as a solution or a dead end.
    must_go_back: bool,
    /// A grid whose digits are tried first. Empty if there is none.
    guide: Vec<u32>,
    learner: Option<Box<Learner>>,
    conflicts: u64,
    /// The cell and the digits of the branch that is being propagated.
    branch: Option<(usize, u32)>,
    _claim: Claim,
}

enum Stop {
    Solved,
    Exhausted,
    Paused,
}

impl Backtracker {
    /// For searches within the candidates `whole`.
    pub(super) async fn new(model: &Model, whole: Vec<u32>, meter: &Meter) -> Self {
        let bytes = Propagation::bytes(model) + Branching::bytes(model) + GRIDS * bytes_of(&whole);
        let mut claim = meter.claim();
        claim.announce(bytes).await;
        Self {
            state: Propagation::new(model),
            choices: Choices::new(model, meter, choosing_ticks(model)).await,
            branching: Branching::default(),
            whole,
            root: Vec::new(),
            root_depth: 0,
            must_go_back: true,
            guide: Vec::new(),
            learner: None,
            conflicts: 0,
            branch: None,
            _claim: claim,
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

    /// Begins a search of the whole puzzle.
    pub(super) fn start(&mut self, model: &Model) {
        self.root.clone_from(&self.whole);
        self.root_depth = 0;
        self.restart(model);
    }

    /// Begins a search of these candidates alone, which tries the digits of `guide` first.
    pub(super) fn start_within(&mut self, model: &Model, sets: &[u32], guide: &[u32]) {
        sets.clone_into(&mut self.root);
        guide.clone_into(&mut self.guide);
        self.root_depth = 0;
        self.restart(model);
    }

    fn restart(&mut self, model: &Model) {
        self.choices.truncate(self.root_depth, model);
        self.state.load(model, &self.root);
        (self.must_go_back, self.branch) = (false, None);
    }

    /// The next solution, if there is one: each cell's only candidate.
    pub(super) async fn next(
        &mut self,
        model: &mut Model,
        meter: &mut Meter,
    ) -> Result<Option<&[u32]>, OutOfWork> {
        let mut turn = Turn::first(model, meter, self.root_depth);
        loop {
            meter.yield_now().await?;
            match self.search(model, meter) {
                Stop::Solved => return Ok(Some(self.state.grid.sets())),
                Stop::Exhausted => return Ok(None),
                Stop::Paused => {}
            }
            if turn.depth != self.root_depth {
                turn = Turn::first(model, meter, self.root_depth);
            }
            if self.wants_stronger(model, meter) {
                strengthen(model, &self.whole, meter).await?;
                self.branching.weigh_rules(model);
                self.restart(model);
            } else if model.is_strengthened && meter.ticks - turn.start >= turn.length {
                match self.ask_learner(model, meter, turn.length).await? {
                    SubtreeResult::NoSolution => {
                        self.choices.truncate(self.root_depth, model);
                        self.must_go_back = true;
                    }
                    SubtreeResult::Solution(solution) => {
                        self.guide = solution;
                        self.restart(model);
                        turn.length = u64::MAX;
                    }
                    SubtreeResult::Unknown if turn.length <= MAX_TURN_TO_RESTART => {
                        self.restart(model)
                    }
                    SubtreeResult::Unknown => {}
                }
                (turn.start, turn.length) =
                    (meter.ticks, turn.length.saturating_add(turn.length / 2));
            }
        }
    }

    fn wants_stronger(&self, model: &Model, meter: &Meter) -> bool {
        !model.is_strengthened && self.conflicts >= meter.pace.plain_conflicts
    }

    /// Gives the learner its share of a `turn`, if that is worth building it for and the subtree is not
    /// plainly impossible.
    async fn ask_learner(
        &mut self,
        model: &Model,
        meter: &mut Meter,
        turn: u64,
    ) -> Result<SubtreeResult, OutOfWork> {
        let root = self
            .choices
            .grid_at(self.root_depth, model)
            .unwrap_or(&self.root);
        if !can_fill_houses(model, root, meter) {
            return Ok(SubtreeResult::NoSolution);
        }
        let has_clauses = model.rules_without_clauses().next().is_none();
        let share = (turn / 100).max(1)
            * if has_clauses {
                meter.pace.share_with_clauses
            } else {
                meter.pace.share_without
            };
        let until = meter.ticks.saturating_add(share);
        let learner = match &mut self.learner {
            Some(learner) => learner,
            None if share.min(turn) < meter.pace.learner_cost * model.cell_count() as u64 => {
                return Ok(SubtreeResult::Unknown);
            }
            empty => empty.insert(Box::new(Learner::new(model, &self.whole, meter).await?)),
        };
        learner.solve(model, &self.root, meter, until).await
    }

    fn search(&mut self, model: &Model, meter: &mut Meter) -> Stop {
        loop {
            if self.must_go_back {
                let Some((cell, digit)) = self.choices.undo(model, &mut self.state) else {
                    return Stop::Exhausted;
                };
                if self.choices.len() < self.root_depth {
                    self.root_depth = self.choices.len();
                    self.state.grid.sets().clone_into(&mut self.root);
                } else if model.is_symmetric {
                    let alike = interchangeable(self.state.grid.sets(), cell, digit);
                    self.state.grid.keep(cell, !alike);
                }
                (self.must_go_back, self.branch) = (false, Some((cell, self.state.grid.get(cell))));
                if self.wants_stronger(model, meter) {
                    return Stop::Paused;
                }
            }
            match self.state.run(model, meter) {
                Propagated::Paused => return Stop::Paused,
                Propagated::Stable if self.guess(model, meter) => {}
                Propagated::Stable => {
                    (self.must_go_back, self.root_depth) = (true, self.choices.len());
                    return Stop::Solved;
                }
                Propagated::EmptyCell(cell) => self.fail(&[cell as CellIndex]),
                Propagated::BrokenRule(rule) => self.fail(&model.cells_of[rule]),
            }
        }
    }

    /// False if the grid is full.
    #[inline]
    fn guess(&mut self, model: &Model, meter: &mut Meter) -> bool {
        if let Some((cell, digits)) = self.branch.take() {
            self.branching
                .observe(cell, digits, Some(self.state.changes));
        }
        let Some((cell, digit)) = self.branching.choose(model, &self.state.grid) else {
            return false;
        };
        meter.spend(choosing_ticks(model));
        let guided = self
            .guide
            .get(cell)
            .map_or(0, |it| it & self.state.grid.get(cell));
        let digit = if guided != 0 { guided } else { digit };
        self.choices
            .guess(model, &mut self.state, cell, digit, meter);
        self.branch = Some((cell, digit));
        true
    }

    /// The conflict showed in `cells`.
    #[inline]
    fn fail(&mut self, cells: &[CellIndex]) {
        let share = (2.0 / cells.len() as f32).min(1.0);
        self.branching
            .blame(cells.iter().map(|&it| it.into()), share);
        if let Some((cell, digits)) = self.branch.take() {
            self.branching.observe(cell, digits, None);
            self.branching.blame([cell], 1.0);
        }
        self.branching.fade();
        self.conflicts += 1;
        self.must_go_back = true;
    }
}

fn choosing_ticks(model: &Model) -> usize {
    (3 * model.cell_count()).max(model.branching_houses() * model.size) * model.size / 6
}

/// How long the backtracker goes on alone in the subtree at this `depth`, in ticks.
struct Turn {
    depth: usize,
    start: u64,
    length: u64,
}

impl Turn {
    fn first(model: &Model, meter: &Meter, depth: usize) -> Self {
        Self {
            depth,
            start: meter.ticks,
            length: meter.pace.first_turn * model.cell_count() as u64,
        }
    }
}

/// The digits that are candidates of exactly the same cells as `digit`, which was just taken from
/// `cell`. If no rule tells digits apart, they fail there as it did.
fn interchangeable(sets: &[u32], cell: usize, digit: u32) -> u32 {
    let mut alike = sets[cell];
    for &set in sets[..cell].iter().chain(&sets[cell + 1..]) {
        alike &= if set & digit == 0 { !set } else { set };
        if alike == 0 {
            break;
        }
    }
    alike
}
