//! `--input-format` and the column flags: N rows in give N records out, with the caller's ids.

use serde_json::{Value, json};

use crate::run::*;
use crate::support::Server;

fn column(ran: &Ran, key: &str) -> Value {
    ran.json().iter().map(|it| it[key].clone()).collect()
}

fn solve(flags: &[&str], input: &str) -> Ran {
    run(&[&["solve", "--format=jsonl"], flags].concat(), input)
}

fn nine_rows() -> Vec<&'static str> {
    (0..9).map(|row| &UNIQUE[9 * row..][..9]).collect()
}

fn nested() -> Value {
    let digits = |row: &&str| row.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
    json!(nine_rows().iter().map(digits).collect::<Vec<Vec<_>>>())
}

#[test]
fn every_line_is_a_record() {
    let long = "x".repeat(5 << 20);
    let input = format!(
        "Sure!\n{UNIQUE}\r\n\n# a\rb\n{long}\n{}\n\n{UNIQUE}",
        nested()
    );
    let ran = solve(&["--input-format=lines"], &input);
    let [bad, good] = ["malformed", "unique"];
    assert_eq!(
        column(&ran, "outcome"),
        json!([bad, good, bad, bad, bad, good, bad, good])
    );
    assert_eq!(column(&ran, "line"), json!([1, 2, 3, 4, 5, 6, 7, 8]));
}

#[test]
fn an_empty_csv_row_keeps_its_place() {
    for end in ["\n", "\r\n", "\r"] {
        let input = ["x", "", UNIQUE, "", "\"\"", UNIQUE, ""].join(end);
        let outcomes = column(&solve(&["--input-format=csv"], &input), "outcome");
        assert_eq!(
            outcomes,
            json!(["malformed", "unique", "malformed", "malformed", "unique"])
        );
    }
}

#[test]
fn csv_has_any_delimiter_and_fields_of_several_lines() {
    let grid = nine_rows().join("\n");
    for d in [",", ";", "\t", "|"] {
        let input = format!(
            "\u{feff}key{d}\"a,b;c\"{d}quiz\na{d}\"x\n\ny\"{d}\"{grid}\"\nb\nc{d}{d}{UNIQUE}"
        );
        let ran = solve(&["--id-column=key"], &input);
        assert_eq!(column(&ran, "id"), json!(["a", "b", "c"]));
        assert_eq!(column(&ran, "board"), json!([UNIQUE, null, UNIQUE]));
        assert_eq!(column(&ran, "line"), json!([2, 13, 14]));
    }
}

#[test]
fn an_over_long_csv_row_is_one_record() {
    let long = "x\n".repeat(3 << 20);
    let input = format!("id,puzzle,note\n1,{UNIQUE},\"{long}\"\n2,{UNIQUE},\n");
    let ran = solve(&["--id-column=id"], &input);
    assert_eq!(column(&ran, "id"), json!(["1", "2"]));
    assert_eq!(column(&ran, "outcome"), json!(["malformed", "unique"]));
}

#[test]
fn every_json_object_is_a_record_in_any_layout() {
    let rows = [
        json!({ "id": 1 }),
        json!({ "id": "b", "q": UNIQUE }),
        json!({ "id": -2.5, "q": nine_rows() }),
        json!({ "q": nested() }),
        json!({ "id": [1], "q": null }),
    ];
    // So many that rows lie across the reader's buffers.
    let rows: Vec<_> = rows.iter().cycle().take(5000).collect();
    for input in [
        json!(rows).to_string(),
        format!("{:#}", json!(rows)),
        rows.iter().map(|row| format!("{row}\n")).collect(),
        rows.iter().map(|row| format!("{row:#}\n")).collect(),
    ] {
        let records = solve(&["--puzzle-column=q", "--id-column=id"], &input).json();
        assert_eq!(records.len(), rows.len());
        for (record, row) in records.iter().zip(&rows) {
            assert_eq!(record.get("id"), Some(&row["id"]));
            assert_eq!(record["board"] == UNIQUE, !row["q"].is_null());
        }
    }
}

