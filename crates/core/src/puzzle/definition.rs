//! What defines a kind of constraint: its names, the fields that it takes, and its meaning.

use super::error::InvalidPuzzle;
use super::position::CellIndex;
use super::requirements::{Relation, Requirements};

pub(super) struct Definition {
    /// In lower case, as in the schema: `white_dot`.
    pub(super) name: &'static str,
    /// What a message calls it, after "the".
    pub(super) noun: &'static str,
    pub(super) cells: Cells,
    pub(super) value: Value,
    pub(super) has_digits: bool,
    /// What it counts as on two neighbours, given its value.
    pub(super) mark: fn(u32) -> Option<Mark>,
    /// Anything else that its fields must meet.
    pub(super) check: fn(&Instance) -> Result<(), InvalidPuzzle>,
    pub(super) require: fn(&Instance, &mut dyn Requirements),
}

/// The cells that a kind takes. None may be listed twice, except on a `Path` or in `Halves`.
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    None,
    /// With what it means.
    Positive(&'static str),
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
            mark: |_| None,
            check: |_| Ok(()),
            require,
        }
    }
}

/// What exempts two neighbours from a negative rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Dot,
    XOrV,
}

/// A mark, and its two cells in ascending order.
pub(super) type Marking = (Mark, [CellIndex; 2]);

/// One constraint on its board.
pub(super) struct Instance<'a> {
    pub(super) size: usize,
    /// Each cell's region, from 0.
    pub(super) regions: &'a [u8],
    pub(super) cells: &'a [CellIndex],
    pub(super) value: u32,
    pub(super) digits: &'a [u8],
    /// Lists the puzzle's marks.
    pub(super) markings: &'a dyn Fn() -> Vec<Marking>,
}

/// To the right, and down.
const TO_NEIGHBOURS: &[(usize, isize)] = &[(0, 1), (1, 0)];

impl Instance<'_> {
    /// Every two cells that are one of the `steps` apart, each step being rows down and columns right.
    pub(super) fn pairs(&self, steps: &[(usize, isize)]) -> impl Iterator<Item = [CellIndex; 2]> {
        let size = self.size;
        (0..size * size).flat_map(move |cell| {
            steps.iter().filter_map(move |&(down, right)| {
                let (row, column) = (cell / size + down, (cell % size).checked_add_signed(right)?);
                let pair = [cell as CellIndex, (row * size + column) as CellIndex];
                (row < size && column < size).then_some(pair)
            })
        })
    }

    /// Every two cells that share a side, unless they have the `exempting` mark.
    pub(super) fn unmarked_neighbours(
        &self,
        exempting: Option<Mark>,
    ) -> impl Iterator<Item = [CellIndex; 2]> {
        let markings = (self.markings)().into_iter();
        let exempt = markings.filter(|&(mark, _)| Some(mark) == exempting);
        let mut exempt: Vec<[CellIndex; 2]> = exempt.map(|(_, cells)| cells).collect();
        exempt.sort_unstable();
        self.pairs(TO_NEIGHBOURS)
            .filter(move |pair| exempt.binary_search(pair).is_err())
    }

    /// Its value as a difference or ratio of two digits. All that are too high become one.
    pub(super) fn capped_value(&self) -> u8 {
        self.value.min(self.size as u32 + 1) as u8
    }

    /// Relates each of its cells to the next.
    pub(super) fn relate_in_order(&self, relation: Relation, out: &mut dyn Requirements) {
        for pair in self.cells.windows(2) {
            out.related([pair[0], pair[1]], relation);
        }
    }
}
