//! How the items of Interactive Sudoku Solver are translated.

use super::variants::{assert_damage, jigsaw_labels, read};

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
        (".Shape~2x3~0-3.~R1C2_0.Sum~0~R2C1", ".0.... sum r2c1"),
        (
            ".Shape~1x5~4~Raw.Sandwich~2~R1.~R1C5_4",
            "1: constraints[0].cells: lunchbox takes at most 4, and has 5",
        ),
        (
            ".Shape~2x4.Sandwich~0~C1.Cage~~R1C1~R2C2",
            "........ lunchbox r1c1 r2c1 cage_without_sum r1c1 r2c2",
        ),
        (
            ".Shape~1x4.Var~B.Var~A~~2x2.Quad~VA1~1.~VB_3",
            "........3 quadruple r2c1 r2c2 r2c3 r2c4",
        ),
        (
            ".Shape~1x4.Var~A~~2x2.X~VA1~VA3~VA2",
            "........ x r2c1 r2c3 x r2c1 r2c2",
        ),
        (".Quad~R8C8~1~2", "- quadruple r8c8 r8c9 r9c8 r9c9"),
        (&format!(".NoBoxes.Jigsaw~{labels}"), &format!("- {labels}")),
    ] {
        assert_eq!(read(text), [expected]);
    }
    let with_boxes = &read(&format!(".Jigsaw~{labels}"))[0];
    assert_eq!(with_boxes.matches("all_different").count(), 9);
    assert!(read(".Shape~16x16.~RgCg_16")[0].ends_with(".G"));

    assert_damage(
        ".ChaosConstruction.~R1C1_1",
        "the rule 'ChaosConstruction' is not",
    );
    assert_damage(".Shape~6x8~7", "8 cells cannot differ with 7 digits");
    assert_damage(".Shape~9x9~2-10", "does not take the fields '9x9~2-10'");
    assert_damage(".Var~A~~2.~VA3_1", "a cell of the board, found 'VA3'");
    assert_damage(".Var~A~~3000", "room for 1967, not 3000");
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
fn an_item_that_would_be_lost_or_misplaced_is_refused() {
    for (text, cause) in [
        (".Or.Diagonal~1.~R1C1_1.End", "Diagonal within Or"),
        (".Or.And.NoBoxes.End.~R1C1_1.End", "NoBoxes within Or"),
        (
            ".Replicate~C.Skyscraper~C1~4.End",
            "Skyscraper within Replicate",
        ),
        (".EqualSum~R1C1~R1C2", "between its groups"),
        (".Regex~MTI", "it has no cells"),
        (".Shape~4x4.Pair~AA~R9C9", "a cell of the board"),
        (
            ".Shape~4x4.NoBoxes.RegionSumLine~R1C1~R9C9",
            "a cell of the board",
        ),
        (
            r#"{"variant":{"size":4},"shape":{"rows":2}}"#,
            "belongs inside",
        ),
        (
            r#"{"variant":{"size":4,"shape":{"rows":2,"columns":3},"cells":"1./3..2/"}}"#,
            "r1c3 is missing",
        ),
    ] {
        assert_damage(text, cause);
    }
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
        assert_eq!(read(&[".Or", ".~R1C1_1", ".~R1C1_2", ".End"]), ["- or"]);
        assert_eq!(
            read(&[".Or.~R1C1_1.~R4C4_1.End", ".Or.~R1C1_2.~R4C3_1.End"]),
            ["- or or"]
        );
    }
    let copies = ".Replicate~____________".repeat(7) + ".~R1C1_1";
    assert_eq!(read(&copies).len(), 1);
    assert!(read(&copies)[0].contains("not well formed"));
}
