//! One constraint on its board, and the ways of stating a meaning that kinds share.

use super::digit_range::DigitRange;
use super::error::InvalidPuzzle;
use super::geometry::Geometry;
use super::houses::{HouseKind, Houses};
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
    /// The number of digits.
    pub(super) size: usize,
    pub(super) range: DigitRange,
    pub(super) geometry: &'a Geometry,
    pub(super) houses: Houses<'a>,
    pub(super) cells: &'a [CellIndex],
    pub(super) value: u32,
    /// Those of the digits that it lists.
    pub(super) ranks: &'a [u8],
    pub(super) lengths: &'a [u32],
    pub(super) weights: &'a [i32],
    pub(super) pattern: &'a str,
    pub(super) machine: Option<&'a Machine>,
    /// How many constraints are within it, and a way to state the requirements of each.
    pub(super) inner_count: usize,
    pub(super) require_inner: &'a dyn Fn(usize, &mut dyn Requirements),
    /// Lists the value and the first two cells of each constraint of its kind that is in force.
    pub(super) alike: &'a dyn Fn() -> Vec<(u32, [CellIndex; 2])>,
    /// Lists the puzzle's marks.
    pub(super) markings: &'a dyn Fn() -> Vec<Marking>,
}

/// To the right, and down.
const TO_NEIGHBOURS: &[(isize, isize)] = &[(0, 1), (1, 0)];

impl Instance<'_> {
    /// Every two cells that are one of the `steps` apart, each step being rows down and columns right.
    pub(super) fn pairs(&self, steps: &[(isize, isize)]) -> impl Iterator<Item = [CellIndex; 2]> {
        let board = self.geometry;
        (0..board.board_cells()).flat_map(move |cell| {
            let others = steps
                .iter()
                .filter_map(move |&(down, right)| board.step(cell, down, right));
            others.map(move |other| [cell as CellIndex, other])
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
        out.within(
            cells[0],
            self.range.ranks_where(|it| relation.allows(it, it)),
        );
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
        let places = 1..=line.len();
        out.within(
            pointer,
            self.range.ranks_where(|it| places.contains(&it.into())),
        );
        for (place, &cell) in (1..).zip(line) {
            self.relate([pointer, cell], Relation::Implies(place, digit), out);
        }
    }

    /// Each of its cells points to where its own place stands as a digit, in each of its houses of
    /// these `kinds`.
    pub(super) fn index_within(&self, kinds: &[HouseKind], out: &mut dyn Requirements) {
        let mut pointers = self.cells.to_vec();
        pointers.sort_unstable();
        self.houses.for_each(false, |house, cells| {
            for (place, cell) in (1..).zip(cells).filter(|_| kinds.contains(&house.kind)) {
                if pointers.binary_search(cell).is_ok() {
                    self.index(*cell, cells, place, out);
                }
            }
        });
    }

    /// Refuses a board with no houses, and any of its cells that is in none.
    pub(super) fn needs_houses(&self) -> Result<(), InvalidPuzzle> {
        self.needs(!self.geometry.shape.no_houses, "a board with houses")?;
        let is_extra = |&cell: &CellIndex| usize::from(cell) >= self.geometry.board_cells();
        match self.cells.iter().position(is_extra) {
            Some(index) => Err(InvalidPuzzle::new(
                format!("cells[{index}]"),
                "an extra cell is in no house",
            )),
            None => Ok(()),
        }
    }

    /// Refuses its kind unless the board `has` what is `wanted`.
    pub(super) fn needs(&self, has: bool, wanted: &str) -> Result<(), InvalidPuzzle> {
        let cause = || InvalidPuzzle::new("kind", format!("{} needs {wanted}", self.name));
        has.then_some(()).ok_or_else(cause)
    }

    /// Its cells as its lengths cut them, or else whole.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[CellIndex]> {
        cut(self.cells, self.lengths)
    }

    /// Every cell of the board, in order, without the extra ones.
    pub(super) fn all_cells(&self) -> Vec<CellIndex> {
        (0..self.geometry.board_cells() as CellIndex).collect()
    }

    /// Whether its cells are in one row or column that is a house.
    pub(super) fn is_in_line(&self) -> bool {
        let board = self.geometry;
        let is_in_grid = |&corner| {
            let place = |&cell: &CellIndex| board.place_in(corner, board.position(cell.into()));
            let share = |line: fn((usize, usize)) -> usize| {
                let first = place(&self.cells[0]).map(line);
                first.is_some() && self.cells.iter().all(|it| place(it).map(line) == first)
            };
            share(|it| it.0) || share(|it| it.1)
        };
        !board.shape.no_houses && board.corners().iter().any(is_in_grid)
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

/// `cells` in groups of these `lengths`, or with none, whole.
pub(super) fn cut<'a, T>(mut cells: &'a [T], lengths: &'a [u32]) -> impl Iterator<Item = &'a [T]> {
    let whole = lengths.is_empty().then_some(cells);
    let groups = lengths
        .iter()
        .filter_map(move |&it| cells.split_off(..it as usize));
    groups.chain(whole)
}
