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

/// The word that holds `column` of a band's `row`.
#[inline(always)]
const fn word_at(band: usize, row: usize, column: usize) -> usize {
    let diagonal = (column / 3 + 3 - band) % 3;
    diagonal * 9 + row * 3 + column % 3
}

/// The word of each cell, and the shift of its field.
pub(super) const PLACE_OF: [(u8, u8); CELLS] = {
    let mut places = [(0, 0); CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let band = cell / 27;
        let word = word_at(band, cell / 9 % 3, cell % 9);
        places[cell] = (word as u8, band as u8 * FIELD_BITS as u8);
        cell += 1;
    }
    places
};

/// Visits each word with its three cells. The inner loop unrolls to constant offsets.
#[inline(always)]
fn for_each_word(mut visit: impl FnMut(usize, [usize; 3])) {
    for row in 0..3 {
        for column in 0..9 {
            let cell = |band: usize| band * 27 + row * 9 + (column + 3 * band) % 9;
            visit(word_at(0, row, column), [cell(0), cell(1), cell(2)]);
        }
    }
}

pub(super) fn pack(cells: &Unpacked) -> Frame {
    let mut frame = [0; WORDS];
    for_each_word(|word, bands| {
        let [low, middle, high] = bands.map(|cell| u32::from(cells[cell]));
        frame[word] = low | middle << FIELD_BITS | high << (2 * FIELD_BITS);
    });
    frame
}

pub(super) fn unpack(frame: &Frame) -> Unpacked {
    let mut cells = [0; CELLS];
    for_each_word(|word, bands| {
        for (band, cell) in (0..).zip(bands) {
            cells[cell] = (frame[word] >> (band * FIELD_BITS) & FIELD) as u16;
        }
    });
    cells
}

/// By band and digit: that given's field, in place. Any byte is an index, so none is checked.
static FIELD_OF: [[u32; 256]; 3] = {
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

/// Hands each word of `board` to `store`, with its index.
#[inline(always)]
pub(super) fn pack_board(board: &Board, mut store: impl FnMut(usize, u32)) {
    if board.has_pencil_marks() {
        let frame = pack(&board.marks().map(|digits| digits.bits()));
        return (0..WORDS).for_each(|word| store(word, frame[word]));
    }
    let field = |band: usize, cell: usize| FIELD_OF[band][usize::from(board.digits()[cell])];
    for_each_word(
        #[inline(always)]
        |word, [a, b, c]| store(word, field(0, a) | field(1, b) | field(2, c)),
    );
}

/// Writes the grid of a board in which every field has one candidate, given its words by index.
#[inline(always)]
pub(super) fn unpack_solution(word_of: impl Fn(usize) -> u32, solution: &mut Solution) {
    // In the order of band 0's cells, and padded to whole vectors.
    let mut words = [0; 32];
    for_each_word(
        #[inline(always)]
        |word, [cell, ..]| words[cell] = word_of(word),
    );
    // The exponent of a float is the place of its highest bit, and converting vectorises.
    let mut bands = [[0; 32]; 3];
    for (band, digits) in (0..).zip(&mut bands) {
        for (digit, word) in digits.iter_mut().zip(words) {
            let field = (word >> (band * FIELD_BITS) & FIELD) as i32;
            *digit = (((field as f32).to_bits() >> 23) as u8).wrapping_sub(127 - b'1');
        }
    }
    // The rows of bands 1 and 2 come out rotated by one and two boxes.
    let (rows, _) = solution.as_mut_bytes().as_chunks_mut::<9>();
    for (band, digits) in bands.iter().enumerate() {
        for row in 0..3 {
            let (right, left) = digits[row * 9..][..9].split_at(9 - 3 * band);
            rows[band * 3 + row][..3 * band].copy_from_slice(left);
            rows[band * 3 + row][3 * band..].copy_from_slice(right);
        }
    }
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
    (guards - (guards >> 9)).computed()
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
