//! Where each lane guesses: in the cell whose candidates cost least, by the costs of
//! [`branching`](crate::variant_engine::branching). To try the places of a digit too would take
//! longer than it saves.

use super::cells::{MAX_CELLS, MAX_DIGITS, Rows, is_zero, without_lowest};
use crate::engine::{Row, ShortWork, Shorts};
use crate::puzzle::bits;

/// For each cell and digit. Those of a cell have a sum below the highest number.
pub(super) type Costs = [[u16; MAX_DIGITS]; MAX_CELLS];

pub(super) struct Choose<'a> {
    /// The cells that any lane may have open, each with all its candidates.
    pub(super) open: &'a [(u8, u16)],
    pub(super) rows: &'a Rows,
    pub(super) costs: &'a Costs,
}

impl ShortWork for Choose<'_> {
    /// Each lane's cheapest open cell, or a number above any cell if it is full.
    type Output = Row;

    #[inline(always)]
    fn run<V: Shorts>(self, zero: V) -> Row {
        let (mut least, mut cheapest) = (!zero, !zero);
        for &(cell, digits) in self.open {
            let set = zero.load(&self.rows[usize::from(cell)]);
            let (costs, mut cost) = (&self.costs[usize::from(cell)], zero);
            for digit in bits(digits.into()) {
                let bit = zero.splat(digit as u16);
                let own = zero.splat(costs[digit.trailing_zeros() as usize % MAX_DIGITS]);
                cost = cost + (own & (set & bit).equals(bit));
            }
            let lower = least.min(cost | is_zero(without_lowest(set)));
            let stays = lower.equals(least);
            cheapest = (cheapest & stays) | (zero.splat(cell.into()) & !stays);
            least = lower;
        }
        cheapest.to_row()
    }
}
