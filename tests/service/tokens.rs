//! Calls that need a token, and the file that lists them.

use std::fs;
use std::process::Command;

use tempfile::NamedTempFile;
use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::plain::{JSON, Socket};
use crate::support::Server;
use crate::support::boards::EASY;
use crate::ways::{Call, Connection, Way, each_way};

each_way!(only_a_listed_token_is_served, a_name_is_one_caller; streaming: a_stream_ends_with_its_token);

const TOKENS: &str = "\u{feff}# Teams\r\n\r\nred  s3cret-1\r\nred\ts3cret-2\r\nblue s3cret/3=\r\n";

fn serve(way: Way, flags: &[&str]) -> (Server, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, TOKENS).unwrap();
    let flag = format!("--token-file={}", file.path().display());
    (
        way.serve(&[&[&*flag, "--log-level=debug"], flags].concat()),
        file,
    )
}

async fn call(way: Way, server: &Server, method: &str, values: &[&str]) -> Call {
    let headers = Vec::from_iter(values.iter().map(|&it| ("authorization", it.to_owned())));
    Connection::open(way, server)
        .await
        .call(method, &headers)
        .await
}

async fn only_a_listed_token_is_served(way: Way) {
    let (server, _file) = serve(way, &[]);
    for (values, reason) in [
        (&[][..], "TOKEN_MISSING"),
        (&["s3cret-1"], "TOKEN_MISSING"),
        (&["Basic s3cret-1"], "TOKEN_MISSING"),
        (&["Bearer"], "TOKEN_MISSING"),
        (&["Bearer red"], "TOKEN_REFUSED"),
        (&["Bearer s3cret-"], "TOKEN_REFUSED"),
        (&["Bearer s3cret-11"], "TOKEN_REFUSED"),
        (&["Bearer S3CRET-1"], "TOKEN_REFUSED"),
        (&["Bearer s3cret-1", "Bearer s3cret-2"], "TOKEN_REFUSED"),
    ] {
        // No byte of the body is sent, so the refusal cannot have waited for one.
        let refusal = call(way, &server, "Solve", values).await.refusal().await;
        assert_fault(&refusal, Code::Unauthenticated, reason);
        assert!(!refusal.message().contains("s3cret"));
    }
    for value in ["Bearer s3cret-1", "bearer  s3cret-2", "BEARER s3cret/3="] {
        let mut call = call(way, &server, "Solve", &[value]).await;
        call.send(&one(EASY));
        call.finish();
        assert_eq!(
            call.next::<v1::SolveResponse>().await.unwrap().outcome(),
            v1::Outcome::Unique
        );
    }
    assert!(
        !(server.metrics() + &server.into_log())
            .to_lowercase()
            .contains("s3cret")
    );
}

async fn a_name_is_one_caller(way: Way) {
    let (server, _file) = serve(way, &["--max-streams-per-caller=1", NO_COUNT_LIMIT]);
    let mut calls = Vec::new();
    for (token, busy) in [("Bearer s3cret-1", 1), ("Bearer s3cret/3=", 2)] {
        let mut call = call(way, &server, "SolveStream", &[token]).await;
        call.send(&endless());
        call.finish();
        calls.push(call);
        calls_begin(&server, busy).await;
    }
    let refusal = call(way, &server, "SolveStream", &["Bearer s3cret-2"])
        .await
        .refusal()
        .await;
    assert_fault(&refusal, Code::Unavailable, "OVERLOADED");
    assert_eq!(
        server.metric("grpc_server_handled_total", &["Unavailable"]),
        1.0
    );
}

async fn a_stream_ends_with_its_token(way: Way) {
    let (server, file) = serve(way, &[]);
    let mut revoked = call(way, &server, "SolveStream", &["Bearer s3cret-1"]).await;
    let mut kept = call(way, &server, "SolveStream", &["Bearer s3cret-2"]).await;
    revoked.ask(EASY).await;
    kept.ask(EASY).await;

    fs::write(&file, "red s3cret-2").unwrap();
    assert_fault(
        &revoked.read().await.1,
        Code::Unauthenticated,
        "TOKEN_REFUSED",
    );
    assert_eq!(kept.ask(EASY).await.outcome(), v1::Outcome::Unique);
}

