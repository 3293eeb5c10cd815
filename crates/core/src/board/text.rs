//! One board to and from the strict text form of the API.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, CELLS, Cell, Digits};

const MARKS: usize = CELLS * 9;

/// Why some text is not a board. It displays the cause and the place, and is safe to log:
/// it quotes at most one character, escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Cause);

impl ParseError {
    /// Whether the fault is in the candidates, rather than the cells.
    pub fn is_in_candidates(&self) -> bool {
        matches!(self.0, Cause::MarkCount(_) | Cause::NotAMark { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the board is empty: expected 81 cells")]
    Empty,
    #[error("expected 81 cells, found {0}{hint}", hint = size_hint(*.0))]
    CellCount(usize),
    #[error("unexpected {found} at {place}: expected 1-9, '.' or '0'")]
    NotACell { found: Found, place: Place },
    #[error("expected 729 candidates, nine for each cell, found {0}")]
    MarkCount(usize),
    #[error("unexpected {found} among the candidates at {place}: expected '{digit}' or '.'")]
    NotAMark {
        found: Found,
        place: Place,
        digit: u8,
    },
}

fn size_hint(cells: usize) -> &'static str {
    match cells {
        16 | 36 | 144 | 256 | 625 => {
            ": only 9x9 boards go here; give any other as a variant, with its size"
        }
        _ => "",
    }
}

/// A character that does not belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Found {
    #[error("character {0:?}")]
    Ascii(char),
    #[error("character {0:?} (U+{code:04X})", code = u32::from(*.0))]
    Unicode(char),
    #[error("byte {0:#04x} (not UTF-8)")]
    Byte(u8),
}

impl Found {
    pub(crate) fn at(text: &[u8], offset: usize) -> Self {
        let start = &text[offset..text.len().min(offset + 4)];
        let chunk = start.utf8_chunks().next();
        match chunk.and_then(|chunk| chunk.valid().chars().next()) {
            Some(ascii) if ascii.is_ascii() => Self::Ascii(ascii),
            Some(other) => Self::Unicode(other),
            None => Self::Byte(text[offset]),
        }
    }
}

/// Everything before a fault is ASCII, so its offset counts bytes and characters alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    offset: usize,
    cell: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "position {}", self.offset + 1)?;
        match self.cell {
            cell @ ..CELLS => write!(f, " ({})", Cell::at(cell)),
            _ => write!(f, " (after the last cell)"),
        }
    }
}

/// The bytes that are not layout, each with its offset.
pub(crate) fn significant(text: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let is_layout = |byte| matches!(byte, b' ' | b'\t'..=b'\r' | b'|' | b'+' | b'-');
    text.iter()
        .copied()
        .enumerate()
        .filter(move |&(_, byte)| !is_layout(byte))
}

impl Board {
    /// Parses the two text fields of the API's `Board`. Either may be empty; with both, both
    /// apply.
    ///
    /// `cells` is as for [`str::parse`]. `candidates` has nine characters for each cell: the
    /// n-th is the digit n, or `.` or `0` to rule it out.
    #[inline]
    pub fn from_text(
        cells: impl AsRef<[u8]>,
        candidates: impl AsRef<[u8]>,
    ) -> Result<Self, ParseError> {
        match (cells.as_ref(), candidates.as_ref()) {
            (cells, []) => Self::from_bare_cells(cells).map_or_else(|| parse_cells(cells), Ok),
            ([], marks) => parse_marks(marks),
            (cells, marks) => Ok(parse_cells(cells)?.intersection(&parse_marks(marks)?)),
        }
    }

    /// The board of exactly 81 of `0-9` and `.`, the usual case. It has no branches, so that it
    /// vectorises.
    #[inline]
    pub fn from_bare_cells(text: &[u8]) -> Option<Self> {
        let text: &[u8; CELLS] = text.try_into().ok()?;
        let mut board = Self::EMPTY;
        let mut faults = 0;
        for (digit, &byte) in board.digits.iter_mut().zip(text) {
            *digit = byte.saturating_sub(b'0');
            faults |= u8::from(byte.wrapping_sub(b'0') > 9) & u8::from(byte != b'.');
        }
        (faults == 0).then_some(board)
    }

    /// As [`Board::from_bare_cells`], but a cell may also be a value from 0 to 9.
    #[inline]
    pub fn from_packed(cells: &[u8; CELLS]) -> Option<Self> {
        let mut board = Self::EMPTY;
        let mut faults = 0;
        for (digit, &byte) in board.digits.iter_mut().zip(cells) {
            let value = byte.min(byte.wrapping_sub(b'0'));
            *digit = if byte == b'.' { 0 } else { value };
            faults |= u8::from(*digit > 9);
        }
        (faults == 0).then_some(board)
    }

    /// The 81 cells in ASCII, with `.` wherever there is no single digit.
    #[inline]
    pub fn to_ascii(&self) -> [u8; CELLS] {
        self.digits
            .map(|digit| if digit == 0 { b'.' } else { b'0' + digit })
    }

    /// The 729-character form that [`Board::from_text`] takes as `candidates`.
    pub fn candidates_text(&self) -> String {
        let marks = |cell| {
            let allowed = self.marks_at(cell);
            (1..=9).map(move |digit| {
                if allowed.contains(digit) {
                    char::from(b'0' + digit)
                } else {
                    '.'
                }
            })
        };
        Cell::all().flat_map(marks).collect()
    }
}

fn parse_cells(text: &[u8]) -> Result<Board, ParseError> {
    let mut board = Board::EMPTY;
    let mut cell = 0;
    for (offset, byte) in significant(text) {
        if byte != b'.' && !byte.is_ascii_digit() {
            let (found, place) = (Found::at(text, offset), Place { offset, cell });
            return Err(ParseError(Cause::NotACell { found, place }));
        }
        if let Some(digit) = board.digits.get_mut(cell) {
            *digit = byte.saturating_sub(b'0');
        }
        cell += 1;
    }
    match cell {
        CELLS => Ok(board),
        0 => Err(ParseError(Cause::Empty)),
        found => Err(ParseError(Cause::CellCount(found))),
    }
}

fn parse_marks(text: &[u8]) -> Result<Board, ParseError> {
    let mut candidates = [Digits::NONE; CELLS];
    let mut count = 0;
    for (offset, byte) in significant(text) {
        let (cell, digit) = (count / 9, (count % 9) as u8 + 1);
        count += 1;
        let Some(allowed) = candidates.get_mut(cell) else {
            continue;
        };
        if byte == b'0' + digit {
            *allowed = *allowed | Digits::only(digit);
        } else if byte != b'.' && byte != b'0' {
            let (found, place) = (Found::at(text, offset), Place { offset, cell });
            return Err(ParseError(Cause::NotAMark {
                found,
                place,
                digit,
            }));
        }
    }
    match count {
        MARKS => Ok(Board::from_marks(candidates)),
        found => Err(ParseError(Cause::MarkCount(found))),
    }
}

/// Parses 81 cells in row-major order: `1`-`9` for a given, `.` or `0` for a blank. ASCII
/// whitespace, `|`, `+` and `-` are ignored.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(cells: &str) -> Result<Self, ParseError> {
        Self::from_text(cells, "")
    }
}

/// Writes 81 characters, with `.` for blanks. Pencil marks are written as blanks.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_ascii()
            .iter()
            .try_for_each(|&byte| f.write_char(char::from(byte)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_pencil_marks() {
            f.write_str(&self.candidates_text())
        } else {
            fmt::Display::fmt(self, f)
        }
    }
}
