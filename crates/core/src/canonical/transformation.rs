//! The changes to a board that keep the rules.

use crate::board::{Board, Cell};

/// A rearrangement and relabelling of a board that keeps rows, columns and boxes together.
///
/// First the board is transposed, if [`is_transposed`](Self::is_transposed). Then its
/// [`rows`](Self::rows) and [`columns`](Self::columns) are reordered, and its
/// [`digits`](Self::digits) replaced. Rows, columns and digits all count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transformation {
    is_transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
}

impl Transformation {
    /// `None` unless each part is a permutation of 1 to 9, and bands and stacks stay together.
    pub fn new(
        is_transposed: bool,
        rows: [u8; 9],
        columns: [u8; 9],
        digits: [u8; 9],
    ) -> Option<Self> {
        let is_valid = is_line_order(rows) && is_line_order(columns) && is_permutation(digits);
        is_valid.then_some(Self {
            is_transposed,
            rows,
            columns,
            digits,
        })
    }

    /// Whether rows and columns change places before anything else.
    pub fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    /// Row `r` of the result is row `rows[r - 1]` of the board, after any transposition.
    pub fn rows(&self) -> [u8; 9] {
        self.rows
    }

    /// Column `c` of the result is column `columns[c - 1]` of the board, after any transposition.
    pub fn columns(&self) -> [u8; 9] {
        self.columns
    }

    /// The digit `d` becomes `digits[d - 1]`. All nine appear, even if the board lacks some.
    pub fn digits(&self) -> [u8; 9] {
        self.digits
    }

    /// The transformed board. Pencil marks move and are relabelled as givens are.
    #[must_use]
    pub fn apply(&self, board: &Board) -> Board {
        Board::from_marks(Cell::table(|cell| {
            let row = usize::from(self.rows[cell.index() / 9] - 1);
            let column = usize::from(self.columns[cell.index() % 9] - 1);
            let source = if self.is_transposed {
                column * 9 + row
            } else {
                row * 9 + column
            };
            (board.marks_at(Cell::at(source)).iter())
                .map(|digit| self.digits[usize::from(digit - 1)])
                .collect()
        }))
    }
}

fn is_permutation(values: [u8; 9]) -> bool {
    let seen = (values.iter()).fold(0u16, |seen, &value| seen | 1 << value.min(10));
    seen == 0b11_1111_1110
}

/// Whether `lines` is a permutation in which each three come from one band or stack.
fn is_line_order(lines: [u8; 9]) -> bool {
    let is_together = |three: &[u8; 3]| {
        let [a, b, c] = three.map(|line| (line - 1) / 3);
        a == b && b == c
    };
    is_permutation(lines) && lines.as_chunks().0.iter().all(is_together)
}

#[cfg(test)]
mod tests {
    use super::Transformation;

    #[test]
    fn the_parts_must_be_permutations_that_keep_bands_and_stacks() {
        let good = [6, 4, 5, 9, 8, 7, 1, 2, 3];
        let accepted = |part| {
            [[part, good, good], [good, part, good], [good, good, part]].map(
                |[rows, columns, digits]| {
                    Transformation::new(false, rows, columns, digits).is_some()
                },
            )
        };
        assert_eq!(accepted(good), [true; 3]);
        assert_eq!(accepted([1, 2, 4, 3, 5, 6, 7, 8, 9]), [false, false, true]);
        for last in [0, 8, 10, 25, 255] {
            assert_eq!(accepted([1, 2, 3, 4, 5, 6, 7, 8, last]), [false; 3]);
        }
    }
}
