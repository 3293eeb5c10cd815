//! Puzzles differ in substance, and their solutions favour no digit in any cell.

use std::collections::HashSet;

use sudokud::analysis::Level;
use sudokud::board::Board;
use sudokud::canonical::canonicalize;
use sudokud::generate::{Generated, Recipe};

use crate::{classic, puzzles, recipe};

fn classes(boards: impl Iterator<Item = Board>) -> usize {
    boards
        .map(|it| canonicalize(&it).unwrap().board)
        .collect::<HashSet<_>>()
        .len()
}

fn assert_varied(puzzles: &[Generated]) {
    assert_eq!(
        classes(puzzles.iter().map(|it| classic(&it.puzzle).clone())),
        puzzles.len()
    );
    assert_eq!(
        classes(
            puzzles[..100]
                .iter()
                .map(|it| it.solution.to_board().unwrap())
        ),
        100
    );

    let mut counts = [[0.0; 9]; 81];
    for (it, cell) in puzzles
        .iter()
        .flat_map(|it| Board::positions().map(move |cell| (it, cell)))
    {
        counts[cell.index(9)][usize::from(it.solution.digit(cell).unwrap()) - 1] += 1.0;
    }
    // The mean is 648, and the standard deviation about 43.
    let expected = puzzles.len() as f64 / 9.0;
    let chi_squared: f64 = counts
        .as_flattened()
        .iter()
        .map(|it: &f64| (it - expected).powi(2) / expected)
        .sum();
    assert!((450.0..850.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn some_thousands_are_varied() {
    assert_varied(&puzzles(&Recipe::new("variety"), 3000));
}

#[test]
#[ignore = "it takes half a minute; CI runs it"]
fn a_hundred_thousand_are_varied_and_so_are_two_thousand_of_each_level() {
    assert_varied(&puzzles(&Recipe::new("variety"), 100_000));
    for &level in &Level::ALL[..4] {
        assert_varied(&puzzles(
            &recipe("variety", |it| it.level = Some(level)),
            2000,
        ));
    }
}
