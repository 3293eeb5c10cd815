//! `GET`: the server's description, and Connect's unary calls. tests/e2e/openapi has the validator.

use base64::Engine;
use base64::engine::general_purpose::{URL_SAFE, URL_SAFE_NO_PAD};
use prost::Message;

use crate::grpc::{one, v1};
use crate::plain::{Answer, JSON, Socket};
use crate::support::Server;
use crate::support::boards::EASY;
use crate::ways::gzip;

fn get(server: &Server, call: &str, headers: &[&str]) -> Answer {
    Socket::open(&server.address).request(
        &format!("GET /sudoku.v1.SudokuService/{call}"),
        headers,
        b"",
    )
}

fn request() -> String {
    format!(r#"{{"board": {{"cells": "{EASY}", "id": "a&b=+"}}}}"#)
}

fn query() -> String {
    let escaped = String::from_iter(request().bytes().map(|it| format!("%{it:02X}")));
    format!(
        "Solve?encoding=json&message={}",
        escaped.replace("%20", "+")
    )
}

#[test]
fn the_first_page_shows_a_call_that_works_and_names_each_method() {
    let server = Server::start(&[]);
    let mut socket = Socket::open(&server.address);
    let page = String::from_utf8(socket.request("GET /", &[], b"").body).unwrap();
    let (_, body) = page.split_once("-d '").unwrap();
    let answer = socket.post("Solve", &[JSON], body.split('\'').next().unwrap());
    assert_eq!(answer.json()["outcome"], "OUTCOME_UNIQUE");

    let document = socket.request("GET /openapi.json", &[], b"").json();
    let paths = document["paths"].as_object().unwrap();
    assert!(paths.contains_key("/sudoku.v1.SudokuService/Draw") && !page.contains("token"));
    for path in paths.keys() {
        assert!(
            page.contains(&format!("\n  {} ", path.rsplit('/').next().unwrap())),
            "{path}"
        );
    }
}

#[test]
fn a_get_gives_the_reply_of_the_post_in_every_encoding() {
    let server = Server::start(&[]);
    let posted = Socket::open(&server.address).post("Solve", &[JSON], request());
    let in_base64 = URL_SAFE.encode(request()).replace('=', "%3D");
    for call in [
        query(),
        format!("Solve?base64=1&connect=v1&message={in_base64}&other=1&encoding=json"),
    ] {
        assert_eq!(get(&server, &call, &[]).json(), posted.json());
    }
    let protobuf = one(EASY).encode_to_vec();
    for (compression, message) in [("identity", protobuf.clone()), ("gzip", gzip(&protobuf))] {
        let message = URL_SAFE_NO_PAD.encode(message);
        let answer = get(
            &server,
            &format!("Solve?encoding=proto&base64=1&compression={compression}&message={message}"),
            &[],
        );
        assert_eq!(
            v1::SolveResponse::decode(&answer.body[..])
                .unwrap()
                .outcome(),
            v1::Outcome::Unique
        );
    }
}

#[test]
fn each_fault_of_a_query_is_named() {
    let server = Server::start(&["--max-message-bytes=1000"]);
    for (call, status, words) in [
        ("Solve", 400, "needs a query"),
        ("Solve?encoding=json", 400, "needs a query"),
        ("Solve?encoding=xml&message=", 415, "encoding"),
        ("Solve?encoding=proto&message=", 400, "no board"),
        ("Solve?encoding=json&message=%FF", 400, "JSON"),
        ("Solve?encoding=json&message={}&message={}", 400, "twice"),
        ("Solve?encoding=json&message={}&connect=v2", 400, "v1"),
        ("Solve?encoding=json&message={}&base64=1", 400, "base64"),
        ("Solve?encoding=json&message={}&compression=br", 501, "gzip"),
        (
            &format!("Solve?encoding=json&message={}", "+".repeat(1001)),
            429,
            "1000",
        ),
        ("Rate?encoding=json&message={}", 405, "unary"),
        ("Resolve?encoding=json&message={}", 404, "no such method"),
    ] {
        get(&server, call, &[]).assert_error(status, words);
    }
}

#[test]
fn a_foreign_page_cannot_start_work_with_a_get() {
    let server = Server::start(&["--cors-origin=https://app.example"]);
    let foreign = "sec-fetch-site: cross-site";
    for (headers, status) in [
        (&[foreign, "sec-fetch-dest: image"][..], 403),
        (
            &["sec-fetch-site: same-site", "sec-fetch-dest: iframe"],
            403,
        ),
        (&["origin: https://other.example"], 403),
        (&["user-agent: Mozilla/5.0"], 403),
        (&[foreign, "origin: https://app.example"], 200),
        (&[foreign, "sec-fetch-dest: document"], 200),
        (&["sec-fetch-site: same-origin"], 200),
    ] {
        assert_eq!(
            get(&server, &query(), headers).status,
            status,
            "{headers:?}"
        );
    }
    assert_eq!(server.metric("sudokud_boards_total", &[]), 3.0);
}
