//! Claims that hold in every layout, checked on seeded random boards.

use std::io::{self, Read};

use fastrand::Rng;

use super::layouts::{self, Rows};
use super::{PUZZLE, Reader, SOLUTION, read, read_from, rows};

/// Boards without clashes: a known solution with its digits renamed and some of them blanked.
/// The diagonal stays, as an empty tenth row of a sheet would be spacing and not damage.
fn random_boards(rng: &mut Rng, count: usize) -> Vec<Rows> {
    let mut board = || {
        let mut digits = *b"123456789";
        rng.shuffle(&mut digits);
        let cell = |(index, digit): (usize, u8)| {
            if index % 10 == 0 || rng.u8(..3) == 0 {
                char::from(digits[usize::from(digit - b'1')])
            } else {
                '.'
            }
        };
        let cells: String = SOLUTION.bytes().enumerate().map(cell).collect();
        rows(&cells).into_iter().map(str::to_owned).collect()
    };
    (0..count).map(|_| board()).collect()
}

fn damage(rng: &mut Rng, board: &mut Rows) {
    let (row, column) = (rng.usize(..9), rng.usize(..9));
    match rng.u8(..6) {
        0 => drop(board[row].remove(column)),
        1 => board[row].insert(column, '7'),
        2 => board[row].replace_range(column..=column, ["@", "o", "é"][row % 3]),
        3 => drop(board.remove(row)),
        4 => board.insert(row, "4.2...7.1".to_owned()),
        _ => board[row].truncate(column.max(1)),
    }
}

#[track_caller]
fn assert_only_damage_is_at(index: usize, boards: &[Rows], text: &str) {
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let found: Vec<_> = records
        .iter()
        .map(|record| record.board.as_ref().ok().map(ToString::to_string))
        .collect();
    let mut expected: Vec<_> = boards.iter().map(|rows| Some(rows.concat())).collect();
    expected[index] = None;
    assert_eq!(found, expected, "\n{text}\n{records:#?}");
}

/// Gives out its bytes in reads of random lengths.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let longest = if self.1.bool() { 50 } else { 200 };
        let length = self.1.usize(1..=longest).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let with_endings = |ending| text.replace("\r\n", "\n").replace('\n', ending);
    [
        text.into(),
        with_endings("\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        with_endings("\r\n").into(),
        marked.into(),
    ]
}

#[test]
fn every_encoding_and_split_into_reads_gives_the_same_records() {
    let mut rng = Rng::with_seed(1);
    for layout in &layouts::ALL {
        for count in 1..8 {
            let boards = random_boards(&mut rng, count);
            let text = layout.write(&boards);
            let cells: Vec<_> = boards.iter().map(|rows| rows.concat()).collect();
            assert_eq!(read(&text), cells, "{}:\n{text}", layout.name);

            let whole: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
            for bytes in encodings(&text) {
                let split = Reader::new(Trickle(&bytes, rng.fork())).map(Result::unwrap);
                assert_eq!(split.collect::<Vec<_>>(), whole, "{}:\n{text}", layout.name);
            }
        }
    }
}

#[test]
fn a_damaged_board_leaves_its_neighbours_in_place() {
    let mut rng = Rng::with_seed(2);
    for layout in &layouts::ALL {
        for _ in 0..100 {
            let (mut boards, index) = (random_boards(&mut rng, 4), rng.usize(..4));
            damage(&mut rng, &mut boards[index]);
            assert_only_damage_is_at(index, &boards, &layout.write(&boards));
        }
    }
}

#[test]
fn a_json_line_cut_anywhere_is_one_damaged_record() {
    let boards = random_boards(&mut Rng::with_seed(3), 3);
    for layout in layouts::ALL
        .iter()
        .filter(|layout| layout.name.starts_with("jsonl"))
    {
        let lines = layout.write_each(&boards);
        for (index, line) in lines.iter().enumerate() {
            // A first line that is cut very short may be a title, and one that lacks only its last
            // brackets has all its cells.
            let margin = if index == 0 { 50 } else { 0 };
            for length in 1 + margin..line.len() - margin / 5 {
                let mut lines = lines.clone();
                lines[index].truncate(length);
                assert_only_damage_is_at(index, &boards, &layout.join(&lines));
            }
        }
    }
}

