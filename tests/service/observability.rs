//! Health, reflection, metrics and logs.

use futures_util::stream;
use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::raw::Connection;
use crate::support::Server;
use crate::support::boards::{EASY, HARD};
use crate::ways::{self, Way, each_way};

#[tokio::test]
async fn health_knows_three_names() {
    let server = Server::start(&[]);
    let channel = channel(&server.address).await;
    for name in ["", "sudoku.v1.SudokuService", "liveness"] {
        assert_eq!(
            health(&channel, name).await.unwrap(),
            ServingStatus::Serving
        );
    }
    assert_eq!(
        health(&channel, "other").await.unwrap_err().code(),
        Code::NotFound
    );
}

macro_rules! reflection_test {
    ($test:ident, $version:ident) => {
        /// Asks and waits in turn, as grpcurl does.
        #[tokio::test]
        async fn $test() {
            use tonic_reflection::pb::$version::{
                ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
                server_reflection_request::MessageRequest,
                server_reflection_response::MessageResponse,
            };
            let server = Server::start(&[]);
            let (requests, mut queue) = tokio::sync::mpsc::unbounded_channel();
            let mut client = ServerReflectionClient::new(channel(&server.address).await);
            let responses =
                client.server_reflection_info(stream::poll_fn(move |cx| queue.poll_recv(cx)));
            let mut responses = responses.await.unwrap().into_inner();
            for symbol in [
                "sudoku.v1.SudokuService",
                "grpc.health.v1.Health",
                "google.rpc.ErrorInfo",
            ] {
                let message_request = Some(MessageRequest::FileContainingSymbol(symbol.into()));
                requests
                    .send(ServerReflectionRequest {
                        host: String::new(),
                        message_request,
                    })
                    .unwrap();
                let response = responses.message().await.unwrap().unwrap().message_response;
                assert!(
                    matches!(response, Some(MessageResponse::FileDescriptorResponse(_))),
                    "{symbol}"
                );
            }
            drop(requests);
            assert!(responses.message().await.unwrap().is_none());
        }
    };
}

reflection_test!(reflection_v1_describes_the_services_and_errors, v1);
reflection_test!(
    reflection_v1alpha_describes_the_services_and_errors,
    v1alpha
);

each_way! {
    metrics_count_calls_boards_and_work,
    a_callers_trace_id_is_in_the_log_if_it_is_valid;
    streaming:
}

async fn a_callers_trace_id_is_in_the_log_if_it_is_valid(way: Way) {
    let (server, id) = (
        way.serve(&["--log-level=debug"]),
        "0af7651916cd43dd8448eb211c80319c",
    );
    let mut connection = ways::Connection::open(way, &server).await;
    for trace_id in [id, "SECRET", &"0".repeat(32)] {
        let header = [("traceparent", format!("00-{trace_id}-b7ad6b7169203331-00"))];
        let call = connection
            .start("SolveBatch", &header, &many(vec![text(EASY)]))
            .await;
        assert_eq!(call.read().await.1.code(), Code::Ok);
    }
    let log = server.into_log();
    let parse = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
    let mut lines = log.lines().map(parse);
    assert_eq!(lines.next().unwrap()["version"], env!("CARGO_PKG_VERSION"));
    let calls = lines.filter(|line| line["message"] == "call ended");
    let ids: Vec<_> = calls
        .map(|line| line["span"]["trace_id"].as_str().map(str::to_owned))
        .collect();
    assert_eq!(ids, [Some(id.to_owned()), None, None]);
}

