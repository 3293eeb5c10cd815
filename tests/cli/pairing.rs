//! `check` grades each attempt against its own puzzle, or not at all.

use std::fs::{self, File};

use serde_json::json;

use crate::run::*;
use crate::support::boards;

/// Unrelated puzzles, and a right answer to each.
fn puzzles_and_answers(count: usize) -> [Vec<String>; 2] {
    let permuted = |board| {
        let (board, mut rng) = (boards::parse(board), fastrand::Rng::with_seed(1));
        (0..count)
            .map(|_| boards::permuted(&board, &mut rng).to_string())
            .collect()
    };
    [permuted(UNIQUE), permuted(SOLUTION)]
}

/// A line for each character: the board of that number, a blank for `_`, a sentence for `t`.
fn file(boards: &[String], plan: &str) -> String {
    let line = |found: char| match found.to_digit(10) {
        Some(number) => format!("{}\n", boards[number as usize - 1]),
        None if found == 't' => "Here are the boards\n".into(),
        None => "\n".into(),
    };
    plan.chars().map(line).collect()
}

/// With the attempts in a file, and then in a pipe.
fn check(puzzles: &str, attempts: &str, flags: &[&str]) -> [Ran; 2] {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzles"), puzzles).unwrap();
    fs::write(folder.path().join("attempts"), attempts).unwrap();
    ["attempts", "-"].map(|source| {
        let mut command = command(&[&["check", "puzzles", source], flags].concat());
        Ran::of(command.current_dir(&folder), attempts)
    })
}

fn check_plans(puzzle_plan: &str, attempt_plan: &str, flags: &[&str]) -> [Ran; 2] {
    let [puzzles, answers] = puzzles_and_answers(6);
    check(
        &file(&puzzles, puzzle_plan),
        &file(&answers, attempt_plan),
        flags,
    )
}

fn verdicts(ran: &Ran) -> Vec<&str> {
    ran.stdout
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect()
}

#[test]
fn a_missing_board_never_gives_a_verdict_for_a_wrong_pair() {
    for (puzzles, attempts) in [
        ("12345", "1_345"),
        ("t12345", "t2345"),
        ("123456", "t12_456"),
        ("12345", "1234"),
    ] {
        let [from_file, piped] = check_plans(puzzles, attempts, &[]);
        assert_eq!(from_file.stdout, "", "{puzzles} {attempts}");
        for ran in [from_file, piped] {
            ran.assert_trouble(&["--input-format lines"]);
            assert!(ran.lines().iter().all(|&it| it == "complete"), "{ran:?}");
        }
    }
}

#[test]
fn a_missing_puzzle_stops_a_pipe_at_the_next_attempt() {
    let [from_file, piped] = check_plans("1_345", "12345", &[]);
    from_file.assert_trouble(&["attempts:5", "left over"]);
    piped.assert_trouble(&["stdin:3", "neighbouring puzzle"]);
    assert_eq!(
        (verdicts(&from_file), verdicts(&piped)),
        (vec![], vec!["complete"])
    );
}

#[test]
fn a_missing_line_of_a_file_is_found_before_any_verdict() {
    let [ran, _] = check_plans("12345", "1345", &[]);
    ran.assert_trouble(&["puzzles:5", "no attempt", "--input-format lines"]);
    assert_eq!(ran.stdout, "");
}

#[test]
fn a_missing_line_of_a_pipe_gives_no_verdict_for_a_wrong_pair() {
    let [_, ran] = check_plans("12345", "1345", &[]);
    ran.assert_trouble(&["stdin:2: this attempt is at a neighbouring puzzle"]);
    assert_eq!(ran.lines(), ["complete"]);
}

