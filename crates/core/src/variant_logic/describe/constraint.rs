//! A constraint's name, and what it demands.

use super::say;
use crate::language::{Phrase, and};
use crate::puzzle::{Constraint, Position, Rules};

/// "the cage at r1c1", by this `cell` or else by its first.
pub(super) fn name(constraint: &Constraint, cell: Option<Position>) -> Phrase {
    let mut nested = std::iter::successors(Some(constraint), |it| it.constraints.first());
    let noun = say::constraint_noun(constraint.kind.name());
    match cell.or_else(|| nested.find_map(|it| it.cells.first().copied())) {
        Some(cell) => say::constraint_at(noun, cell),
        None => noun,
    }
}

/// A sentence, which calls it by this `name`.
pub(super) fn rule(constraint: &Constraint, name: Phrase, rules: &Rules) -> Phrase {
    let digits = and(constraint.digits.iter().copied().take(rules.size()));
    let all = || rules.digits().iter();
    let [low, high] = [all().next(), all().last()].map(Option::unwrap_or_default);
    say::constraint_rule(
        constraint.kind.name(),
        name,
        constraint.value,
        digits,
        low,
        high,
    )
}

pub(crate) fn rule_in_words(constraint: &Constraint, rules: &Rules) -> Phrase {
    rule(constraint, name(constraint, None), rules)
}
