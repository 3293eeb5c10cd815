//! ALS-XZ: two [almost locked sets](super::almost_locked).
//!
//! ```text
//! A: xa  az     Every x of A sees every x of B, so one set lacks x. That set must
//!    │          use all its other digits, z among them. A cell that sees every z
//! B: xbz bz     of both sets is not z.
//! ```

use super::almost_locked::AlmostLocked;
use crate::language::{and, or, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, see_and_cannot_be};
use crate::logic::technique::Technique;

/// The smallest so many sets are paired. Real puzzles have a few hundred.
const MAX_SETS: usize = 512;

/// The one with the fewest cells.
pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let sets = AlmostLocked::smallest(grid, 7, MAX_SETS);
    let mut best: Option<(&AlmostLocked, &AlmostLocked, [Digit; 2])> = None;
    for (position, a) in sets.iter().enumerate() {
        for b in &sets[position + 1..] {
            if best.is_some_and(|(x, y, _)| x.size + y.size <= a.size + b.size) {
                break;
            }
            if let Some(digits) = link(grid, a, b) {
                best = Some((a, b, digits));
            }
        }
    }
    best.map(|(a, b, digits)| describe(grid, a, b, digits))
}

/// The digits x and z, if there are any that remove something.
#[inline]
fn link(grid: &Grid, a: &AlmostLocked, b: &AlmostLocked) -> Option<[Digit; 2]> {
    let shared = a.digits & b.digits;
    if shared.len() < 2 || !(a.cells & b.cells).is_empty() {
        return None;
    }
    let is_restricted =
        |x: &Digit| (grid.cells_with(*x) & b.cells).is_within(a.watchers.0[x.index()]);
    shared.digits().filter(is_restricted).find_map(|x| {
        let z = (shared - x.mask())
            .digits()
            .find(|&z| !targets(a, b, z).is_empty())?;
        Some([x, z])
    })
}

fn targets(a: &AlmostLocked, b: &AlmostLocked, z: Digit) -> Cells {
    a.watchers.0[z.index()] & b.watchers.0[z.index()]
}

fn describe(grid: &Grid, a: &AlmostLocked, b: &AlmostLocked, [x, z]: [Digit; 2]) -> Described {
    let (cells, targets) = (a.cells | b.cells, targets(a, b, z));
    let units = if a.unit == b.unit {
        and([a.unit])
    } else {
        and([a.unit, b.unit])
    };
    let holders = or((cells & grid.cells_with(z)).iter());
    Described {
        technique: Technique::AlsXz,
        removals: Candidates::new(targets, z.mask()),
        basis: Candidates::new(cells, Mask::ALL),
        description: Description {
            pattern: grid.candidates(cells, Mask::ALL),
            area: a.cells,
            nudge: say::als_xz_nudge(units),
            explanation: sentences([
                say::als_xz(a.introduce(), b.introduce(), x, z, holders),
                see_and_cannot_be(targets, "each", z.mask()),
            ]),
            ..Description::default()
        },
    }
}
