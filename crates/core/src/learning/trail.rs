//! The literals that are true, in order, each with its level and its reason.

use crate::puzzle::bits;

/// Twice its variable, and one more if it is negated.
pub(crate) type Literal = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A decision, an assumption or a fact.
    None,
    /// This other literal of a clause of two is false.
    Other(Literal),
    /// The rest of the clause at this place is false.
    Clause(u32),
    /// The theory's rule with this index, given what was known before.
    Rule(u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub(super) reason: Reason,
    pub(super) level: u32,
    /// Its place in the trail.
    pub(crate) position: u32,
}

pub(crate) struct Trail {
    /// For each literal: 1 if it is true, -1 if it is false, and else 0.
    values: Vec<i8>,
    /// For each variable that has a value.
    assignments: Vec<Assignment>,
    pub(crate) literals: Vec<Literal>,
    /// Where each level from 1 begins.
    level_starts: Vec<usize>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        let unset = Assignment {
            reason: Reason::None,
            level: 0,
            position: 0,
        };
        Self {
            values: vec![0; 2 * variables],
            assignments: vec![unset; variables],
            literals: Vec::with_capacity(variables),
            level_starts: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn value(&self, literal: Literal) -> i8 {
        self.values[literal as usize]
    }

    #[inline]
    pub(crate) fn assignment(&self, literal: Literal) -> Assignment {
        self.assignments[literal as usize / 2]
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub(super) fn open_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// Makes true a literal that has no value.
    #[inline]
    pub(crate) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal as usize] = 1;
        self.values[literal as usize ^ 1] = -1;
        self.assignments[literal as usize / 2] = Assignment {
            reason,
            level: self.level(),
            position: self.literals.len() as u32,
        };
        self.literals.push(literal);
    }

    /// Makes false all of `rivals` but `winner`, which is one of them and is true. An error is another
    /// that is true.
    #[inline]
    pub(super) fn falsify_rivals(
        &mut self,
        winner: Literal,
        rivals: &[Literal],
    ) -> Result<(), Literal> {
        // Which of them have no value cannot be foreseen, so they are picked out with no branch.
        let (mut unset, mut true_count) = (0u32, 0);
        debug_assert!(rivals.len() <= 32);
        for (index, &rival) in rivals.iter().enumerate() {
            unset |= u32::from(self.value(rival) == 0) << index;
            true_count += u32::from(self.value(rival) > 0);
        }
        if true_count > 1
            && let Some(&rival) = rivals
                .iter()
                .find(|&&it| it != winner && self.value(it) > 0)
        {
            return Err(rival);
        }
        for index in bits(unset).map(u32::trailing_zeros) {
            self.assign(rivals[index as usize] ^ 1, Reason::Other(winner ^ 1));
        }
        Ok(())
    }

    /// Unassigns all above `level`, and shows each literal to `undone`.
    #[inline]
    pub(super) fn go_back(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level as usize) else {
            return;
        };
        self.level_starts.truncate(level as usize);
        for literal in self.literals.drain(start..) {
            self.values[literal as usize] = 0;
            self.values[literal as usize ^ 1] = 0;
            undone(literal);
        }
    }
}
