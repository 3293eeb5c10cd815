//! Where to branch when propagation stalls.
//!
//! The fast search does not guess a cell's digit. As tdoku does, it takes the band or stack that
//! is closest to decided, and guesses in which line of a box a digit lies. Both branches then
//! feed the band rule and the full-triad rule, which halves the guesses on hard boards.

use super::layout::{FIELD, FIELD_BITS, ONES, PLACE_OF, in_several, rotate_down, rotate_up};
use super::simd::Vector;
use super::sweep::Triads;

/// The rank of a band in which every digit's lines are known.
const DECIDED: u32 = 31;

/// The bands of all lanes, ranked. Index 0 is for bands, and 1 for stacks; field `n` is band or
/// stack `n`.
pub(super) struct BandRanking<V> {
    /// The digits that *roam*, that is have several lines, in the box of the first diagonal.
    first: [V; 2],
    /// The digits with the fewest arrangements: those that roam in just two boxes.
    narrow: [V; 2],
    /// `rank << 3 | is_stack << 2 | number` of the best band or stack.
    best: V,
}

impl<V: Vector> BandRanking<V> {
    #[inline(always)]
    pub(super) fn of([first, second, third]: &[Triads<V>; 3]) -> Self {
        let roaming = [
            [
                in_several(first.rows),
                in_several(second.rows),
                in_several(third.rows),
            ],
            [
                in_several(first.columns),
                rotate_up(in_several(second.columns)),
                rotate_down(in_several(third.columns)),
            ],
        ];
        let any = first.rows[0];
        let (mut narrow, mut best) = ([any; 2], any.splat(DECIDED << 3));
        for (is_stack, [a, b, c]) in roaming.into_iter().enumerate() {
            let (somewhere, everywhere) = (a | b | c, a & b & c);
            narrow[is_stack] = somewhere ^ everywhere;
            // One less than the count, modulo 32, so that a count of zero ranks last.
            let ranks = count_both(somewhere, everywhere) + any.splat(DECIDED * ONES);
            for number in 0..3 {
                let rank = ranks >> (number * FIELD_BITS) & any.splat(DECIDED);
                best = best.min(rank << 3 | any.splat((is_stack as u32) << 2 | number));
            }
        }
        Self {
            first: [roaming[0][0], roaming[1][0]],
            narrow,
            best,
        }
    }

    /// The guess for `lane`. None if every triad is decided, when sweeps will finish the board.
    #[inline(always)]
    pub(super) fn guess(&self, triads: &[Triads<V>; 3], lane: usize) -> Option<Guess> {
        let best = self.best.lanes()[lane];
        if best >> 3 == DECIDED {
            return None;
        }
        let (is_stack, number) = (best as usize >> 2 & 1, best & 3);
        let field = |vector: &V| vector.lanes()[lane] >> (number * FIELD_BITS) & FIELD;

        let (first, narrow) = (field(&self.first[is_stack]), field(&self.narrow[is_stack]));
        let digit = lowest(if narrow != 0 { narrow } else { first });
        // The last diagonal has seen the others, so no digit roams in it alone.
        let diagonal = usize::from(first & digit == 0);

        let band = if is_stack == 1 {
            [number, (number + 2) % 3][diagonal]
        } else {
            number
        };
        let digit = digit << (band * FIELD_BITS);
        let lines = [&triads[diagonal].rows, &triads[diagonal].columns][is_stack];
        let line = usize::from(lines[0].lanes()[lane] & digit == 0);
        Some(Guess {
            diagonal,
            words: &LINES[is_stack][line],
            digit,
        })
    }
}

/// The number of bits in each field of `a` and `b` together. Counts in octal digits first.
#[inline(always)]
fn count_both<V: Vector>(a: V, b: V) -> V {
    let (low_two, low_one) = (a.splat(0o333 * ONES), a.splat(0o111 * ONES));
    let in_a = a - (a >> 1 & low_two) - (a >> 2 & low_one);
    let in_b = b - (b >> 1 & low_two) - (b >> 2 & low_one);
    let (sums, seven) = (in_a + in_b, a.splat(7 * ONES));
    (sums & seven) + (sums >> 3 & seven) + (sums >> 6 & seven)
}

fn lowest(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

/// For the first two rows and columns of a box: its three words, then the six others.
static LINES: [[[u8; 9]; 2]; 2] = [
    [[0, 1, 2, 3, 4, 5, 6, 7, 8], [3, 4, 5, 0, 1, 2, 6, 7, 8]],
    [[0, 3, 6, 1, 2, 4, 5, 7, 8], [1, 4, 7, 0, 2, 3, 5, 6, 8]],
];

/// "In this box, this digit lies in this line."
pub(super) struct Guess {
    diagonal: usize,
    words: &'static [u8; 9],
    /// The digit's bit, in the field of the box.
    pub(super) digit: u32,
}

impl Guess {
    /// The words that lose the digit if the guess is right.
    #[inline(always)]
    pub(super) fn outside(&self) -> impl Iterator<Item = usize> {
        self.words[3..]
            .iter()
            .map(|&word| self.diagonal * 9 + usize::from(word))
    }

    /// The words that lose the digit if the guess is wrong.
    #[inline(always)]
    pub(super) fn inside(&self) -> impl Iterator<Item = usize> {
        self.words[..3]
            .iter()
            .map(|&word| self.diagonal * 9 + usize::from(word))
    }
}

/// The textbook's guess: the first open cell holds its lowest digit.
pub(super) struct FirstCell {
    pub(super) cell: usize,
    pub(super) word: usize,
    /// The lowest candidate, in place.
    pub(super) digit: u32,
    /// The cell's other candidates, in place.
    pub(super) others: u32,
}

impl FirstCell {
    /// Of a board that has no open cell before `start`, given its words by index.
    #[inline(always)]
    pub(super) fn of(start: usize, word_of: impl Fn(usize) -> u32) -> Option<Self> {
        for (cell, &(word, shift)) in PLACE_OF.iter().enumerate().skip(start) {
            let word = usize::from(word);
            let field = word_of(word) & FIELD << shift;
            let digit = lowest(field);
            if field != digit {
                return Some(Self {
                    cell,
                    word,
                    digit,
                    others: field ^ digit,
                });
            }
        }
        None
    }
}
