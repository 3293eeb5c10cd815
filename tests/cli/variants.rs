//! Every command on other sizes and rules, in process and on a server.

use futures_util::{TryStreamExt, stream};
use serde_json::{Value, json};
use sudokud::client::Client;
use sudokud::engine::{Options, Solver};
use sudokud::generate::Symmetry;

use crate::run::*;
use crate::support::Server;
use crate::support::variants::{heaviest, patterned, text};

const CAGE: &str = r#"{"kind":"CONSTRAINT_KIND_CAGE","cells":[{"row":1,"column":1},{"row":1,"column":2}],"value":3}"#;

fn caged(cells: &str) -> String {
    format!(r#"{{"variant":{{"size":4,"cells":"{cells}","constraints":[{CAGE}]}}}}"#)
}

fn generate(flags: &[&str]) -> Ran {
    run(&[&["generate", "--seed=a"], flags].concat(), "")
}

/// Variants of every outcome and shape, among classic boards.
fn boards() -> String {
    let made = [
        &["--size=6"][..],
        &["--size=6", "--layout=killer"],
        &["--size=5", "--layout=jigsaw"],
        &["--size=16", "--min-givens=200"],
        &["--rule=diagonals", "--min-givens=30"],
    ];
    let large = text(&patterned(4, 4)).replace(['1', '2'], ".");
    let others = [
        &*caged("................"),
        &caged("13.............."),
        &caged(".....1.........."),
        &json!({"variant": {"size": 16, "cells": large}}).to_string(),
        &json!({"variant": {"size": 4, "candidates": format!("12..{}", "1234".repeat(15))}})
            .to_string(),
        &json!({"variant": {"size": 6, "box_height": 3}}).to_string(),
        &json!({"variant": {"cells": TWO_SOLUTIONS}}).to_string(),
        UNIQUE,
        TWO_SOLUTIONS,
        UNSOLVABLE,
    ];
    made.map(|it| generate(it).stdout).concat() + &lines(&others)
}

fn column(ran: &Ran, key: &str) -> Vec<Value> {
    ran.json().iter().map(|it| it[key].clone()).collect()
}

#[test]
fn a_server_gives_what_this_process_gives() {
    let (server, boards) = (Server::start(&[]), boards());
    let solutions = run(&["solve", "--format=jsonl"], &boards).stdout;
    let (open, clash) = (caged("................"), "1313............");
    for (args, input, code) in [
        (&["solve", "--format=jsonl"][..], &*boards, 1),
        (&["solve", "--format=grid"], &boards, 1),
        (&["solve", "--count-limit=50"], &boards, 1),
        (&["explain", "--format=jsonl"], &boards, 1),
        (&["explain"], &boards, 1),
        (&["minimize", "--format=csv"], &boards, 1),
        (&["rate"], &boards, 1),
        (&["canonicalize"], &boards, 1),
        (&["dedup"], &boards, 1),
        (&["hint", "-"], &boards, 1),
        (&["check", "--attempt-column=solution"], &solutions, 1),
        (&["check", &open, "--format=grid"], clash, 1),
        (&["enumerate", "--format=jsonl"], &open, 0),
        (
            &[
                "generate",
                "--seed=a",
                "--count=40",
                "--size=6",
                "--rule=anti-king",
            ],
            "",
            0,
        ),
        (
            &["generate", "--seed=a", "--layout=killer", "--max-givens=0"],
            "",
            0,
        ),
        (
            &[
                "generate",
                "--seed=a",
                "--layout=jigsaw",
                "--rules-from",
                &open,
            ],
            "",
            0,
        ),
    ] {
        let local = run(args, input);
        assert!(
            local.code == code && !local.stdout.is_empty(),
            "{args:?}: {local:?}"
        );
        let remote = run(&[args, &["--server", &server.address]].concat(), input);
        assert_eq!(remote, local, "{args:?}");
    }
    for place in [&[][..], &["--server", &server.address]] {
        let impossible = generate(&[place, &["--size=4", "--rule=anti-king"]].concat());
        impossible.assert_trouble(&["no grid obeys these rules"]);
    }
}

#[tokio::test]
async fn the_client_splits_heavy_variants_into_calls_that_fit() {
    let server = Server::start(&[]);
    let (client, puzzle) = (Client::new([&server.address]).unwrap(), heaviest(3).0);
    let (solver, puzzles) = (Solver::new(), || stream::iter(vec![puzzle.clone(); 60]));
    let answers = client.solve_puzzles(puzzles(), Options::default());
    let expected = solver.solve_puzzle(&puzzle, Options::default());
    assert_eq!(
        answers.try_collect::<Vec<_>>().await.unwrap(),
        vec![expected; 60]
    );
    assert_eq!(
        server.metric("grpc_server_handled_total", &["ResourceExhausted"]),
        0.0
    );

    let minimized = client.minimize_all(stream::iter([&puzzle]), Symmetry::None, 0);
    let minimized: Vec<_> = minimized.try_collect().await.unwrap();
    assert!(minimized == [solver.minimize(&puzzle, Symmetry::None, 0)]);
}

#[test]
fn what_is_written_of_a_variant_is_read_back_as_it() {
    let boards = boards();
    let read = |text: &str| run(&["solve", "--format=jsonl"], text);
    let expected = read(&boards);
    let outcomes = column(&expected, "outcome");
    assert_eq!(outcomes[..5], ["unique"; 5]);
    assert_eq!(
        outcomes[5..9],
        ["multiple", "conflict", "unsolvable", "multiple"]
    );
    for [command, format] in [["solve", "csv"], ["solve", "jsonl"], ["explain", "jsonl"]] {
        let written = run(&[command, "--format", format], &boards).stdout;
        assert_eq!(
            column(&read(&written), "board"),
            column(&expected, "board"),
            "{command} {format}"
        );
    }
    let unique = lines(&Vec::from_iter(boards.lines().take(5)));
    let minimized = run(&["minimize", "--format=jsonl"], &unique);
    for format in ["line", "csv", "jsonl"] {
        let again = read(&run(&["minimize", "--format", format], &unique).stdout);
        assert_eq!(
            column(&again, "board"),
            column(&minimized, "board"),
            "{format}"
        );
        assert_eq!(
            column(&again, "solution"),
            column(&expected, "solution")[..5]
        );

        let flags = [
            "--size=6",
            "--layout=jigsaw",
            "--rule=anti-king",
            "--count=2",
            "--format",
        ];
        let [written, made] = [format, "jsonl"].map(|it| generate(&[&flags[..], &[it]].concat()));
        for key in ["board", "solution"] {
            assert_eq!(
                column(&read(&written.stdout), key),
                column(&made, key),
                "{format}"
            );
        }
    }
}

#[test]
fn explain_names_constraints_and_true_candidates() {
    let boards = lines(&[&caged(".....1.........."), &caged("..3.3...........")]);
    let records = run(&["explain", "--format=jsonl"], &boards).json();
    assert_eq!(
        records[0]["contradiction"],
        json!([{"row": 2, "column": 2}])
    );
    assert_eq!(records[0]["contradicting_constraints"], json!([0]));
    let marks = records[1]["true_candidates"].as_str().unwrap();
    assert_eq!((marks.len(), &marks[..16]), (64, "12..12....3....4"));

    let drawn = run(&["explain"], &boards);
    for line in [
        "  constraints[0]: the cage at r1c1, with value 3",
        "  12  12  3   4",
    ] {
        let words = |it: &str| Vec::from_iter(it.split_whitespace().map(str::to_owned));
        assert!(
            drawn.lines().iter().any(|it| words(it) == words(line)),
            "{}",
            drawn.stdout
        );
    }
}

#[test]
fn check_names_the_broken_rule() {
    let ran = run(&["check", &caged("................")], "13..............");
    assert_eq!(
        ran.lines(),
        ["rule_broken\tr1c1 r1c2\tthe cage at r1c1 sums to 4, not 3"]
    );
}

#[test]
fn the_commands_for_classic_boards_say_why_they_refuse_a_variant() {
    let stated = json!({"variant": {"cells": UNIQUE}}).to_string();
    for command in ["canonicalize", "dedup"] {
        let refused = run(&[command, &caged("................")], "");
        assert_eq!(refused.code, 1);
        assert!(
            (refused.stdout + &refused.stderr).contains("only a classic 9x9 board"),
            "{command}"
        );
        assert_eq!(run(&[command, &stated], ""), run(&[command, UNIQUE], ""));
    }
}

#[test]
fn generate_takes_its_rules_from_flags_or_from_a_board() {
    let rules = |flags: &[&str]| {
        let mut variant = generate(flags).json().remove(0)["variant"].take();
        variant.as_object_mut().unwrap().remove("cells");
        variant
    };
    assert_eq!(
        rules(&["--size=6", "--rule=anti-king"]),
        json!({"size": 6, "constraints": [{"kind": "CONSTRAINT_KIND_ANTI_KING"}]})
    );
    let expected =
        json!({"size": 4, "constraints": [serde_json::from_str::<Value>(CAGE).unwrap()]});
    for board in [&*caged("4444............"), ".Shape~4x4.Cage~3~R1C1~R1C2"] {
        assert_eq!(rules(&["--rules-from", board]), expected);
    }
    for classic in [["--size", "9"], ["--rules-from", UNIQUE]] {
        assert_eq!(generate(&classic), generate(&[]));
    }

    let folder = Folder::with(&[("two", &lines(&[UNIQUE, HARD])), ("cut", &UNIQUE[1..])]);
    for (file, cause) in [
        ("two", "two:2: a second board"),
        ("cut", "cut:1: expected 81"),
        ("none", "none"),
    ] {
        folder
            .run(&["generate", "--rules-from", file])
            .assert_trouble(&[cause]);
    }
    generate(&["--size=4", "--level=hard"]).assert_trouble(&["all are easy"]);
    for size in ["--size=3", "--size=26"] {
        let ran = generate(&[size]);
        assert!(ran.code == 2 && ran.stderr.contains("4..=25"), "{ran:?}");
    }
}

#[test]
fn flags_add_to_the_rules_of_a_board_and_must_match_its_size() {
    let board = caged("................");
    generate(&["--rules-from", &board, "--size=6"]).assert_trouble(&["--size 6", "4x4"]);
    let made = generate(&["--rules-from", &board, "--size=4", "--rule=diagonals"]);
    assert_eq!(
        made.json()[0]["variant"]["constraints"],
        json!([serde_json::from_str::<Value>(CAGE).unwrap(), {"kind": "CONSTRAINT_KIND_DIAGONALS"}])
    );
    let stated = made.stdout.trim();
    assert_eq!(
        generate(&["--rules-from", stated, "--rule=diagonals"]),
        made
    );
}

#[test]
fn a_drawn_variant_is_one_damaged_record() {
    let classic = generate(&["--format=grid"]).stdout;
    for flags in [
        &["--layout=jigsaw"][..],
        &["--layout=killer"],
        &["--rule=diagonals"],
        &["--layout=jigsaw", "--rule=anti-king", "--size=6"],
        &["--layout=killer", "--size=4"],
        &["--rule=anti-king", "--size=6"],
    ] {
        let drawn = generate(&[flags, &["--format=grid", "--count=3"]].concat()).stdout;
        let size = flags.iter().find(|it| it.starts_with("--size"));
        let ran = run(&["solve", size.unwrap_or(&"--size=9")], &drawn);
        let is_damage = |it: &str| it.contains("a drawing does not hold the rules");
        assert!(
            ran.stdout.lines().count() == 3 && ran.stdout.lines().all(is_damage),
            "{flags:?}: {ran:?}"
        );

        let mixed = run(
            &["solve", "--format=jsonl"],
            &format!("{classic}{drawn}{classic}"),
        );
        let expected = ["unique", "malformed", "malformed", "malformed", "unique"];
        assert_eq!(column(&mixed, "outcome"), expected, "{flags:?}");
    }
}

#[test]
fn a_drawing_is_read_if_the_flags_give_its_rules() {
    for flag in ["--rule=diagonals", "--size=6", "--size=4", "--box=3x2"] {
        let [drawn, stated] =
            ["--format=grid", "--format=line"].map(|it| generate(&[flag, it]).stdout);
        assert_eq!(run(&["solve", flag], &drawn), run(&["solve"], &stated));
        if let Some(size) = flag.strip_prefix("--size=") {
            let ran = run(&["solve"], &drawn);
            assert!(
                ran.stdout.contains(&format!("give --size {size}")),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn a_repeated_key_is_damage_in_a_named_format() {
    let row = json!({"cells": UNIQUE}).to_string();
    let row = row.replace('}', r#","constraints":[{"kind":2}],"constraints":[]}"#);
    let ran = run(&["solve", "--input-format=json"], &row);
    assert!(
        ran.stdout.contains("duplicate field `constraints`"),
        "{ran:?}"
    );
}

/// The board with no solution filled in, less its title.
fn drawn(board: Value) -> Vec<String> {
    let ran = run(
        &["solve", "--mode=count", "--format=grid"],
        &json!({"variant": board}).to_string(),
    );
    ran.stdout.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn boxes_of_any_size_are_drawn() {
    let six = drawn(
        json!({"size": 6, "cells": format!("{:.<36}", "1....6"), "constraints": [{"kind": 6}]}),
    );
    assert_eq!(
        six[..4],
        [
            "┌─────────┬─────────┐",
            "│ 1  ·  · │ ·  ·  6 │",
            "│ ·  ·  · │ ·  ·  · │",
            "├─────────┼─────────┤",
        ]
    );
    assert_eq!(six[9..], ["└─────────┴─────────┘", "Not drawn: anti_king"]);

    let sixteen = drawn(json!({"size": 16, "cells": text(&patterned(4, 4))}));
    assert_eq!(sixteen.len(), 21);
    assert_eq!(
        sixteen[1],
        "│ 1  2  3  4 │ 5  6  7  8 │ 9  A  B  C │ D  E  F  G │"
    );
}

#[test]
fn regions_and_cages_are_drawn() {
    assert_eq!(
        drawn(json!({"size": 4, "cells": "1...............", "regions": "AAABCABBCCDBCDDD"})),
        [
            "┏━━━━━━━━━━━┳━━━┓",
            "┃ 1   ·   · ┃ · ┃",
            "┣━━━┓   ┏━━━┛   ┃",
            "┃ · ┃ · ┃ ·   · ┃",
            "┃   ┗━━━╋━━━┓   ┃",
            "┃ ·   · ┃ · ┃ · ┃",
            "┃   ┏━━━┛   ┗━━━┫",
            "┃ · ┃ ·   ·   · ┃",
            "┗━━━┻━━━━━━━━━━━┛",
        ]
    );
    let cage = |value, cells: &[[u8; 2]]| {
        let cells = Vec::from_iter(
            cells
                .iter()
                .map(|it| json!({"row": it[0], "column": it[1]})),
        );
        json!({"kind": "CONSTRAINT_KIND_CAGE", "value": value, "cells": cells})
    };
    let cages = [
        cage(3, &[[1, 1], [1, 2]]),
        cage(7, &[[2, 2], [2, 3]]),
        cage(1, &[[1, 1]]),
    ];
    assert_eq!(
        drawn(json!({"size": 4, "constraints": cages})),
        [
            "┏3━━━━━━┳━━━━━━━┓",
            "┃ ·   · ┃ ·   · ┃",
            "┠───┬7──┸───┐   ┃",
            "┃ · │ ·   · │ · ┃",
            "┣━━━┷━━━┳━━━┷━━━┫",
            "┃ ·   · ┃ ·   · ┃",
            "┃       ┃       ┃",
            "┃ ·   · ┃ ·   · ┃",
            "┗━━━━━━━┻━━━━━━━┛",
            "Not drawn: cage × 1",
        ]
    );
}
