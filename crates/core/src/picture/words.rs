//! One constraint in words, with all that it takes to solve by it.

use std::fmt::Display;

use crate::language::{Language, sentences};
use crate::puzzle::{Constraint, ConstraintKind as Kind, Machine, Rules, symbol};
use crate::variant_logic::rule_in_words;

pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, ", ")
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(separator)
}

pub(super) fn describe(it: &Constraint, rules: &Rules) -> String {
    let mut text = Language::default().say(&sentences([rule_in_words(it, rules)]));
    let mut add = |name: &str, value: String| {
        if !value.is_empty() {
            text += &format!(" {name}: {value}.");
        }
    };
    add("Cells", joined(it.groups().map(list), "; "));
    let tuple = match it.kind {
        Kind::Table => it.cells.len(),
        Kind::PairTable | Kind::AllPairsTable => 2,
        // The sentence has no more digits than the board has.
        _ => usize::from(it.digits.len() > rules.size()),
    };
    if tuple > 0 {
        let spelt =
            |digits: &[u8]| String::from_iter(digits.iter().map(|&it| char::from(symbol(it))));
        add("Listed", list(it.digits.chunks(tuple).map(spelt)));
    }
    add("Weights", list(&it.weights));
    add("Pattern", it.pattern.clone());
    if it.kind == Kind::PillArrow {
        add("Its pill", list(&it.cells[..it.value as usize]));
    }
    if let Some(machine) = &it.machine {
        let read = |it: u32| {
            if it == Machine::BREAK {
                "a break".into()
            } else {
                it.to_string()
            }
        };
        add("Starting states", list(&machine.starts));
        add("Accepting states", list(&machine.accepting));
        add(
            "Moves",
            list(
                machine
                    .transitions
                    .chunks(3)
                    .map(|it| format!("{} by {} to {}", it[0], read(it[1]), it[2])),
            ),
        );
        add(
            "Breaks before",
            list(
                machine
                    .breaks
                    .iter()
                    .filter_map(|&at| it.cells.get(at as usize)),
            ),
        );
    }
    for inner in &it.constraints {
        text += &format!(" ({})", describe(inner, rules));
    }
    text
}
