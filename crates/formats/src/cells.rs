//! One board written as a run of cells: a word, a field or a string.

use std::ops::RangeInclusive;

use super::error::{Cause, Damage};
use sudokud_core::board::{Board, CELLS};
use sudokud_core::puzzle::DigitSet;

/// A board in pencil marks has a character for each digit of each cell.
const PENCIL_MARKS: usize = CELLS * 9;
/// Text with fewer cells is a row, an id or a rating.
pub(super) const MIN_BOARD_CELLS: usize = 30;
/// The sides of the boards that are named in a message when they are not read.
pub(super) const OTHER_SIDES: [usize; 5] = [4, 6, 12, 16, 25];
/// The cells of a 4×4 board, the smallest that is recognised.
pub(super) const SMALLEST_BOARD_CELLS: usize = 16;
/// Fewer cells than the row of a 4×4 board are a number, not a row.
pub(super) const MIN_ROW_CELLS: usize = 4;
/// Damage leaves at least this many cells for each other character. Prose has far fewer.
const MIN_CELLS_PER_STRAY: usize = 3;
/// A line of dashes or stars may have a number in it, up to the length of a year.
const MAX_DIGITS_IN_BORDER: usize = 4;

/// The lengths of MD5, a UUID, SHA-1 and SHA-256 in hexadecimal.
const ID_LENGTHS: [usize; 4] = [32, 36, 40, 64];
/// A word within a row's length of 81 characters may be a board in other symbols.
const MAX_LENGTH_ERROR: usize = 9;
/// How many different characters such a word has: a few digits and a blank, up to all and a slip.
const SYMBOLS: RangeInclusive<usize> = 4..=12;

pub(super) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'_' | b'-' | b'*' | b'x' | b'X' | b'?')
}

pub(super) const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | is_blank(byte)
}

/// What may stand between cells, or between a board and its id.
pub(super) const fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'..=b'\r' | b',' | b';' | b':' | b'|' | b'/' | b'=' | b'#' | b'"' | b'\''
    ) | matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'`' | b'&')
}

/// The candidates of a cell that is written as one digit, one blank or a word for nothing.
pub(super) fn parse_cell(text: &str) -> Option<DigitSet> {
    // A column of numbers with gaps is exported as floating point.
    let is_zero = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte == b'0');
    let number = ["e+00", "E+00"]
        .iter()
        .find_map(|exponent| text.strip_suffix(exponent))
        .filter(|number| number.contains(|found: char| found.is_ascii_digit()))
        .unwrap_or(text);
    let whole = match number.split_once('.') {
        Some((whole, part)) if !whole.is_empty() && is_zero(part) => whole,
        _ => number,
    };
    match whole.as_bytes() {
        &[digit @ b'1'..=b'9'] => Some(DigitSet::only(digit - b'0')),
        &[blank] if is_blank(blank) => Some(Board::ALL_DIGITS),
        b"" | b"-1" | b"null" | b"None" | b"nil" | b"NA" | b"NaN" | b"nan" => {
            Some(Board::ALL_DIGITS)
        }
        _ => None,
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    // Separators are ASCII, so every cut is between characters.
    std::iter::from_fn(move || {
        rest = &rest[rest.bytes().position(|byte| !is_separator(byte))?..];
        let word;
        (word, rest) = rest.split_at(word_length(rest.as_bytes()));
        Some(word)
    })
}

fn word_length(text: &[u8]) -> usize {
    // Stepping over a whole board at once is what makes lines with ids and ratings quick.
    let known = match text.get(..CELLS).and_then(Board::from_bare_cells) {
        Some(_) => CELLS,
        None => 0,
    };
    let end = text[known..].iter().position(|&byte| is_separator(byte));
    end.map_or(text.len(), |end| known + end)
}

/// The board, if `word` is exactly 81 cells or 729 pencil marks.
#[inline]
pub(super) fn parse_exact(word: &str) -> Option<Board> {
    let word = word.as_bytes();
    match word.len() {
        CELLS => Board::from_bare_cells(word).or_else(|| {
            let word: [u8; CELLS] = word.try_into().ok()?;
            // With no digit, 81 dashes or stars are a border.
            let board =
                Board::from_bare_cells(&word.map(|byte| if is_blank(byte) { b'.' } else { byte }));
            board.filter(|board| *board != Board::EMPTY)
        }),
        PENCIL_MARKS => Board::from_text("", word).ok(),
        // HoDoKu marks each digit that the player has placed.
        length if length > CELLS && word.contains(&b'+') => {
            let cells: Vec<u8> = word.iter().copied().filter(|&byte| byte != b'+').collect();
            Board::from_bare_cells(&cells).filter(|board| *board != Board::EMPTY)
        }
        _ => None,
    }
}

/// The board, if `text` has 81 cells in a run of equal groups: by cell, box, row or band.
///
/// Uneven groups are refused, or an id could make up for the cells that a short board lacks.
pub(super) fn parse_grouped(text: &str) -> Option<Board> {
    if text.len() <= CELLS {
        return None;
    }
    let size = |word: &str| word.bytes().all(is_cell).then_some(word.len());
    let join = |groups: &[&str]| {
        let mut runs = groups
            .chunk_by(|a, b| size(a) == size(b))
            .filter(|run| run.len() * run[0].len() >= MIN_BOARD_CELLS);
        let run = runs.next().filter(|_| runs.next().is_none())?;
        parse_exact(&run.concat())
    };
    let mut words: Vec<_> = words(text).collect();
    if words.len() >= CELLS {
        for word in words.iter_mut().filter(|word| parse_cell(word).is_some()) {
            *word = if word.starts_with(|first: char| first.is_ascii_digit()) {
                &word[..1]
            } else {
                "."
            };
        }
    }
    join(&words).or_else(|| {
        // A blank that occurs only between the groups is a separator.
        let cells = words.concat();
        let groups = |mark| cells.split(mark).collect::<Vec<_>>();
        ['-', '+', '.']
            .into_iter()
            .map(groups)
            .filter(|groups| groups.len() > 1)
            .find_map(|groups| join(&groups))
    })
}

