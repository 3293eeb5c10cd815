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

pub(super) fn read(text: &str) -> Vec<String> {
    let records = Reader::new(text.as_bytes());
    records.map(|it| describe(it.unwrap())).collect()
}

/// `text` is one damaged record, and the boards around it are read.
pub(super) fn assert_damage(text: &str, message: &str) {
    let items = read(&format!("{VARIANT}\n{text}\n{VARIANT}\n"));
    assert_eq!(items.len(), 3, "{text}: {items:?}");
    assert!(
        items[1].starts_with("2: ") && items[1].contains(message),
        "{text}: {items:?}"
    );
    assert_eq!([&items[0], &items[2]], [CAGED; 2]);
}

pub(super) fn fpuzzles(rules: &str) -> String {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    format!(r#"{{{rules},"size":4,"grid":[{grid}]}}"#)
}

fn killer(flag: &str) -> String {
    format!("3x3:{flag}:k:769:769:2:2:{}", "0:".repeat(77))
}

pub(super) fn jigsaw_labels() -> String {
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
