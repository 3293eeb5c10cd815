//! Boards for tests: a few famous ones, and seeded generators that do not use the engine.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use super::textbook;

/// LeetCode 37, and its solution.
pub const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const EASY_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// By Arto Inkala, 2012, and its solution.
pub const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const HARD_SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
/// By Peter Norvig. It has no solution, and simple solvers take minutes to find that out.
pub const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn parse(text: &str) -> Board {
    text.parse().unwrap()
}

/// A random symmetry of the rules: bands, rows, stacks, columns, digits and the diagonal.
pub fn permuted(board: &Board, rng: &mut Rng) -> Board {
    let [rows, columns] = [(); 2].map(|()| {
        let mut groups = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
        rng.shuffle(&mut groups);
        groups.iter_mut().for_each(|group| rng.shuffle(group));
        groups.concat()
    });
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits);
    let transposed = rng.bool();
    Board::from_candidates(std::array::from_fn(|i| {
        let (row, column) = (rows[i / 9], columns[i % 9]);
        let from = if transposed {
            Position::new(column, row)
        } else {
            Position::new(row, column)
        };
        board
            .candidates(from.unwrap())
            .iter()
            .map(|digit| digits[usize::from(digit) - 1])
            .collect()
    }))
}

/// A random full grid.
pub fn grid(rng: &mut Rng) -> Board {
    // The boxes of a diagonal share no line, so any filling of them can be completed.
    let mut cells = [Board::ALL_DIGITS; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        (0..9).for_each(|i| cells[corner + i / 3 * 9 + i % 3] = DigitSet::only(digits[i]));
    }
    permuted(
        &parse(&textbook::solutions(&Board::from_candidates(cells), 1)[0]),
        rng,
    )
}

/// `givens` random cells of `grid`.
pub fn part_of(grid: &Board, givens: usize, rng: &mut Rng) -> Board {
    let mut cells: Vec<Position> = Board::positions().collect();
    rng.shuffle(&mut cells);
    cells[givens..].iter().fold(grid.clone(), |board, &cell| {
        board.with(cell, Board::ALL_DIGITS)
    })
}

/// `board` with one given changed, so that it clashes with no other if that can be done.
pub fn with_typo(board: &Board, rng: &mut Rng) -> Board {
    let givens: Vec<Position> = board.givens().collect();
    let mut typo = || {
        board.with(
            givens[rng.usize(..givens.len())],
            DigitSet::only(rng.u8(1..=9)),
        )
    };
    (0..100)
        .map(|_| typo())
        .find(|typo| typo != board && typo.violation().is_none())
        .unwrap_or_else(typo)
}

/// A board on which the textbook is quick: unique, ambiguous, unsolvable or clashing, and now
/// and then with pencil marks.
pub fn any(rng: &mut Rng) -> Board {
    let grid = grid(rng);
    let board = part_of(&grid, rng.usize(30..48), rng);
    let cell = |rng: &mut Rng| Position::new(rng.u8(1..=9), rng.u8(1..=9)).unwrap();
    match rng.u8(..10) {
        0 | 1 => with_typo(&board, rng),
        2 => board.with(cell(rng), DigitSet::only(rng.u8(1..=9))),
        3 => (0..6).fold(board, |board, _| {
            let cell = cell(rng);
            let noise: DigitSet = (0..3).map(|_| rng.u8(1..=9)).collect();
            board.with(
                cell,
                if rng.u8(..8) == 0 {
                    noise
                } else {
                    noise | grid.candidates(cell)
                },
            )
        }),
        _ => board,
    }
}

/// `count` boards from [`any`].
pub fn mixed(seed: u64, count: usize) -> Vec<Board> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| any(&mut rng)).collect()
}

/// `count` permutations of `text`.
pub fn variants(text: &str, seed: u64, count: usize) -> Vec<Board> {
    let (board, mut rng) = (parse(text), Rng::with_seed(seed));
    (0..count).map(|_| permuted(&board, &mut rng)).collect()
}

/// Up to `givens` random givens that do not clash.
pub fn sparse(givens: usize, rng: &mut Rng) -> Board {
    (0..givens).fold(Board::EMPTY, |board, _| {
        let more = board.with(
            Position::new(rng.u8(1..=9), rng.u8(1..=9)).unwrap(),
            DigitSet::only(rng.u8(1..=9)),
        );
        if more.violation().is_none() {
            more
        } else {
            board
        }
    })
}
