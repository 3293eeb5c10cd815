//! Clauses, each watched at its first two literals.

use super::trail::{Literal, Reason, Trail};
use crate::memory::bytes_of;
use crate::pause::{LONG_STEP_TICKS, Pacer};

/// The words that learnt clauses may take: 2 MiB.
const MAX_LEARNT_WORDS: usize = 1 << 19;
/// The words that are added when more are needed.
const GROWTH_WORDS: usize = 1 << 14;
/// So many words of stated clauses would take too long to move. They get all their room at once.
const MANY_WORDS: usize = 1 << 17;
/// Watches move from list to list, and leave room behind. So much of it is not worth taking back.
const SPARE_WATCHES: usize = 1 << 17;
/// The lists of watches that are made or freed between two chances to pause, and the ticks for each.
const RUN: usize = 1024;
const LIST_TICKS: usize = 20;
/// Before each clause's literals: their number, and its rank.
const HEADER: usize = 2;
/// The rank of a clause that is never dropped.
const STATED: u32 = 0;
/// Set in the rank of a clause that has taken part in a conflict since clauses were last dropped.
const USED: u32 = 1 << 31;
/// An unused clause counts as having so many more levels.
const IDLE_PENALTY: u32 = 8;

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true, the clause needs no look.
    blocker: Literal,
    clause: u32,
}

/// A number of clauses, and of the literals in them all.
#[derive(Clone, Copy, Default)]
pub(crate) struct ClauseCount {
    pub(crate) clauses: usize,
    pub(crate) literals: usize,
}

impl ClauseCount {
    /// The room that they are given at first, if they are the stated ones.
    fn words(self) -> usize {
        match HEADER * self.clauses + self.literals {
            words @ MANY_WORDS.. => words + MAX_LEARNT_WORDS + 4 * GROWTH_WORDS,
            words => words,
        }
    }

    /// The most that [`Clauses::bytes`] is once they are stated.
    pub(super) fn bytes(self, variables: usize) -> usize {
        let watches = 3 * self.clauses + 4 * 2 * variables.min(self.clauses);
        (self.words() + GROWTH_WORDS) * size_of::<u32>()
            + 2 * variables * size_of::<Vec<Watch>>()
            + (watches + watches / 8) * size_of::<Watch>()
    }
}

pub(super) struct Clauses {
    words: Vec<u32>,
    /// Where the learnt clauses begin, and their number.
    first_learnt: usize,
    pub(super) learnt: usize,
    /// For each literal, the clauses to look at when it becomes false.
    watches: Watches,
    /// While learnt clauses are being dropped: the first literal that still watches any.
    first_unswept: usize,
}

#[derive(Default)]
struct Watches {
    lists: Vec<Vec<Watch>>,
    /// Of all the lists together.
    capacity: usize,
    /// Past this, a list that has been emptied gives up its room.
    ample_capacity: usize,
}

impl Watches {
    #[inline]
    fn push(&mut self, literal: Literal, blocker: Literal, clause: u32) {
        let list = &mut self.lists[literal as usize];
        if list.len() == list.capacity() {
            // By half, since most lists never grow far.
            list.reserve_exact(4.max(list.len() / 2));
            self.capacity += list.capacity() - list.len();
        }
        list.push(Watch { blocker, clause });
    }
}

impl Clauses {
    /// With room for the `stated` clauses.
    pub(super) async fn new(variables: usize, stated: ClauseCount, pacer: &mut Pacer) -> Self {
        let mut watches = Watches {
            ample_capacity: 3 * stated.clauses + SPARE_WATCHES,
            ..Watches::default()
        };
        watches.lists.reserve_exact(2 * variables);
        while watches.lists.len() < 2 * variables {
            let len = (2 * variables).min(watches.lists.len() + RUN);
            watches.lists.resize_with(len, Vec::new);
            pacer.count(RUN * LIST_TICKS).await;
        }
        Self {
            words: Vec::with_capacity(stated.words()),
            first_learnt: 0,
            learnt: 0,
            watches,
            first_unswept: 0,
        }
    }

    /// What it holds, and may add in a step.
    pub(super) fn bytes(&self) -> usize {
        let watches = self.watches.capacity * size_of::<Watch>();
        let growth = GROWTH_WORDS * size_of::<u32>() + watches / 8;
        bytes_of(&self.words) + bytes_of(&self.watches.lists) + watches + growth
    }

    /// Frees the lists of watches, which may be too many for one step.
    pub(super) async fn release(mut self) {
        let mut pacer = Pacer::default();
        while let Some(len) = self.watches.lists.len().checked_sub(RUN) {
            self.watches.lists.truncate(len);
            pacer.count(4 * RUN * LIST_TICKS).await;
        }
    }

    /// Stated clauses come before any that is learnt.
    pub(super) fn state(&mut self, literals: &[Literal]) {
        self.add(literals, STATED);
        self.first_learnt = self.words.len();
    }

