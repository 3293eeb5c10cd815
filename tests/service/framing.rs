//! HTTP/2's frames and windows, and gRPC requests that break the protocol.

use tonic::Code;

use crate::grpc::*;
use crate::raw::{self, Connection};
use crate::support::Server;
use crate::support::boards::EASY;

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
        ("Solve", ("grpc-encoding", "zstd"), good.clone(), compressed),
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
async fn only_a_post_of_a_known_content_type_is_served() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    for (verb, content_type, expected) in [
        ("POST", "application/grpc+proto", 200),
        ("POST", "Application/gRPC; charset=utf-8", 200),
        ("POST", "application/grpc+vtproto", 200),
        ("HEAD", "application/grpc", 405),
        ("POST", "application/grpc-web-text+thrift", 415),
        ("POST", "application/connect+proto", 415),
        ("POST", "application/grpc+json", 415),
        ("POST", "application/grpcx", 415),
        ("PUT", "application/grpc", 405),
        ("GET", "application/grpc", 400),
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
        assert!(verb != "HEAD" || response.body().is_end_stream());
    }
    assert_eq!(server.metric("sudokud_boards_total", &[]), 3.0);
}
