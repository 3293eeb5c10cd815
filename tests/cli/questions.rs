//! `explain`, `enumerate` and `check`, in process.

use serde_json::json;

use crate::run::*;

#[test]
fn explain_marks_a_contradiction_and_names_the_typo() {
    let ran = run(&["explain", UNSOLVABLE], "");
    assert_eq!((ran.code, ran.lines()[0]), (1, "argument:1: unsolvable"));
    assert!(ran.lines()[2].contains("[1]│"), "{}", ran.stdout);
    assert!(ran.stdout.contains("r1c3: 4 makes it unique"));
}

#[test]
fn explain_has_a_json_record_for_each_board() {
    let records = run(&["explain", "--format=jsonl"], &mixed()).json();
    let outcomes: Vec<_> = records.iter().map(|record| &record["outcome"]).collect();
    assert_eq!(
        outcomes,
        ["unique", "multiple", "conflict", "malformed", "unsolvable"]
    );
    let cell = |row, column| json!({ "row": row, "column": column });
    assert_eq!(records[0]["redundant_givens"][0], cell(1, 1));
    assert_eq!(
        records[1]["forced"][0],
        json!({ "cell": cell(1, 3), "digit": 4 })
    );
    assert_eq!(
        records[1]["suggested_givens"],
        json!([{ "cell": cell(1, 7), "digit": 1 }])
    );
    assert_eq!(records[2]["contradiction"], json!([cell(1, 2), cell(3, 3)]));
    assert_eq!(
        records[4]["corrections"],
        json!([{ "cell": cell(1, 3), "digits": [4] }])
    );
}

#[test]
fn enumerate_says_whether_that_was_all() {
    let all = run(&["enumerate", TWO_SOLUTIONS], "");
    assert_eq!((all.code, &*all.stderr), (0, ""));
    assert_eq!(all.lines(), [FIRST_OF_TWO, SOLUTION]);

    let cut = run(&["enumerate", "--limit=1", TWO_SOLUTIONS], "");
    assert_eq!((cut.code, cut.lines()), (0, vec![FIRST_OF_TWO]));
    assert!(cut.stderr.contains("stopped after 1 solution"));

    let cut = run(&["enumerate", "--limit=1", "--format=jsonl"], TWO_SOLUTIONS);
    let end = json!({ "outcome": "multiple", "solution_count": 1, "complete": false });
    assert_eq!(cut.json(), [json!({ "solution": FIRST_OF_TWO }), end]);
}

#[test]
fn enumerate_marks_what_changed() {
    let ran = run(&["enumerate", "--format=grid", TWO_SOLUTIONS], "");
    assert_eq!(ran.lines()[16], "│ 5  3  4 │ 6  7  8 │[9][1] 2 │");
    assert!(ran.stdout.ends_with("multiple: 2 solutions in all\n"));
}

#[test]
fn enumerate_takes_one_board_with_a_solution() {
    for (board, cause) in [(UNSOLVABLE, "unsolvable"), (&UNIQUE[..80], "found 80")] {
        let ran = run(&["enumerate", board], "");
        assert_eq!((ran.code, &*ran.stdout), (1, ""));
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
    let folder = Folder::with(&[("two", &lines(&[UNIQUE, HARD]))]);
    (folder.run(&["enumerate", "two"])).assert_trouble(&["two:2: a second board"]);
}

#[test]
fn running_out_of_work_is_never_an_answer() {
    for args in [
        &["explain", HARD][..],
        &["enumerate", HARD],
        &["check", HARD, HARD],
    ] {
        let ran = run(&[args, &["--work-limit=1", "--format=jsonl"]].concat(), "");
        assert_eq!(ran.code, 1);
        assert!(ran.stdout.contains(r#":"gave_up""#), "{}", ran.stdout);
    }
}

#[test]
fn check_grades_each_attempt_at_a_single_puzzle() {
    let repeated = UNIQUE.replacen('.', "5", 1);
    let attempts = [
        SOLUTION,
        UNIQUE,
        CLASHING,
        &repeated,
        &UNIQUE[..80],
        UNSOLVABLE,
    ];
    let ran = run(&["check", UNIQUE], &lines(&attempts));
    let without_detail = |line: &&str| line.split('\t').take(2).collect::<Vec<_>>().join("|");
    let expected = [
        "complete",
        "on_track",
        "given_changed|r1c2",
        "rule_broken|r1c1 r1c3",
        "malformed|",
        "dead_end|r1c3",
    ];
    assert_eq!(
        ran.lines().iter().map(without_detail).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(ran.code, 1);
    assert_eq!(run(&["check", UNIQUE], &lines(&attempts[..2])).code, 0);
}

#[test]
fn check_marks_the_wrong_entry() {
    let grade = |format| run(&["check", "--format", format, UNIQUE, UNSOLVABLE], "");
    assert_eq!(grade("grid").lines()[2], "│ 5  3 [1]│ ·  7  · │ ·  ·  · │");
    assert_eq!(
        grade("jsonl").json()[0]["cells"],
        json!([{ "row": 1, "column": 3 }])
    );
}

#[test]
fn check_pairs_files_in_order_and_reports_what_is_left_over() {
    let folder = Folder::with(&[
        ("puzzles", &lines(&[TWO_SOLUTIONS, UNSOLVABLE])),
        ("one", &lines(&[SOLUTION])),
        ("three", &lines(&[SOLUTION; 3])),
    ]);
    let ran = folder.run(&["check", "puzzles", "three"]);
    ran.assert_trouble(&["three:3", "left over after 2 puzzles"]);
    assert_eq!(ran.stdout, "");
    let ran = Ran::of(
        &mut folder.command(&["check", "--input-format=lines", "puzzles"]),
        &lines(&[SOLUTION; 3]),
    );
    ran.assert_trouble(&["stdin:3", "left over after 2 puzzles"]);
    assert!(ran.stdout.starts_with("complete\npuzzle_has_no_solution\t"));
    (folder.run(&["check", "puzzles", "one"])).assert_trouble(&["puzzles:2", "no attempt"]);
    folder
        .run(&["check", "-", "-"])
        .assert_trouble(&["standard input"]);
}

#[test]
fn check_answers_somebody_who_waits() {
    let mut dialogue = Dialogue::start(&["check", UNIQUE]);
    assert_eq!(dialogue.ask(UNIQUE), "on_track");
    assert_eq!(dialogue.ask(SOLUTION), "complete");
    assert_eq!(dialogue.finish().code, 0);
}
