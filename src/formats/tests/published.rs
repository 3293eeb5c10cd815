//! Files as other programs save them. They are not ours to include, so `SUDOKUD_FORMATS` names
//! a folder of them, each listed in an `expected.tsv`.

use std::fs::{self, File};
use std::path::Path;

use super::Reader;
use crate::board::{Board, Cell};

/// Checks each file's number of boards, and hands its first board and last columns to `check`.
fn check_folder(name: &str, check: fn(&Board, &[&str])) {
    let root = std::env::var_os("SUDOKUD_FORMATS").expect("SUDOKUD_FORMATS names a folder");
    let folder = Path::new(&root).join(name);
    let listing = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(listing.lines().count() > 1);
    for entry in listing.lines().skip(1) {
        let columns: Vec<_> = entry.split('\t').collect();
        let reader = Reader::new(File::open(folder.join(columns[0])).unwrap());
        let boards: Result<Vec<_>, _> = reader.map(|record| record.unwrap().board).collect();
        let boards = boards.unwrap_or_else(|damage| panic!("{}: {damage}", columns[0]));
        assert_eq!(boards.len().to_string(), columns[1], "{}", columns[0]);
        check(&boards[0], &columns[2..]);
    }
}

#[test]
#[ignore = "needs SUDOKUD_FORMATS"]
fn plain_boards_read_as_listed() {
    check_folder(".", |board, columns| {
        assert_eq!(format!("{board:?}"), columns[0])
    });
}

#[test]
#[ignore = "needs SUDOKUD_FORMATS"]
fn pencil_marks_allow_the_listed_solution() {
    check_folder("pencilmarks", |board, columns| {
        assert!(board.has_pencil_marks());
        for (cell, digit) in Cell::all().zip(columns[0].bytes()) {
            assert!(board.candidates(cell).contains(digit - b'0'), "{cell}");
        }
    });
}
