//! The oracle: the textbook backtracker. It shares no code with the engine.

use sudokud::board::Board;
use sudokud::puzzle::Position;

/// The first `limit` solutions in row-major order.
pub fn solutions(board: &Board, limit: usize) -> Vec<String> {
    let cells: Vec<Position> = Board::positions().collect();
    let mut grid = [0; 81];
    for (i, &cell) in cells.iter().enumerate() {
        match board.digit(cell) {
            Some(digit) if fits(&grid, i, digit) => grid[i] = digit,
            Some(_) => return Vec::new(),
            None => {}
        }
    }
    let mut found = Vec::new();
    fill(
        &mut grid,
        &|i, digit| board.candidates(cells[i]).contains(digit),
        &mut found,
        limit,
    );
    found
}

pub fn count(board: &Board, limit: usize) -> usize {
    solutions(board, limit).len()
}

/// Takes the first blank, tries 1 to 9, recurses, undoes.
fn fill(
    grid: &mut [u8; 81],
    allowed: &impl Fn(usize, u8) -> bool,
    found: &mut Vec<String>,
    limit: usize,
) {
    let Some(blank) = grid.iter().position(|&digit| digit == 0) else {
        return found.push(grid.iter().map(|digit| char::from(b'0' + digit)).collect());
    };
    for digit in 1..=9 {
        if found.len() < limit && fits(grid, blank, digit) && allowed(blank, digit) {
            grid[blank] = digit;
            fill(grid, allowed, found, limit);
            grid[blank] = 0;
        }
    }
}

/// Checks the row, the column and the box.
fn fits(grid: &[u8; 81], cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|i| {
        grid[row * 9 + i] != digit
            && grid[i * 9 + column] != digit
            && grid[corner + i / 3 * 9 + i % 3] != digit
    })
}
