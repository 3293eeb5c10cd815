//! Which task runs next. There is no thread or clock here.
//!
//! The queue is a tree: callers, their connections, their calls, and each call's tasks. The
//! children of a node share its time by deficit round robin (Shreedhar and Varghese, 1995):
//!
//! - They take turns, and each turn adds one slice to a child's credit.
//! - A child is served while it has credit, and is charged the time that it really took. So a
//!   turn is one long slice or many short ones.
//! - A child that had nothing waiting may spend its credit ahead of its turn, at every other pick.
//!   That keeps a short call quick beside any number of long ones.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::owner::Owner;

/// How long a task runs before the next has its turn, and so how soon a cancelled one stops.
pub(super) const SLICE: Duration = Duration::from_micros(750);
const SLICE_NANOS: i64 = SLICE.as_nanos() as i64;
/// A slice that takes longer was interrupted by the system, which is not its owner's doing.
const LONGEST_CHARGE: Duration = SLICE.saturating_mul(8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// It may be served ahead of its turn.
    New,
    /// It has run before.
    Resumed,
}

/// Within one call the oldest task runs first, since its results are the next to be sent.
pub(super) trait HasAge {
    /// Lower for an older task.
    fn number(&self) -> u64;
}

pub(super) struct FairQueue<T>(Node<T>);

impl<T: HasAge> FairQueue<T> {
    pub(super) fn new() -> Self {
        Self(Node::new())
    }

    pub(super) fn push(&mut self, owner: Owner, task: T, arrival: Arrival) {
        self.0.push(&owner.path(), task, arrival);
    }

    pub(super) fn has_waiting(&self) -> bool {
        self.0.has_waiting()
    }

    /// The next task. Report its slice to [`FairQueue::charge`].
    pub(super) fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// Ends a slice. An unfinished task is pushed first, so that its owner is not forgotten.
    pub(super) fn charge(&mut self, owner: Owner, took: Duration) {
        let nanos = took.min(LONGEST_CHARGE).as_nanos() as i64;
        self.0.charge(&owner.path(), nanos);
    }

    /// Takes out a waiting task of `owner`.
    pub(super) fn remove(&mut self, owner: Owner, is_it: impl Fn(&T) -> bool) -> Option<T> {
        self.0.remove(&owner.path(), is_it)
    }
}

struct Node<T> {
    /// In nanoseconds.
    credit: i64,
    /// Slices under way, which are charged when they end.
    running: i64,
    /// Only a call has tasks, and only the other nodes have children.
    tasks: VecDeque<T>,
    /// Each has something waiting or running.
    children: BTreeMap<u64, Box<Self>>,
    /// The last child to leave, kept for the next, so that a short call allocates nothing here.
    spare: Option<Box<Self>>,
    /// The children with something waiting. It is the first one's turn.
    turns: VecDeque<u64>,
    /// The first of `turns`, once its turn has begun.
    turn_of: Option<u64>,
    /// Those of `turns` that may be served ahead of their turn.
    newcomers: VecDeque<u64>,
    served_newcomer_last: bool,
}

impl<T: HasAge> Node<T> {
    fn new() -> Self {
        Self {
            credit: SLICE_NANOS,
            running: 0,
            tasks: VecDeque::new(),
            children: BTreeMap::new(),
            spare: None,
            turns: VecDeque::new(),
            turn_of: None,
            newcomers: VecDeque::new(),
            served_newcomer_last: false,
        }
    }

    fn has_waiting(&self) -> bool {
        !self.tasks.is_empty() || !self.turns.is_empty()
    }

    /// Each running slice is taken to be a whole one, or every worker would spend the same credit.
    fn has_credit(&self) -> bool {
        self.credit > self.running * SLICE_NANOS
    }

    fn push(&mut self, path: &[u64], task: T, arrival: Arrival) {
        let Some((&key, rest)) = path.split_first() else {
            let position = self
                .tasks
                .partition_point(|it| it.number() <= task.number());
            return self.tasks.insert(position, task);
        };
        let new_child = || self.spare.take().unwrap_or_else(|| Box::new(Self::new()));
        let child = self.children.entry(key).or_insert_with(new_child);
        if !child.has_waiting() {
            // Credit that was not needed is not saved up.
            child.credit = child.credit.min((child.running + 1) * SLICE_NANOS);
            self.turns.push_back(key);
            if arrival == Arrival::New {
                self.newcomers.push_back(key);
            }
        }
        child.push(rest, task, arrival);
    }

    fn pop(&mut self) -> Option<T> {
        if self.turns.is_empty() {
            return self.tasks.pop_front();
        }
        let newcomer = self.next_newcomer();
        self.served_newcomer_last = newcomer.is_some();
        let key = newcomer.or_else(|| self.next_in_turn())?;
        self.with_child(key, |child| {
            child.running += 1;
            child.pop()
        })?
    }

    fn next_newcomer(&mut self) -> Option<u64> {
        if self.served_newcomer_last {
            return None;
        }
        while !self.children[self.newcomers.front()?].has_credit() {
            self.newcomers.pop_front();
        }
        self.newcomers.front().copied()
    }

    fn next_in_turn(&mut self) -> Option<u64> {
        loop {
            let key = *self.turns.front()?;
            let child = self.children.get_mut(&key)?;
            if self.turn_of.replace(key) != Some(key) {
                child.credit += SLICE_NANOS;
            }
            if child.has_credit() {
                return Some(key);
            }
            self.turn_of = None;
            self.turns.rotate_left(1);
        }
    }

    fn charge(&mut self, path: &[u64], nanos: i64) {
        if let Some((&key, rest)) = path.split_first() {
            self.with_child(key, |child| {
                child.running -= 1;
                child.credit -= nanos;
                child.charge(rest, nanos);
            });
        }
    }

    fn remove(&mut self, path: &[u64], is_it: impl Fn(&T) -> bool) -> Option<T> {
        match path.split_first() {
            Some((&key, rest)) => self.with_child(key, |child| child.remove(rest, is_it))?,
            None => self.tasks.remove(self.tasks.iter().position(is_it)?),
        }
    }

    /// Changes a child, and then takes it off the lists on which it no longer belongs.
    fn with_child<R>(&mut self, key: u64, change: impl FnOnce(&mut Self) -> R) -> Option<R> {
        let child = self.children.get_mut(&key)?;
        let result = change(child);
        if !child.has_waiting() {
            self.turns.retain(|&other| other != key);
            self.turn_of.take_if(|other| *other == key);
            self.newcomers.retain(|&other| other != key);
            if child.running == 0 {
                (child.credit, child.served_newcomer_last) = (SLICE_NANOS, false);
                self.spare = self.children.remove(&key);
            }
        }
        Some(result)
    }
}
