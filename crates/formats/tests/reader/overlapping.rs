//! Overlapping grids, as people draw them.

use std::io::{self, Cursor, Read};

use sudokud_core::engine::{Mode, Options as SolveOptions, Solver};
use sudokud_core::puzzle::{Arrangement, DigitSet, Position, Puzzle, Rules};
use sudokud_formats::{BoardJson, Defaults, Options, Reader};

use super::{PUZZLE, interactive, rows, with_defaults};

/// Two of every five cells of a solution.
fn puzzle(grids: &[Position]) -> Puzzle {
    let empty = Puzzle::new(Rules::new(9).unwrap().with_grids(grids).unwrap());
    let grid = Solver::new()
        .solve_puzzle(&empty, SolveOptions::new(Mode::Any))
        .solution
        .unwrap();
    let given = |(index, digit)| match index % 5 {
        0 | 2 => DigitSet::only(digit).bits(),
        _ => empty.rules().digits().bits(),
    };
    Puzzle::from_sets(
        empty.rules().clone(),
        grid.digits().enumerate().map(given).collect(),
    )
}

fn corners(places: &[(u8, u8)]) -> Vec<Position> {
    Vec::from_iter(places.iter().map(|it| Position::new(it.0, it.1).unwrap()))
}

fn samurai() -> Puzzle {
    puzzle(&Arrangement::ALL[0].grids())
}

/// Its rows, with these marks for a blank, for a place between grids, and between cells and boxes.
fn draw(puzzle: &Puzzle, [blank, hole, gap, wall]: [&str; 4]) -> Vec<String> {
    let (height, width) = puzzle.rules().extent();
    let cell = |row, column| {
        let cell = Position::new(row, column).unwrap();
        let mark = puzzle.rules().index(cell).map_or(hole, |_| blank);
        puzzle.digit(cell).map_or(mark.into(), |it| it.to_string())
    };
    let line = |row| {
        let cells = Vec::from_iter((1..=width as u8).map(|column| cell(row, column)));
        Vec::from_iter(cells.chunks(3).map(|it| it.join(gap))).join(wall)
    };
    (1..=height as u8).map(line).collect()
}

fn read_with(text: &str, options: Options) -> Vec<Result<Puzzle, String>> {
    let records = Reader::with_options(text.as_bytes(), options);
    Vec::from_iter(records.map(|it| it.unwrap().board.map_err(|it| it.to_string())))
}

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    read_with(text, Options::default())
}

#[test]
fn each_arrangement_is_read_in_each_way_of_drawing_it() {
    let mirrored = [
        corners(&[(1, 7), (7, 1)]),
        corners(&[(1, 10), (4, 1), (7, 7), (10, 13), (13, 4)]),
    ];
    for grids in Arrangement::ALL.iter().map(|it| it.grids()).chain(mirrored) {
        let puzzle = puzzle(&grids);
        assert_eq!(
            read(&BoardJson::from(&puzzle).to_string()),
            [Ok(puzzle.clone())]
        );
        let canvas = draw(&puzzle, [".", " ", "", ""]);
        let trimmed =
            |rows: Vec<String>| Vec::from_iter(rows.iter().map(|it| it.trim_end())).join("\n");
        let banded = |rows: Vec<String>, between| {
            Vec::from_iter(rows.chunks(3).map(|it| it.join("\n"))).join(between)
        };
        for text in [
            canvas.join("\n"),
            canvas.join("\r\n"),
            canvas.concat(),
            trimmed(draw(&puzzle, ["0", " ", " ", " "])),
            trimmed(draw(&puzzle, ["0", "*", "", ""])),
            trimmed(draw(&puzzle, [".", ".", "", ""])),
            draw(&puzzle, ["0", "", ",", ","]).join("\n"),
            draw(&puzzle, [".", "", "\t", "\t"]).join("\n"),
            banded(
                draw(&puzzle, ["_", " ", " ", " | "]),
                "\n------+-------+------\n",
            ),
            banded(draw(&puzzle, [".", " ", " ", "  "]), "\n\n"),
        ] {
            assert_eq!(read(&text), [Ok(puzzle.clone())], "\n{text}");
            let twice = format!("Samurai of the day\n{text}\n\n\nAnother\n{text}\n");
            assert_eq!(
                read(&twice),
                [Ok(puzzle.clone()), Ok(puzzle.clone())],
                "\n{twice}"
            );
        }
    }
}

