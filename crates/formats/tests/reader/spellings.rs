//! The many ways to write the same sound board.

use super::{PUZZLE, SOLUTION, read, read_template, rows};
use sudokud_core::board::Board;
use sudokud_core::puzzle::Position;

macro_rules! samples {
    ($($name:literal),* $(,)?) => {
        [$(($name, &include_bytes!(concat!("../../../../tests/samples/", $name))[..])),*]
    };
}

#[track_caller]
fn assert_reads_as(count: usize, templates: &[&str]) {
    for template in templates {
        assert_eq!(read_template(template), vec!["P"; count], "\n{template}");
    }
}

/// The puzzle's rows, each written by `write` from its number and its cells.
fn grid(blank: &str, separator: &str, write: fn(usize, String) -> String) -> String {
    let cells = |row: &str| -> Vec<_> {
        row.chars()
            .map(|cell| cell.to_string().replace('.', blank))
            .collect()
    };
    let numbered = (1..).zip(rows(PUZZLE));
    numbered
        .map(|(number, row)| write(number, cells(row).join(separator)) + "\n")
        .collect()
}

#[test]
fn samples_start_with_the_same_puzzle() {
    let lists = samples![
        "list.txt",
        "table.csv",
        "collection.json",
        "lines.jsonl",
        "games.opensudoku"
    ];
    for (name, bytes) in lists {
        let items = read(bytes);
        assert!(
            items.len() == 3 && items.iter().all(|item| item.len() == 81),
            "{name}: {items:?}"
        );
        assert_eq!(items[0], PUZZLE, "{name}");
    }
    for (name, bytes) in samples!["boxed.txt", "saved.sdk", "sheet.csv", "array.py"] {
        assert_eq!(read(bytes), [PUZZLE], "{name}");
    }
}

#[test]
fn lines_may_have_any_blank_and_any_company() {
    for blank in ["0", "_", "-", "*", "x", "X", "·"] {
        assert_reads_as(
            1,
            &[&PUZZLE.replace('.', blank), &grid(blank, "", |_, row| row)],
        );
    }
    assert_reads_as(
        1,
        &[
            "#12 $P",
            "[12] $P",
            "$P#easy",
            "$P;2.5/1.2",
            "=\"$P\"",
            "'$P",
            "# $S\n$P",
        ],
    );
    assert_reads_as(1, &[&rows(PUZZLE).join("/"), "$S $P", "$P\n\x1a"]);
    assert_reads_as(
        2,
        &[
            "2\n$P\n$P",
            "1000\n$P\n$P\nDone",
            "Easy\n$P\nHard\n$P",
            "$P\nlevel: 3\n$P",
        ],
    );
    assert_reads_as(
        2,
        &[
            "$P\n----------\n$P",
            "$P\n$G",
            "$G\n$P",
            "$G\n$G",
            "$G\n=========\n$G",
        ],
    );
}

#[test]
fn titles_and_captions_may_look_like_cells() {
    let banner = format!("== Puzzle 1 {}", "-".repeat(70));
    for title in [
        "Sudoku #1234567",
        "No. 12345",
        "12.",
        "--- 1 ---",
        "20240115",
        "; note",
        &banner,
    ] {
        assert_reads_as(2, &[&format!("{title}\n$G\n{title}\n$G")]);
    }
    assert_reads_as(
        2,
        &[
            &format!("$G\n.{}.\n$G", "-".repeat(79)),
            "First\n$G\n--- 2 ---\n$G",
        ],
    );
    assert_reads_as(2, &["$P\n2.5\n$P\n3.1", "$P\n% note\n$P"]);
}

#[test]
fn grids_may_have_labels_and_unwritten_blanks() {
    let lettered = grid(".", " ", |number, row| {
        format!("{} | {row}", char::from(b'@' + number as u8))
    });
    assert_reads_as(
        1,
        &[
            &format!("    1 2 3 4 5 6 7 8 9\n{lettered}"),
            &format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                grid("", ",", |number, row| format!("{},{row}", number - 1))
            ),
            &grid("", "\t", |_, row| row),
            &grid("", ";", |_, row| row + ";"),
            &grid("", "\",\"", |_, row| format!("\"{row}\"")),
            &grid(" ", " | ", |_, row| format!("| {row} |\n+---+---+")),
            &grid(" ", " ", |_, row| {
                format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..])
            }),
            &grid("\x1b[2m·\x1b[0m", " ", |_, row| {
                format!("│{}│", row.replace("5 ", "[5]"))
            }),
            &grid(".", "", |_, row| row + "\n"),
            grid("", ",", |_, row| row)
                .replace('\n', ",")
                .strip_suffix(',')
                .unwrap(),
        ],
    );
    let sheet = grid("", ",", |_, row| row);
    assert_reads_as(2, &[&format!("{sheet},,,,,,,,\n{sheet},,,,,,,,\n")]);
}

#[test]
fn a_row_of_blanks_is_not_a_border() {
    let board = format!(".........{}.........", &PUZZLE[9..72]);
    let dashes = rows(&board).join("\n").replace('.', "-");
    let sheet: Vec<_> = rows(&board)
        .iter()
        .map(|row| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(",")
                .replace('.', "")
        })
        .collect();
    assert_eq!(read(dashes), [board.as_str()]);
    assert_eq!(read(sheet.join("\n")), [board.as_str()]);
}

