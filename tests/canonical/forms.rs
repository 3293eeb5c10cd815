//! The form is the smallest arrangement, and the same for every copy of a board.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::canonical::{NoCanonicalForm, canonicalize};
use sudokud::puzzle::{DigitSet, Position};

use crate::support::boards::{self, parse, part_of, permuted};
use crate::{checked_form, oracle, shapes};

fn assert_is_smallest(board: &Board) {
    assert_eq!(checked_form(board), oracle::form(board), "{board}");
}

fn assert_copies_agree(board: &Board, rng: &mut Rng) {
    let form = checked_form(board);
    for copy in [permuted(board, rng), permuted(board, rng), form.clone()] {
        assert_eq!(checked_form(&copy), form, "{board} and {copy}");
    }
}

#[test]
fn the_form_is_the_smallest_at_every_density() {
    let mut rng = Rng::with_seed(1);
    for givens in [2, 4, 7, 10, 13, 17, 22, 28, 36, 50, 65, 78, 80, 81] {
        for _ in 0..2 {
            assert_is_smallest(&part_of(&boards::grid(&mut rng), givens, &mut rng));
        }
    }
}

#[test]
fn the_form_is_the_smallest_where_many_arrangements_tie() {
    let mut rng = Rng::with_seed(2);
    assert_eq!(checked_form(&Board::EMPTY), Board::EMPTY);
    for grid in shapes::symmetric_grids() {
        assert_is_smallest(&permuted(&grid, &mut rng));
        assert_is_smallest(&part_of(&grid, 79, &mut rng));
    }
    for kind in 0..2 * shapes::KINDS {
        assert_is_smallest(&permuted(&shapes::regular(kind, &mut rng), &mut rng));
    }
}

#[test]
fn copies_agree_at_every_density() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..25 {
        let grid = boards::grid(&mut rng);
        for givens in 0..=81 {
            assert_copies_agree(&part_of(&grid, givens, &mut rng), &mut rng);
        }
    }
}

#[test]
fn copies_of_sparse_boards_agree_even_with_no_solution() {
    let mut rng = Rng::with_seed(4);
    assert_copies_agree(&parse(boards::IMPOSSIBLE), &mut rng);
    for i in 0..2000 {
        assert_copies_agree(&boards::sparse(i % 20, &mut rng), &mut rng);
    }
}

#[test]
fn copies_agree_where_many_arrangements_tie() {
    let mut rng = Rng::with_seed(5);
    for grid in shapes::symmetric_grids() {
        for givens in 70..=81 {
            assert_copies_agree(&part_of(&grid, givens, &mut rng), &mut rng);
        }
    }
    for kind in 0..50 * shapes::KINDS {
        assert_copies_agree(&shapes::regular(kind, &mut rng), &mut rng);
    }
}

#[test]
fn a_clash_or_pencil_marks_leave_no_form() {
    let cell = |row, column| Position::new(row, column).unwrap();
    let five = Board::EMPTY.with(cell(1, 1), DigitSet::only(5));
    for peer in [cell(1, 9), cell(9, 1), cell(3, 3)] {
        let clash = five.with(peer, DigitSet::only(5));
        assert_eq!(canonicalize(&clash), Err(NoCanonicalForm::Conflict));
        for marks in [DigitSet::from_iter([1, 2]), DigitSet::from_iter([])] {
            for board in [&five, &clash].map(|board| board.with(cell(5, 5), marks)) {
                assert_eq!(canonicalize(&board), Err(NoCanonicalForm::PencilMarks));
            }
        }
    }
}
