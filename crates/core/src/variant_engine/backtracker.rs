//! A depth-first search of one grid at a time.
//!
//! The part of the tree that has been searched since the last solution is one subtree, *the current
//! one*. Nothing is counted twice if that is begun again, or dropped once it is known to have no
//! solution.

use super::branching::Branching;
use super::meter::Meter;
use super::model::Model;
use super::pace::Pace;
use super::propagation::{Choices, Propagated, Propagation};
use crate::memory::Claim;
use crate::puzzle::CellIndex;

/// The most grids that a search keeps apart from its choices: roots, guides and solutions.
const GRIDS: usize = 12;

pub(super) struct Backtracker {
    state: Propagation,
    choices: Choices,
    pub(super) branching: Branching,
    /// The root of the current subtree, and the number of choices above it.
    root: Vec<u32>,
    root_depth: usize,
    /// The grid is finished with, as a solution or a dead end.
    must_go_back: bool,
    /// A grid whose digits are tried first. Empty if there is none.
    pub(super) guide: Vec<u32>,
    /// Since it was started.
    dead_ends: u64,
    solutions: u64,
    /// The cell and the digits of the branch that is being propagated.
    branch: Option<(usize, u32)>,
    _claim: Claim,
}

pub(super) enum Stop {
    Solved,
    Exhausted,
    Paused,
}

impl Backtracker {
    pub(super) async fn new(model: &Model, meter: &Meter) -> Self {
        let grids = GRIDS * model.cell_count() * size_of::<u32>();
        let mut claim = meter.claim();
        claim
            .announce(Propagation::bytes(model) + Branching::bytes(model) + grids)
            .await;
        Self {
            state: Propagation::new(model),
            choices: Choices::new(model, meter, choosing_ticks(model)).await,
            branching: Branching::default(),
            root: Vec::new(),
            root_depth: 0,
            must_go_back: true,
            guide: Vec::new(),
            dead_ends: 0,
            solutions: 0,
            branch: None,
            _claim: claim,
        }
    }

    /// Begins a search of these candidates.
    pub(super) fn start(&mut self, model: &Model, sets: &[u32]) {
        sets.clone_into(&mut self.root);
        (self.root_depth, self.dead_ends, self.solutions) = (0, 0, 0);
        self.restart(model);
    }

    /// Begins the current subtree again, with what it has learnt.
    pub(super) fn restart(&mut self, model: &Model) {
        self.choices.truncate(self.root_depth, model);
        self.state.load(model, &self.root);
        (self.must_go_back, self.branch) = (false, None);
    }

    pub(super) fn drop_subtree(&mut self, model: &Model) {
        self.choices.truncate(self.root_depth, model);
        self.must_go_back = true;
    }

    /// To be called once the model is strengthened.
    pub(super) fn take_up_rules(&mut self, model: &Model) {
        self.branching.weigh_rules(model);
        if self.has_subtree() {
            self.restart(model);
        }
    }

    /// Whether stronger methods are worth setting up.
    pub(super) fn is_long(&self, pace: &Pace) -> bool {
        self.dead_ends >= pace.plain_conflicts || self.solutions >= pace.plain_solutions
    }

    /// False if the current subtree is finished with, and the next is yet to begin.
    pub(super) fn has_subtree(&self) -> bool {
        !self.must_go_back || self.choices.len() > self.root_depth
    }

    pub(super) fn root(&self) -> &[u32] {
        &self.root
    }

    /// The root, as far as it has been narrowed.
    pub(super) fn stable_root(&self, model: &Model) -> &[u32] {
        (self.choices.grid_at(self.root_depth, model)).unwrap_or(&self.root)
    }

    pub(super) fn root_depth(&self) -> usize {
        self.root_depth
    }

    /// The candidates of the branches that come after the current subtree, the last first.
    pub(super) fn outer_branches(
        &self,
        model: &Model,
    ) -> impl Iterator<Item = impl Iterator<Item = u32> + Clone> {
        self.choices.branches(model).take(self.root_depth)
    }

    /// Once it has stopped at a solution: each cell's only candidate.
    pub(super) fn sets(&self) -> &[u32] {
        self.state.grid.sets()
    }

    /// It pauses when the meter is due, and if it `stops_when_long` also then.
    pub(super) fn search(
        &mut self,
        model: &Model,
        meter: &mut Meter,
        stops_when_long: bool,
    ) -> Stop {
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
                if stops_when_long && self.is_long(&meter.pace) {
                    return Stop::Paused;
                }
            }
            match self.state.run(model, meter) {
                Propagated::Paused => return Stop::Paused,
                Propagated::Stable if self.guess(model, meter) => {}
                Propagated::Stable => {
                    (self.must_go_back, self.root_depth) = (true, self.choices.len());
                    self.solutions += 1;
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
        (self.branching).fail(cells.iter().map(|&it| it.into()), self.branch.take());
        self.dead_ends += 1;
        self.must_go_back = true;
    }
}

fn choosing_ticks(model: &Model) -> usize {
    (3 * model.cell_count()).max(model.branching_houses() * model.size) * model.size / 6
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
