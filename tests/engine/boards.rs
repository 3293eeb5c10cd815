//! Parsing boards, and finding clashes.

use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use crate::support::boards::{EASY, mixed, parse};

#[test]
fn layout_characters_are_ignored_and_zero_is_a_blank() {
    let rows: Vec<&str> = (0..9).map(|row| &EASY[row * 9..][..9]).collect();
    let drawn = format!("+---+\r\n|{}|\t\x0b\x0c ", rows.join("|\n|")).replace('.', "0");
    assert_eq!(parse(&drawn).to_string(), EASY);
}

#[test]
fn a_fault_names_its_cause_and_place() {
    let error = |cells: &[u8], marks: &str| Board::from_text(cells, marks).unwrap_err().to_string();
    let blanks = |count| ".".repeat(count);
    for (cells, expected) in [
        (String::new(), "the board is empty"),
        (blanks(80), "expected 81 cells, found 80"),
        (blanks(82), "expected 81 cells, found 82"),
        (blanks(256), "found 256: only 9x9"),
        (
            format!("  {}x{}", blanks(10), blanks(70)),
            "'x' at position 13 (r2c2)",
        ),
        (
            format!("{}５", blanks(80)),
            "'５' (U+FF15) at position 81 (r9c9)",
        ),
        (
            format!("{}\x1b", blanks(81)),
            "'\\u{1b}' at position 82 (after the last cell)",
        ),
    ] {
        let error = error(cells.as_bytes(), "");
        assert!(error.contains(expected), "{error}");
    }
    assert!(error(b"1\xff", "").contains("byte 0xff (not UTF-8) at position 2 (r1c2)"));
    assert!(error(b"", &blanks(728)).contains("found 728"));
    assert!(error(b"", &format!("{}2", blanks(9))).contains("position 10 (r1c2): expected '1'"));
}

#[test]
fn only_digits_and_dots_are_cells() {
    for byte in 0..=255u8 {
        for position in [0, 40, 80] {
            let mut text = [b'.'; 81];
            text[position] = byte;
            let is_cell = byte == b'.' || byte.is_ascii_digit();
            assert_eq!(Board::from_text(text, "").is_ok(), is_cell, "{byte}");
        }
    }
}

#[test]
fn candidates_round_trip_and_combine_with_cells() {
    for board in mixed(1, 100) {
        assert_eq!(
            Board::from_text("", board.candidates_text()).unwrap(),
            board
        );
    }
    let [given, blank] = [1, 3].map(|column| Position::new(1, column).unwrap());
    let marks = Board::EMPTY
        .with(given, DigitSet::only(6))
        .with(blank, [1, 4].into_iter().collect());
    let both = Board::from_text(EASY, marks.candidates_text()).unwrap();
    assert_eq!(both.candidates(given), DigitSet::NONE);
    assert_eq!(both.candidates(blank), marks.candidates(blank));
    assert_eq!(both.digit(Position::new(1, 2).unwrap()), Some(3));
}

#[test]
fn a_conflict_lists_every_cell_that_sees_its_own_digit() {
    let sees = |a: Position, b: Position| {
        let square = |cell: Position| ((cell.row() - 1) / 3, (cell.column() - 1) / 3);
        a != b && (a.row() == b.row() || a.column() == b.column() || square(a) == square(b))
    };
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..500 {
        let board = Board::from_candidates([(); 81].map(|()| match rng.u8(1..80) {
            digit @ 1..=9 => DigitSet::only(digit),
            _ => Board::ALL_DIGITS,
        }));
        let clashes = |&a: &Position| {
            board
                .givens()
                .any(|b| sees(a, b) && board.digit(a) == board.digit(b))
        };
        let expected: Vec<Position> = board.givens().filter(clashes).collect();
        assert_eq!(
            board
                .violation()
                .map_or(Vec::new(), |conflict| conflict.cells().to_vec()),
            expected
        );
    }
    let conflict = parse(&format!("7{}7{}", ".".repeat(9), ".".repeat(70)))
        .violation()
        .unwrap();
    assert_eq!(
        conflict.to_string(),
        "digit 7 repeats in box 1, at r1c1 and r2c2"
    );
}

#[test]
fn a_board_has_no_place_or_digit_beyond_nine() {
    let (inside, outside) = (Position::new(2, 1).unwrap(), Position::new(1, 10).unwrap());
    let board = Board::EMPTY.with(inside, DigitSet::from_iter([4, 10, 25]));
    assert_eq!((board.digit(inside), board.digit(outside)), (Some(4), None));
    assert_eq!(board.candidates(outside), DigitSet::NONE);
}
