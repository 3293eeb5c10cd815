//! Taking givens from a puzzle, one orbit at a time, while it keeps one solution.
//!
//! An orbit that is needed stays needed as others go. So one pass leaves a minimal puzzle, and
//! only the order of the orbits decides which.

use std::vec;

use super::symmetry::Orbit;
use crate::analysis::Inquiry;
use crate::board::{Board, Solution};
use crate::engine::{Answer, Outcome, Question};
use crate::logic::{self, Givens, Swaps, Tenths};

pub(super) struct Removal {
    pub(super) puzzle: Board,
    pub(super) solution: Solution,
    pub(super) count: u32,
    /// A search reached the work limit.
    has_given_up: bool,
    min_givens: u32,
    givens: Givens,
    swaps: Swaps,
    /// The first is the one that a search is deciding, if any is.
    orbits: vec::IntoIter<Orbit>,
}

impl Removal {
    /// `puzzle` has only this `solution`, and each of the `orbits` is wholly given.
    pub(super) fn new(
        puzzle: Board,
        solution: Solution,
        orbits: Vec<Orbit>,
        min_givens: u32,
    ) -> Self {
        Self {
            count: orbits.iter().map(|it| it.cells().len() as u32).sum(),
            has_given_up: false,
            min_givens,
            givens: Givens::new(&puzzle),
            swaps: Swaps::new(&solution),
            orbits: orbits.into_iter(),
            puzzle,
            solution,
        }
    }

    /// Whether every orbit has been decided. The puzzle has its one solution either way.
    pub(super) fn is_finished(&self) -> bool {
        !self.has_given_up && self.orbits.len() == 0
    }

    /// In place of the inquiry: keeps the givens that a player needs who makes no step above
    /// `ceiling`, which is below 1.5. False once every orbit has been tried.
    pub(super) fn try_next_by_scanning(&mut self, ceiling: Tenths) -> bool {
        let Some(orbit) = self.begin_next() else {
            return false;
        };
        let can_change = orbit
            .cells()
            .iter()
            .any(|&it| self.swaps.can_change(it, &self.givens));
        self.decide(!can_change && logic::yields_to_scanning(&self.without(&orbit), ceiling));
        true
    }

    /// The next orbit that `min_givens` can spare. It is taken from `self.givens` until decided.
    fn begin_next(&mut self) -> Option<Orbit> {
        loop {
            let orbit = *self.orbits.as_slice().first()?;
            if self.count - orbit.cells().len() as u32 >= self.min_givens {
                self.toggle(&orbit);
                return Some(orbit);
            }
            self.orbits.next();
        }
    }

    fn decide(&mut self, can_go: bool) {
        match self.orbits.next() {
            Some(orbit) if can_go => {
                orbit
                    .cells()
                    .iter()
                    .for_each(|&cell| self.puzzle.clear(cell));
                self.count -= orbit.cells().len() as u32;
            }
            Some(orbit) => self.toggle(&orbit),
            None => {}
        }
    }

    fn toggle(&mut self, orbit: &Orbit) {
        for &cell in orbit.cells() {
            self.givens.toggle(cell, self.puzzle.digit_at(cell));
        }
    }

    fn without(&self, orbit: &Orbit) -> Board {
        let mut board = self.puzzle.clone();
        orbit.cells().iter().for_each(|&cell| board.clear(cell));
        board
    }
}

impl Inquiry for Removal {
    fn next_question(&mut self) -> Option<Question> {
        while !self.has_given_up {
            let orbit = self.begin_next()?;
            let (mut open, mut open_count, mut can_change) = (None, 0, false);
            for &cell in orbit.cells() {
                if !can_change && !self.givens.force(cell, self.solution.digit(cell)) {
                    (open, open_count) = (Some(cell), open_count + 1);
                    can_change = self.swaps.can_change(cell, &self.givens);
                }
            }
            match open {
                None => self.decide(true),
                Some(_) if can_change => self.decide(false),
                Some(_) if open_count > 1 => return Some(Question::IsUnique(self.without(&orbit))),
                Some(cell) => {
                    return Some(Question::CanAvoid(
                        self.without(&orbit),
                        cell,
                        self.solution.digit(cell),
                    ));
                }
            }
        }
        None
    }

    fn record_answer(&mut self, answer: &Answer) {
        self.has_given_up = answer.outcome == Outcome::GaveUp;
        self.decide(matches!(
            answer.outcome,
            Outcome::Unique | Outcome::Unsolvable
        ));
    }
}
