//! Waiting, endless input, and files that are refused as a whole.

use std::io::{self, Read};

use super::{PUZZLE, Reader, layouts, read, read_from, read_template, rows};

/// A source with nothing more to give yet.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("read too far"))
    }
}

#[test]
fn a_finished_board_needs_no_further_input() {
    let board = [rows(PUZZLE).into_iter().map(str::to_owned).collect()];
    for layout in &layouts::ALL {
        let text = format!("{}\n", layout.write(&board));
        let mut reader = crate::interactive(text.as_bytes().chain(Silent));
        let record = reader.next().unwrap().expect(layout.name);
        assert_eq!(record.board.unwrap().to_string(), PUZZLE);
    }
}

#[test]
fn a_long_json_array_is_read_before_it_ends() {
    let items = read_from(
        format!("[{}", format!("\"{PUZZLE}\",").repeat(3000))
            .as_bytes()
            .chain(Silent),
    );
    assert!(items.iter().filter(|item| *item == PUZZLE).count() > 1500);
}

#[test]
fn an_over_long_line_is_one_damaged_record() {
    let text = format!("$P\n{}\n$P", "1".repeat(5 << 20));
    let damage = "2: longer than the limit of 4 MiB";
    assert_eq!(read_template(&text), ["P", damage, "P"]);
}

#[test]
fn endless_input_is_refused() {
    let last = |byte| read_from(io::repeat(byte)).pop().unwrap();
    assert_eq!(
        last(b'1'),
        "error: line 1: no line end in 256 MiB, so the rest of the file cannot be read"
    );
    assert_eq!(
        last(b'['),
        "error: line 1: brackets are nested more than 32 deep, so the rest of the file cannot be read"
    );
    assert!(last(0).starts_with("error: binary data"));
}

#[test]
fn a_million_lines_with_no_board_are_not_waited_out() {
    let last = read("1\n".repeat(1_100_000)).pop().unwrap();
    assert!(last.contains("no board in 1000000 lines"), "{last}");
}

#[test]
fn files_without_boards_say_so() {
    let texts = [
        "",
        "\n\n",
        "# nothing\n",
        "Dear diary,\n2024-01-15\n",
        "puzzle,solution\n",
        "[]",
        "{\"name\": \"x\", \"size\": [9, 9, 9]}",
        "<?xml version=\"1.0\"?><opensudoku/>",
    ];
    for text in texts {
        let items = read(text);
        assert!(
            items.len() == 1 && items[0].starts_with("error: no board"),
            "{text}: {items:?}"
        );
    }
    assert!(read(b"\x89PNG\x14\0\0\0\x08\0\xcbH")[0].starts_with("error: binary data"));
}

#[test]
fn two_puzzles_in_the_first_row_are_ambiguous() {
    let other = PUZZLE.replace('5', ".");
    assert_eq!(
        read_template("$P $B"),
        ["1: several boards where one was expected"]
    );
    assert!(read_template("$P,$B")[0].starts_with("error: cannot tell which"));
    assert_eq!(read_template(&format!("state,puzzle\n{other},$P")), ["P"]);
}

#[test]
fn only_a_failed_source_gives_an_io_error() {
    let failed = Reader::new(Silent).next().unwrap().unwrap_err();
    assert_eq!(failed.io_error().unwrap().kind(), io::ErrorKind::Other);
    let empty = Reader::new(io::empty()).next().unwrap().unwrap_err();
    assert!(empty.io_error().is_none());
}
