//! Public puzzles of other sizes and rules. The variable `SUDOKUD` may name a faster build to run.

use std::{env, fs};

use serde_json::Value;
use sudokud::formats::Reader;

use crate::run::{Ran, command, command_of};
use crate::support::brute_force;
use crate::support::shared::shared;

/// The records of `solve` for the boards of these `entries`, at the default work limit.
fn solve(entries: &[Value], mode: &str) -> Vec<Value> {
    let args = ["solve", "--format=jsonl", "--mode", mode];
    let mut command = match env::var_os("SUDOKUD") {
        None => command(&args),
        Some(binary) => command_of(binary, &args),
    };
    let boards: String = entries
        .iter()
        .map(|it| format!("{}\n", it["board"]))
        .collect();
    let records = Ran::of(&mut command, &boards).json();
    assert_eq!(records.len(), entries.len());
    records
}

fn source(entry: &Value) -> &str {
    entry["source"].as_str().unwrap()
}

fn assert_right(entry: &Value, record: &Value, outcome: &str) {
    let found = record["outcome"]
        .as_str()
        .unwrap()
        .replace("conflict", "unsolvable");
    assert_eq!(found, outcome, "{}", source(entry));
    if outcome == "unsolvable" {
        return;
    }
    let board = entry["board"].to_string();
    let puzzle = Reader::new(board.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .board
        .unwrap();
    let solution = record["solution"].as_str().unwrap();
    let digits: Vec<u8> = solution
        .chars()
        .map(|it| it.to_digit(26).unwrap() as u8)
        .collect();
    assert!(brute_force::solves(&puzzle, &digits), "{}", source(entry));
    let known = entry["solution"].as_str().unwrap();
    match outcome {
        "unique" => assert_eq!(solution, known, "{}", source(entry)),
        "multiple" => assert!(solution <= known, "{}", source(entry)),
        _ => {}
    }
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn every_answer_is_right_and_few_puzzles_are_given_up_on() {
    let mut entries: Vec<Value> = Vec::new();
    for path in fs::read_dir(shared("variants"))
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        if path.extension().is_some_and(|it| it == "jsonl") {
            let text = fs::read_to_string(path).unwrap();
            entries.extend(
                text.lines()
                    .map(|it| serde_json::from_str::<Value>(it).unwrap()),
            );
        }
    }
    assert!(!entries.is_empty());
    let counts = |entry: &Value| !(source(entry).starts_with("Gecode") && is_largest(entry));
    let counted = entries.iter().filter(|it| counts(it)).count();
    // To find the first of their many solutions would take far longer than to find one.
    let (open, others): (Vec<_>, Vec<_>) =
        (entries.into_iter()).partition(|it| is_largest(it) && it["outcome"] == "multiple");

    let mut given_up = Vec::new();
    for (entries, mode, outcome) in [
        (&others, "check-unique", None),
        (&open, "any", Some("solvable")),
    ] {
        for (entry, record) in entries.iter().zip(solve(entries, mode)) {
            if record["outcome"] == "gave_up" {
                println!("gave up on {}", source(entry));
                given_up.push(entry);
            } else {
                assert_right(
                    entry,
                    &record,
                    outcome.or(entry["outcome"].as_str()).unwrap(),
                );
            }
        }
    }
    given_up.retain(|it| counts(it));
    assert!(
        given_up.len() * 100 <= counted,
        "gave up on {} of {counted}",
        given_up.len()
    );
}

fn is_largest(entry: &Value) -> bool {
    entry["board"]["variant"]["size"] == 25
}
