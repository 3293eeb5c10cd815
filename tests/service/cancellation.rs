//! Deadlines, cancellation, disconnects and stalls end a call, and its work.

use std::time::Duration;

use tonic::Code;

use crate::grpc::*;
use crate::raw::{self, Connection};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

/// More results than fit the window of a caller who reads nothing.
fn flood() -> v1::SolveStreamRequest {
    many(vec![text(EASY); 10_000])
}

#[tokio::test]
async fn a_deadline_ends_a_unary_call_in_the_middle_of_a_count() {
    let server = Server::start(&[NO_COUNT_LIMIT]);
    let mut call = Connection::open(&server.address)
        .await
        .call("Solve", &[("grpc-timeout", "200m")]);
    call.send(&v1::SolveRequest {
        options: endless().options,
        ..one(&".".repeat(81))
    });
    call.finish();
    assert_fault(
        &call.refusal().await,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
    workers_become(&server, 0).await;
}

#[tokio::test]
async fn a_deadline_ends_a_stream_whose_caller_has_stopped_reading() {
    let server = Server::start(&[NO_COUNT_LIMIT]);
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveStream", &[("grpc-timeout", "2S")]);
    call.send(&many(vec![text(EASY); 3000]));
    call.send(&endless());
    call_ends_with(&server, "DeadlineExceeded").await;
    workers_become(&server, 0).await;
    let (results, status) = call.read().await;
    assert_fault(&status, Code::DeadlineExceeded, "DEADLINE_PASSED");
    assert!(!results.is_empty());
}

#[tokio::test]
async fn cancelling_or_disconnecting_stops_a_count() {
    for disconnect in [false, true] {
        let server = Server::start(&[NO_COUNT_LIMIT]);
        let mut connection = Connection::open(&server.address).await;
        let mut call = connection.call("SolveStream", &[]);
        call.send(&endless());
        workers_become(&server, 1).await;
        if disconnect {
            connection.driver.abort();
        } else {
            call.body.send_reset(h2::Reason::CANCEL);
        }
        call_ends_with(&server, "Canceled").await;
        workers_become(&server, 0).await;
    }
}

#[tokio::test]
async fn a_caller_who_never_reads_is_dropped_after_a_gapless_prefix() {
    let server = Server::start(&["--stall-timeout=2s"]);
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveStream", &[]);
    call.send(&flood());
    call_ends_with(&server, "DeadlineExceeded").await;
    let (results, status) = call.read().await;
    assert_fault(&status, Code::DeadlineExceeded, "CALLER_STALLED");
    assert!((1..10_000).contains(&results.len()));
}

#[tokio::test]
async fn a_stalled_stream_is_reset_in_the_end_and_frees_its_place() {
    let (server, mut client) = serve(&["--stall-timeout=1s", "--max-streams=1"]).await;
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveStream", &[]);
    call.send(&flood());
    let reason = std::future::poll_fn(|cx| call.body.poll_reset(cx)).await;
    assert_eq!(reason.unwrap(), h2::Reason::CANCEL);
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
    assert_eq!(
        solve_batch(&mut client, vec![text(EASY)], None)
            .await
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn a_caller_who_is_merely_slow_is_served() {
    let server = Server::start(&["--stall-timeout=2s"]);
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveStream", &[]);
    let request = raw::framed(&prost::Message::encode_to_vec(&flood()));
    // Writing, and then reading, each take longer than the stall limit.
    for piece in request.chunks(request.len() / 25) {
        call.send_bytes(piece.to_vec());
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    call.finish();
    let (results, status) = call
        .read_with(async || tokio::time::sleep(Duration::from_millis(40)).await)
        .await;
    assert_eq!((results.len(), status.code()), (10_000, Code::Ok));
}

#[tokio::test]
async fn a_request_that_is_never_finished_is_dropped() {
    let server = Server::start(&["--stall-timeout=1s"]);
    let mut connection = Connection::open(&server.address).await;
    let (silent, mut halfway) = (
        connection.call("Solve", &[]),
        connection.call("SolveBatch", &[]),
    );
    halfway.send_bytes(raw::framed(&[0; 1 << 20])[..1000].to_vec());
    for call in [silent, halfway] {
        assert_fault(
            &call.refusal().await,
            Code::DeadlineExceeded,
            "CALLER_STALLED",
        );
    }
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
}

#[tokio::test]
async fn an_idle_stream_is_ended_but_one_that_awaits_an_answer_is_not() {
    let (server, mut client) = serve(&["--idle-timeout=1s", NO_COUNT_LIMIT]).await;
    let waiting = Conversation::open(&mut client).await.unwrap();
    waiting.requests.send(endless()).unwrap();
    let mut idle = Conversation::open(&mut client).await.unwrap();
    assert_eq!(grid(&idle.ask(EASY).await.solution), EASY_SOLUTION);
    assert_fault(
        &idle.responses.message().await.unwrap_err(),
        Code::Unavailable,
        "STREAM_IDLE",
    );
    assert_eq!(server.metric("grpc_server_handled_total", &[]), 1.0);
}

#[tokio::test]
async fn a_trickle_cannot_keep_shared_memory() {
    let server = Server::start(&["--stall-timeout=1s"]);
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveBatch", &[]);
    call.send_bytes(raw::framed(&[0; 1 << 20])[..300_000].to_vec());
    eventually("the trickle was cut off", || {
        call.body.send_data(vec![0].into(), false).is_err()
    })
    .await;
    assert_fault(
        &call.refusal().await,
        Code::DeadlineExceeded,
        "CALLER_STALLED",
    );
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
}

#[tokio::test]
async fn a_stream_in_the_middle_of_a_message_is_not_idle() {
    let server = Server::start(&["--idle-timeout=1s"]);
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveStream", &[]);
    let request = raw::framed(&prost::Message::encode_to_vec(&many(vec![text(EASY)])));
    call.send_bytes(request[..10].to_vec());
    tokio::time::sleep(Duration::from_millis(1500)).await;
    call.send_bytes(request[10..].to_vec());
    call.finish();
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (1, Code::Ok));
}

#[tokio::test]
async fn each_message_restarts_the_idle_time() {
    let (_server, mut client) = serve(&["--idle-timeout=2s"]).await;
    let mut conversation = Conversation::open(&mut client).await.unwrap();
    for _ in 0..10 {
        tokio::time::sleep(Duration::from_millis(300)).await;
        assert_eq!(grid(&conversation.ask(EASY).await.solution), EASY_SOLUTION);
    }
}

#[tokio::test]
async fn a_health_check_cannot_keep_its_place_whatever_its_deadline() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let silent = connection.call("Check", &[("grpc-timeout", "1H")]);
    assert_fault(
        &silent.refusal().await,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
}
