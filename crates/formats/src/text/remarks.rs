//! Lines that are no part of a board: comments, section names, captions and our own outcomes.

use crate::names::Role;
use crate::{cells, resemblance};
use sudokud_core::board::CELLS;

/// Text after a comment mark may have a number in it, but less than a row of cells.
const MAX_CELLS_IN_PROSE: usize = 8;
/// A longer number after `#` has more cells than a row, and is no id.
const MAX_ID_DIGITS: usize = 9;

/// The outcomes that `sudokud solve` writes.
const OUTCOMES: [&str; 7] = [
    "unique",
    "multiple",
    "solvable",
    "unsolvable",
    "conflict",
    "malformed",
    "gave_up",
];

pub(super) fn is_comment(text: &str) -> bool {
    // These marks also start rows and borders, so words must follow.
    let is_prose = |rest: &str| {
        rest.starts_with(char::is_alphabetic)
            && cells::count_cells_and_others(rest).0 <= MAX_CELLS_IN_PROSE
    };
    if ["; ", "% ", "-- "]
        .iter()
        .any(|mark| text.strip_prefix(mark).is_some_and(is_prose))
    {
        return true;
    }
    let Some(rest) = text.strip_prefix('#').or_else(|| text.strip_prefix("//")) else {
        return false;
    };
    let first_word = cells::words(rest)
        .next()
        .filter(|word| rest.starts_with(word));
    // `#12` numbers a board, and `#` before 80 cells has taken the place of the first.
    let is_id =
        |word: &str| word.len() <= MAX_ID_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_rest_of_board = |word: &str| word.len() == CELLS - 1 && cells::resembles_board(word);
    let symbols = || text.bytes().filter(|&byte| byte != b' ');
    let has_hashes_for_blanks = matches!(symbols().count(), 9 | CELLS)
        && symbols().all(|byte| matches!(byte, b'#' | b'1'..=b'9'))
        && rest.contains('#')
        && rest.contains(|found: char| found.is_ascii_digit());
    !has_hashes_for_blanks && !first_word.is_some_and(|word| is_id(word) || is_rest_of_board(word))
}

pub(super) fn is_binary(text: &str) -> bool {
    // The NUL counts as one stray character, so there must be another.
    text.contains('\0')
        && !cells::resembles_board(text)
        && cells::count_cells_and_others(text).1 > 1
}

/// The name in a line such as `[Puzzle]`.
pub(super) fn section_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then_some(name)
}

/// Whether a section of an .sdk file holds the player's progress with the puzzle above it.
pub(super) fn is_saved_game(section: &str) -> bool {
    Role::of(section.as_bytes()) == Role::Candidates
        || ["state", "colours", "colors"]
            .iter()
            .any(|name| section.eq_ignore_ascii_case(name))
}

/// The outcome in a record of our own that has no board: `conflict<TAB>detail` in the line
/// format, or `file:9: malformed: detail` in the grid format.
pub(super) fn outcome_in_place_of_board(text: &str) -> Option<&'static str> {
    let first_field = text.split('\t').next().unwrap_or_default().trim_ascii();
    let leading = OUTCOMES.into_iter().find(|&outcome| outcome == first_field);
    leading.or_else(|| title_outcome(text).filter(|&outcome| outcome == "malformed"))
}

/// Whether `text` is the title of one of our own grids, whose file name could be anything.
pub(super) fn is_grid_title(text: &str) -> bool {
    title_outcome(text).is_some()
}

fn title_outcome(text: &str) -> Option<&'static str> {
    let outcome = |part: &str| OUTCOMES.into_iter().find(|&name| name == part.trim_ascii());
    text.contains(": ")
        .then(|| text.split(": ").find_map(outcome))?
}

/// Whether `text` says something about the board next to it: `Level: hard`, or `2.5`.
pub(super) fn is_caption(text: &str) -> bool {
    resemblance::is_rating(text) || (text.contains(':') && !text.contains('"'))
}

/// Whether `text` could be the first few cells of a board.
pub(super) fn is_start_of_board(text: &str) -> bool {
    let is_cells = text.bytes().all(cells::is_cell) && !is_caption(text);
    is_cells
        && (text.contains(['.', '0']) || text.len() >= cells::MIN_ROW_CELLS && !text.contains("--"))
}

/// Whether `text` says where a board came from, as in `Source: https://…`.
pub(super) fn is_credit(text: &str) -> bool {
    let is_first = |word: &str| {
        cells::words(text)
            .next()
            .is_some_and(|it| it.eq_ignore_ascii_case(word))
    };
    is_first("source") || is_first("from")
}
