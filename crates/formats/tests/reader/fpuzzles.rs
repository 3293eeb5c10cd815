//! How the rules of f-puzzles are translated.

use super::variants::{assert_damage, fpuzzles, read};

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