#[test]
fn a_broken_json_line_is_one_record() {
    let good = format!(r#"{{"puzzle":"{UNIQUE}","id":123456789012345678901234567890}}"#);
    let input = lines(&[r#"{"puzzle":"53"#, &good, "", "oops", &good]);
    let ran = solve(&["--input-format=json", "--id-column=id"], &input);
    assert_eq!(column(&ran, "board"), json!([null, UNIQUE, null, UNIQUE]));
    assert!(ran.lines()[0].contains(r#""id":null"#));
    assert!(ran.lines()[1].contains(r#""id":123456789012345678901234567890,"#));
}

#[test]
fn a_first_object_without_its_puzzle_does_not_choose_the_key() {
    for first in [json!({ "id": 1 }), json!({ "id": 1, "error": "timeout" })] {
        let input = format!("{first}\n{}\n", json!({ "id": 2, "puzzle": UNIQUE }));
        for flag in ["--input-format=json", "--id-column=id"] {
            assert_eq!(
                column(&solve(&[flag], &input), "board"),
                json!([null, UNIQUE])
            );
        }
    }
}

#[test]
fn json_rows_may_be_bare_boards() {
    for input in [
        json!([UNIQUE, nested()]).to_string(),
        format!("{0}\n{0}\n", nested()),
    ] {
        let ran = solve(&["--input-format=json"], &input);
        assert_eq!(column(&ran, "board"), json!([UNIQUE, UNIQUE]));
    }
}

#[test]
fn rows_that_cannot_be_told_apart_are_trouble() {
    let object = json!({ "puzzle": UNIQUE });
    for (format, input, words) in [
        (
            "json",
            format!("[{object},{{oops}},{object}]"),
            "line 1: broken JSON",
        ),
        ("json", format!("[{object}"), "never closed"),
        ("lines", String::new(), "no board"),
    ] {
        solve(&["--input-format", format], &input).assert_trouble(&[words]);
    }
}

#[test]
fn a_doubtful_column_is_trouble_that_lists_the_names() {
    let object = json!({ "a": UNIQUE, "b": HARD }).to_string();
    for (format, input) in [("csv", format!("a,b\n{UNIQUE},{HARD}\n")), ("json", object)] {
        let names = r#""a", "b""#;
        solve(&["--input-format", format], &input).assert_trouble(&[names, "--puzzle-column"]);
        solve(&["--puzzle-column=c"], &input).assert_trouble(&[names, r#""c""#]);
        solve(&["--puzzle-column=a", "--id-column=c"], &input)
            .assert_trouble(&[names, "--id-column"]);
    }
    solve(&["--input-format=lines", "--id-column=a"], "").assert_trouble(&["no columns"]);
}

#[test]
fn csv_ids_are_safe_and_otherwise_unchanged() {
    let ids = [
        ("-5", "-5"),
        ("a-1", "a-1"),
        ("=1+1", "\"'=1+1\""),
        ("\"a,b\"", "\"a,b\""),
        ("", ""),
    ];
    let rows: String = ids.map(|(id, _)| format!("{id},{UNIQUE}\n")).concat();
    let input = format!("id,puzzle\n{rows}last,\n");
    let ran = run(&["solve", "--format=csv", "--id-column=id"], &input);
    let written = ran.lines();
    assert_eq!(
        written[0],
        "board,outcome,solution,solution_count,detail,id"
    );
    for (line, (_, id)) in written[1..].iter().zip(ids) {
        assert_eq!(*line, format!("{UNIQUE},unique,{SOLUTION},1,,{id}"));
    }
    assert!(written[6].starts_with(",malformed,") && written[6].ends_with(",last"));
    assert!(
        !solve(&["--input-format=csv"], &input)
            .stdout
            .contains("\"id\"")
    );
}

#[test]
fn every_command_keeps_ids_with_a_server_too() {
    let server = Server::start(&[]);
    let one = format!("id,puzzle,output\n7,{UNIQUE},{SOLUTION}\n");
    let three = format!("{one}8,,\n9,{HARD},{HARD}\n");
    for (args, input, ids) in [
        (&["solve"][..], &three, json!(["7", "8", "9"])),
        (&["explain"], &three, json!(["7", "8", "9"])),
        (
            &["check", "--attempt-column=output"],
            &three,
            json!(["7", "8", "9"]),
        ),
        (&["enumerate"], &one, json!(["7", "7"])),
    ] {
        let args = [args, &["--format=jsonl", "--id-column=id"]].concat();
        let local = run(&args, input);
        assert_eq!(column(&local, "id"), ids);
        assert_eq!(
            run(&[&args[..], &["--server", &server.address]].concat(), input),
            local
        );
    }
}

#[test]
fn piped_rows_are_answered_as_they_arrive() {
    let object = json!({ "puzzle": UNIQUE }).to_string();
    for (format, start, row) in [
        ("lines", None, UNIQUE.to_owned()),
        ("csv", Some("id,puzzle\r"), format!("1,{UNIQUE}\r")),
        ("json", None, object.clone()),
        ("json", Some("["), object + ","),
    ] {
        let mut dialogue = Dialogue::start(&["solve", "--input-format", format]);
        start.inspect(|line| dialogue.say(line));
        (0..3).for_each(|_| assert_eq!(dialogue.ask(&row), SOLUTION));
        dialogue.finish();
    }
}
