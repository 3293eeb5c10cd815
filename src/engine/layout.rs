//! How a board's candidates are packed into 27 words.
//!
//! A word holds three cells, one from each band. A cell is a *field* of nine candidate bits,
//! with a guard bit above it that is zero at rest and catches the carry of an addition:
//!
//! ```text
//!  bit 29 28     20  19 18     10   9 8       0
//!       g 987654321   g 987654321   g 987654321
//!          band 2        band 1        band 0
//! ```
//!
//! The words form three *diagonals* of nine. A diagonal holds three boxes that share no row or
//! column, so one operation on its words advances all three, and word `3 * row + column` is that
//! place in each box:
//!
//! ```text
//!          stack 0  1  2
//!  band 0      [ 0  1  2 ]
//!  band 1      [ 2  0  1 ]    the diagonal of each box
//!  band 2      [ 1  2  0 ]
//! ```
//!
//! A box's neighbours in its band are the same field of the other two diagonals. Its neighbours
//! in its stack are those diagonals with their fields rotated.

use super::simd::Vector;
use crate::board::{Board, CELLS, Solution};

pub(super) const WORDS: usize = 27;
pub(super) const FIELD_BITS: u32 = 10;

/// The candidates of one field.
pub(super) const FIELD: u32 = 0x1ff;
/// The lowest bit of each field.
pub(super) const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// Every candidate of each field. Adding it subtracts one from a field, and sets the field's
/// guard unless the field was empty.
pub(super) const FULL: u32 = FIELD * ONES;
pub(super) const GUARDS: u32 = ONES << 9;

/// One board outside the lanes.
pub(super) type Frame = [u32; WORDS];

/// Each cell's candidates in row-major order; bit `d - 1` stands for the digit `d`.
pub(super) type Unpacked = [u16; CELLS];

/// The cell in each field of each word.
const CELL_IN: [[usize; 3]; WORDS] = {
    let mut cells = [[0; 3]; WORDS];
    let mut cell = 0;
    while cell < CELLS {
        let (word, shift) = PLACE_OF[cell];
        cells[word as usize][(shift as u32 / FIELD_BITS) as usize] = cell;
        cell += 1;
    }
    cells
};

/// The word of each cell, and the shift of its field.
pub(super) const PLACE_OF: [(u8, u8); CELLS] = {
    let mut places = [(0, 0); CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        let (band, stack) = (row / 3, column / 3);
        let diagonal = (stack + 3 - band) % 3;
        let word = diagonal * 9 + row % 3 * 3 + column % 3;
        places[cell] = (word, band * FIELD_BITS as u8);
        cell += 1;
    }
    places
};

#[inline(always)]
pub(super) fn pack(cells: &Unpacked) -> Frame {
    let mut frame = [0; WORDS];
    for (word, bands) in frame.iter_mut().zip(CELL_IN) {
        for (band, cell) in (0..).zip(bands) {
            *word |= u32::from(cells[cell]) << (band * FIELD_BITS);
        }
    }
    frame
}

#[inline(always)]
pub(super) fn unpack(frame: &Frame) -> Unpacked {
    let mut cells = [0; CELLS];
    for (word, bands) in frame.iter().zip(CELL_IN) {
        for (band, cell) in (0..).zip(bands) {
            cells[cell] = (word >> (band * FIELD_BITS) & FIELD) as u16;
        }
    }
    cells
}

#[inline(always)]
pub(super) fn frame_of(board: &Board) -> Frame {
    if board.has_pencil_marks() {
        return pack(&board.all_candidates().map(|digits| digits.bits()));
    }
    /// By band and digit: a field of candidates, already shifted.
    static FIELDS: [[u32; 256]; 3] = {
        let mut fields = [[0; 256]; 3];
        let mut i = 0;
        while i < 30 {
            let (band, digit) = (i / 10, i % 10);
            let field = if digit == 0 { FIELD } else { 1 << (digit - 1) };
            fields[band][digit] = field << (band as u32 * FIELD_BITS);
            i += 1;
        }
        fields
    };
    let digits = board.digits();
    let mut frame = [0; WORDS];
    for (word, bands) in frame.iter_mut().zip(CELL_IN) {
        for (fields, cell) in FIELDS.iter().zip(bands) {
            *word |= fields[usize::from(digits[cell])];
        }
    }
    frame
}

/// The grid of a frame in which every field has one candidate.
#[inline(always)]
pub(super) fn solution_of(frame: &Frame) -> Solution {
    let mut digits = [0; CELLS];
    for (word, bands) in frame.iter().zip(CELL_IN) {
        for (band, cell) in (0..).zip(bands) {
            digits[cell] = b'1' + (word >> (band * FIELD_BITS)).trailing_zeros() as u8;
        }
    }
    Solution::from_ascii(digits)
}

/// Each field without its lowest candidate.
#[inline(always)]
pub(super) fn without_lowest<V: Vector>(fields: V) -> V {
    fields & (fields + fields.splat(FULL))
}

/// All nine bits in each field that has any, and none in the others.
#[inline(always)]
pub(super) fn where_any<V: Vector>(fields: V) -> V {
    let guards = (fields + fields.splat(FULL)) & fields.splat(GUARDS);
    guards - (guards >> 9)
}

/// Moves each field up a place, and the last to the first. Bits 30 and 31 are left dirty.
#[inline(always)]
pub(super) fn rotate_up<V: Vector>(fields: V) -> V {
    fields << FIELD_BITS | fields >> (2 * FIELD_BITS)
}

/// The inverse of [`rotate_up`]. Bits 30 and 31 are left dirty.
#[inline(always)]
pub(super) fn rotate_down<V: Vector>(fields: V) -> V {
    fields >> FIELD_BITS | fields << (2 * FIELD_BITS)
}

/// The digits that are in at least two of three sets.
#[inline(always)]
pub(super) fn in_several<V: Vector>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}
