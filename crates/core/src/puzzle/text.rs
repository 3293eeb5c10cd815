//! A puzzle's cells to and from the strict text form of the API.

use std::fmt::{self, Write};

use super::digit_set::{DigitSet, symbol};
use super::error::InvalidPuzzle;
use super::givens::Puzzle;
use super::rules::Rules;
use crate::board::{Found, significant};

const BLANK: u8 = b'.';
/// It ends each row of a board that has a shape.
const ROW_END: u8 = b'/';

impl Puzzle {
    /// Parses the two text fields of the API's `Variant`. Either may be empty, and both apply.
    ///
    /// `cells` has a symbol for each cell in row-major order: `1` to `9` and then `A` to `P` in
    /// either case, or `.` for a blank. `candidates` has as many for each cell as there are digits:
    /// the symbol of each in turn, or `.` to rule it out. `0` is as `.`, unless it is a digit. ASCII
    /// whitespace, `|`, `+` and `-` are ignored, and on a board with a shape so is `/`. Either text
    /// may end before the extra cells.
    pub fn from_text(
        rules: Rules,
        cells: impl AsRef<[u8]>,
        candidates: impl AsRef<[u8]>,
    ) -> Result<Self, InvalidPuzzle> {
        let mut sets = vec![rules.digits().0; rules.cell_count()];
        read_symbols("cells", cells.as_ref(), &rules, 1, |cell, _, digit| {
            if let Some(digit) = digit {
                sets[cell] = DigitSet::only(digit).0;
            }
            true
        })?;
        let (marks, size) = (candidates.as_ref(), rules.size());
        read_symbols("candidates", marks, &rules, size, |cell, due, digit| {
            if digit.is_none() {
                sets[cell] &= !DigitSet::only(due).0;
            }
            digit.is_none_or(|it| it == due)
        })?;
        Ok(Self::from_sets(rules, sets))
    }

    /// As [`Puzzle::from_text`], for a message. A reader that does not know of shapes would solve
    /// another puzzle, so the cells of one must have a `/`, which such a reader refuses.
    #[doc(hidden)]
    pub fn from_message(
        rules: Rules,
        cells: &str,
        candidates: &str,
    ) -> Result<Self, InvalidPuzzle> {
        if rules.shape().is_some() && !cells.as_bytes().contains(&ROW_END) {
            let cause = "a board with a shape needs its cells, with '/' after each row";
            return Err(InvalidPuzzle::new("cells", cause));
        }
        Self::from_text(rules, cells, candidates)
    }

    /// The form that [`Puzzle::from_message`] takes as `cells`.
    #[doc(hidden)]
    pub fn message_cells(&self) -> String {
        let (rules, bare) = (self.rules(), self.to_string());
        if rules.shape().is_none() {
            return bare;
        }
        let cells = Vec::from_iter(rules.positions().zip(bare.chars()));
        let rows = cells.chunk_by(|a, b| a.0.row() == b.0.row());
        rows.flat_map(|row| row.iter().map(|it| it.1).chain([ROW_END.into()]))
            .collect()
    }

    /// The form that [`Puzzle::from_text`] takes as `candidates`.
    pub fn candidates_text(&self) -> String {
        let range = self.rules().digit_range();
        let marks = |set| {
            range
                .iter()
                .map(move |it| DigitSet(set).contains(it).then_some(it))
        };
        self.sets()
            .into_iter()
            .flat_map(marks)
            .map(character)
            .collect()
    }
}

fn character(digit: Option<u8>) -> char {
    digit.map_or(BLANK, symbol).into()
}

/// Shows `accept` each symbol's cell, the digit that is due at its place among the `per_cell` of
/// that cell, and its digit unless it is a blank. An empty text has none.
fn read_symbols(
    field: &str,
    text: &[u8],
    rules: &Rules,
    per_cell: usize,
    mut accept: impl FnMut(usize, u8, Option<u8>) -> bool,
) -> Result<(), InvalidPuzzle> {
    let (range, has_shape) = (rules.digit_range(), rules.shape().is_some());
    let (mut count, most) = (0, rules.cell_count() * per_cell);
    let (mut cell, mut place) = (0, 1);
    for (offset, byte) in significant(text) {
        if byte == ROW_END && has_shape {
            let is_row_end = cell == 0
                || cell >= rules.board_cell_count()
                || rules.position(cell).row() != rules.position(cell - 1).row();
            if is_row_end {
                continue;
            }
            let cause = format!(
                "the '/' at position {} is not at the end of a row: {} is missing",
                offset + 1,
                rules.position(cell)
            );
            return Err(InvalidPuzzle::new(field, cause));
        }
        count += 1;
        let (digit, due) = (range.read(byte), range.digit(place));
        let is_symbol = digit.is_some() || matches!(byte, BLANK | b'0');
        if count <= most && !(is_symbol && accept(cell, due, digit)) {
            let (found, at) = (Found::at(text, offset), rules.position(cell));
            let (lowest, highest) = (range.lowest(), character(Some(range.highest())));
            let wanted = match (per_cell, range.highest()) {
                (1, ..=9) => format!("{lowest}-{highest}"),
                (1, _) => format!("{lowest}-9, A-{highest}"),
                _ => format!("'{}'", character(Some(due))),
            };
            let blanks = if lowest == 0 {
                " or '.'"
            } else {
                ", '.' or '0'"
            };
            let position = offset + 1;
            let cause = format!(
                "unexpected {found} at position {position} ({at}): expected {wanted}{blanks}"
            );
            return Err(InvalidPuzzle::new(field, cause));
        }
        (cell, place) = if usize::from(place) == per_cell {
            (cell + 1, 1)
        } else {
            (cell, place + 1)
        };
    }
    let least = rules.board_cell_count() * per_cell;
    if text.is_empty() || count == least || count == most {
        return Ok(());
    }
    let extra = match most > least {
        true => format!(", or {most} with its extra cells"),
        false => String::new(),
    };
    let name = rules.board_name();
    let cause = format!("expected {least} {field} for a {name}{extra}, found {count}");
    Err(InvalidPuzzle::new(field, cause))
}

/// Writes a symbol for each cell, with `.` for blanks. Pencil marks are written as blanks, and the
/// rules are not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.sets().into_iter().map(|it| DigitSet(it).single());
        digits.try_for_each(|it| f.write_char(character(it)))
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
