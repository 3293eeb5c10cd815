//! The example puzzles of Interactive Sudoku Solver.

use serde_json::Value;
use sudokud::formats::Reader;

use crate::run::run;
use crate::support::brute_force;
use crate::support::shared::read_shared;

/// The primitives that a puzzle may not need, if it is to be read.
const REFUSED: [&str; 2] = ["chaos", "connected"];

fn examples() -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    Vec::from_iter(read_shared("rules/iss_examples.jsonl").lines().map(parse))
}

fn solve(boards: impl Iterator<Item = String>, flags: &[&str]) -> Vec<Value> {
    let args = ["solve", "--format=jsonl", "--input-format=lines"];
    run(
        &[&args, flags].concat(),
        &String::from_iter(boards.map(|it| it + "\n")),
    )
    .json()
}

fn solves(text: &str, solution: &Value) -> bool {
    let puzzle = Reader::new(text.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .board
        .unwrap();
    let digits = solution.as_str().unwrap().bytes().map(|it| it - b'0');
    brute_force::solves(&puzzle, &Vec::from_iter(digits))
}

#[test]
#[ignore = "needs the public data in SUDOKUD_SHARED"]
fn the_hard_pencil_marks_that_iss_solves_are_within_the_default_limit() {
    let entries = Vec::from_iter(
        examples()
            .into_iter()
            .filter(|it| it["name"].as_str().unwrap().contains("pencilmarks"))
            .filter(|it| it["outcome"] == "unique"),
    );
    assert!(!entries.is_empty());
    let boards = entries.iter().map(|it| it["iss"].as_str().unwrap().into());
    let answer = |it: &Value| [it["outcome"].clone(), it["solution"].clone()];
    assert_eq!(
        Vec::from_iter(solve(boards, &[]).iter().map(answer)),
        Vec::from_iter(entries.iter().map(answer))
    );
}

#[test]
#[ignore = "needs the public data in SUDOKUD_SHARED"]
fn each_is_solved_rightly_or_refused() {
    let entries = examples();
    let text = |it: &Value| it["iss"].as_str().unwrap().to_owned();
    // An unoptimised build would take minutes for the hardest.
    let records = solve(entries.iter().map(text), &["--work-limit=20000"]);
    assert_eq!(records.len(), entries.len());
    let mut answered = Vec::new();
    for (entry, record) in entries.iter().zip(&records) {
        let mut needs = entry["needs"].as_array().unwrap().iter();
        let is_read = needs.all(|it| REFUSED.iter().all(|refused| it != refused));
        assert_eq!(
            record["outcome"] != "malformed",
            is_read,
            "{}: {record}",
            entry["name"]
        );
        if is_read && record["outcome"] != "gave_up" && entry["outcome"] != "timeout" {
            let outcome = record["outcome"]
                .as_str()
                .unwrap()
                .replace("conflict", "unsolvable");
            if outcome == "multiple" && entry["outcome"] == "unique" {
                // Where digits start at 0, ISS misses some fillings of a sandwich.
                assert!(
                    text(entry).contains("~0-") && text(entry).contains(".Sandwich"),
                    "{}",
                    entry["name"]
                );
                assert_ne!(record["solution"], entry["solution"]);
                assert!(
                    [record, entry]
                        .iter()
                        .all(|it| solves(&text(entry), &it["solution"]))
                );
                continue;
            }
            assert_eq!(outcome, entry["outcome"], "{}", entry["name"]);
            assert!(
                outcome != "unique" || record["solution"] == entry["solution"],
                "{}",
                entry["name"]
            );
            answered.push(record);
        }
    }
    assert!(answered.len() > entries.len() / 2);

    // Each reads back from our own JSON as the same puzzle.
    let variants = || {
        answered
            .iter()
            .map(|it| &it["board"])
            .filter(|it| it.is_object())
    };
    let again = solve(variants().map(Value::to_string), &["--work-limit=1"]);
    assert!(again.iter().map(|it| &it["board"]).eq(variants()));
}
