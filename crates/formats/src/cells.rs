//! The symbols of a plain board, and the puzzle that they make.
//!
//! | Alphabet above 9×9 | Told by |
//! |---|---|
//! | Letters, from A | No digit but 0 |
//! | From 0, as in hexadecimal | A 0, no highest symbol, and another blank or few enough zeros |
//! | From 1, as numbers or with A for 10 | Anything else |

use sudokud_core::board::Board;
use sudokud_core::puzzle::{Position, Puzzle, all_digits, bit};

use crate::defaults::Defaults;
use crate::error::{Cause, Reading};

/// What one cell holds, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A field with nothing in it.
    Empty,
    /// A mark such as `.` or `-`.
    Blank(u8),
    Number(u8),
    /// In ASCII, as it was written.
    Letter(u8),
    /// Candidates, with bit `d - 1` for the digit `d`.
    Marks(u16),
    Other(char),
}

impl Symbol {
    pub(crate) fn of_character(character: char) -> Self {
        match u8::try_from(character) {
            Ok(digit @ b'0'..=b'9') => Self::Number(digit - b'0'),
            Ok(mark @ (b'.' | b'_' | b'-' | b'*' | b'?')) => Self::Blank(mark),
            Ok(letter) if letter.is_ascii_alphabetic() => Self::Letter(letter),
            _ => Self::Other(character),
        }
    }

    /// The symbol of a cell that stands apart from its neighbours, on a board of this `size`.
    pub(crate) fn of_word(word: &str, size: usize) -> Option<Self> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(Self::Empty),
            (Some(only), None) => return Some(Self::of_character(only)),
            _ => {}
        }
        let is_digits = word.bytes().all(|it| it.is_ascii_digit());
        match word {
            "-1" | "-1." | "-1.0" | "null" | "None" | "nil" | "NA" | "NaN" | "nan" => {
                Some(Self::Blank(b'.'))
            }
            ".." | "--" | "__" if size > 9 => Some(Self::Blank(b'.')),
            _ if is_digits && word.len() == 2 && size > 9 => word.parse().ok().map(Self::Number),
            // As NumPy and spreadsheets write whole numbers: `5.`, `5.0` or `5.000e+00`.
            _ if word.starts_with(|it: char| it.is_ascii_digit()) && word.contains(['.', '+']) => {
                let number: f32 = word.parse().ok()?;
                let is_cell = number.fract() == 0.0 && number <= size as f32;
                is_cell.then_some(Self::Number(number as u8))
            }
            _ if size <= 9 => marks(word),
            _ => None,
        }
    }

    /// X is a blank in every alphabet that ends before it.
    pub(crate) fn may_be_blank(self) -> bool {
        matches!(
            self,
            Self::Empty | Self::Blank(_) | Self::Number(0) | Self::Letter(b'x' | b'X')
        )
    }

    /// Whether some alphabet of this `size` has it.
    pub(crate) fn fits(self, size: usize) -> bool {
        match self {
            _ if self.may_be_blank() => true,
            Self::Number(number) => usize::from(number) <= size,
            Self::Letter(_) => size > 9 && self.value() < Some(size + 10),
            Self::Marks(set) => size <= 9 && set >> size == 0,
            _ => false,
        }
    }

    /// Its value where A is 10.
    pub(crate) fn value(self) -> Option<usize> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Letter(letter) if !self.may_be_blank() => letter_index(letter).map(|it| it + 10),
            _ => None,
        }
    }
}

fn letter_index(letter: u8) -> Option<usize> {
    letter
        .to_ascii_uppercase()
        .checked_sub(b'A')
        .map(usize::from)
}

/// A list of candidates, which forums may annotate as `*17` and SudoCue as `u1`.
fn marks(word: &str) -> Option<Symbol> {
    let digits = word
        .trim_start_matches(['*', 'u', '+'])
        .trim_end_matches('*');
    let set = digits.bytes().try_fold(0, |set: u16, digit| {
        let mark = 1 << digit.checked_sub(b'1').filter(|&it| it < 9)?;
        (set & mark == 0).then_some(set | mark)
    })?;
    match set.count_ones() {
        0 => None,
        1 => Some(Symbol::Number(set.ilog2() as u8 + 1)),
        _ => Some(Symbol::Marks(set)),
    }
}

/// Whether `symbols` may be a board of this `size`. Unless it was asked for, a size above 9 needs
/// a digit above 9, so that classic boards that have run together are never a large one.
pub(crate) fn suit(symbols: &[Symbol], size: usize, defaults: &Defaults) -> bool {
    size <= 9 || defaults.size == Some(size) || symbols.iter().any(|it| it.value() > Some(9))
}

/// Why so many `symbols` are no board.
pub(crate) fn wrong_count(symbols: &[Symbol], defaults: &Defaults) -> Cause {
    let (found, side) = (symbols.len(), symbols.len().isqrt());
    let is_square = (4..=25).contains(&side) && side * side == found;
    if is_square && defaults.size.is_none() && symbols.iter().all(|it| it.fits(side)) {
        return Cause::Size(side);
    }
    let sizes = defaults.sizes().filter(|&it| suit(symbols, it, defaults));
    let size = sizes
        .min_by_key(|it| (it * it).abs_diff(found))
        .unwrap_or(9);
    Cause::CellCount { size, found }
}

