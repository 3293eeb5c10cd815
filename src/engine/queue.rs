//! The boards of a search, from when they are pushed until their answers are taken.

use std::collections::VecDeque;

use super::answer::Stats;
use super::quest::Quest;
use crate::board::Solution;

/// A quest's place in the order of arrival. It wraps.
pub(super) type Ticket = usize;

#[derive(Default)]
pub(super) struct Queue {
    /// In order of arrival. Those before `started` are in a lane or answered.
    quests: VecDeque<Quest>,
    started: usize,
    /// The ticket of the first quest.
    first: Ticket,
    /// Solutions that a listing quest has found and nobody has taken yet.
    pub(super) listed: Vec<Solution>,
    pub(super) stats: Stats,
}

impl Queue {
    pub(super) fn len(&self) -> usize {
        self.quests.len()
    }

    pub(super) fn reserve(&mut self, additional: usize) {
        self.quests.reserve(additional);
    }

    #[inline]
    pub(super) fn push(&mut self, quest: Quest) {
        self.quests.push_back(quest);
    }

    /// The oldest quest that no lane has taken.
    #[inline]
    pub(super) fn start_next(&mut self) -> Option<Ticket> {
        (self.started < self.quests.len()).then(|| {
            self.started += 1;
            self.first.wrapping_add(self.started - 1)
        })
    }

    #[inline]
    pub(super) fn get(&mut self, ticket: Ticket) -> (&mut Quest, &mut Vec<Solution>) {
        (
            &mut self.quests[ticket.wrapping_sub(self.first)],
            &mut self.listed,
        )
    }

    /// The oldest quest, if it is answered.
    #[inline]
    pub(super) fn answered(&self) -> Option<&Quest> {
        self.quests.front().filter(|quest| quest.is_answered)
    }

    /// Removes the quest that [`Queue::answered`] returned, without moving it.
    #[inline]
    pub(super) fn remove_answered(&mut self) {
        self.first = self.first.wrapping_add(1);
        self.started -= 1;
        self.quests.pop_front();
    }
}
