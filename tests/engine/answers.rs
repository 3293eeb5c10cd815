//! Every backend gives the textbook backtracker's answer.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::engine::{Answer, Mode, Options, Outcome};
use sudokud::job::{Job, SolveJob};
use sudokud::puzzle::{DigitSet, FullGrid};

use crate::solvers;
use crate::support::boards::{self, mixed, permuted};
use crate::support::textbook;

pub fn assert_solves(board: &Board, solution: Option<&FullGrid>) {
    let solution = solution.unwrap();
    assert!(Board::positions().all(|cell| {
        board
            .candidates(cell)
            .contains(solution.digit(cell).unwrap())
    }));
    assert_eq!(textbook::count(&solution.to_board().unwrap(), 1), 1);
}

fn no_solution(board: &Board) -> Outcome {
    board
        .violation()
        .map_or(Outcome::Unsolvable, |_| Outcome::Conflict)
}

#[test]
fn the_default_mode_finds_the_first_solution_in_any_batch_and_order() {
    let cases = mixed(10, 1000)
        .into_iter()
        .map(|board| (textbook::solutions(&board, 2), board));
    let (mut cases, mut rng, mut seen) =
        (cases.collect::<Vec<_>>(), Rng::with_seed(11), Vec::new());
    for (solver, size) in
        solvers().flat_map(|solver| [1, 3, 8, 17, 1000].map(|size| (solver, size)))
    {
        rng.shuffle(&mut cases);
        for batch in cases.chunks(size) {
            let boards = batch.iter().map(|(_, board)| board.clone());
            let answers: Vec<Answer> = solver.solve_all(boards, Options::default()).collect();
            assert_eq!(answers.len(), batch.len());
            for ((expected, board), answer) in batch.iter().zip(answers) {
                let outcome =
                    [no_solution(board), Outcome::Unique, Outcome::Multiple][expected.len()];
                assert_eq!(answer.outcome, outcome, "{board:?}");
                assert_eq!(
                    answer
                        .solution
                        .as_ref()
                        .map(|grid| grid.to_string())
                        .as_ref(),
                    expected.first()
                );
                assert_eq!(
                    (answer.solution_count, answer.count_is_exact),
                    (expected.len() as u64, expected.len() < 2)
                );
                assert_eq!(
                    answer.other_solution.is_some(),
                    outcome == Outcome::Multiple
                );
                if outcome == Outcome::Multiple {
                    assert_solves(board, answer.other_solution.as_ref());
                    assert_ne!(answer.other_solution, answer.solution);
                }
                seen.push(outcome);
            }
        }
    }
    for outcome in [
        Outcome::Unique,
        Outcome::Multiple,
        Outcome::Unsolvable,
        Outcome::Conflict,
    ] {
        assert!(seen.contains(&outcome), "no board was {outcome}");
    }
}

#[test]
fn any_mode_finds_some_solution() {
    for board in mixed(12, 300) {
        let is_solvable = textbook::count(&board, 1) == 1;
        for answer in solvers().map(|solver| solver.solve(&board, Options::new(Mode::Any))) {
            assert_eq!(
                answer.outcome,
                if is_solvable {
                    Outcome::Solvable
                } else {
                    no_solution(&board)
                }
            );
            assert_eq!(
                (answer.count_is_exact, answer.other_solution),
                (!is_solvable, None)
            );
            if is_solvable {
                assert_solves(&board, answer.solution.as_ref());
            }
        }
    }
}

#[test]
fn counts_match_the_textbook_and_survive_permutation() {
    let mut rng = Rng::with_seed(13);
    for board in mixed(14, 300) {
        let count = textbook::count(&board, usize::MAX) as u64;
        for (solver, limit) in solvers()
            .flat_map(|solver| [1, 2, count.max(1), count + 1].map(|limit| (solver, limit)))
        {
            let answer = solver.solve(
                &permuted(&board, &mut rng),
                Options::new(Mode::Count).with_count_limit(limit),
            );
            let outcome = match count.min(limit) {
                0 => no_solution(&board),
                1 if limit == 1 => Outcome::Solvable,
                1 => Outcome::Unique,
                _ => Outcome::Multiple,
            };
            assert_eq!((answer.outcome, answer.solution), (outcome, None));
            assert_eq!(
                (answer.solution_count, answer.count_is_exact),
                (count.min(limit), count < limit)
            );
        }
    }
}

#[test]
fn enumeration_lists_the_textbooks_solutions_in_its_order() {
    for board in mixed(15, 200).into_iter().chain([Board::EMPTY]) {
        let expected = textbook::solutions(&board, 301);
        for (solver, limit) in solvers().flat_map(|solver| [1, 300].map(|limit| (solver, limit))) {
            let mut enumeration = solver.enumerate(board.clone(), limit as u64, 0);
            let listed: Vec<String> = enumeration.by_ref().map(|grid| grid.to_string()).collect();
            assert_eq!(listed, expected[..limit.min(expected.len())]);
            assert_eq!(
                enumeration.answer().unwrap().count_is_exact,
                expected.len() <= limit
            );
        }
    }
}

/// The textbook can take hours on these, so the first solution is checked by its definition.
#[test]
fn no_smaller_digit_than_the_first_solutions_fits_a_sparse_board() {
    let mut rng = Rng::with_seed(16);
    for solver in solvers() {
        for _ in 0..100 {
            let board = boards::sparse(rng.usize(..22), &mut rng);
            if let Some(first) = solver.solve(&board, Options::default()).solution {
                assert_is_first(&board, &first);
            }
        }
    }
}

pub fn assert_is_first(board: &Board, first: &FullGrid) {
    assert_solves(board, Some(first));
    let mut prefix = board.clone();
    let smaller = Board::positions().map(|cell| {
        let smaller = prefix.with(
            cell,
            board.candidates(cell) & (1..first.digit(cell).unwrap()).collect(),
        );
        prefix = prefix.with(cell, DigitSet::only(first.digit(cell).unwrap()));
        smaller
    });
    for answer in solvers()
        .next()
        .unwrap()
        .solve_all(smaller, Options::new(Mode::Any))
    {
        assert!(
            answer.solution_count == 0 && answer.count_is_exact,
            "{board}"
        );
    }
}

#[test]
fn any_two_clashing_givens_are_caught_without_a_guess() {
    let pairs = Board::positions().flat_map(|a| {
        Board::positions()
            .filter(move |&b| a < b)
            .map(move |b| (a, b))
    });
    let boards = pairs.map(|(a, b)| {
        Board::EMPTY
            .with(a, DigitSet::only(9))
            .with(b, DigitSet::only(9))
    });
    let clashing: Vec<Board> = boards.filter(|board| board.violation().is_some()).collect();
    assert_eq!(clashing.len(), 81 * 20 / 2);
    for mut search in solvers().map(SolveJob::new) {
        clashing
            .iter()
            .for_each(|board| search.push(board.into(), Options::default()));
        search.advance(u32::MAX);
        assert!(
            std::iter::from_fn(|| search.pop())
                .filter(|answer| answer.outcome == Outcome::Conflict)
                .count()
                == clashing.len()
        );
        assert_eq!(search.stats().guesses, 0);
    }
}
