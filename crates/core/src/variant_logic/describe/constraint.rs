//! A constraint's name, and what it demands.

use super::say;
use crate::language::{Phrase, and};
use crate::puzzle::{Constraint, ConstraintKind, Position, Rules};

/// "the cage at r1c1", by this `cell` or else by its first. Marks and clues that often start in the same
/// cell have their last one too.
pub(super) fn name(constraint: &Constraint, cell: Option<Position>) -> Phrase {
    use ConstraintKind::*;
    let mut nested = std::iter::successors(Some(constraint), |it| it.constraints.first());
    let noun = say::constraint_noun(constraint.kind.name());
    let is_mark = matches!(
        constraint.kind,
        WhiteDot | BlackDot | Difference | Ratio | X | V | GreaterThan
    );
    let is_clue = constraint.kind.is_outside_clue();
    match (
        cell.or_else(|| nested.find_map(|it| it.cells.first().copied())),
        &constraint.cells[..],
    ) {
        (_, &[first, second]) if is_mark => say::constraint_between(noun, first, second),
        (_, &[first, .., last]) if is_clue => say::constraint_along(noun, first, last),
        (Some(cell), _) => say::constraint_at(noun, cell),
        (None, _) => noun,
    }
}

/// A sentence, which calls it by this `name`.
pub(super) fn rule(constraint: &Constraint, name: Phrase, rules: &Rules) -> Phrase {
    let digits = and(constraint.digits.iter().copied().take(rules.size()));
    let range = rules.digit_range();
    say::constraint_rule(
        constraint.kind.name(),
        name,
        constraint.value,
        digits,
        range.lowest(),
        range.highest(),
    )
}

pub(crate) fn rule_in_words(constraint: &Constraint, rules: &Rules) -> Phrase {
    rule(constraint, name(constraint, None), rules)
}
