//! Whether the cells of a house can all differ. Where they cannot, as with too many odd cells, neither
//! guessing nor learning finds that out in any time.

use super::meter::Meter;
use super::model::Model;
use crate::puzzle::{MAX_SIZE, bits};

/// Whether each house has a way to give its cells different digits from their `sets`.
pub(super) fn can_fill_houses(model: &Model, sets: &[u32], meter: &mut Meter) -> bool {
    model.houses().all(|house| {
        meter.spend(8 * house.len());
        let mut matching = Matching::default();
        house
            .iter()
            .all(|&cell| matching.add(sets[usize::from(cell)], &mut 0))
    })
}

#[derive(Default)]
struct Matching {
    taken: u32,
    /// For each digit that is taken, the candidates of its cell.
    holders: [u32; MAX_SIZE],
}

impl Matching {
    /// Gives a cell one of its `candidates`, and moves other cells to other digits if it must.
    fn add(&mut self, candidates: u32, tried: &mut u32) -> bool {
        let mut chosen = bits(candidates & !self.taken).next();
        while chosen.is_none()
            && let Some(digit) = bits(candidates & !*tried).next()
        {
            *tried |= digit;
            chosen = self
                .add(self.holders[digit.trailing_zeros() as usize], tried)
                .then_some(digit);
        }
        chosen.is_some_and(|digit| {
            self.taken |= digit;
            self.holders[digit.trailing_zeros() as usize] = candidates;
            true
        })
    }
}
