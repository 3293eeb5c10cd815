//! Limits on sizes, counts, calls and memory.

use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};

use crate::grpc::*;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::ways::{Call, Connection, Way, each_way};

each_way! {
    a_message_above_the_size_limit_is_refused_from_its_size_alone,
    a_message_may_hold_forty_thousand_boards_and_no_more,
    calls_past_a_limit_are_refused_before_headers_and_health_still_answers,
    a_caller_past_its_limit_is_refused_and_another_is_not,
    large_messages_take_turns_for_memory_and_small_ones_pass_them,
    a_check_that_needs_more_than_the_whole_memory_quota_is_still_served,
    unread_streams_and_floods_of_empty_boards_take_bounded_memory,
    a_health_request_has_a_size_limit_of_its_own;
    streaming:
    the_messages_before_one_that_is_too_large_are_answered,
}

async fn a_message_above_the_size_limit_is_refused_from_its_size_alone(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    let status = connection
        .announce("SolveBatch", &[], u32::MAX)
        .await
        .refusal()
        .await;
    assert_fault(&status, Code::ResourceExhausted, "MESSAGE_TOO_LARGE");
    assert!(status.message().contains("4194304"));
}

async fn the_messages_before_one_that_is_too_large_are_answered(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.call("SolveStream", &[]).await;
    call.send(&many(vec![text(EASY)]));
    call.send(&many(vec![text(&" ".repeat(4 << 20))]));
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (1, Code::ResourceExhausted));
}

async fn a_message_may_hold_forty_thousand_boards_and_no_more(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    let results = connection.solve_batch(vec![text(EASY); 40_000]).await;
    assert_eq!(results.unwrap().len(), 40_000);
    let status = connection
        .solve_batch(vec![text(""); 40_001])
        .await
        .unwrap_err();
    assert_fault(&status, Code::InvalidArgument, "TOO_MANY_BOARDS");
    assert!(status.message().contains("40000"));
}

