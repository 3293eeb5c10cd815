//! A plain board of another size on one line: a word among others, or the whole line in groups.

use super::alphabet::{self, Symbol};
use super::jigsaw;
use super::reading::Reading;
use crate::assumed::Assumed;
use crate::cells::{self, SMALLEST_BOARD_CELLS};
use crate::error::Cause;
use sudokud_core::board::CELLS;
use sudokud_core::puzzle::{MAX_SIZE, MIN_SIZE, Puzzle};

/// Room for the cells of the largest board, each on an indented line of its own.
const MAX_TEXT: usize = 32 * MAX_SIZE * MAX_SIZE;

pub(super) fn find(text: &str, assumed: Assumed) -> Option<Reading> {
    let is_any_small = assumed.is_attempt || assumed.size.is_some_and(|size| size != 9);
    if text.len() < 2 * CELLS && !is_any_small {
        return None;
    }
    let (mut found, mut has_classic) = (None::<Reading>, false);
    for word in cells::words(text) {
        if word.len() == CELLS
            && let Some(board) = cells::parse_exact(word)
        {
            // A full grid may be the solution of a jigsaw.
            if assumed.is_attempt || !cells::is_full(&board) {
                return None;
            }
            has_classic = true;
        } else if let Some(next) = jigsaw::find(word, assumed).or_else(|| in_word(word, assumed)) {
            let is_full = |reading: &Reading| reading.as_ref().is_ok_and(Puzzle::is_full);
            found = Some(match found {
                None => next,
                Some(first) if first == next => first,
                Some(_) if assumed.is_attempt => Err(Cause::UnnamedAttempt),
                Some(first) if is_full(&next) => first,
                Some(first) if is_full(&first) => next,
                Some(_) => Err(Cause::TwoPuzzles),
            });
        }
    }
    found.or_else(|| in_groups(text, assumed).filter(|_| !has_classic))
}

fn in_word(word: &str, assumed: Assumed) -> Option<Reading> {
    let found = word.len();
    if !(SMALLEST_BOARD_CELLS - MIN_SIZE..MAX_TEXT).contains(&found) {
        return None;
    }
    let is_near = |&size: &usize| found.abs_diff(size * size) <= size;
    let exact = Some(found.isqrt()).filter(|&size| {
        let is_size = size * size == found && size <= MAX_SIZE && size != 9;
        is_size && assumed.is_attempt && assumed.size != Some(found)
    });
    let size = exact.or_else(|| assumed.sizes().find(is_near))?;
    let symbols: Vec<_> = word.chars().map(Symbol::of_character).collect();
    let strays = symbols.iter().filter(|it| !it.fits(size)).count();
    let is_meant = if assumed.size == Some(size) {
        let is_number = |it: &Symbol| matches!(it, Symbol::Number(_));
        let others = symbols.iter().filter(|it| !it.fits(size) && !is_number(it));
        cells::has_few_strays(found, others.count()) && !cells::is_id(word)
    } else if size > 9 {
        strays <= size && symbols.iter().any(|it| it.is_large())
    } else {
        strays == 0
    };
    let is_border = word.bytes().all(|byte| b"-+*_".contains(&byte));
    (is_meant && !is_border).then(|| match symbols.len() {
        found if found == size * size => alphabet::read(&symbols, size, assumed),
        found => Err(Cause::SizedCellCount { size, found }),
    })
}

/// The board, if all of `text` is one: a word for each cell, or equal groups of characters.
pub(crate) fn in_groups(text: &str, assumed: Assumed) -> Option<Reading> {
    let sizes = assumed.sizes().filter(|size| size * size < text.len());
    if text.len() > MAX_TEXT {
        return None;
    }
    sizes.into_iter().find_map(|size| {
        let symbols = symbols(text, size * size)?;
        let is_meant = assumed.size == Some(size) || symbols.iter().any(|it| it.is_large());
        let strays = symbols.iter().filter(|it| !it.fits(size)).count();
        (is_meant && strays <= size).then(|| alphabet::read(&symbols, size, assumed))
    })
}

/// The symbols of `text`, if it has `count` of them: as words, as fields, or in equal groups.
pub(super) fn symbols(text: &str, count: usize) -> Option<Vec<Symbol>> {
    let words = cells::words(text).filter(|&word| word != "+");
    let word_count = words.clone().count();
    if word_count == count {
        return words.map(Symbol::of_word).collect();
    }
    let fields = text.split([',', ';', '\t']);
    if fields.clone().count() == count {
        return fields.map(|it| Symbol::of_word(it.trim_ascii())).collect();
    }
    let is_even = word_count > 0 && words.clone().all(|word| word.len() * word_count == count);
    let symbols = words.flat_map(str::chars).map(Symbol::of_character);
    (is_even && text.is_ascii()).then(|| symbols.collect())
}
