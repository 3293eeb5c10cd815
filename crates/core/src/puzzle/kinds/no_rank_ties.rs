//! No ties of rank: no two rows or columns are the same number, read either way.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::filters::Line;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::Position;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    check: super::full_rank::check_board,
    ..Definition::new(
        "no_rank_ties",
        "rule against tied ranks",
        Cells::None,
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(&it.all_cells(), Box::new(NoTies { size: it.size }));
}

struct NoTies {
    size: usize,
}

impl NoTies {
    /// Two lines that are filled alike.
    fn tie(&self, sets: &[u32]) -> Option<[Line; 2]> {
        let filled = Vec::from_iter(
            Line::all(self.size).filter(|line| line.read(sets).all(u32::is_power_of_two)),
        );
        filled.iter().enumerate().find_map(|(index, &line)| {
            let other = filled[..index]
                .iter()
                .find(|it| it.read(sets).eq(line.read(sets)))?;
            Some([*other, line])
        })
    }
}

impl Filter for NoTies {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        self.tie(candidates).is_none().then_some(0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let tie = self.tie(&Vec::from_iter(ranks.iter().map(|&it| bit(it))))?;
        let [here, there] = tie.map(|it| Position::at(it.first, self.size));
        Some(format!("is broken by the lines from {here} and {there}"))
    }

    fn cost(&self, cells: usize) -> usize {
        12 * cells
    }
}
