//! Kinds of file that are easily dropped or misread.

use std::io::{self, Read};

use super::{PUZZLE, Reader, SOLUTION, letters, rows};

#[track_caller]
fn assert_all(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(template, expected)| (letters(template), expected, template))
        .filter(|(found, expected, _)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The puzzle with each cell, and then each row, put into a template in place of `{}`.
fn drawn(blank: &str, cell: &str, row: &str) -> String {
    let cell = |found: char| cell.replace("{}", &found.to_string().replace('.', blank));
    let row = |cells: &str| row.replace("{}", &cells.chars().map(cell).collect::<String>());
    rows(PUZZLE).into_iter().map(row).collect()
}

/// Each given of the puzzle, written from its row, column and digit.
fn givens(write: fn(usize, usize, char) -> String) -> String {
    let givens = PUZZLE.char_indices().filter(|&(_, digit)| digit != '.');
    givens
        .map(|(at, digit)| write(at / 9 + 1, at % 9 + 1, digit))
        .collect()
}

#[test]
fn a_name_alone_never_discards_a_board_with_blanks() {
    assert_all(&[
        (r#"{"easy": ["$P"], "unanswered": ["$B"]}"#, "PB"),
        (r#"{"puzzles_with_solutions": [["$P", "$S"]]}"#, "P"),
        (
            r#"{"solved": ["$B"], "unsolved": ["$P"], "solutions": ["$S", "$S"]}"#,
            "BP",
        ),
        (r#"{"puzzle": "$P", "bonus": "$B", "state": "$P"}"#, "P"),
        (r#"{"$P": "$S", "$B": "$S"}"#, "PB"),
        (r#"["$P"] $B"#, "PB"),
        (r#"Output: ["$P"]"#, "P"),
        ("id,answer\n1,$P\n2,$B", "PB"),
        ("<a><answer>$P</answer><solution>$S</solution></a>", "P"),
        ("puzzle: $P\nsolution: $S\npuzzle: $B\nanswer: $P", "PBP"),
        ("solution: $S\nsolution: $S", "SS"),
        ("Puzzles\n$P\n$B\nSolutions\n$S\n$S", "PB"),
        ("$P\n# one solution\n$P1\n$P", "P!P"),
        ("[Puzzle]\n$G\n[Solution]\n$S\n\n$B", "PB"),
        ("[Puzzle]\n$G\n[State]\n$G\n$B", "PB"),
    ]);
}

#[test]
fn other_spellings_of_cells_are_read() {
    let texts = [
        drawn("-1", "{} ", "{}\n"),
        drawn("-1", "{},", "{}\n"),
        drawn("-1", "{} ", "{}"),
        format!("[{}]", drawn("-1", "{},", "[{}],")),
        format!("[{}]", drawn("-1", "{}. ", "[{}]\n")),
        format!("[\"{}\"]", drawn("-1", "{} ", "{}\\n")),
        drawn("?", "{}", "{}\n"),
        drawn("0", "{}\n", "{}"),
        drawn("0", "{}", "Row: {}\n"),
        drawn("0", "{}.0000e+00 ", "{}\n"),
        drawn("0", "{}.00,", "{}\n"),
        drawn("0", "{}, ", "- [{}]\n").replace(", ]", "]"),
        drawn("0", "{}", "  - \"{}\"\n"),
        drawn(".", "{} ", "{} (note)\n"),
        drawn(" ", " {} |", "|{}\n").replace('5', "**5**"),
        format!(
            "{}|\n{}|\n{}",
            "| ".repeat(9),
            "|---".repeat(9),
            drawn(" ", "{}|", "|{}\n")
        ),
        format!(
            "{},,,,,,,,\n,,,,,,,,\n",
            drawn("0", "{},", "{}\n").replace(",\n", "\n")
        ),
        format!("{{\"puzzle\": \"{}\"}}", PUZZLE.replace('.', "\\u00b7")),
        format!(
            "{{\"prompt\": \"Solve this 9x9 grid:\\n{}Be brief.\"}}",
            drawn("_", "{} ", "{}\\n")
        ),
        format!("<a>{}</a>", drawn("&#46;", "{}", "<row>{}</row>")),
        format!("f(1, [\n{}]).", drawn("_", "{},", "[{}],\n")),
        PUZZLE.replace('9', "+9"),
        "See `$P`.".into(),
        "Please solve $P.".into(),
        "https://example.org/?board=$P&level=2".into(),
        format!("<a>{}</a>", drawn("0", "{}", "<row cells='{}'/>")),
        "<easy>\n$G".into(),
        "<very easy>\n$G".into(),
        "%%%%\n$P".into(),
        "A camera\n640x480:24 JPG\n$G".into(),
    ];
    assert_all(&texts.each_ref().map(|text| (text.as_str(), "P")));
}

#[test]
fn a_layout_that_is_not_read_is_one_damaged_record() {
    let texts = [
        givens(|row, column, digit| format!("{row} {column} {digit}\n")),
        givens(|row, column, digit| format!("cell({row},{column},{digit}).\n")),
        givens(|row, column, digit| format!("r{row}c{column}={digit}\n")),
        givens(|row, column, digit| format!("<c x='{column}' y='{row}' v='{digit}'/>\n")),
        format!(
            "<table>{}</table>",
            drawn("", "<td>{}</td>", "<tr>{}</tr>\n")
        ),
        drawn(" ", "{}", "{}\n"),
        drawn(" ", "{}", "{}"),
        drawn("#", "{}", "{}\n"),
        format!("3x3:{}", givens(|_, _, digit| format!("{digit}b"))),
        format!("{} $S", PUZZLE.replace('.', "@")),
    ];
    let above = texts.each_ref().map(|text| format!("{text}\n\n$G"));
    assert_all(&above.each_ref().map(|text| (text.as_str(), "!P")));
}

#[test]
fn a_lost_bracket_or_quote_loses_no_board_in_silence() {
    let cells = drawn("0", "{},", "{}\n");
    assert_all(&[
        (&format!("[\n[{cells}],\n{cells}],\n[{cells}]\n]"), "PPP"),
        (
            "<a>\n<game data=\"$B\"/>\n<game data=\"$P/>\n<game data=\"$B\"/>\n</a>",
            "BE",
        ),
        ("puzzle,note\n$P,\"open\n$P,shut", "!P"),
    ]);
}

#[test]
fn an_exported_opensudoku_game_gives_its_givens_or_its_attempt() {
    let cell = |(given, digit): (char, char)| format!("{digit}|-|{}|", u8::from(given == '.'));
    let cells: String = PUZZLE.chars().zip(SOLUTION.chars()).map(cell).collect();
    for newline in ["\n", "&#10;"] {
        let text = format!(
            "<opensudoku version=\"2\"><folder name=\"Easy\" created=\"1262304000000\"><game created=\"1262304000000\" state=\"1\" data=\"version: 1{newline}{cells}\" note=\"\"/></folder></opensudoku>"
        );
        assert_eq!(letters(&text), "P");
        let attempt = Reader::with_options(text.as_bytes(), crate::attempts())
            .next()
            .unwrap();
        assert_eq!(attempt.unwrap().board.unwrap().to_string(), SOLUTION);
    }
}

#[test]
fn a_typed_number_is_answered_at_once() {
    for typed in [
        "123\n",
        "1234\n",
        "12345\n",
        "53..7\n",
        "12345678\n",
        "123456789012\n",
    ] {
        let mut reader = crate::interactive(typed.as_bytes().chain(io::repeat(0)));
        let damage = reader.next().unwrap().unwrap().board.unwrap_err();
        assert_eq!(
            damage.to_string(),
            format!("expected 81 cells, found {}", typed.len() - 1)
        );
    }
}

#[test]
fn prose_and_statistics_are_passed_over() {
    let notes = "Version 1.2.3, of 2024-01-15 12:30:45\n15/01/2024\nGivens: 30\nSingles: 45\nPairs: 12\nTriples: 10\nGuesses: 100\nBacktracks: 250\n\
        Solved 1000000 puzzles in 0.012345 s\nsha 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08\n\
        123e4567-e89b-12d3-a456-426614174000 is its id\nWhat now???\nLoading.......\n";
    assert_all(&[
        (&format!("{notes}$G\n{notes}$P\n{notes}"), "PP"),
        (
            r#"{"id":"123e4567-e89b-12d3-a456-426614174000","file":"a/1.txt","line":4,"board":"$P","solution":"$S"}"#,
            "P",
        ),
        (
            "id,board,outcome,solution\n123e4567-e89b-12d3-a456-426614174000,$P,unique,$S\n530070000,$B,unique,$S",
            "PB",
        ),
        (
            "<a><id>12345678</id><date>2024-01-15</date><rating>2.5</rating><b>$P</b><clues>30</clues></a>",
            "P",
        ),
    ]);
}
