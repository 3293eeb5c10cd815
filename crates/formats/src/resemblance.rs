//! Whether text that could not be read looks like a board or a row.
//!
//! This is the only test of whether text may be passed over. Every parser asks [`may_pass_over`],
//! and reports what fails it.

use std::ops::Range;

use super::cells::{self, MIN_ROW_CELLS};
use super::error::Cause;
use sudokud_core::board::CELLS;

/// A damaged row is taken to have lost two cells at most. A narrower number may be a title.
pub(super) const MIN_DAMAGED_WIDTH: usize = 7;
/// No puzzle with one solution has fewer givens.
pub(super) const MIN_GIVENS: usize = 17;
/// Run-length codes keep most givens apart. Ids and time stamps have fewer numbers.
const MIN_NUMBERS_IN_CODE: usize = 15;
/// This many letters together are a word, not a typing slip.
const MIN_WORD_LETTERS: usize = 3;
/// What 81 digits come to as a number, allowing for some twenty leading blanks.
const BOARD_AS_NUMBER: Range<f64> = 1e60..1e82;
/// A board that is spread over lines takes more than half of its rows' worth.
const MIN_SPREAD_LINES: usize = 5;
/// A row, a column and a digit, written together.
const MAX_SPREAD_NUMBER: usize = 3;

pub(super) fn may_pass_over(text: &str) -> bool {
    board_damage(text).is_none() && !is_row(text)
}

/// What is wrong with a line that has no well-formed board, if it is meant to have one.
pub(super) fn board_damage(text: &str) -> Option<Cause> {
    if text.len() < cells::SMALLEST_BOARD_CELLS && !text.contains('+') {
        return None;
    }
    let is_rounded = |word: &&str| {
        word.parse()
            .is_ok_and(|number: f64| BOARD_AS_NUMBER.contains(&number))
    };
    let mut likely =
        cells::words(text).filter(|word| cells::resembles_board(word) || is_rounded(word));
    match (likely.next(), likely.next()) {
        // The halves of a board with a separator in it.
        (Some(first), Some(second)) if first.len() + second.len() <= CELLS => {
            Some(cells::diagnose(text))
        }
        (Some(word), _) => Some(cells::diagnose(word)),
        _ if cells::words(text).any(is_encoded_board) => Some(Cause::UnknownLayout),
        _ if has_spaces_for_blanks(text)
            && text.len() > CELLS / 2
            && digits(text) >= MIN_GIVENS =>
        {
            Some(Cause::UnknownLayout)
        }
        _ if cells::resembles_board(text) => Some(cells::diagnose(text)),
        _ => (cells::words(text)
            .filter(|word| matches!(word.as_bytes(), [b'0'..=b'9']))
            .count()
            >= MIN_GIVENS)
            .then_some(Cause::UnknownLayout),
    }
}

fn is_encoded_board(word: &str) -> bool {
    numbers(word).count() >= MIN_NUMBERS_IN_CODE && !cells::is_id(word)
}

fn has_spaces_for_blanks(text: &str) -> bool {
    text.bytes()
        .all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'#'))
        && (text.contains("  ") || text.contains("##") || (text.len() == 9 && text.contains(' ')))
}

/// Whether `text` is meant as a row, or has one among its words.
pub(super) fn is_row(text: &str) -> bool {
    let words: Vec<_> = cells::words(text)
        .filter(|word| !is_date(word) && !cells::is_id(word))
        .collect();
    // `#` is a separator, unless it stands for the blanks.
    let has_hashes = text.matches('#').count() > 1
        && has_one_unknown_blank(&text.split(' ').collect::<Vec<_>>());
    let is_cell = |byte: &u8| cells::is_cell(*byte);
    let runs: Vec<_> = words
        .iter()
        .flat_map(|word| word.as_bytes().chunk_by(|a, b| is_cell(a) == is_cell(b)))
        .collect();
    let size = |run: &[u8]| is_cell(&run[0]).then_some(run.len());
    has_hashes
        || has_one_unknown_blank(&words)
        || runs
            .chunk_by(|a, b| size(a) == size(b))
            .any(is_row_among_words)
        || is_mostly_cells(text, &words)
}

