//! The boards of a search, from when they are pushed until their answers are taken.

use std::collections::VecDeque;

use super::answer::{Answer, Limit, Stats};
use super::board_search::{BoardSearch, End};
use crate::board::Solution;
use crate::memory::bytes_of;
use crate::puzzle::FullGrid;

/// A search's place in the order of arrival. It wraps.
pub(super) type Arrival = usize;

#[derive(Default)]
pub(super) struct Queue {
    /// In order of arrival. Those before `started` are in a lane or answered.
    searches: VecDeque<BoardSearch>,
    started: usize,
    /// That of the first search.
    first: Arrival,
    /// Solutions that a listing search has found and nobody has taken yet.
    pub(super) listed: Vec<Solution>,
    pub(super) stats: Stats,
}

impl Queue {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.searches.len()
    }

    #[inline]
    pub(super) fn push(&mut self, search: BoardSearch) {
        self.searches.push_back(search);
    }

    pub(super) fn bytes(&self) -> usize {
        self.searches.capacity() * size_of::<BoardSearch>() + bytes_of(&self.listed)
    }

    /// The oldest search that no lane has taken.
    #[inline]
    pub(super) fn start_next(&mut self) -> Option<Arrival> {
        (self.started < self.searches.len()).then(|| {
            self.started += 1;
            self.first.wrapping_add(self.started - 1)
        })
    }

    /// How many searches are older.
    #[inline]
    pub(super) fn place(&self, arrival: Arrival) -> usize {
        arrival.wrapping_sub(self.first)
    }

    #[inline]
    pub(super) fn get(&mut self, arrival: Arrival) -> (&mut BoardSearch, &mut Vec<Solution>) {
        let place = self.place(arrival);
        (&mut self.searches[place], &mut self.listed)
    }

    /// Answers every search with what it has found. No lane may go on after this.
    pub(super) fn time_out(&mut self) {
        self.started = self.searches.len();
        let unanswered = self.searches.iter_mut().filter(|it| !it.is_answered);
        unanswered.for_each(|it| it.finish(End::Reached(Limit::Time)));
    }

    /// The oldest search, if it is answered.
    #[inline]
    pub(super) fn answered(&self) -> Option<&BoardSearch> {
        self.searches.front().filter(|search| search.is_answered)
    }

    /// Removes the oldest search if it is answered. Only the grids that it has are copied.
    #[inline]
    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        let search = self.answered()?;
        let known = &*search.answer;
        let moved = |grid: &Option<FullGrid>| grid.as_ref()?.as_solution().map(|&it| it.into());
        let answer = Answer {
            solution: moved(&known.solution),
            other_solution: moved(&known.other_solution),
            ..*known
        };
        self.remove_answered();
        Some(answer)
    }

    /// Removes the search that [`Queue::answered`] returned, without moving it.
    #[inline]
    pub(super) fn remove_answered(&mut self) {
        self.first = self.first.wrapping_add(1);
        self.started -= 1;
        self.searches.pop_front();
    }
}
