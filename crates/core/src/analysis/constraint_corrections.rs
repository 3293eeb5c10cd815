//! The likely typo in a clue: a constraint without which a puzzle has a solution.

use super::searcher::Property::{NoSolution, OneSolution};
use super::searcher::{GaveUp, Searcher};
use crate::puzzle::Puzzle;

/// The most values that are tried for one constraint. Only a weighted sum can have more.
const MAX_VALUES: u64 = 20_000;

/// A constraint without which the puzzle is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConstraintCorrection {
    /// Its index among the constraints.
    pub constraint: usize,
    /// The values that, in place of its own, leave exactly one solution. They ascend, and may be none.
    /// None are sought for a weighted sum that can pass 20,000.
    pub values: Vec<u32>,
}

impl Searcher {
    /// Adds each of the `suspects` that is a likely typo to `corrections`, once all its values are known.
    pub(super) async fn correct_constraints(
        &mut self,
        puzzle: &Puzzle,
        suspects: impl IntoIterator<Item = usize>,
        corrections: &mut Vec<ConstraintCorrection>,
    ) -> Result<(), GaveUp> {
        let (rules, violation) = (puzzle.rules(), puzzle.violation());
        for index in suspects {
            // Without any other constraint, a rule that is broken outright would still be.
            let may_help = violation
                .as_ref()
                .is_none_or(|it| it.first_constraint == Some(index));
            if !may_help
                || self
                    .has(NoSolution, puzzle.under(rules.without(index)))
                    .await?
            {
                continue;
            }
            let (highest, mut values) = (
                rules.constraints()[index].highest_value(rules.size()),
                Vec::new(),
            );
            let highest = highest.filter(|&it| it <= MAX_VALUES);
            for value in highest.into_iter().flat_map(|it| 0..=it as u32) {
                if let Some(rules) = rules.with_value(index, value)
                    && self.has(OneSolution, puzzle.under(rules)).await?
                {
                    values.push(value);
                }
            }
            corrections.push(ConstraintCorrection {
                constraint: index,
                values,
            });
        }
        Ok(())
    }
}
