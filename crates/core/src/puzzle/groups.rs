//! The groups of cells in which no digit repeats, as a player sees them.

use super::position::{CellIndex, MAX_SIZE};
use super::requirements::{Filter, Relation, Requirements};
use super::rules::Rules;

impl Rules {
    /// Each group of cells that must plainly differ, by their places in [`Rules::positions`]: a
    /// house, a cage, a thermometer, or two cells a knight's move apart. A step that places a digit
    /// takes it from the marks of these groups.
    pub fn distinct_groups(&self) -> Vec<Vec<usize>> {
        let (mut groups, mut scratch) = (Groups::default(), Vec::new());
        self.for_each_house(|_, cells| groups.distinct(cells));
        for (_, constraint) in self.in_force() {
            groups.is_in_global_rule = constraint.kind.is_global();
            self.require(constraint, &mut scratch, &mut groups);
        }
        groups.found
    }
}

#[derive(Default)]
struct Groups {
    found: Vec<Vec<usize>>,
    /// What such a rule implies is not plain to see.
    is_in_global_rule: bool,
}

impl Requirements for Groups {
    fn distinct(&mut self, cells: &[CellIndex]) {
        self.found.push(cells.iter().map(|&it| it.into()).collect());
    }

    fn implied_distinct(&mut self, cells: &[CellIndex]) {
        if !self.is_in_global_rule {
            self.distinct(cells);
        }
    }

    fn within(&mut self, _: CellIndex, _: u32) {}

    fn related(&mut self, _: [CellIndex; 2], _: Relation) {}

    fn tabled(&mut self, _: &[[CellIndex; 2]], _: &[u32; MAX_SIZE]) {}

    fn sum(&mut self, _: &[CellIndex], _: u32) {}

    fn equal_sums(&mut self, _: &[CellIndex], _: &[CellIndex]) {}

    fn weighted_sum(
        &mut self,
        _: &[CellIndex],
        _: &[i32],
        _: u32,
        _: &dyn Fn(&[u8], i64) -> String,
    ) {
    }

    fn filtered(&mut self, _: &[CellIndex], _: Box<dyn Filter>) {}
}
