//! A value index: the second digit says where, among the cells after it, the first digit recurs.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bits, digit_of};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("value_indexing", "value index", Cells::Any(3), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(it.cells, Box::new(ValueIndexing(it.range)));
}

struct ValueIndexing(DigitRange);

impl Filter for ValueIndexing {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let [value, place, others @ ..] = candidates else {
            return Some(0);
        };
        let at = |place: u32| usize::from(self.0.digit(digit_of(place))).wrapping_sub(1);
        *place = bits(*place)
            .filter(|&it| others.get(at(it)).is_some_and(|it| it & *value != 0))
            .sum();
        *value &= bits(*place).fold(0, |union, it| union | others[at(it)]);
        if place.is_power_of_two() {
            others[at(*place)] &= *value;
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let [value, place, others @ ..] = digits else {
            return None;
        };
        (others.get(usize::from(*place).wrapping_sub(1)) != Some(value))
            .then(|| format!("has no {value} at place {place}"))
    }
}
