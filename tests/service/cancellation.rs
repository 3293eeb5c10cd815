//! Deadlines, cancellation, disconnects and stalls end a call, and its work.

use std::time::Duration;

use tonic::Code;

use crate::grpc::*;
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::ways::{Connection, Way, each_way};

each_way! {
    a_deadline_ends_a_unary_call_in_the_middle_of_a_count,
    cancelling_or_disconnecting_stops_a_count,
    a_caller_who_never_reads_is_dropped_after_a_gapless_prefix,
    a_stalled_response_is_cut_in_the_end_and_frees_its_place,
    a_caller_who_is_merely_slow_is_served,
    a_request_that_is_never_finished_is_dropped,
    a_trickle_cannot_keep_shared_memory;
    streaming:
    a_deadline_ends_a_stream_whose_caller_has_stopped_reading,
    an_idle_stream_is_ended_but_one_that_awaits_an_answer_is_not,
    a_stream_in_the_middle_of_a_message_is_not_idle,
    each_message_restarts_the_idle_time,
}

/// More results than fit the window, or the sockets, of a caller who reads nothing.
fn flood() -> v1::SolveStreamRequest {
    many(vec![text(EASY); 10_000])
}

async fn a_deadline_ends_a_unary_call_in_the_middle_of_a_count(way: Way) {
    let server = way.serve(&[NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let call = connection
        .start("Solve", &[way.timeout(200)], &endless_one())
        .await;
    assert_fault(
        &call.refusal().await,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
    workers_become(&server, 0).await;
}

async fn a_deadline_ends_a_stream_whose_caller_has_stopped_reading(way: Way) {
    let server = way.serve(&[NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.call("SolveStream", &[way.timeout(2000)]).await;
    call.send(&many(vec![text(EASY); 3000]));
    call.send(&endless());
    call_ends_with(&server, "DeadlineExceeded").await;
    workers_become(&server, 0).await;
    let (results, status) = call.read().await;
    assert_fault(&status, Code::DeadlineExceeded, "DEADLINE_PASSED");
    assert!(!results.is_empty());
}

async fn cancelling_or_disconnecting_stops_a_count(way: Way) {
    for disconnect in [false, true] {
        let server = way.serve(&[NO_COUNT_LIMIT]);
        let mut connection = Connection::open(way, &server).await;
        let call = connection.start("SolveStream", &[], &endless()).await;
        workers_become(&server, 1).await;
        if disconnect {
            connection.cut();
        } else {
            drop(call);
        }
        call_ends_with(&server, "Canceled").await;
        workers_become(&server, 0).await;
    }
}

async fn a_caller_who_never_reads_is_dropped_after_a_gapless_prefix(way: Way) {
    let server = way.serve(&["--stall-timeout=2s"]);
    let mut connection = Connection::open(way, &server).await;
    let call = connection.start("SolveStream", &[], &flood()).await;
    call_ends_with(&server, "DeadlineExceeded").await;
    let (results, status) = call.read().await;
    assert_fault(&status, Code::DeadlineExceeded, "CALLER_STALLED");
    assert!((1..10_000).contains(&results.len()));
}

async fn a_stalled_response_is_cut_in_the_end_and_frees_its_place(way: Way) {
    let server = way.serve(&["--stall-timeout=1s", "--max-streams=1"]);
    let mut connection = Connection::open(way, &server).await;
    let call = connection.start("SolveStream", &[], &flood()).await;
    call_ends_with(&server, "DeadlineExceeded").await;
    while let Err(status) = connection.solve_batch(vec![text(EASY)]).await {
        assert_fault(&status, Code::Unavailable, "OVERLOADED");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
    assert_eq!(call.read().await.1.code(), Code::Aborted);
}

#[tokio::test]
async fn a_stalled_stream_is_reset_as_cancelled() {
    let server = Server::start(&["--stall-timeout=1s"]);
    let mut connection = crate::raw::Connection::open(&server.address).await;
    let mut call = connection.call("SolveStream", &[]);
    call.send(&flood());
    let reason = std::future::poll_fn(|cx| call.body.poll_reset(cx)).await;
    assert_eq!(reason.unwrap(), h2::Reason::CANCEL);
}

async fn a_caller_who_is_merely_slow_is_served(way: Way) {
    let server = way.serve(&["--stall-timeout=2s"]);
    let mut connection = Connection::open(way, &server).await;
    let request = connection.encode("SolveStream", &flood());
    let mut call = connection.call("SolveStream", &[]).await;
    // Writing, and then reading, each take longer than the stall limit.
    for piece in request.chunks(request.len() / 25) {
        call.send_bytes(piece.to_vec());
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    call.finish();
    call.pause = Duration::from_millis(if way.is_json() { 22 } else { 40 });
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (10_000, Code::Ok));
}

async fn a_request_that_is_never_finished_is_dropped(way: Way) {
    let server = way.serve(&["--stall-timeout=1s"]);
    let mut connection = Connection::open(way, &server).await;
    let silent = connection.call("Solve", &[]).await;
    let mut halfway = connection.announce("SolveBatch", &[], 1 << 20).await;
    halfway.send_bytes(vec![0; 1000]);
    for call in [silent, halfway] {
        assert_fault(
            &call.refusal().await,
            Code::DeadlineExceeded,
            "CALLER_STALLED",
        );
    }
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
}

async fn an_idle_stream_is_ended_but_one_that_awaits_an_answer_is_not(way: Way) {
    let server = way.serve(&["--idle-timeout=1s", NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let mut waiting = connection.call("SolveStream", &[]).await;
    waiting.send(&endless());
    let mut idle = connection.call("SolveStream", &[]).await;
    assert_eq!(grid(&idle.ask(EASY).await.solution), EASY_SOLUTION);
    assert_fault(&idle.read().await.1, Code::Unavailable, "STREAM_IDLE");
    assert_eq!(server.metric("grpc_server_handled_total", &[]), 1.0);
}

async fn a_trickle_cannot_keep_shared_memory(way: Way) {
    let server = way.serve(&["--stall-timeout=1s"]);
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.announce("SolveBatch", &[], 1 << 20).await;
    call.send_bytes(vec![0; 300_000]);
    eventually("the trickle was cut off", || {
        call.send_bytes(vec![0]);
        server.metric("grpc_server_handled_total", &[]) > 0.0
    })
    .await;
    assert_fault(
        &call.refusal().await,
        Code::DeadlineExceeded,
        "CALLER_STALLED",
    );
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
}

async fn a_stream_in_the_middle_of_a_message_is_not_idle(way: Way) {
    let server = way.serve(&["--idle-timeout=1s"]);
    let mut connection = Connection::open(way, &server).await;
    let request = connection.encode("SolveStream", &many(vec![text(EASY)]));
    let mut call = connection.call("SolveStream", &[]).await;
    call.send_bytes(request.slice(..10));
    tokio::time::sleep(Duration::from_millis(1500)).await;
    call.send_bytes(request.slice(10..));
    call.finish();
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (1, Code::Ok));
}

async fn each_message_restarts_the_idle_time(way: Way) {
    let server = way.serve(&["--idle-timeout=2s"]);
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.call("SolveStream", &[]).await;
    for _ in 0..10 {
        tokio::time::sleep(Duration::from_millis(300)).await;
        assert_eq!(grid(&call.ask(EASY).await.solution), EASY_SOLUTION);
    }
}

#[tokio::test]
async fn a_health_check_cannot_keep_its_place_whatever_its_deadline() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(Way::Grpc, &server).await;
    let silent = connection
        .call("Check", &[Way::Grpc.timeout(3_600_000)])
        .await;
    assert_fault(
        &silent.refusal().await,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
}
