//! Light calls on a connection of their own, beside a client that asks for hours of counting.

use std::time::{Duration, Instant};

use sudokud::board::Board;
use tokio::task::JoinSet;
use tonic::Status;

use crate::binary::Binary;
use crate::grpc::{Client, channel, counting, eventually, grid, message, solve_batch, text, v1};
use crate::measure::{pause, percentile};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

const TRIES: usize = 20;
const TIMEOUT: Duration = Duration::from_secs(5);

pub async fn run(binary: &Binary) {
    beside_batches_and_counts(&binary.serve(&[])).await;
    beside_counts(&binary.serve(&[])).await;
}

async fn beside_batches_and_counts(server: &Server) {
    let mut heavy = HeavyClient::default();
    heavy.add_full_batches(server, 40).await;
    heavy.add_long_counts(server, 300, 3).await;
    heavy.settle(server).await;
    let load = "40 full batches and 300 long counts";
    let time = easy_boards(server, 3000).await;
    println!("| 3,000 easy boards beside {load}: median, slowest of {TRIES} | {time} |");
    let time = attempts(server).await;
    println!("| 1,000 attempts beside them: median, slowest of {TRIES} | {time} |");
    heavy.report_and_stop().await;
}

async fn beside_counts(server: &Server) {
    let mut heavy = HeavyClient::default();
    heavy.add_long_counts(server, 500, 8).await;
    heavy.settle(server).await;
    let load = "500 long counts on eight connections";
    let time = easy_boards(server, 1000).await;
    println!("| 1,000 easy boards beside {load}: median, slowest of {TRIES} | {time} |");
    heavy.report_and_stop().await;
}

/// Its calls are made once and never repeated, and it reads their results as they come.
#[derive(Default)]
struct HeavyClient {
    calls: JoinSet<()>,
}

impl HeavyClient {
    /// On one connection. Forty are more than the server's buffer for large messages holds.
    async fn add_full_batches(&mut self, server: &Server, calls: usize) {
        let client = connect(server).await;
        for _ in 0..calls {
            let (mut client, boards) = (client.clone(), vec![message(&Board::EMPTY); 40_000]);
            self.calls
                .spawn(async move { _ = solve_batch(&mut client, boards, counting(10_000)).await });
        }
    }

    /// Each is the longest that the default limits allow.
    async fn add_long_counts(&mut self, server: &Server, calls: usize, connections: usize) {
        let request = v1::SolveRequest {
            board: Some(message(&Board::EMPTY)),
            options: Some(v1::SolveOptions {
                mode: v1::Mode::Count.into(),
                count_limit: 10_000_000,
                work_limit: 1_000_000_000,
                ..Default::default()
            }),
        };
        for connection in 0..connections {
            let client = connect(server).await;
            for _ in (connection..calls).step_by(connections) {
                let (mut client, request) = (client.clone(), request.clone());
                self.calls
                    .spawn(async move { _ = client.solve(request).await });
            }
        }
    }

    /// Waits until the server has every call, and has had time to read what it will of them.
    async fn settle(&self, server: &Server) {
        let started = || server.metric("grpc_server_started_total", &[]) as usize;
        eventually("the heavy calls started", || started() >= self.calls.len()).await;
        pause(3000).await;
    }

    /// None can have finished by now, so any that has ended was given up to make room.
    async fn report_and_stop(mut self) {
        let calls = self.calls.len();
        let ended = std::iter::from_fn(|| self.calls.try_join_next().map(Result::unwrap)).count();
        println!("| Those heavy calls that were ended meanwhile | {ended} of {calls} |");
        self.calls.shutdown().await;
    }
}

async fn connect(server: &Server) -> Client {
    Client::new(channel(&server.address).await)
}

async fn easy_boards(server: &Server, count: usize) -> String {
    let (mut client, boards) = (connect(server).await, vec![text(EASY); count]);
    median_and_slowest(async || {
        let results = solve_batch(&mut client, boards.clone(), None).await?;
        assert_eq!(results.len(), count);
        assert!(
            results
                .iter()
                .all(|result| grid(&result.solution) == EASY_SOLUTION)
        );
        Ok(())
    })
    .await
}

async fn attempts(server: &Server) -> String {
    let kinds = [
        (EASY_SOLUTION, v1::Verdict::Complete),
        (EASY, v1::Verdict::OnTrack),
    ];
    let attempt = |cells| v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(cells)),
        ..Default::default()
    };
    let (attempts, verdicts): (Vec<_>, Vec<_>) = (kinds.into_iter().cycle().take(1000))
        .map(|(cells, verdict)| (attempt(cells), verdict))
        .unzip();
    let request = v1::CheckAttemptsRequest {
        attempts,
        ..Default::default()
    };
    let mut client = connect(server).await;
    median_and_slowest(async || {
        let results = client
            .check_attempts(request.clone())
            .await?
            .into_inner()
            .results;
        assert!(
            results
                .iter()
                .map(|result| result.verdict())
                .eq(verdicts.iter().copied())
        );
        Ok(())
    })
    .await
}

/// Stops at the first call that fails, and then tells how it did.
async fn median_and_slowest(mut call: impl AsyncFnMut() -> Result<(), Status>) -> String {
    let mut times = Vec::new();
    for _ in 0..TRIES {
        let start = Instant::now();
        match tokio::time::timeout(TIMEOUT, call()).await {
            Ok(Ok(())) => times.push(start.elapsed().as_secs_f64()),
            Ok(Err(status)) => return format!("refused: {:?}", status.code()),
            Err(_) => return format!("timed out after {TIMEOUT:?}"),
        }
    }
    let [median, slowest] = [50, 100].map(|percent| percentile(&mut times, percent) * 1e3);
    format!("{median:.1}, {slowest:.1} ms")
}
