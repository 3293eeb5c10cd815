//! The entry point of the bindings. Their own suites compare every method with a server's.

use std::task::{Context, Poll, Waker};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use prost::Message;

use super::{Code, Engine, Failure, Responses};
use crate::proto::{Rpc, v1};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn solve(engine: &Engine, cells: &str, count_limit: u64) -> Responses {
    let request = v1::SolveRequest {
        board: Some(v1::Board {
            cells: cells.into(),
            ..Default::default()
        }),
        options: Some(v1::SolveOptions {
            mode: v1::Mode::Count.into(),
            count_limit,
            ..Default::default()
        }),
    };
    engine.call("Solve", request.encode_to_vec().into())
}

fn poll(responses: &mut Responses) -> Poll<Option<Result<Bytes, Failure>>> {
    responses.poll_next_unpin(&mut Context::from_waker(Waker::noop()))
}

#[test]
fn with_no_threads_an_endless_call_leaves_slices_for_another() {
    let engine = Engine::without_threads();
    let mut endless = solve(&engine, &".".repeat(81), u64::MAX);
    let mut short = solve(&engine, PUZZLE, 2);
    assert!(poll(&mut endless).is_pending() && poll(&mut short).is_pending());
    let response = (0..100).find_map(|_| {
        engine.run_slice();
        match poll(&mut short) {
            Poll::Ready(response) => response,
            Poll::Pending => None,
        }
    });
    let response = v1::SolveResponse::decode(response.unwrap().unwrap()).unwrap();
    assert_eq!(response.outcome(), v1::Outcome::Unique);
    assert!(poll(&mut endless).is_pending());
}

#[tokio::test]
async fn every_method_refuses_bytes_that_are_no_request() {
    let engine = Engine::with_threads(None);
    let failure = async |method| {
        let responses = engine.call(method, Bytes::from_static(b"\x0a\xff"));
        let failure = responses.try_collect::<Vec<_>>().await.unwrap_err();
        let (code, reason, _) = failure.classify();
        (code, reason)
    };
    for rpc in Rpc::ALL {
        assert_eq!(
            failure(rpc.name()).await,
            (Code::InvalidArgument, "MALFORMED_REQUEST"),
            "{rpc:?}"
        );
    }
    assert_eq!(
        failure("solve").await,
        (Code::Unimplemented, "UNKNOWN_METHOD")
    );
}
