//! XY-wing and XYZ-wing: a pivot that forces z into one of two wings.
//!
//! ```text
//! xy .  . | .  xz .    If the pivot is x, the right wing is z. If it is y, the
//! .  .  . | .  .  .    lower wing is z. So the cell marked *, which sees both, is
//! yz .  . | .  *  .    not z. A pivot xyz may be z itself, so * must see it too.
//! ```

use crate::board::Cell;
use crate::language::{or, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, see_and_cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::{box_of, in_peer_order};

pub(in crate::logic) struct Wing {
    technique: Technique,
    pivot: Cell,
    wings: [Cell; 2],
    z: Digit,
    targets: Cells,
}

/// `PIVOT_DIGITS` is 2 for an XY-wing, and 3 for an XYZ-wing.
pub(in crate::logic) fn find<const PIVOT_DIGITS: usize>(grid: &Grid) -> Option<Wing> {
    let by_count = grid.cells_by_count();
    by_count[PIVOT_DIGITS - 1].iter().find_map(|pivot| {
        let digits = grid.digits(pivot);
        let near = (by_count[1] & Cells::peers(pivot)).iter();
        let fits = |&cell: &Cell| (grid.digits(cell) & digits).len() == PIVOT_DIGITS - 1;
        let wings: Cells = near.filter(fits).collect();
        if !wings.has_several() {
            return None;
        }
        in_peer_order(pivot, wings).find_map(|first| {
            in_peer_order(pivot, wings).find_map(|second| wing(grid, pivot, [first, second]))
        })
    })
}

fn wing(grid: &Grid, pivot: Cell, wings: [Cell; 2]) -> Option<Wing> {
    let (digits, [a, b]) = (grid.digits(pivot), wings.map(|cell| grid.digits(cell)));
    let shared = a & b;
    if shared.len() != 1 || a | b != digits | shared {
        return None;
    }
    let z = shared.first_digit();
    let cells = Cells::from_iter([pivot, wings[0], wings[1]]);
    let targets = (cells & grid.cells_with(z)).common_peers() & grid.cells_with(z);
    (!targets.is_empty()).then_some(Wing {
        technique: if digits.has(z) {
            Technique::XyzWing
        } else {
            Technique::XyWing
        },
        pivot,
        wings,
        z,
        targets,
    })
}

impl Finding for Wing {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Remove(Candidates::new(self.targets, self.z.mask()))
    }

    fn basis(&self, _: &Grid) -> Candidates {
        let [first, second] = self.wings;
        Candidates::new(Cells::from_iter([self.pivot, first, second]), Mask::ALL)
    }

    fn describe(&self, grid: &Grid) -> Description {
        let Self {
            pivot, wings, z, ..
        } = *self;
        let ([first, second], [x, y]) = (wings, wings.map(|it| grid.other_digit(it, z)));
        let digits = or(grid.digits(pivot).digits());
        let (holders, seen) = match self.technique {
            Technique::XyWing => (or(wings), "both"),
            _ => (or([pivot, wings[0], wings[1]]), "three"),
        };
        Description {
            pattern: grid.candidates(Cells::from_iter([pivot, wings[0], wings[1]]), Mask::ALL),
            nudge: say::wing_nudge(self.technique, box_of(pivot)),
            explanation: sentences([
                say::wing(pivot, digits, x, first, y, second, z, holders),
                see_and_cannot_be(self.targets, seen, z.mask()),
            ]),
            ..Description::default()
        }
    }
}
