//! `solve` in process: formats, modes and exit codes.

use serde_json::json;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use crate::run::*;

const CLASH: &str = "digit 8 repeats in box 1, at r1c2 and r3c3";
const DAMAGE: &str = "stdin:4: expected 81 cells, found 80";

#[test]
fn line_is_the_format_in_a_pipe() {
    let ran = run(&["solve"], &mixed());
    let expected = format!(
        "{SOLUTION}\n{FIRST_OF_TWO}\tmultiple\nconflict\t{CLASH}\nmalformed\t{DAMAGE}\nunsolvable\t\n"
    );
    assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (1, &*expected, ""));
}

#[test]
fn csv_has_a_header_and_quoted_details() {
    let expected = [
        "board,outcome,solution,solution_count,detail".to_owned(),
        format!("{UNIQUE},unique,{SOLUTION},1,"),
        format!("{TWO_SOLUTIONS},multiple,{FIRST_OF_TWO},2,"),
        format!("{CLASHING},conflict,,0,\"{CLASH}\""),
        format!(",malformed,,,\"{DAMAGE}\""),
        format!("{UNSOLVABLE},unsolvable,,0,"),
    ];
    assert_eq!(run(&["solve", "--format=csv"], &mixed()).lines(), expected);
}

#[test]
fn jsonl_leaves_out_keys_with_no_value() {
    let records = run(&["solve", "--format=jsonl"], &mixed()).json();
    let unique = json!({
        "file": "stdin", "line": 1, "board": UNIQUE,
        "outcome": "unique", "solution": SOLUTION, "solution_count": 1,
    });
    let malformed = json!({
        "file": "stdin", "line": 4, "board": null, "outcome": "malformed", "detail": DAMAGE,
    });
    assert_eq!((&records[0], &records[3]), (&unique, &malformed));
    assert_eq!(records[2]["detail"], CLASH);
}

