//! Whether givens clash. `Board::violation` says where.

use super::Board;

impl Board {
    /// Whether a digit repeats in a row, column or box.
    ///
    /// Each digit's bit is counted three times by the unions of the rows, columns and boxes,
    /// unless it repeats in one of them.
    pub(crate) fn has_clash(&self) -> bool {
        let (mut total, mut counted, mut columns) = (0, 0, [0; 9]);
        for band in self.digits.as_chunks::<27>().0 {
            let mut boxes = [0; 3];
            for row in band.as_chunks::<9>().0 {
                let bits = row.map(|digit| (1u32 << digit) >> 1);
                for (column, bit) in bits.into_iter().enumerate() {
                    columns[column] |= bit;
                    boxes[column / 3] |= bit;
                    total += bit;
                }
                counted += bits.into_iter().fold(0, |union, bit| union | bit);
            }
            counted += boxes.iter().sum::<u32>();
        }
        counted + columns.iter().sum::<u32>() != 3 * total
    }
}
