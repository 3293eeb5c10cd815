//! Keeping the best forcing steps: the least complex, then by form, then the first found.

use super::links::Via;
use super::node::{NODES, Node};
use super::proof::Form;
use crate::logic::candidates::Candidate;
use crate::memory::bytes_of;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Best,
    /// Inside another chain, every step counts.
    All,
}

/// A step that is known to exist. Its proof is put together only if it is wanted.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub(super) complexity: usize,
    pub(super) form: Form,
    /// The node that the first branch assumes.
    pub(super) assumption: Node,
    pub(super) conclusion: Node,
}

impl Offer {
    fn rank(&self) -> (usize, u8) {
        let form = match self.form {
            Form::Double => 0,
            Form::Cases(Via::Cell) => 1,
            Form::Cases(Via::Unit(_)) => 2,
            _ => 3,
        };
        (self.complexity, form)
    }

    pub(super) fn candidate(&self) -> Candidate {
        self.assumption.candidate()
    }
}

pub(super) struct Ranking {
    goal: Goal,
    /// In the order found. One that is beaten stays, and sorts after its better.
    offers: Vec<Offer>,
    /// The position of the best offer: one for all conclusions, or one for each.
    leaders: Vec<Option<u32>>,
}

impl Ranking {
    pub(super) fn new(goal: Goal) -> Self {
        Self {
            goal,
            offers: Vec::new(),
            leaders: vec![None; if goal == Goal::All { NODES } else { 1 }],
        }
    }

    pub(super) fn bytes(&self) -> usize {
        bytes_of(&self.offers) + bytes_of(&self.leaders)
    }

    fn slot(&self, conclusion: Node) -> usize {
        if self.goal == Goal::All {
            conclusion.index()
        } else {
            0
        }
    }

    fn leader(&self, slot: usize) -> Option<&Offer> {
        self.leaders[slot].map(|it| &self.offers[it as usize])
    }

    /// No step with a higher complexity is of any use for `conclusion`.
    #[inline]
    pub(super) fn limit_for(&self, conclusion: Node) -> usize {
        self.leader(self.slot(conclusion))
            .map_or(usize::MAX, |it| it.complexity)
    }

    /// No step with a higher complexity is of any use.
    pub(super) fn limit(&self) -> usize {
        let leader = self.leader(0).filter(|_| self.goal == Goal::Best);
        leader.map_or(usize::MAX, |it| it.complexity)
    }

    pub(super) fn add(&mut self, offer: Offer) {
        let slot = self.slot(offer.conclusion);
        if self
            .leader(slot)
            .is_none_or(|leader| offer.rank() < leader.rank())
        {
            self.leaders[slot] = Some(self.offers.len() as u32);
            self.offers.push(offer);
        }
    }

    /// The best first.
    pub(super) fn finish(&self) -> Vec<Offer> {
        let mut leaders: Vec<u32> = self.leaders.iter().flatten().copied().collect();
        leaders.sort_unstable_by_key(|&it| (self.offers[it as usize].rank(), it));
        leaders
            .into_iter()
            .map(|it| self.offers[it as usize])
            .collect()
    }
}
