//! Seeded puzzles with one solution, and positions on the way to it.

use fastrand::Rng;
use sudokud::analysis::Attempt;
use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Outcome, Solver};
use sudokud::puzzle::{DigitSet, Position};

use crate::support::boards;

/// The engine's own suite holds it to the textbook, which is too slow for so many sparse boards.
pub fn solution(puzzle: &Board) -> Board {
    let answer = Solver::new().solve(puzzle, Options::new(Mode::CheckUnique));
    assert_eq!(answer.outcome, Outcome::Unique, "{puzzle:?}");
    answer.solution.unwrap().to_board().unwrap()
}

fn is_unique(board: &Board) -> bool {
    Solver::new()
        .solve(board, Options::new(Mode::CheckUnique))
        .outcome
        == Outcome::Unique
}

/// A puzzle that needs every one of its givens.
pub fn minimal(rng: &mut Rng) -> Board {
    let mut cells: Vec<Position> = Board::positions().collect();
    rng.shuffle(&mut cells);
    cells.into_iter().fold(boards::grid(rng), |board, cell| {
        let fewer = board.with(cell, Board::ALL_DIGITS);
        if is_unique(&fewer) { fewer } else { board }
    })
}

/// `count` puzzles from [`minimal`].
pub fn seeded(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| minimal(&mut rng))
}

/// An attempt with up to `entries` right digits, and up to `erasures` false marks rubbed out.
pub fn under_way(puzzle: &Board, entries: usize, erasures: usize, rng: &mut Rng) -> Attempt {
    let solution = solution(puzzle);
    let open: Vec<Position> = Board::positions()
        .filter(|&it| puzzle.digit(it).is_none())
        .collect();
    let mut board = Board::EMPTY;
    for i in 0..entries + erasures {
        let cell = open[rng.usize(..open.len())];
        let erased = if i < entries {
            Board::ALL_DIGITS
        } else {
            DigitSet::only(rng.u8(1..=9))
        };
        board = board.with(
            cell,
            (board.candidates(cell) - erased) | solution.candidates(cell),
        );
    }
    Attempt::new(puzzle.clone(), board)
}

/// A puzzle with no givens: every cell has two or more pencil marks.
pub fn of_pencil_marks(rng: &mut Rng) -> Board {
    loop {
        let grid = boards::grid(rng);
        let board = Board::positions().fold(Board::EMPTY, |board, cell| {
            let truth = grid.candidates(cell);
            let decoys = rng.choose_multiple((Board::ALL_DIGITS - truth).iter(), 2);
            board.with(cell, truth | DigitSet::from_iter(decoys))
        });
        if is_unique(&board) {
            return board;
        }
    }
}