#[test]
fn ids_must_agree() {
    let [puzzles, answers] = puzzles_and_answers(3);
    let table = |boards: &[String], rows: [(&str, usize); 3]| {
        let rows = rows.map(|(id, index)| format!("{id},{}\n", boards[index]));
        format!("id,board\n{}", rows.concat())
    };
    let puzzles = table(&puzzles, [("a", 0), ("b", 1), ("c", 2)]);
    let flags = ["--input-format=csv", "--id-column=id"];
    let swapped = table(&answers, [("a", 0), ("c", 2), ("b", 1)]);
    for (ran, verdicts) in check(&puzzles, &swapped, &flags)
        .into_iter()
        .zip(["", "complete\n"])
    {
        ran.assert_trouble(&[":3: the id \"c\"", "puzzles:3"]);
        assert_eq!(ran.stdout, verdicts);
    }
    let others = table(&answers, [("x", 0), ("y", 0), ("z", 0)]);
    check(&puzzles, &others, &flags)
        .iter()
        .for_each(|ran| ran.assert_trouble(&[":2: the id"]));
    let single: Vec<_> = puzzles.lines().take(2).collect();
    for ran in check(&lines(&single), &others, &flags) {
        assert_eq!(ran.lines(), ["complete"; 3]);
    }
    for ran in check(UNIQUE, SOLUTION, &["--id-column=id"]) {
        ran.assert_trouble(&["neither", "--id-column"]);
    }
}

#[test]
#[cfg(unix)]
fn a_file_on_standard_input_is_counted_too() {
    let [puzzles, answers] = puzzles_and_answers(3);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzles"), file(&puzzles, "123")).unwrap();
    for (plan, expected) in [("123", (0, 3)), ("13", (2, 0))] {
        let path = folder.path().join("attempts");
        fs::write(&path, file(&answers, plan)).unwrap();
        let mut command = command(&["check", "puzzles"]);
        command
            .current_dir(&folder)
            .stdin(File::open(path).unwrap());
        let output = command.output().unwrap();
        let count = String::from_utf8_lossy(&output.stdout).lines().count();
        assert_eq!((output.status.code().unwrap(), count), expected);
    }
}

#[test]
fn harmless_lines_change_no_verdict() {
    // The last attempt is wrong in every cell that matters.
    let expected = [
        "complete",
        "complete",
        "complete",
        "complete",
        "given_changed",
    ];
    for (puzzles, attempts) in [
        ("t12345", "12341"),
        ("12345", "t12341"),
        ("t12345", "t12341"),
        ("12345_", "t12341"),
        ("12345", "12341__"),
        ("12345", "1_2_3_4_1"),
        ("t12345", "1_2_3_4_1"),
        ("12_345", "12_341"),
    ] {
        for ran in check_plans(puzzles, attempts, &[]) {
            assert_eq!(
                verdicts(&ran),
                expected,
                "{puzzles} {attempts}: {}",
                ran.stderr
            );
        }
    }
    let [swapped, _] = check_plans("1234", "t2134", &[]);
    assert_eq!(
        verdicts(&swapped),
        ["given_changed", "given_changed", "complete", "complete"]
    );
    for ran in check_plans("t1", "1_2_1", &[]) {
        assert_eq!(verdicts(&ran), ["complete", "given_changed", "complete"]);
    }
}

#[test]
fn somebody_who_waits_is_answered_after_a_skipped_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles");
    fs::write(&path, lines(&["Two puzzles", UNIQUE, HARD])).unwrap();
    let mut dialogue = Dialogue::start(&["check", path.to_str().unwrap()]);
    assert!(dialogue.ask(CLASHING).starts_with("given_changed"));
    assert_eq!(dialogue.ask(&format!("\n{HARD}")), "on_track");
    dialogue.finish();

    let mut dialogue = Dialogue::start(&["check", UNIQUE]);
    assert!(
        dialogue
            .ask(&format!("\n{HARD}"))
            .starts_with("given_changed")
    );
    dialogue.finish();
}

#[test]
fn lines_keep_their_places() {
    for ran in check_plans("12345", "t2_45", &["--input-format=lines"]) {
        assert_eq!(
            verdicts(&ran),
            ["malformed", "complete", "malformed", "complete", "complete"]
        );
    }
}

