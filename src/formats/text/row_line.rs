//! One line of a drawn grid or of a 9×9 sheet.

use super::table;
use crate::board::Digits;
use crate::formats::cells::{self, FEWEST_CELLS};
use crate::formats::row::Row;

pub(super) enum Drawing {
    Blank,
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
    pub(super) is_pencilled: bool,
    /// Delimiters alone: a blank row of a sheet, or the space between two sheets.
    pub(super) is_empty: bool,
    /// It is short enough to be a count, an id or a rating.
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
pub(super) fn is_sound_row(text: &str) -> bool {
    let Some(Drawing::Row(line)) = read(text, None) else {
        return false;
    };
    line.row.is_sound() && !line.is_pencilled && !line.is_empty
}

/// What `text` draws, if it is part of a grid. `width_above` is that of the row before it.
pub(super) fn read(text: &str, width_above: Option<usize>) -> Option<Drawing> {
    if let Some(line) = bare_row(text) {
        return Some(Drawing::Row(line));
    }
    let text = without_comment(text);
    if let Some(line) = sheet_row(text) {
        return Some(Drawing::Row(line));
    }
    let words: Vec<_> = cells::words(text)
        .filter(|&word| word != "!" && word != "+")
        .collect();
    let characters = || (words.iter().flat_map(|word| word.chars())).filter(|&found| found != '!');
    let compact = Row::from_characters(characters());

    if text
        .trim_matches([' ', '\t', ',', ';', '"', '\x0c', '\x1a'])
        .is_empty()
    {
        return Some(Drawing::Blank);
    }
    if is_border(text, &compact) {
        return Some(match characters().next() {
            Some(mark) if compact.is_sound() => Drawing::BorderOrBlanks(mark as u8),
            _ => Drawing::Border,
        });
    }
    let line = if compact.is_sound() {
        compact.into()
    } else if let Some(line) = pencilled_row(&words).or_else(|| labelled_row(&words)) {
        line
    } else {
        misfit_row(text, &words, compact, width_above)?
    };
    let blank = text.bytes().find(|&byte| cells::is_blank(byte));
    Some(Drawing::Row(RowLine { blank, ..line }))
}

/// The usual case: nine of `0-9` and `.`.
fn bare_row(text: &str) -> Option<RowLine> {
    let is_bare = text.len() == 9 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    let cell = |byte: u8| match byte {
        b'1'..=b'9' => Ok(Digits::only(byte - b'0')),
        _ => Ok(Digits::ALL),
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
    let dots_are_corners = !text.contains('.') || (text.contains("--") && !compact.is_sound());
    text.bytes().all(is_line_art) && dots_are_corners
}

/// Nine cells between delimiters or bars, where a blank may be written as nothing.
fn sheet_row(text: &str) -> Option<RowLine> {
    let text = text.trim_matches([' ', '[', ']']);
    let delimiter = table::delimiter(text)?;
    let mut fields: Vec<_> = table::fields(text, delimiter).collect();
    if delimiter == b'|' {
        let inner = text.strip_prefix('|')?.strip_suffix('|')?;
        fields = inner.split('|').filter(|field| !field.is_empty()).collect();
        fields = spaced_boxes(&fields).unwrap_or(fields);
        fields
            .iter_mut()
            .for_each(|field| *field = field.trim_matches([' ', '[', ']']));
    }
    let label = match fields[..] {
        [first, ..] if fields.len() == 10 && first.len() <= 2 => {
            first.bytes().last().or(Some(b' '))
        }
        _ => None,
    };
    // Some programs end every row with a delimiter, or pad it to the width of the sheet.
    let padding = match fields.split_at_checked(9) {
        Some((row, rest)) if cells::single(row[0]).is_some() && rest.concat().is_empty() => {
            rest.len()
        }
        _ => 0,
    };
    if fields.len() >= FEWEST_CELLS {
        return None;
    }
    fields.truncate(fields.len() - padding);
    if label.is_some() && padding == 0 {
        fields.remove(0);
    }
    let cell = |field: &&str| {
        let stray = || field.chars().find(|found| !found.is_ascii_digit());
        cells::single(field).ok_or_else(|| stray().or(field.chars().last()).unwrap_or(' '))
    };
    let row: Row = fields.iter().map(cell).collect();
    let is_empty = delimiter != b'|' && fields.iter().all(|field| field.is_empty());
    let cell_count = fields.iter().filter(|field| cell(field).is_ok()).count();
    let has_gaps = fields.contains(&"") && fields.iter().any(|field| field.len() == 1);
    let is_damaged_sheet =
        has_gaps && delimiter != b'|' && cell_count + 1 >= fields.len() && row.width >= 4;
    let is_ruled = delimiter == b'|' && fields.iter().all(|&field| field == "-");
    ((row.is_sound() && !is_ruled) || is_damaged_sheet).then_some(RowLine {
        label,
        padding,
        is_empty,
        ..row.into()
    })
}

/// The cells of three boxes drawn like `| 5 3   |`, where only its position shows a blank.
fn spaced_boxes<'a>(boxes: &[&'a str]) -> Option<Vec<&'a str>> {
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
fn pencilled_row(words: &[&str]) -> Option<RowLine> {
    let candidates = |word: &&str| {
        let digits = word.bytes().filter(u8::is_ascii_digit);
        let set: Digits = digits.clone().map(|digit| digit - b'0').collect();
        let count = digits.count();
        let is_list = count > 0 && set.len() == count && word.len() <= count + 2;
        cells::single(word).or(is_list.then_some(set))
    };
    let cells: Option<Vec<_>> = words.iter().map(candidates).collect();
    let row: Row = cells?.into_iter().map(Ok).collect();
    let is_noted = words.iter().any(|word| cells::single(word).is_none());
    row.is_sound().then_some(RowLine {
        is_pencilled: is_noted || row.has_marks(),
        ..row.into()
    })
}

