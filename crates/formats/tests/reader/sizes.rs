//! Plain boards of other sizes.

use super::PUZZLE;
use super::variants::describe;
use crate::Reader;

const SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

fn read(text: &str, size: Option<usize>) -> Vec<String> {
    let reader = Reader::with_options(text.as_bytes(), size.map(crate::sized).unwrap_or_default());
    reader.map(|it| describe(it.unwrap())).collect()
}

/// Rows with every digit and many blanks, the first of them all blank. `write` counts from 0.
fn rows(size: usize, blank: &str, separator: &str, write: impl Fn(usize) -> String) -> Vec<String> {
    let cell = |row: usize, column: usize| match (row, column % 3) {
        (1.., 0) => write((row + column) % size),
        _ => blank.to_owned(),
    };
    let row = |row| (0..size).map(|it| cell(row, it)).collect::<Vec<_>>();
    (0..size).map(|it| row(it).join(separator)).collect()
}

fn usual_rows(size: usize) -> Vec<String> {
    rows(size, ".", "", |digit| SYMBOLS[digit..=digit].into())
}

#[test]
fn large_boards_are_read_in_each_alphabet() {
    for size in [16, 25] {
        let expected = usual_rows(size).concat();
        let from = |first: u8| move |digit: usize| char::from(first + digit as u8).to_string();
        let number = |digit: usize| (digit + 1).to_string();
        let from_zero = |digit: usize| char::from_digit(digit as u32, 36).unwrap().to_string();
        for rows in [
            usual_rows(size),
            rows(size, "0", "", |digit| SYMBOLS[digit..=digit].to_lowercase()),
            rows(size, "x", "", from_zero),
            rows(size, "-", "", from(b'A')),
            rows(size, ".", " ", from(b'a')),
            rows(size, "-1", " ", number),
            rows(size, "0", ",", number),
        ] {
            let border = "\n+-----+-----+\n";
            let bands: Vec<_> = rows.chunks(size.isqrt()).map(|it| it.join("\n")).collect();
            for text in [
                rows.join(" "),
                rows.join("\n"),
                format!("Title{border}{}{border}", bands.join(border)),
                bands.join("\n\n"),
            ] {
                let twice = format!("{text}\n\n{text}\n{PUZZLE}\n");
                assert_eq!(read(&twice, None), [&expected, &expected, PUZZLE], "{text}");
            }
        }
        let arrays = rows(size, "0", ",", number).join("],\n[");
        for text in [
            expected.clone(),
            format!("id,puzzle\n1,{expected}"),
            format!(r#"{{"puzzle":"{expected}"}}"#),
            format!(r#"{{"puzzle":[[{arrays}]]}}"#),
            rows(size, "", ",", number).join("\n"),
        ] {
            assert_eq!(read(&text, None), [expected.as_str()], "{text}");
        }
    }
}

#[test]
fn other_sizes_are_read_only_when_the_size_is_given() {
    for size in [4, 6, 8, 12] {
        let (rows, line) = (usual_rows(size), usual_rows(size).concat());
        for text in [
            line.clone(),
            rows.join("\n"),
            rows.join(" "),
            format!(r#"{{"puzzle":"{line}"}}"#),
            format!("{rows:?}"),
        ] {
            assert_eq!(read(&text, Some(size)), [line.as_str()], "{text}");
        }
        for text in [line, rows.join("\n")] {
            let items = read(&text, None);
            assert!(items[0].ends_with(&format!("--size {size}")), "{items:?}");
        }
    }
    let items = read(PUZZLE, Some(6));
    assert_eq!(items, ["1: expected 36 cells for a 6x6 board, found 81"]);
}

#[test]
fn a_classic_line_that_is_cut_short_is_no_small_board() {
    for length in [16, 25, 36, 64] {
        for count in [1, length] {
            let cut = format!("{}\n", &PUZZLE[..length]).repeat(count);
            let items = read(&format!("{PUZZLE}\n{cut}{PUZZLE}\n"), None);
            let [first, damaged @ .., last] = &items[..] else {
                panic!("{items:?}");
            };
            assert_eq!([first, last], [PUZZLE; 2]);
            let is_damage = |it: &String| it.contains("expected 81 cells") || it.contains("--size");
            assert!(
                !damaged.is_empty() && damaged.iter().all(is_damage),
                "{items:?}"
            );
        }
    }
}

#[test]
fn a_damaged_large_board_spoils_no_other() {
    let (grid, line) = (usual_rows(16).join("\n"), usual_rows(16).concat());
    for (damaged, message) in [
        (
            line[1..].to_owned(),
            "expected 256 cells for a 16x16 board, found 255",
        ),
        (
            line.replacen('.', "Z", 1),
            "unexpected character 'Z' at r1c1",
        ),
        (grid[17..].to_owned(), "expected 16 rows, found 15"),
        (
            grid[..grid.len() - 1].to_owned(),
            "expected 16 cells in row 16, found 15",
        ),
    ] {
        let items = read(&format!("{grid}\n\n{damaged}\n\n{grid}\n"), None);
        assert_eq!(items.len(), 3, "{items:?}");
        assert!(items[1].starts_with(&format!("18: {message}")), "{items:?}");
        assert_eq!([&items[0], &items[2]], [&line; 2]);
    }
}

#[test]
fn attempts_may_have_any_size() {
    let lines = [4, 6, 4, 16, 9].map(|size| usual_rows(size).concat());
    let text = lines.join("\tmultiple\n");
    let attempts =
        Reader::with_options(text.as_bytes(), crate::attempts()).map(|it| describe(it.unwrap()));
    assert_eq!(attempts.collect::<Vec<_>>(), lines);
}

#[test]
fn a_size_is_advised_only_if_the_digits_fit_it() {
    for count in [16, 25, 36, 64] {
        let expected = format!("1: expected 81 cells, found {count}");
        assert_eq!(read(&PUZZLE[..count], None), [expected]);
    }
    assert!(read(&"1...5".repeat(5), None)[0].ends_with("give --size 5"));
}
