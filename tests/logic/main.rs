//! Ratings and hints as a library. Every step goes through an independent checker.

mod checker;
mod corpus;
mod examples;
mod languages;
mod limits;
mod notes;
mod outcomes;
mod puzzles;
mod ratings;
#[path = "../support/mod.rs"]
mod support;
mod tampering;
mod techniques;
mod walkthroughs;

use sudokud::analysis::{Attempt, Hint, Rating, Step, Until};
use sudokud::board::Board;
use sudokud::engine::{Options, Outcome, Solver};

const LIMIT: u64 = Options::DEFAULT_WORK_LIMIT;

fn untouched(puzzle: &Board) -> Attempt {
    Attempt::new(puzzle.clone(), Board::EMPTY)
}

fn rating(puzzle: &Board) -> Rating {
    let rated = Solver::new().rate(puzzle, LIMIT);
    assert_eq!(rated.outcome, Outcome::Unique, "{puzzle:?}");
    rated.rating.unwrap()
}

/// A hint whose steps have passed the checker, and fill the board if they claim to.
fn checked_hint(attempt: &Attempt, until: Until, limit: u64) -> Hint {
    let hint = Solver::new().hint(attempt, until, limit);
    let left = checker::replay(attempt, &puzzles::solution(&attempt.puzzle), &hint);
    if until == Until::End {
        let is_full = left.empty_cells().is_empty();
        assert_eq!(is_full, hint.outcome == Outcome::Unique, "{attempt:?}");
    }
    hint
}

/// The checked steps to the end.
fn walkthrough(attempt: &Attempt) -> Vec<Step> {
    let hint = checked_hint(attempt, Until::End, LIMIT);
    assert_eq!(hint.outcome, Outcome::Unique, "{attempt:?}");
    hint.steps
}
