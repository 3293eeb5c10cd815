//! A lockout line: its ends are far apart, and the inner digits lie outside the range that they span.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bits, digit_of};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the least difference of its ends"),
    ..Definition::new("lockout", "lockout line", Cells::AtLeast(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate(
        [it.cells[0], it.cells[it.cells.len() - 1]],
        Relation::DifferByAtLeast(it.capped_value()),
        out,
    );
    if it.cells.len() > 2 {
        out.filtered(
            it.cells,
            Box::new(Lockout {
                gap: it.capped_value(),
            }),
        );
    }
}

struct Lockout {
    gap: u8,
}

/// The digits from one of these to the other.
fn span(one: u8, other: u8) -> u32 {
    all_digits(one.max(other).into()) & !all_digits(usize::from(one.min(other)) - 1)
}

impl Filter for Lockout {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let [first, inner @ .., last] = candidates else {
            return Some(0);
        };
        let [mut firsts, mut lasts, mut outside] = [0; 3];
        for (a, b) in bits(*first).flat_map(|a| bits(*last).map(move |b| (a, b))) {
            let free = !span(digit_of(a), digit_of(b));
            if digit_of(a).abs_diff(digit_of(b)) >= self.gap
                && inner.iter().all(|cell| cell & free != 0)
            {
                (firsts, lasts, outside) = (firsts | a, lasts | b, outside | free);
            }
        }
        (*first, *last) = (firsts, lasts);
        inner.iter_mut().for_each(|cell| *cell &= outside);
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let [first, inner @ .., last] = digits else {
            return None;
        };
        let within = inner
            .iter()
            .find(|it| (first.min(last)..=first.max(last)).contains(it))?;
        Some(format!(
            "has {within}, which is in the range from {first} to {last}"
        ))
    }

    fn cost(&self, cells: usize) -> usize {
        100 * cells
    }
}
