//! How the figures of a rating relate.

use sudokud::analysis::Level;
use sudokud::board::Board;
use sudokud::engine::Solver;

use crate::support::boards;
use crate::{LIMIT, puzzles, rating};

#[test]
fn the_figures_are_tenths_and_rise_from_diamond_to_pearl_to_value() {
    for puzzle in puzzles::seeded(30, 200) {
        let found = rating(&puzzle);
        let figures = [1.0, found.diamond, found.pearl, found.value, 11.9];
        assert!(figures.is_sorted(), "{puzzle}: {found:?}");
        assert_eq!(figures.map(|it| (it * 10.0).round() / 10.0), figures);
        assert!(found.hardest.is_some() && !found.is_lower_bound, "{puzzle}");
    }
}

#[test]
fn each_level_starts_at_its_boundary() {
    let mut found = rating(&boards::parse(boards::EASY));
    for (values, level, name) in [
        ([0.0, 1.4], Level::Easy, "easy"),
        ([1.5, 2.4], Level::Medium, "medium"),
        ([2.5, 4.9], Level::Hard, "hard"),
        ([5.0, 8.9], Level::Diabolical, "diabolical"),
        ([9.0, 20.0], Level::Extreme, "extreme"),
    ] {
        for value in values {
            found.value = value;
            assert_eq!(found.level(), level, "{value}");
        }
        assert_eq!(level.to_string(), name);
    }
}

#[test]
fn rating_many_boards_is_rating_each() {
    let boards: Vec<Board> = puzzles::seeded(31, 30)
        .chain(boards::mixed(32, 30))
        .collect();
    let each = Vec::from_iter(boards.iter().map(|it| Solver::new().rate(it, LIMIT)));
    assert_eq!(Vec::from_iter(Solver::new().rate_all(boards, LIMIT)), each);
}
