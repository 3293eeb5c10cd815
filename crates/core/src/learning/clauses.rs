//! Clauses, each watched at its first two literals.

use super::trail::{Literal, Reason, Trail};

/// The words that learnt clauses may take: 2 MiB.
const MAX_LEARNT_WORDS: usize = 1 << 19;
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

pub(super) struct Clauses {
    words: Vec<u32>,
    /// Where the learnt clauses begin, and their number.
    first_learnt: usize,
    pub(super) learnt: usize,
    /// For each literal, the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            words: Vec::new(),
            first_learnt: 0,
            learnt: 0,
            watches: vec![Vec::new(); 2 * variables],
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
        self.words.extend([literals.len() as u32, rank]);
        self.words.extend_from_slice(literals);
        self.watch(clause);
        clause
    }

    fn watch(&mut self, clause: u32) {
        let [first, second] = [0, 1].map(|it| self.literals(clause)[it]);
        self.watches[first as usize].push(Watch {
            blocker: second,
            clause,
        });
        self.watches[second as usize].push(Watch {
            blocker: first,
            clause,
        });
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
        if self.watches[falsified as usize].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified as usize]);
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
                    self.watches[unfalsified as usize].push(Watch {
                        blocker: other,
                        clause,
                    });
                    kept -= 1;
                }
                None if trail.value(other) < 0 => result = Err(clause),
                None => trail.assign(other, Reason::Clause(clause)),
            }
        }
        watches.truncate(kept);
        self.watches[falsified as usize] = watches;
        result
    }

    /// Drops the worse half of the learnt clauses, by number and by size. Every clause moves, so no
    /// reason may be needed afterwards. Returns about the ticks that it took.
    pub(super) fn drop_half(&mut self) -> usize {
        let (mut learnt, mut clause) = (Vec::with_capacity(self.learnt), self.first_learnt);
        while let Some(&[len, rank]) = self.words.get(clause..clause + HEADER) {
            let levels = rank & !USED;
            let is_idle = rank & USED == 0 && levels > 2;
            learnt.push((levels + IDLE_PENALTY * u32::from(is_idle), len, clause));
            clause += HEADER + len as usize;
        }
        learnt.sort_unstable();
        let old = self.words.split_off(self.first_learnt);
        for watches in &mut self.watches {
            watches.retain(|it| (it.clause as usize) < self.first_learnt);
            watches.shrink_to(2 * watches.len() + 8);
        }
        self.learnt = 0;
        for &(_, len, clause) in &learnt[..learnt.len() / 2] {
            if self.words.len() - self.first_learnt < MAX_LEARNT_WORDS / 2 {
                let words = &old[clause - self.first_learnt..][..HEADER + len as usize];
                self.add(&words[HEADER..], words[1] & !USED);
                self.learnt += 1;
            }
        }
        60 * learnt.len() + 4 * self.watches.len()
    }
}
