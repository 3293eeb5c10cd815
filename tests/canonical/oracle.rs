//! The canonical form by its definition: the smallest of all 3,359,232 arrangements.

use sudokud::board::Board;

use crate::support::boards::parse;

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |number: usize| {
        let [groups, within @ ..] = [1, 6, 36, 216].map(|unit| ORDERS[number / unit % 6]);
        std::array::from_fn(|i| groups[i / 3] * 3 + within[i / 3][i % 3])
    };
    (0..1296).map(order).collect()
}

pub fn form(board: &Board) -> Board {
    let cells: Vec<u8> = Board::positions()
        .map(|it| board.digit(it).unwrap_or(0))
        .collect();
    let orders = line_orders();
    let mut best = [u8::MAX; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                keep_smaller(&mut best, |row, column| {
                    cells[rows[row] * down + columns[column] * across]
                });
            }
        }
    }
    parse(&best.iter().map(u8::to_string).collect::<String>())
}

/// The smallest relabelling numbers the digits in order of appearance.
fn keep_smaller(best: &mut [u8; 81], digit_at: impl Fn(usize, usize) -> u8) {
    let (mut labels, mut count, mut is_smaller) = ([0; 10], 0, false);
    for (i, best) in best.iter_mut().enumerate() {
        let digit = usize::from(digit_at(i / 9, i % 9));
        if digit != 0 && labels[digit] == 0 {
            count += 1;
            labels[digit] = count;
        }
        is_smaller |= labels[digit] < *best;
        if is_smaller {
            *best = labels[digit];
        } else if labels[digit] > *best {
            return;
        }
    }
}
