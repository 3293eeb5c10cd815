//! Boards that are written as one long word, with anything around them on their line.

use std::collections::BTreeSet;

use sudokud_core::board::Board;
use sudokud_core::puzzle::Puzzle;

use super::found::{self, Found};
use super::words;
use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading};
use crate::names::Role;

/// A word of more than half a classic board is never a row, an id or a number.
const LONG: usize = 41;

/// The usual case: 81 of `0-9` and `.`, and nothing else.
#[inline]
pub(crate) fn bare_board(text: &[u8], defaults: &Defaults) -> Option<Board> {
    let board = Board::from_bare_cells(text).filter(|_| defaults.is_classic())?;
    // A map of regions has many equal neighbours, and a sound board has none.
    let pairs = text[..80].iter().zip(&text[1..81]);
    let repeats: u8 = pairs.map(|(a, b)| u8::from((a == b) & (*a > b'0'))).sum();
    (repeats < 9).then_some(board)
}

/// The boards of a line. There is more than one only in a printed list of puzzles.
pub(super) fn find(text: &str, defaults: &Defaults) -> Vec<Found> {
    let (mut readings, mut regions) = (Vec::<Reading>::new(), None);
    let is_prose = text
        .as_bytes()
        .windows(3)
        .any(|it| it.iter().all(|&it| it.is_ascii_lowercase() && it != b'x'));
    let words = words::words(text).map(|it| {
        if is_prose {
            without_punctuation(it)
        } else {
            it
        }
    });
    for found in words.filter_map(|word| read_word(word, defaults)) {
        match (found, readings.last_mut()) {
            (Found::Regions(labels), _) => regions = Some(labels),
            (Found::Board(Ok(marks)), Some(Ok(board)))
                if marks.has_pencil_marks()
                    && !board.has_pencil_marks()
                    && !board.is_full()
                    && marks.size() == board.size() =>
            {
                *board = board.intersection(&marks)
            }
            (Found::Board(reading), _) => readings.push(reading),
        }
    }
    if readings.len() > 1 {
        if text.contains('[') && !text.contains('{') && are_alike(&readings) {
            return readings.into_iter().map(Found::Board).collect();
        }
        // As in "Puzzle: ... Solution: ...".
        if defaults.is_attempt && Role::of(text).is_answer() {
            readings.drain(..readings.len() - 1);
        }
    }
    let found = match (found::only_one(readings, defaults), regions) {
        (Some(Ok(board)), Some(labels)) => Some(Found::Board(found::with_regions(&board, &labels))),
        (Some(reading), _) => Some(Found::Board(reading)),
        (None, regions) => regions.map(Found::Regions),
    };
    found.into_iter().collect()
}

/// A word of a sentence, without bold marks or the mark that ends the sentence. That is no cell if
/// it is one too many, or the only one of its kind.
fn without_punctuation(word: &str) -> &str {
    let is_square = |it: &str| it.len().isqrt().pow(2) == it.len();
    let plain = word
        .trim_end_matches('.')
        .strip_prefix("**")
        .and_then(|it| it.strip_suffix("**"));
    let word = plain.filter(|it| is_square(it)).unwrap_or(word);
    let rest = ['.', '?'].into_iter().find_map(|mark| {
        word.strip_suffix(mark)
            .filter(|it| is_square(it) || !it.contains(mark))
    });
    rest.unwrap_or(word)
}

fn are_alike(readings: &[Reading]) -> bool {
    let mut fullness = readings.iter().flatten().map(Puzzle::is_full);
    fullness
        .next()
        .is_some_and(|first| fullness.all(|it| it == first))
}

/// What `word` holds, if it is a board or is meant as one.
fn read_word(word: &str, defaults: &Defaults) -> Option<Found> {
    if word.contains("E+") && word.parse().is_ok_and(|it: f64| it > 1e60) {
        return Some(Cause::Rounded.into());
    }
    if word.len() < 16 {
        return None;
    }
    if let Some(board) = bare_board(word.as_bytes(), defaults) {
        return Some(Found::Board(Ok(board.into())));
    }
    let symbols: Vec<_> = words::characters(word).collect();
    let (count, likeliest) = (symbols.len(), defaults.likeliest_size());
    if !defaults.is_attempt && (count >= LONG || count == likeliest * likeliest) {
        if let Some(labels) = cells::region_labels(&symbols) {
            return Some(Found::Regions(labels));
        }
        let (board, map) = symbols.split_at(count / 2);
        if let Some(labels) =
            cells::region_labels(map).filter(|_| count == 2 * likeliest * likeliest)
        {
            let board = cells::read(board, likeliest, defaults);
            return Some(Found::Board(
                board.and_then(|it| found::with_regions(&it, &labels)),
            ));
        }
    }
    let size = size_of(&symbols, defaults);
    if (size.is_none() && count < LONG) || !resembles_board(&symbols, defaults) {
        return None;
    }
    Some(match size {
        Some(size) => Found::Board(cells::read(&symbols, size, defaults)),
        None if count.abs_diff(729) < 20 && likeliest == 9 => {
            Found::Board(candidates(word, defaults))
        }
        None => cells::wrong_count(&symbols, defaults).into(),
    })
}

/// The size of the board that `symbols` fill. An attempt may have any, unless it could be a row.
fn size_of(symbols: &[Symbol], defaults: &Defaults) -> Option<usize> {
    let size = symbols.len().isqrt();
    let is_expected = defaults.sizes().any(|it| it == size) && cells::suit(symbols, size, defaults);
    let is_other_attempt = defaults.is_attempt
        && (4..=25).contains(&size)
        && defaults.size != Some(symbols.len())
        && symbols.iter().all(|it| it.fits(size));
    (size * size == symbols.len() && (is_expected || is_other_attempt)).then_some(size)
}

/// A hash or a word of prose has many kinds of letters. A damaged board has few characters that do
/// not belong, or few kinds of them, and a line of dashes has no digit.
fn resembles_board(symbols: &[Symbol], defaults: &Defaults) -> bool {
    let is_near = |size: &usize| (size * size).abs_diff(symbols.len()) <= *size;
    let size = (defaults.sizes().find(is_near))
        .or(size_of(symbols, defaults))
        .unwrap_or(9)
        .max(9);
    let stray = |symbol: &Symbol| match *symbol {
        Symbol::Letter(letter) if !symbol.fits(size) => Some(char::from(letter)),
        Symbol::Other(other) => Some(other),
        _ => None,
    };
    let strays = symbols.iter().filter_map(stray);
    let are_few = 5 * strays.clone().count() <= symbols.len()
        || BTreeSet::from_iter(strays.take(4096)).len() <= 2;
    let has_digit = symbols
        .iter()
        .any(|it| it.fits(size) && it.value().is_some());
    (has_digit && are_few) || symbols.iter().all(|&it| it == Symbol::Blank(b'.'))
}

/// Nine characters for each cell of a 9×9: the n-th is the digit n, or a blank to rule it out.
pub(crate) fn candidates(text: &str, defaults: &Defaults) -> Reading {
    let puzzle = Puzzle::from_text(defaults.square_rules(9)?, "", text)?;
    Ok(cells::plain(puzzle, defaults.is_classic()))
}