fn labelled_row(words: &[&str]) -> Option<RowLine> {
    let (label, rest) = words.split_first().filter(|(label, _)| label.len() <= 2)?;
    let row = Row::from_characters(rest.iter().flat_map(|word| word.chars()));
    let label = label
        .bytes()
        .find(u8::is_ascii_digit)
        .or(label.bytes().next());
    row.is_sound().then_some(RowLine {
        label,
        ..row.into()
    })
}

/// A damaged row, or a row of a board of another size.
fn misfit_row(
    text: &str,
    words: &[&str],
    compact: Row,
    width_above: Option<usize>,
) -> Option<RowLine> {
    let (cells, others) = cells::census(text);
    let is_spaced = words.len() >= 7 && words.len() < FEWEST_CELLS && text.len() < 250;
    let is_long = |word: &&str| word.len() > 11;
    let row = match is_spaced && !words.iter().any(is_long) && (words.len() != 9 || cells < 72) {
        true => words.iter().map(|word| spaced_cell(word)).collect(),
        false => compact,
    };
    let is_symbol = |found: char| matches!(found, '.' | '0'..='9' | 'A'..='P' | 'a'..='g');
    let is_large_row = matches!(row.width, 12 | 16 | 25)
        && cells >= 3
        && words.iter().all(|word| word.chars().all(is_symbol));
    let is_mostly_cells = cells >= 4 && others <= cells / 3;
    // A blank that is written some other way, as in `53??7????`.
    let mut strays =
        (words.iter().flat_map(|word| word.bytes())).filter(|&byte| !cells::is_cell(byte));
    let has_odd_blanks = row.width == 9
        && cells > 0
        && strays
            .next()
            .is_some_and(|first| strays.all(|byte| byte == first));
    // Sixteen cells of 1 to 4 are a whole board, unless they continue a larger one.
    let is_small_board =
        width_above != Some(16) && words.len() == 1 && cells::resembles_board(text);
    let is_row = row.width < FEWEST_CELLS && (is_large_row || is_mostly_cells || has_odd_blanks);
    let text = text.trim_ascii();
    let is_short_number = row.width < 7 && !text.starts_with(['0', '.']) && !text.contains("..");
    let is_word = |word: &&str| {
        word.bytes()
            .filter(|byte| matches!(byte, b'a'..=b'w'))
            .count()
            > 2
    };
    (is_row && !is_small_board && !is_date(text)).then_some(RowLine {
        may_be_title: is_short_number || words.iter().any(is_word),
        ..row.into()
    })
}

fn spaced_cell(word: &str) -> Result<Digits, char> {
    match word.chars().find(|found| !matches!(found, '1'..='9')) {
        Some(found) => cells::single(word).ok_or(found),
        None => Ok(word.bytes().map(|digit| digit - b'0').collect()),
    }
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or_default();
    let lengths: Vec<_> = day.split(['-', '/', '.']).map(str::len).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
}
