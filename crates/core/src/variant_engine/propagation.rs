//! Applying a model's rules until none narrows any cell.

use super::agenda::Agenda;
use super::cell_sets::{self, in_word};
use super::grid::Grid;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use crate::memory::{Claim, bytes_of};

/// The ticks to take a digit from its peers, for each digit of the board, and to take a change.
const PLACEMENT_TICKS: usize = 3;
const CHANGE_TICKS: usize = 4;
/// The most that an agenda takes for each rule, in lists that may double as rules are derived.
const RULE_BYTES: usize = 9;

pub(super) enum Propagated {
    Stable,
    /// The meter is due. Calling again goes on.
    Paused,
    /// This cell has no candidate left.
    EmptyCell(usize),
    /// The rule with this index cannot hold.
    BrokenRule(usize),
}

pub(super) struct Propagation {
    pub(super) grid: Grid,
    agenda: Agenda,
    /// How often cells have been narrowed since the last branch.
    pub(super) changes: u32,
}

impl Propagation {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            grid: Grid::new(model.cell_count(), model.size),
            agenda: Agenda::default(),
            changes: 0,
        }
    }

    /// One that runs only the `rules` of this set, from where it is [resumed](Propagation::resume).
    pub(super) fn only(model: &Model, rules: &[u64]) -> Self {
        let mut state = Self::new(model);
        state.agenda.keep_only(model, rules);
        state
    }

    /// The most that one holds.
    pub(super) fn bytes(model: &Model) -> usize {
        Grid::bytes(model.cell_count(), model.size) + RULE_BYTES * model.rules.len()
    }

    /// Starts from candidates of which nothing is known.
    pub(super) fn load(&mut self, model: &Model, sets: &[u32]) {
        self.grid.load(sets);
        self.changes = 0;
        for (cell, set) in sets.iter().enumerate() {
            if set & set.wrapping_sub(1) == 0 {
                self.grid.mark_changed(cell);
            }
        }
        self.agenda.mark_all(model);
    }

    /// Starts from candidates that were stable until some cells `changed`. No cell has the digit of
    /// a filled peer.
    pub(super) fn resume(
        &mut self,
        model: &Model,
        sets: impl Iterator<Item = u32>,
        changed: impl Iterator<Item = usize>,
    ) {
        self.grid.resume(sets);
        self.changes = 0;
        self.agenda.clear();
        changed.for_each(|it| _ = self.agenda.mark_readers(model, it));
    }

    /// Runs through its pauses, and returns whether the grid may still have a solution.
    pub(super) async fn settle(
        &mut self,
        model: &Model,
        meter: &mut Meter,
    ) -> Result<bool, OutOfWork> {
        loop {
            match self.run(model, meter) {
                Propagated::Paused => meter.yield_now().await?,
                end => return Ok(matches!(end, Propagated::Stable)),
            }
        }
    }

    /// Leaves only `digits` in `cell` of a grid that is stable.
    #[inline]
    pub(super) fn branch(&mut self, model: &Model, cell: usize, digits: u32) {
        self.agenda.begin_branch(model);
        self.changes = 0;
        self.grid.keep(cell, digits);
    }

    pub(super) fn run(&mut self, model: &Model, meter: &mut Meter) -> Propagated {
        self.agenda.fit(model);
        loop {
            while let Some(cell) = self.grid.take_change() {
                let set = self.grid.get(cell);
                if set & set.wrapping_sub(1) == 0 {
                    if set == 0 {
                        return Propagated::EmptyCell(cell);
                    }
                    if cell_sets::contains(&self.grid.open, cell) {
                        self.place(model, cell, set);
                        meter.spend(PLACEMENT_TICKS * model.size);
                    }
                }
                meter.spend(CHANGE_TICKS + self.agenda.mark_readers(model, cell));
                self.changes += 1;
            }
            if meter.is_due() {
                return Propagated::Paused;
            }
            let Some(rule) = self.agenda.next() else {
                return Propagated::Stable;
            };
            let (cost, changes) = (model.costs[rule], self.changes);
            meter.spend(cost as usize);
            let holds = model.narrow(rule, &mut self.grid);
            // A cell that is filled is taken again above, and then marks this rule too.
            self.grid.retain_single_changes(|cell| {
                meter.spend(CHANGE_TICKS + self.agenda.mark_readers(model, cell));
                self.changes += 1;
            });
            self.agenda
                .has_run(rule, cost, self.changes != changes, !holds);
            if !holds {
                return Propagated::BrokenRule(rule);
            }
        }
    }

    #[inline]
    fn place(&mut self, model: &Model, cell: usize, digit: u32) {
        self.grid.open[cell / 64] &= !(1 << (cell % 64));
        for (index, peers) in model.peers.of(cell).iter().enumerate() {
            for peer in in_word(index, peers & self.grid.open[index]) {
                self.grid.keep(peer, !digit);
            }
        }
    }
}