#[test]
fn an_arrangement_with_no_name_is_read_from_its_outline() {
    for grids in [
        corners(&[(1, 1), (7, 7), (13, 13)]),
        corners(&[(1, 1), (9, 9)]),
    ] {
        let puzzle = puzzle(&grids);
        assert_eq!(
            read(&draw(&puzzle, [".", " ", " ", " "]).join("\n")),
            [Ok(puzzle)]
        );
    }
}

#[test]
fn classic_grids_beside_and_below_each_other_stay_classic() {
    let pair = Vec::from_iter(rows(PUZZLE).iter().map(|it| format!("{it}   {it}"))).join("\n");
    for reading in read(&format!("{pair}\n{}", rows(PUZZLE).join("\n"))) {
        assert!(!reading.is_ok_and(|it| it.as_board().is_none()));
    }
    let mixed = format!(
        "{}\n\n{}\n",
        draw(&samurai(), [".", " ", "", ""]).join("\n"),
        rows(PUZZLE).join("\n")
    );
    assert_eq!(
        read(&mixed),
        [
            Ok(samurai()),
            Ok(PUZZLE.parse::<sudokud_core::board::Board>().unwrap().into())
        ]
    );
}

#[test]
fn a_drawing_after_classic_boards_is_read_too() {
    let canvas = draw(&samurai(), [".", " ", "", ""]).join("\n");
    for first in [PUZZLE.to_owned(), rows(PUZZLE).join("\n")] {
        assert_eq!(
            read(&format!("{first}\n\n{canvas}\n"))[1..],
            [Ok(samurai())]
        );
    }
}

#[test]
fn a_short_row_is_named_and_costs_the_next_puzzle_nothing() {
    let whole = draw(&samurai(), [".", " ", "", ""]);
    let mut short = whole.clone();
    short[7].pop();
    let message = "expected 21 cells in row 8 for a samurai, found 20";
    let text = format!("{}\n\n{}\n", short.join("\n"), whole.join("\n"));
    assert_eq!(read(&text), [Err(message.into()), Ok(samurai())]);
}

#[test]
fn bare_cells_that_may_lie_in_two_ways_need_the_grids_to_be_given() {
    let grids = corners(&[(1, 7), (7, 1)]);
    let (puzzle, given) = (
        puzzle(&grids),
        Defaults::default().with_grids(&grids).unwrap(),
    );
    assert!(
        read(&puzzle.to_string())[0]
            .as_ref()
            .unwrap_err()
            .contains("--grids")
    );
    let lines = format!("{puzzle}\n{}\n{puzzle}\n", &puzzle.to_string()[1..]);
    let short = Err("expected 153 cells for a board of 2 9x9 grids, found 152".into());
    assert_eq!(
        read_with(&lines, with_defaults(given)),
        [Ok(puzzle.clone()), short, Ok(puzzle)]
    );
    assert_eq!(read(&samurai().to_string()), [Ok(samurai())]);
}

#[test]
fn a_record_with_grids_is_read_among_other_facts_but_not_among_other_rules() {
    let puzzle = puzzle(&corners(&[(1, 1), (4, 7)]));
    let grids = r#""grids":[{"row":1,"column":1},{"row":4,"column":7}]"#;
    let record = |more| format!(r#"{{"name":"a","height":12,{grids},"cells":"{puzzle}"{more}}}"#);
    assert_eq!(read(&record("")), [Ok(puzzle.clone())]);
    assert!(
        read(&record(r#","cages":[[1,2]]"#))[0]
            .as_ref()
            .unwrap_err()
            .contains("cages")
    );
}

#[test]
fn a_drawing_that_arrives_line_by_line_is_one_puzzle() {
    let lines = draw(&samurai(), [".", " ", "", ""])
        .into_iter()
        .map(|it| Cursor::new(it + "\n"));
    let source = lines.fold(Box::new(io::empty()) as Box<dyn Read>, |all, it| {
        Box::new(all.chain(it))
    });
    let records = interactive(source);
    assert_eq!(
        Vec::from_iter(records.map(|it| it.unwrap().board.unwrap())),
        [samurai()]
    );
}
