//! A zipper line: cells that mirror each other have one sum, which is the middle digit if there is one.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, equate_sums};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("zipper", "zipper line", Cells::AtLeast(2), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let (cells, half) = (it.cells, it.cells.len() / 2);
    let pairs =
        Vec::from_iter((0..half).map(|index| [cells[index], cells[cells.len() - 1 - index]]));
    if cells.len() % 2 == 1 {
        pairs
            .iter()
            .for_each(|pair| out.equal_sums(&[cells[half]], pair));
    } else {
        equate_sums(&Vec::from_iter(pairs.iter().map(|it| &it[..])), out);
    }
}