/// The stable grids that a search has yet to go back to, each with a guess that was made in it.
pub(super) struct Choices {
    sets: Vec<u32>,
    /// The cells that were open in each.
    open: Vec<u64>,
    guesses: Vec<Guess>,
    /// The most guesses in a step. Room for so many is added at a time, and claimed beforehand.
    growth: usize,
    claim: Claim,
}

/// The cell and digits that were tried.
type Guess = (usize, u32);

impl Choices {
    /// For a search that spends `ticks` on choosing each guess.
    pub(super) async fn new(model: &Model, meter: &Meter, ticks: usize) -> Self {
        let cells = model.cell_count();
        let mut choices = Self {
            sets: Vec::new(),
            open: Vec::new(),
            guesses: Vec::new(),
            growth: cells.min(1 + meter.pace.slice as usize / (ticks + cells)),
            claim: meter.claim(),
        };
        choices.claim.announce(choices.bytes(cells)).await;
        choices
    }

    /// What it holds, and may add in a step. Each guess fills one of the `cells`.
    fn bytes(&self, cells: usize) -> usize {
        let more = self.growth * usize::from(self.guesses.capacity() < cells);
        let each =
            cells * size_of::<u32>() + cells.div_ceil(64) * size_of::<u64>() + size_of::<Guess>();
        bytes_of(&self.sets) + bytes_of(&self.open) + bytes_of(&self.guesses) + more * each
    }

    #[cold]
    fn grow(&mut self, cells: usize) {
        self.sets.reserve_exact(self.growth * cells);
        self.open.reserve_exact(self.growth * cells.div_ceil(64));
        self.guesses.reserve_exact(self.growth);
        self.claim.set(self.bytes(cells));
    }

    pub(super) fn len(&self) -> usize {
        self.guesses.len()
    }

    /// Leaves only `digits` in `cell`, and keeps the rest for later.
    #[inline]
    pub(super) fn guess(
        &mut self,
        model: &Model,
        state: &mut Propagation,
        cell: usize,
        digits: u32,
        meter: &mut Meter,
    ) {
        if self.guesses.len() == self.guesses.capacity() {
            self.grow(model.cell_count());
        }
        self.sets.extend_from_slice(state.grid.sets());
        self.open.extend_from_slice(state.grid.open());
        self.guesses.push((cell, digits));
        state.branch(model, cell, digits);
        meter.guesses += 1;
        meter.spend(50 + state.grid.sets().len() + 4 * model.readers.words);
    }

    /// Goes back to the last guess, and rules it out. Returns its cell and digits.
    #[inline]
    pub(super) fn undo(&mut self, model: &Model, state: &mut Propagation) -> Option<(usize, u32)> {
        let (cell, digits) = self.guesses.pop()?;
        let (depth, cells) = (self.len(), model.cell_count());
        state.grid.restore(
            &self.sets[depth * cells..],
            &self.open[depth * model.peers.words..],
        );
        self.truncate(depth, model);
        state.branch(model, cell, !digits);
        Some((cell, digits))
    }

    /// The grid in which the guess at this `depth` was made, if there is one.
    pub(super) fn grid_at(&self, depth: usize, model: &Model) -> Option<&[u32]> {
        self.sets.chunks_exact(model.cell_count()).nth(depth)
    }

    /// The candidates of the other branch of each guess, the oldest first.
    pub(super) fn branches(
        &self,
        model: &Model,
    ) -> impl Iterator<Item = impl Iterator<Item = u32> + Clone> {
        let grids = self.sets.chunks_exact(model.cell_count());
        grids.zip(&self.guesses).map(|(sets, &(cell, digits))| {
            (sets.iter().enumerate())
                .map(move |(at, set)| if at == cell { set & !digits } else { *set })
        })
    }

    /// Forgets all but the first `len` guesses.
    pub(super) fn truncate(&mut self, len: usize, model: &Model) {
        self.guesses.truncate(len);
        self.sets.truncate(len * model.cell_count());
        self.open.truncate(len * model.peers.words);
    }
}
