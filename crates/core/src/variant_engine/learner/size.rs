//! How large a learner will be, before any of it is built.

use crate::learning::{ClauseCount, LearningSearch};
use crate::pause::Pacer;
use crate::puzzle::{CellIndex, bits};
use crate::variant_engine::model::Model;
use crate::variant_engine::rule::Rule;

/// What the encoding takes for each candidate, with its map of segments.
const CANDIDATE_BYTES: usize = 48;

/// Each is an upper bound.
pub(super) struct Size {
    candidates: usize,
    variables: usize,
    pub(super) exclusions: ClauseCount,
    /// The clauses of the rules between two cells.
    pub(super) pairs: ClauseCount,
}

impl Size {
    /// For cells with these candidates.
    pub(super) async fn of(model: &Model, sets: &[u32]) -> Self {
        let set = |cell: CellIndex| sets[usize::from(cell)];
        let count = |cells: &[CellIndex]| -> usize {
            cells.iter().map(|&it| set(it).count_ones() as usize).sum()
        };
        let candidates = sets.iter().map(|it| it.count_ones() as usize).sum();
        // Each candidate is in a segment of a row and one of a column, which has two at least.
        let mut size = Self {
            candidates,
            variables: 2 * candidates,
            exclusions: ClauseCount {
                clauses: 2 * sets.len() + candidates,
                literals: 5 * candidates,
            },
            pairs: ClauseCount::default(),
        };
        let mut pacer = Pacer::default();
        for group in model.groups.iter() {
            size.exclusions.clauses += model.size;
            size.exclusions.literals += count(group);
            pacer.count(4 * group.len()).await;
        }
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            if let Rule::Pair(partners) = rule {
                for (from, partners) in partners.iter().enumerate() {
                    for digit in bits(set(cells[from])) {
                        let partners = partners[digit.trailing_zeros() as usize];
                        size.pairs.clauses += 1;
                        size.pairs.literals +=
                            1 + (partners & set(cells[1 - from])).count_ones() as usize;
                    }
                }
            } else if let Some(sets) = rule.digit_sets(cells.len()) {
                size.variables += sets.len() + model.size;
                size.exclusions.clauses += 1 + 3 * model.size;
                size.exclusions.literals +=
                    sets.len() + model.size * (sets.len() + 3) + count(cells);
            }
            pacer.count(10 * model.size).await;
        }
        size
    }

    pub(super) fn bytes(&self) -> usize {
        let stated = ClauseCount {
            clauses: self.exclusions.clauses + self.pairs.clauses,
            literals: self.exclusions.literals + self.pairs.literals,
        };
        LearningSearch::first_bytes(self.variables, self.exclusions, stated)
            + CANDIDATE_BYTES * self.candidates
    }
}
