//! Rules that stand beside a board are read, or the board is damage that names them.

use sudokud_core::puzzle::ConstraintKind;
use sudokud_formats::{Defaults, Format, Options, Reader};

use super::variants::describe;
use super::{PUZZLE, SOLUTION, rows, with_defaults};

/// It has two solutions, so a further rule may decide between them.
const OPEN: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8....";
const REGIONS: &str =
    "111112333112222336112525366442525336444555366444459966777758996778888899777888999";

fn read_with(template: &str, options: Options) -> Vec<String> {
    let text = template.replace("$O", OPEN).replace("$P", PUZZLE);
    Reader::with_options(text.as_bytes(), options)
        .map(|it| describe(it.unwrap()))
        .collect()
}

fn read(template: &str) -> Vec<String> {
    read_with(template, Options::default())
}

#[track_caller]
fn assert_refused(template: &str, words: &[&str]) {
    let items = read(template);
    assert!(
        items.len() == 1 && words.iter().all(|it| items[0].contains(it)),
        "{template}: {items:?}"
    );
}

#[test]
fn a_map_of_regions_is_read_wherever_it_stands() {
    let letters: String = REGIONS
        .bytes()
        .map(|it| char::from(it - b'1' + b'a'))
        .collect();
    let from_zero: String = REGIONS.bytes().map(|it| char::from(it - 1)).collect();
    for labels in [REGIONS, &letters, &from_zero] {
        let spread: Vec<_> = labels.chars().map(|it| format!("\"{it}\"")).collect();
        for template in [
            format!("$O {labels}"),
            format!("$O\n{labels}\n"),
            format!("$O,{labels}"),
            format!("puzzle,layout\n$O,{labels}"),
            format!("{}\n\n{}", rows(OPEN).join("\n"), rows(labels).join("\n")),
            format!(r#"{{"puzzle":"$O","regions":[{}]}}"#, spread.join(",")),
        ] {
            assert_eq!(read(&template), [format!("{OPEN} {labels}")], "{template}");
        }
    }
}

#[test]
fn a_field_that_gives_a_rule_is_refused_unless_a_flag_gives_it_too() {
    assert_refused(
        r#"{"grid":"$P","cages":[{"sum":3,"cells":[[0,0],[0,1]]}]}"#,
        &["'cages'"],
    );
    assert_refused(r#"{"variant":"Killer","puzzle":"$P"}"#, &["'killer'"]);
    assert_refused(r#"{"puzzles":["$P"],"type":"jigsaw"}"#, &["'jigsaw'"]);
    assert_refused("puzzle,anti_knight\n$P,true", &["'anti_knight'"]);
    assert_refused(
        r#"{"puzzles":["$P"],"meta":{"variant_type":"killer"}}"#,
        &["'killer'"],
    );
    assert_refused("$P .AntiKing", &["AntiKing"]);
    let diagonals = with_defaults(Defaults::default().with_rule(ConstraintKind::Diagonals));
    assert_eq!(
        read_with("type,puzzle\ndiagonal,$O", diagonals),
        [format!("{OPEN} diagonals")]
    );
    for template in [
        r#"{"puzzle":"$O","cages":[],"variant":"classic","type":"easy","diagonal":false}"#,
        "puzzle,region,symmetry,size\n$O,Europe,diagonal,81",
        "Diagonal symmetry\n$O",
        r#"{"puzzle":"$O","rules":{"diagonal":false},"size":"9x9","box_size":3}"#,
    ] {
        assert_eq!(read(template), [OPEN], "{template}");
    }
}

#[test]
fn the_size_and_boxes_beside_a_board_are_read() {
    let text = r#"{"size":6,"box_height":3,"box_width":2,"puzzle":"1..................................6"}"#;
    let puzzle = Reader::new(text.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .board
        .unwrap();
    assert_eq!(puzzle.rules().boxes(), Some((3, 2)));
    let drawn = "1 . | . . | . .\n".repeat(6);
    let tall = Defaults::default().with_boxes(3, 2).unwrap();
    for (text, options) in [
        (drawn.clone(), crate::sized(6)),
        (drawn.replace('|', ""), with_defaults(tall)),
    ] {
        let record = Reader::with_options(text.as_bytes(), options)
            .next()
            .unwrap()
            .unwrap();
        assert_eq!(record.board.unwrap().rules().boxes(), Some((3, 2)));
    }
}

#[test]
fn a_word_that_names_a_variant_refuses_only_a_board_that_it_could_change() {
    for template in [
        "Killer Sudoku 12\n$O",
        "$O # anti-knight",
        "Killer sudoku,\nid,puzzle\n1,$O",
        "id,killer_puzzle\n1,$O",
        r#"{"diagonal":["$O"]}"#,
        r#"{"puzzle_variant":"frame sudoku","puzzle":"$O"}"#,
        "https://example.org/SudokuX.aspx?bd=$O",
        "cells: \"$O\"\nconstraints:\n  - kind: 7",
        r#"{"prompt":"Both diagonals hold 1 to 9.","question":"$O"}"#,
        "<a><title>Windoku</title><game data='$O'/></a>",
    ] {
        assert_refused(template, &["several solutions", "--ignore-drawings"]);
        assert_eq!(read(&template.replace("$O", "$P")), [PUZZLE], "{template}");
        assert_eq!(
            read_with(
                template,
                with_defaults(Defaults::default().ignoring_drawings())
            ),
            [OPEN]
        );
    }
}

fn fpuzzles(board: &str, members: &str) -> String {
    let cell = |it: char| {
        it.to_digit(10).map_or("{}".into(), |it| {
            format!(r#"{{"value":{it},"given":true}}"#)
        })
    };
    let rows: Vec<_> = rows(board)
        .iter()
        .map(|it| Vec::from_iter(it.chars().map(cell)).join(","))
        .collect();
    format!(r#"{{"size":9,"grid":[[{}]],{members}}}"#, rows.join("],["))
}

#[test]
fn what_fpuzzles_only_draws_or_says_needs_one_solution_that_agrees() {
    let line = r#"[{"lines":[["R1C1","R1C2"]]}]"#;
    for (key, value) in [
        ("line", line),
        ("circle", "[{}]"),
        ("ruleset", "\"Knights differ.\""),
    ] {
        let member = format!(r#""{key}":{value}"#);
        assert_refused(&fpuzzles(OPEN, &member), &[key, "--ignore-drawings"]);
        let stored = |solution: &str| {
            let digits: Vec<_> = solution.chars().map(String::from).collect();
            fpuzzles(
                PUZZLE,
                &format!(r#"{member},"solution":[{}]"#, digits.join(",")),
            )
        };
        assert_eq!(read(&stored(SOLUTION)), [PUZZLE]);
        assert_refused(&stored(&SOLUTION.replace('4', "5")), &["stored"]);
    }
    let accounted =
        format!(r#""line":{line},"thermometer":{line},"ruleset":"Normal sudoku rules apply.""#);
    assert_eq!(
        read(&fpuzzles(OPEN, &accounted)),
        [format!("{OPEN} thermo r1c1 r1c2")]
    );
}

#[test]
fn hodoku_deletes_candidates() {
    for template in [":0000:x:$O:413 297::", "$O:413 297"] {
        let text = template.replace("$O", OPEN);
        let marks = Reader::new(text.as_bytes())
            .next()
            .unwrap()
            .unwrap()
            .board
            .unwrap()
            .candidates_text();
        assert_eq!(
            [&marks[2 * 9..][..9], &marks[78 * 9..][..9]],
            ["123.56789", "1.3456789"]
        );
    }
}

#[test]
fn iss_lines_are_one_puzzle_or_a_list() {
    let blank = ".".repeat(79);
    let parts = ".AntiKing\n.Cage~3~R1C1~R1C2\n.~R1C1_1\n.~R9C9_2\n";
    let whole = format!("1{blank}2 anti_king cage=3 r1c1 r1c2");
    assert_eq!(read(&format!("{parts}\n{parts}")), [whole.as_str(); 2]);
    assert_eq!(
        read(".~R1C1_1\n.~R1C1_2"),
        [format!("1{blank}."), format!("2{blank}.")]
    );
    let unclear = ".AntiKing.~R1C1_1\n.AntiKnight.~R2C2_2";
    assert!(
        read(unclear)
            .iter()
            .all(|it| it.contains("--input-format lines"))
    );
    let by_line = read_with(
        unclear,
        Options {
            format: Some(Format::Lines),
            ..Options::default()
        },
    );
    assert!(by_line[0].ends_with("anti_king") && by_line[1].ends_with("anti_knight"));
    assert_refused(".ChaosConstruction\n.~R1C1_1", &["ChaosConstruction"]);
}