/// Whether `text` is meant as a board, however damaged.
pub(super) fn resembles_board(text: &str) -> bool {
    let (cells, others) = count_cells_and_others(text);
    (cells >= MIN_BOARD_CELLS && has_few_strays(cells, others) && has_digits_or_dots(text))
        || other_side(text).is_some()
        || is_in_other_symbols(text)
}

/// Whether `text` has the length of a board and as few different characters.
fn is_in_other_symbols(text: &str) -> bool {
    if significant(text).count().abs_diff(CELLS) > MAX_LENGTH_ERROR
        || (text.contains("----") && !has_digits_or_dots(text))
    {
        return false;
    }
    let mut symbols: Vec<_> = significant(text).collect();
    symbols.sort_unstable();
    symbols.dedup();
    SYMBOLS.contains(&symbols.len()) && (words(text).count() == 1 || has_digits_or_dots(text))
}

/// Whether `others` characters among `cells` cells are few enough to be damage.
pub(super) fn has_few_strays(cells: usize, others: usize) -> bool {
    others <= cells / MIN_CELLS_PER_STRAY
}

/// Rules out a line of dashes or stars, even with a number in it.
fn has_digits_or_dots(text: &str) -> bool {
    text.bytes()
        .filter(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        .count()
        > MAX_DIGITS_IN_BORDER
}

/// How many characters of `text` are cells, and how many are neither cells nor separators.
pub(super) fn count_cells_and_others(text: &str) -> (usize, usize) {
    significant(text).fold((0, 0), |(cells, others), found| {
        let is_cell = u8::try_from(found).is_ok_and(is_cell);
        (cells + usize::from(is_cell), others + usize::from(!is_cell))
    })
}

/// Whether `word` is a UUID or a hash, which may be mostly digits.
pub(super) fn is_id(word: &str) -> bool {
    ID_LENGTHS.contains(&word.len())
        && word
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}

/// The characters of `text` that stand for cells, rightly or not.
pub(super) fn significant(text: &str) -> impl Iterator<Item = char> {
    words(text).filter(|word| !is_id(word)).flat_map(|word| {
        let word = if word == "-1" { "." } else { word };
        word.chars()
            .filter(move |&found| found != '+' || word.len() < CELLS)
    })
}

/// The side of a board of another size, if `text` is one.
fn other_side(text: &str) -> Option<usize> {
    let fits = |side: usize| {
        let is_number = |word: &str| word.parse().is_ok_and(|number: usize| number <= side);
        let is_symbol = |symbol: char| match symbol.to_digit(36) {
            _ if u8::try_from(symbol).is_ok_and(is_blank) => true,
            Some(value) if side > 9 => value as usize <= side + 9,
            Some(value) => value as usize <= side,
            None => false,
        };
        let as_symbols = significant(text).count() == side * side
            && significant(text).all(is_symbol)
            && text.contains(['.', '0']);
        let as_numbers = words(text).count() == side * side
            && words(text).all(|word| is_number(word) || parse_cell(word).is_some());
        as_symbols || (as_numbers && side > 9)
    };
    OTHER_SIDES
        .into_iter()
        .find(|&side| text.len() >= side * side && fits(side))
}

/// Reads text that should be one board and nothing else.
pub(super) fn parse(text: &str) -> Result<Board, Damage> {
    let text = text.trim_matches([' ', '\t', '\n', '\r', '"', '\'', '=']);
    parse_exact(text)
        .or_else(|| parse_grouped(text))
        .ok_or_else(|| diagnose(text).into())
}

/// Why `text` is not a board.
pub(super) fn diagnose(text: &str) -> Cause {
    let is_stray = |&(_, found): &(usize, char)| !u8::try_from(found).is_ok_and(is_cell);
    let count = significant(text).count();
    let is_too_high = |found: char| {
        found
            .to_digit(10)
            .is_some_and(|it| (it * it) as usize > count)
    };
    if let Some(side) = other_side(text) {
        Cause::Size(side)
    } else if text.contains("E+") || text.contains("e+") {
        Cause::Rounded
    } else if count.abs_diff(PENCIL_MARKS) < CELLS
        && let Err(error) = Board::from_text("", text)
    {
        Cause::Marks(error)
    } else if let Some((cell, found)) = significant(text).enumerate().find(is_stray) {
        Cause::Stray { found, cell }
    } else {
        match count {
            0 => Cause::Missing,
            CELLS => Cause::UnevenGroups,
            _ if count.isqrt().pow(2) == count && significant(text).any(is_too_high) => {
                Cause::CutShort(count)
            }
            _ => Cause::CellCount(count),
        }
    }
}

/// Whether `board` has no blank, as a solution that stands beside its puzzle has none.
pub(super) fn is_full(board: &Board) -> bool {
    !board.digits().contains(&0)
}

/// Whether `text` is a full grid other than the one in `chosen`. Under a name that says nothing, it
/// may be the attempt, and `chosen` the right answer that is kept beside it.
pub(super) fn is_rival(text: &str, chosen: &str) -> bool {
    text != chosen && parse_exact(text).is_some_and(|board| is_full(&board))
}
