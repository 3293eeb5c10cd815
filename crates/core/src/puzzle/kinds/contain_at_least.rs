//! A group of any shape that must hold some digits: a quadruple with no circle.

use super::quadruple;
use crate::puzzle::definition::{Cells, Definition};

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    ..Definition::new(
        "contain_at_least",
        "group",
        Cells::AtLeast(1),
        quadruple::KIND.require,
    )
};
