//! A line that may be one row of a grid.

use super::words::{self, Cells};
use crate::cells::Symbol;

#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct Row {
    pub(super) cells: Vec<Symbol>,
    /// Of the grid that it is likeliest to belong to.
    pub(super) size: usize,
    /// Whether it could be a row of that grid, perhaps with a label or empty columns around it.
    pub(crate) is_sound: bool,
    /// Whether it could as well be a title, a number or the numbers of the columns.
    pub(crate) may_be_title: bool,
    pub(super) box_width: Option<usize>,
}

impl Row {
    /// The usual row of a 9×9, as [`Self::of`] would give it: nine digits and dots, with a space
    /// between each two or with none.
    pub(super) fn plain(line: &str) -> Option<Self> {
        let is_spaced = line.len() == 17 && line.bytes().skip(1).step_by(2).all(|it| it == b' ');
        let bytes = line.bytes().step_by(1 + usize::from(is_spaced));
        let is_plain = (is_spaced || line.len() == 9)
            && bytes.clone().all(|it| matches!(it, b'.' | b'0'..=b'9'))
            && bytes.clone().any(|it| it > b'0');
        let cells =
            is_plain.then(|| Vec::from_iter(bytes.map(|it| Symbol::of_character(it.into()))))?;
        Some(Self {
            may_be_title: is_spaced && is_header(&cells, 9),
            cells,
            size: 9,
            is_sound: true,
            box_width: None,
        })
    }

    /// The row in the line `text`, whose longest run of cells is `cells`. `None` for a title.
    pub(super) fn of(text: &str, cells: Cells, size: usize, has_other_words: bool) -> Option<Self> {
        let Cells {
            symbols: cells,
            is_even,
        } = cells;
        let blanks = cells.iter().filter(|it| it.may_be_blank()).count();
        let marks = cells
            .iter()
            .filter(|it| matches!(it, Symbol::Blank(_)))
            .count();
        let width = filled(&cells).len();
        let is_one_word = words::words(text).any(|it| it.len() == cells.len());
        // A number, a date or a version has few blanks, and a board has many.
        let is_like_board =
            3 * blanks >= cells.len() && cells.len() - blanks >= 2 && !is_date(text);
        let is_sound = is_even
            && Self::has_width(&cells, size)
            && (cells.len() == size || !is_one_word)
            && (cells.iter().enumerate())
                .all(|(at, it)| it.fits(size) || (cells.len() > size && at % (size + 1) == 0));
        let may_be_title = match (is_sound, has_other_words) {
            // A word of four cells may be the end of "the digits 1-4."
            (true, true) => {
                blanks == 0 || (is_one_word && (marks == 0 || size == 4)) || cells.len() > size
            }
            (true, false) => {
                !is_one_word && is_header(&cells, size)
                    || cells.iter().all(|it| it.value() > Some(9))
            }
            (false, true) if !is_like_board || width <= size + 2 => return None,
            (false, true) => false,
            (false, false) if is_date(text) => return None,
            (false, false) => {
                let digits = cells.iter().filter(|it| it.fits(9)).count();
                let is_decorated = !is_even
                    && matches!(
                        cells[..],
                        [Symbol::Blank(_), Symbol::Blank(_), .., Symbol::Blank(_)]
                    )
                    && cells.len() - marks <= 4
                    && !text.contains('.');
                // It may have a blank that is not known.
                let mut strays = cells.iter().filter(|it| !it.fits(size));
                let has_one_stray = strays
                    .next()
                    .is_some_and(|first| strays.all(|it| it == first));
                let is_cells = text.contains("..")
                    || (is_even && cells.len() == size && has_one_stray)
                    || (is_even && !is_one_word && marks > 0 && cells.len() >= 4)
                    || digits >= 9
                    || (digits >= 7 && (is_like_board || !is_one_word));
                !is_cells || is_decorated || blanks == cells.len()
            }
        };
        let box_width = (size != 9).then(|| words::box_width(text, size)).flatten();
        Some(Self {
            cells,
            size,
            is_sound,
            may_be_title,
            box_width,
        })
    }

    /// Whether `cells` are as many as a row has, with room for labels and any empty fields.
    pub(super) fn has_width(cells: &[Symbol], size: usize) -> bool {
        cells.len() >= size && filled(cells).len() <= size + 2
    }

    /// Its blank, if it has nothing else and so may be a border or spacing instead.
    pub(super) fn filler(&self) -> Option<Symbol> {
        let first = *self.cells.first()?;
        let is_mark =
            matches!(first, Symbol::Empty | Symbol::Blank(_)) && first != Symbol::Blank(b'.');
        (is_mark && self.cells.iter().all(|&it| it == first)).then_some(first)
    }

    /// How it writes blanks, if it has any.
    pub(super) fn blank(&self) -> Option<Symbol> {
        let blanks = self.cells.iter().copied().filter(|it| it.may_be_blank());
        blanks.min_by_key(|&it| it == Symbol::Empty)
    }

    /// Whether the grid may begin below it.
    pub(super) fn may_be_heading(&self) -> bool {
        self.may_be_title || is_header(&self.cells, self.size)
    }
}

/// `cells` without the empty fields at either end.
pub(super) fn filled(cells: &[Symbol]) -> &[Symbol] {
    let is_filled = |it: &Symbol| *it != Symbol::Empty;
    let start = cells.iter().position(is_filled).unwrap_or(0);
    &cells[start..cells.iter().rposition(is_filled).map_or(0, |it| it + 1)]
}

fn is_header(cells: &[Symbol], size: usize) -> bool {
    filled(cells).len() == size && are_labels(filled(cells).iter().copied())
}

/// Whether each is the number or the letter after the one before.
pub(super) fn are_labels(symbols: impl Iterator<Item = Symbol> + Clone) -> bool {
    let values = symbols.map(Symbol::value);
    values
        .clone()
        .zip(values.skip(1))
        .all(|(a, b)| a.is_some() && a.map(|it| it + 1) == b)
}

/// As `2024-01-15` or `15.1.2024`, with anything after it.
fn is_date(text: &str) -> bool {
    let parts = text.trim().split(['-', '.', '/', ' ', 'T']).take(3);
    let lengths = parts.map(|it| {
        it.parse::<u16>()
            .map_or(0, |number| if number > 0 { it.len() } else { 0 })
    });
    matches!(
        lengths.collect::<Vec<_>>()[..],
        [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]
    )
}
