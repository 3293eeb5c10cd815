//! Splitting one line into words, and into the symbols of cells.

use std::borrow::Cow;

use crate::cells::Symbol;

const BRACKETS: &[u8] = b"[](){}<>";
const SEPARATORS: &[u8] = b" \t,;|\"'`=&#:/\\!";

/// `line` without colour codes, and with ASCII for bars, dots, dashes and spaces.
pub(super) fn normalize(line: &str) -> Cow<'_, str> {
    if line
        .bytes()
        .all(|it| it.is_ascii() && it != b'\x1b' && it != b'[')
    {
        return line.into();
    }
    let (mut text, mut characters) = (String::with_capacity(line.len()), line.chars());
    while let Some(character) = characters.next() {
        match character {
            '\x1b' if characters.as_str().starts_with('[') => {
                _ = characters.find(char::is_ascii_alphabetic)
            }
            '\u{feff}' | '\u{200b}' => {}
            '│' | '┃' | '║' | '┆' | '┊' | '╎' => text.push('|'),
            '·' | '•' | '∙' | '⋅' => text.push('.'),
            '…' => text.push_str("..."),
            '–' | '—' | '−' => text.push('-'),
            '０'..='９' => text.push(char::from((character as u32 - '０' as u32) as u8 + b'0')),
            '\t' => text.push('\t'),
            _ if character.is_whitespace() => text.push(' '),
            _ => text.push(character),
        }
        // One cell in brackets is marked, and an empty string in an array is a blank.
        match text.as_bytes() {
            &[.., b'[', cell, b']'] if cell.is_ascii_alphanumeric() || cell == b'.' => {
                text.replace_range(text.len() - 3.., &format!(" {} ", char::from(cell)));
            }
            [.., b'[' | b',' | b' ', b'"', b'"', b',' | b']']
            | [.., b'[' | b',' | b' ', b'\'', b'\'', b',' | b']'] => {
                text.replace_range(text.len() - 3..text.len() - 1, ".");
            }
            [.., b'"', b' ', b'"', b',' | b']'] | [.., b'\'', b' ', b'\'', b',' | b']'] => {
                text.replace_range(text.len() - 4..text.len() - 1, ".");
            }
            _ => {}
        }
    }
    text.into()
}

fn is_one_of(list: &'static [u8]) -> impl Fn(char) -> bool + Copy {
    |it| it.is_ascii() && !it.is_ascii_alphanumeric() && list.contains(&(it as u8))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_end = |it| is_one_of(SEPARATORS)(it) || is_one_of(BRACKETS)(it);
    text.split(is_end).filter(|it| !matches!(*it, "" | "+"))
}

/// The runs of words that may be cells. Brackets and other words part them.
pub(super) struct Segments<'a> {
    pub(super) runs: Vec<Vec<&'a str>>,
    pub(super) has_other_words: bool,
}

impl<'a> Segments<'a> {
    /// `is_width` says whether so many cells make a row or a board.
    pub(super) fn of(text: &'a str, is_width: impl Fn(usize) -> bool) -> Self {
        let all: Vec<_> = words(text).collect();
        // Where the whole line has the shape of cells, words of letters are cells too.
        let is_shaped = group_length(&all).is_some_and(|length| is_width(length * all.len()));
        let (mut runs, mut has_other_words) = (Vec::new(), false);
        for part in text.split(is_one_of(BRACKETS)) {
            runs.push(Vec::new());
            for word in words(part) {
                match runs.last_mut() {
                    Some(run) if is_shaped || may_be_cells(word) => run.push(word),
                    _ => {
                        has_other_words = true;
                        runs.push(Vec::new());
                    }
                }
            }
        }
        runs.retain(|run| !run.is_empty());
        Self {
            runs,
            has_other_words,
        }
    }
}

fn may_be_cells(word: &str) -> bool {
    let length = word.chars().count();
    let cells = characters(word).filter(|it| it.fits(9)).count();
    let has_prose = word
        .as_bytes()
        .windows(4)
        .any(|it| it.iter().all(|&it| it.is_ascii_lowercase() && it != b'x'));
    cells == length
        || (length >= 4 && 3 * cells >= length && !has_prose)
        || Symbol::of_word(word, 9).is_some()
}

