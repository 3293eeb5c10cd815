//! `generate`, `minimize`, `canonicalize` and `dedup`, in process.

use serde_json::json;

use crate::run::*;
use crate::support::boards;

fn generate(flags: &[&str]) -> Ran {
    run(&[&["generate"], flags].concat(), "")
}

#[test]
fn generate_gives_the_same_on_any_number_of_workers_and_in_parts() {
    let whole = generate(&["--seed=a", "--count=3000", "--workers=1"]);
    assert_eq!(
        (whole.code, whole.lines().len(), &*whole.stderr),
        (0, 3000, "")
    );
    let parts = [
        ["--first-index=0", "--count=77"],
        ["--first-index=77", "--count=2923"],
    ];
    let parts = parts.map(|it| generate(&["--seed=a", "--workers=5", it[0], it[1]]).stdout);
    assert!(parts.concat() == whole.stdout);
}

#[test]
fn without_a_seed_generate_says_which_it_chose() {
    let first = generate(&[]);
    let seed = first.stderr.strip_prefix("seed: ").unwrap().trim();
    assert_eq!(generate(&["--seed", seed]).stdout, first.stdout);
    assert_ne!(generate(&[]).stdout, first.stdout);
}

#[test]
fn every_format_of_generate_is_read_back_as_its_puzzles() {
    let flags = [
        "--seed==a,b",
        "--count=3",
        "--level=medium",
        "--rate",
        "--format",
    ];
    let records = generate(&[&flags[..], &["jsonl"]].concat()).json();
    assert_eq!(
        (&records[2]["index"], &records[2]["level"]),
        (&json!(2), &json!("medium"))
    );
    for format in ["line", "grid", "csv", "jsonl"] {
        let solved = run(
            &["solve", "--format=jsonl"],
            &generate(&[&flags[..], &[format]].concat()).stdout,
        )
        .json();
        assert_eq!(solved.len(), 3, "{format}");
        for (solved, made) in solved.iter().zip(&records) {
            assert_eq!(
                [&solved["board"], &solved["solution"]],
                [&made["board"], &made["solution"]],
                "{format}"
            );
        }
    }
}

#[test]
fn generate_exits_2_for_a_contradiction_and_1_for_a_rarity() {
    generate(&["--level=easy", "--technique=x_wing"]).assert_trouble(&["x_wing", "3.2"]);
    generate(&["--first-index=18446744073709551615"]).assert_trouble(&["first_index"]);
    let rare = generate(&[
        "--seed=a",
        "--max-givens=18",
        "--work-limit=500",
        "--count=100000",
    ]);
    assert_eq!((rare.code, &*rare.stdout), (1, ""));
    assert!(
        rare.stderr.contains("puzzle 0 was not found"),
        "{}",
        rare.stderr
    );
}

#[test]
fn the_output_of_minimize_and_canonicalize_is_read_back_as_the_new_boards() {
    for command in ["minimize", "canonicalize"] {
        let new = run(&[command, UNIQUE], "");
        assert!(new.code == 0 && new.lines()[0] != UNIQUE);
        for format in ["line", "csv", "jsonl"] {
            let written = run(&[command, "--format", format, UNIQUE, CLASHING], "");
            assert!(written.code == 1 && written.stdout.contains("conflict"));
            let again = run(&["solve", "--format=jsonl"], &written.stdout).json();
            assert_eq!(
                (again.len(), &again[0]["board"]),
                (2, &json!(new.lines()[0])),
                "{command} {format}"
            );
        }
    }
}

#[test]
fn dedup_keeps_the_first_of_each_class_that_is_not_excluded_and_says_why() {
    let [easy, hard, two] = [UNIQUE, HARD, TWO_SOLUTIONS].map(|it| {
        boards::variants(it, 1, 1500)
            .iter()
            .map(|it| format!("{it}\n"))
            .collect::<Vec<_>>()
    });
    let train = [
        &easy[..1],
        &hard,
        &[lines(&[CLASHING, &UNIQUE[1..]])],
        &two,
        &easy[1..],
    ]
    .concat()
    .concat();
    let folder = Folder::with(&[("train.txt", &train), ("test.txt", HARD)]);
    let ran = folder.run(&["dedup", "train.txt", "--exclude", "test.txt"]);
    assert_eq!((ran.code, ran.stdout), (1, [&*easy[0], &two[0]].concat()));
    let said: Vec<_> = ran.stderr.lines().collect();
    assert!(
        said[0].contains("train.txt:1502: digit") && said[1].contains("train.txt:1503"),
        "{said:?}"
    );
    assert_eq!(
        said[2..],
        [
            "kept 2 of 4,502 boards; dropped 2,998 like an earlier one, 1,500 like an excluded one, and 2 with no canonical form"
        ]
    );
    folder
        .run(&["dedup", "train.txt", "--exclude", "missing.txt"])
        .assert_trouble(&["missing.txt"]);
    let ran = run(&["dedup", UNIQUE, "--exclude", CLASHING], "");
    assert_eq!((ran.code, &*ran.stdout), (2, ""));
    assert!(ran.stderr.contains("nothing was written"), "{ran:?}");
}

#[test]
fn dedup_carries_ids_that_the_excluded_file_lacks() {
    let train = format!("id,puzzle\na,{UNIQUE}\nb,{HARD}\nc,{UNIQUE}\n");
    for test in [format!("puzzle\n{HARD}\n"), lines(&[HARD])] {
        let folder = Folder::with(&[("train.csv", &train), ("test.txt", &test)]);
        let ran = folder.run(&[
            "dedup",
            "train.csv",
            "--exclude=test.txt",
            "--id-column=id",
            "--format=csv",
            "-q",
        ]);
        assert_eq!(
            (ran.code, ran.stdout, &*ran.stderr),
            (0, format!("board,id\n{UNIQUE},a\n"), "")
        );
    }
}
