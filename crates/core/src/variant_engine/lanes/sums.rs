//! The step for any other sum: by the bounds of [`sum`](crate::variant_engine::sum), and exactly in
//! the lanes in which two of its cells are open.
//!
//! Here a digit is its bit's index, and its *mirror image* is 15 less that. So subtracting a cell
//! is adding its image, and an upper bound is a lower bound of the images.

use super::cells::{Cells, is_zero, without_lowest};
use crate::engine::Shorts;

pub(super) const MAX_TERMS: usize = 32;
pub(super) const LAST_INDEX: u16 = 15;

/// The next members of a sum, which all differ and have one sign.
pub(super) struct Part {
    pub(super) len: usize,
    pub(super) is_subtracted: bool,
}

pub(super) struct Sum {
    pub(super) parts: Box<[Part]>,
    /// Of the digits that are added and the images of the others; and then the other way round.
    pub(super) totals: [u16; 2],
}

/// What the first pass leaves for the second. In each pair, the first is of what is added.
#[derive(Clone, Copy)]
pub(super) struct Term<V> {
    sets: [V; 2],
    /// The most that it can be if the sum has no slack.
    limits: [V; 2],
    /// The open cells of its part.
    open_in_part: V,
}

impl<V: Shorts> Term<V> {
    pub(super) fn new(zero: V) -> Self {
        Self {
            sets: [zero; 2],
            limits: [zero; 2],
            open_in_part: zero,
        }
    }
}

impl Sum {
    #[inline(always)]
    pub(super) fn apply<V: Shorts>(
        &self,
        members: &[u8],
        terms: &mut [Term<V>],
        cells: &mut Cells<V>,
    ) {
        let zero = cells.zero;
        let (mut least, mut open_sets) = ([zero; 2], [zero; 2]);
        let (mut open, mut rest) = (zero, zero.splat(self.totals[0]));
        let mut start = 0;
        for part in &self.parts {
            let (members, terms) = (
                &members[start..][..part.len],
                &mut terms[start..][..part.len],
            );
            start += part.len;
            // For each side: the lowest different digits, the highest of those, and how far their sum is
            // above that of digits which may repeat.
            let (mut lowest, mut top, mut excess) = ([zero; 2], [zero; 2], [zero; 2]);
            let open_before = open;
            for (&cell, term) in members.iter().zip(&mut *terms) {
                let set = cells.get(cell);
                let image = mirrored(set);
                term.sets = if part.is_subtracted {
                    [image, set]
                } else {
                    [set, image]
                };
                let is_filled = is_zero(without_lowest(set));
                open = open - !is_filled;
                for side in 0..2 {
                    let low = term.sets[side] & (zero - term.sets[side]);
                    term.limits[side] = index_of(low);
                    open_sets[side] = open_sets[side] ^ (term.sets[side] & !is_filled);
                    if part.len == 1 {
                        top[side] = term.limits[side];
                        least[side] = least[side] + top[side];
                        continue;
                    }
                    // Adding a bit carries it to the first free place at or above its own.
                    let raised = (lowest[side] + low) & !lowest[side];
                    let index = index_of(raised);
                    lowest[side] = lowest[side] | raised;
                    top[side] = top[side].max(index);
                    least[side] = least[side] + index;
                    excess[side] = excess[side] + index - term.limits[side];
                }
                rest = rest - (term.limits[0] & is_filled);
            }
            for term in terms {
                term.open_in_part = open - open_before;
                for side in 0..2 {
                    term.limits[side] = top[side].min(term.limits[side] + excess[side]);
                }
            }
        }
        let mut slack = [zero; 2];
        for side in 0..2 {
            let total = zero.splat(self.totals[side]);
            cells.fail(least[side].saturating_sub(total));
            slack[side] = total - least[side];
        }
        // Of two open cells, each is the other's image, rotated. The bounds remove what wraps round.
        let (two, last) = (zero.splat(2), zero.splat(LAST_INDEX));
        let is_pair = open.equals(two);
        let turns = [bit((rest + zero.splat(1)) & last), bit(!rest & last)];
        let half = bit(rest >> 1) & is_zero(rest & zero.splat(1));
        let halves = [half, mirrored(half)];
        start = 0;
        for part in &self.parts {
            let (own, other) = (
                usize::from(part.is_subtracted),
                usize::from(!part.is_subtracted),
            );
            for (&cell, term) in members[start..][..part.len].iter().zip(&terms[start..]) {
                let below = up_to(term.limits[own] + slack[own]);
                let above = !(up_to(last.saturating_sub(term.limits[other] + slack[other])) >> 1);
                let image = open_sets[other] ^ term.sets[other];
                let partners = (image * turns[own]) | image.mul_high(turns[own]);
                let partners = partners & !(halves[own] & term.open_in_part.equals(two));
                let is_exact = is_pair & !is_zero(without_lowest(term.sets[0]));
                cells.keep(cell, below & above & (partners | !is_exact));
            }
            start += part.len;
        }
    }
}

/// The bits in reverse order.
#[inline(always)]
fn mirrored<V: Shorts>(set: V) -> V {
    const LOW: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
    const HIGH: [u8; 16] = {
        let (mut table, mut nibble) = (LOW, 0);
        while nibble < 16 {
            table[nibble] <<= 4;
            nibble += 1;
        }
        table
    };
    let nibbles = set.splat(0x0f0f);
    let bytes = (set & nibbles).look_up(HIGH) | ((set >> 4) & nibbles).look_up(LOW);
    (bytes * set.splat(0x100)) | (bytes >> 8)
}

/// The index of a single bit, or 0 of none. Each shift of a de Bruijn sequence has other top bits.
#[inline(always)]
fn index_of<V: Shorts>(bit: V) -> V {
    const SEQUENCE: u16 = 0x09af;
    const INDICES: [u8; 16] = {
        let (mut table, mut index) = ([0; 16], 0);
        while index < 16 {
            table[(SEQUENCE << index >> 12) as usize] = index;
            index += 1;
        }
        table
    };
    ((bit * bit.splat(SEQUENCE)) >> 12).look_up(INDICES)
}

/// The bits from 0 up to and with `index`.
#[inline(always)]
fn up_to<V: Shorts>(index: V) -> V {
    const BYTES: [u8; 16] = [
        1, 3, 7, 15, 31, 63, 127, 255, 255, 255, 255, 255, 255, 255, 255, 255,
    ];
    // The high byte looks up 8 less, which gives nothing if that is negative.
    let both = index.min(index.splat(LAST_INDEX)) * index.splat(0x0101);
    (both - index.splat(0x0800)).look_up(BYTES)
}

/// The bit with this `index`, or the last if there is none.
#[inline(always)]
fn bit<V: Shorts>(index: V) -> V {
    (up_to(index) >> 1) + index.splat(1)
}
