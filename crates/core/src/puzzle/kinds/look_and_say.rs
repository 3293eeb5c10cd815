//! A look-and-say cage: its clue is pairs of a count and a digit, so that 1203 is one 2 and no 3.

use crate::puzzle::definition::{Cells, Definition, Extra};
use crate::puzzle::digit_set::bit;
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    extra: Extra::Pattern,
    check,
    ..Definition::new(
        "look_and_say",
        "look-and-say cage",
        Cells::AtLeast(1),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(it.cells, Box::new(Counts(counts(it).unwrap_or_default())));
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let cause = || {
        InvalidPuzzle::new(
            "pattern",
            "expected pairs of a count and a digit of the board, each digit once, as in 1203",
        )
    };
    counts(it).map(drop).ok_or_else(cause)
}

fn counts(it: &Instance) -> Option<Vec<Count>> {
    let mut named = 0;
    let count = |pair: &[u8]| {
        let &[count @ b'0'..=b'9', digit] = pair else {
            return None;
        };
        let digit = bit(it.range.rank(it.range.read(digit)?));
        let is_new = named & digit == 0;
        named |= digit;
        is_new.then(|| Count::exactly((count - b'0').into(), digit))
    };
    it.pattern.as_bytes().chunks(2).map(count).collect()
}
