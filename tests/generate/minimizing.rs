//! Removing spare givens.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::engine::{Options, Outcome, Solver};
use sudokud::generate::Symmetry;
use sudokud::puzzle::{DigitSet, Puzzle};

use crate::support::boards::{self, EASY, EASY_SOLUTION, HARD, parse};
use crate::{classic, puzzles, recipe, smaller_puzzles};

fn assert_minimal_part(board: &Board, minimized: &Puzzle, symmetry: Symmetry) {
    let minimized = classic(minimized);
    assert!(
        minimized
            .givens()
            .all(|it| minimized.candidates(it) == board.candidates(it))
    );
    assert_eq!(
        Solver::new().solve(minimized, Options::default()).outcome,
        Outcome::Unique
    );
    assert_eq!(smaller_puzzles(minimized, symmetry), []);
}

#[test]
fn a_unique_board_loses_every_spare_given_and_any_other_gets_its_outcome() {
    let (solver, boards) = (Solver::new(), boards::mixed(3, 400));
    let mut unique = 0;
    for (board, result) in boards
        .iter()
        .zip(solver.minimize_all(boards.clone(), Symmetry::None, 0))
    {
        assert_eq!(result, solver.minimize(board, Symmetry::None, 0));
        let result = result.unwrap();
        assert_eq!(
            result.outcome,
            solver.solve(board, Options::default()).outcome
        );
        assert_eq!(result.puzzle.is_some(), result.outcome == Outcome::Unique);
        if let Some(minimized) = result.puzzle {
            assert_minimal_part(board, &minimized, Symmetry::None);
            unique += 1;
        }
    }
    assert!(unique > 20);
}

#[test]
fn a_symmetry_is_kept_and_a_board_without_it_is_refused() {
    for &symmetry in Symmetry::ALL {
        for it in puzzles(
            &recipe("full", |it| {
                (it.symmetry, it.min_givens) = (symmetry, Some(50))
            }),
            10,
        ) {
            let minimized = Solver::new().minimize(&it.puzzle, symmetry, 0).unwrap();
            assert_minimal_part(classic(&it.puzzle), &minimized.puzzle.unwrap(), symmetry);
        }
    }
    let refusal = Solver::new()
        .minimize(parse(EASY), Symmetry::Mirror, 0)
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "the givens lack the symmetry mirror: r1c1 is given, and r1c9 is not"
    );
}

#[test]
fn pencil_marks_count_as_givens() {
    let (mut rng, solution) = (Rng::with_seed(4), parse(EASY_SOLUTION));
    for _ in 0..30 {
        let board = Board::positions().fold(parse(EASY), |board, cell| {
            let marks = solution.candidates(cell) | DigitSet::only(rng.u8(1..=9));
            board.with(cell, board.candidates(cell) & marks)
        });
        let minimized = Solver::new()
            .minimize(&board, Symmetry::None, 0)
            .unwrap()
            .puzzle
            .unwrap();
        assert!(minimized.has_pencil_marks());
        assert_minimal_part(&board, &minimized, Symmetry::None);
    }
}

#[test]
fn the_result_is_the_same_in_every_release_or_there_is_none() {
    let minimize = |board, limit| {
        Solver::new()
            .minimize(parse(board), Symmetry::None, limit)
            .unwrap()
    };
    assert_eq!(
        minimize(EASY_SOLUTION, 0).puzzle.unwrap().to_string(),
        ".34.....2....9...81...4.5...5..61.2.42.8.......3.....69..5...8......9......2..17."
    );
    for board in [HARD, EASY_SOLUTION] {
        let result = minimize(board, 1);
        assert_eq!((result.outcome, result.puzzle), (Outcome::GaveUp, None));
    }
}
