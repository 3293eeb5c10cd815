//! The formats that state rules.

use fastrand::Rng;

use super::{PUZZLE, SOLUTION};
use crate::{Reader, Record};
use sudokud_core::puzzle::{Constraint, ConstraintKind};

/// A 4×4 with a 1 at r1c1 and a cage of 3, as f-puzzles packs it. Its title has a wide character.
const PAYLOAD: &str = "N4IgzglgXgpiBcAWANCALhNAbO8SAHgAAgENSyyRUBzAJwgBMEBtJ0AN2KwFdcBGaiGxgA7BGho8AvsmDTZMyQF1krOWoXLVC7bM3z9axcpABrCFhw0AxsSq5WIKzAthmIAEq8Awr0ofvAEwgxhzcuCAAzCBKkkA";
const VARIANT: &str = r#"{"variant":{"size":4,"cells":"1...............","constraints":[{"kind":"CONSTRAINT_KIND_CAGE","cells":[{"row":1,"column":1},{"row":1,"column":2}],"value":3}]}}"#;
const CAGED: &str = "1............... cage=3 r1c1 r1c2";

/// The cells without their last blanks if they are 9×9, the regions, and each constraint.
pub(super) fn describe(record: Record) -> String {
    let puzzle = match record.board {
        Ok(puzzle) => puzzle,
        Err(damage) => return format!("{}: {damage}", record.line),
    };
    let mut parts = vec![puzzle.to_string().replace(&".".repeat(81), "-")];
    parts.extend(puzzle.rules().regions().map(str::to_owned));
    for Constraint {
        kind, cells, value, ..
    } in puzzle.rules().constraints()
    {
        parts.push(format!("{kind}={value}").replace("=0", ""));
        parts.extend(cells.iter().map(ToString::to_string));
    }
    parts.join(" ")
}

fn read(text: &str) -> Vec<String> {
    let records = Reader::new(text.as_bytes());
    records.map(|it| describe(it.unwrap())).collect()
}

/// `text` is one damaged record, and the boards around it are read.
fn assert_damage(text: &str, message: &str) {
    let items = read(&format!("{VARIANT}\n{text}\n{VARIANT}\n"));
    assert_eq!(items.len(), 3, "{text}: {items:?}");
    assert!(
        items[1].starts_with("2: ") && items[1].contains(message),
        "{text}: {items:?}"
    );
    assert_eq!([&items[0], &items[2]], [CAGED; 2]);
}

