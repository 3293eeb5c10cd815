//! `--time-limit-ms`, and results that a limit left partial, in process and on a server.

use std::time::Duration;

use serde_json::json;
use sudokud::board::Board;
use sudokud::client::Client;
use sudokud::engine::{Limit, Mode, Options, Outcome};

use crate::run::*;
use crate::support::Server;

const NO_COUNT_LIMIT: &str = "--max-count-limit=18446744073709551615";

/// A 25×25 `Board` in JSON that would take hours to refute. Each two of 14 cells must differ by 2 or
/// more, for which the digits leave room for 13.
pub fn crowded_whispers() -> serde_json::Value {
    let cell = |place: u32| json!({ "row": place, "column": place });
    let whisper = |a, b| json!({ "kind": "CONSTRAINT_KIND_WHISPER", "value": 2, "cells": [cell(a), cell(b)] });
    let whispers = (1..=14).flat_map(|b| (1..b).map(move |a| whisper(a, b)));
    json!({ "variant": { "size": 25, "constraints": Vec::from_iter(whispers) } })
}

/// Runs a command in this process, and then on `server`.
fn both_ways(server: &Server, args: &[&str], input: &str) -> [Ran; 2] {
    [&[][..], &["--server", &server.address]].map(|place| run(&[args, place].concat(), input))
}

#[test]
fn a_count_says_how_far_it_got() {
    let (server, empty) = (Server::start(&[NO_COUNT_LIMIT]), ".".repeat(81));
    let args = [
        "solve",
        "--count-limit=18446744073709551615",
        "--time-limit-ms=100",
    ];
    for ran in both_ways(&server, &args, &lines(&[UNIQUE, &empty, UNIQUE])) {
        let lines = ran.lines();
        assert_eq!(
            (ran.code, lines[0], lines[2]),
            (1, "unique\t1", "unique\t1")
        );
        assert!(
            lines[1].starts_with("gave_up\tthe time limit was reached; there "),
            "{lines:?}"
        );
    }
}

#[test]
fn each_command_with_the_flag_names_the_time_limit() {
    let (server, slow) = (Server::start(&[]), crowded_whispers());
    let folder = Folder::with(&[("slow.json", &slow.to_string())]);
    let attempt = ".".repeat(25 * 25);
    for args in [
        &["solve"][..],
        &["explain"],
        &["minimize"],
        &["check", &attempt],
    ] {
        for place in [&[][..], &["--server", &server.address]] {
            let limits = [
                "--time-limit-ms=20",
                "--work-limit=1000000000",
                "--format=jsonl",
            ];
            let ran =
                folder.run(&[&args[..1], &["slow.json"], &args[1..], &limits, place].concat());
            assert_eq!(ran.code, 1, "{}", ran.stderr);
            let detail = ran.json()[0]["detail"].to_string();
            assert!(
                detail.contains("the time limit was reached"),
                "{args:?}: {detail}"
            );
        }
    }
    let ran = run(&["rate", UNIQUE, "--time-limit-ms=1"], "");
    assert!(ran.code == 2 && ran.stderr.contains("--time-limit-ms"));
}

#[test]
fn a_partial_explanation_says_so_and_claims_nothing_of_what_it_did_not_try() {
    let server = Server::start(&[]);
    let input = lines(&[
        HARD,
        &HARD.replacen("8.", "82", 1),
        &HARD.replacen('8', ".", 1),
    ]);
    let mut partial = 0;
    for limit in (4..10).map(|power| format!("--work-limit={}", 1 << power)) {
        let [here, there] = both_ways(&server, &["explain", &limit], &input);
        assert_eq!(here.stdout, there.stdout);
        let records = run(&["explain", &limit, "--format=jsonl"], &input).json();
        let texts = Vec::from_iter(here.stdout.split("stdin:").skip(1));
        assert_eq!((records.len(), texts.len()), (3, 3));
        for (record, text) in records.iter().zip(texts) {
            let is_partial = record["is_partial"] == true;
            assert_eq!(
                text.contains("the work limit was reached, so the explanation is partial"),
                is_partial
            );
            let claims = [
                "Every given is needed",
                "More than one given is wrong",
                "unique: \n",
            ];
            assert!(
                !is_partial || !claims.iter().any(|it| text.contains(it)),
                "{text}"
            );
            partial += usize::from(is_partial);
        }
    }
    assert!(partial > 1, "{partial}");
}

#[test]
fn an_unfinished_puzzle_is_never_written_without_its_outcome() {
    let server = Server::start(&[]);
    for ran in both_ways(&server, &["minimize", "--work-limit=1", SOLUTION], "") {
        assert!(
            ran.stdout
                .starts_with("gave_up\tthe work limit was reached; the puzzle is unique")
        );
    }
    let args = ["minimize", "--work-limit=1", "--format=jsonl", SOLUTION];
    for ran in both_ways(&server, &args, "") {
        let record = &ran.json()[0];
        assert_eq!((ran.code, &record["outcome"]), (1, &json!("gave_up")));
        let left = record["board"].as_str().unwrap();
        assert!(left.contains('.'));
        assert_eq!(run(&["solve", left], "").lines(), [SOLUTION]);
    }
}

#[tokio::test]
async fn a_client_asks_for_its_limit_and_reads_which_one_was_reached() {
    let server = Server::start(&[NO_COUNT_LIMIT, "--max-time-limit=1h"]);
    let client = Client::new([&server.address]).unwrap();
    let endless = Options::new(Mode::Count).with_count_limit(u64::MAX);
    // No time at all is the least limit, and not none.
    let hurried = client.clone().with_time_limit(Duration::ZERO);
    let answer = hurried.solve(&Board::EMPTY, endless).await.unwrap();
    assert_eq!(
        (answer.outcome, answer.limit_reached),
        (Outcome::GaveUp, Some(Limit::Time))
    );

    let little_work = Options::default().with_work_limit(1);
    let answer = client.solve(&Board::EMPTY, little_work).await.unwrap();
    assert_eq!(answer.limit_reached, Some(Limit::Work));

    let patient = client.with_time_limit(Duration::MAX);
    let refusal = patient.solve(&Board::EMPTY, endless).await.unwrap_err();
    assert!(
        refusal.to_string().contains("maximum of 3600000"),
        "{refusal}"
    );
}
