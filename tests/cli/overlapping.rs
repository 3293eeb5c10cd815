//! Overlapping grids and boards of other shapes, through every command that takes them.

use serde_json::Value;

use crate::run::run;
use crate::support::shared::read_shared;

/// Two 4×4 grids that share a box.
const TWIN: &str = "1...\n3..2\n...3..\n..2...\n  ..4.\n  ...1\n";
const TWIN_SOLUTION: &str = "1234341221431243213412433421";
const TWIN_DRAWN: &str = "\
stdin:1: unique
┌──────┬──────┐
│[1] 2 │ 3  4 │
│[3] 4 │ 1 [2]│
├──────┼──────┼──────┐
│ 2  1 │ 4 [3]│ 1  2 │
│ 4  3 │[2] 1 │ 3  4 │
└──────┼──────┼──────┤
       │ 1  2 │[4] 3 │
       │ 3  4 │ 2 [1]│
       └──────┴──────┘
";

fn on_twin(args: &[&str], input: &str) -> String {
    run(&[args, &["--size=4", "--grids=r1c1,r3c3"]].concat(), input).stdout
}

#[test]
fn overlapping_grids_are_solved_drawn_and_graded() {
    assert_eq!(on_twin(&["solve"], TWIN).trim_end(), TWIN_SOLUTION);
    assert_eq!(on_twin(&["solve", "--format=grid"], TWIN), TWIN_DRAWN);
    let record = on_twin(&["solve", "--format=jsonl"], TWIN);
    assert_eq!(run(&["solve"], &record).stdout.trim_end(), TWIN_SOLUTION);
    let grade = |attempt| on_twin(&["check", "-", attempt], TWIN);
    assert_eq!(grade(TWIN_SOLUTION), "complete\n");
    assert_eq!(
        grade("1...3..2...3.3..2.....4....1"),
        "rule_broken\tr3c4 r3c6\tdigit 3 repeats in row 3 of the grid at r3c3, at r3c4 and r3c6\n"
    );
}

#[test]
fn extra_cells_are_told_apart_from_the_solution() {
    let puzzle = ".Shape~1x3~0-3.Var~A.~R1C1_0~R1C3_3.Arrow~VA~R1C2~R1C1.~VA_2";
    let record = &run(&["solve", "--format=jsonl", puzzle], "").json()[0];
    assert_eq!(record["board"]["variant"]["cells"], "0.3/2/");
    assert_eq!([&record["solution"], &record["extra_cells"]], ["023", "2"]);
    assert_eq!(run(&["check", puzzle], "023\n").stdout, "complete\n");
}

#[test]
#[ignore = "needs the public data in SUDOKUD_SHARED"]
fn each_published_puzzle_is_solved_as_a_record_a_drawing_and_our_own_drawing() {
    let file = read_shared("rules/multigrid.jsonl");
    let entries = Vec::from_iter(
        file.lines()
            .map(|it| serde_json::from_str::<Value>(it).unwrap()),
    );
    let solutions = String::from_iter(
        entries
            .iter()
            .map(|it| it["solution"].as_str().unwrap().replace(' ', "") + "\n"),
    );
    let drawing = |entry: &Value| {
        let (cells, width) = (
            entry["cells"].as_str().unwrap(),
            entry["width"].as_u64().unwrap() as usize,
        );
        String::from_iter(
            (0..cells.len())
                .step_by(width)
                .map(|it| format!("{}\n", cells[it..it + width].trim_end())),
        ) + "\n"
    };
    let own = run(&["solve", "--format=grid"], &file).stdout;
    for input in [entries.iter().map(drawing).collect(), own, file] {
        assert_eq!(run(&["solve"], &input).stdout, solutions);
    }
}

#[test]
fn a_drawing_that_leaves_its_blanks_empty_is_told_to_mark_them() {
    let ran = run(
        &["solve", "--size=4", "--grids=r1c1,r3c3"],
        &TWIN.replace('.', " "),
    );
    assert!(
        ran.code == 1 && ran.stdout.contains("'.' or '0' for a blank"),
        "{ran:?}"
    );
}
