//! Files and arguments with boards of other sizes and rules.

use crate::run::{Dialogue, Folder, SOLUTION, UNIQUE, lines, run};

const SMALL: &str = ".234.412.143.321";
const SMALL_SOLUTION: &str = "1234341221434321";
/// Without its cage, the 1s and 3s of the first two rows could change places.
const CAGED: &str = r#"{"variant":{"size":4,"cells":".2.4.4.221434321","constraints":[{"kind":"CONSTRAINT_KIND_CAGE","cells":[{"row":1,"column":1},{"row":1,"column":2}],"value":3}]}}"#;
const CAGED_AS_ISS: &str =
    ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C2_2~R1C4_4~R2C2_4~R3C1_2~R3C2_1~R3C3_4~R4C1_4~R4C3_2";

/// A puzzle with one blank in each row, and its solution.
fn patterned(height: usize, width: usize) -> [String; 2] {
    let size = height * width;
    let digit = |cell: usize| (cell / size % height * width + cell / size / height + cell) % size;
    let symbol = |cell| char::from(b"123456789ABCDEFG"[digit(cell)]);
    let given = |cell| if cell % size == 0 { '.' } else { symbol(cell) };
    let cells = 0..size * size;
    [
        cells.clone().map(given).collect(),
        cells.map(symbol).collect(),
    ]
}

fn in_rows(board: &str) -> String {
    let size = board.len().isqrt();
    let rows: Vec<_> = (0..size).map(|row| &board[row * size..][..size]).collect();
    lines(&rows)
}

#[test]
fn a_small_board_needs_its_size() {
    let ran = run(&["solve", "--format", "line"], SMALL);
    assert!(ran.stdout.starts_with("malformed") && ran.stdout.contains("--size 4"));
    for flags in [&[][..], &["--input-format", "lines"], &[SMALL]] {
        let args = [&["solve", "--format", "line", "--size", "4"], flags].concat();
        assert_eq!(run(&args, SMALL).lines(), [SMALL_SOLUTION]);
    }
}

#[test]
fn a_rule_applies_or_is_reported() {
    for format in ["auto", "lines"] {
        let args = [
            "solve",
            "--format",
            "jsonl",
            "--input-format",
            format,
            "--rule",
            "anti_knight",
            "--rule",
            "anti-king",
        ];
        let records = run(&args, &lines(&[UNIQUE, CAGED])).json();
        let constraints = &records[0]["board"]["variant"]["constraints"];
        assert_eq!(constraints.as_array().unwrap().len(), 2);
        assert_ne!(records[0]["outcome"], "unique");
        assert!(records[1].to_string().contains("--rule anti_knight"));
    }
    run(&["solve", "--size", "6", "--rule", "windoku"], "").assert_trouble(&["9x9"]);
    assert_eq!(run(&["solve", "--rule", "cage"], "").code, 2);
}

#[test]
fn an_argument_may_be_a_variant_or_a_link() {
    let link = format!("https://example.org/?q={CAGED_AS_ISS}");
    let ran = run(
        &[
            "solve",
            "--format",
            "line",
            CAGED,
            &link,
            "https://sudokupad.app/abc",
        ],
        "",
    );
    assert_eq!(ran.lines()[..2], [SMALL_SOLUTION; 2]);
    assert!(ran.lines()[2].contains("only an id"));
}

#[test]
fn written_variants_are_read_back() {
    let [large, large_solution] = patterned(4, 4);
    let (puzzles, solutions) = (
        lines(&[CAGED, UNIQUE, &large]),
        [SMALL_SOLUTION, SOLUTION, &large_solution],
    );
    let write = |format| run(&["solve", "--format", format], &puzzles).stdout;
    let (csv, jsonl, bare) = (write("csv"), write("jsonl"), lines(&[CAGED; 3]));
    let read =
        |text: &str, flags: &[&str]| run(&[&["solve", "--format", "line"], flags].concat(), text);
    for (text, flags) in [
        (&csv, &[][..]),
        (&csv, &["--input-format", "csv"]),
        (&csv, &["--puzzle-column", "board"]),
        (&jsonl, &[]),
        (&jsonl, &["--input-format", "json"]),
        (&jsonl, &["--input-format", "lines"]),
        (&jsonl, &["--puzzle-column", "board"]),
    ] {
        assert_eq!(read(text, flags).lines(), solutions, "{flags:?}");
    }
    for flags in [["--input-format", "json"], ["--puzzle-column", "variant"]] {
        assert_eq!(read(&bare, &flags).lines(), [SMALL_SOLUTION; 3]);
    }
}

#[test]
fn solutions_are_checked_against_their_variants() {
    let ([six, _], [large, _]) = (patterned(2, 3), patterned(4, 4));
    let six = format!(r#"{{"variant":{{"size":6,"cells":"{six}"}}}}"#);
    let puzzles = lines(&[UNIQUE, CAGED, &six, &large, CAGED]);
    for format in ["line", "csv", "jsonl"] {
        let attempts = run(&["solve", "--format", format], &puzzles).stdout;
        let folder = Folder::with(&[("puzzles", &puzzles), ("attempts", &attempts)]);
        let ran = folder.run(&["check", "puzzles", "attempts", "--require-complete"]);
        assert_eq!((ran.code, ran.lines().len()), (0, 5), "{ran:?}");
        if format != "line" {
            let ran = folder.run(&[
                "check",
                "attempts",
                "--attempt-column",
                "solution",
                "--require-complete",
            ]);
            assert_eq!(ran.code, 0, "{ran:?}");
        }
    }
}

#[test]
fn an_attempt_has_the_size_and_rules_of_its_puzzle() {
    let check = |attempt: &str| run(&["check", CAGED, "--require-complete"], attempt);
    let stated = CAGED.replace(".2.4.4.221434321", SMALL_SOLUTION);
    assert_eq!(check(&in_rows(SMALL_SOLUTION)).code, 0);
    assert_eq!(check(&stated).code, 0);
    assert_eq!(check("3214143221434321").code, 1);
    for attempt in [SOLUTION, &stated.replace(":3}", ":4}")] {
        assert!(check(attempt).stdout.contains("malformed"), "{attempt}");
    }
}

#[test]
fn a_large_grid_is_answered_after_its_last_row() {
    let [puzzle, solution] = patterned(4, 4);
    let mut dialogue = Dialogue::start(&["solve", "--format", "line"]);
    in_rows(&puzzle).lines().for_each(|row| dialogue.say(row));
    assert_eq!(dialogue.hear(), solution);
    assert_eq!(dialogue.finish().code, 0);
}
