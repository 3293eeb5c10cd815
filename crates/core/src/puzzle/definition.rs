//! What defines a kind of constraint: its names, the fields that it takes, and its meaning.

use super::error::InvalidPuzzle;
use super::instance::{Instance, Mark};
use super::requirements::Requirements;

pub(super) struct Definition {
    /// In lower case, as in the schema: `white_dot`.
    pub(super) name: &'static str,
    /// What a message calls it, after "the".
    pub(super) noun: &'static str,
    pub(super) cells: Cells,
    pub(super) value: Value,
    pub(super) has_digits: bool,
    /// Whether its cells may be cut into groups.
    pub(super) has_lengths: bool,
    pub(super) extra: Extra,
    /// The states and moves of its machine, if it has one, or what is wrong with that.
    pub(super) machine_size: fn(&Instance) -> Result<usize, InvalidPuzzle>,
    /// What it counts as on two neighbours, given its value.
    pub(super) mark: fn(u32) -> Option<Mark>,
    /// Anything else that its fields must meet.
    pub(super) check: fn(&Instance) -> Result<(), InvalidPuzzle>,
    pub(super) require: fn(&Instance, &mut dyn Requirements),
}

/// The cells that a kind takes. None may be listed twice in `Two` or `AtLeast`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    /// It is a rule of the whole board.
    None,
    Two,
    AtLeast(usize),
    /// Two or more, of a line that may cross itself or close.
    Path,
    /// Two lists of one length, one after the other, which may overlap.
    Halves,
    /// At least so many, in any order and as often as may be.
    Any(usize),
    /// None but those of the constraints within it.
    OfInner,
}

/// The one further field that a kind needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extra {
    None,
    Weights,
    Pattern,
    Machine,
    Constraints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    None,
    /// With what it means.
    Positive(&'static str),
    /// Likewise, for a digit or a sum of digits: it may be 0 where a digit may.
    OfDigits(&'static str),
    Any,
}

impl Definition {
    /// A kind with no value and no digits.
    pub(super) const fn new(
        name: &'static str,
        noun: &'static str,
        cells: Cells,
        require: fn(&Instance, &mut dyn Requirements),
    ) -> Self {
        Self {
            name,
            noun,
            cells,
            value: Value::None,
            has_digits: false,
            has_lengths: false,
            extra: Extra::None,
            machine_size: |_| Ok(0),
            mark: |_| None,
            check: |_| Ok(()),
            require,
        }
    }
}
