//! Following one supposition with singles and single rules, in rounds, to a contradiction.
//!
//! Each round looks only at what the one before changed, so the first contradiction is one of the
//! nearest. The path to it is then traced back through the marks that each step removed.

use std::mem;
use std::ops::Range;

use super::grid::{Candidate, Effect, FILLED, Grid};
use super::houses::locked::naked_single;
use super::model::{Body, Class};
use super::pattern::{End, Pattern, WhatIf};
use super::rules::narrow::Look;
use super::sets::ones;
use crate::logic::{OutOfWork, Work};
use crate::memory::{Claim, bytes_of};
use crate::puzzle::CellIndex;

/// The most open cells of a derived sum, and of any other, whose fillings are tried.
const MAX_DERIVED_OPEN: usize = 3;
const MAX_OPEN: usize = 4;

pub(super) enum Outcome {
    /// With the rounds that it took. The path may still have needless steps.
    Refuted(WhatIf, usize),
    /// Nothing more follows.
    Settled,
    OutOfRounds,
}

/// One cell's change.
#[derive(Clone, Copy)]
struct Change {
    cell: CellIndex,
    /// Its lost marks, and the flag if it was filled.
    lost: u32,
    /// How many steps had been taken, this one among them.
    step: u32,
}

pub(super) struct Prober<'a> {
    /// Where the last supposition ended.
    pub(super) grid: Grid<'a>,
    steps: Vec<Pattern>,
    changes: Vec<Change>,
    /// The round in which each group and each rule was last looked at, counted over all suppositions.
    group_rounds: Vec<u32>,
    rule_rounds: Vec<u32>,
    round: u32,
    claim: Claim,
}

impl<'a> Prober<'a> {
    pub(super) async fn new(grid: &Grid<'a>, work: &mut Work) -> Self {
        let (model, mut claim) = (grid.model, work.claim());
        claim.announce(Self::fixed_bytes(grid)).await;
        Self {
            grid: grid.clone(),
            steps: Vec::new(),
            changes: Vec::new(),
            group_rounds: vec![0; model.groups.len()],
            rule_rounds: vec![0; model.rules.len()],
            round: 0,
            claim,
        }
    }

    fn fixed_bytes(grid: &Grid) -> usize {
        4 * (grid.model.groups.len() + grid.model.rules.len()) + 32 * grid.cells.len()
    }

    pub(super) async fn follow(
        &mut self,
        start: &Grid<'_>,
        supposed: Candidate,
        rounds: usize,
        work: &mut Work,
    ) -> Result<Outcome, OutOfWork> {
        self.grid.cells.copy_from_slice(&start.cells);
        self.steps.clear();
        self.changes.clear();
        let (mut end, mut seen) = (self.apply(&Effect::Place(supposed)), 0);
        for round in 0..=rounds {
            let changed = seen..self.changes.len();
            if let Some(end) = end {
                work.spend(self.changes.len() + self.grid.cells.len() / 8)
                    .await?;
                let path = self.path_to(&end);
                return Ok(Outcome::Refuted(
                    WhatIf {
                        supposed,
                        path,
                        end,
                    },
                    round,
                ));
            } else if changed.is_empty() {
                return Ok(Outcome::Settled);
            } else if round < rounds {
                seen = changed.end;
                end = self.run_round(changed, work).await?;
            }
        }
        Ok(Outcome::OutOfRounds)
    }

    /// Looks at the cells of these `changes`, then at their houses, then at their rules.
    async fn run_round(
        &mut self,
        changes: Range<usize>,
        work: &mut Work,
    ) -> Result<Option<End>, OutOfWork> {
        let model = self.grid.model;
        self.round = self.round.wrapping_add(1);
        let held = 2 * (bytes_of(&self.steps) + bytes_of(&self.changes));
        self.claim
            .announce(Self::fixed_bytes(&self.grid) + held)
            .await;
        for at in changes.clone() {
            let (cell, mut ticks) = (self.changes[at].cell, 2);
            let end = self.place_singles(cell, &mut ticks);
            work.spend(ticks).await?;
            if end.is_some() {
                return Ok(end);
            }
        }
        for at in changes {
            for rule in model.rules_with(self.changes[at].cell) {
                if mem::replace(&mut self.rule_rounds[rule], self.round) == self.round {
                    continue;
                }
                let mut ticks = 1;
                let end = self
                    .look_for(rule)
                    .and_then(|look| self.take(Pattern::Rule(rule, look), &mut ticks));
                work.spend(ticks).await?;
                if end.is_some() {
                    return Ok(end);
                }
            }
        }
        Ok(None)
    }

