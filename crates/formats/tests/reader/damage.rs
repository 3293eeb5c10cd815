//! What is said about a damaged board, and where.

use super::{PUZZLE, read, read_template, rows};
use sudokud_formats::parse_argument;

#[track_caller]
fn assert_between_boards(damaged: &str, message: &str) {
    let expected = ["P", &format!("2: {message}"), "P"];
    assert_eq!(read_template(&format!("$P\n{damaged}\n$P\n")), expected);
}

#[test]
fn a_damaged_line_names_its_cause() {
    let stray = |found| format!("unexpected character {found} at r1c1: expected 1-9 or a blank");
    assert_between_boards(&PUZZLE[1..], "expected 81 cells, found 80");
    assert_between_boards(
        &format!("7 {}", &PUZZLE[1..]),
        "expected 81 cells, found 80",
    );
    assert_between_boards("$P1", "expected 81 cells, found 82");
    assert_between_boards("$P$P", "expected 81 cells, found 162");
    for length in [4, 5, 9, 12, 29, 30] {
        assert_between_boards(
            &PUZZLE[..length],
            &format!("expected 81 cells, found {length}"),
        );
    }
    assert_between_boards(&format!("S{}", &PUZZLE[1..]), &stray("'S'"));
    assert_between_boards(&format!("\x1b{}", &PUZZLE[1..]), &stray("'\\u{1b}'"));
    assert_between_boards(&format!("#{}", &PUZZLE[1..]), "expected 81 cells, found 80");
    assert_between_boards("oops", "no board where one was expected");
}

#[test]
fn every_unreadable_line_in_a_list_keeps_its_place() {
    let places = |template: &str| -> Vec<_> {
        let place = |item: String| item.split(':').next().unwrap().to_owned();
        read_template(template).into_iter().map(place).collect()
    };
    let unknown_blanks = PUZZLE.replace('.', "@");
    assert_eq!(
        places(&format!("{unknown_blanks}\n$P\n53..")),
        ["1", "P", "3"]
    );
    assert_eq!(
        places("$P\n53..7....\n53..7....6..195\n$P"),
        ["P", "2", "3", "P"]
    );
    assert_eq!(
        places("id,puzzle\n1,$P\n2\n3,$P\nTotal,3"),
        ["P", "3", "P", "5"]
    );
    let grid = rows(&unknown_blanks).join("\n");
    assert_eq!(places(&format!("$G\n\n{grid}\n\n$G")), ["P", "11", "P"]);
    let lines = "{\"board\":\"$P\"}\noops\nnull\n{\"board\":\"$P\"}\n{oops";
    assert_eq!(places(lines), ["P", "2", "3", "P", "5"]);
}

#[test]
fn a_damaged_grid_names_its_row() {
    let with_row_4 = |row| {
        let mut rows = rows(PUZZLE);
        rows[3] = row;
        read_template(&format!("$G\n\n{}\n\n$G", rows.join("\n")))
    };
    let cases = [
        ("8...6..3", "expected 9 cells in row 4, found 8"),
        ("8...6", "expected 9 cells in row 4, found 5"),
        (
            "8...b...3",
            "unexpected character 'b' at r4c5: expected 1-9 or a blank",
        ),
        (
            "8 . . . 67 . . . 3",
            "the cell at r4c5 is not one digit of this board",
        ),
        ("8 . . . 6 . . . . 3", "expected 9 cells in row 4, found 10"),
        ("smudged", "line 14 is text, and interrupts the grid"),
    ];
    for (row, message) in cases {
        assert_eq!(with_row_4(row), ["P", &format!("11: {message}"), "P"]);
    }
}

#[test]
fn a_table_row_without_a_puzzle_keeps_its_place() {
    let missing = |line| format!("{line}: no board where one was expected");
    let items = read_template("id,puzzle,solution\n1,,$S\n2,$P,$S\n3,,$S\n4,,\n5,$P,\n");
    assert_eq!(items, [&missing(2), "P", &missing(4), &missing(5), "P"]);
    assert_eq!(read_template("$P $S\n$S\n$P $S"), ["P", &missing(2), "P"]);
    assert!(read_template("1,$P\n2,5.3007E+80")[1].contains("format its column as text"));
}

#[test]
fn a_stray_quote_spoils_at_most_its_own_row() {
    let items = read_template("name,puzzle\na,$P\n\"b,$P\nc,$P\n");
    assert_eq!(items, ["P", "3: a quote in this row is not closed", "P"]);
    let items = read_template("[\n {\"puzzle\": \"$P},\n {\"puzzle\": \"$P\"}\n]");
    assert!(
        items[0].starts_with("2: broken JSON") && items[1..] == ["P"],
        "{items:?}"
    );
}

#[test]
fn our_own_records_without_a_board_keep_their_places() {
    let outputs = [
        "malformed\texpected 81 cells, found 80\n$S\tmultiple\nunique\t1\n$S\n",
        "board,outcome,solution,solution_count,detail\n,malformed,,,\"a, b\"\n$P,unique,$S,1,\n\
         ,malformed,,,c\n$P,gave_up,,0,\n",
        "{\"board\":null,\"outcome\":\"malformed\"}\n{\"board\":\"$P\",\"solution\":\"$S\"}\n\
         {\"board\":null}\n{\"file\":\"a\",\"line\":4,\"board\":\"$P\"}\n",
        "1.txt:1: malformed: too short\n\n1.txt:2: unique\n$G\n\n1.txt:3: malformed: no\n\
         1.txt:4: conflict: digit 5 repeats in row 1, at r1c1 and r1c5\n$G\n",
    ];
    for output in outputs {
        let items = read_template(output);
        let is_board: Vec<_> = items.iter().map(|item| item.len() == 1).collect();
        assert_eq!(is_board, [false, true, false, true], "{items:?}");
    }
}

#[test]
fn small_boards_need_their_size() {
    for row in ["1..4", "1..4.6", "1..4.6..9A.C"] {
        let side = row.len();
        let numbers: Vec<_> = (0..side).map(|number| number.to_string()).collect();
        let texts = [
            row.repeat(side),
            format!("{row}\n").repeat(side),
            format!("{}\n", numbers.join(" ")).repeat(side),
            format!("{}\n", numbers.join(",")).repeat(side),
            format!(
                "[{}]",
                vec![format!("[{}]", numbers.join(",")); side].join(",")
            ),
        ];
        let message =
            format!("1: this looks like a {side}x{side} board: if it is one, give --size {side}");
        for text in texts {
            assert_eq!(read(&text), [message.as_str()], "{text}");
        }
    }
}

#[test]
fn an_argument_is_a_board_a_damaged_board_or_something_else() {
    let parse = |text: &str| parse_argument(text, 1, &Default::default()).map(|it| it.board);
    for text in [PUZZLE, &rows(PUZZLE).join(" "), &PUZZLE.replace('.', "-")] {
        assert_eq!(parse(text).unwrap().unwrap().to_string(), PUZZLE);
    }
    for text in ["", "puzzles.txt", "2024.txt", "../x/17_clue", "1465", "."] {
        assert_eq!(parse(text), None, "{text}");
    }
    let two = format!("{PUZZLE}\n{}", PUZZLE.replace('5', "."));
    for text in [&PUZZLE[1..], &PUZZLE[..12], &PUZZLE.replace('9', "g"), &two] {
        assert!(parse(text).unwrap().is_err(), "{text}");
    }
}
