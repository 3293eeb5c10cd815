//! One search in many lanes: a board alone, a long count and a long listing.

use fastrand::Rng;
use sudokud::board::{Board, Cell, Digits};
use sudokud::engine::{Mode, Options, Solver};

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
            let blank = Cell::all()
                .filter(|&it| board.digit(it).is_none())
                .nth(index)
                .unwrap();
            [
                board.with(given, Digits::ALL),
                board.with(blank, Digits::from_iter([1, 5, 9])),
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
            let mut search = solver.search();
            for group in boards.chunks(at_once) {
                group.iter().for_each(|it| search.push(it.clone(), options));
                while !search.advance(7) {}
            }
            for &total in &totals {
                let (board, answer) = search.pop().unwrap();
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
    for mut search in solvers().map(Solver::search) {
        search.push(parse(HARD), Options::default());
        search.push(
            Board::EMPTY,
            Options::new(Mode::Count).with_count_limit(u64::MAX),
        );
        assert!(!search.advance(2_000) && search.pop().is_some());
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
            let (mut listing, mut listed) = (solver.enumerate(board.clone(), limit, 0), Vec::new());
            while listing.answer().is_none() {
                let found = listing.advance(steps);
                assert!(found.len() <= steps as usize);
                listed.extend_from_slice(found);
            }
            assert!(listed.is_sorted_by(|a, b| a < b));
            assert!(listed.iter().all(|&it| {
                Board::from(it).conflict().is_none()
                    && board
                        .givens()
                        .all(|cell| board.digit(cell) == Some(it.digit(cell)))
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
