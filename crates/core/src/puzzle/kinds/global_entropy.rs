//! Global entropy: every 2×2 has a digit from each third of the digits.

use std::sync::LazyLock;

use super::entropic::check;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Classes, Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "global_entropy",
        "global entropy rule",
        Cells::None,
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    require_in_squares(it, Classes::Thirds(it.range), out);
}

/// Every 2×2 has a digit of each of three `classes`.
pub(super) fn require_in_squares(it: &Instance, classes: Classes, out: &mut dyn Requirements) {
    let filter =
        EachClass([0, 1, 2].map(|class| it.range.ranks_where(|digit| classes.of(digit) == class)));
    for first in it.all_cells() {
        let square = (0..4).map(|at| it.geometry.step(first.into(), at / 2, at % 2));
        if let Some(cells) = square.collect::<Option<Vec<_>>>() {
            out.filtered(&cells, Box::new(filter));
        }
    }
}

/// Four cells hold a digit of each of three sets, which have every digit between them.
#[derive(Clone, Copy)]
struct EachClass([u32; 3]);

/// By the classes that each of four cells may have, as three bits a cell: those that it has in some
/// choice of all three.
static SUPPORTED: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let choice = |number: u16| [0, 1, 2, 3].map(|cell| 1 << (number / 3u16.pow(cell) % 3));
    let whole = (0..81)
        .map(choice)
        .filter(|it| it.iter().fold(0, |all, class| all | class) == 0b111);
    let choices = Vec::from_iter(whole.map(|it| it.iter().fold(0, |all, class| all << 3 | class)));
    let supported = |open: u16| {
        choices
            .iter()
            .filter(|&it| it & !open == 0)
            .fold(0, |all, it| all | it)
    };
    (0..1 << 12).map(supported).collect()
});

impl Filter for EachClass {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let classes = |cell: u32| {
            self.0
                .iter()
                .fold(0, |all, set| all << 1 | usize::from(cell & set != 0))
        };
        let mut supported = SUPPORTED[candidates
            .iter()
            .fold(0, |all, &cell| all << 3 | classes(cell))];
        for cell in candidates.iter_mut().rev() {
            let mut kept = 0;
            for set in self.0.iter().rev() {
                kept |= set * u32::from(supported & 1);
                supported >>= 1;
            }
            *cell &= kept;
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let &lacking = self
            .0
            .iter()
            .find(|&set| ranks.iter().all(|&it| set & bit(it) == 0))?;
        let names = Vec::from_iter(range.to_digits(lacking).iter().map(|it| it.to_string()));
        Some(format!("has a 2x2 with no {}", names.join(" or ")))
    }
}
