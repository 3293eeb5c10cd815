//! What one line of text is.

use super::found::Found;
use super::row::{self, Row};
use super::words::{self, Cells, Segments};
use super::{board_words, canvas};
use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::variants;

/// The size of the largest board.
const MAX_SIZE: usize = 25;
/// What `solve` writes in place of a solution.
const OUTCOMES: [&str; 7] = [
    "unique",
    "multiple",
    "solvable",
    "unsolvable",
    "conflict",
    "malformed",
    "gave_up",
];

/// A line of more cells than this is a damaged board.
const WIDEST_ROW: usize = 27;
/// A line of more words is not searched for cells, which would take many times its memory.
const MAX_WORDS: usize = 1 << 15;

pub(crate) enum Line {
    Blank,
    /// A line of a grid's frame. That of a jigsaw or a killer holds rules.
    Border {
        has_rules: bool,
    },
    Comment,
    Text,
    Row(Row),
    Boards(Vec<Found>),
    /// Items of Interactive Sudoku Solver, which may be only a part of a puzzle.
    Iss(String),
}

impl From<Cause> for Line {
    fn from(cause: Cause) -> Self {
        Self::Boards(vec![cause.into()])
    }
}

impl Line {
    pub(crate) fn board(reading: Reading) -> Self {
        Self::Boards(vec![Found::Board(reading)])
    }

    /// `open_size` is that of the grid whose rows are being read.
    pub(crate) fn of(line: &str, defaults: &Defaults, open_size: Option<usize>) -> Self {
        if let Some(reading) = canvas::in_line(line, defaults) {
            return Self::board(reading);
        }
        let is_classic = open_size.unwrap_or(defaults.likeliest_size()) == 9;
        match is_classic.then(|| Row::plain(line)).flatten() {
            Some(row) => Self::Row(row),
            None => Self::of_any(line, defaults, open_size),
        }
    }

    fn of_any(line: &str, defaults: &Defaults, open_size: Option<usize>) -> Self {
        let text = &*words::normalize(line);
        let trimmed = text.trim_matches([' ', '\x1a', '\x0c']);
        if trimmed.is_empty() {
            return Self::Blank;
        }
        if let Some(has_rules) = drawn_border(line) {
            return Self::Border { has_rules };
        }
        if is_comment(trimmed) {
            return Self::Comment;
        }
        if let Some(outcome) = only_outcome(trimmed) {
            return Cause::OnlyOutcome(outcome).into();
        }
        let boards = board_words::find(text, defaults);
        match variants::find(line.trim(), defaults) {
            // Beside a board, or after "Source", such a link only says where the board came from.
            Some(Err(damage))
                if damage.0.is_unread_link() && (!boards.is_empty() || is_source(trimmed)) => {}
            Some(reading) => return Self::board(reading),
            None => {}
        }
        match variants::iss::find(trimmed) {
            Some((before, items)) if !board_words::find(before, defaults).is_empty() => {
                Cause::RulesBeside(printable(&items)).into()
            }
            Some((_, items)) => Self::Iss(items),
            None if !boards.is_empty() => Self::Boards(boards),
            None => cells_of(text, defaults, open_size),
        }
    }
}

/// `#12` may number a board.
fn is_comment(text: &str) -> bool {
    let is_numbered = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit() || it == '.');
    text.starts_with("//")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| !is_numbered(rest))
}

fn is_source(text: &str) -> bool {
    let first = words::words(text).next().unwrap_or_default();
    ["source", "from", "url", "link"]
        .iter()
        .any(|it| first.eq_ignore_ascii_case(it))
}

/// The outcome in a line of our own output that stands for a board, and has none.
fn only_outcome(text: &str) -> Option<&'static str> {
    let first = text.split('\t').next()?;
    let in_title = || text.contains(": malformed: ").then_some("malformed");
    OUTCOMES
        .into_iter()
        .find(|&it| it == first)
        .or_else(in_title)
}

/// The line of all the `cells` of a board, which must be in even groups.
fn one_grid(cells: &[Symbol], is_even: bool, size: usize, defaults: &Defaults) -> Line {
    match is_even {
        true => Line::Boards(vec![Found::of_grid(cells, size, defaults)]),
        false => Cause::UnevenGroups.into(),
    }
}

/// If `line` has the strokes of a drawn border, whether it also has a cage's sum or the edge of a
/// region that stops short of the frame.
fn drawn_border(line: &str) -> Option<bool> {
    let line = line.trim();
    let is_stroke = |it: char| matches!(it, '─' | '━' | '═' | '┄' | '╌');
    let is_drawing = |it: char| matches!(it, '\u{2500}'..='\u{257f}' | ' ' | '0'..='9');
    if line.is_ascii() || !line.contains(is_stroke) || !line.chars().all(is_drawing) {
        return None;
    }
    let has_sum = line.contains(|it: char| it.is_ascii_digit());
    Some(
        line.starts_with(['┏', '┣', '┠', '┃'])
            && (has_sum || (line.contains("━━━") && line.contains("   "))),
    )
}

