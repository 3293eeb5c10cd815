//! gzip, both ways.

use std::io::Read;

use futures_util::stream;
use prost::Message;
use tonic::Code;
use tonic::codec::CompressionEncoding::Gzip;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;

use crate::grpc::*;
use crate::plain::{JSON, Socket};
use crate::raw::{self, Connection};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::ways::gzip;

fn compressed(gzip: &[u8]) -> bytes::Bytes {
    let mut framed = raw::framed(gzip);
    framed[0] = 1;
    framed.into()
}

fn start(connection: &mut Connection, method: &str, message: bytes::Bytes) -> raw::Call {
    let mut call = connection.call(method, &[("grpc-encoding", "gzip")]);
    call.send_bytes(message);
    call.finish();
    call
}

#[tokio::test]
async fn a_client_with_gzip_switched_on_can_call_every_service() {
    let server = Server::start(&[]);
    let channel = channel(&server.address).await;
    let mut client = Client::new(channel.clone())
        .send_compressed(Gzip)
        .accept_compressed(Gzip);
    let solved = client.solve(one(EASY)).await.unwrap().into_inner();
    assert_eq!(grid(&solved.solution), EASY_SOLUTION);
    let requests = [1, 0, 30_000, 700].map(|count| many(vec![text(EASY); count]));
    let (results, end) = solve_stream(&mut client, requests.into()).await;
    assert!(end.is_ok() && results.len() == 30_701);

    let mut health = HealthClient::new(channel.clone()).send_compressed(Gzip);
    health.check(HealthCheckRequest::default()).await.unwrap();
    let mut reflection = ServerReflectionClient::new(channel)
        .send_compressed(Gzip)
        .accept_compressed(Gzip);
    let request = ServerReflectionRequest {
        host: String::new(),
        message_request: Some(MessageRequest::FileContainingSymbol(
            "sudoku.v1.Board".into(),
        )),
    };
    let responses = reflection
        .server_reflection_info(stream::iter([request]))
        .await;
    let response = responses
        .unwrap()
        .into_inner()
        .message()
        .await
        .unwrap()
        .unwrap();
    assert!(response.encoded_len() > 5000);
}

