//! The `sudoku` crate behind C signatures, for solving that of tdoku.
//! As a library of its own it can be compiled for
//! the native CPU while our engine is not.

use sudoku::{Sudoku, Symmetry};

/// Counts to `limit`, and may write the first solution found.
// SAFETY: no other symbol of the benchmark has this name.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_crate_solve(
    puzzle: &[u8; 82],
    limit: usize,
    wants_grid: u32,
    solution: &mut [u8; 81],
    _guesses: &mut usize,
) -> usize {
    let Ok(sudoku) = Sudoku::from_bytes(std::array::from_fn(|cell| {
        puzzle[cell].saturating_sub(b'0')
    })) else {
        return 0;
    };
    if wants_grid == 0 {
        return sudoku.solutions_count_up_to(limit);
    }
    let mut first = [[0; 81]];
    let count = sudoku.solutions_up_to_buffer(&mut first, limit);
    *solution = first[0].map(|digit| digit + b'0');
    count
}

/// Does one piece of the work numbered `kind` on `board`, in place.
// SAFETY: no other symbol of the benchmark has this name.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_crate_make(kind: u32, board: &mut [u8; 81]) {
    let given = || Sudoku::from_bytes(board.map(|cell| cell.saturating_sub(b'0'))).unwrap();
    let made = match kind {
        0 => Sudoku::generate_with_symmetry(Symmetry::None),
        1 => Sudoku::generate_with_symmetry(Symmetry::HalfRotation),
        2 => Sudoku::generate_with_symmetry_from(given(), Symmetry::None),
        _ => given().canonicalized().unwrap().0,
    };
    *board = made.to_bytes();
}