#[tokio::test]
async fn health_and_the_description_stay_open_and_reflection_does_not() {
    let (server, _file) = serve(Way::Grpc, &[]);
    let channel = channel(&server.address).await;
    assert_eq!(health(&channel, "").await.unwrap(), ServingStatus::Serving);
    let mut socket = Socket::open(&server.address);
    for path in ["/", "/openapi.json", "/healthz", "/readyz"] {
        assert_eq!(socket.request(&format!("GET {path}"), &[], b"").status, 200);
    }
    for line in [
        "POST /grpc.reflection.v1.ServerReflection/ServerReflectionInfo",
        "POST /grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
        "GET /sudoku.v1.SudokuService/Solve?encoding=json&message={}",
    ] {
        let answer = Socket::open(&server.address).request(line, &[JSON], b"");
        answer.assert_error(401, "needs a token");
        assert_eq!(answer.header("www-authenticate"), Some("bearer"));
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_bad_change_keeps_the_old_tokens_and_a_good_one_replaces_them() {
    let (server, file) = serve(Way::Grpc, &[]);
    let statuses = || {
        ["s3cret-1", "s3cret-4"].map(|token| {
            let header = format!("authorization: Bearer {token}");
            Socket::open(&server.address)
                .post("Rate", &[JSON, &header], "{}")
                .status
        })
    };
    let failures = || server.metric("sudokud_token_reload_failures_total", &[]);
    for (before, text) in [
        (0.0, Some("")),
        (1.0, Some("green s3cret-4\ns3cret-5")),
        (2.0, None),
    ] {
        text.map_or_else(|| fs::remove_file(&file), |it| fs::write(&file, it))
            .unwrap();
        server.signal("HUP");
        eventually("the change was refused", || failures() > before).await;
        assert_eq!(statuses(), [200, 401]);
    }
    // After a rollback, the same mistake counts again.
    let is_refused = || server.metric("sudokud_refused_files", &["tokens"]) == 1.0;
    eventually("the refusal showed", is_refused).await;
    fs::write(&file, TOKENS).unwrap();
    eventually("the rollback was seen", || !is_refused()).await;
    let before = failures();
    fs::remove_file(&file).unwrap();
    eventually("it was refused again", || failures() > before).await;

    fs::write(&file, "green s3cret-4").unwrap();
    eventually("the change was taken", || statuses() == [401, 200]).await;
    let log = server.into_log();
    assert!(
        log.contains("line 2: expected a name") && !log.contains("s3cret"),
        "{log}"
    );
}

#[test]
fn a_bad_file_stops_the_start_and_is_not_quoted() {
    let file = NamedTempFile::new().unwrap();
    for (text, cause) in [
        (&b""[..], "it has no tokens"),
        (b"# red s3cret\n\n", "it has no tokens"),
        (b"s3cret\n", "line 1: expected a name"),
        (
            b"red s3cret\n\nblue team s3cret-2\n",
            "line 3: expected a name",
        ),
        (b"s3cret #red", "line 1: a comment"),
        (
            b"s3cret-0123456789abcdef0123456789 red",
            "line 1: the name must come first",
        ),
        (b"red s3cret\nblue s3cret\n", "line 2: an earlier line"),
        (
            "red s3cret\u{e9}".as_bytes(),
            "line 1: a token may have only",
        ),
        (b"red s3cret\xff", "UTF-8"),
    ] {
        fs::write(&file, text).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
        let command = command.args(["serve", "--listen=127.0.0.1:0", "--token-file"]);
        let output = command.arg(file.path()).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(
            stderr.contains(cause) && !stderr.contains("s3cret"),
            "{stderr}"
        );
    }
}