async fn calls_past_a_limit_are_refused_before_headers_and_health_still_answers(way: Way) {
    let server = way.serve(&["--max-streams=1", "--max-unary-calls=1", NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let _stream = connection.start("SolveStream", &[], &endless()).await;
    workers_become(&server, 1).await;
    connection.solve(one(EASY)).await.unwrap();
    let _unary = connection.start("Solve", &[], &endless_one()).await;
    calls_begin(&server, 3).await;

    for (method, setting) in [
        ("SolveStream", "max-streams"),
        ("Explain", "max-unary-calls"),
    ] {
        let status = connection.call(method, &[]).await.refusal().await;
        assert_fault(&status, Code::Unavailable, "OVERLOADED");
        assert!(status.message().contains(setting), "{status}");
    }
    let health = connection.unary::<HealthCheckResponse>("Check", &()).await;
    assert_eq!(health.unwrap().status(), ServingStatus::Serving);
}

async fn a_caller_past_its_limit_is_refused_and_another_is_not(way: Way) {
    let server = way.serve(&["--max-streams-per-caller=1", NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let team = |name: &str| [("x-team", name.to_owned())];
    let _first = connection.start("SolveBatch", &team("a"), &endless()).await;
    workers_become(&server, 1).await;
    let status = connection
        .call("SolveBatch", &team("a"))
        .await
        .refusal()
        .await;
    assert_fault(&status, Code::Unavailable, "OVERLOADED");
    assert!(status.message().contains("max-streams-per-caller"));
    let other = connection
        .start("SolveBatch", &team("b"), &many(vec![text(EASY)]))
        .await;
    assert_eq!(other.read().await.0.len(), 1);
}

async fn large_messages_take_turns_for_memory_and_small_ones_pass_them(way: Way) {
    let server = way.serve(&[
        "--max-message-bytes=1000000",
        "--max-buffered-bytes=1000000",
    ]);
    let (mut connection, mut calls) = (Connection::open(way, &server).await, Vec::new());
    let request = connection.encode("SolveStream", &many(vec![text(EASY); 10_000]));
    for _ in 0..4 {
        calls.push(
            connection
                .start_with_bytes("SolveStream", &[], request.clone())
                .await,
        );
    }
    eventually("one message was admitted", || {
        server.metric("sudokud_buffered_bytes", &[]) >= 850_000.0
    })
    .await;
    let mut other = Connection::open(way, &server).await;
    assert_eq!(
        other
            .solve_batch(vec![text(EASY); 1000])
            .await
            .unwrap()
            .len(),
        1000
    );

    for (results, status) in futures_util::future::join_all(calls.into_iter().map(Call::read)).await
    {
        assert_eq!((results.len(), status.code()), (10_000, Code::Ok));
    }
}

async fn a_check_that_needs_more_than_the_whole_memory_quota_is_still_served(way: Way) {
    let server = way.serve(&["--max-buffered-bytes=4194304"]);
    let mut connection = Connection::open(way, &server).await;
    let grades = connection
        .unary::<v1::CheckAttemptsResponse>("CheckAttempts", &attempts(10_000))
        .await;
    assert_eq!(grades.unwrap().results.len(), 10_000);
}

async fn unread_streams_and_floods_of_empty_boards_take_bounded_memory(way: Way) {
    let server = way.serve(&[]);
    let mut connection = Connection::open(way, &server).await;
    // Unoptimised, JSON is slow for each board, so there the boards are fewer and longer.
    let boards = match way.is_json() {
        true => vec![text(&format!("{EASY:1100}")); 3000],
        false => vec![text(EASY); 40_000],
    };
    let boards = connection.encode("SolveStream", &many(boards));
    let empty_boards = match way.is_json() {
        true => format!("{{\"boards\":[{}{{}}]}}", "{},".repeat(1_390_000)).into_bytes(),
        false => b"\x0a\x00".repeat(2_000_000),
    };
    let empty_boards = connection.frame("SolveBatch", &empty_boards);
    let (mut unread, mut floods) = (Vec::new(), Vec::new());
    for _ in 0..32 {
        let mut call = connection.call("SolveStream", &[]).await;
        if way == Way::JsonLines {
            call.send_bytes(boards.clone());
            call.finish();
        } else {
            (0..10).for_each(|_| call.send_bytes(boards.clone()));
        }
        unread.push(call);
    }
    for _ in 0..16 {
        floods.push(
            connection
                .start_with_bytes("SolveBatch", &[], empty_boards.clone())
                .await,
        );
    }
    for call in floods {
        assert_fault(
            &call.refusal().await,
            Code::InvalidArgument,
            "TOO_MANY_BOARDS",
        );
    }
    workers_become(&server, 0).await;
    #[cfg(target_os = "linux")]
    {
        // A message in JSON is held beside its protobuf while it is converted.
        let bound = if way.is_json() { 384.0 } else { 256.0 };
        assert!(server.peak_mib() < bound, "{} MiB", server.peak_mib());
    }
    assert_eq!(
        grid(&connection.solve(one(EASY)).await.unwrap().solution),
        EASY_SOLUTION
    );
}

async fn a_health_request_has_a_size_limit_of_its_own(way: Way) {
    let server = way.serve(&[]);
    let service = "x".repeat(5000);
    let mut connection = Connection::open(way, &server).await;
    let asked = connection
        .unary::<()>("Check", &HealthCheckRequest { service })
        .await;
    assert_fault(
        &asked.unwrap_err(),
        Code::ResourceExhausted,
        "MESSAGE_TOO_LARGE",
    );
}

#[tokio::test]
async fn a_default_above_a_lowered_maximum_yields_to_it() {
    let (_server, mut client) = serve(&["--max-work-limit=1"]).await;
    let response = client.solve(one(&".".repeat(81))).await.unwrap();
    assert_eq!(response.into_inner().outcome(), v1::Outcome::GaveUp);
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
