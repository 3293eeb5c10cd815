//! One connection's load does not take another's time or memory.

use tonic::Code;

use crate::grpc::*;
use crate::raw::{Call, Connection};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

/// About 340 kB that keep their memory for as long as their call lasts.
fn endless_batch() -> v1::SolveStreamRequest {
    v1::SolveStreamRequest {
        boards: vec![endless().boards.remove(0); 4000],
        ..endless()
    }
}

fn start(connection: &mut Connection, method: &str, request: &impl prost::Message) -> Call {
    let mut call = connection.call(method, &[]);
    call.send(request);
    call.finish();
    call
}

fn attempts(count: usize) -> v1::CheckAttemptsRequest {
    let attempt = v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(EASY_SOLUTION)),
    };
    v1::CheckAttemptsRequest {
        attempts: vec![attempt; count],
        work_limit: 0,
    }
}

async fn buffered_bytes_reach(server: &Server, bytes: f64) {
    let is_reached = || server.metric("sudokud_buffered_bytes", &[]) >= bytes;
    eventually("the memory was taken", is_reached).await;
}

const FOUR_MEGABYTES: [&str; 3] = [
    "--max-message-bytes=4000000",
    "--max-buffered-bytes=4000000",
    NO_COUNT_LIMIT,
];

#[tokio::test]
async fn a_connection_that_holds_all_the_memory_gives_way_to_another() {
    let (server, mut client) = serve(&FOUR_MEGABYTES).await;
    let mut heavy = Connection::open(&server.address).await;
    let calls = [(); 16].map(|()| start(&mut heavy, "SolveBatch", &endless_batch()));
    // Alone, it gets as many as fit.
    buffered_bytes_reach(&server, 11.0 * 340_000.0).await;
    assert_eq!(server.metric("grpc_server_handled_total", &[]), 0.0);

    let results = solve_batch(&mut client, vec![text(EASY); 6000], None).await;
    assert_eq!(results.unwrap().len(), 6000);
    let grades = client
        .check_attempts(attempts(1000))
        .await
        .unwrap()
        .into_inner()
        .results;
    assert_eq!(grades.len(), 1000);
    assert!(
        grades
            .iter()
            .all(|it| it.verdict() == v1::Verdict::Complete)
    );
    assert!(server.metric("sudokud_buffered_bytes", &[]) <= 4e6);

    // One call made room for the boards, and at most four for the grades.
    let ended = server.metric("grpc_server_handled_total", &["\"Unavailable\""]);
    assert!((1.0..=5.0).contains(&ended), "{ended}");
    let reads = calls.map(|call| Box::pin(call.read()));
    let ((_, status), ..) = futures_util::future::select_all(reads).await;
    assert_fault(&status, Code::Unavailable, "OVERLOADED");
    assert!(status.message().contains("max-buffered-bytes"));
}

#[tokio::test]
async fn unread_grades_give_way_too() {
    let (server, mut client) = serve(&FOUR_MEGABYTES).await;
    let mut heavy = Connection::with_window(&server.address, 1).await;
    let _unread = [(); 3].map(|()| start(&mut heavy, "CheckAttempts", &attempts(1100)));
    let are_graded = || server.metric("grpc_server_handled_total", &["\"OK\""]) == 3.0;
    eventually("all were graded", are_graded).await;
    assert_eq!(
        server.metric("sudokud_buffered_bytes", &[]),
        3.0 * 1100.0 * 1200.0
    );

    let grades = client.check_attempts(attempts(1000)).await;
    assert_eq!(grades.unwrap().into_inner().results.len(), 1000);
}

/// Guesses are the clock, so the machine's speed does not matter.
#[tokio::test]
async fn a_connection_gets_its_share_of_time_however_many_calls_another_has() {
    let (server, mut client) = serve(&["--workers=1", NO_COUNT_LIMIT]).await;
    let count = |options| v1::SolveRequest {
        options,
        ..one(&".".repeat(81))
    };
    let guesses = || server.metric("sudokud_guesses_total", &[]);
    client.solve(count(counting(50_000))).await.unwrap();
    let alone = guesses();

    let mut heavy = Connection::open(&server.address).await;
    let _calls = [(); 100].map(|()| start(&mut heavy, "Solve", &count(endless().options)));
    let have_begun = || server.metric("grpc_server_started_total", &[]) == 101.0;
    eventually("all calls began", have_begun).await;
    let before = guesses();
    client.solve(count(counting(50_000))).await.unwrap();
    // An equal share makes it 2, and one slice for each call would make it 101.
    let slowdown = (guesses() - before) / alone;
    assert!(slowdown < 20.0, "{slowdown}");
}

#[tokio::test]
async fn a_stream_that_waits_for_its_own_memory_is_not_refused() {
    let limits = ["--max-message-bytes=400000", "--max-buffered-bytes=400000"];
    let server = Server::start(&[&limits[..], &["--stall-timeout=500ms", NO_COUNT_LIMIT]].concat());
    let mut connection = Connection::open(&server.address).await;
    let mut call = connection.call("SolveStream", &[("grpc-timeout", "2S")]);
    let padded = v1::SolveStreamRequest {
        boards: vec![text(&(".".repeat(81) + &" ".repeat(300_000)))],
        ..endless()
    };
    (0..2).for_each(|_| call.send(&padded));
    assert_fault(
        &call.read().await.1,
        Code::DeadlineExceeded,
        "DEADLINE_PASSED",
    );
}

#[tokio::test]
async fn a_few_attempts_need_no_shared_memory() {
    let limits = ["--max-message-bytes=350000", "--max-buffered-bytes=350000"];
    let (server, mut client) = serve(&[&limits[..], &[NO_COUNT_LIMIT]].concat()).await;
    let mut heavy = Connection::open(&server.address).await;
    let _call = start(&mut heavy, "SolveBatch", &endless_batch());
    buffered_bytes_reach(&server, 340_000.0).await;
    let grades = client.check_attempts(attempts(64)).await;
    assert_eq!(grades.unwrap().into_inner().results.len(), 64);
}
