//! The steps for rules between two cells.

use super::cells::{Cells, MAX_DIGITS, if_single};
use crate::engine::Shorts;
use crate::lists::Lists;

/// Digits that are looked up together.
const RUN: usize = 3;

/// Maps a set of digits to the union of a set for each. For each run of digits, it has the low
/// bytes for their eight subsets and then the high bytes.
pub(super) struct DigitMap(Box<[[u8; 16]]>);

impl DigitMap {
    /// For sets within `digits`.
    pub(super) fn new(digits: u16, image: impl Fn(usize) -> u16) -> Self {
        let table = |first: usize| {
            let mut unions = [0; 1 << RUN];
            for subset in 1..unions.len() {
                let digit = (first + subset.trailing_zeros() as usize).min(MAX_DIGITS - 1);
                unions[subset] = unions[subset & (subset - 1)] | image(digit);
            }
            std::array::from_fn(|it| unions[it % 8].to_le_bytes()[it / 8])
        };
        let len = MAX_DIGITS - digits.leading_zeros() as usize;
        Self((0..len).step_by(RUN).map(table).collect())
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    #[inline(always)]
    fn of<V: Shorts>(&self, mut set: V) -> V {
        let mut union = set.splat(0);
        for &table in &self.0 {
            let indices = ((set & set.splat(7)) * set.splat(0x0101)) | set.splat(0x0800);
            (union, set) = (union | indices.look_up(table), set >> RUN as u32);
        }
        union
    }
}

/// `cell` differs from each of the `others`.
#[inline(always)]
pub(super) fn apart<V: Shorts>(cell: u8, others: &[u8], cells: &mut Cells<V>) {
    let mut taken = cells.zero;
    for &other in others {
        taken = taken | if_single(cells.get(other));
    }
    cells.keep(cell, !taken);
}

/// Each of the `others` holds one of the `partners` of the digit in `cell`.
#[inline(always)]
pub(super) fn related<V: Shorts>(
    cell: u8,
    others: &[u8],
    partners: &DigitMap,
    cells: &mut Cells<V>,
) {
    let allowed = partners.of(cells.get(cell));
    for &other in others {
        cells.keep(other, allowed);
    }
}

/// If a house has a digit only in one cell or in those related to it, that cell holds the digit or
/// a partner of it.
pub(super) struct Nearby {
    /// For each such house: the digits that it has yet to place, and its other cells.
    pub(super) digits: Vec<u16>,
    pub(super) elsewhere: Lists<u8>,
    /// For a digit that is nearby, what the cell cannot hold.
    pub(super) clashes: DigitMap,
}

impl Nearby {
    #[inline(always)]
    pub(super) fn apply<V: Shorts>(&self, cell: u8, cells: &mut Cells<V>) {
        let mut nearby = cells.zero;
        for (house, &digits) in self.digits.iter().enumerate() {
            let mut union = cells.zero;
            for &other in &self.elsewhere[house] {
                union = union | cells.get(other);
            }
            nearby = nearby | (union.splat(digits) & !union);
        }
        cells.keep(cell, !self.clashes.of(nearby));
    }
}
