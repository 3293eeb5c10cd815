//! The attempt that the entries of a file make at a puzzle.

use crate::analysis::{Attempt, NoGrid};
use crate::formats::{Entries, Record};
use crate::puzzle::Puzzle;

/// What comes before the cause if the puzzle of a pair is malformed.
pub(crate) const BAD_PUZZLE: &str = "the puzzle: ";

/// The entries in a record of a file of attempts.
pub(crate) fn entries(record: Record) -> Entries {
    record
        .attempt
        .map_or(Entries::Board(record.board), |it| *it)
}

/// The error is the cause, for people to read.
pub(crate) fn attempt(puzzle: &Puzzle, entries: &Entries) -> Result<Attempt<Puzzle>, String> {
    match entries {
        Entries::Text(text) => Attempt::of_text(puzzle, text).map_err(|it| it.to_string()),
        Entries::Marked { cells, candidates } => {
            let read =
                |cells: &str, marks: &str| Puzzle::from_text(puzzle.rules().clone(), cells, marks);
            let attempt = read(cells, "")
                .and_then(|it| Attempt::of_marks(puzzle.clone(), it, &read("", candidates)?));
            attempt.map_err(|it| it.to_string())
        }
        Entries::Board(Err(damage)) => Err(damage.to_string()),
        Entries::Board(Ok(board)) => {
            let attempt = Attempt::of_puzzle(puzzle.clone(), board.clone());
            let attempt = attempt.map_err(|it| it.cause().to_owned())?;
            NoGrid::unless_whole(puzzle, board).map_err(|it| it.to_string())?;
            Ok(attempt)
        }
    }
}
