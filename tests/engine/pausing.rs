//! Pausing, and the work limit.

use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Outcome};
use sudokud::job::{Job, SolveJob};

use crate::solvers;
use crate::support::boards::{EASY, HARD, IMPOSSIBLE, mixed, parse};

#[test]
fn pausing_after_every_step_changes_nothing() {
    let mut boards = mixed(20, 100);
    boards.extend([parse(HARD), parse(IMPOSSIBLE), Board::EMPTY]);
    let modes = [Mode::CheckUnique, Mode::Any, Mode::Count]
        .map(|mode| Options::new(mode).with_count_limit(50));
    for solver in solvers() {
        let (mut search, mut answers) = (SolveJob::new(solver), Vec::new());
        for (board, options) in boards.iter().zip(modes.iter().cycle()) {
            search.push(board.into(), *options);
            search.advance(1);
            answers.extend(search.pop());
        }
        while !search.is_empty() {
            search.advance(1);
            answers.extend(search.pop());
        }
        let alone = boards.iter().zip(modes.iter().cycle());
        let alone = alone.map(|(board, &options)| solver.solve(board, options));
        assert_eq!(answers, alone.collect::<Vec<_>>());
    }
}

#[test]
fn a_slice_of_an_endless_count_is_short() {
    for mut search in solvers().map(SolveJob::new) {
        search.push(
            Board::EMPTY.into(),
            Options::new(Mode::Count).with_count_limit(u64::MAX),
        );
        search.advance(1000);
        // Once the count is long, a step sweeps eight of its branches.
        assert!((1000..=8000).contains(&search.stats().sweeps));
        assert!(search.pop().is_none());
    }
}

#[test]
fn a_board_past_its_work_limit_is_given_up_without_a_grid() {
    for solver in solvers() {
        let within =
            |text, limit| solver.solve(&parse(text), Options::default().with_work_limit(limit));
        assert_eq!(within(EASY, 1).outcome, Outcome::Unique);
        let answers: Vec<_> = (1..400).map(|limit| within(HARD, limit)).collect();
        let (gave_up, decided) =
            answers.split_at(answers.partition_point(|answer| answer.outcome == Outcome::GaveUp));
        assert!(!gave_up.is_empty() && !decided.is_empty());
        assert!(
            gave_up
                .iter()
                .all(|answer| answer.solution.is_none() && !answer.count_is_exact)
        );
        assert!(
            decided
                .iter()
                .all(|answer| answer.outcome == Outcome::Unique)
        );
    }
}

#[test]
fn each_solution_renews_the_work_limit() {
    let options = Options::new(Mode::Count)
        .with_count_limit(20_000)
        .with_work_limit(200);
    for solver in solvers() {
        assert_eq!(solver.solve(&Board::EMPTY, options).solution_count, 20_000);
    }
}
