//! Applying a model's rules until none narrows any cell.

use super::cell_sets::{self, CellSet, in_word};
use super::grid::Grid;
use super::meter::Meter;
use super::model::Model;

/// The ticks to take a digit from its peers, for each digit of the board, and to take a change.
const PLACEMENT_TICKS: usize = 3;
const CHANGE_TICKS: usize = 4;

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
    /// The rules whose cells have changed since they last ran.
    stale: Vec<u64>,
    /// They are run in turn, and this is where to go on.
    next_rule: usize,
    /// How often cells have been narrowed since the last branch.
    pub(super) changes: u32,
}

impl Propagation {
    pub(super) fn new(model: &Model) -> Self {
        Self {
            grid: Grid::new(model.size),
            stale: Vec::new(),
            next_rule: 0,
            changes: 0,
        }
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
        self.stale.resize(model.readers.words, 0);
        cell_sets::fill(&mut self.stale, model.rules.len());
    }

    /// Goes back to a grid that was stable.
    #[inline]
    pub(super) fn restore(&mut self, sets: &[u32], open: CellSet) {
        self.grid.restore(sets, open);
        self.stale.fill(0);
        self.changes = 0;
    }

    pub(super) fn run(&mut self, model: &Model, meter: &mut Meter) -> Propagated {
        // The model may have gained rules.
        self.stale.resize(model.readers.words, 0);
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
                mark_readers(&mut self.stale, model, cell, meter);
                self.changes += 1;
            }
            if meter.is_due() {
                return Propagated::Paused;
            }
            let Some(rule) = self.take_stale() else {
                return Propagated::Stable;
            };
            meter.spend(model.costs[rule] as usize);
            if !model.narrow(rule, &mut self.grid) {
                return Propagated::BrokenRule(rule);
            }
            // A rule seldom gains by seeing its own work, unless that fills a cell.
            self.grid.retain_single_changes(|cell| {
                mark_readers(&mut self.stale, model, cell, meter);
                self.changes += 1;
            });
            self.stale[rule / 64] &= !(1 << (rule % 64));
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

    #[inline]
    fn take_stale(&mut self) -> Option<usize> {
        let (mut index, words) = (self.next_rule / 64, self.stale.len());
        let mut word = self
            .stale
            .get(index)
            .map_or(0, |it| it & (u64::MAX << (self.next_rule % 64)));
        let mut tries = words;
        while word == 0 {
            tries = tries.checked_sub(1)?;
            index = if index + 1 >= words { 0 } else { index + 1 };
            word = self.stale[index];
        }
        self.stale[index] &= !(word & word.wrapping_neg());
        let rule = 64 * index + word.trailing_zeros() as usize;
        self.next_rule = rule + 1;
        Some(rule)
    }
}

#[inline]
fn mark_readers(stale: &mut [u64], model: &Model, cell: usize, meter: &mut Meter) {
    for (stale, readers) in stale.iter_mut().zip(model.readers.of(cell)) {
        *stale |= readers;
    }
    meter.spend(CHANGE_TICKS + stale.len());
}

/// The stable grids that a search has yet to go back to, each with a guess that was made in it.
#[derive(Default)]
pub(super) struct Choices {
    sets: Vec<u32>,
    guesses: Vec<(CellSet, usize, u32)>,
}

impl Choices {
    pub(super) fn len(&self) -> usize {
        self.guesses.len()
    }

    /// Leaves only `digits` in `cell`, and keeps the rest for later.
    #[inline]
    pub(super) fn guess(
        &mut self,
        state: &mut Propagation,
        cell: usize,
        digits: u32,
        meter: &mut Meter,
    ) {
        self.sets.extend_from_slice(state.grid.sets());
        self.guesses.push((state.grid.open, cell, digits));
        state.grid.keep(cell, digits);
        state.changes = 0;
        meter.guesses += 1;
        meter.spend(50 + state.grid.sets().len());
    }

    /// Goes back to the last guess, and rules it out. Returns its cell and digits.
    #[inline]
    pub(super) fn undo(&mut self, state: &mut Propagation) -> Option<(usize, u32)> {
        let (open, cell, digits) = self.guesses.pop()?;
        let start = self.sets.len() - state.grid.sets().len();
        state.restore(&self.sets[start..], open);
        self.sets.truncate(start);
        state.grid.keep(cell, !digits);
        Some((cell, digits))
    }

    /// Forgets all but the first `len` guesses.
    pub(super) fn truncate(&mut self, len: usize, model: &Model) {
        self.guesses.truncate(len);
        self.sets.truncate(len * model.cell_count());
    }
}
