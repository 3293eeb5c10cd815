//! One constraint on its board, and the ways of stating a meaning that kinds share.

use super::digit_set::{all_digits, bit};
use super::error::InvalidPuzzle;
use super::machine::Machine;
use super::position::CellIndex;
use super::requirements::{Classes, Relation, Requirements};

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
    /// The name of its kind.
    pub(super) name: &'static str,
    pub(super) size: usize,
    /// Each cell's region, from 0.
    pub(super) regions: &'a [u8],
    pub(super) cells: &'a [CellIndex],
    pub(super) value: u32,
    pub(super) digits: &'a [u8],
    pub(super) lengths: &'a [u32],
    pub(super) weights: &'a [i32],
    pub(super) pattern: &'a str,
    pub(super) machine: Option<&'a Machine>,
    /// How many constraints are within it, and a way to state the requirements of each.
    pub(super) inner_count: usize,
    pub(super) require_inner: &'a dyn Fn(usize, &mut dyn Requirements),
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

    /// Relates two cells, which may be the same.
    pub(super) fn relate(
        &self,
        cells: [CellIndex; 2],
        relation: Relation,
        out: &mut dyn Requirements,
    ) {
        if cells[0] != cells[1] {
            return out.related(cells, relation);
        }
        let digits = (1..=self.size as u8).filter(|&it| relation.allows(it, it));
        out.within(cells[0], digits.map(bit).sum());
    }

    /// Any `count` of its cells in a row are of different `classes`, of which there are as many. So the
    /// classes take turns.
    pub(super) fn relate_in_turns(
        &self,
        count: usize,
        classes: Classes,
        out: &mut dyn Requirements,
    ) {
        for pair in every_two(&self.cells[..count.min(self.cells.len())]) {
            self.relate(pair, Relation::OtherClass(classes), out);
        }
        for run in self.cells.windows(count + 1) {
            self.relate([run[0], run[count]], Relation::SameClass(classes), out);
        }
    }

    /// If `pointer` holds x, the x-th cell of `line` holds `digit`.
    pub(super) fn index(
        &self,
        pointer: CellIndex,
        line: &[CellIndex],
        digit: u8,
        out: &mut dyn Requirements,
    ) {
        out.within(pointer, all_digits(line.len()));
        for (place, &cell) in (1..).zip(line) {
            self.relate([pointer, cell], Relation::Implies(place, digit), out);
        }
    }

    /// Each of its cells points to where its own place in its `house` stands as a digit.
    pub(super) fn index_within<I: Iterator<Item = usize>>(
        &self,
        house: impl Fn(usize) -> I,
        out: &mut dyn Requirements,
    ) {
        for &cell in self.cells {
            let house = Vec::from_iter(house(cell.into()).map(|it| it as CellIndex));
            let place = house.iter().take_while(|&&it| it != cell).count() + 1;
            self.index(cell, &house, place as u8, out);
        }
    }

    /// Its cells as its lengths cut them, or else whole.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[CellIndex]> {
        let (lengths, mut rest) = (self.lengths, self.cells);
        let whole = lengths.is_empty().then_some(rest);
        lengths
            .iter()
            .filter_map(move |&it| rest.split_off(..it as usize))
            .chain(whole)
    }

    /// Every cell of the board, in order.
    pub(super) fn all_cells(&self) -> Vec<CellIndex> {
        (0..(self.size * self.size) as CellIndex).collect()
    }

    /// Whether its cells are in one row or column.
    pub(super) fn is_in_line(&self) -> bool {
        let size = self.size as CellIndex;
        let share = |line: &dyn Fn(CellIndex) -> CellIndex| {
            self.cells
                .iter()
                .all(|&cell| line(cell) == line(self.cells[0]))
        };
        share(&|cell| cell / size) || share(&|cell| cell % size)
    }

    /// Refuses a `field` whose value, or whose length, is `found` and above `most`.
    pub(super) fn has_at_most(
        &self,
        found: usize,
        most: usize,
        field: &str,
    ) -> Result<(), InvalidPuzzle> {
        let cause = || format!("{} takes at most {most}, and has {found}", self.name);
        (found <= most)
            .then_some(())
            .ok_or_else(|| InvalidPuzzle::new(field, cause()))
    }
}

/// Every two of `cells`, the earlier first.
pub(super) fn every_two(cells: &[CellIndex]) -> impl Iterator<Item = [CellIndex; 2]> {
    let later = cells.iter().enumerate();
    later.flat_map(|(index, &second)| cells[..index].iter().map(move |&first| [first, second]))
}

/// Gives all the `groups` one sum.
pub(super) fn equate_sums(groups: &[&[CellIndex]], out: &mut dyn Requirements) {
    /// Each is tied to so many after it. One would do, but more tell the solver more.
    const REACH: usize = 4;
    for (index, first) in groups.iter().enumerate() {
        for second in groups[index + 1..].iter().take(REACH) {
            out.equal_sums(first, second);
        }
    }
}