/// A symbol for each character. HoDoKu puts `+` before a digit that is filled in.
pub(super) fn characters(word: &str) -> impl Iterator<Item = Symbol> {
    word.chars()
        .filter(|&it| it != '+')
        .map(Symbol::of_character)
}

/// The length of each word, if they all have the same.
fn group_length(words: &[&str]) -> Option<usize> {
    let length = words.first()?.chars().count();
    words
        .iter()
        .all(|it| it.chars().count() == length)
        .then_some(length)
}

/// The cells that a part of a line holds.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) symbols: Vec<Symbol>,
    /// Whether they are written in groups of one length. If not, they are only as many as they are.
    pub(super) is_even: bool,
}

/// The cells of a run of words, on a board of this `size`: each word is one, or each character.
pub(super) fn cells(run: &[&str], size: usize) -> Cells {
    let by_character = |run: &[&str]| Cells {
        symbols: run.iter().flat_map(|it| characters(it)).collect(),
        is_even: group_length(run).is_some(),
    };
    let is_whole = |run: &[&str]| {
        group_length(run).is_some_and(|it| [size, size * size].contains(&(it * run.len())))
    };
    if is_whole(run) {
        return by_character(run);
    }
    let by_word: Option<Vec<_>> = run.iter().map(|it| Symbol::of_word(it, size)).collect();
    match by_word {
        Some(symbols) if 2 * symbols.len() > size => Cells {
            symbols,
            is_even: true,
        },
        // Equal groups of cells may have a label or a rating beside them.
        _ => {
            let mut groups = run.chunk_by(|a, b| a.len() == b.len());
            by_character(
                groups
                    .find(|it| it[0].len() > 1 && is_whole(it))
                    .unwrap_or(run),
            )
        }
    }
}

/// The cells of a row of a sheet or a ruled table, in which a blank is left empty.
pub(super) fn fields(text: &str, size: usize) -> Option<Vec<Symbol>> {
    let barred = text
        .trim()
        .strip_prefix('|')
        .map(|it| it.strip_suffix('|').unwrap_or(it));
    let split = |separator: char| {
        let text = barred.filter(|_| separator == '|').unwrap_or(text);
        let symbol = |field: &str| {
            let field = field.trim_matches([' ', '"']);
            let bold = field
                .strip_prefix("**")
                .and_then(|it| it.strip_suffix("**"));
            Symbol::of_word(bold.unwrap_or(field), size)
        };
        let cells: Vec<_> = text.split(separator).map(symbol).collect::<Option<_>>()?;
        (cells.len() >= 4 && (cells.contains(&Symbol::Empty) || text.contains("**")))
            .then_some(cells)
    };
    let mut separators = [',', ';', '\t', '|']
        .into_iter()
        .filter(|&it| text.contains(it));
    separators
        .find_map(split)
        .or_else(|| spaced_boxes(barred?, size))
}

/// As in `| 5 3   |   7   |       |`, where every second place is a cell.
fn spaced_boxes(text: &str, size: usize) -> Option<Vec<Symbol>> {
    let width = text.find('|').filter(|it| it % 2 == 1 && text.is_ascii())?;
    let mut cells = Vec::new();
    for part in text.split('|') {
        if part.len() != width || part.bytes().step_by(2).any(|it| it != b' ') {
            return None;
        }
        let symbol = |it| {
            if it == ' ' {
                Symbol::Empty
            } else {
                Symbol::of_character(it)
            }
        };
        cells.extend(part.chars().skip(1).step_by(2).map(symbol));
    }
    let is_written = |it: &Symbol| it.may_be_blank() && *it != Symbol::Empty;
    (cells.len() == size && cells.contains(&Symbol::Empty) && !cells.iter().any(is_written))
        .then_some(cells)
}

/// How many cells stand between two bars of a row of `size` cells, if that is the same throughout.
pub(super) fn box_width(text: &str, size: usize) -> Option<usize> {
    let parts: Vec<Vec<_>> = text.split('|').map(|it| words(it).collect()).collect();
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    let width = size / parts.len().max(1);
    let has_width = |it: &Vec<&str>| it.len() == width || (it.len() == 1 && it[0].len() == width);
    (width > 1 && parts.len() > 1 && width * parts.len() == size && parts.iter().all(has_width))
        .then_some(width)
}
