//! Searches wait their turn for memory, and that changes no answer.

use futures_util::future::join_all;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::puzzle::Puzzle;
use tonic::Code;

use crate::grpc::*;
use crate::mixes::solve;
use crate::support::Server;
use crate::support::boards::{EASY, HARD};
use crate::support::heavy::Setter;
use crate::support::variants::{patterned, puzzle, text as symbols};

/// The pools for searches then have 128, 128 and 320 KiB, which most searches pass.
const LITTLE_MEMORY: [&str; 2] = ["--max-message-bytes=1MiB", "--max-buffered-bytes=1MiB"];

async fn work_bytes_become(server: &Server, is_reached: fn(f64) -> bool) {
    let has_changed = || is_reached(server.metric("sudokud_work_bytes", &[]));
    eventually("the memory for work changed", has_changed).await;
}

#[tokio::test]
async fn searches_that_outgrow_every_pool_all_get_their_answers() {
    let (server, client) = serve(&[&LITTLE_MEMORY[..], &["--workers=4"]].concat()).await;
    let puzzles = [Setter::new(9, 1).whispers(), puzzle(16, "", [])];
    let options = Options::new(Mode::CheckUnique);
    let first = |it: &Puzzle| Solver::new().solve_puzzle(it, options).solution.unwrap();
    let expected = puzzles.each_ref().map(|it| first(it).to_string());

    let singles = (0..6).map(async |number| {
        let answer = client.clone().solve(solve(&puzzles[number % 2])).await;
        assert_eq!(
            grid(&answer.unwrap().into_inner().solution),
            expected[number % 2]
        );
    });
    let batches = (0..3).map(async |_| {
        let requests = [0, 1, 0, 1].map(|it| many(vec![variant_board(&puzzles[it])]));
        let (results, end) = solve_stream(&mut client.clone(), requests.into()).await;
        end.unwrap();
        let grids = Vec::from_iter(results.iter().map(|it| grid(&it.solution)));
        assert_eq!(grids, [0, 1, 0, 1].map(|it| &*expected[it]));
    });
    tokio::join!(join_all(singles), join_all(batches));
    work_bytes_become(&server, |it| it == 0.0).await;
}

#[tokio::test]
async fn a_search_that_waits_in_vain_is_refused_and_cheap_ones_pass_it() {
    let flags = [
        NO_COUNT_LIMIT,
        "--max-buffered-bytes=4MiB",
        "--stall-timeout=2s",
    ];
    let (server, mut client) = serve(&flags).await;
    // At 12×12, a quick machine ends this search before the timeout.
    let endless = v1::SolveRequest {
        options: endless().options,
        ..solve(&Setter::new(16, 1).whispers())
    };
    let start = || {
        let (mut client, endless) = (client.clone(), endless.clone());
        tokio::spawn(async move { client.solve(endless).await })
    };
    let holder = start();
    work_bytes_become(&server, |it| it > 8e6).await;
    let waiters = [(); 4].map(|()| start());

    client.solve(one(EASY)).await.unwrap();
    client.check_attempts(attempts(1_000)).await.unwrap();
    client.solve(one(HARD)).await.unwrap();
    for side in [3, 4, 5] {
        let cells = symbols(&patterned(side, side)).replace('1', ".");
        let answer = client.solve(solve(&puzzle(side * side, &cells, []))).await;
        assert_eq!(answer.unwrap().into_inner().outcome(), v1::Outcome::Unique);
    }

    for waiter in waiters {
        let refusal = waiter.await.unwrap().unwrap_err();
        assert_fault(&refusal, Code::Unavailable, "OVERLOADED");
        assert!(refusal.message().contains("4194304 (max-buffered-bytes)"));
    }
    assert!(!holder.is_finished());
    holder.abort();
    work_bytes_become(&server, |it| it == 0.0).await;
}
