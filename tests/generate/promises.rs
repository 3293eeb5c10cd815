//! Every puzzle meets everything that was asked.

use sudokud::analysis::{Attempt, Level, Technique, Until};
use sudokud::board::Board;
use sudokud::engine::{Options, Outcome, Solver};
use sudokud::generate::{Generated, Recipe, Symmetry};

use crate::{classic, puzzles, recipe, smaller_puzzles};

/// Its puzzles, each with its only solution and any rating checked.
fn checked(recipe: &Recipe, count: u64) -> Vec<Generated> {
    let puzzles = puzzles(recipe, count);
    for it in &puzzles {
        let answer = Solver::new().solve(classic(&it.puzzle), Options::default());
        assert_eq!(
            (answer.outcome, answer.solution),
            (Outcome::Unique, Some(it.solution.clone()))
        );
        assert!(
            it.rating.is_none() || it.rating == Solver::new().rate(classic(&it.puzzle), 0).rating
        );
    }
    puzzles
}

#[test]
fn a_puzzle_has_its_symmetry_and_no_spare_given() {
    for &symmetry in Symmetry::ALL {
        for it in checked(&recipe("minimal", |it| it.symmetry = symmetry), 40) {
            assert_eq!(smaller_puzzles(classic(&it.puzzle), symmetry), []);
            assert_eq!(it.rating, None);
        }
    }
}

#[test]
fn a_puzzle_has_its_level_and_only_the_spare_givens_that_the_level_needs() {
    for &level in Level::ALL {
        for symmetry in [Symmetry::None, Symmetry::Rotate180] {
            let recipe = recipe("levels", |it| {
                (it.level, it.symmetry) = (Some(level), symmetry)
            });
            for it in checked(&recipe, if level == Level::Extreme { 1 } else { 15 }) {
                assert_eq!(it.rating.unwrap().level(), level);
                for smaller in smaller_puzzles(classic(&it.puzzle), symmetry) {
                    let rating = Solver::new().rate(&smaller, 0).rating.unwrap();
                    assert!(level == Level::Easy && rating.level() != level, "{smaller}");
                }
            }
        }
    }
}

#[test]
fn a_range_of_ratings_includes_both_its_ends() {
    for (min, max) in [
        (1.0, 1.0),
        (1.2, 1.5),
        (4.2, 4.2),
        (f64::from(2.6_f32), f64::from(2.8_f32)),
        (7.3, 8.3),
    ] {
        let recipe = recipe("range", |it| {
            (it.min_rating, it.max_rating) = (Some(min), Some(max))
        });
        for it in checked(&recipe, 6) {
            assert!((min - 0.01..max + 0.01).contains(&it.rating.unwrap().value));
        }
    }
}

#[test]
fn the_number_of_givens_is_within_its_bounds() {
    for (symmetry, min, max) in [
        (Symmetry::None, 17, 22),
        (Symmetry::None, 36, 36),
        (Symmetry::None, 80, 99),
        (Symmetry::Rotate180, 31, 31),
        (Symmetry::Full, 38, 41),
    ] {
        let recipe = recipe("givens", |it| {
            (it.symmetry, it.min_givens, it.max_givens) = (symmetry, Some(min), Some(max));
        });
        for it in checked(&recipe, 10) {
            assert!((min..=max.min(80)).contains(&(it.puzzle.givens().count() as u32)));
            let smaller = smaller_puzzles(classic(&it.puzzle), symmetry);
            assert!(smaller.iter().all(|it| it.givens().count() < min as usize));
        }
    }
}

#[test]
fn the_walkthrough_uses_the_technique() {
    use Technique::*;
    for (technique, level) in [
        (FullHouse, Some(Level::Easy)),
        (NakedPair, None),
        (XWing, Some(Level::Hard)),
        (Skyscraper, None),
        (XyWing, Some(Level::Diabolical)),
        (SueDeCoq, None),
        (AlternatingInferenceChain, None),
    ] {
        for it in checked(
            &recipe("technique", |it| {
                (it.technique, it.level) = (Some(technique), level)
            }),
            3,
        ) {
            let attempt = Attempt::new(classic(&it.puzzle).clone(), Board::EMPTY);
            let hint = Solver::new().hint(&attempt, Until::End, 0);
            assert!(hint.steps.iter().any(|step| step.technique == technique));
            assert!(level.is_none_or(|level| level == it.rating.unwrap().level()));
        }
    }
}