/// A line with no long word: a row, a board in groups of cells, a border or text.
fn cells_of(text: &str, defaults: &Defaults, open_size: Option<usize>) -> Line {
    if text.len() > 2 * MAX_WORDS && words::words(text).nth(MAX_WORDS).is_some() {
        return if text.contains(char::is_alphabetic) {
            Line::Text
        } else {
            Cause::UnknownLayout.into()
        };
    }
    let sizes = open_size.into_iter().chain(defaults.sizes());
    let segments = Segments::of(text, |count| {
        sizes.clone().any(|it| count == it || count == it * it)
    });
    let mut best = (usize::MAX, 0, Vec::new());
    for size in sizes {
        let parts = parts_of(text, &segments, size);
        let distance = match &parts[..] {
            [Cells { symbols, .. }] if symbols.len() == size * size => 0,
            [Cells { symbols, .. }] if Some(size) == open_size && Row::has_width(symbols, size) => {
                0
            }
            [Cells { symbols, .. }] => symbols.len().abs_diff(size),
            rows => rows.len().abs_diff(size) + if is_square(rows) { 0 } else { MAX_SIZE },
        };
        if distance < best.0 {
            best = (distance, size, parts);
        }
        if distance == 0 {
            break;
        }
    }
    let (_, size, mut parts) = best;
    if !text.contains(char::is_alphanumeric) && !are_blanks(text, &parts, size, open_size) {
        return Line::Border { has_rules: false };
    }
    match &parts[..] {
        [] => Line::Text,
        [Cells { symbols, is_even }]
            if symbols.len() == size * size && cells::suit(symbols, size, defaults) =>
        {
            one_grid(symbols, *is_even, size, defaults)
        }
        [_] => match Row::of(text, parts.remove(0), size, segments.has_other_words) {
            Some(row) if row::filled(&row.cells).len() > WIDEST_ROW && !row.may_be_title => {
                cells::wrong_count(&row.cells, defaults).into()
            }
            row => row.map_or(Line::Text, Line::Row),
        },
        rows => nested(rows, size, defaults, segments.has_other_words),
    }
}

/// The longest run of cells in a line or, if it is a nested array, each of its rows.
fn parts_of(text: &str, segments: &Segments, size: usize) -> Vec<Cells> {
    if let Some(symbols) = words::fields(text, size) {
        return vec![Cells {
            symbols,
            is_even: true,
        }];
    }
    let parts = segments.runs.iter().map(|run| words::cells(run, size));
    let (rows, short): (Vec<_>, Vec<_>) = parts.partition(|it| it.symbols.len() >= 3);
    if rows.len() >= 3 && (2 * rows.len() > size.min(9) || is_square(&rows)) {
        return rows;
    }
    Vec::from_iter(
        short
            .into_iter()
            .chain(rows)
            .max_by_key(|it| it.symbols.len()),
    )
}

fn is_square(rows: &[Cells]) -> bool {
    rows.iter().all(|it| it.symbols.len() == rows.len())
}

/// Whether a line with no digit is an empty row or board, and not a border.
fn are_blanks(text: &str, parts: &[Cells], size: usize, open_size: Option<usize>) -> bool {
    let mut symbols = parts.iter().flat_map(|it| &it.symbols);
    let count = symbols.clone().count();
    let has_width = match symbols.clone().next() {
        Some(Symbol::Empty) => true,
        Some(Symbol::Blank(b'.')) => {
            count == size * size
                || open_size.map_or((4..=MAX_SIZE).contains(&count), |it| count <= it)
        }
        Some(Symbol::Blank(_)) => count == size && parts.len() == 1,
        _ => false,
    };
    has_width
        && !text.contains('+')
        && symbols
            .next()
            .is_some_and(|first| symbols.all(|it| it == first))
}

fn nested(rows: &[Cells], size: usize, defaults: &Defaults, has_other_words: bool) -> Line {
    let cells: Vec<_> = rows
        .iter()
        .flat_map(|it| it.symbols.iter().copied())
        .collect();
    let width = |row: usize| rows[row].symbols.len();
    match (0..rows.len()).find(|&row| width(row) != size) {
        None if rows.len() == size && cells::suit(&cells, size, defaults) => {
            one_grid(&cells, rows.iter().all(|it| it.is_even), size, defaults)
        }
        _ if is_square(rows) && rows.iter().all(|it| it.is_even) => {
            cells::wrong_count(&cells, defaults).into()
        }
        // Prose may have several numbers in it.
        _ if has_other_words
            && (2 * cells.len() < size * size || rows.iter().any(|it| !it.is_even)) =>
        {
            Line::Text
        }
        Some(row) => Cause::RowWidth {
            size,
            row: row + 1,
            found: width(row),
        }
        .into(),
        None => Cause::RowCount {
            size,
            found: rows.len(),
        }
        .into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_row_is_read_as_any_line_would_be() {
        let mut rng = fastrand::Rng::with_seed(1);
        let random = (0..5_000).map(|_| {
            String::from_iter((0..9).map(|_| char::from(b"...00123456789"[rng.usize(..14)])))
        });
        for cells in random.chain(["123456789", "012345678", "15.1.2024"].map(String::from)) {
            let spaced = Vec::from_iter(cells.chars().map(String::from)).join(" ");
            for (line, open_size) in [(&cells, None), (&spaced, None), (&spaced, Some(9))] {
                let any = Line::of_any(line, &Defaults::default(), open_size);
                let is_same = |row| matches!(any, Line::Row(it) if it == row);
                assert!(Row::plain(line).is_none_or(is_same), "{line}");
            }
        }
    }
}