/// A plain board's record is written by hand, and any other by serde.
#[test]
fn a_pencil_mark_adds_only_candidates_to_a_record() {
    // The first blank holds a 4, so it can do without its 9.
    let marks = UNIQUE.chars().flat_map(|cell| {
        ('1'..='9').map(move |digit| {
            if cell == '.' || cell == digit {
                digit
            } else {
                '.'
            }
        })
    });
    let marks = String::from_iter(marks).replacen("123456789", "12345678.", 1);
    let plain = json!({"id": "=a;b", "board": UNIQUE});
    let marked = json!({"id": "=a;b", "board": marks});
    let record = |format, input: &serde_json::Value| {
        run(&["solve", "--id-column=id", format], &format!("{input}\n"))
    };
    assert_eq!(
        record("--format=csv", &marked).stdout,
        record("--format=csv", &plain).stdout
    );
    let with_marks = record("--format=jsonl", &marked);
    let key = format!(r#","candidates":{}"#, with_marks.json()[0]["candidates"]);
    assert!(with_marks.stdout.contains(&key), "{}", with_marks.stdout);
    assert_eq!(
        with_marks.stdout.replace(&key, ""),
        record("--format=jsonl", &plain).stdout
    );
}

#[test]
fn a_grid_marks_clashes_and_givens_without_colour() {
    let ran = run(&["solve", "--format=grid", CLASHING, UNIQUE], "");
    let lines = ran.lines();
    assert_eq!(lines[0], format!("argument:1: conflict: {CLASH}"));
    assert_eq!(lines[1], "┌─────────┬─────────┬─────────┐");
    assert_eq!(lines[2], "│ 5 [8] · │ ·  7  · │ ·  ·  · │");
    assert_eq!(lines[4], "│ ·  9 [8]│ ·  ·  · │ ·  6  · │");
    assert_eq!(lines[14], "argument:2: unique");
    assert_eq!(lines[16], "│[5][3] 4 │ 6 [7] 8 │ 9  1  2 │");
}

fn coloured(variables: &[&str]) -> String {
    let mut command = command(&["solve", "--format=grid"]);
    command.envs(variables.iter().map(|name| (name, "1")));
    Ran::of(&mut command, &mixed()).stdout
}

#[test]
fn no_color_outranks_forced_colour() {
    assert!(coloured(&["CLICOLOR_FORCE"]).contains("\x1b[1m 5 "));
    assert_eq!(coloured(&["CLICOLOR_FORCE", "NO_COLOR"]), coloured(&[]));
    assert!(!coloured(&[]).contains('\x1b'));
}

fn boards_in(text: &str) -> Vec<Option<String>> {
    let records = run(&["solve", "--format=jsonl"], text).json();
    let board = |record: &serde_json::Value| record["board"].as_str().map(String::from);
    records.iter().map(board).collect()
}

#[test]
fn every_format_reads_back_record_for_record() {
    let (first, full) = (Some(FIRST_OF_TWO), Some(SOLUTION));
    let (clashing, unsolvable) = (Some(CLASHING), Some(UNSOLVABLE));
    let puzzles = [
        Some(UNIQUE),
        Some(TWO_SOLUTIONS),
        clashing,
        None,
        unsolvable,
    ];
    for (format, mode, expected) in [
        ("line", "check-unique", [full, first, None, None, None]),
        ("line", "count", [None; 5]),
        (
            "grid",
            "check-unique",
            [full, first, clashing, None, unsolvable],
        ),
        ("grid", "count", puzzles),
        ("csv", "check-unique", puzzles),
        ("csv", "count", puzzles),
        ("jsonl", "check-unique", puzzles),
        ("jsonl", "count", puzzles),
    ] {
        let written = run(&["solve", "--format", format, "--mode", mode], &mixed()).stdout;
        let expected = expected.map(|board| board.map(String::from));
        assert_eq!(boards_in(&written), expected, "{format}, {mode}");
    }
}

#[test]
fn pencil_marks_survive_jsonl() {
    let board: Board = TWO_SOLUTIONS.parse().unwrap();
    let marked = board.with(Position::new(1, 7).unwrap(), DigitSet::from_iter([4, 9]));
    let written = run(&["solve", "--format=jsonl"], &marked.candidates_text());
    assert_eq!(written.json()[0]["candidates"], marked.candidates_text());
    assert_eq!(run(&["solve"], &written.stdout).lines(), [SOLUTION]);
}

#[test]
fn modes_and_limits_reach_the_engine() {
    let empty = ".".repeat(81);
    let first_line = |args: &[&str]| run(&[&["solve"], args].concat(), "").lines()[0].to_owned();
    assert_eq!(first_line(&["--mode=count", UNIQUE]), "unique\t1");
    assert_eq!(first_line(&["--count-limit=1", UNIQUE]), "solvable\t1");
    assert_eq!(first_line(&["--count-limit=50", &empty]), "multiple\t50");
    assert!([SOLUTION, FIRST_OF_TWO].contains(&&*first_line(&["--mode=any", TWO_SOLUTIONS])));
    assert_eq!(first_line(&["--backend=portable", UNIQUE]), SOLUTION);

    let gave_up = run(&["solve", "--work-limit=1", HARD], "");
    assert_eq!(gave_up.code, 1);
    assert!(gave_up.stdout.starts_with("gave_up\tthe work limit"));
}

#[test]
fn several_solutions_are_no_failure() {
    assert_eq!(run(&["solve", UNIQUE, TWO_SOLUTIONS], "").code, 0);
}

#[test]
fn an_unreadable_file_costs_the_others_nothing() {
    let folder = Folder::with(&[("a", UNIQUE), ("b", UNSOLVABLE), ("notes", "buy milk\n")]);
    for (bad, cause) in [
        ("missing", "os error"),
        ("notes", "no board"),
        (".", "os error"),
    ] {
        let ran = folder.run(&["solve", "a", bad, "b"]);
        ran.assert_trouble(&[&format!("{bad}: "), cause]);
        assert_eq!(ran.lines(), [SOLUTION, "unsolvable\t"]);
    }
}

#[test]
fn a_damaged_argument_is_a_malformed_board_and_not_a_missing_file() {
    let ran = run(&["solve", UNIQUE, &UNIQUE[..80]], "");
    let malformed = "malformed\targument:2: expected 81 cells, found 80";
    assert_eq!((ran.code, ran.lines()), (1, vec![SOLUTION, malformed]));
}

#[test]
#[cfg(unix)]
fn a_file_name_cannot_break_a_record_or_start_a_formula() {
    let name = "=a\t\"b\"\n\x1b";
    let folder = Folder::with(&[(name, &UNIQUE[..80])]);
    let written = |format| folder.run(&["solve", "--format", format, name]);
    assert!((written("csv").lines()[1]).starts_with(r#",malformed,,,"'=a\t""b""\n\u{1b}:1: "#));
    assert_eq!(written("line").stdout.matches(char::is_control).count(), 2);
    assert_eq!(written("jsonl").json()[0]["file"], name);
}

#[test]
fn a_usage_error_is_one_line() {
    run(&["solve", "--format=xml"], "").assert_trouble(&["xml", "jsonl"]);
    run(&["solve", "--formt=csv"], "").assert_trouble(&["--formt", "--format"]);
    run(&["solve", "--workers=0"], "").assert_trouble(&["--workers"]);
    run(&["solve", "--mode=any", "--count-limit=3"], "").assert_trouble(&["--mode count"]);
    run(&["solve", "--server=http://localhost"], "").assert_trouble(&["HOST:PORT"]);
    run(&["health", "--tls-cert=a.pem"], "").assert_trouble(&["--tls-key"]);
    Ran::of(command(&["solve"]).env("SUDOKUD_BACKEND", "mmx"), "").assert_trouble(&["mmx"]);
}

#[test]
fn every_command_has_examples_and_completions() {
    let completions = run(&["completions", "bash"], "").stdout;
    for name in [
        "solve",
        "explain",
        "enumerate",
        "check",
        "rate",
        "hint",
        "generate",
        "minimize",
        "canonicalize",
        "dedup",
        "draw",
        "convert",
        "health",
    ] {
        let help = run(&[name, "--help"], "");
        assert_eq!(help.code, 0);
        assert!(
            help.stdout
                .contains(&format!("Examples:\n  sudokud {name}"))
        );
        assert!(completions.contains(name));
    }
}