    /// `levels` is the number of levels among the literals. The fewer, the longer it is kept.
    pub(super) fn learn(&mut self, literals: &[Literal], levels: u32) -> u32 {
        self.learnt += 1;
        self.add(literals, levels | USED)
    }

    fn add(&mut self, literals: &[Literal], rank: u32) -> u32 {
        let clause = self.words.len() as u32;
        if self.words.capacity() - self.words.len() < HEADER + literals.len() {
            (self.words).reserve_exact(GROWTH_WORDS.max(HEADER + literals.len()));
        }
        self.words.extend([literals.len() as u32, rank]);
        self.words.extend_from_slice(literals);
        self.watch(clause);
        clause
    }

    fn watch(&mut self, clause: u32) {
        let [first, second] = [0, 1].map(|it| self.literals(clause)[it]);
        self.watches.push(first, second, clause);
        self.watches.push(second, first, clause);
    }

    #[inline]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let start = clause as usize + HEADER;
        &self.words[start..start + self.words[clause as usize] as usize]
    }

    #[inline]
    pub(super) fn note_use(&mut self, clause: u32) {
        self.words[clause as usize + 1] |= USED;
    }

    pub(super) fn is_full(&self) -> bool {
        self.words.len() - self.first_learnt > MAX_LEARNT_WORDS
    }

    /// Assigns what follows from `falsified` being false. An error is a clause that is wholly false.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
        ticks: &mut usize,
    ) -> Result<(), u32> {
        if self.watches.lists[falsified as usize].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches.lists[falsified as usize]);
        let (mut kept, mut result) = (0, Ok(()));
        *ticks += 2 * watches.len();
        for index in 0..watches.len() {
            let Watch { blocker, clause } = watches[index];
            watches[kept] = watches[index];
            kept += 1;
            if trail.value(blocker) > 0 || result.is_err() {
                continue;
            }
            *ticks += 16;
            let (start, len) = (
                clause as usize + HEADER,
                self.words[clause as usize] as usize,
            );
            let literals = &mut self.words[start..start + len];
            let other = literals[0] ^ literals[1] ^ falsified;
            watches[kept - 1].blocker = other;
            if trail.value(other) > 0 {
                continue;
            }
            match literals[2..].iter().position(|&it| trail.value(it) >= 0) {
                Some(offset) => {
                    let unfalsified = std::mem::replace(&mut literals[2 + offset], falsified);
                    (literals[0], literals[1]) = (other, unfalsified);
                    self.watches.push(unfalsified, other, clause);
                    kept -= 1;
                }
                None if trail.value(other) < 0 => result = Err(clause),
                None => trail.assign(other, Reason::Clause(clause)),
            }
        }
        watches.truncate(kept);
        if self.watches.capacity > self.watches.ample_capacity && watches.capacity() > 2 * kept {
            self.watches.capacity -= watches.capacity();
            watches.shrink_to_fit();
            self.watches.capacity += watches.capacity();
        }
        self.watches.lists[falsified as usize] = watches;
        result
    }

    /// Takes the learnt clauses from some lists of watches. True if no list has any now.
    fn unwatch_learnt(&mut self) -> bool {
        let mut ticks = 0;
        for list in &mut self.watches.lists[self.first_unswept..] {
            if ticks >= LONG_STEP_TICKS {
                return false;
            }
            ticks += LIST_TICKS + 2 * list.len();
            self.watches.capacity -= list.capacity();
            list.retain(|it| (it.clause as usize) < self.first_learnt);
            list.shrink_to(2 * list.len() + 8);
            self.watches.capacity += list.capacity();
            self.first_unswept += 1;
        }
        self.first_unswept = 0;
        true
    }

    /// Whether [`Clauses::drop_half`] has begun, and must be called again before anything else.
    pub(super) fn is_dropping(&self) -> bool {
        self.first_unswept > 0
    }

    /// Drops the worse half of the learnt clauses, by number and by size. Every clause moves, so no
    /// reason may be needed afterwards. In the end it returns about the ticks that it took.
    pub(super) fn drop_half(&mut self) -> usize {
        if !self.unwatch_learnt() {
            return 0;
        }
        let (mut learnt, mut clause) = (Vec::with_capacity(self.learnt), self.first_learnt);
        while let Some(&[len, rank]) = self.words.get(clause..clause + HEADER) {
            let levels = rank & !USED;
            let is_idle = rank & USED == 0 && levels > 2;
            learnt.push((levels + IDLE_PENALTY * u32::from(is_idle), len, clause));
            clause += HEADER + len as usize;
        }
        learnt.sort_unstable();
        let old = self.words.split_off(self.first_learnt);
        self.learnt = 0;
        for &(_, len, clause) in &learnt[..learnt.len() / 2] {
            if self.words.len() - self.first_learnt < MAX_LEARNT_WORDS / 2 {
                let words = &old[clause - self.first_learnt..][..HEADER + len as usize];
                self.add(&words[HEADER..], words[1] & !USED);
                self.learnt += 1;
            }
        }
        60 * learnt.len() + 4 * self.watches.lists.len()
    }
}
