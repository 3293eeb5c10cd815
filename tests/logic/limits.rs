//! What a work limit leaves of a rating or a hint.

use sudokud::analysis::{Rating, Until};
use sudokud::board::Board;
use sudokud::engine::{Outcome, Solver};

use crate::support::boards;
use crate::{LIMIT, checked_hint, puzzles, rating, untouched};

/// Puzzles that need chains, which are what a limit stops.
fn hard(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let puzzles = puzzles::seeded(seed, usize::MAX);
    puzzles
        .filter(|puzzle| rating(puzzle).value >= 6.5)
        .take(count)
}

fn is_at_most(low: Rating, high: Rating) -> bool {
    low.value <= high.value && low.pearl <= high.pearl && low.diamond <= high.diamond
}

#[test]
fn a_rating_that_gives_up_is_a_lower_bound_that_rises_with_the_limit() {
    let mut bounds = 0;
    for puzzle in hard(20, 40) {
        let (truth, mut last) = (rating(&puzzle), None);
        for limit in (0..=20).map(|power| 1 << power) {
            let rated = Solver::new().rate(&puzzle, limit);
            let Some(found) = rated.rating else {
                // Not even the solutions were counted.
                assert_eq!((rated.outcome, last), (Outcome::GaveUp, None), "{puzzle}");
                continue;
            };
            assert!(is_at_most(found, truth), "{puzzle} at {limit}: {found:?}");
            assert!(
                last.is_none_or(|last| is_at_most(last, found)),
                "{puzzle} at {limit}"
            );
            assert_eq!(found.is_lower_bound, rated.outcome == Outcome::GaveUp);
            last = Some(found);
            if !found.is_lower_bound {
                break;
            }
            bounds += 1;
        }
        assert_eq!(last, Some(truth), "{puzzle}");
    }
    assert!(bounds > 100, "{bounds}");
}

#[test]
fn the_least_limit_that_rates_a_puzzle_also_walks_it_to_the_end() {
    for puzzle in hard(21, 40) {
        let is_enough = |limit| Solver::new().rate(&puzzle, limit).outcome == Outcome::Unique;
        let (mut low, mut high) = (0, 1);
        while !is_enough(high) {
            (low, high) = (high, 2 * high);
        }
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if is_enough(middle) {
                &mut high
            } else {
                &mut low
            }) = middle;
        }
        let hint = checked_hint(&untouched(&puzzle), Until::End, high);
        assert_eq!(hint.outcome, Outcome::Unique, "{puzzle} at {high}");
    }
}

#[test]
fn a_hint_that_gives_up_keeps_the_steps_that_it_found() {
    let mut short = 0;
    for puzzle in hard(22, 80) {
        let attempt = untouched(&puzzle);
        let hint = checked_hint(&attempt, Until::End, 30);
        if hint.outcome == Outcome::GaveUp {
            let whole = Solver::new().hint(&attempt, Until::End, LIMIT);
            assert!(whole.steps.starts_with(&hint.steps), "{puzzle}");
            short += usize::from(!hint.steps.is_empty());
        }
    }
    assert!(short > 5, "{short}");
}

#[test]
fn a_puzzle_whose_solutions_were_not_counted_gets_no_rating_and_no_steps() {
    let puzzle = boards::parse(boards::HARD);
    let rated = Solver::new().rate(&puzzle, 1);
    assert_eq!((rated.outcome, rated.rating), (Outcome::GaveUp, None));
    let hint = Solver::new().hint(&untouched(&puzzle), Until::End, 1);
    assert_eq!(
        (hint.outcome, hint.candidates, hint.steps),
        (Outcome::GaveUp, None, vec![])
    );
}

#[test]
fn a_limit_of_zero_is_the_default_and_the_highest_does_not_overflow() {
    for puzzle in hard(23, 3) {
        let (solver, attempt) = (Solver::new(), untouched(&puzzle));
        let ask = |limit| {
            (
                solver.rate(&puzzle, limit),
                solver.hint(&attempt, Until::End, limit),
            )
        };
        assert_eq!(ask(0), ask(LIMIT));
        assert_eq!(ask(u64::MAX), ask(LIMIT));
    }
}