/// Whether `text` is cells with a few slips, and no words, date or ornament such as `--- 1 ---`.
fn is_mostly_cells(text: &str, words: &[&str]) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !cells::is_cell(*byte);
    let is_title = text
        .as_bytes()
        .windows(MIN_WORD_LETTERS)
        .any(|part| part.iter().all(is_letter))
        || matches!(words, [left, _, right] if left == right && left.len() > 1 && digits(left) == 0)
        || text.split_whitespace().next().is_some_and(is_date);
    let (cells, others) = cells::count_cells_and_others(text);
    let starts_as_row =
        (text.trim_ascii().starts_with(['0', '.']) || text.contains("..")) && !is_rating(text);
    let is_long_enough = (cells >= MIN_DAMAGED_WIDTH && digits(text) > 0)
        || (cells >= MIN_ROW_CELLS && starts_as_row);
    !is_title && is_long_enough && cells::has_few_strays(cells, others)
}

/// Whether `groups`, which are of one length, make a row and not a number.
fn is_row_among_words(groups: &[&[u8]]) -> bool {
    let row = groups.concat();
    let digits = row.iter().filter(|byte| byte.is_ascii_digit()).count();
    let blanks = row.len() - digits;
    // Versions, decimals and ranges have no two blanks together.
    let has_gap = row
        .windows(2)
        .any(|pair| !pair.iter().any(u8::is_ascii_digit));
    row.iter().all(|&byte| cells::is_cell(byte))
        && row.len() >= MIN_DAMAGED_WIDTH
        && digits > 0
        && (groups.len() >= MIN_DAMAGED_WIDTH
            || (row.len() == 9 && blanks != 1)
            || (digits > 1 && has_gap && row.len() < cells::SMALLEST_BOARD_CELLS))
}

/// Whether `words` are nine cells with a blank that is written some other way, as in `53oo7oooo`.
fn has_one_unknown_blank(words: &[&str]) -> bool {
    let characters = || words.iter().flat_map(|word| word.chars());
    let mut others = characters().filter(|found| !found.is_ascii_digit());
    characters().count() == 9
        && characters().any(|found| found.is_ascii_digit())
        && others
            .next()
            .is_some_and(|first| others.all(|other| other == first))
}

pub(super) fn is_rating(text: &str) -> bool {
    text.trim_ascii()
        .split_once('.')
        .is_some_and(|(whole, part)| whole.parse::<u8>().is_ok() && part.parse::<u16>().is_ok())
}

/// Whether `word` is a date such as `2024-01-15`, `15.01.2024` or `20240115`.
fn is_date(word: &str) -> bool {
    let day = word.split('T').next().unwrap_or_default();
    let lengths: Vec<_> = day.split(['-', '.', '/']).map(str::len).collect();
    match lengths[..] {
        [4, 2, 2] | [2, 2, 4] => digits(day) == 8,
        [8] => day.parse().is_ok_and(|date: u32| {
            matches!(
                (date / 10_000, date / 100 % 100, date % 100),
                (1900..2100, 1..=12, 1..=31)
            )
        }),
        _ => false,
    }
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|found: char| !found.is_ascii_digit())
        .filter(|number| !number.is_empty())
}

/// Finds a board in lines that are each too little to be a row: a cell to a line, facts such as
/// `given(1,1,8)`, or rows with spaces for blanks.
#[derive(Default)]
pub(super) struct SpreadBoard {
    first_line: u64,
    lines: usize,
    digits: usize,
    /// The letters of the last line. Those of a board repeat, and those of prose do not.
    letters: String,
}

impl SpreadBoard {
    /// Counts a line that is being passed over. Gives the first line once, when there are enough.
    pub(super) fn add(&mut self, text: &str, line: u64) -> Option<u64> {
        let is_short = |number: &str| number.len() <= MAX_SPREAD_NUMBER;
        if digits(text) == 0 || !(numbers(text).all(is_short) || has_spaces_for_blanks(text)) {
            return None;
        }
        let letters: String = text
            .chars()
            .filter(|found| found.is_alphabetic() && !matches!(found, 'x' | 'X'))
            .collect();
        if !letters.is_empty() && letters != self.letters {
            if self.lines < MIN_SPREAD_LINES && !self.letters.is_empty() {
                *self = Self::default();
            }
            self.letters = letters;
            if self.lines > 0 {
                return None;
            }
        }
        let was_found = self.is_found();
        if self.lines == 0 {
            self.first_line = line;
        }
        self.lines += 1;
        self.digits += digits(text);
        (self.is_found() && !was_found).then_some(self.first_line)
    }

    pub(super) fn is_found(&self) -> bool {
        self.lines >= MIN_SPREAD_LINES && self.digits >= MIN_GIVENS
    }
}