#[tokio::test]
async fn a_reply_is_compressed_only_if_its_request_was_and_its_caller_accepts_that() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let request = attempts(1000).encode_to_vec();
    let (sends, accepts) = (
        ("grpc-encoding", "gzip"),
        ("grpc-accept-encoding", "zstd, gzip"),
    );
    for (headers, message, flag) in [
        (&[sends, accepts][..], compressed(&gzip(&request)), 1),
        (&[sends], compressed(&gzip(&request)), 0),
        (
            &[sends, ("grpc-accept-encoding", "zstd")],
            compressed(&gzip(&request)),
            0,
        ),
        (&[sends, accepts], raw::framed(&request).into(), 0),
        (&[accepts], raw::framed(&request).into(), 0),
    ] {
        let mut call = connection.call("CheckAttempts", headers);
        call.body.send_data(message, true).unwrap();
        let mut response = call.response.await.unwrap();
        assert_eq!(response.headers()["grpc-accept-encoding"], "gzip");
        assert_eq!(
            response.body_mut().data().await.unwrap().unwrap()[0],
            flag,
            "{headers:?}"
        );
    }

    let attempt =
        format!(r#"{{"puzzle": {{"cells": "{EASY}"}}, "attempt": {{"cells": "{EASY}"}}}}"#);
    let request = format!(r#"{{"attempts": [{}]}}"#, vec![attempt; 100].join(",")).into_bytes();
    let mut socket = Socket::open(&server.address);
    let (sends, accepts) = ("content-encoding: gzip", "accept-encoding: br, gzip;q=0.5");
    let plain = socket
        .post("CheckAttempts", &[JSON, accepts], &request)
        .body;
    for refuses in ["accept-encoding: gzip;q=0", "accept: */*"] {
        assert_eq!(
            socket
                .post("CheckAttempts", &[JSON, sends, refuses], gzip(&request))
                .body,
            plain
        );
    }
    let answer = socket.post("CheckAttempts", &[JSON, sends, accepts], gzip(&request));
    assert_eq!(answer.header("content-encoding"), Some("gzip"));
    let mut inflated = Vec::new();
    flate2::read::GzDecoder::new(&*answer.body)
        .read_to_end(&mut inflated)
        .unwrap();
    assert_eq!(inflated, plain);
}

#[tokio::test]
async fn a_message_may_inflate_to_the_size_limit_and_no_further_whatever_it_states() {
    let server = Server::start(&["--max-message-bytes=500000"]);
    let mut connection = Connection::open(&server.address).await;
    for (size, code) in [(500_000, Code::Ok), (500_001, Code::ResourceExhausted)] {
        let request = many(vec![text(&(EASY.to_owned() + &" ".repeat(size - 89)))]).encode_to_vec();
        assert_eq!(request.len(), size);
        let (most, last) = request.split_at(size - 1);
        for members in [gzip(&request), [gzip(most), gzip(b""), gzip(last)].concat()] {
            let call = start(&mut connection, "SolveStream", compressed(&members));
            let (results, status) = call.read().await;
            assert_eq!(
                (results.len(), status.code()),
                (usize::from(code == Code::Ok), code)
            );
        }
    }
}

#[tokio::test]
async fn damaged_gzip_is_the_callers_mistake() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let whole = gzip(&one(EASY).encode_to_vec());
    let mut wrong_sum = whole.clone();
    wrong_sum[whole.len() - 5] ^= 1;
    let cuts = (1..whole.len()).map(|length| whole[..length].to_vec());
    for damaged in cuts.chain([wrong_sum, [&whole[..], b"more"].concat(), EASY.into()]) {
        let status = start(&mut connection, "Solve", compressed(&damaged))
            .refusal()
            .await;
        assert_fault(&status, Code::InvalidArgument, "MALFORMED_REQUEST");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn messages_that_inflate_to_gigabytes_are_refused_in_bounded_memory() {
    let server = Server::start(&["--max-buffered-bytes=16MiB"]);
    let mut connection = Connection::open(&server.address).await;
    let member = gzip(&vec![0; 8 << 20]);
    let calls = [1, 64].map(|members| {
        let message = compressed(&member.repeat(members));
        [(); 12].map(|()| start(&mut connection, "SolveBatch", message.clone()))
    });
    for call in calls.into_iter().flatten() {
        assert_fault(
            &call.refusal().await,
            Code::ResourceExhausted,
            "MESSAGE_TOO_LARGE",
        );
    }
    assert!(server.peak_mib() < 128.0, "{} MiB", server.peak_mib());
    assert_eq!(server.metric("sudokud_buffered_bytes", &[]), 0.0);
}

/// The slices that the workers have run are the clock.
#[tokio::test]
async fn inflating_gives_way_to_other_calls_even_if_it_yields_nothing() {
    let (server, mut client) = serve(&["--workers=1", "--io-threads=1"]).await;
    let empty = gzip(b"");
    let empty_blocks = [
        &empty[..10],
        &b"\0\0\0\xff\xff".repeat(800_000),
        &empty[10..],
    ]
    .concat();
    // Stored blocks, and then blocks with the fixed codes, which cost most for their size.
    let fixed_blocks = [
        &empty[..10],
        &b"\x02\x08\x20\x80\x00".repeat(800_000),
        &empty[10..],
    ]
    .concat();
    for slow in [empty_blocks, fixed_blocks, empty.repeat(100_000)] {
        let slices = || server.metric("sudokud_queue_wait_seconds_count", &[]);
        let before = slices();
        let mut connection = Connection::open(&server.address).await;
        let call = start(&mut connection, "SolveStream", compressed(&slow));
        eventually("it had many slices", || slices() > before + 5.0).await;
        client.solve(one(EASY)).await.unwrap();
        drop(call);
        workers_become(&server, 0).await;
    }
}
