//! One search in many lanes: a board alone, a long count and a long listing.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::job::{EnumerateJob, EnumerateOptions, Job, SolveJob};
use sudokud::puzzle::DigitSet;

use crate::solvers;
use crate::support::boards::{HARD, IMPOSSIBLE, mixed, parse, sparse, variants};
use crate::support::textbook;

/// A grid of which only some forty cells are left, with hundreds or thousands of solutions.
fn loose_boards() -> Vec<Board> {
    let grid = Solver::new()
        .solve(&parse(HARD), Options::default())
        .solution
        .unwrap()
        .to_string();
    (41..47)
        .flat_map(|kept| variants(&format!("{:.<81}", &grid[..kept]), kept as u64, 2))
        .collect()
}

#[test]
fn a_board_alone_has_the_answer_that_it_has_among_others() {
    let (mut boards, mut rng) = (mixed(30, 400), Rng::with_seed(31));
    boards.extend((0..300).map(|_| sparse(rng.usize(14..30), &mut rng)));
    boards.extend(variants(IMPOSSIBLE, 32, 10));
    // Hard, and then hard with several solutions or with none.
    for board in variants(HARD, 33, 21)
        .into_iter()
        .zip(0..)
        .flat_map(|(board, index)| {
            let given = board.givens().nth(index).unwrap();
            let blank = Board::positions()
                .filter(|&it| board.digit(it).is_none())
                .nth(index)
                .unwrap();
            [
                board.with(given, Board::ALL_DIGITS),
                board.with(blank, DigitSet::from_iter([1, 5, 9])),
                board,
            ]
        })
    {
        boards.push(board);
    }
    for (solver, mode) in solvers().flat_map(|it| [(it, Mode::CheckUnique), (it, Mode::Count)]) {
        let options = Options::new(mode);
        for (board, expected) in boards.iter().zip(solver.solve_all(boards.clone(), options)) {
            assert_eq!(solver.solve(board, options), expected, "{board}");
        }
    }
}

#[test]
fn long_counts_are_exact_and_take_the_same_work_on_every_backend_and_in_any_company() {
    let boards = loose_boards();
    let totals = Vec::from_iter(
        boards
            .iter()
            .map(|it| textbook::count(it, usize::MAX) as u64),
    );
    assert!(totals.iter().any(|&it| it > 2_000));
    for limit in [127, 128, 129, 1_000, u64::MAX] {
        let options = Options::new(Mode::Count).with_count_limit(limit);
        let mut works = Vec::new();
        for (solver, at_once) in solvers().flat_map(|it| [(it, 1), (it, boards.len())]) {
            let (mut search, mut answers) = (SolveJob::new(solver), Vec::new());
            for group in boards.chunks(at_once) {
                group.iter().for_each(|it| search.push(it.into(), options));
                while !search.is_empty() {
                    search.advance(7);
                    answers.extend(search.pop());
                }
            }
            for ((board, answer), &total) in boards.iter().zip(answers).zip(&totals) {
                assert_eq!(
                    (answer.solution_count, answer.count_is_exact),
                    (total.min(limit), total < limit),
                    "{board}"
                );
            }
            works.push(search.stats());
        }
        assert!(works.iter().all(|it| *it == works[0]), "{works:?}");
    }
}

#[test]
fn an_endless_count_holds_up_no_board_before_it() {
    for mut search in solvers().map(SolveJob::new) {
        search.push(parse(HARD).into(), Options::default());
        search.push(
            Board::EMPTY.into(),
            Options::new(Mode::Count).with_count_limit(u64::MAX),
        );
        search.advance(2_000);
        assert!(search.pop().is_some() && search.pop().is_none());
    }
}

#[test]
fn a_long_listing_is_in_order_and_whole_with_one_solution_a_step_at_most() {
    for (board, limit) in loose_boards()
        .into_iter()
        .map(|it| (it, u64::MAX))
        .chain([(Board::EMPTY, 20_000)])
    {
        let mut works = Vec::new();
        for (solver, steps) in solvers().zip([1, 100, 13]) {
            let (mut listing, mut listed) = (EnumerateJob::new(solver), Vec::new());
            listing.push(
                board.clone().into(),
                EnumerateOptions {
                    limit,
                    work_limit: 0,
                },
            );
            while !listing.is_empty() {
                listing.advance(steps);
                let found = listing.pop().unwrap_or_default().solutions;
                assert!(found.len() <= steps as usize);
                listed.extend(found);
            }
            assert!(listed.is_sorted_by(|a, b| a < b));
            assert!(listed.iter().all(|it| {
                it.to_board().unwrap().violation().is_none()
                    && board
                        .givens()
                        .all(|cell| board.digit(cell) == it.digit(cell))
            }));
            let count = Options::new(Mode::Count).with_count_limit(limit);
            assert_eq!(
                listed.len() as u64,
                solver.solve(&board, count).solution_count
            );
            works.push(listing.stats());
        }
        assert!(works.iter().all(|it| *it == works[0]), "{works:?}");
    }
}
