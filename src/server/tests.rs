//! What cannot be tested from outside the process: a worker that panics.

use tonic::Code;

use super::*;
use crate::board::Board;
use crate::proto::v1;
use crate::proto::v1::sudoku_service_client::SudokuServiceClient;

const CUE: &str = "panic here";

/// Called on a worker with each board's id.
pub(super) fn panic_on_cue(id: &[u8]) {
    assert_ne!(id, CUE.as_bytes(), "a worker was told to panic");
}

#[tokio::test]
async fn a_panic_fails_its_own_call_and_the_only_worker_goes_on() {
    let minute = Duration::from_secs(60);
    let server = Server::start(Config {
        listen: "127.0.0.1:0".into(),
        health_listen: None,
        metrics_listen: None,
        tls: None,
        solver: Solver::new(),
        workers: 1,
        limits: Limits {
            count_limit: 2,
            work_limit: 10_000,
            boards: 10,
            message_bytes: 1 << 20,
            buffered_bytes: 1 << 20,
            streams: 2,
            unary_calls: 2,
            connections: 1,
            stall: minute,
            idle: minute,
            connection_age: minute,
        },
    });
    let server = server.await.unwrap();
    let mut client = SudokuServiceClient::connect(format!("http://{}", server.address))
        .await
        .unwrap();
    let board = |id: &str| v1::Board {
        id: id.into(),
        ..(&Board::EMPTY).into()
    };
    let solve = |id| v1::SolveRequest {
        board: Some(board(id)),
        options: None,
    };

    for _ in 0..3 {
        assert_eq!(
            client.solve(solve(CUE)).await.unwrap_err().code(),
            Code::Internal
        );
        let batch = v1::SolveBatchRequest {
            boards: vec![board(CUE)],
            options: None,
        };
        let mut results = client.solve_batch(batch).await.unwrap().into_inner();
        assert_eq!(results.message().await.unwrap_err().code(), Code::Internal);

        let response = client.solve(solve("fine")).await.unwrap().into_inner();
        assert_eq!(response.outcome(), v1::Outcome::Multiple);
    }
}
