//! Doppelganger: every house has a 0 and lacks one other digit, which an extra cell holds.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bit, bits};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::regions::Cut;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "doppelganger",
        "doppelganger rule",
        Cells::AtLeast(2),
        require,
    )
};

const ZERO: u32 = bit(1);

fn require(it: &Instance, out: &mut dyn Requirements) {
    // For each cell: itself, and the extra cell of each of its houses.
    let mut crossings = Vec::from_iter(it.all_cells().into_iter().map(|cell| vec![cell]));
    for (houses, lacking) in families(it).iter().zip(it.cells.chunks(it.size - 1)) {
        out.distinct(lacking);
        for (house, &extra) in houses.iter().zip(lacking) {
            out.within(extra, !ZERO);
            out.distinct(&[&house[..], &[extra]].concat());
            house
                .iter()
                .for_each(|&cell| crossings[usize::from(cell)].push(extra));
        }
    }
    for cells in crossings {
        out.filtered(&cells, Box::new(AtZero));
    }
}

/// The rows, the columns, and any regions that are neither.
fn families(it: &Instance) -> Vec<Vec<Vec<CellIndex>>> {
    let are_lines = matches!(it.houses.regions.cut, Cut::Boxes(1, _) | Cut::Boxes(_, 1));
    let families = it.houses.families().into_iter();
    let own = families.filter(|family| family.0 != HouseKind::Box || !are_lines);
    own.map(|family| family.1).collect()
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let (families, side) = (families(it), it.size - 1);
    let is_square =
        |houses: &Vec<Vec<_>>| houses.len() == side && houses.iter().all(|it| it.len() == side);
    it.needs(
        it.range.lowest() == 0
            && (2..=3).contains(&families.len())
            && families.iter().all(is_square),
        "one grid whose houses each have a cell for every digit but 0, and digits from 0",
    )?;
    let (wanted, first) = (side * families.len(), it.geometry.board_cells());
    let is_fit =
        it.cells.len() == wanted && it.cells.iter().all(|&cell| usize::from(cell) >= first);
    let cause = format!(
        "expected {wanted} extra cells: one for each row, then each column, then each region"
    );
    is_fit
        .then_some(())
        .ok_or_else(|| InvalidPuzzle::new("cells", cause))
}

/// If the first cell holds 0, the others differ.
struct AtZero;

impl Filter for AtZero {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (cell, lacking) = candidates.split_first_mut()?;
        let (mut filled, mut count, mut union) = (0u32, 0, 0);
        for &set in &*lacking {
            union |= set;
            if set.is_power_of_two() {
                (filled, count) = (filled | set, count + 1);
            }
        }
        if filled.count_ones() < count || bits(union).count() < lacking.len() {
            *cell &= !ZERO;
        } else if *cell == ZERO {
            let open = lacking.iter_mut().filter(|it| !it.is_power_of_two());
            open.for_each(|set| *set &= !filled);
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let [1, lacking @ ..] = ranks else {
            return None;
        };
        let twice = (1..lacking.len()).find(|&it| lacking[..it].contains(&lacking[it]))?;
        Some(format!(
            "has a 0 where two houses lack {}",
            range.digit(lacking[twice])
        ))
    }
}
