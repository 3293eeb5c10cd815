//! Limits on sizes, counts, calls and memory, and requests that break the protocol.

use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::raw::{self, Connection};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

#[tokio::test]
async fn a_message_above_the_size_limit_is_refused_from_its_prefix_alone() {
    let (server, mut client) = serve(&[]).await;
    let mut call = Connection::open(&server.address)
        .await
        .call("SolveBatch", &[]);
    call.send_bytes(vec![0, 0xff, 0xff, 0xff, 0xff]);
    let status = call.refusal().await;
    assert_fault(&status, Code::ResourceExhausted, "MESSAGE_TOO_LARGE");
    assert!(status.message().contains("4194304"));

    let requests = vec![
        many(vec![text(EASY)]),
        many(vec![text(&" ".repeat(4 << 20))]),
    ];
    let (results, end) = solve_stream(&mut client, requests).await;
    assert_eq!(
        (results.len(), end.unwrap_err().code()),
        (1, Code::ResourceExhausted)
    );
}

#[tokio::test]
async fn a_message_may_hold_forty_thousand_boards_and_no_more() {
    let (_server, mut client) = serve(&[]).await;
    assert_eq!(
        solve_batch(&mut client, vec![text(EASY); 40_000], None)
            .await
            .unwrap()
            .len(),
        40_000
    );
    let status = solve_batch(&mut client, vec![text(""); 40_001], None)
        .await
        .unwrap_err();
    assert_fault(&status, Code::InvalidArgument, "TOO_MANY_BOARDS");
    assert!(status.message().contains("40000"));
}

#[tokio::test]
async fn a_default_above_a_lowered_maximum_yields_to_it() {
    let (_server, mut client) = serve(&["--max-work-limit=1"]).await;
    let response = client.solve(one(&".".repeat(81))).await.unwrap();
    assert_eq!(response.into_inner().outcome(), v1::Outcome::GaveUp);
}

#[tokio::test]
async fn calls_past_a_limit_are_refused_before_headers_and_health_still_answers() {
    let (server, mut client) =
        serve(&["--max-streams=1", "--max-unary-calls=1", NO_COUNT_LIMIT]).await;
    let _stream = Conversation::open(&mut client).await.unwrap();
    client.solve(one(EASY)).await.unwrap();
    let mut connection = Connection::open(&server.address).await;
    let mut unary = connection.call("Solve", &[]);
    unary.send(&v1::SolveRequest {
        options: endless().options,
        ..one(&".".repeat(81))
    });
    unary.finish();
    workers_become(&server, 1).await;

    for (method, setting) in [
        ("SolveStream", "max-streams"),
        ("Explain", "max-unary-calls"),
    ] {
        let status = connection.call(method, &[]).refusal().await;
        assert_fault(&status, Code::Unavailable, "OVERLOADED");
        assert!(status.message().contains(setting), "{status}");
    }
    assert_eq!(
        health(&channel(&server.address).await, "").await.unwrap(),
        ServingStatus::Serving
    );
}

#[tokio::test]
async fn large_messages_take_turns_for_memory_and_small_ones_pass_them() {
    let (server, mut client) = serve(&[
        "--max-message-bytes=1000000",
        "--max-buffered-bytes=1000000",
    ])
    .await;
    let mut connection = Connection::open(&server.address).await;
    let mut calls = [(); 4].map(|()| connection.call("SolveStream", &[]));
    for call in &mut calls {
        call.send(&many(vec![text(EASY); 10_000]));
        call.finish();
    }
    eventually("one message was admitted", || {
        server.metric("sudokud_buffered_bytes", &[]) >= 850_000.0
    })
    .await;
    assert_eq!(
        solve_batch(&mut client, vec![text(EASY); 1000], None)
            .await
            .unwrap()
            .len(),
        1000
    );

    for (results, status) in futures_util::future::join_all(calls.map(raw::Call::read)).await {
        assert_eq!((results.len(), status.code()), (10_000, Code::Ok));
    }
}

#[tokio::test]
async fn a_check_that_needs_more_than_the_whole_memory_quota_is_still_served() {
    let (_server, mut client) = serve(&["--max-buffered-bytes=4194304"]).await;
    let attempt = v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(EASY_SOLUTION)),
    };
    let request = v1::CheckAttemptsRequest {
        attempts: vec![attempt; 10_000],
        work_limit: 0,
    };
    assert_eq!(
        client
            .check_attempts(request)
            .await
            .unwrap()
            .into_inner()
            .results
            .len(),
        10_000
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn unread_streams_and_floods_of_empty_boards_take_bounded_memory() {
    let (server, mut client) = serve(&[]).await;
    let mut connection = Connection::open(&server.address).await;
    let framed = |payload: Vec<u8>| bytes::Bytes::from(raw::framed(&payload));
    let boards = framed(prost::Message::encode_to_vec(&many(vec![
        text(EASY);
        40_000
    ])));
    let mut unread = [(); 32].map(|()| connection.call("SolveStream", &[]));
    for call in &mut unread {
        (0..10).for_each(|_| call.send_bytes(boards.clone()));
    }
    let two_million_empty_boards = framed(b"\x0a\x00".repeat(2_000_000));
    let floods = [(); 16].map(|()| {
        let mut call = connection.call("SolveBatch", &[]);
        call.send_bytes(two_million_empty_boards.clone());
        call.finish();
        call
    });
    for call in floods {
        assert_fault(
            &call.refusal().await,
            Code::InvalidArgument,
            "TOO_MANY_BOARDS",
        );
    }
    workers_become(&server, 0).await;
    assert!(server.peak_mib() < 256.0, "{} MiB", server.peak_mib());
    assert_eq!(
        grid(&client.solve(one(EASY)).await.unwrap().into_inner().solution),
        EASY_SOLUTION
    );
}

#[tokio::test]
async fn a_hundred_thousand_tiny_frames_into_a_saturated_server_are_all_answered() {
    let server = Server::start(&[NO_COUNT_LIMIT]);
    let mut connection = Connection::open(&server.address).await;
    let mut hogs = [(); 4].map(|()| connection.call("SolveStream", &[]));
    hogs.iter_mut().for_each(|call| call.send(&endless()));
    workers_become(&server, 2).await;

    let mut call = connection.call("SolveStream", &[]);
    let request = many(vec![text(EASY)]);
    (0..100_000).for_each(|_| call.send(&request));
    call.finish();
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (100_000, Code::Ok));
}

