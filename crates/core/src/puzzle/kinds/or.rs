//! A choice: one or more of its constraints holds.

use crate::puzzle::definition::{Cells, Definition, Extra};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::filters::Branch;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    extra: Extra::Constraints,
    ..Definition::new("or", "choice", Cells::OfInner, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let branch = |inner| {
        let mut branch = Branch::new(it.range);
        (it.require_inner)(inner, &mut branch);
        branch
    };
    let mut branches = Vec::from_iter((0..it.inner_count).map(branch));
    let mut cells = Vec::from_iter(branches.iter_mut().flat_map(Branch::cells).map(|it| *it));
    cells.sort_unstable();
    cells.dedup();
    for cell in branches.iter_mut().flat_map(Branch::cells) {
        *cell = cells.partition_point(|it| it < cell) as CellIndex;
    }
    if !cells.is_empty() {
        out.filtered(&cells, Box::new(Choice(branches)));
    }
}

struct Choice(Vec<Branch>);

impl Filter for Choice {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (mut possible, mut tried, mut scratch) =
            (vec![0; candidates.len()], candidates.to_vec(), Vec::new());
        for branch in &self.0 {
            tried.copy_from_slice(candidates);
            if branch.narrow(&mut tried, &mut scratch) {
                possible
                    .iter_mut()
                    .zip(&tried)
                    .for_each(|(cell, set)| *cell |= set);
                if possible == candidates {
                    break;
                }
            }
        }
        candidates.copy_from_slice(&possible);
        Some(0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        (!self.0.iter().any(|it| it.holds(ranks))).then(|| "has no branch that holds".into())
    }

    fn cost(&self, cells: usize) -> usize {
        self.0.iter().map(|it| cells + it.cost()).sum()
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.0) + self.0.iter().map(Branch::bytes).sum::<usize>()
    }
}