fn fpuzzles(rules: &str) -> String {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    format!(r#"{{{rules},"size":4,"grid":[{grid}]}}"#)
}

fn killer(flag: &str) -> String {
    format!("3x3:{flag}:k:769:769:2:2:{}", "0:".repeat(77))
}

fn jigsaw_labels() -> String {
    ('a'..='i').flat_map(|label| [label; 9]).collect()
}

#[test]
fn a_variant_is_read_wherever_a_board_may_stand() {
    let pretty: serde_json::Value = serde_json::from_str(VARIANT).unwrap();
    let quoted = VARIANT.replace('"', "\"\"");
    for text in [
        VARIANT.to_owned(),
        format!("{pretty:#}"),
        format!("[{VARIANT}]"),
        format!("board = {VARIANT}"),
        format!("7\t{VARIANT}\tunique"),
        format!("{VARIANT}\tunique"),
        format!(r#"{{"puzzle":{:?}}}"#, VARIANT),
        format!(
            r#"{{"url":"https://sudokupad.app/abc","board":{VARIANT},"solution":"1234341221434321"}}"#
        ),
        format!("board,outcome,solution\n\"{quoted}\",unique,1234341221434321"),
        format!("id,puzzle\n1,\"{quoted}\""),
        VARIANT.replace("\"CONSTRAINT_KIND_CAGE\"", "8"),
        VARIANT.replace(
            "\"size\":4",
            "\"size\":\"4\",\"boxHeight\":2,\"regions\":null",
        ),
    ] {
        assert_eq!(read(&text), [CAGED], "{text}");
    }
}

#[test]
fn the_cells_of_a_variant_are_never_read_alone() {
    let inner = format!(r#"{{"cells":"{PUZZLE}","constraints":[{{"kind":2}}]}}"#);
    let line = format!(r#"{{"board":{{"variant":{inner}}},"solution":"{SOLUTION}"}}"#);
    let expected = format!("{PUZZLE} diagonals");
    assert_eq!(read(&inner), [expected.as_str()]);
    for line in [line.clone(), format!("\"{}\"", line.replace('"', "\"\""))] {
        assert_eq!(read(&line), [expected.as_str()]);
        for length in 20..line.len() {
            let items = read(&format!("{VARIANT}\n{}\n{VARIANT}", &line[..length]));
            assert!(!items.contains(&PUZZLE.to_owned()), "{}", &line[..length]);
            assert_eq!(items.last().unwrap(), CAGED);
        }
    }
}

#[test]
fn a_variant_may_be_longer_than_a_line() {
    let constraint = r#"{"kind":"CONSTRAINT_KIND_ODD","cells":[{"row":1,"column":1}]}"#;
    let constraints = vec![constraint; 2000].join(",");
    let text = format!(r#"[{VARIANT},{{"variant":{{"constraints":[{constraints}]}}}},{VARIANT}]"#);
    let items = read(&text);
    assert_eq!((items.len(), items[1].matches("odd").count()), (3, 2000));
    let padding = " ".repeat(5 << 20);
    assert_damage(&format!(r#"{{"variant":{{{padding}}}}}"#), "4 MiB");
}

#[test]
fn a_damaged_variant_names_its_fault() {
    for (from, to, message) in [
        (
            "CAGE",
            "FOG",
            "constraints[0].kind: the rule 'CONSTRAINT_KIND_FOG' is not supported",
        ),
        ("\"CONSTRAINT_KIND_CAGE\"", "0", "the rule 'kind 0'"),
        ("value", "sum", "constraints[0].sum: unknown field"),
        ("\"size\"", "\"rules\":1,\"size\"", "rules: unknown field"),
        ("\"column\":2", "\"column\":5", "r1c5 is off the board"),
        (
            "\"size\":4",
            "\"size\":4,\"box_width\":3",
            "box_width: 3 does not divide the size, 4",
        ),
        (
            "\"size\":4",
            "\"size\":4,\"box_width\":2,\"regions\":\"aaaabbbbccccdddd\"",
            "not both",
        ),
        ("1...", "1..", "found 15"),
        (
            "{\"variant",
            &format!("{{\"cells\":\"{PUZZLE}\",\"variant"),
            "not beside it",
        ),
    ] {
        assert_damage(&VARIANT.replace(from, to), message);
    }
}

#[test]
fn links_with_a_puzzle_are_read() {
    let encoded = PAYLOAD.replace('+', "%2B").replace('/', "%2F");
    for text in [
        format!("https://www.f-puzzles.com/?load={PAYLOAD}"),
        format!(
            "Easy: https://f-puzzles.com/?load={} by me",
            PAYLOAD.replace('+', " ")
        ),
        format!("https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{encoded}"),
        format!(r#"{{"link":"https://sudokupad.app/fpuz{PAYLOAD}"}}"#),
        PAYLOAD.to_owned(),
        "https://example.org/?q=.Shape%7E4x4.Cage%7E3%7ER1C1%7ER1C2.%7ER1C1_1".to_owned(),
    ] {
        assert_eq!(read(&text), [CAGED], "{text}");
    }
}

#[test]
fn links_without_a_puzzle_say_why() {
    for (text, message) in [
        ("https://sudokupad.app/a1b2c3d4e5", "only an id"),
        ("https://sudokupad.app/sclater/my-puzzle", "only an id"),
        ("https://f-puzzles.com/?id=abcd1234", "only an id"),
        (r#"{"puzzle":"https://sudokupad.app/a1b2"}"#, "only an id"),
        (&format!("https://sudokupad.app/scl{PAYLOAD}"), "a drawing"),
        ("https://sudokumaker.app/?puzzle=N4Ig", "SudokuMaker"),
        ("https://example.org/penpa-edit/#m=solve&p=abc", "Penpa"),
        (
            &format!("https://f-puzzles.com/?load={}", &PAYLOAD[..70]),
            "cut short",
        ),
    ] {
        assert_damage(text, message);
    }
    for text in [
        format!("{PUZZLE} https://sudokupad.app/a1b2"),
        format!("Source: https://sudokupad.app/a1b2\n{PUZZLE}"),
        format!(r#"{{"from":"https://sudokupad.app/a1b2","p":"{PUZZLE}"}}"#),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
}

#[test]
fn the_rules_of_fpuzzles_are_translated() {
    let dot = r#""difference":[{"cells":["R1C2","R1C1"]}]"#;
    for (rules, expected) in [
        (
            r#""diagonal+":true,"diagonal-":true,"antiking":false"#,
            "diagonals",
        ),
        (r#""diagonal+":true"#, "rising_diagonal"),
        (r#""diagonal-":true"#, "falling_diagonal"),
        (
            r#""extraregion":[{"cells":["R1C1","R2C1"]}]"#,
            "all_different r1c1 r2c1",
        ),
        (
            r#""littlekillersum":[{"cells":["R1C2","R2C1"],"value":"4"}]"#,
            "little_killer=4 r1c2 r2c1",
        ),
        (
            r#""ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]"#,
            "ratio=3 r1c1 r1c2",
        ),
        (
            r#""difference":[{"cells":["R1C1","R1C2"],"value":"2"}],"negative":["ratio"]"#,
            "difference=2 r1c1 r1c2 all_black_dots_given",
        ),
        (
            &format!(r#"{dot},"nonconsecutive":true"#),
            "white_dot r1c1 r1c2 all_white_dots_given",
        ),
        (
            r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C3","R3C2"]]}]"#,
            "pill_arrow=2 r1c1 r1c2 r2c3 r3c2",
        ),
        (
            r#""minimum":[{"cell":"R1C1"},{"cell":"R1C2"}]"#,
            "minimum r1c1 r2c1 minimum r1c2 r1c3 r2c2",
        ),
        (
            r#""killercage":[{"cells":["R1C1","R2C1"]}]"#,
            "cage_without_sum r1c1 r2c1",
        ),
        (
            r#""whispers":[{"lines":[["R1C1","R2C1"]]}]"#,
            "whisper=2 r1c1 r2c1",
        ),
        (
            r#""sandwichsum":[{"cell":"R0C2","value":"5"}]"#,
            "sandwich=5 r1c2 r2c2 r3c2 r4c2",
        ),
        (r#""maximum":[{"cell":"R1C1"}]"#, "maximum r1c1 r1c2 r2c1"),
        (
            r#""clone":[{"cells":["R1C1","R1C2"],"cloneCells":["R3C3","R3C4"]}]"#,
            "clone r1c1 r1c2 r3c3 r3c4",
        ),
        (
            r#""xv":[{"cells":["R1C1","R1C2"],"value":"V"}],"negative":["xv"]"#,
            "v r1c1 r1c2 all_xv_given",
        ),
        (r#""nonconsecutive":true,"nabner":[]"#, "non_consecutive"),
        (
            &format!(r#"{dot},"nonconsecutive":true,"negative":["ratio"]"#),
            "white_dot r1c1 r1c2 all_dots_given",
        ),
    ] {
        assert_eq!(
            read(&fpuzzles(rules)),
            [format!("................ {expected}")]
        );
    }

    assert_damage(&fpuzzles(r#""yinyang":[{}]"#), "the rule 'yinyang' is not");
    assert_damage(
        &fpuzzles(r#""odd":[{"cell":"R5C1"}]"#),
        "'odd' is not well formed",
    );
    assert_damage(&fpuzzles(r#""odd":[]"#).replace(":4", ":6"), "6 rows of 6");
}

#[test]
fn the_items_of_iss_are_translated() {
    let labels = jigsaw_labels();
    for (text, expected) in [
        (".AntiKnight", "- anti_knight"),
        (".Diagonal~1 .Diagonal~-1 # both", "- diagonals"),
        (
            ".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2",
            "- whisper=5 r1c1 r1c2 whisper=4 r2c1 r2c2",
        ),
        (".GreaterThan~R1C1~R1C2~R3C3", "- greater_than r1c1 r1c2"),
        (
            ".X~R1C1~R1C2.Cage~0~R2C1~R2C2",
            "- x r1c1 r1c2 cage_without_sum r2c1 r2c2",
        ),
        (".SameValues~2~R1C1~R2C4", "- same_values r1c1 r2c4"),
        (
            ".ContainAtLeast~1_1~R1C1~R2C4",
            "- contain_at_least r1c1 r2c4",
        ),
        (
            ".StrictXV.Sum~5~R1C1~R1C2.Sum~6~R2C1~R2C2",
            "- all_xv_given table r1c1 r1c2 sum=6 r2c1 r2c2",
        ),
        (
            ".LittleKiller~9~R1C2.LittleKiller~8~R9C8",
            "- little_killer=9 r1c2 r2c1 little_killer=8 r9c8 r8c9",
        ),
        (".Quad~R8C8~1~2", "- quadruple r8c8 r8c9 r9c8 r9c9"),
        (&format!(".NoBoxes.Jigsaw~{labels}"), &format!("- {labels}")),
    ] {
        assert_eq!(read(text), [expected]);
    }
    let with_boxes = &read(&format!(".Jigsaw~{labels}"))[0];
    assert_eq!(with_boxes.matches("all_different").count(), 9);
    assert!(read(".Shape~16x16.~RgCg_16")[0].ends_with(".G"));

    assert_damage(".Doppelganger.~R1C1_1", "the rule 'Doppelganger' is not");
    assert_damage(".Shape~6x8", "'Shape 6x8'");
    assert_damage(
        ".Cage~R1C1~R1C2",
        "'Cage' is not well formed: expected a number, found 'R1C1'",
    );
    assert_damage(".Cage~3~R1C1~R1CZ", "a cell of the board, found 'R1CZ'");
    assert_damage(".Diagonal~2", "does not take the fields '2'");
    assert_damage(
        ".~R1C1_10",
        "'Given' is not well formed: expected a digit of the board, found '10'",
    );
}

#[test]
fn killer_strings_and_jigsaw_lines_are_read() {
    let cages = "cage=3 r1c1 r1c2 cage_without_sum r1c3 r1c4";
    assert_eq!(read(&killer("")), [format!("- {cages}")]);
    assert_eq!(read(&killer("d")), [format!("- diagonals {cages}")]);
    assert_damage(&killer("").replacen("769:", "", 1), "found 80");
    assert_damage(&killer("").replacen("769", "1025", 1), "another sum");

    let labels = jigsaw_labels();
    for text in [
        format!("{PUZZLE}{labels}"),
        format!("https://example.org/?bd={PUZZLE}&jigmap={labels}"),
    ] {
        assert_eq!(read(&text), [format!("{PUZZLE} {labels}")]);
    }
    assert_damage(&format!("{PUZZLE}b{}", &labels[1..]), "has 10 cells");
    assert_damage(&format!("{PUZZLE}{SOLUTION}"), "found 162");
}

#[test]
fn a_rule_is_added_or_refused() {
    let labels = jigsaw_labels();
    let text = format!("{PUZZLE}\n{PUZZLE}\n{PUZZLE}{labels}\n.AntiKing\n{VARIANT}\n");
    let reader = Reader::with_options(
        text.as_bytes(),
        crate::with_defaults(crate::Defaults::default().with_rule(ConstraintKind::AntiKing)),
    );
    let items: Vec<_> = reader.map(|it| describe(it.unwrap())).collect();
    let classic = format!("{PUZZLE} anti_king");
    let jigsaw = format!("{PUZZLE} {labels} anti_king");
    assert_eq!(items[..4], [&classic, &classic, &jigsaw, "- anti_king"]);
    assert!(items[4].contains("--rule anti_king is not among them"));
}

#[test]
fn mutated_variants_give_short_printable_messages() {
    let arrow = r#""arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C3"]]}],"sandwichsum":[{"cell":"R0C2","value":"5"}],"negative":["ratio"]"#;
    let seeds = [
        VARIANT.to_owned(),
        format!("1,\"{}\"", VARIANT.replace('"', "\"\"")),
        fpuzzles(arrow),
        format!("https://sudokupad.app/fpuz{PAYLOAD}"),
        "x?q=.Shape%7E6x6.PillArrow~2~R1C1~R1C2~R2C2.Sandwich~5~C2.Quad~R1C1~1.X~R1C1~R1C2".into(),
        killer("d"),
        format!("{PUZZLE}{}", jigsaw_labels()),
        "1..4.6..9A..D.FG".repeat(16),
        "1..4.6..9A..D.FG\n".repeat(16),
        "1 . . 4\n".repeat(8),
    ];
    let pieces: Vec<_> = "0 9 25 4294967295 - . ~ % é \u{1b} \n \" { } [ ] , : R Z"
        .split(' ')
        .collect();
    let mut rng = Rng::with_seed(7);
    for seed in seeds.iter().cycle().take(10_000) {
        let mut bytes = seed.clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            let end = bytes.len().min(at + rng.usize(..3));
            bytes.splice(at..end, rng.choice(&pieces).unwrap().bytes());
        }
        let reader = match rng.usize(..4) {
            0 => Reader::with_options(&bytes[..], crate::sized(4)),
            1 => Reader::with_options(&bytes[..], crate::attempts()),
            _ => Reader::new(&bytes[..]),
        };
        for damage in reader.filter_map(|it| it.ok()?.board.err()) {
            let message = damage.to_string();
            assert!(
                message.len() < 200 && !message.contains(char::is_control),
                "{message}"
            );
        }
    }
}

/// As [`assert_damage`], for `json` on its own and in a field of CSV.
fn assert_json_damage(json: &str, message: &str) {
    assert_damage(json, message);
    let items = read(&format!("id,board\n1,\"{}\"", json.replace('"', "\"\"")));
    assert!(
        items.len() == 1 && items[0].contains(message),
        "{json}: {items:?}"
    );
}

#[test]
fn a_repeated_key_is_damage() {
    for (members, key) in [
        (
            r#""constraints":[{"kind":6}],"constraints":[]"#,
            "constraints",
        ),
        (r#""size":4,"size":6"#, "size"),
        (r#""size":4,"\u0073ize" :4"#, "size"),
        (r#""box_height":0,"boxHeight":3"#, "box_height"),
        (r#""constraints":[{"kind":6,"kind":2}]"#, "kind"),
        (r#""constraints":[{"cells":[{"row":1,"row":2}]}]"#, "row"),
    ] {
        let message = format!("duplicate field `{key}`");
        assert_json_damage(&format!(r#"{{"variant":{{{members}}}}}"#), &message);
    }
    let twice = fpuzzles(r#""antiking":true,"antiking":false"#);
    assert_json_damage(&twice, "'antiking' is given twice");
    let in_strings = fpuzzles(r#""title":"title","author":"{\"size\":1,\"size\":2""#);
    assert_eq!(read(&in_strings), ["................"]);
}

#[test]
fn rules_beside_a_variant_are_damage() {
    for json in [
        r#"{"variant":{"size":4},"constraints":[{"kind":6}]}"#,
        r#"{"board":{"variant":{"size":4}},"constraints":[{"kind":6}]}"#,
    ] {
        assert_json_damage(json, "constraints");
    }
    let json = r#"{"regions":"aaaabbbbccccdddd","variant":{"size":4}}"#;
    assert_json_damage(json, "regions: belongs inside 'variant'");
}

#[test]
fn lines_and_outside_clues_of_f_puzzles_keep_their_kinds() {
    let line = r#"[{"lines":[["R1C1","R1C2","R2C2"]]}]"#;
    let cell = r#"[{"cells":["R2C3"]}]"#;
    for (key, entries, expected) in [
        ("slowthermometer", line, "slow_thermo r1c1 r1c2 r2c2"),
        ("nabner", line, "nabner r1c1 r1c2 r2c2"),
        ("modularline", line, "modular=3 r1c1 r1c2 r2c2"),
        ("zipperline", line, "zipper r1c1 r1c2 r2c2"),
        ("doublearrow", line, "double_arrow r1c1 r1c2 r2c2"),
        ("lockout", line, "lockout=2 r1c1 r1c2 r2c2"),
        ("rowindexer", cell, "row_indexer r2c3"),
        ("columnindexer", cell, "column_indexer r2c3"),
        ("boxindexer", cell, "box_indexer r2c3"),
        (
            "skyscraper",
            r#"[{"cell":"R5C2","value":"3"}]"#,
            "skyscraper=3 r4c2 r3c2 r2c2 r1c2",
        ),
        (
            "xsum",
            r#"[{"cell":"R2C0","value":"7"}]"#,
            "x_sum=7 r2c1 r2c2 r2c3 r2c4",
        ),
    ] {
        assert_eq!(
            read(&fpuzzles(&format!("{key:?}:{entries}"))),
            [format!("{} {expected}", ".".repeat(16))]
        );
    }
    assert_damage(
        &fpuzzles(&format!(r#""entropicline":{line}"#)),
        "divides by 3",
    );
}

#[test]
fn groups_of_iss_items_are_read_whole_on_one_line_or_many() {
    for between in ["", "\n"] {
        let read = |items: &[&str]| read(&items.join(between));
        assert_eq!(
            read(&[
                ".Replicate~BI~R1C2",
                ".And",
                ".Thermo~R1C2~R2C2",
                ".End",
                ".End",
                ".XSum~C1~~3"
            ]),
            [
                "- thermo r1c2 r2c2 thermo r2c2 r3c2 x_sum=3 r9c1 r8c1 r7c1 r6c1 r5c1 r4c1 r3c1 r2c1 r1c1"
            ]
        );
        assert_eq!(read(&[".Or", ".~R1C1_1", ".~R1C2_2", ".End"]), ["- or"]);
    }
    let copies = ".Replicate~____________".repeat(7) + ".~R1C1_1";
    assert_eq!(read(&copies).len(), 1);
    assert!(read(&copies)[0].contains("not well formed"));
}
