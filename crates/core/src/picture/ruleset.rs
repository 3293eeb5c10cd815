//! All the rules in words, to stand beside another program's drawing.

use std::collections::HashSet;

use super::{sentences, words};
use crate::puzzle::{Constraint, ConstraintKind as Kind, Rules};

/// A constraint is named with its cells, unless a player can tell it from the others in any drawing.
pub fn ruleset(rules: &Rules) -> String {
    use Kind::*;
    let is_clue = |kind| matches!(kind, Sandwich | Skyscraper | XSum);
    let is_line =
        |kind: Kind| kind.is_line() && !matches!(kind, Thermo | Arrow | PillArrow | Between);
    let is_alone = |is_alike: &dyn Fn(Kind) -> bool| {
        let alike = rules.constraints().iter().filter(|it| is_alike(it.kind));
        let sorts = alike.map(|it| (it.kind, it.value * u32::from(!is_clue(it.kind))));
        sorts.collect::<HashSet<_>>().len() == 1
    };
    let (has_one_clue, has_one_line) = (is_alone(&is_clue), is_alone(&is_line));
    let say = |it: &Constraint| {
        let is_plain = match it.kind {
            SlowThermo | DoubleArrow | Lockout => false,
            kind => {
                kind.is_global() || has_one_clue && is_clue(kind) || has_one_line && is_line(kind)
            }
        };
        match sentences::of_kind(it.kind, it.value, rules) {
            Some((text, is_customary)) if is_customary || is_plain => text,
            _ => words::describe(it, rules),
        }
    };
    let mut said = HashSet::new();
    let texts = rules
        .constraints()
        .iter()
        .map(say)
        .filter(|it| said.insert(it.clone()));
    texts.fold(sentences::board(rules).0, |all, it| all + " " + &it)
}
