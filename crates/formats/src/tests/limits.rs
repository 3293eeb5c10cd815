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
        let mut reader = Reader::new(text.as_bytes().chain(Silent));
        let record = reader.next().unwrap().expect(layout.name);
        assert_eq!(record.board.unwrap().to_string(), PUZZLE);
        assert!(reader.would_block(), "{}", layout.name);
    }
}

#[test]
fn would_block_looks_past_lines_that_are_not_boards() {
    let text = format!("{PUZZLE}\r# next\r{PUZZLE}\r\r# more to come\r53..");
    let mut reader = Reader::new(text.as_bytes().chain(Silent));
    assert!(reader.would_block());
    assert_eq!(reader.next().unwrap().unwrap().line, 1);
    assert!(!reader.would_block());
    assert_eq!(reader.next().unwrap().unwrap().line, 3);
    assert!(reader.would_block());
    assert_eq!(
        reader.next().unwrap().unwrap_err().to_string(),
        "read too far"
    );
    assert!(reader.next().is_none());
}

#[test]
fn a_long_json_array_is_read_before_it_ends() {
    let text = format!("{{\"puzzles\":[{}", format!("\"{PUZZLE}\",").repeat(3000));
    let items = read_from(text.as_bytes().chain(Silent));
    assert!(items.iter().filter(|item| *item == PUZZLE).count() > 1500);
}

#[test]
fn an_over_long_line_is_one_damaged_record() {
    let text = format!("$P\n{}\n$P", "1".repeat(300_000));
    let damage = "2: longer than the limit of 64 KiB for a line";
    assert_eq!(read_template(&text), ["P", damage, "P"]);
}

#[test]
fn endless_input_is_refused() {
    let last = |byte| read_from(io::repeat(byte)).pop().unwrap();
    assert_eq!(
        last(b'1'),
        "error: line 1 is too long: no line end in 256 MiB"
    );
    assert_eq!(
        last(b'['),
        "error: line 1: brackets are nested more than 32 deep"
    );
    assert!(last(0).starts_with("error: binary data"));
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
    assert!(read(b"PK\x03\x04\x14\0\0\0\x08\0\xcbH")[0].starts_with("error: binary data"));
}

#[test]
fn two_puzzles_in_the_first_row_are_ambiguous() {
    let other = PUZZLE.replace('5', ".");
    for text in [format!("$P {other}"), format!("$P,{other}")] {
        assert!(read_template(&text)[0].starts_with("error: line 1 is ambiguous"));
    }
    assert_eq!(read_template(&format!("state,puzzle\n{other},$P")), ["P"]);
}

#[test]
fn only_a_failed_source_gives_an_io_error() {
    let failed = Reader::new(Silent).next().unwrap().unwrap_err();
    assert_eq!(failed.io_error().unwrap().kind(), io::ErrorKind::Other);
    let empty = Reader::new(io::empty()).next().unwrap().unwrap_err();
    assert!(empty.io_error().is_none());
}