/// The puzzle that `size` × `size` symbols make.
pub(crate) fn read(symbols: &[Symbol], size: usize, defaults: &Defaults) -> Reading {
    let is_classic = size == 9 && defaults.is_classic();
    if is_classic && let Some(board) = classic_board(symbols) {
        return Ok(board.into());
    }
    let any = |test: &dyn Fn(Symbol) -> bool| symbols.iter().any(|&symbol| test(symbol));
    let has = |value: usize| any(&|it| it.value() == Some(value));
    let is_letters = size > 9 && !any(&|it| matches!(it, Symbol::Number(1..)));
    let zeros = symbols.iter().filter(|it| it.value() == Some(0)).count();
    let is_from_zero = size > 9
        && !is_letters
        && zeros > 0
        && !has(size)
        && (zeros <= size || any(&|it| it.value().is_none()));
    if size > 10
        && defaults.size.is_none()
        && zeros == 0
        && !has(size)
        && (1..size).all(has)
        && any(&|it| matches!(it, Symbol::Letter(b'a' | b'A')))
    {
        return Err(Cause::Alphabet(size).into());
    }
    // Among blanks, a cell of two digits is a slip and not a list of candidates.
    let has_blanks = any(&Symbol::may_be_blank);
    let set = |(index, &symbol): (usize, &Symbol)| {
        let digit = match symbol {
            Symbol::Marks(set) if !has_blanks && symbol.fits(size) => return Ok(set.into()),
            Symbol::Letter(letter) if is_letters && letter_index(letter) < Some(size) => {
                letter_index(letter).map(|it| it + 1)
            }
            Symbol::Number(0) if is_from_zero => Some(1),
            _ if symbol.may_be_blank() => return Ok(all_digits(size)),
            _ => symbol.value().map(|it| it + usize::from(is_from_zero)),
        };
        let digit = digit.filter(|&it| it <= size && (is_letters || symbol.fits(size)));
        digit
            .map(|it| bit(it as u8))
            .ok_or_else(|| stray(symbol, Position::at(index, size), size))
    };
    let sets = symbols
        .iter()
        .enumerate()
        .map(set)
        .collect::<Result<_, _>>()?;
    Ok(plain(
        Puzzle::from_sets(defaults.square_rules(size)?, sets),
        is_classic,
    ))
}

/// `puzzle` as a board with no stated rules, if it `is_classic`, so that it is written as one.
pub(crate) fn plain(puzzle: Puzzle, is_classic: bool) -> Puzzle {
    match puzzle.as_board() {
        Some(board) if is_classic => board.into(),
        _ => puzzle,
    }
}

fn classic_board(symbols: &[Symbol]) -> Option<Board> {
    let mut text = [0; 81];
    for (byte, &symbol) in text.iter_mut().zip(symbols) {
        *byte = match symbol {
            Symbol::Number(digit @ 1..=9) => b'0' + digit,
            _ if symbol.may_be_blank() => b'0',
            _ => return None,
        };
    }
    Board::from_bare_cells(&text)
}

fn stray(symbol: Symbol, at: Position, size: usize) -> Cause {
    let found = match symbol {
        Symbol::Other(char::REPLACEMENT_CHARACTER) => return Cause::Encoding("board"),
        Symbol::Other(found) => found,
        Symbol::Letter(letter) => letter.into(),
        Symbol::Number(digit @ ..=9) => char::from(b'0' + digit),
        _ => return Cause::NotADigit(at),
    };
    Cause::Stray { found, at, size }
}

/// The labels in `symbols`, if they map a jigsaw's regions and are no board: there are as many
/// kinds as rows, and a third of the cells have the label of the one before them.
pub(crate) fn region_labels(symbols: &[Symbol]) -> Option<String> {
    let size = symbols.len().isqrt();
    let repeats = symbols.windows(2).filter(|it| it[0] == it[1]).count();
    if size < 4 || size * size != symbols.len() || 3 * repeats < symbols.len() {
        return None;
    }
    let label = |symbol: &Symbol| match *symbol {
        Symbol::Number(number) => char::from_digit(number.into(), 36),
        Symbol::Letter(letter) => Some(letter.into()),
        _ => None,
    };
    let labels: String = symbols.iter().map(label).collect::<Option<_>>()?;
    let mut counts = [0; 128];
    labels.bytes().for_each(|it| counts[usize::from(it)] += 1);
    let used = counts.into_iter().filter(|&it| it > 0);
    (used.clone().count() == size && used.max() <= Some(size + 2)).then_some(labels)
}

/// Whether `symbols` fill every cell and most rows repeat a digit, as a list of rows, columns and
/// digits does. That is no puzzle.
pub(crate) fn is_noise(symbols: &[Symbol], size: usize) -> bool {
    let repeats = |row: &&[Symbol]| (1..row.len()).any(|at| row[..at].contains(&row[at]));
    symbols.iter().all(|it| it.value() > Some(0))
        && 2 * symbols.chunks(size).filter(repeats).count() > size
}
