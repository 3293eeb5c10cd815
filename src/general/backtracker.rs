//! Finding solutions in no particular order.
//!
//! The part of the tree that has been searched since the last solution is one subtree, *the current
//! one*. Nothing is counted twice if that is begun again, or dropped once it is known to have no
//! solution. So when it takes long, the backtracker restarts it with what it has learnt, and lets
//! the learner try it too.

use super::branching::Branching;
use super::derive::strengthen;
use super::learner::{Learner, Verdict};
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::propagation::{Choices, Propagated, Propagation};
use super::tune;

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
}

enum Stop {
    Solved,
    Exhausted,
    Paused,
}

impl Backtracker {
    /// For searches within the candidates `whole`.
    pub(super) fn new(model: &Model, whole: Vec<u32>) -> Self {
        Self {
            state: Propagation::new(model),
            choices: Choices::default(),
            branching: Branching::new(),
            whole,
            root: Vec::new(),
            root_depth: 0,
            must_go_back: true,
            guide: Vec::new(),
            learner: None,
            conflicts: 0,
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
        self.must_go_back = false;
    }

    /// The next solution, if there is one: each cell's only candidate.
    pub(super) async fn next(
        &mut self,
        model: &mut Model,
        meter: &mut Meter,
    ) -> Result<Option<&[u32]>, OutOfWork> {
        let mut patience = Patience::new(model, meter, self.root_depth);
        loop {
            meter.rest().await?;
            match self.search(model, meter, patience.conflicts_at(self.conflicts, model)) {
                Stop::Solved => return Ok(Some(self.state.grid.sets())),
                Stop::Exhausted => return Ok(None),
                Stop::Paused => {}
            }
            if patience.depth != self.root_depth {
                patience = Patience::new(model, meter, self.root_depth);
            }
            if !model.is_strengthened {
                if self.conflicts >= tune(8, 8) as u64 {
                    strengthen(model, meter).await?;
                    self.branching.weigh_rules(model);
                    self.restart(model);
                }
            } else if meter.ticks - patience.since >= patience.turn {
                let share = if model.is_symmetric {
                    tune(9, 800)
                } else {
                    tune(10, 10)
                } as u64;
                let until = meter.ticks + patience.turn * share / 100;
                let is_worth_it = self.learner.is_some()
                    || patience.turn * share / 100 >= tune(11, 300_000) as u64;
                let verdict = if is_worth_it {
                    self.ask_learner(model, meter, until).await?
                } else {
                    Verdict::Unknown
                };
                match verdict {
                    Verdict::NoSolution => {
                        self.choices.truncate(self.root_depth, model);
                        self.must_go_back = true;
                    }
                    Verdict::Solution(solution) => {
                        self.guide = solution;
                        self.restart(model);
                        patience.turn = u64::MAX / 1024;
                        continue;
                    }
                    Verdict::Unknown if patience.turn <= tune(12, 10_000_000) as u64 => {
                        self.restart(model)
                    }
                    Verdict::Unknown => {}
                }
                (patience.since, patience.turn) =
                    (meter.ticks, patience.turn * tune(13, 150) as u64 / 100);
            }
        }
    }

    async fn ask_learner(
        &mut self,
        model: &Model,
        meter: &mut Meter,
        until: u64,
    ) -> Result<Verdict, OutOfWork> {
        let learner = match &mut self.learner {
            Some(learner) => learner,
            empty => empty.insert(Box::new(Learner::new(model, &self.whole, meter).await?)),
        };
        learner.solve(model, &self.root, meter, until).await
    }

    fn search(&mut self, model: &Model, meter: &mut Meter, max_conflicts: u64) -> Stop {
        let mut last_guess = None;
        loop {
            if self.must_go_back {
                let Some((cell, digit)) = self.choices.undo(&mut self.state) else {
                    return Stop::Exhausted;
                };
                self.must_go_back = false;
                last_guess = Some(cell);
                if self.choices.len() < self.root_depth {
                    self.root_depth = self.choices.len();
                    self.state.grid.sets().clone_into(&mut self.root);
                } else if model.is_symmetric {
                    let alike = interchangeable(self.state.grid.sets(), cell, digit);
                    self.state.grid.keep(cell, !alike);
                }
                if self.conflicts >= max_conflicts {
                    return Stop::Paused;
                }
            }
            match self.state.run(model, meter) {
                Propagated::Paused => return Stop::Paused,
                Propagated::Stable => {
                    let Some(cell) = self.branching.choose(model, &self.state.grid) else {
                        (self.must_go_back, self.root_depth) = (true, self.choices.len());
                        return Stop::Solved;
                    };
                    let set = self.state.grid.get(cell);
                    let guided = self.guide.get(cell).map_or(0, |it| it & set);
                    let digit = if guided != 0 {
                        guided
                    } else {
                        set & set.wrapping_neg()
                    };
                    self.choices.guess(&mut self.state, cell, digit, meter);
                    last_guess = Some(cell);
                    continue;
                }
                Propagated::EmptyCell(cell) if self.branching.mode & 1 != 0 => {
                    self.branching.blame([cell], 1.0)
                }
                Propagated::BrokenRule(rule) if self.branching.mode & 1 != 0 => {
                    let cells = &model.cells_of[rule];
                    self.branching
                        .blame(cells.iter().map(|&it| it.into()), 2.0 / cells.len() as f32);
                }
                _ => {}
            }
            if self.branching.mode & 2 != 0 {
                self.branching.blame(last_guess, 1.0);
            }
            self.branching.fade();
            self.conflicts += 1;
            self.must_go_back = true;
        }
    }
}

/// How long the backtracker goes on alone in one subtree.
struct Patience {
    depth: usize,
    since: u64,
    turn: u64,
}

impl Patience {
    fn new(model: &Model, meter: &Meter, depth: usize) -> Self {
        Self {
            depth,
            since: meter.ticks,
            turn: (tune(14, 600) * model.cell_count()) as u64,
        }
    }

    fn conflicts_at(&self, _: u64, model: &Model) -> u64 {
        if model.is_strengthened {
            u64::MAX
        } else {
            tune(8, 8) as u64
        }
    }
}

/// The digits that are candidates of exactly the same cells as `digit`, which was just taken from
/// `cell`. If no rule tells digits apart, they fail there as it did.
fn interchangeable(sets: &[u32], cell: usize, digit: u32) -> u32 {
    let mut alike = sets[cell];
    for (other, &set) in sets.iter().enumerate().filter(|&(other, _)| other != cell) {
        let _ = other;
        alike &= if set & digit == 0 { !set } else { set };
        if alike == 0 {
            break;
        }
    }
    alike
}