#[tokio::test]
async fn backed_up_streams_do_not_block_their_connection() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let mut unread = [(); 8].map(|()| connection.call("SolveStream", &[]));
    let request = many(vec![text(EASY)]);
    for call in &mut unread {
        (0..8000).for_each(|_| call.send(&request));
    }
    let mut call = connection.call("SolveStream", &[]);
    (0..20).for_each(|_| call.send(&many(vec![text(EASY); 1000])));
    call.finish();
    assert_eq!(call.read().await.0.len(), 20_000);
    assert!(!connection.driver.is_finished());
}

#[tokio::test]
async fn a_request_that_breaks_the_protocol_is_told_so() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let good = raw::framed(&prost::Message::encode_to_vec(&one(EASY)));
    let (malformed, none) = ((Code::InvalidArgument, "MALFORMED_REQUEST"), ("x-none", ""));
    let compressed = (Code::Unimplemented, "COMPRESSION_UNSUPPORTED");
    for (method, header, body, (code, reason)) in [
        ("Solve", none, Vec::new(), malformed),
        ("Solve", none, good.repeat(2), malformed),
        ("Solve", none, good[..3].to_vec(), malformed),
        ("Solve", none, good[..20].to_vec(), malformed),
        ("Solve", none, raw::framed(b"\x0a\x7f"), malformed),
        ("SolveBatch", none, raw::framed(b"\x0a\x7f"), malformed),
        ("CheckAttempts", none, raw::framed(b"\x08\x01"), malformed),
        ("Check", none, raw::framed(b"\x0a\x7f"), malformed),
        ("Solve", ("grpc-timeout", "soon"), good.clone(), malformed),
        (
            "Solve",
            ("content-type", "text/plain"),
            good.clone(),
            malformed,
        ),
        ("Solve", ("grpc-encoding", "gzip"), good.clone(), compressed),
        ("Solve", none, vec![1, 0, 0, 0, 0], compressed),
        (
            "Guess",
            none,
            good.clone(),
            (Code::Unimplemented, "UNKNOWN_METHOD"),
        ),
    ] {
        let mut call = connection.call(method, &[header]);
        call.body.send_data(body.into(), true).unwrap();
        assert_fault(&call.refusal().await, code, reason);
    }
}

#[tokio::test]
async fn only_a_post_of_grpc_with_protobuf_is_served() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    for (verb, content_type, expected) in [
        ("POST", "application/grpc+proto", 200),
        ("POST", "Application/gRPC; charset=utf-8", 200),
        ("POST", "application/grpc-web", 415),
        ("POST", "application/grpc-web+proto", 415),
        ("POST", "application/grpc+json", 415),
        ("POST", "application/grpcx", 415),
        ("PUT", "application/grpc", 405),
        ("GET", "application/grpc", 405),
    ] {
        let mut call = connection.request(verb, "Solve", &[("content-type", content_type)]);
        call.send(&one(EASY));
        call.finish();
        let response = call.response.await.unwrap();
        assert_eq!(response.status(), expected, "{verb} {content_type}");
        assert_eq!(
            response.headers().contains_key("grpc-status"),
            expected != 200
        );
        assert_eq!(response.headers().contains_key("allow"), expected == 405);
    }
    assert_eq!(server.metric("sudokud_boards_total", &[]), 2.0);
}

#[tokio::test]
async fn a_message_of_exactly_the_size_limit_is_served_and_a_size_may_have_a_unit() {
    let (_server, mut client) =
        serve(&["--max-message-bytes=1KiB", "--max-buffered-bytes=8 MB"]).await;
    let padded = |size: usize| one(&format!("{EASY:0$}", size - 6));
    assert_eq!(prost::Message::encoded_len(&padded(1024)), 1024);
    client.solve(padded(1024)).await.unwrap();
    let status = client.solve(padded(1025)).await.unwrap_err();
    assert_fault(&status, Code::ResourceExhausted, "MESSAGE_TOO_LARGE");
}

#[tokio::test]
async fn a_health_request_has_a_size_limit_of_its_own() {
    let server = Server::start(&[]);
    let asked = health(&channel(&server.address).await, &"x".repeat(5000)).await;
    assert_fault(
        &asked.unwrap_err(),
        Code::ResourceExhausted,
        "MESSAGE_TOO_LARGE",
    );
}

#[tokio::test]
async fn an_option_may_equal_its_maximum() {
    let (_server, mut client) = serve(&["--max-count-limit=7"]).await;
    let count = |limit| v1::SolveRequest {
        options: counting(limit),
        ..one(&".".repeat(81))
    };
    let response = client.solve(count(7)).await.unwrap();
    assert_eq!(response.into_inner().solution_count, 7);
    let status = client.solve(count(8)).await.unwrap_err();
    assert_fault(&status, Code::InvalidArgument, "LIMIT_TOO_HIGH");
}
