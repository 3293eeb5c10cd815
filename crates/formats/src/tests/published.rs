//! Files as other programs save them. They are not ours to include, so `SUDOKUD_SHARED` has
//! a folder of them, each listed in an `expected.tsv`.

use std::fs::{self, File};
use std::path::Path;

use super::Reader;
use sudokud_core::board::Board;

/// Checks each file's number of boards, and hands its first board and last columns to `check`.
fn check_folder(name: &str, check: fn(&Board, &[&str])) {
    let root = std::env::var_os("SUDOKUD_SHARED").expect("SUDOKUD_SHARED names a folder");
    let folder = Path::new(&root).join("formats").join(name);
    let listing = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(listing.lines().count() > 1);
    for entry in listing.lines().skip(1) {
        let columns: Vec<_> = entry.split('\t').collect();
        let reader = Reader::new(File::open(folder.join(columns[0])).unwrap());
        let boards: Result<Vec<_>, _> = reader.map(|record| record.unwrap().board).collect();
        let boards = boards.unwrap_or_else(|damage| panic!("{}: {damage}", columns[0]));
        assert_eq!(boards.len().to_string(), columns[1], "{}", columns[0]);
        check(boards[0].as_board().unwrap(), &columns[2..]);
    }
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn plain_boards_read_as_listed() {
    check_folder(".", |board, columns| {
        assert_eq!(format!("{board:?}"), columns[0])
    });
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn pencil_marks_allow_the_listed_solution() {
    check_folder("pencilmarks", |board, columns| {
        assert!(board.has_pencil_marks());
        for (cell, digit) in Board::positions().zip(columns[0].bytes()) {
            assert!(board.candidates(cell).contains(digit - b'0'), "{cell}");
        }
    });
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn reported_files_are_read_or_reported() {
    let root = std::env::var_os("SUDOKUD_SHARED").expect("SUDOKUD_SHARED names a folder");
    let folder = Path::new(&root).join("formats").join("reported");
    let listing = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(listing.lines().count() > 1);
    let mut failures = Vec::new();
    for entry in listing.lines().skip(1) {
        let [name, must, count, first, _] = entry.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{entry}");
        };
        let items = super::read_from(File::open(folder.join(name)).unwrap());
        println!("{name}: {items:?}");
        let is_damage = |item: &String| item.contains(": ") && !item.starts_with("error");
        let is_board = |item: &String| {
            item.parse::<Board>()
                .is_ok_and(|board| board.violation().is_none())
        };
        let may_report = must == "read or report";
        // A full grid below a puzzle, with no name to say that it is the solution, is a board too.
        let is_extra = |item: &&String| may_report && is_board(item) && !item.contains('.');
        let is_right = items.len() - items.iter().skip(1).filter(is_extra).count()
            == count.parse::<usize>().unwrap()
            && items
                .iter()
                .all(|item| is_board(item) || (may_report && is_damage(item)))
            && (items[0] == first || is_damage(&items[0]));
        if !is_right {
            failures.push(name);
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}