#[test]
fn a_puzzle_is_never_its_own_attempt() {
    let folder = Folder::with(&[
        (
            "f.csv",
            &format!("puzzle,prediction\n{UNIQUE},{UNSOLVABLE}\n"),
        ),
        ("bare.csv", &format!("id,puzzle\n1,{UNIQUE}\n")),
        ("one.csv", &format!("board\n{UNIQUE}\n")),
    ]);
    for args in [
        &["f.csv", "f.csv"][..],
        &["f.csv", "f.csv", "--input-format=csv"],
        &["f.csv", "./f.csv", "--puzzle-column=puzzle"],
        &["f.csv", "--attempt-column=prediction"],
    ] {
        assert_eq!(
            verdicts(&folder.run(&[&["check"], args].concat())),
            ["dead_end"]
        );
    }
    for args in [
        &["f.csv", "--attempt-column=puzzle"][..],
        &["f.csv", "--attempt-column=puzzle", "--puzzle-column=puzzle"],
        &["one.csv", "one.csv", "--input-format=csv"],
        &["f.csv", "bare.csv", "--id-column=id"],
    ] {
        folder
            .run(&[&["check"], args].concat())
            .assert_trouble(&["-column"]);
    }
}

#[test]
fn a_column_that_may_be_the_right_answer_is_not_graded() {
    let [_, grids] = puzzles_and_answers(1);
    let wrong = &grids[0];
    for (format, attempts) in [
        ("csv", format!("solution,llm\n{SOLUTION},{wrong}\n")),
        ("csv", format!("board,llm\n{UNIQUE},{wrong}\n")),
        (
            "json",
            json!({ "solution": SOLUTION, "llm": wrong }).to_string(),
        ),
    ] {
        for format in [format, "auto"] {
            let ran = run(&["check", UNIQUE, "--input-format", format], &attempts);
            ran.assert_trouble(&["--attempt-column"]);
            assert_eq!(ran.stdout, "");
        }
        let ran = run(&["check", UNIQUE, "--attempt-column=llm"], &attempts);
        assert_eq!(verdicts(&ran), ["given_changed"]);
    }
    let unanswered = json!({ "solution": SOLUTION });
    let answered = json!({ "solution": SOLUTION, "output": wrong });
    let ran = run(
        &["check", UNIQUE, "--input-format=json"],
        &format!("{unanswered}\n{answered}\n"),
    );
    assert_eq!(verdicts(&ran), ["malformed", "given_changed"]);
}

#[test]
fn an_answer_that_quotes_its_puzzle_is_graded_by_the_answer() {
    let text = format!("Puzzle: {UNIQUE} Solution: {SOLUTION}");
    for (format, attempts) in [
        ("lines", text.clone()),
        ("csv", format!("output\n{text}")),
        ("json", json!({ "output": text }).to_string()),
    ] {
        let ran = run(&["check", UNIQUE, "--input-format", format], &attempts);
        assert_eq!(verdicts(&ran), ["complete"], "{format}");
    }
}

#[test]
fn ids_come_from_the_file_that_has_them() {
    let (plain, table) = (lines(&[UNIQUE]), format!("id,puzzle\np,{UNIQUE}\n"));
    let object = json!({ "id": 5, "output": SOLUTION }).to_string();
    let answers = format!("output\n{SOLUTION}\n");
    for (puzzles, attempts, flag, id) in [
        (&plain, &object, "--attempt-column=output", json!(5)),
        (
            &table,
            &lines(&[SOLUTION]),
            "--puzzle-column=puzzle",
            json!("p"),
        ),
        (&table, &answers, "--input-format=csv", json!("p")),
    ] {
        for ran in check(
            puzzles,
            attempts,
            &["--format=jsonl", "--id-column=id", flag],
        ) {
            assert_eq!((ran.code, &ran.json()[0]["id"]), (0, &id));
        }
    }
    assert_eq!(run(&["check", UNIQUE], &object).lines(), ["complete"]);
}

#[test]
fn require_complete_fails_an_unfinished_attempt() {
    for (attempts, code) in [([SOLUTION, SOLUTION], 0), ([SOLUTION, UNIQUE], 1)] {
        assert_eq!(
            run(&["check", "--require-complete", UNIQUE], &lines(&attempts)).code,
            code
        );
    }
}
