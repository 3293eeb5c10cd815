//! A little killer: a diagonal, listed from its clue, with a given sum. Digits may repeat.

use super::sum;
use crate::puzzle::definition::{Cells, Definition, Value};

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("its sum"),
    ..Definition::new(
        "little_killer",
        "little killer",
        Cells::AtLeast(1),
        sum::KIND.require,
    )
};