    fn place_singles(&mut self, cell: CellIndex, ticks: &mut usize) -> Option<End> {
        let model = self.grid.model;
        if naked_single(&self.grid, cell).is_some()
            && let end @ Some(_) = self.take(Pattern::NakedSingle(cell), ticks)
        {
            return end;
        }
        for house in model.groups_with(cell).filter(|&it| model.is_house(it)) {
            if mem::replace(&mut self.group_rounds[house], self.round) == self.round {
                continue;
            }
            *ticks += 1 + model.size / 4;
            let [once, twice, filled] = self.grid.tally(house);
            if let Some(digit) = ones(model.all_digits() & !(once | filled)).next() {
                return Some(End::NoPlace(house, digit));
            }
            if let end @ Some(_) = ones(once & !twice)
                .find_map(|digit| self.take(Pattern::HiddenSingle(house, digit), ticks))
            {
                return end;
            }
        }
        None
    }

    /// How closely to look at a rule, if at all.
    fn look_for(&self, rule: usize) -> Option<Look> {
        let model = self.grid.model;
        let open = || self.grid.open(&model.rule_cells[rule]).count();
        match (model.rules[rule].class, model.rules[rule].body) {
            (Class::Whole | Class::Difference | Class::Leftovers, _) => None,
            (Class::HiddenCage | Class::SplitCage, _) => {
                (open() <= MAX_DERIVED_OPEN).then_some(Look::Fillings)
            }
            (class, Body::Sum { .. }) if class == Class::Cage || open() <= MAX_OPEN => {
                Some(Look::Fillings)
            }
            _ => Some(Look::Simple),
        }
    }

    /// Takes the step, if `pattern` shows anything.
    fn take(&mut self, pattern: Pattern, ticks: &mut usize) -> Option<End> {
        let effect = pattern.plain_effect(&self.grid, ticks)?;
        if effect == Effect::Broken {
            return Some(End::Effect(pattern, effect));
        }
        self.steps.push(pattern);
        self.apply(&effect)
    }

    fn apply(&mut self, effect: &Effect) -> Option<End> {
        let (first, step) = (self.changes.len(), self.steps.len() as u32);
        self.grid.apply(effect, |cell, lost| {
            self.changes.push(Change { cell, lost, step })
        });
        let mut end = None;
        for change in &mut self.changes[first..] {
            let now = self.grid.raw(change.cell);
            change.lost ^= now;
            end = end.or((now == 0).then_some(End::EmptyCell(change.cell)));
        }
        end
    }

    /// The steps that removed a mark which `end`, or a later one of them, may rely on being gone.
    fn path_to(&self, end: &End) -> Vec<Pattern> {
        let model = self.grid.model;
        let mut wanted = vec![0; self.grid.cells.len()];
        let want = |wanted: &mut [u32], pattern: &Pattern| {
            let (cells, marks) = match pattern {
                Pattern::NakedSingle(cell) => (std::slice::from_ref(cell), !FILLED),
                Pattern::HiddenSingle(house, digit) => (&model.groups[*house], 1 << digit),
                Pattern::Rule(rule, _) => (&model.rule_cells[*rule], !0),
                _ => return,
            };
            cells
                .iter()
                .for_each(|&it| wanted[usize::from(it)] |= marks);
        };
        match end {
            End::EmptyCell(cell) => want(&mut wanted, &Pattern::NakedSingle(*cell)),
            End::NoPlace(house, digit) => want(&mut wanted, &Pattern::HiddenSingle(*house, *digit)),
            End::Effect(pattern, _) => want(&mut wanted, pattern),
        }
        let mut path = Vec::new();
        for changes in self
            .changes
            .chunk_by(|one, other| one.step == other.step)
            .rev()
        {
            if changes[0].step > 0
                && changes
                    .iter()
                    .any(|it| wanted[usize::from(it.cell)] & it.lost != 0)
            {
                let pattern = &self.steps[changes[0].step as usize - 1];
                want(&mut wanted, pattern);
                path.push(pattern.clone());
            }
        }
        path.reverse();
        path
    }
}
