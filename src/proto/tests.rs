//! A client accepts only what the API allows.

use super::error::MAX_TEXT;
use super::*;
use crate::analysis::Attempt;
use crate::board::Board;
use crate::engine::{Answer, Mode, Options, Solver};
use crate::puzzle::{DigitSet, Position};

const GRID: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

fn read(outcome: i32, cells: Option<&str>, board: &Board) -> Result<Answer, BadReply> {
    let solution = cells.map(|cells| v1::Board {
        cells: cells.into(),
        ..Default::default()
    });
    let result = v1::SolveResponse {
        outcome,
        solution,
        ..Default::default()
    };
    result.read(&board.into(), Mode::Any)
}

#[test]
fn only_a_solution_of_the_board_is_accepted() {
    let solvable = v1::Outcome::Solvable.into();
    let accepted = read(solvable, Some(GRID), &Board::EMPTY).unwrap();
    assert_eq!(accepted.solution.unwrap().to_string(), GRID);

    let marked = Board::EMPTY.with(Position::at(0, 9), DigitSet::from_iter([1, 3]));
    assert!(read(solvable, Some(GRID), &marked).is_ok());

    let (blank, wide) = (GRID.replacen('1', "0", 1), GRID.replacen("12", "é", 1));
    for cells in ["", &GRID[1..], &blank, &wide, &"1".repeat(81)] {
        assert!(
            read(solvable, Some(cells), &Board::EMPTY).is_err(),
            "{cells}"
        );
    }
    assert!(read(solvable, None, &Board::EMPTY).is_err());
    for first_cell in [DigitSet::only(2), DigitSet::from_iter([2, 3])] {
        let other_board = Board::EMPTY.with(Position::at(0, 9), first_cell);
        assert!(read(solvable, Some(GRID), &other_board).is_err());
    }
}

#[test]
fn an_unknown_outcome_excuses_no_wrong_solution() {
    assert!(read(99, Some(GRID), &Board::EMPTY).is_ok());
    assert!(read(99, Some(&"1".repeat(81)), &Board::EMPTY).is_err());
}

#[test]
fn outcomes_that_no_board_can_have_are_refused() {
    for outcome in [0, v1::Outcome::Malformed.into()] {
        assert!(read(outcome, Some(GRID), &Board::EMPTY).is_err());
    }
}

#[test]
fn text_is_one_short_line() {
    assert_eq!(one_line("a\n\x1b[2Jb"), "a  [2Jb");
    assert_eq!(one_line(&"é".repeat(9_999)).chars().count(), MAX_TEXT);
}

#[test]
fn results_must_be_the_next_ones_in_order() {
    let read = |indices: &[u64]| {
        let result = |&index| v1::SolveResponse {
            index,
            outcome: v1::Outcome::GaveUp.into(),
            ..Default::default()
        };
        let results = indices.iter().map(result).collect();
        let (response, boards) = (
            v1::SolveBatchResponse { results },
            [Board::EMPTY; 2].map(Into::into),
        );
        v1::SolveBatchRequest::read_replies(response, 1, &boards, &Options::default())
            .map(|answers| answers.len())
    };
    assert_eq!(read(&[1, 2]), Ok(2));
    for wrong in [&[0][..], &[2], &[1, 1], &[1, 2, 3], &[u64::MAX]] {
        assert!(read(wrong).is_err(), "{wrong:?}");
    }
}

#[test]
fn each_attempt_must_have_one_known_verdict_with_cells_on_the_board() {
    let read = |results: &[(v1::Verdict, u32)]| {
        let result = |&(verdict, row): &(v1::Verdict, u32)| v1::AttemptResult {
            verdict: verdict.into(),
            cells: vec![v1::Cell { row, column: 1 }],
            detail: String::new(),
            ..Default::default()
        };
        let results = results.iter().map(result).collect();
        let attempts = [Attempt::new(Board::EMPTY, Board::EMPTY).into()];
        let response = v1::CheckAttemptsResponse { results };
        v1::CheckAttemptsRequest::read_replies(response, 0, &attempts, &0).is_ok()
    };
    let good = (v1::Verdict::DeadEnd, 9);
    assert!(read(&[good]));
    assert!(!read(&[]) && !read(&[good; 2]));
    assert!(!read(&[(v1::Verdict::Unspecified, 9)]) && !read(&[(v1::Verdict::Malformed, 9)]));
    assert!(!read(&[(v1::Verdict::DeadEnd, 10)]) && !read(&[(v1::Verdict::DeadEnd, 257)]));
}

#[test]
fn solutions_must_ascend_within_the_limit_and_a_second_call_repeats_none() {
    let all: Vec<_> = Solver::new()
        .enumerate_puzzle(Board::EMPTY.into(), 4, 0)
        .collect();
    let response = |indices: &[usize]| v1::EnumerateSolutionsResponse {
        solutions: indices.iter().map(|&it| (&all[it]).into()).collect(),
        ..Default::default()
    };
    let reader = || PageReader::new(Board::EMPTY.into(), 3, 0);
    for wrong in [&[0, 0][..], &[1, 0], &[0, 1, 2, 3]] {
        assert!(reader().read(response(wrong)).is_err(), "{wrong:?}");
    }

    let mut reader = reader();
    assert_eq!(reader.read(response(&[0, 1])).unwrap().solutions, all[..2]);
    reader.begin_call();
    assert_eq!(reader.read(response(&[0])).unwrap().solutions, all[..0]);
    assert_eq!(reader.read(response(&[1, 2])).unwrap().solutions, all[2..3]);
}
