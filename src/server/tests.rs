//! What cannot be tested from outside the process: a worker that panics.

use std::num::NonZeroUsize;

use tonic::Code;
use tonic::transport::Endpoint;

use super::{Config, Server};
use crate::board::Board;
use crate::proto::v1;
use crate::proto::v1::sudoku_service_client::SudokuServiceClient;
use crate::service::PANIC_CUE;

#[tokio::test]
async fn a_panic_fails_its_own_call_and_the_only_worker_goes_on() {
    let config = Config::new("127.0.0.1:0").with_workers(NonZeroUsize::MIN);
    let server = Server::start(config).await.unwrap();
    let endpoint = Endpoint::new(format!("http://{}", server.address())).unwrap();
    let mut client = SudokuServiceClient::new(endpoint.connect_lazy());
    let options = |work_limit| {
        Some(v1::SolveOptions {
            work_limit,
            ..Default::default()
        })
    };
    let solve = |work_limit| v1::SolveRequest {
        board: Some((&Board::EMPTY).into()),
        options: options(work_limit),
    };

    for _ in 0..3 {
        assert_eq!(
            client.solve(solve(PANIC_CUE)).await.unwrap_err().code(),
            Code::Internal
        );
        let batch = v1::SolveBatchRequest {
            boards: vec![(&Board::EMPTY).into()],
            options: options(PANIC_CUE),
        };
        let mut results = client.solve_batch(batch).await.unwrap().into_inner();
        assert_eq!(results.message().await.unwrap_err().code(), Code::Internal);

        let response = client.solve(solve(0)).await.unwrap().into_inner();
        assert_eq!(response.outcome(), v1::Outcome::Multiple);
    }
}
