//! Speed regressions, caught with no clock: the work of a search is exactly repeatable.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::engine::{Answer, Options, Outcome, Solver, Stats};
use sudokud::job::{Job, SolveJob};

use crate::answers::assert_is_first;
use crate::solvers;
use crate::support::boards::{EASY, HARD, IMPOSSIBLE, sparse, variants};

/// From Wikipedia: 17 givens, arranged to be slow for the textbook.
const SEVENTEEN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// Random sparse boards on which the fast search explodes.
const TAILS: [(&str, Outcome); 4] = [
    (
        "....8...29.3.......8...3......4.......2.........7...................8.4.....3....",
        Outcome::Unsolvable,
    ),
    (
        ".........58.................53.....48....9..............6.................1......",
        Outcome::Unsolvable,
    ),
    (
        "....6.....94........853.....8........4.8............7.2.....1...........17.......",
        Outcome::Unsolvable,
    ),
    (
        "8........7....4...6..........1................8....3....95.....26......7...4.9...",
        Outcome::Multiple,
    ),
];

/// Found by hill-climbing against a rescue that only filters, which needs thousands of nodes for each.
const CLIMBED: [(&str, Outcome); 3] = [
    (
        "......7....8.5..1.........9..1.8..4...4.1..5.2..6.....84..3...........3...35.1...",
        Outcome::Multiple,
    ),
    (
        ".....5.....6.1.8.....3.....4.......9..1.7.6....7.8.1..67....2......2......2....18",
        Outcome::Multiple,
    ),
    (
        "..7..4..51...2......4..8..7.......3...8..5..4...9..7..........6..645....87...6...",
        Outcome::Unsolvable,
    ),
];

fn solve(solver: Solver, boards: &[Board]) -> (Vec<Answer>, Stats) {
    let mut search = SolveJob::new(solver);
    (boards.iter()).for_each(|board| search.push(board.into(), Options::default()));
    search.advance(u32::MAX);
    (
        std::iter::from_fn(|| search.pop()).collect(),
        search.stats(),
    )
}

/// The budgets are about 3% above what the engine needs.
#[test]
fn guesses_and_sweeps_stay_within_budget_and_agree_on_every_backend() {
    let empty = ".".repeat(81);
    for (board, guesses, sweeps) in [
        (EASY, 0, 620),
        (SEVENTEEN, 36, 1700),
        (IMPOSSIBLE, 0, 345),
        (HARD, 12_850, 64_000),
        (&empty, 20_400, 40_600),
    ] {
        let boards = variants(board, 70, 200);
        let (_, stats) = solve(Solver::new(), &boards);
        assert!(
            stats.guesses <= guesses && stats.sweeps <= sweeps && stats.rescue_nodes == 0,
            "{board}: {stats:?}"
        );
        assert!(solvers().all(|solver| solve(solver, &boards).1 == stats));
    }
}

#[test]
fn the_rescue_decides_exploding_boards_however_they_are_permuted() {
    for (solver, (board, outcome)) in solvers().flat_map(|solver| TAILS.map(|tail| (solver, tail)))
    {
        let mut was_rescued = false;
        for board in variants(board, 71, 20) {
            let (answers, stats) = solve(solver, std::slice::from_ref(&board));
            assert_eq!(answers[0].outcome, outcome);
            assert!(
                stats.guesses < 2500 && stats.rescue_nodes < 400,
                "{board}: {stats:?}"
            );
            answers[0]
                .solution
                .as_ref()
                .inspect(|first| assert_is_first(&board, first));
            was_rescued |= stats.rescue_nodes > 0;
        }
        assert!(was_rescued, "{board} no longer tests the rescue");
    }
}

#[test]
fn the_rescue_learns_what_filtering_cannot_refute() {
    for (board, outcome) in CLIMBED {
        for board in variants(board, 73, 10) {
            let (answers, stats) = solve(Solver::new(), std::slice::from_ref(&board));
            assert_eq!(answers[0].outcome, outcome);
            assert!(
                stats.guesses < 1_500 && stats.rescue_nodes < 150,
                "{board}: {stats:?}"
            );
            answers[0]
                .solution
                .as_ref()
                .inspect(|first| assert_is_first(&board, first));
        }
    }
}

#[test]
fn no_random_sparse_board_explodes() {
    let mut rng = Rng::with_seed(72);
    for _ in 0..3000 {
        let board = sparse(rng.usize(10..28), &mut rng);
        let (_, stats) = solve(Solver::new(), std::slice::from_ref(&board));
        assert!(
            stats.guesses < 2500 && stats.rescue_nodes < 400,
            "{board}: {stats:?}"
        );
    }
}
