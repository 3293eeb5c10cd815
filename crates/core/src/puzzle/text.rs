//! A puzzle's cells to and from the strict text form of the API.

use std::fmt::{self, Write};

use super::digit_set::{bit, symbol, symbol_value};
use super::error::InvalidPuzzle;
use super::givens::Puzzle;
use super::position::Position;
use super::rules::Rules;
use crate::board::{Found, significant};

impl Puzzle {
    /// Parses the two text fields of the API's `Variant`. Either may be empty, and both apply.
    ///
    /// `cells` has a symbol for each cell in row-major order: `1` to `9` and then `A` to `P` in
    /// either case, or `.` or `0` for a blank. `candidates` has as many for each cell as there are
    /// digits: the n-th is the symbol of n, or `.` or `0` to rule it out. ASCII whitespace, `|`, `+`
    /// and `-` are ignored.
    pub fn from_text(
        rules: Rules,
        cells: impl AsRef<[u8]>,
        candidates: impl AsRef<[u8]>,
    ) -> Result<Self, InvalidPuzzle> {
        let size = rules.size();
        let mut sets = vec![rules.digits().0; rules.cell_count()];
        read_symbols("cells", cells.as_ref(), size, 1, |cell, _, digit| {
            let is_allowed = usize::from(digit) <= size;
            if digit != 0 && is_allowed {
                sets[cell] = bit(digit);
            }
            is_allowed
        })?;
        read_symbols(
            "candidates",
            candidates.as_ref(),
            size,
            size,
            |cell, due, digit| {
                if digit == 0 {
                    sets[cell] &= !bit(due);
                }
                digit == 0 || digit == due
            },
        )?;
        Ok(Self::from_sets(rules, sets))
    }

    /// The form that [`Puzzle::from_text`] takes as `candidates`.
    pub fn candidates_text(&self) -> String {
        let size = self.size() as u8;
        let marks = |set: u32| (1..=size).map(move |it| if set & bit(it) == 0 { 0 } else { it });
        let digits = self.sets().into_iter().flat_map(marks);
        digits.map(|it| char::from(symbol(it))).collect()
    }
}

/// Shows `accept` each symbol's cell, its place from 1 among the `per_cell` of that cell, and its
/// digit. An empty text has none.
fn read_symbols(
    field: &str,
    text: &[u8],
    size: usize,
    per_cell: usize,
    mut accept: impl FnMut(usize, u8, u8) -> bool,
) -> Result<(), InvalidPuzzle> {
    let (mut count, expected) = (0, size * size * per_cell);
    let (mut cell, mut place) = (0, 1);
    for (offset, byte) in significant(text) {
        count += 1;
        if count <= expected && !symbol_value(byte).is_some_and(|it| accept(cell, place, it)) {
            let (found, at) = (Found::at(text, offset), Position::at(cell, size));
            let wanted = match (per_cell, size) {
                (1, ..=9) => format!("1-{size}"),
                (1, _) => format!("1-9, A-{}", char::from(symbol(size as u8))),
                _ => format!("'{}'", char::from(symbol(place))),
            };
            let position = offset + 1;
            let cause = format!(
                "unexpected {found} at position {position} ({at}): expected {wanted}, '.' or '0'"
            );
            return Err(InvalidPuzzle::new(field, cause));
        }
        (cell, place) = if usize::from(place) == per_cell {
            (cell + 1, 1)
        } else {
            (cell, place + 1)
        };
    }
    if text.is_empty() || count == expected {
        return Ok(());
    }
    let cause = format!("expected {expected} {field} for a {size}x{size} board, found {count}");
    Err(InvalidPuzzle::new(field, cause))
}

/// Writes a symbol for each cell, with `.` for blanks. Pencil marks are written as blanks, and the
/// rules are not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self
            .rules()
            .positions()
            .map(|it| self.digit(it).unwrap_or(0));
        digits.try_for_each(|it| f.write_char(symbol(it).into()))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_pencil_marks() {
            f.write_str(&self.candidates_text())?;
        } else {
            fmt::Display::fmt(self, f)?;
        }
        self.stated_rules()
            .map_or(Ok(()), |rules| write!(f, " under {rules:?}"))
    }
}
