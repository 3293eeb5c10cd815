//! Full all-different filtering of one row, column or box (Régin, 1994).
//!
//! A candidate stays only if some perfect matching of cells to digits uses it. That covers naked
//! and hidden subsets of every size, and the pigeonhole contradictions on which guessing explodes.

/// Removes each candidate that is in no perfect matching. False if there is no such matching.
pub(super) fn filter(cells: &mut [u16; 9]) -> bool {
    let mut matching = Matching {
        cells,
        cell_of: [0; 9],
        taken: 0,
    };
    if !(0..9).all(|cell| matching.augment(cell, &mut 0)) {
        return false;
    }
    let cell_of = matching.cell_of;

    // A digit leads to the other digits that its cell could take instead. A cell can change to
    // a digit just when that digit leads back to its own, closing a cycle of exchanges.
    let mut leads_to = cell_of.map(|cell| cells[usize::from(cell)]);
    for via in 0..9 {
        let onward = leads_to[via];
        for digits in &mut leads_to {
            *digits |= onward * (*digits >> via & 1);
        }
    }
    for (own, cell) in leads_to.iter().zip(cell_of) {
        // Digits on a common cycle lead to the same set, and no others do.
        let cycle = (0..9).map(|digit| u16::from(leads_to[digit] == *own) << digit);
        cells[usize::from(cell)] &= cycle.sum::<u16>();
    }
    true
}

struct Matching<'a> {
    cells: &'a [u16; 9],
    /// By digit; meaningful for those in `taken`.
    cell_of: [u8; 9],
    taken: u16,
}

impl Matching<'_> {
    /// Finds a digit for `cell`, moving earlier cells to other digits if it must.
    fn augment(&mut self, cell: u8, tried: &mut u16) -> bool {
        let candidates = self.cells[usize::from(cell)];
        let free = candidates & !self.taken;
        if free != 0 {
            let digit = free.trailing_zeros() as usize;
            self.taken |= 1 << digit;
            self.cell_of[digit] = cell;
            return true;
        }
        while candidates & !*tried != 0 {
            let digit = (candidates & !*tried).trailing_zeros() as usize;
            *tried |= 1 << digit;
            if self.augment(self.cell_of[digit], tried) {
                self.cell_of[digit] = cell;
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::filter;

    /// Adds every permutation that fits `cells` to `used`.
    fn try_all(cells: &[u16; 9], chosen: &mut Vec<u16>, used: &mut [u16; 9]) {
        let Some(candidates) = cells.get(chosen.len()) else {
            return used
                .iter_mut()
                .zip(chosen)
                .for_each(|(used, bit)| *used |= *bit);
        };
        for bit in (0..9).map(|digit| 1 << digit) {
            if candidates & bit != 0 && !chosen.contains(&bit) {
                chosen.push(bit);
                try_all(cells, chosen, used);
                chosen.pop();
            }
        }
    }

    #[test]
    fn keeps_exactly_the_candidates_of_some_permutation() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..2000 {
            let mut cells = [0; 9].map(|_| rng.u16(..512) & rng.u16(..512) | 1 << rng.u8(..9));
            let mut used = [0; 9];
            try_all(&cells, &mut Vec::new(), &mut used);
            let filtered = filter(&mut cells).then_some(cells);
            assert_eq!(filtered, (used != [0; 9]).then_some(used));
        }
    }
}
