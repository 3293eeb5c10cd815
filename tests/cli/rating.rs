//! `rate` and `hint`, in process.

use serde_json::json;

use crate::run::*;

#[test]
fn rate_gives_each_board_a_line_and_exits_0_only_if_all_have_a_rating() {
    let ran = run(&["rate", UNIQUE, SOLUTION], "");
    assert_eq!(
        (ran.code, &*ran.stdout),
        (0, "1.2\teasy\thidden_single\n0.0\teasy\t\n")
    );
    assert_eq!(run(&["rate", TWO_SOLUTIONS], "").code, 1);

    let ran = run(&["rate"], &mixed());
    let mut words: Vec<_> = ran
        .stdout
        .lines()
        .map(|it| it.split('\t').next().unwrap())
        .collect();
    words.sort_unstable();
    assert_eq!(
        words,
        ["1.2", "conflict", "malformed", "multiple", "unsolvable"]
    );
}

#[test]
fn a_lower_bound_is_never_written_as_a_rating_alone() {
    let args = ["rate", "--work-limit=2000", HARD];
    let ran = run(&args, "");
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout.starts_with("gave_up\t") && ran.stdout.contains("at least 9."),
        "{}",
        ran.stdout
    );
    let record = &run(&[&args[..], &["--format=jsonl"]].concat(), "").json()[0];
    assert_eq!(
        (&record["outcome"], &record["is_lower_bound"]),
        (&json!("gave_up"), &json!(true))
    );
}

#[test]
fn csv_and_jsonl_have_every_figure_and_can_be_read_back() {
    let csv = run(
        &["rate", "--format=csv"],
        &lines(&[UNIQUE, TWO_SOLUTIONS, &UNIQUE[1..]]),
    );
    assert_eq!(
        csv.lines()[1],
        format!("{UNIQUE},unique,1.2,1.2,1.2,easy,hidden_single,false,")
    );
    for row in csv.lines() {
        assert_eq!(
            row.split('"').next().unwrap().matches(',').count(),
            8,
            "{row}"
        );
    }
    let jsonl = run(&["rate", "--format=jsonl", UNIQUE], "");
    let expected = json!({
        "file": "argument", "line": 1, "board": UNIQUE, "outcome": "unique", "rating": 1.2,
        "pearl": 1.2, "diamond": 1.2, "level": "easy", "hardest": "hidden_single",
        "is_lower_bound": false, "scale": "explainer",
    });
    assert_eq!(jsonl.json(), [expected]);
    for (written, records) in [(csv, 3), (jsonl, 1)] {
        let again = run(&["solve"], &written.stdout);
        assert_eq!((again.lines()[0], again.lines().len()), (SOLUTION, records));
    }
}

#[test]
fn hint_draws_each_step_on_the_marks_that_the_last_one_left() {
    let ran = run(&["hint", UNIQUE], "");
    assert_eq!(ran.code, 0);
    assert!(ran.stdout.contains("In box 2, only r1c6 can hold an 8."));
    let first_row = ran.stdout.lines().find(|it| it.starts_with("r1")).unwrap();
    let cells: Vec<_> = first_row
        .split_whitespace()
        .filter(|&it| it != "│")
        .collect();
    assert_eq!(
        cells,
        [
            "r1", "5", "3", "124", "26", "7", "246<8>", "1489", "1249", "248"
        ]
    );

    let ran = run(&["hint", "--to-end", UNIQUE], "");
    let last_grid = ran.stdout.rsplit('┌').next().unwrap();
    let rows = last_grid
        .lines()
        .filter_map(|it| Some(it.split_once('│')?.1));
    let digits: String = rows
        .flat_map(str::chars)
        .filter(char::is_ascii_digit)
        .collect();
    assert_eq!(digits, SOLUTION);
}

#[test]
fn hint_marks_the_pattern_and_the_eliminations() {
    let args = ["hint", "--work-limit=30000", HARD];
    let step = &run(&[&args[..], &["--format=jsonl"]].concat(), "").json()[0]["steps"][0];
    let drawn = run(&args, "").stdout;
    let grid = drawn.split(['┌', '┘']).nth(1).unwrap();
    let digits_between = |open, close| {
        let runs = grid.split(open).skip(1);
        runs.map(|it: &str| it.find(close).unwrap()).sum::<usize>()
    };
    let [pattern, eliminations] =
        ["pattern", "eliminations"].map(|it| step[it].as_array().unwrap());
    assert_eq!(digits_between('(', ')'), eliminations.len());
    assert_eq!(
        digits_between('[', ']'),
        pattern
            .iter()
            .filter(|it| !eliminations.contains(it))
            .count()
    );
    assert_eq!(step["links"][0].as_object().unwrap().len(), 4);
}

#[test]
fn hint_points_out_a_mistake_before_any_step() {
    let ran = run(&["hint", UNIQUE, UNSOLVABLE], "");
    assert_eq!(ran.code, 1);
    assert!(ran.lines()[0].contains("dead_end") && ran.lines()[0].ends_with("(r1c3)"));
    assert!(ran.stdout.contains("[1]") && !ran.stdout.contains("1. "));

    let row = json!({"puzzle": UNIQUE, "mine": UNSOLVABLE}).to_string();
    let record = &run(&["hint", "--attempt-column=mine", "--format=jsonl"], &row).json()[0];
    assert_eq!(
        (&record["verdict"], &record["steps"]),
        (&json!("dead_end"), &json!([]))
    );
    assert_eq!(run(&["hint", TWO_SOLUTIONS], "").code, 1);
    assert_eq!(run(&["hint", UNIQUE, SOLUTION], "").code, 0);
}

#[test]
fn an_attempt_may_have_entries_and_half_made_marks_together() {
    // A 2 is noted in r1c4 and r1c6, and in no other cell.
    let marks =
        String::from_iter((0..729).map(|it| if [28, 46].contains(&it) { '2' } else { '.' }));
    for (start, verdict) in [("534", "on_track"), ("531", "dead_end")] {
        let cells = format!("{start}{}", &UNIQUE[3..]);
        let attempt = serde_json::json!({"attempt": {"cells": cells, "candidates": marks}});
        let ran = run(
            &["hint", UNIQUE, "-", "--format=jsonl"],
            &attempt.to_string(),
        );
        assert_eq!(ran.json()[0]["verdict"], verdict, "{ran:?}");
    }
}
