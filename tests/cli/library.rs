//! `sudokud::client`.

use std::cell::Cell;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use sudokud::analysis::{Attempt, Until};
use sudokud::board::Board;
use sudokud::client::{Client, ErrorKind};
use sudokud::engine::{Answer, Mode, Options, Solver};

use crate::run::{DeadEnd, HARD, UNIQUE, boards_solved};
use crate::support::{Server, boards};

const PATIENT: Duration = Duration::from_secs(60);

fn in_process(boards: &[Board], options: Options) -> Vec<Answer> {
    Solver::new().solve_all(boards.to_vec(), options).collect()
}

#[tokio::test]
async fn answers_are_the_engines_in_every_mode() {
    let server = Server::start(&[]);
    let (client, boards) = (
        Client::new([&server.address]).unwrap(),
        boards::mixed(4, 500),
    );
    for mode in [Mode::CheckUnique, Mode::Any, Mode::Count] {
        let options = Options::new(mode).with_count_limit(7);
        // Spawning shows that the stream can move between threads.
        let answers = client.solve_all(stream::iter(boards.clone()), options);
        let answers: Vec<_> = tokio::spawn(answers.try_collect()).await.unwrap().unwrap();
        assert_eq!(answers, in_process(&boards, options));
    }
}

#[tokio::test]
async fn work_is_spread_and_outlives_a_server() {
    let mut servers = [Server::start(&[]), Server::start(&[])];
    let client = Client::new(servers.iter().map(|server| &server.address)).unwrap();
    let boards = boards::variants(UNIQUE, 5, 997);
    let expected = in_process(&boards, Options::default());
    let mut expected = expected.iter().cycle();
    let mut answers = client.solve_all(stream::iter(boards).cycle(), Options::default());
    let mut compare = async |count| {
        for expected in expected.by_ref().take(count) {
            assert_eq!(&answers.next().await.unwrap().unwrap(), expected);
        }
    };
    while servers.iter().any(|server| boards_solved(server) < 2_000) {
        compare(1_000).await;
    }
    servers[0].kill();
    compare(30_000).await;
}

#[tokio::test]
async fn only_the_unanswered_tail_of_a_call_is_resent() {
    let mut server = Server::start(&[]);
    let client = Client::new([&server.address]).unwrap().retry_for(PATIENT);
    let boards = [boards::variants(UNIQUE, 6, 10), vec![Board::EMPTY]].concat();
    let options = Options::new(Mode::Count).with_count_limit(300_000);
    let mut answers = (client.solve_all(stream::iter(boards), options))
        .map(|answer| answer.unwrap().solution_count);
    assert_eq!(answers.by_ref().take(10).collect::<Vec<_>>().await, [1; 10]);
    server.kill();
    let successor = Server::start(&["--listen", &server.address]);
    assert_eq!(answers.collect::<Vec<_>>().await, [300_000]);
    assert!(boards_solved(&successor) <= 1);
}

#[tokio::test]
async fn it_reads_a_bounded_way_ahead() {
    let server = Server::start(&[]);
    let (client, taken) = (Client::new([&server.address]).unwrap(), Cell::new(0));
    let endless = stream::repeat(boards::parse(UNIQUE)).inspect(|_| taken.set(taken.get() + 1));
    let mut answers = client.solve_all(endless, Options::default());
    for answered in 1..=20_000 {
        answers.next().await.unwrap().unwrap();
        assert!(taken.get() - answered <= 9_000);
    }
}

#[tokio::test]
async fn an_error_is_the_last_item_and_counts_the_answers_before_it() {
    let mut server = Server::start(&[]);
    let client = Client::new([&server.address]).unwrap();
    let client = client.retry_for(Duration::from_millis(100));
    let mut answers = client.solve_all(stream::repeat(boards::parse(HARD)), Options::default());
    answers.next().await.unwrap().unwrap();
    server.kill();
    let mut rest: Vec<_> = answers.collect().await;
    let error = rest.pop().unwrap().unwrap_err();
    assert!(rest.iter().all(Result::is_ok));
    assert_eq!(error.kind(), ErrorKind::Unavailable);
    assert_eq!(error.answered(), 1 + rest.len() as u64);
}

#[tokio::test]
async fn errors_have_kinds() {
    let no_addresses: [&str; 0] = [];
    assert_eq!(
        Client::new(no_addresses).unwrap_err().kind(),
        ErrorKind::Settings
    );

    let server = Server::start(&[]);
    let client = Client::new([&server.address]).unwrap();
    let too_much = Options::default().with_work_limit(u64::MAX);
    let first = client
        .solve_all(stream::iter([Board::EMPTY]), too_much)
        .next()
        .await;
    assert_eq!(first.unwrap().unwrap_err().kind(), ErrorKind::Refused);
}

#[tokio::test]
async fn no_boards_need_no_server() {
    let nobody = DeadEnd::new();
    let client = Client::new([&nobody.address]).unwrap();
    assert_eq!(
        client
            .solve_all(stream::empty(), Options::default())
            .count()
            .await,
        0
    );
}

/// Each of some boards, with itself, its solution and its neighbour as the entries.
fn attempts() -> Vec<Attempt> {
    let boards = boards::mixed(7, 400);
    let attempts = boards.windows(2).flat_map(|pair| {
        let solution = Solver::new().solve(&pair[0], Options::default()).solution;
        let entries = [
            Some(pair[0].clone()),
            solution.and_then(|it| it.to_board()),
            Some(pair[1].clone()),
        ];
        entries
            .into_iter()
            .flatten()
            .map(|entries| Attempt::new(pair[0].clone(), entries))
    });
    attempts.collect()
}

