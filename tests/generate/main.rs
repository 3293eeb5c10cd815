//! Generating and minimizing, as a library.

mod minimizing;
mod promises;
mod refusals;
mod repeating;
mod steered;
#[path = "../support/mod.rs"]
mod support;
mod variants;
mod variety;
mod wishes;

use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Outcome, Solver};
use sudokud::generate::{Generated, Recipe, Symmetry};
use sudokud::puzzle::{Position, Puzzle};

fn recipe(seed: &str, change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::new(seed);
    change(&mut recipe);
    recipe
}

fn puzzles(recipe: &Recipe, count: u64) -> Vec<Generated> {
    let puzzles = Solver::new().generate(recipe, 0..count, 0).unwrap();
    let puzzles: Vec<_> = puzzles.map(Result::unwrap).collect();
    assert!(puzzles.iter().map(|it| it.index).eq(0..count));
    puzzles
}

/// The last of `count` puzzles, made alone under any work limit, is the same or is not found.
#[track_caller]
fn assert_same_at_any_work_limit(recipe: &Recipe, count: u64) {
    let expected = puzzles(recipe, count).pop().unwrap();
    let alone = |limit| {
        Solver::new()
            .generate(recipe, count - 1..count, limit)
            .unwrap()
            .next()
            .unwrap()
    };
    let results = Vec::from_iter((0..20).map(|power| alone(1 << power)));
    assert!(results[0].as_ref().is_err_and(|it| !it.is_impossible) && results[19].is_ok());
    assert!(results.into_iter().flatten().all(|it| it == expected));
}

fn classic(puzzle: &Puzzle) -> &Board {
    puzzle.as_board().unwrap()
}

/// Whether `symmetry` takes the one cell to the other, by its definition.
fn maps(symmetry: Symmetry, from: Position, to: Position) -> bool {
    let centred = |cell: Position| (i32::from(cell.row()) - 5, i32::from(cell.column()) - 5);
    let ((y, x), to) = (centred(from), centred(to));
    (y, x) == to
        || match symmetry {
            Symmetry::None => false,
            Symmetry::Rotate180 => to == (-y, -x),
            Symmetry::Rotate90 => [(x, -y), (-y, -x), (-x, y)].contains(&to),
            Symmetry::Mirror => to == (y, -x),
            Symmetry::Flip => to == (-y, x),
            Symmetry::Diagonal => to == (x, y),
            Symmetry::AntiDiagonal => to == (-x, -y),
            Symmetry::Full => {
                [(y.abs(), x.abs()), (x.abs(), y.abs())].contains(&(to.0.abs(), to.1.abs()))
            }
        }
}

/// The boards left by removing one given with its images, that still have one solution.
fn smaller_puzzles(puzzle: &Board, symmetry: Symmetry) -> Vec<Board> {
    let without = |given| {
        let orbit = Board::positions().filter(|&it| maps(symmetry, given, it));
        orbit.fold(puzzle.clone(), |board, cell| {
            assert_ne!(
                board.candidates(cell),
                Board::ALL_DIGITS,
                "{puzzle} lacks {symmetry}"
            );
            board.with(cell, Board::ALL_DIGITS)
        })
    };
    let boards: Vec<Board> = puzzle.givens().map(without).collect();
    let answers = Solver::new().solve_all(boards.clone(), Options::new(Mode::Count));
    let unique = boards
        .into_iter()
        .zip(answers)
        .filter(|(_, it)| it.outcome == Outcome::Unique);
    unique.map(|(board, _)| board).collect()
}
