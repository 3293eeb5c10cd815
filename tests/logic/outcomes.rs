//! Boards and attempts that get no steps.

use std::collections::HashSet;

use fastrand::Rng;
use sudokud::analysis::{Attempt, Level, Until, Verdict};
use sudokud::board::Board;
use sudokud::engine::{Outcome, Solver};
use sudokud::puzzle::DigitSet;

use crate::support::{boards, textbook};
use crate::{LIMIT, checked_hint, checker, puzzles, rating, untouched, walkthrough};

/// Gives the verdict, which is that of `Solver::check`. A hint has no score.
fn assert_no_steps(attempt: &Attempt, outcome: Outcome) -> Verdict {
    let mut grade = Solver::new().check(attempt, LIMIT);
    grade.score = None;
    for until in [Until::NextPlacement, Until::End] {
        let hint = Solver::new().hint(attempt, until, LIMIT);
        assert_eq!(
            (hint.outcome, &hint.grade),
            (outcome, &grade),
            "{attempt:?}"
        );
        assert_eq!((hint.candidates, hint.steps), (None, vec![]), "{attempt:?}");
    }
    grade.verdict
}

fn assert_refused(board: &Board, outcome: Outcome) {
    let rated = Solver::new().rate(board, LIMIT);
    assert_eq!((rated.outcome, rated.rating), (outcome, None), "{board:?}");
    let verdict = assert_no_steps(&untouched(board), outcome);
    let expected = match outcome {
        Outcome::Multiple => Verdict::OnTrack,
        _ => Verdict::PuzzleHasNoSolution,
    };
    assert_eq!(verdict, expected, "{board:?}");
}

#[test]
fn only_a_board_with_one_solution_gets_a_rating_and_steps() {
    let mut seen = HashSet::new();
    for board in boards::mixed(10, 400) {
        let outcome = match textbook::count(&board, 2) {
            0 if board.violation().is_some() => Outcome::Conflict,
            0 => Outcome::Unsolvable,
            1 => Outcome::Unique,
            _ => Outcome::Multiple,
        };
        if outcome == Outcome::Unique {
            assert!(rating(&board).value >= 1.0 && !walkthrough(&untouched(&board)).is_empty());
        } else {
            assert_refused(&board, outcome);
        }
        seen.insert(outcome);
    }
    assert_eq!(seen.len(), 4);
    assert_refused(&Board::EMPTY, Outcome::Multiple);
    assert_refused(&boards::parse(boards::IMPOSSIBLE), Outcome::Unsolvable);
}

/// Here a uniqueness argument would look right and be wrong. That the entries single out one
/// solution makes no difference.
#[test]
fn a_puzzle_that_lacks_one_given_gets_no_uniqueness_argument() {
    for puzzle in puzzles::seeded(11, 20) {
        for cell in puzzle.givens() {
            let ambiguous = puzzle.with(cell, Board::ALL_DIGITS);
            assert_refused(&ambiguous, Outcome::Multiple);
            let attempt = Attempt::new(ambiguous, puzzle.clone());
            assert_eq!(
                assert_no_steps(&attempt, Outcome::Multiple),
                Verdict::OnTrack
            );
        }
    }
}

#[test]
fn a_mistake_gets_its_grade_and_no_steps() {
    let mut rng = Rng::with_seed(12);
    for puzzle in puzzles::seeded(13, 50) {
        let solution = puzzles::solution(&puzzle);
        let marks = checker::start(&untouched(&puzzle));
        let open = Vec::from_iter(Board::positions().filter(|&it| marks.of(it).len() > 1));
        let cell = rng.choice(open).unwrap();
        let given = rng.choice(Vec::from_iter(puzzle.givens())).unwrap();
        let one_of = |digits: DigitSet| DigitSet::only(digits.iter().next().unwrap());
        let truth = solution.candidates(cell);
        for (cell, digits, verdict) in [
            (cell, one_of(marks.of(cell) - truth), Verdict::DeadEnd),
            (cell, Board::ALL_DIGITS - truth, Verdict::DeadEnd),
            (
                cell,
                one_of(Board::ALL_DIGITS - marks.of(cell)),
                Verdict::RuleBroken,
            ),
            (
                given,
                one_of(Board::ALL_DIGITS - puzzle.candidates(given)),
                Verdict::GivenChanged,
            ),
        ] {
            let attempt = Attempt::new(puzzle.clone(), Board::EMPTY.with(cell, digits));
            assert_eq!(
                assert_no_steps(&attempt, Outcome::Unique),
                verdict,
                "{attempt:?}"
            );
        }
    }
}

#[test]
fn a_full_grid_rates_zero_and_needs_no_steps() {
    let grid = boards::parse(boards::EASY_SOLUTION);
    let found = rating(&grid);
    assert_eq!([found.value, found.pearl, found.diamond], [0.0; 3]);
    assert_eq!(
        (found.hardest, found.level(), found.is_lower_bound),
        (None, Level::Easy, false)
    );
    for attempt in [
        untouched(&grid),
        Attempt::new(boards::parse(boards::EASY), grid),
    ] {
        for until in [Until::NextPlacement, Until::End] {
            let hint = checked_hint(&attempt, until, LIMIT);
            assert_eq!(
                (hint.outcome, hint.grade.verdict, hint.steps),
                (Outcome::Unique, Verdict::Complete, vec![])
            );
        }
    }
}
