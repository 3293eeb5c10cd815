//! An answer that repeats its puzzle, as in `Puzzle: … Solution: …`.

use super::cells::{self, MIN_BOARD_CELLS};
use super::error::{Cause, Damage};
use super::names::Role;
use sudokud_core::board::CELLS;
use sudokud_core::puzzle::Puzzle;

/// The attempt in `text`, where `puzzle` is what it reads as when a puzzle is wanted. That reading
/// passes over a solution, so it may be only the echo of the question.
pub(super) fn attempt_in(text: &str, puzzle: Puzzle) -> Result<Puzzle, Damage> {
    let board = match puzzle.into_plain_board() {
        Ok(board) => board,
        Err(variant) => return Ok(variant),
    };
    if text.len() == CELLS || cells::is_full(&board) {
        return Ok(board.into());
    }
    let mut others = cells::words(text).filter(|word| {
        (MIN_BOARD_CELLS..2 * CELLS).contains(&word.len())
            && cells::resembles_board(word)
            && cells::parse_exact(word).is_none_or(|other| other.digits() != board.digits())
    });
    let names_answer = || cells::words(text).any(|word| Role::of(word.as_bytes()).is_answer());
    match (others.next(), others.next()) {
        (None, _) => Ok(board.into()),
        (Some(answer), None) if names_answer() => cells::parse(answer).map(Puzzle::from),
        _ => Err(Cause::TwoPuzzles.into()),
    }
}
