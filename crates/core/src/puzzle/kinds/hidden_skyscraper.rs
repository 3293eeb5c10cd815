//! A hidden skyscraper clue: the first digit that has a higher one before it.

use super::skyscraper::check;
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bit, bits, digit_of};
use crate::puzzle::filters::{Automaton, narrow_line};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("the first digit that is hidden"),
    check,
    ..Definition::new(
        "hidden_skyscraper",
        "hidden skyscraper clue",
        Cells::AtLeast(1),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(
        it.cells,
        Box::new(FirstHidden {
            rank: it.range.rank(it.value as u8),
        }),
    );
}

/// Its state is the highest digit so far, or `FOUND`.
struct FirstHidden {
    rank: u8,
}

const FOUND: usize = MAX_SIZE + 1;

impl Automaton for FirstHidden {
    fn states(&self) -> usize {
        FOUND + 1
    }

    fn moves(&self, state: usize, digits: u32, mut each: impl FnMut(u32, usize)) {
        if state == FOUND {
            return each(digits, FOUND);
        }
        for digit in bits(digits) {
            match usize::from(digit_of(digit)) {
                higher if higher >= state => each(digit, higher),
                _ if digit == bit(self.rank) => each(digit, FOUND),
                _ => {}
            }
        }
    }

    fn accepts(&self, state: usize) -> bool {
        state == FOUND
    }
}

impl Filter for FirstHidden {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        narrow_line(self, candidates);
        Some(bit(self.rank))
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let wanted = range.digit(self.rank);
        match digits.windows(2).find(|it| it[1] < it[0]) {
            None => Some("hides no digit".into()),
            Some(pair) => {
                (pair[1] != wanted).then(|| format!("first hides {}, not {wanted}", pair[1]))
            }
        }
    }

    fn cost(&self, cells: usize) -> usize {
        8 * cells * cells * cells
    }
}