#[tokio::test]
async fn ratings_and_hints_are_those_of_this_process() {
    let (nobody, server) = (DeadEnd::new(), Server::start(&[]));
    let client = Client::new([&nobody.address, &server.address]).unwrap();
    let (solver, mut boards, limit) = (Solver::new(), boards::mixed(9, 300), 3000);
    boards.push(HARD.parse().unwrap());
    let ratings: Vec<_> = solver.rate_all(boards.clone(), limit).collect();
    let remote = client.rate_all(stream::iter(boards.clone()), limit);
    assert_eq!(remote.try_collect::<Vec<_>>().await.unwrap(), ratings);
    assert_eq!(
        client.rate(&boards[300], limit).await.unwrap(),
        ratings[300]
    );
    assert!(ratings[300].rating.unwrap().is_lower_bound);

    let puzzle: Board = UNIQUE.parse().unwrap();
    let marks = solver.hint(&Attempt::new(puzzle.clone(), Board::EMPTY), Until::End, 0);
    let marks = Board::from_candidates(marks.candidates.unwrap()[..].try_into().unwrap());
    assert!(marks.to_string().matches('.').count() < UNIQUE.matches('.').count());
    let with_lone_marks = Attempt::with_marks(puzzle, Board::EMPTY, &marks);
    let hint = client.hint(&with_lone_marks, Until::End, 0).await.unwrap();
    assert_eq!(hint.steps.len(), UNIQUE.matches('.').count());
    assert_eq!(hint, solver.hint(&with_lone_marks, Until::End, 0));

    let fresh = boards
        .iter()
        .rev()
        .map(|it| Attempt::new(it.clone(), Board::EMPTY));
    for attempt in fresh.take(30).chain(attempts().into_iter().take(30)) {
        for until in [Until::NextPlacement, Until::End] {
            let hint = client.hint(&attempt, until, limit).await.unwrap();
            assert_eq!(hint, solver.hint(&attempt, until, limit));
        }
    }
}

#[tokio::test]
async fn every_call_gives_what_this_process_does_beside_a_dead_server() {
    let (nobody, server) = (DeadEnd::new(), Server::start(&[]));
    let client = Client::new([&nobody.address, &server.address]).unwrap();
    let (solver, boards, attempts) = (Solver::new(), boards::mixed(8, 60), attempts());
    assert!(client.is_ready().await.unwrap());
    for limit in [1, Options::DEFAULT_WORK_LIMIT] {
        let explanations: Vec<_> = boards.iter().map(|it| solver.explain(it, limit)).collect();
        assert!(
            solver
                .explain_all(boards.clone(), limit)
                .eq(explanations.clone())
        );
        let remote = client.explain_all(stream::iter(boards.clone()), limit);
        let remote: Vec<_> = tokio::spawn(remote.try_collect()).await.unwrap().unwrap();
        assert_eq!(remote, explanations);
        assert_eq!(
            client.explain(&boards[5], limit).await.unwrap(),
            explanations[5]
        );

        let grades: Vec<_> = attempts.iter().map(|it| solver.check(it, limit)).collect();
        assert!(solver.check_all(attempts.clone(), limit).eq(grades.clone()));
        let remote = client.check_all(stream::iter(attempts.clone()), limit);
        assert_eq!(remote.try_collect::<Vec<_>>().await.unwrap(), grades);
        assert_eq!(client.check(&attempts[5], limit).await.unwrap(), grades[5]);
    }
    for (board, limit) in boards.iter().zip([0, 1, 2, 1500, 7].into_iter().cycle()) {
        let answer = client.solve(board, Options::default()).await.unwrap();
        assert_eq!(answer, solver.solve(board, Options::default()));

        let mut local = solver.enumerate_puzzle(board.into(), limit, 0);
        let mut remote = client.enumerate(board.clone(), limit, 0);
        let solutions: Vec<_> = remote.by_ref().try_collect().await.unwrap();
        assert!(local.by_ref().eq(solutions), "{board}");
        assert_eq!(remote.answer(), local.answer(), "{board} to {limit}");
    }
}

#[tokio::test]
async fn explaining_and_checking_outlive_a_server() {
    let mut servers = [Server::start(&[]), Server::start(&[])];
    let client = Client::new(servers.iter().map(|server| &server.address)).unwrap();
    let (solver, boards, attempts) = (Solver::new(), boards::mixed(9, 23), attempts());
    let explanations: Vec<_> = boards.iter().map(|it| solver.explain(it, 0)).collect();
    let grades: Vec<_> = solver.check_all(attempts.clone(), 0).collect();
    let explained = client.explain_all(stream::iter(boards).cycle(), 0);
    let graded = client.check_all(stream::iter(attempts).cycle(), 0);
    let mut explained = explained.zip(stream::iter(explanations).cycle());
    let mut graded = graded.zip(stream::iter(grades).cycle());
    let mut compare = async |rounds| {
        for _ in 0..rounds {
            let (remote, local) = explained.next().await.unwrap();
            assert_eq!(remote.unwrap(), local);
            for (remote, local) in graded.by_ref().take(50).collect::<Vec<_>>().await {
                assert_eq!(remote.unwrap(), local);
            }
        }
    };
    let has_done = |operation| servers[0].metric("sudokud_results_total", &[operation]) > 0.0;
    while !has_done("explain") || !has_done("check") {
        compare(10).await;
    }
    servers[0].kill();
    compare(200).await;
}
