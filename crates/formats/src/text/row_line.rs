//! One line of a drawn grid or of a 9×9 sheet.

use super::csv;
use crate::cells::{self, MIN_BOARD_CELLS, MIN_ROW_CELLS};
use crate::resemblance::{self, MIN_DAMAGED_WIDTH};
use crate::row::Row;
use sudokud_core::board::{Board, CELLS};
use sudokud_core::puzzle::DigitSet;

/// The longest label in front of a row, as in `A` or `r1`.
const MAX_LABEL_BYTES: usize = 2;
/// The most that a note, such as the star in `*17`, adds to a cell's candidates.
const MAX_NOTE_BYTES: usize = 2;
/// The longest word that can be one cell: all nine candidates and a note.
const MAX_CELL_BYTES: usize = 9 + MAX_NOTE_BYTES;
/// A row of pencil marks, with its padding and bars, is shorter than this.
const SPACED_ROW_BYTES_LIMIT: usize = 250;
/// Nine words with this many cells, eight to a word, are the rows of a damaged one-line board.
const MIN_CELLS_IN_NINE_ROWS: usize = 72;
/// The widths of the smaller boards.
const SMALL_WIDTHS: [usize; 2] = [4, 6];
/// The widths of the boards that use letters as digits.
const LARGE_WIDTHS: [usize; 3] = [12, 16, 25];
/// A row of such a board has this many digits or blanks, which tells it from a word.
const MIN_CELLS_IN_LARGE_ROW: usize = 3;

pub(super) enum GridLine {
    Empty,
    Border,
    /// Nine dashes, stars or underscores: a border, unless the grid writes its blanks that way.
    BorderOrBlanks(u8),
    Row(RowLine),
}

#[derive(Clone, Copy, Default)]
pub(super) struct RowLine {
    pub(super) row: Row,
    /// The first character that stands for a blank.
    pub(super) blank: Option<u8>,
    /// The last character of a label such as `A` or `r1` in front of nine cells.
    pub(super) label: Option<u8>,
    /// How many empty fields follow the ninth cell. With a label as well, the row may be read
    /// either way, and `row` starts with the label.
    pub(super) padding: usize,
    /// It was read as pencil marks: cells of several digits, or with notes such as `*17`.
    pub(super) has_pencil_marks: bool,
    /// Delimiters alone: a blank row of a sheet, or the space between two sheets.
    pub(super) is_empty: bool,
    /// It may be passed over, as a count or an id, unless it is a row of a small board.
    pub(super) may_be_title: bool,
}

impl From<Row> for RowLine {
    fn from(row: Row) -> Self {
        Self {
            row,
            ..Self::default()
        }
    }
}

/// Whether `text` is a row of nine plain cells, and so no row of a table of boards.
pub(super) fn is_well_formed_row(text: &str) -> bool {
    let Some(GridLine::Row(line)) = read(text, None) else {
        return false;
    };
    line.row.is_well_formed() && !line.has_pencil_marks && !line.is_empty
}

/// What `text` draws, if it is part of a grid. `width_above` is that of the row before it.
pub(super) fn read(text: &str, width_above: Option<usize>) -> Option<GridLine> {
    if let Some(line) = bare_row(text) {
        return Some(GridLine::Row(line));
    }
    let text = without_comment(text);
    let whole = read_cells(text, width_above);
    let is_sound =
        |line: &GridLine| matches!(line, GridLine::Row(line) if line.row.is_well_formed());
    if whole
        .as_ref()
        .is_some_and(|line| matches!(line, GridLine::Row(_)) && !is_sound(line))
        && let Some(row) = without_note(text)
    {
        return read_cells(row, width_above).filter(is_sound).or(whole);
    }
    whole
}

/// `text` up to a word in parentheses at its end, such as `(easy)`.
fn without_note(text: &str) -> Option<&str> {
    let (row, note) = text.trim_ascii_end().strip_suffix(')')?.rsplit_once(" (")?;
    (note.starts_with(char::is_alphabetic) && resemblance::may_pass_over(note)).then_some(row)
}

fn read_cells(text: &str, width_above: Option<usize>) -> Option<GridLine> {
    if let Some(line) = sheet_row(text) {
        return Some(GridLine::Row(line));
    }
    let words: Vec<_> = cells::words(text)
        .filter(|&word| word != "!" && word != "+")
        .collect();
    let characters = || {
        words
            .iter()
            .flat_map(|word| cells::significant(word))
            .filter(|&found| found != '!')
    };
    let compact = Row::from_characters(characters());

    if text
        .trim_matches([' ', '\t', ',', ';', '"', '\x0c', '\x1a'])
        .is_empty()
    {
        return Some(GridLine::Empty);
    }
    if is_border(text, &compact) {
        return Some(match characters().next() {
            Some(mark) if compact.is_well_formed() => GridLine::BorderOrBlanks(mark as u8),
            _ => GridLine::Border,
        });
    }
    let line = if compact.is_well_formed() {
        compact.into()
    } else if let Some(line) = pencil_mark_row(&words).or_else(|| labelled_row(&words)) {
        line
    } else {
        irregular_row(text, &words, compact, width_above)?
    };
    let blank = text.bytes().find(|&byte| cells::is_blank(byte));
    Some(GridLine::Row(RowLine { blank, ..line }))
}

