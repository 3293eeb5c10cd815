//! What HTTP adds: statuses, probes, browsers, and the limits of an HTTP/1.1 connection.

use std::io::Write;
use std::time::Duration;

use crate::grpc::{NO_COUNT_LIMIT, call_ends_with, calls_begin, workers_become};
use crate::plain::{JSON, Socket};
use crate::support::Server;
use crate::support::boards::EASY;

fn solve(cells: &str) -> String {
    format!(r#"{{"board": {{"cells": "{cells}"}}}}"#)
}

fn endless() -> String {
    let (empty, options) = (".".repeat(81), r#"{"mode": 3, "countLimit": 1e18}"#);
    format!(r#"{{"board": {{"cells": "{empty}"}}, "options": {options}}}"#)
}

/// The head of a `Solve`.
fn head(headers: &str) -> String {
    format!("POST /sudoku.v1.SudokuService/Solve HTTP/1.1\r\n{JSON}\r\n{headers}\r\n\r\n")
}

#[test]
fn each_failure_has_its_http_status_and_keeps_the_connection() {
    let server = Server::start(&[NO_COUNT_LIMIT, "--max-message-bytes=1000"]);
    let mut socket = Socket::open(&server.address);
    let endless = endless();
    let (easy, form) = (
        solve(EASY),
        "content-type: application/x-www-form-urlencoded",
    );
    for (method, headers, body, status, words) in [
        ("Solve", &[JSON][..], &*solve("12"), 400, "found 2"),
        (
            "Solve",
            &[JSON, "connect-timeout-ms: 20"],
            &endless,
            504,
            "deadline",
        ),
        (
            "Solve",
            &[JSON, "connect-timeout-ms: soon"],
            &easy,
            400,
            "connect-timeout-ms",
        ),
        (
            "Solve",
            &[JSON, "connect-protocol-version: 2"],
            &easy,
            400,
            "version",
        ),
        ("Solve", &[JSON, "content-encoding: br"], &easy, 501, "gzip"),
        ("Solve", &[JSON], &" ".repeat(1001), 429, "1000"),
        ("Solve", &[form], &easy, 415, "application/json"),
        ("Solve", &[], &easy, 415, "application/json"),
        (
            "Solve",
            &["content-type: application/connect+json"],
            &easy,
            415,
            "unary",
        ),
        (
            "SolveBatch",
            &["content-type: application/proto"],
            "",
            415,
            "streams",
        ),
        (
            "Solve",
            &["content-type: application/grpc"],
            "",
            505,
            "HTTP/2",
        ),
        ("solve", &[JSON], &easy, 404, "no such method"),
    ] {
        let answer = socket.post(method, headers, body);
        answer.assert_error(status, words);
        assert_eq!(
            answer.header("sudokud-version"),
            Some(env!("CARGO_PKG_VERSION"))
        );
    }
    let get = socket.request("GET /sudoku.v1.SudokuService/Rate", &[], b"");
    assert_eq!((get.status, get.header("allow")), (405, Some("post")));
    assert_eq!(socket.request("GET /index.html", &[], b"").status, 404);
    assert_eq!(
        socket.post("Solve", &[JSON], format!("{easy:1000}")).status,
        200
    );
}

#[test]
#[cfg(unix)]
fn the_probes_follow_the_health_service_on_both_ports_and_past_the_connection_limit() {
    let server = Server::start(&["--shutdown-delay=1h", "--max-connections=1"]);
    let mut first = Socket::open(&server.address);
    assert_eq!(first.post("Solve", &[JSON], solve(EASY)).status, 200);
    let mut excess = Socket::open(&server.address);
    excess
        .post("Solve", &[JSON], solve(EASY))
        .assert_error(503, "max-connections");
    assert!(excess.is_closed());

    let probe = |line| {
        [&server.address, &server.health_address]
            .map(|it| Socket::open(it).request(line, &[], b"").status)
    };
    assert_eq!(
        [
            probe("GET /healthz"),
            probe("GET /readyz?verbose"),
            probe("HEAD /readyz")
        ],
        [[200; 2]; 3]
    );
    server.signal("TERM");
    while first.request("GET /readyz", &[], b"").status == 200 {}
    assert_eq!(
        [probe("GET /healthz"), probe("GET /readyz")],
        [[200; 2], [503; 2]]
    );
    let on_health_port = Socket::open(&server.health_address).post("Solve", &[JSON], solve(EASY));
    on_health_port.assert_error(501, "no such method");
}

#[test]
fn only_the_named_origins_may_call_from_a_browser() {
    let allowed = |flags: &[&str], origin: &str| {
        let server = Server::start(flags);
        let (mut socket, header) = (Socket::open(&server.address), format!("origin: {origin}"));
        let asks = [
            &*header,
            "access-control-request-method: POST",
            "access-control-request-headers: content-type, x-team",
        ];
        let preflight = socket.request("OPTIONS /sudoku.v1.SudokuService/Solve", &asks, b"");
        let is_allowed = preflight.status == 204;
        assert_eq!(
            preflight.header("access-control-allow-headers"),
            is_allowed.then_some("content-type, x-team")
        );
        let answers =
            [solve(EASY), solve("")].map(|body| socket.post("Solve", &[JSON, &header], body));
        for answer in answers.iter().chain([&preflight]) {
            assert_eq!(
                answer.header("access-control-allow-origin"),
                is_allowed.then_some(origin)
            );
            let exposed = answer
                .header("access-control-expose-headers")
                .unwrap_or_default();
            assert_eq!(exposed.contains("grpc-status"), is_allowed);
        }
        is_allowed
    };
    let two = [
        "--cors-origin=https://A.example:443/",
        "--cors-origin=http://localhost:8080",
    ];
    assert!(allowed(&two, "https://a.example") && allowed(&two, "http://localhost:8080"));
    assert!(allowed(&["--cors-origin=*"], "https://b.example"));
    for origin in [
        "https://a.example.org",
        "http://a.example",
        "http://localhost",
        "null",
    ] {
        assert!(!allowed(&two, origin), "{origin}");
    }
    assert!(!allowed(&[], "http://localhost:8080"));
}

#[test]
fn a_head_has_limits_on_its_size_and_its_time() {
    let server = Server::start(&["--stall-timeout=500ms"]);
    let padding = |bytes| format!("x-padding: {}", "x".repeat(bytes));
    let status = |bytes| {
        Socket::open(&server.address)
            .request("GET /healthz", &[&padding(bytes)], b"")
            .status
    };
    assert_eq!(
        [status(16_000), status(17_000), status(1 << 20)],
        [200, 431, 431]
    );

    for has_called in [false, true] {
        let mut socket = Socket::open(&server.address);
        if has_called {
            socket.request("GET /healthz", &[], b"");
        }
        socket.write("GET /healthz HTTP/1.1\r\nx-slow: ");
        let is_cut = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            socket.0.get_mut().write_all(b"x").is_err()
        });
        assert!(is_cut);
    }
    let mut idle = Socket::open(&server.address);
    idle.request("GET /healthz", &[], b"");
    assert!(idle.is_closed());
}

#[test]
fn a_request_may_come_byte_by_byte_in_chunks_or_behind_another() {
    let server = Server::start(&[]);
    let (mut socket, body) = (Socket::open(&server.address), solve(EASY));
    let request = format!(
        "POST /sudoku.v1.SudokuService/Solve HTTP/1.1\r\n{JSON}\r\ntransfer-encoding: chunked\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n",
        body.len()
    );
    for byte in request.bytes() {
        socket.write([byte]);
        std::thread::sleep(Duration::from_millis(1));
    }
    socket.write(request.repeat(2));
    for _ in 0..3 {
        assert_eq!(socket.answer().json()["outcome"], "OUTCOME_UNIQUE");
    }
}

#[test]
fn a_caller_who_sends_all_of_a_huge_body_before_reading_is_told_the_limit() {
    let server = Server::start(&[]);
    let huge = " ".repeat(32 << 20);
    let mut chunked = Socket::open(&server.address);
    chunked.write(format!(
        "POST /sudoku.v1.SudokuService/Solve HTTP/1.1\r\n{JSON}\r\ntransfer-encoding: chunked\r\n\r\n{:x}\r\n{huge}",
        huge.len()
    ));
    for answer in [
        chunked.answer(),
        Socket::open(&server.address).post("Solve", &[JSON], &huge),
    ] {
        answer.assert_error(429, "4194304");
        assert_eq!(answer.header("connection"), Some("close"));
    }
}

#[test]
fn an_old_connection_is_retired_by_a_response_that_says_so() {
    let server = Server::start(&["--max-connection-age=100ms"]);
    let mut socket = Socket::open(&server.address);
    while socket
        .post("Solve", &[JSON], solve(EASY))
        .header("connection")
        != Some("close")
    {}
    assert!(socket.is_closed());
}

#[tokio::test]
async fn closing_cancels_a_call_in_mid_request_and_behind_unread_input() {
    let whole = head(&format!("content-length: {}", endless().len())) + &endless();
    for sent in [
        &whole[..whole.len() - 1],
        &format!("{whole}\r\n"),
        &whole.repeat(2),
    ] {
        let server = Server::start(&[NO_COUNT_LIMIT]);
        let mut socket = Socket::open(&server.address);
        socket.write(sent);
        calls_begin(&server, 1).await;
        drop(socket);
        call_ends_with(&server, "Canceled").await;
        workers_become(&server, 0).await;
    }
}

#[test]
fn a_broken_chunk_is_the_callers_mistake() {
    let server = Server::start(&[]);
    let mut socket = Socket::open(&server.address);
    socket.write(head("transfer-encoding: chunked") + "2\r\n{}\r\nzz\r\n");
    socket.answer().assert_error(400, "body is broken");
}

#[test]
fn a_failure_with_the_status_200_also_says_that_its_connection_closes() {
    let server = Server::start(&[]);
    let mut socket = Socket::open(&server.address);
    let post = |socket: &mut Socket, bytes| {
        let request = crate::raw::framed(&vec![0; bytes]);
        socket.post(
            "SolveBatch",
            &["content-type: application/connect+proto"],
            request,
        )
    };
    for (bytes, connection) in [(1 << 20, None), (5 << 20, Some("close"))] {
        let answer = post(&mut socket, bytes);
        assert_eq!(
            (answer.status, answer.header("connection")),
            (200, connection)
        );
    }
}

#[tokio::test]
async fn a_stream_that_is_cut_does_not_look_whole_over_http_1_0() {
    let server = Server::start(&["--stall-timeout=300ms"]);
    let (mut socket, body) = (
        Socket::open(&server.address),
        solve(&".".repeat(81)).replacen('{', r#"{"limit": 1000000,"#, 1),
    );
    let head = head(&format!("content-length: {}", body.len()));
    socket.write(head.replace("Solve HTTP/1.1", "EnumerateSolutions HTTP/1.0") + &body);
    call_ends_with(&server, "DeadlineExceeded").await;
    let has_closed = || server.metric("sudokud_connections", &[]) == 0.0;
    crate::grpc::eventually("it was closed", has_closed).await;
    assert!(std::io::copy(&mut socket.0, &mut std::io::sink()).is_err());
}
