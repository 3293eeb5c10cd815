//! The phrases that explanations are made of.

use std::fmt::Display;

use super::candidates::{Candidate, Candidates};
use super::cells::Cells;
use super::mask::{Digit, Mask};
use super::technique::Technique;
use super::units::{Kind, Unit};
use crate::board::Cell;

/// "a", "a and b", "a, b and c".
pub(super) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " and ")
}

pub(super) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, " or ")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => others.join(", ") + conjunction + last,
        _ => items.concat(),
    }
}

/// "a 7", "an 8".
pub(super) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

/// "a naked pair", "an X-wing".
pub(super) fn one(technique: Technique) -> String {
    let title = technique.title();
    let starts_with_vowel_sound = title.starts_with(['a', 'e', 'A', 'X']);
    format!(
        "{} {title}",
        if starts_with_vowel_sound { "an" } else { "a" }
    )
}

/// From "two" to "nine". Digits are always figures, so counts are words.
pub(super) fn number(count: usize) -> String {
    let words = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let word = words.get(count.wrapping_sub(2));
    word.map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// "row 2", "rows 2 and 7".
pub(super) fn lines(kind: Kind, numbers: Mask) -> String {
    let plural = if numbers.len() == 1 { "" } else { "s" };
    let numbers = and(numbers.iter().map(|number| number + 1));
    format!("{}{plural} {numbers}", kind.name())
}

pub(super) fn box_of(cell: Cell) -> Unit {
    Kind::Box.unit_of(cell)
}

/// "r1c1 sees" or "r1c1 and r1c2 see".
pub(super) fn see(cells: Cells) -> String {
    let verb = if cells.has_several() { "see" } else { "sees" };
    format!("{} {verb}", and(cells.iter()))
}

/// "r1c1 sees both, so it cannot be 7."
pub(super) fn see_and_cannot_be(cells: Cells, seen: &str, digits: Mask) -> String {
    let subject = if cells.has_several() { "they" } else { "it" };
    let digits = or(digits.digits());
    format!("{} {seen}, so {subject} cannot be {digits}.", see(cells))
}

/// "r1c1 is 7".
pub(super) fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is {digit}")
}

/// "r1c1 and r1c2 cannot be 3 or 4, and r1c5 cannot be 3".
pub(super) fn cannot_be(candidates: &Candidates) -> String {
    let mut groups: Vec<(Cells, Mask)> = Vec::new();
    for cell in candidates.cells().iter() {
        let digits = candidates.digits_in(cell);
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some((cells, _)) => *cells |= Cells::only(cell),
            None => groups.push((Cells::only(cell), digits)),
        }
    }
    let clause = |(cells, digits): (Cells, Mask)| {
        format!("{} cannot be {}", and(cells.iter()), or(digits.digits()))
    };
    list(groups.into_iter().map(clause), ", and ")
}