#[test]
fn grids_with_nothing_between_them_are_never_read_out_of_step() {
    let mut rng = Rng::with_seed(4);
    let mut sound = 0;
    for _ in 0..200 {
        let (mut boards, index) = (random_boards(&mut rng, 6), rng.usize(..6));
        boards[index].remove(rng.usize(..9));
        let found = read(boards.concat().join("\n"));
        assert_eq!(found.len(), 6);
        for (found, board) in found.iter().zip(&boards) {
            assert!(*found == board.concat() || found.contains("row"), "{found}");
            sound += usize::from(*found == board.concat());
        }
    }
    assert!(sound > 200 * 4, "only {sound} neighbours were saved");
}

#[test]
fn long_files_lose_no_board() {
    let boards = random_boards(&mut Rng::with_seed(5), 1100);
    let cells: Vec<_> = boards.iter().map(|rows| rows.concat()).collect();
    for layout in &layouts::ALL {
        assert!(read(layout.write(&boards)) == cells, "{}", layout.name);
    }
    let grids = format!("{}\n\n", rows(PUZZLE).join("\n")).repeat(10_500);
    assert!(read(grids) == vec![PUZZLE; 10_500]);
}

#[test]
fn garbled_files_give_short_printable_messages() {
    let mut rng = Rng::with_seed(6);
    for layout in &layouts::ALL {
        for _ in 0..60 {
            let mut bytes = layout.write(&random_boards(&mut rng, 2)).into_bytes();
            for _ in 0..rng.usize(1..12) {
                let at = rng.usize(..bytes.len());
                bytes[at] = rng.choice(*b"\x1b\x07\x9b\xff\0\n\"[]{}<>,|#").unwrap();
            }
            for item in read_from(Trickle(&bytes, rng.fork())) {
                assert!(
                    item.len() <= 729 && !item.contains(char::is_control),
                    "{item:?}"
                );
            }
        }
    }
}

/// Spoils a board, or writes it in a way that the reader may not know.
fn mutate(rng: &mut Rng, board: &mut Rows) {
    let blank = rng.choice(["@", "o", "?", "~", "%", "□", "e"]).unwrap();
    let (row, column) = (rng.usize(..9), rng.usize(..9));
    match rng.u8(..6) {
        0 => damage(rng, board),
        1 => board
            .iter_mut()
            .for_each(|row| *row = row.replace('.', blank)),
        2 => board.iter_mut().for_each(|row| _ = row.remove(column)),
        3 => board[row].push_str("note"),
        4 => board.truncate(row.max(5)),
        _ => {}
    }
}

#[test]
fn no_board_is_dropped_or_misread_in_a_mix_of_mutated_layouts() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..1000 {
        let (mut text, mut places) = (String::new(), Vec::new());
        let next_line = |text: &str| text.matches('\n').count() as u64 + 1;
        for mut board in random_boards(&mut rng, 3) {
            let (cells, first) = (board.concat(), next_line(&text));
            mutate(&mut rng, &mut board);
            text += &rng.choice(&layouts::ALL).unwrap().write(&[board]);
            text += rng
                .choice(["\n\n\n", "\n\nNext one\n", "\n# next\n"])
                .unwrap();
            places.push((first..next_line(&text), cells));
        }
        let (records, errors): (Vec<_>, Vec<_>) =
            Reader::new(text.as_bytes()).partition(Result::is_ok);
        let records: Vec<_> = records.into_iter().flatten().collect();
        for (lines, cells) in places {
            let found: Vec<_> = records
                .iter()
                .filter(|record| lines.contains(&record.line))
                .collect();
            assert!(
                !found.is_empty() || !errors.is_empty(),
                "dropped {lines:?}:\n{text}\n{records:?}"
            );
            for board in found.iter().filter_map(|record| record.board.as_ref().ok()) {
                assert_eq!(board.to_string(), cells, "misread {lines:?}:\n{text}");
            }
        }
    }
}

#[test]
fn a_mutated_row_on_its_own_is_never_taken_for_a_title() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..1000 {
        let mut cells: Vec<_> = rng
            .choice(rows(PUZZLE))
            .unwrap()
            .chars()
            .map(String::from)
            .collect();
        cells[rng.usize(..9)] = rng.choice(["", "b", "77", "@"]).unwrap().to_owned();
        let row = cells
            .join(rng.choice(["", " ", ","]).unwrap())
            .replace('.', rng.choice([".", "0", "_"]).unwrap());
        let [above, below] = [(); 2].map(|()| {
            rng.choice([PUZZLE.to_owned(), rows(PUZZLE).join("\n")])
                .unwrap()
        });
        let text = format!("Title\n{above}\n{row}\n{below}\n");
        assert!(read(&text).iter().any(|item| item.contains(": ")), "{text}");
    }
}
