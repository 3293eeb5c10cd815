//! One party's load does not take another's time or memory.

use tonic::Code;

use crate::grpc::*;
use crate::support::Server;
use crate::support::boards::EASY;
use crate::ways::{Connection, Way, each_way};

each_way! {
    a_party_that_holds_all_the_memory_gives_way_to_another,
    a_party_gets_its_share_of_time_however_many_calls_another_has,
    a_few_attempts_need_no_shared_memory;
    streaming:
    a_stream_that_waits_for_its_own_memory_is_not_refused,
    results_are_sent_while_a_later_board_of_their_call_takes_the_only_worker,
}

/// About 340 kB that keep their memory for as long as their call lasts.
fn endless_batch() -> v1::SolveStreamRequest {
    v1::SolveStreamRequest {
        boards: vec![endless().boards.remove(0); 4000],
        ..endless()
    }
}

async fn buffered_bytes_reach(server: &Server, bytes: f64) {
    let is_reached = || server.metric("sudokud_buffered_bytes", &[]) >= bytes;
    eventually("the memory was taken", is_reached).await;
}

async fn grade(connection: &mut Connection, count: usize) {
    let grades = connection
        .unary::<v1::CheckAttemptsResponse>("CheckAttempts", &attempts(count))
        .await;
    let verdicts: Vec<_> = grades
        .unwrap()
        .results
        .iter()
        .map(|it| it.verdict())
        .collect();
    assert_eq!(verdicts, vec![v1::Verdict::Complete; count]);
}

const FOUR_MEGABYTES: [&str; 3] = [
    "--max-message-bytes=4000000",
    "--max-buffered-bytes=4000000",
    NO_COUNT_LIMIT,
];

async fn a_party_that_holds_all_the_memory_gives_way_to_another(way: Way) {
    let server = way.serve(&FOUR_MEGABYTES);
    let (mut heavy, mut calls) = (Connection::open(way, &server).await, Vec::new());
    let batch = heavy.encode("SolveBatch", &endless_batch());
    for _ in 0..16 {
        calls.push(
            heavy
                .start_with_bytes("SolveBatch", &[], batch.clone())
                .await,
        );
    }
    // Alone, it gets as many as fit.
    buffered_bytes_reach(&server, 11.0 * 340_000.0).await;
    assert_eq!(server.metric("grpc_server_handled_total", &[]), 0.0);

    let mut light = Connection::open(way, &server).await;
    assert_eq!(
        light
            .solve_batch(vec![text(EASY); 6000])
            .await
            .unwrap()
            .len(),
        6000
    );
    grade(&mut light, 1000).await;
    assert!(server.metric("sudokud_buffered_bytes", &[]) <= 4e6);

    // One call made room for the boards, and at most four for the grades.
    let ended = server.metric("grpc_server_handled_total", &["\"Unavailable\""]);
    assert!((1.0..=5.0).contains(&ended), "{ended}");
    let reads = calls.into_iter().map(|call| Box::pin(call.read()));
    let ((_, status), ..) = futures_util::future::select_all(reads).await;
    assert_fault(&status, Code::Unavailable, "OVERLOADED");
    assert!(status.message().contains("max-buffered-bytes"));
}

#[tokio::test]
async fn unread_grades_give_way_too() {
    let server = Server::start(&FOUR_MEGABYTES);
    let mut heavy = crate::raw::Connection::with_window(&server.address, 1).await;
    let _unread = [(); 3].map(|()| {
        let mut call = heavy.call("CheckAttempts", &[]);
        call.send(&attempts(900));
        call.finish();
        call
    });
    let are_graded = || server.metric("grpc_server_handled_total", &["\"OK\""]) == 3.0;
    eventually("all were graded", are_graded).await;
    assert_eq!(
        server.metric("sudokud_buffered_bytes", &[]),
        3.0 * 900.0 * 1440.0
    );
    grade(&mut Connection::open(Way::Grpc, &server).await, 800).await;
}

/// Guesses are the clock, so the machine's speed does not matter.
async fn a_party_gets_its_share_of_time_however_many_calls_another_has(way: Way) {
    let server = way.serve(&["--workers=1", NO_COUNT_LIMIT]);
    let count = v1::SolveRequest {
        options: counting(50_000),
        ..endless_one()
    };
    let guesses = || server.metric("sudokud_guesses_total", &[]);
    let mut light = Connection::open(way, &server).await;
    light.solve(count.clone()).await.unwrap();
    let alone = guesses();

    let (mut heavy, mut calls) = (Connection::open(way, &server).await, Vec::new());
    for _ in 0..100 {
        calls.push(heavy.start("Solve", &[], &endless_one()).await);
    }
    calls_begin(&server, 101).await;
    let before = guesses();
    light.solve(count).await.unwrap();
    // An equal share makes it 2, and one slice for each call would make it 101.
    let slowdown = (guesses() - before) / alone;
    assert!(slowdown < 20.0, "{slowdown}");
}

async fn a_stream_that_waits_for_its_own_memory_is_not_refused(way: Way) {
    let limits = ["--max-message-bytes=400000", "--max-buffered-bytes=400000"];
    let server = way.serve(&[&limits[..], &["--stall-timeout=500ms", NO_COUNT_LIMIT]].concat());
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.call("SolveStream", &[way.timeout(2000)]).await;
    let padded = |cells: &str| v1::SolveStreamRequest {
        boards: vec![text(&(cells.to_owned() + &" ".repeat(300_000)))],
        ..endless()
    };
    (0..2).for_each(|_| call.send(&padded(&".".repeat(81))));
    assert_fault(
        &call.read().await.1,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
}

async fn a_few_attempts_need_no_shared_memory(way: Way) {
    let limits = ["--max-message-bytes=400000", "--max-buffered-bytes=400000"];
    let server = way.serve(&[&limits[..], &[NO_COUNT_LIMIT]].concat());
    let mut heavy = Connection::open(way, &server).await;
    let _call = heavy.start("SolveBatch", &[], &endless_batch()).await;
    buffered_bytes_reach(&server, 340_000.0).await;
    grade(&mut Connection::open(way, &server).await, 64).await;
}

async fn results_are_sent_while_a_later_board_of_their_call_takes_the_only_worker(way: Way) {
    let server = way.serve(&["--workers=1", NO_COUNT_LIMIT]);
    let mut connection = Connection::open(way, &server).await;
    let mut call = connection.call("SolveStream", &[]).await;
    call.send(&many(vec![text(EASY); 500]));
    call.send(&endless());
    let mut answered = 0;
    while answered < 500 {
        answered += call
            .next::<v1::SolveStreamResponse>()
            .await
            .unwrap()
            .results
            .len();
    }
    assert_eq!(answered, 500);
}

#[tokio::test]
async fn one_unread_reply_in_json_leaves_memory_for_others() {
    let server = Way::JsonLines.serve(&["--max-buffered-bytes=40MB"]);
    let mut heavy = Connection::open(Way::JsonLines, &server).await;
    let request = v1::CheckAttemptsRequest {
        attempts: vec![v1::Attempt::default(); 12_000],
        ..Default::default()
    };
    let _unread = heavy.start("CheckAttempts", &[], &request).await;
    call_ends_with(&server, "OK").await;
    assert_eq!(
        server.metric("sudokud_buffered_bytes", &[]),
        12_000.0 * 1440.0
    );
}
