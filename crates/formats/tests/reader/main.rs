//! Tests of the reader as a whole, from bytes to records.

mod attempts;
mod binary;
mod bytes;
mod damage;
mod fpuzzles;
mod iss;
mod kinds;
mod layouts;
mod limits;
mod overlapping;
mod properties;
mod rows;
mod rules_beside;
mod sizes;
mod spellings;
mod variants;

use std::io::Read;

use sudokud_core::analysis::Attempt;
use sudokud_core::board::Board;
use sudokud_core::puzzle::Puzzle;
use sudokud_formats::{Defaults, Entries, Options, ReadError, Reader, Record, Target};

/// The puzzle from Wikipedia's article on Sudoku, and its solution.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each item as text: a board's cells or pencil marks, `line: damage`, or `error: cause`.
fn read_from(source: impl Read) -> Vec<String> {
    let describe = |item: Result<Record, ReadError>| match item {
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

/// `template` with `$P` for the puzzle, `$S` for its solution, `$G` for its nine rows and `$B` for
/// another puzzle.
fn fill(template: &str) -> String {
    let other: String = PUZZLE.chars().rev().collect();
    let parts = [
        ("$P", PUZZLE),
        ("$S", SOLUTION),
        ("$G", &rows(PUZZLE).join("\n")),
        ("$B", &other),
    ];
    parts
        .into_iter()
        .fold(template.into(), |text, (mark, part)| {
            text.replace(mark, part)
        })
}

/// The attempt of a record if it has one, or else its board.
fn entries(record: Record) -> Result<Puzzle, String> {
    match record
        .attempt
        .map_or(Entries::Board(record.board.clone()), |it| *it)
    {
        Entries::Board(board) => board.map_err(|it| it.to_string()),
        Entries::Text(text) => Attempt::of_text(record.board.unwrap_or(Board::EMPTY.into()), &text)
            .map(|it| it.entries)
            .map_err(|it| it.to_string()),
        Entries::Marked { cells, candidates } => Puzzle::from_text(
            sudokud_core::puzzle::Rules::classic().clone(),
            cells,
            candidates,
        )
        .map_err(|it| it.to_string()),
    }
}

/// `P` and `S` for those boards, `B` for another, `!` for damage, `?` for an error that asks for the
/// attempt's column, and `E` for any other.
fn letters_with(template: &str, options: Options) -> String {
    let letter = |item: Result<Record, ReadError>| match item
        .map(|it| entries(it).map(|it| it.to_string()))
    {
        Ok(Ok(board)) if board == PUZZLE => 'P',
        Ok(Ok(board)) if board == SOLUTION => 'S',
        Ok(Ok(_)) => 'B',
        Ok(Err(_)) => '!',
        Err(error) if error.to_string().contains("--attempt-column") => '?',
        Err(_) => 'E',
    };
    Reader::with_options(fill(template).as_bytes(), options)
        .map(letter)
        .collect()
}

fn letters(template: &str) -> String {
    letters_with(template, Options::default())
}

/// The items of a template, with `P` and `S` for those boards.
fn read_template(template: &str) -> Vec<String> {
    let shorten = |item: String| item.replace(PUZZLE, "P").replace(SOLUTION, "S");
    read(fill(template)).into_iter().map(shorten).collect()
}

fn rows(board: &str) -> Vec<&str> {
    (0..9).map(|row| &board[row * 9..][..9]).collect()
}

fn with_defaults(defaults: Defaults) -> Options {
    Options {
        defaults,
        ..Options::default()
    }
}

fn sized(size: usize) -> Options {
    with_defaults(Defaults::default().with_size(size).unwrap())
}

fn attempts() -> Options {
    Options {
        target: Target::Attempts,
        ..Options::default()
    }
}

/// A reader of a source that may pause.
fn interactive<R: Read>(source: R) -> Reader<R> {
    Reader::with_options(
        source,
        Options {
            is_interactive: true,
            ..Options::default()
        },
    )
}
