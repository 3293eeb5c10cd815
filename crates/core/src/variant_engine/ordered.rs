//! Finding solutions in row-major order.
//!
//! The textbook's order is quick where solutions are dense, and can take for ever to leave a part of
//! the tree that has none. So after a few dead ends it asks the other search instead: for any solution
//! there, and then at each cell whether a lower digit has one too. Where that keeps being so, as on a
//! large board that is nearly empty, it asks about many cells at once.

use std::sync::Arc;

use super::cell_sets::members;
use super::matching::can_fill_houses;
use super::meter::{Meter, OutOfWork};
use super::model::Model;
use super::propagation::{Choices, Propagation};
use super::search::Search;
use crate::memory::Claim;

pub(super) struct Ordered {
    state: Propagation,
    choices: Choices,
    must_go_back: bool,
    /// The root of the subtree in which no solution has been found, and the choices above it.
    root: Vec<u32>,
    root_depth: usize,
    _claim: Claim,
}

impl Ordered {
    pub(super) async fn new(model: &Model, sets: &[u32], meter: &Meter) -> Self {
        let mut claim = meter.claim();
        claim.announce(Propagation::bytes(model)).await;
        let mut state = Propagation::new(model);
        state.load(model, sets);
        Self {
            state,
            choices: Choices::new(model, meter, 0).await,
            must_go_back: false,
            root: sets.to_vec(),
            root_depth: 0,
            _claim: claim,
        }
    }

    /// The next solution, if there is one. `known` is a solution that is yet to come, or is empty.
    pub(super) async fn next(
        &mut self,
        search: &mut Search,
        model: &mut Arc<Model>,
        mut known: Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Option<&[u32]>, OutOfWork> {
        let mut dead_ends = 0;
        loop {
            if self.must_go_back {
                if self.choices.undo(model, &mut self.state).is_none() {
                    return Ok(None);
                }
                if self.choices.len() < self.root_depth {
                    self.root_depth = self.choices.len();
                    self.state.grid.sets().clone_into(&mut self.root);
                }
            }
            self.must_go_back = !self.state.settle(model, meter).await?;
            if !self.must_go_back {
                let Some((cell, lowest)) = self.first_choice() else {
                    break;
                };
                self.choices
                    .guess(model, &mut self.state, cell, lowest, meter);
                continue;
            }
            dead_ends += 1;
            if dead_ends > meter.pace.dead_ends {
                self.choices.truncate(self.root_depth, model);
                if known.is_empty() {
                    search.start_within(model, &self.root);
                    known.extend_from_slice(search.next(model, meter).await?.unwrap_or_default());
                }
                if !known.is_empty() {
                    self.descend(search, model, known, meter).await?;
                    break;
                }
                dead_ends = 0;
            }
        }
        (self.must_go_back, self.root_depth) = (true, self.choices.len());
        Ok(Some(self.state.grid.sets()))
    }

    /// Goes straight to the first solution below the root, where `known` is one.
    async fn descend(
        &mut self,
        search: &mut Search,
        model: &mut Arc<Model>,
        mut known: Vec<u32>,
        meter: &mut Meter,
    ) -> Result<(), OutOfWork> {
        self.state.load(model, &self.root);
        // The cells that the next question is about.
        let (mut stride, mut saved) = (1, Vec::new());
        while self.state.settle(model, meter).await?
            && let Some((cell, lowest)) = self.first_choice()
        {
            if lowest == known[cell] {
                self.choices
                    .guess(model, &mut self.state, cell, lowest, meter);
                continue;
            }
            self.state.grid.sets().clone_into(&mut saved);
            let depth = self.choices.len();
            if self.guess_ahead(stride, model, meter).await? {
                search.start_within(model, self.state.grid.sets());
                if let Some(solution) = search.next(model, meter).await? {
                    known.copy_from_slice(solution);
                    stride *= 4;
                    continue;
                }
            }
            if stride == 1 {
                saved[cell] &= !lowest;
            }
            stride = (stride / 2).max(1);
            self.choices.truncate(depth, model);
            self.state.load(model, &saved);
        }
        Ok(())
    }

    /// Makes so many of the textbook's guesses, and takes back each but the first that plainly fails.
    /// So any solution that is left comes before all others. False if none is.
    async fn guess_ahead(
        &mut self,
        count: usize,
        model: &Model,
        meter: &mut Meter,
    ) -> Result<bool, OutOfWork> {
        let depth = self.choices.len();
        for _ in 0..count {
            let Some((cell, lowest)) = self.first_choice() else {
                break;
            };
            self.choices
                .guess(model, &mut self.state, cell, lowest, meter);
            while !(self.state.settle(model, meter).await?
                && can_fill_houses(model, self.state.grid.sets(), meter))
            {
                if self.choices.len() == depth + 1 {
                    return Ok(false);
                }
                self.choices.undo(model, &mut self.state);
            }
        }
        Ok(true)
    }

    /// The first open cell, and its lowest digit.
    fn first_choice(&self) -> Option<(usize, u32)> {
        let cell = members(self.state.grid.open()).next()?;
        let set = self.state.grid.get(cell);
        Some((cell, set & set.wrapping_neg()))
    }
}
