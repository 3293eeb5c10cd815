//! The symbols of a plain board, and the digits that they stand for.
//!
//! | Alphabet | Told by |
//! |---|---|
//! | Letters, from A | No digit but 0 |
//! | From 0, as in hexadecimal | A 0, no highest symbol, and another blank or few enough zeros |
//! | From 1, as numbers or with A for 10 | Anything else |

use super::reading::Reading;
use crate::assumed::Assumed;
use crate::cells;
use crate::error::Cause;
use sudokud_core::puzzle::{Position, Puzzle, bit};

/// The letter X, counted from A. It is a blank in every alphabet that ends before it.
const X: u8 = 23;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Blank,
    Number(u8),
    /// From 0 for A, in either case.
    Letter(u8),
    Other(char),
}

impl Symbol {
    pub(super) fn of_character(character: char) -> Self {
        match u8::try_from(character.to_ascii_uppercase()) {
            Ok(digit @ b'0'..=b'9') => Self::Number(digit - b'0'),
            Ok(letter @ b'A'..=b'Z') => Self::Letter(letter - b'A'),
            Ok(blank) if cells::is_blank(blank) => Self::Blank,
            _ => Self::Other(character),
        }
    }

    /// The symbol of a cell that stands apart from its neighbours.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        match word.as_bytes() {
            &[only] => Some(Self::of_character(only.into())),
            &[tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(Self::Number((tens - b'0') * 10 + ones - b'0'))
            }
            b"" | b".." | b"--" | b"__" | b"-1" | b"null" | b"None" => Some(Self::Blank),
            _ => None,
        }
    }

    /// Whether some alphabet of this `size` has it.
    pub(super) fn fits(self, size: usize) -> bool {
        match self {
            Self::Blank | Self::Letter(X) => true,
            Self::Number(number) => usize::from(number) <= size,
            Self::Letter(letter) => size > 9 && usize::from(letter) < size,
            Self::Other(_) => false,
        }
    }

    /// Whether no classic board has it.
    pub(super) fn is_large(self) -> bool {
        matches!(self, Self::Number(10..) | Self::Letter(_)) && self != Self::Letter(X)
    }

    pub(super) fn may_be_blank(self) -> bool {
        matches!(self, Self::Blank | Self::Number(0) | Self::Letter(X))
    }

    /// Its value where A is 10.
    fn value(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Letter(letter) if letter != X => Some(usize::from(letter) + 10),
            _ => None,
        }
    }
}

/// The puzzle that `size` × `size` symbols make.
pub(super) fn read(symbols: &[Symbol], size: usize, assumed: Assumed) -> Reading {
    let any = |test: &dyn Fn(Symbol) -> bool| symbols.iter().any(|&symbol| test(symbol));
    let is_letters = size > 9 && !any(&|it| matches!(it, Symbol::Number(1..)));
    let zeros = symbols.iter().filter(|it| it.value() == Some(0)).count();
    let is_from_zero = size > 9
        && zeros > 0
        && !any(&|it| it.value() == Some(size))
        && (zeros <= size || any(&|it| it.value().is_none()));

    let rules = assumed.rules(size)?;
    let set = |(index, &symbol): (usize, &Symbol)| {
        let digit = match symbol {
            Symbol::Other(_) => None,
            Symbol::Letter(letter) if is_letters && usize::from(letter) < size => {
                Some(usize::from(letter) + 1)
            }
            Symbol::Number(0) if is_from_zero && !is_letters => Some(1),
            _ if symbol.may_be_blank() => return Ok(rules.digits().bits()),
            _ if is_letters => None,
            _ => symbol.value().map(|it| it + usize::from(is_from_zero)),
        };
        let at = Position::at(index, size);
        let digit = digit.filter(|&digit| digit <= size);
        Ok(bit(digit.ok_or(Cause::ForeignSymbol { at, size })? as u8))
    };
    let sets: Result<_, Cause> = symbols.iter().enumerate().map(set).collect();
    Ok(Puzzle::from_sets(rules, sets?))
}
