//! Writers of every layout, for the property tests. They take boards as rows of text, so that
//! they can write damaged ones too.

pub(super) type Rows = Vec<String>;

pub(super) struct Layout {
    pub(super) name: &'static str,
    /// What comes before, between and after the boards.
    frame: [&'static str; 3],
    board: fn(&Rows) -> String,
}

impl Layout {
    pub(super) fn write(&self, boards: &[Rows]) -> String {
        self.join(&self.write_each(boards))
    }

    pub(super) fn write_each(&self, boards: &[Rows]) -> Vec<String> {
        boards.iter().map(self.board).collect()
    }

    pub(super) fn join(&self, boards: &[String]) -> String {
        let [before, between, after] = self.frame;
        format!("{before}{}{after}", boards.join(between))
    }
}

fn spread(row: &str, separator: &str) -> String {
    let cells: Vec<_> = row.chars().map(String::from).collect();
    cells.join(separator)
}

fn each(rows: &Rows, separator: &str, write: impl Fn(&str) -> String) -> String {
    let rows: Vec<_> = rows.iter().map(|row| write(row)).collect();
    rows.join(separator)
}

fn banded(rows: &Rows, rule: &str, write: impl Fn(&str) -> String) -> String {
    let bands: Vec<_> = (rows
        .chunks(3)
        .map(|band| each(&band.to_vec(), "\n", &write)))
    .collect();
    bands.join(rule)
}

fn boxed(rows: &Rows) -> String {
    let inside = banded(
        rows,
        "\n├───────┼───────┤\n",
        |row| format!("│ {} │", spread(row, " ").replace('.', "·")),
    );
    format!("┌───┬───┐\n{inside}\n└───┴───┘")
}

fn leetcode(rows: &Rows) -> String {
    format!(
        "[{}]",
        each(rows, ",", |row| format!("[\"{}\"]", spread(row, "\",\"")))
    )
}

fn numbers(rows: &Rows, between_cells: &str, between_rows: &str) -> String {
    let row = |row: &str| format!("[{}]", spread(&row.replace('.', "0"), between_cells));
    format!("[{}]", each(rows, between_rows, row))
}

const LINES: [&str; 3] = ["", "\n", "\n"];
const PARAGRAPHS: [&str; 3] = ["", "\n\n", "\n"];

const fn layout(
    name: &'static str,
    frame: [&'static str; 3],
    board: fn(&Rows) -> String,
) -> Layout {
    Layout { name, frame, board }
}

pub(super) const ALL: [Layout; 23] = [
    layout("bare", LINES, |rows| rows.concat()),
    layout("stars", LINES, |rows| rows.concat().replace('.', "*")),
    layout("rated", LINES, |rows| {
        format!("00a1f3 {} 2.5", rows.concat())
    }),
    layout("commented", ["# list\n", "\n", ""], |rows| {
        format!("{} # easy", rows.concat())
    }),
    layout("rows on a line", LINES, |rows| rows.join(" ")),
    layout("csv", ["id,quiz,level\r\n", "\r\n", "\r\n"], |rows| {
        format!("7,{},\"so, so\"", rows.concat())
    }),
    layout("tsv with solutions", LINES, |rows| {
        format!("{}\t{}", super::SOLUTION, rows.concat())
    }),
    layout("grids", PARAGRAPHS, |rows| rows.join("\n")),
    layout("titled grids", LINES, |rows| {
        format!("Grid 01\n{}", rows.join("\n"))
    }),
    layout("dash grids", PARAGRAPHS, |rows| {
        rows.join("\n").replace('.', "-")
    }),
    layout("ruled grids", PARAGRAPHS, |rows| {
        banded(rows, "\n-----------\n", str::to_owned)
    }),
    layout("spaced bands", ["", "\n\n\n", ""], |rows| {
        banded(rows, "\n\n", |row| spread(row, " "))
    }),
    layout("boxes", LINES, boxed),
    layout("titled boxes", PARAGRAPHS, |rows| {
        format!("a.txt:3: unique\n{}", boxed(rows))
    }),
    layout("sheets", PARAGRAPHS, |rows| {
        each(rows, "\n", |row| spread(row, ",").replace('.', ""))
    }),
    layout("printed rows", PARAGRAPHS, |rows| {
        each(rows, "\n", |row| format!("[{}]", spread(row, ", ")))
    }),
    layout("json strings", ["[", ",", "]"], |rows| {
        format!("\"{}\"", rows.concat())
    }),
    layout(
        "json objects",
        ["{\"count\": 4, \"items\": [\n", ",\n", "\n]}"],
        |rows| format!("  {{\"id\": 1, \"puzzle\": \"{}\"}}", rows.concat()),
    ),
    layout("json arrays", ["[", ",\n", "]"], |rows| {
        numbers(rows, ",", ",")
    }),
    layout("jsonl objects", LINES, |rows| {
        format!("{{\"board\":{},\"id\":3}}", leetcode(rows))
    }),
    layout("jsonl arrays", LINES, leetcode),
    layout("numpy", LINES, |rows| numbers(rows, " ", "\n ")),
    layout("xml", ["<opensudoku>\n", "\n", "\n</opensudoku>"], |rows| {
        format!("  <game data=\"{}\"/>", rows.concat())
    }),
];