async fn metrics_count_calls_boards_and_work(way: Way) {
    let server = way.serve(&["--backend=portable"]);
    let mut connection = ways::Connection::open(way, &server).await;
    connection.solve(one(HARD)).await.unwrap();
    connection.solve(one("")).await.unwrap_err();
    let boards = vec![text(EASY), text(""), text(&"1".repeat(81))];
    connection.solve_batch(boards).await.unwrap();
    let open = f64::from(u8::from(way.is_http2()));
    let has_settled = || server.metric("sudokud_connections", &[]) == open;
    eventually("only its own connection was open", has_settled).await;

    let (solve, batch) = ("grpc_method=\"Solve\"", "grpc_type=\"server_stream\"");
    for (name, labels, value) in [
        (
            "grpc_server_started_total",
            &[solve, "sudoku.v1.SudokuService"][..],
            2.0,
        ),
        (
            "grpc_server_handled_total",
            &[solve, "\"InvalidArgument\""],
            1.0,
        ),
        ("grpc_server_handled_total", &[batch, "\"OK\""], 1.0),
        ("grpc_server_handling_seconds_count", &[], 3.0),
        ("sudokud_boards_total", &["\"unique\""], 2.0),
        ("sudokud_boards_total", &["\"malformed\""], 1.0),
        ("sudokud_boards_total", &["\"conflict\""], 1.0),
        ("sudokud_info", &["\"portable\""], 1.0),
        ("sudokud_workers", &[], 2.0),
    ] {
        assert_eq!(server.metric(name, labels), value, "{name} {labels:?}");
    }
    assert!(server.metric("sudokud_guesses_total", &[]) > 10.0);
    assert!(server.metric("sudokud_queue_wait_seconds_count", &[]) >= 2.0);
}

#[tokio::test]
async fn each_call_logs_one_line_and_no_callers_text_reaches_logs_or_labels() {
    let (server, mut client) = serve(&["--log-level=debug"]).await;
    let board = v1::Board {
        id: "SECRET".into(),
        ..text("SECRET\n\x1b[2J")
    };
    solve_batch(&mut client, vec![board; 1000], None)
        .await
        .unwrap();
    client.solve(one("SECRET")).await.unwrap_err();
    health(&channel(&server.address).await, "SECRET")
        .await
        .unwrap_err();
    let mut connection = Connection::open(&server.address).await;
    connection.call("SECRET", &[]).refusal().await;
    connection
        .call("Solve", &[("grpc-encoding", "SECRET")])
        .refusal()
        .await;

    assert!(!server.metrics().contains("SECRET"));
    let log = server.into_log();
    assert!(!log.contains("SECRET"));
    let lines = log
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let calls: Vec<String> = lines
        .map(|line| format!("{} {}", line["span"]["method"], line["code"]).replace('"', ""))
        .collect();
    assert_eq!(
        calls,
        [
            "SolveBatch Ok",
            "Solve InvalidArgument",
            "Check NotFound",
            "unknown Unimplemented",
            "Solve Unimplemented"
        ]
    );
}

#[tokio::test]
async fn every_operation_counts_its_results_and_only_solving_counts_boards() {
    let (server, mut client) = serve(&[]).await;
    let explain = v1::ExplainRequest {
        board: Some(text(EASY)),
        ..Default::default()
    };
    client.explain(explain).await.unwrap();
    let attempts = [EASY, EASY, ""].map(|entries| v1::Attempt {
        puzzle: Some(text(EASY)),
        attempt: Some(text(entries)),
        ..Default::default()
    });
    let check = v1::CheckAttemptsRequest {
        attempts: attempts.into(),
        ..Default::default()
    };
    client.check_attempts(check).await.unwrap();
    client.solve(one(HARD)).await.unwrap();

    for (labels, count) in [
        (["explain", "unique"], 1.0),
        (["check", "on_track"], 2.0),
        (["check", "malformed"], 1.0),
        (["solve", "unique"], 1.0),
    ] {
        assert_eq!(server.metric("sudokud_results_total", &labels), count);
    }
    assert_eq!(server.metric("sudokud_boards_total", &[]), 1.0);
}

#[tokio::test]
async fn every_series_is_there_before_its_first_event() {
    let (server, mut client) = serve(&[]).await;
    let series = || -> Vec<String> {
        let name = |line: &str| line.rsplit_once(' ').unwrap().0.to_owned();
        server.metrics().lines().map(name).collect()
    };
    let fresh = series();
    client.solve(one("")).await.unwrap_err();
    solve_batch(&mut client, vec![text(EASY), text("")], None)
        .await
        .unwrap();
    let attempts = vec![v1::Attempt::default()];
    client
        .check_attempts(v1::CheckAttemptsRequest {
            attempts,
            ..Default::default()
        })
        .await
        .unwrap();
    Connection::open(&server.address)
        .await
        .call("Guess", &[])
        .refusal()
        .await;
    assert_eq!(series(), fresh);
}