#[test]
fn tables_may_have_any_columns() {
    assert_reads_as(
        2,
        &[
            "solution;puzzle\n$S;$P\n$S;$P",
            "Export of May, 2024\n\nid|raetsel\n1|$P\n|\n2|$P",
            "puzzle_id,grid\n1,$P\npuzzle_id,grid\n2,$P",
            "puzzle,note\n$P,\"one,\ntwo\"\n$P,three",
            "note,puzzle\n\"one,\ntwo\",$P\n\"three,\nfour\",$P",
            "puzzle,name\n$P,Inkala\n$P,Inkala, Arto",
            "Sudoku, easy\n$G\n\nSudoku, hard\n$G",
        ],
    );
}

#[test]
fn arrays_may_be_in_any_language() {
    let arrays = |blank, separator| grid(blank, separator, |_, row| format!("[{row}],"));
    assert_reads_as(
        1,
        &[
            &format!("array([{}], dtype=int8)", arrays("0", ", ")),
            &format!("board = [\n{}]\nprint(board)", arrays("None", ", ")),
            &format!(
                "int[][] b = new int[][] {{\n{}}};",
                grid("0", ",", |_, row| format!("{{{row}}},"))
            ),
            &format!("[{}]", grid("0", ". ", |_, row| format!("[{row}.]"))),
            &format!("[\n{}]", grid("0", ",\n", |_, row| row + ",")),
            &format!("{:?}", rows(PUZZLE)),
            &format!(
                "Input: board = {:?}\nOutput: {:?}",
                rows(PUZZLE),
                rows(SOLUTION)
            ),
            "{'id': 1, 'data': '$P', 'full': '$S'}",
            "[[1, \"$P\", \"$S\"]]",
            "<a><!-- $S --><puzzle><![CDATA[$P]]></puzzle><solution>$S</solution></a>",
        ],
    );
}

#[test]
fn pencil_marks_are_read_in_each_form() {
    let marks = |cell: Position| match PUZZLE.as_bytes()[cell.index(9)] {
        b'.' => [SOLUTION.as_bytes()[cell.index(9)] - b'0', 1, 9]
            .into_iter()
            .collect(),
        given => [given - b'0'].into_iter().collect(),
    };
    let board = Board::from_candidates(std::array::from_fn(|index| marks(Position::at(index, 9))));
    let text = board.candidates_text();
    let [(_, forum)] = samples!["marks.txt"];
    assert_eq!(read(forum), [text.as_str()]);
    assert_eq!(read(format!("id7 {text}")), [text.as_str()]);
    assert_eq!(
        read(format!(
            "{{\"board\":\"{board}\",\"candidates\":\"{text}\"}}"
        )),
        [text.as_str()]
    );
    assert!(read(&text[1..])[0].contains("candidates: unexpected"));
}

#[test]
fn a_sheet_may_have_cells_in_exponent_notation() {
    for exponent in ["E+00", "e+00", ".00E+00"] {
        let cell = |found| match found {
            '.' => String::new(),
            digit => format!("{digit}{exponent}"),
        };
        let line = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(",") + "\n";
        let sheet: String = super::rows(super::PUZZLE).into_iter().map(line).collect();
        assert_eq!(super::read(sheet), [super::PUZZLE], "{exponent}");
    }
}

#[test]
fn classic_grids_with_heavy_lines_are_read() {
    let drawn = |[top, thin, thick, bottom]: [&str; 4], bar: &str| {
        let mut text = format!("{top}\n");
        for (index, row) in rows(PUZZLE).into_iter().enumerate() {
            for (column, cell) in row.chars().enumerate() {
                text += &format!("{} {cell} ", if column % 3 == 0 { "┃" } else { bar });
            }
            let below = [thin, thin, if index == 8 { bottom } else { thick }][index % 3];
            text += &format!("┃\n{below}\n");
        }
        text
    };
    let ruled = [
        "┏━━━┯━━━┯━━━┳━━━┯━━━┯━━━┳━━━┯━━━┯━━━┓",
        "┠───┼───┼───╂───┼───┼───╂───┼───┼───┨",
        "┣━━━┿━━━┿━━━╋━━━┿━━━┿━━━╋━━━┿━━━┿━━━┫",
        "┗━━━┷━━━┷━━━┻━━━┷━━━┷━━━┻━━━┷━━━┷━━━┛",
    ];
    let open = [
        "┏━━━━━━━━━━━┳━━━━━━━━━━━┳━━━━━━━━━━━┓",
        "┃           ┃           ┃           ┃",
        "┣━━━━━━━━━━━╋━━━━━━━━━━━╋━━━━━━━━━━━┫",
        "┗━━━━━━━━━━━┻━━━━━━━━━━━┻━━━━━━━━━━━┛",
    ];
    assert_eq!(read(drawn(ruled, "│") + &drawn(open, " ")), [PUZZLE; 2]);
}
