//! `draw`, `convert`, and `generate --output`. `tests/e2e/pictures` reads the books with other programs.

use serde_json::json;
use sudokud::analysis::Attempt;
use sudokud::board::Board;
use sudokud::client::Client;
use sudokud::engine::Solver;
use sudokud::job::HintOptions;
use sudokud::picture::View;
use sudokud::puzzle::Puzzle;

use crate::run::*;
use crate::support::Server;

fn classic(cells: &str) -> Puzzle {
    cells.parse::<Board>().unwrap().into()
}

#[test]
fn draw_writes_one_puzzle_with_an_attempt_a_hint_or_its_solution() {
    let plain = run(&["draw", UNIQUE], "");
    assert_eq!(
        (plain.code, &plain.stdout),
        (0, &View::from(classic(UNIQUE)).to_svg())
    );
    let folder = Folder::with(&[("attempt.txt", &format!("534{}", &UNIQUE[3..]))]);
    assert_eq!(folder.run(&["draw", UNIQUE, "-o", "a.SVG"]).stdout, "");
    assert_eq!(folder.read("a.SVG"), plain.stdout.as_bytes());
    for (flag, class) in [
        ("--attempt=attempt.txt", "entry"),
        ("--hint", "step-placement"),
        ("--solutions", "entry"),
    ] {
        let (ran, class) = (
            folder.run(&["draw", UNIQUE, flag]),
            format!("class=\"{class}\""),
        );
        assert!(
            ran.code == 0 && ran.stdout.contains(&class) && !plain.stdout.contains(&class),
            "{flag}: {ran:?}"
        );
    }
    let open = run(&["draw", TWO_SOLUTIONS, "--solutions"], "");
    assert!(
        open.code == 1 && open.stderr.contains("multiple"),
        "{open:?}"
    );
}

#[test]
fn flags_that_cannot_be_met_write_nothing() {
    let folder = Folder::with(&[("two.txt", &lines(&[UNIQUE, HARD])), ("a.pdf", "kept")]);
    for (flags, words) in [
        (&[][..], "one puzzle"),
        (&["-o", "a.png"], ".svg or .pdf"),
        (&["-o", "a.svg", "--title=A"], "for a book"),
        (&["-o", "no/a.pdf"], "no such folder"),
        (&["-o", "a.pdf", "--title=数独"], "--font"),
        (&["-o", "a.pdf", "--title=سودوكو"], "runs from the right"),
        (&["-o", "a.pdf", "--font=two.txt"], "not a font"),
        (&["-o", "a.pdf", "--attempt", UNIQUE], "one puzzle"),
    ] {
        folder
            .run(&[&["draw", "two.txt"], flags].concat())
            .assert_trouble(&[words]);
    }
    let crowded = [
        "generate",
        "--seed=a",
        "--grids=samurai",
        "--level=easy",
        "-o",
        "a.pdf",
        "--per-page=12",
    ];
    folder.run(&crowded).assert_trouble(&["too small"]);
    let fine_print = [
        "generate",
        "--seed=a",
        "--layout=killer",
        "-o",
        "a.pdf",
        "--per-page=12",
        "--paper=a5",
    ];
    folder.run(&fine_print).assert_trouble(&["too small"]);
    assert_eq!(folder.read("a.pdf"), b"kept");
}

#[test]
fn a_book_is_the_same_from_generate_as_from_its_puzzles_and_a_bad_one_costs_no_other() {
    let made = [
        "generate",
        "--seed=a",
        "--count=5",
        "--size=6",
        "--layout=killer",
        "--level=medium",
    ];
    let book = ["--per-page=4", "--solutions", "--title=Killers", "--output"];
    let puzzles = run(&made, "").stdout;
    let folder = Folder::with(&[
        ("good.txt", &puzzles),
        ("bad.txt", &format!("{puzzles}{{\"cells\":\"123\"}}\n")),
    ]);
    assert_eq!(
        folder.run(&[&made[..], &book, &["made.pdf"]].concat()).code,
        0
    );
    assert!(folder.read("made.pdf").starts_with(b"%PDF-"));
    for (file, code) in [("good.txt", 0), ("bad.txt", 1)] {
        let ran = folder.run(&[&["draw", file][..], &book, &["drawn.pdf"]].concat());
        assert_eq!(
            (ran.code, ran.stderr.contains("bad.txt:6")),
            (code, code == 1),
            "{ran:?}"
        );
        assert!(folder.read("drawn.pdf") == folder.read("made.pdf"));
    }
}

#[test]
fn a_title_that_fits_its_puzzle_is_cut_short_over_its_solution() {
    let rows = format!("name,puzzle\n{},{UNIQUE}\n", "A long title. ".repeat(8));
    let folder = Folder::with(&[("a.csv", &rows)]);
    let flags = [
        "draw",
        "a.csv",
        "--id-column=name",
        "--solutions",
        "--output=a.pdf",
    ];
    assert_eq!(folder.run(&flags).code, 0);
    assert!(
        folder
            .run(&[&flags[..], &["--per-page=12"]].concat())
            .stderr
            .contains("a.csv:2: it is left out: its title is too long")
    );
}

#[test]
fn convert_gives_each_puzzle_a_line_that_solve_reads() {
    let made = ["thermo", "killer", "jigsaw", "sandwich"]
        .map(|it| run(&["generate", "--seed=a", "--layout", it], "").stdout)
        .concat();
    let solved = run(&["solve"], &made);
    for format in ["json", "iss", "fpuzzles", "sudokupad"] {
        let written = run(&["convert", "--to", format], &made);
        assert_eq!((written.code, written.lines().len()), (0, 4), "{written:?}");
        assert_eq!(run(&["solve"], &written.stdout), solved, "{format}");
    }
}

#[test]
fn convert_names_what_it_cannot_read_or_write_and_goes_on() {
    let regex = json!({"kind": "CONSTRAINT_KIND_REGEX", "pattern": "1", "cells": [{"row": 1, "column": 1}]});
    let rows = [
        json!({"id": "a", "board": {"variant": {"constraints": [regex]}}}),
        json!({"id": "b", "board": "123"}),
        json!({"id": "c\td", "board": UNIQUE}),
    ];
    let ran = run(
        &["convert", "--to=fpuzzles", "--id-column=id"],
        &rows.map(|it| format!("{it}\n")).concat(),
    );
    let fields = Vec::from_iter(
        ran.lines()
            .into_iter()
            .map(|it| Vec::from_iter(it.split('\t'))),
    );
    assert_eq!(
        (ran.code, fields[0][0], fields[1][0], fields[2][1]),
        (1, "unsupported", "malformed", "c d")
    );
    assert!(
        fields[0][1].contains("regex")
            && fields[2][0].starts_with("https://www.f-puzzles.com/?load=")
    );
}

#[tokio::test]
async fn a_server_draws_as_the_library_does() {
    let server = Server::start(&[]);
    let client = Client::new([&server.address]).unwrap();
    let attempt = Attempt::blank(classic(HARD));
    let step = Solver::new()
        .hint_puzzle(&attempt, &HintOptions::default())
        .steps
        .remove(0);
    for view in [
        View::from(attempt.clone()),
        View::from(attempt).with_step(step).unwrap(),
    ] {
        assert_eq!(client.draw(&view).await.unwrap(), view.to_svg());
    }
}