/// The usual case: nine of `0-9` and `.`.
fn bare_row(text: &str) -> Option<RowLine> {
    let is_bare = text.len() == 9 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    let cell = |byte: u8| match byte {
        b'1'..=b'9' => Ok(DigitSet::only(byte - b'0')),
        _ => Ok(Board::ALL_DIGITS),
    };
    is_bare.then(|| RowLine {
        blank: text.bytes().find(|&byte| cells::is_blank(byte)),
        ..text.bytes().map(cell).collect::<Row>().into()
    })
}

fn without_comment(text: &str) -> &str {
    let is_note = |&at: &usize| text[at + 2..].starts_with(|next: char| next.is_ascii_digit());
    let hash = text
        .match_indices(" #")
        .map(|(at, _)| at)
        .find(|at| !is_note(at));
    hash.or_else(|| text.find(" //"))
        .map_or(text, |at| &text[..at])
}

fn is_border(text: &str, compact: &Row) -> bool {
    let is_line_art = |byte: u8| b"-+=_*~.!".contains(&byte) || cells::is_separator(byte);
    // Dots are blanks, except as the corners of `.---.---.`.
    let dots_are_corners =
        !text.contains('.') || (text.contains("--") && !compact.is_well_formed());
    text.bytes().all(is_line_art) && dots_are_corners
}

/// Nine cells between delimiters or bars, where a blank may be written as nothing.
fn sheet_row(text: &str) -> Option<RowLine> {
    let text = text.trim_matches([' ', '[', ']']);
    let delimiter = csv::delimiter(text)?;
    let mut fields: Vec<_> = csv::fields(text, delimiter).collect();
    if delimiter == b'|' {
        // LaTeX's sudoku package ends each row with a full stop.
        let inner = text.strip_prefix('|')?;
        let inner = inner.strip_suffix('|').or(inner.strip_suffix("|."))?;
        fields = inner.split('|').filter(|field| !field.is_empty()).collect();
        fields = spaced_boxes(&fields).unwrap_or(fields);
        fields
            .iter_mut()
            .for_each(|field| *field = without_bold(field.trim_matches([' ', '[', ']'])));
    }
    let label = match fields[..] {
        [first, ..] if fields.len() == 10 && first.len() <= MAX_LABEL_BYTES => {
            first.bytes().last().or(Some(b' '))
        }
        _ => None,
    };
    // Some programs end every row with a delimiter, or pad it to the width of the sheet.
    let padding = match fields.split_at_checked(9) {
        Some((row, rest)) if cells::parse_cell(row[0]).is_some() && rest.concat().is_empty() => {
            rest.len()
        }
        _ => 0,
    };
    if fields.len() >= MIN_BOARD_CELLS {
        return None;
    }
    fields.truncate(fields.len() - padding);
    if label.is_some() && padding == 0 {
        fields.remove(0);
    }
    let cell = |field: &&str| {
        let stray = || field.chars().find(|found| !found.is_ascii_digit());
        cells::parse_cell(field).ok_or_else(|| stray().or(field.chars().last()).unwrap_or(' '))
    };
    let row: Row = fields.iter().map(cell).collect();
    let is_empty = delimiter != b'|' && fields.iter().all(|field| field.is_empty());
    let cell_count = fields.iter().filter(|field| cell(field).is_ok()).count();
    let has_gaps = fields.contains(&"") && fields.iter().any(|field| field.len() == 1);
    let is_damaged_sheet = has_gaps
        && delimiter != b'|'
        && cell_count + 1 >= fields.len()
        && row.width >= MIN_ROW_CELLS;
    let is_ruled = delimiter == b'|' && fields.iter().all(|&field| field == "-");
    ((row.is_well_formed() && !is_ruled) || is_damaged_sheet).then_some(RowLine {
        label,
        padding,
        is_empty,
        blank: fields
            .iter()
            .find_map(|field| field.bytes().next().filter(|&byte| cells::is_blank(byte))),
        ..row.into()
    })
}

fn without_bold(field: &str) -> &str {
    field
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"))
        .unwrap_or(field)
}

