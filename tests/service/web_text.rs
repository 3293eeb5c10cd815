//! gRPC-Web's text mode, byte by byte. The tests of every way run over it too.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use prost::Message;
use tonic::Code;

use crate::grpc::*;
use crate::plain::{Answer, Socket};
use crate::raw::{self, Connection};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::ways::{self, Way, decode_groups};

const TEXT: &str = "content-type: application/grpc-web-text";
const BINARY: &str = "content-type: application/grpc-web";

fn framed(request: &impl Message) -> Vec<u8> {
    raw::framed(&request.encode_to_vec())
}

#[track_caller]
fn assert_solved(answer: &Answer) {
    let body = decode_groups(&answer.body);
    assert!(String::from_utf8_lossy(&body).contains(EASY_SOLUTION));
    assert!(body.ends_with(b"\x80\0\0\0\x10grpc-status: 0\r\n"));
}

#[test]
fn a_reply_is_that_of_the_binary_mode_in_base64() {
    let server = Server::start(&["--cors-origin=https://a.example"]);
    let (mut socket, request) = (Socket::open(&server.address), framed(&one(EASY)));
    let binary = socket.post("Solve", &[BINARY], &request).body;
    let (text, origin) = (STANDARD.encode(&request), "origin: https://a.example");
    for (header, body) in [
        (TEXT, text.as_bytes()),
        (&format!("{TEXT}+proto"), text.as_bytes()),
        (
            &format!("{BINARY}\r\naccept: application/grpc-web-text"),
            &request,
        ),
    ] {
        let answer = socket.post("Solve", &[header, origin], body);
        assert_eq!(decode_groups(&answer.body), binary, "{header}");
        let headers = ["content-type", "access-control-allow-origin"];
        assert_eq!(
            headers.map(|name| answer.header(name).unwrap()),
            ["application/grpc-web-text+proto", "https://a.example"]
        );
    }
    let json = raw::framed(format!(r#"{{"board": {{"cells": "{EASY}"}}}}"#).as_bytes());
    assert_solved(&socket.post("Solve", &[&format!("{TEXT}+json")], STANDARD.encode(json)));
}

#[test]
fn a_request_may_be_padded_anywhere_and_split_anywhere() {
    let server = Server::start(&[]);
    let (mut socket, request) = (Socket::open(&server.address), framed(&one(EASY)));
    for padded_after in [1, 2, 4, 5, 7, request.len()] {
        let pieces = request.chunks(padded_after).map(|it| STANDARD.encode(it));
        let text: String = pieces.collect();
        for split_after in [1, 2, 3, 5, 6, text.len()] {
            socket.write(format!(
                "POST /sudoku.v1.SudokuService/Solve HTTP/1.1\r\n{TEXT}\r\n\
                 transfer-encoding: chunked\r\n\r\n"
            ));
            for chunk in text.as_bytes().chunks(split_after).chain([&[][..]]) {
                socket
                    .write([format!("{:x}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat());
            }
            assert_solved(&socket.answer());
        }
    }
}

#[test]
fn text_that_is_not_base64_is_told_so() {
    let server = Server::start(&[]);
    let (mut socket, request) = (Socket::open(&server.address), framed(&one(EASY)));
    let text = STANDARD.encode(&request);
    for body in [
        request,
        format!("{text}\n").into(),
        format!("===={text}").into(),
        format!("A==={text}").into(),
        format!("AA=A{text}").into(),
        text[..text.len() - 1].into(),
    ] {
        let answer = socket.post("Solve", &[TEXT], body);
        assert_eq!(answer.header("grpc-status"), Some("3"));
        assert!(answer.header("grpc-message").unwrap().contains("base64"));
    }
}

#[tokio::test]
async fn the_limit_on_size_counts_decoded_bytes() {
    let request = many(vec![text(EASY); 5000]);
    let limit = format!("--max-message-bytes={}", request.encoded_len());
    let server = Server::start(&[&limit]);
    let mut connection = ways::Connection::open(Way::GrpcWebText, &server).await;
    let results = connection.solve_batch(request.boards.clone()).await;
    assert_eq!(results.unwrap().len(), 5000);

    let size = request.encoded_len() as u32 + 1;
    let call = connection.announce("SolveBatch", &[], size).await;
    assert_eq!(call.refusal().await.code(), Code::ResourceExhausted);
}

/// Its text is four times its size, and several of HTTP/2's windows.
#[tokio::test]
async fn a_request_with_every_byte_padded_is_given_window_to_its_end() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let mut call = connection.call("SolveBatch", &[TEXT.split_once(": ").unwrap()]);
    let request = framed(&many(vec![text(EASY); 4000]));
    call.send_bytes(String::from_iter(
        request.iter().map(|&it| STANDARD.encode([it])),
    ));
    call.finish();
    let (mut body, mut reply) = (call.response.await.unwrap().into_body(), Vec::new());
    while let Some(data) = body.data().await.transpose().unwrap() {
        reply.extend_from_slice(&data);
        let _ = body.flow_control().release_capacity(data.len());
    }
    let reply = decode_groups(&reply);
    let solutions = String::from_utf8_lossy(&reply)
        .matches(EASY_SOLUTION)
        .count();
    assert_eq!(solutions, 4000);
}
