//! Tests of the reader as a whole, from bytes to records.

mod attempts;
mod bytes;
mod damage;
mod kinds;
mod layouts;
mod limits;
mod properties;
mod published;
mod sizes;
mod spellings;
mod variants;

use std::io::Read;

use super::Reader;

/// The puzzle from Wikipedia's article on Sudoku, and its solution.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each item as text: a board's cells or pencil marks, `line: damage`, or `error: cause`.
fn read_from(source: impl Read) -> Vec<String> {
    let describe = |item: Result<super::Record, super::ReadError>| match item {
        Ok(record) => match record.board {
            Ok(board) => format!("{board:?}"),
            Err(damage) => format!("{}: {damage}", record.line),
        },
        Err(error) => format!("error: {error}"),
    };
    Reader::new(source).map(describe).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    read_from(text.as_ref())
}

/// Reads `template` with `$P` for the puzzle, `$S` for its solution and `$G` for its nine rows,
/// and writes those two boards as `P` and `S` in the result.
fn read_template(template: &str) -> Vec<String> {
    let text = template
        .replace("$P", PUZZLE)
        .replace("$S", SOLUTION)
        .replace("$G", &rows(PUZZLE).join("\n"));
    let shorten = |item: String| item.replace(PUZZLE, "P").replace(SOLUTION, "S");
    read(text).into_iter().map(shorten).collect()
}

fn rows(board: &str) -> Vec<&str> {
    (0..9).map(|row| &board[row * 9..][..9]).collect()
}