/// The cells of three boxes drawn like `| 5 3   |`, where only its position shows a blank.
fn spaced_boxes<'a>(boxes: &[&'a str]) -> Option<Vec<&'a str>> {
    // Where the cells start and end in a box: unspaced, spaced, or three characters to a cell.
    let cuts = match boxes.first()?.len() {
        3 => [0, 1, 2, 3],
        7 => [0, 2, 4, 7],
        9 => [0, 3, 6, 9],
        _ => return None,
    };
    if boxes.len() != 3 || boxes.iter().any(|part| part.len() != cuts[3]) {
        return None;
    }
    // Where blanks are written out, a gap is a lost cell.
    if boxes.iter().any(|part| part.bytes().any(cells::is_blank)) {
        return None;
    }
    let cells = |part: &'a str| cuts.windows(2).map(move |cut| part.get(cut[0]..cut[1]));
    boxes.iter().copied().flat_map(cells).collect()
}

/// Nine words of candidates, each perhaps with a note such as `*17`, `#367` or `u1`.
fn pencil_mark_row(words: &[&str]) -> Option<RowLine> {
    let candidates = |word: &&str| {
        let digits = word.bytes().filter(u8::is_ascii_digit);
        let set: DigitSet = digits.clone().map(|digit| digit - b'0').collect();
        let count = digits.count();
        let is_list = count > 0 && set.len() == count && word.len() <= count + MAX_NOTE_BYTES;
        cells::parse_cell(word).or(is_list.then_some(set))
    };
    let cells: Option<Vec<_>> = words.iter().map(candidates).collect();
    let row: Row = cells?.into_iter().map(Ok).collect();
    let is_noted = words.iter().any(|word| cells::parse_cell(word).is_none());
    row.is_well_formed().then_some(RowLine {
        has_pencil_marks: is_noted || row.has_marks(),
        ..row.into()
    })
}

fn labelled_row(words: &[&str]) -> Option<RowLine> {
    let (label, rest) = words
        .split_first()
        .filter(|(label, _)| label.len() <= MAX_LABEL_BYTES)?;
    let row = Row::from_characters(rest.iter().flat_map(|word| cells::significant(word)));
    let label = label
        .bytes()
        .find(u8::is_ascii_digit)
        .or(label.bytes().next())
        // The marks of a list or a quotation are indentation.
        .map(|mark| if b"-*>".contains(&mark) { b' ' } else { mark });
    row.is_well_formed().then_some(RowLine {
        label,
        ..row.into()
    })
}

/// A damaged row, or a row of a board of another size.
fn irregular_row(
    text: &str,
    words: &[&str],
    compact: Row,
    width_above: Option<usize>,
) -> Option<RowLine> {
    let (cells, others) = cells::count_cells_and_others(text);
    let is_spaced = words.len() >= MIN_DAMAGED_WIDTH
        && words.len() < MIN_BOARD_CELLS
        && text.len() < SPACED_ROW_BYTES_LIMIT;
    let is_long = |word: &&str| word.len() > MAX_CELL_BYTES;
    let is_one_line_board = words.len() == 9 && cells >= MIN_CELLS_IN_NINE_ROWS;
    let row = if is_spaced && !words.iter().any(is_long) && !is_one_line_board {
        words.iter().map(|word| spaced_cell(word)).collect()
    } else {
        compact
    };
    let is_symbol = |found: char| matches!(found, '.' | '0'..='9' | 'A'..='P' | 'a'..='g');
    let is_large_row = LARGE_WIDTHS.contains(&row.width)
        && cells >= MIN_CELLS_IN_LARGE_ROW
        && words.iter().all(|word| word.chars().all(is_symbol));
    // Between bars and at three characters to a cell, two spaces hide no blank.
    let is_drawn = text.trim_ascii().starts_with('|')
        && text
            .trim_ascii()
            .bytes()
            .filter(|&byte| byte != b'|')
            .count()
            == 3 * row.width;
    // A short number is held too, as it may turn out to be a row of a small board.
    let is_small_row = SMALL_WIDTHS.contains(&row.width)
        && others == 0
        && (is_drawn || !text.trim_ascii().contains("  "))
        && text.len() != 9
        && !resemblance::is_rating(text);
    let is_row = is_large_row || resemblance::is_row(text);
    // Sixteen cells of 1 to 4 are a whole board, unless they continue a larger one.
    let is_board = width_above != Some(row.width)
        && resemblance::board_damage(text).is_some()
        && (words.len() == 1 || text.len() == CELLS);
    ((is_row || is_small_row) && row.width < MIN_BOARD_CELLS && !is_board).then_some(RowLine {
        may_be_title: !is_row,
        ..row.into()
    })
}

fn spaced_cell(word: &str) -> Result<DigitSet, char> {
    match word.chars().find(|found| !matches!(found, '1'..='9')) {
        Some(found) => cells::parse_cell(word).ok_or(found),
        None => Ok(word.bytes().map(|digit| digit - b'0').collect()),
    }
}
