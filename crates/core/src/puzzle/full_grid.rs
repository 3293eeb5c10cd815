//! Full grids of any size.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::digit_set::{DigitSet, symbol, symbol_value};
use super::geometry::Geometry;
use super::position::Position;
use super::rules::Rules;
use crate::board::{Board, CELLS, Solution};

/// A full grid of any size, displayed as the symbols of its board: `0` to `9`, then `A` to `P`.
/// Grids of one size and shape are in row-major order.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct FullGrid {
    /// Unfilled for another size. As an enum, the two would share bytes and be copied in small
    /// pieces, which shows in the time of an easy board.
    nine: Solution,
    is_nine: bool,
    /// Behind a pointer of one word.
    other: Option<Box<Other>>,
}

/// A grid of another size or shape.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Other {
    /// With those of any extra cells.
    symbols: Box<[u8]>,
    geometry: Arc<Geometry>,
}

impl FullGrid {
    /// The grid of these digits, one for each cell of a board with these `rules`.
    pub(crate) fn from_digits(rules: &Rules, digits: impl IntoIterator<Item = u8>) -> Self {
        let geometry = rules.geometry();
        let symbols: Box<[u8]> = digits.into_iter().map(symbol).collect();
        match Solution::from_ascii(&symbols).filter(|_| geometry.is_square()) {
            Some(solution) => solution.into(),
            None => Self {
                nine: Solution::UNFILLED,
                is_nine: false,
                other: Some(Box::new(Other {
                    symbols,
                    geometry: Arc::clone(geometry),
                })),
            },
        }
    }

    /// The grid of `size` × `size` symbols. No rule is checked.
    pub fn from_ascii(text: &[u8], size: usize) -> Option<Self> {
        Self::of_board(text, &Rules::new(size).ok()?)
    }

    /// The grid of a symbol for each cell of a board with these `rules`, the extra ones too. No rule
    /// is checked.
    pub fn of_board(text: &[u8], rules: &Rules) -> Option<Self> {
        if rules.size() == 9 && rules.is_square() {
            return Solution::from_ascii(text).map(Self::from);
        }
        let range = rules.digit_range();
        let digits: Vec<u8> = text
            .iter()
            .map(|&it| range.read(it))
            .collect::<Option<_>>()?;
        (digits.len() == rules.cell_count()).then(|| Self::from_digits(rules, digits))
    }

    /// The number of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.other
            .as_ref()
            .map_or(9, |it| it.geometry.digits.count())
    }

    /// The digit at `position`, if that is on the board.
    pub fn digit(&self, position: Position) -> Option<u8> {
        let index = match &self.other {
            None => position.is_on_board(9).then(|| position.index(9)),
            Some(other) => other.geometry.index(position),
        };
        Some(self.digit_at(index?))
    }

    /// The set of the digit at `position` alone.
    pub(crate) fn only(&self, position: Position) -> DigitSet {
        self.digit(position).map_or(DigitSet::NONE, DigitSet::only)
    }

    /// The digit with this row-major `index`.
    pub(crate) fn digit_at(&self, index: usize) -> u8 {
        symbol_value(self.symbols()[index]).unwrap_or_default()
    }

    /// The digits in row-major order, with those of any extra cells.
    pub fn digits(&self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.symbols().len()).map(|index| self.digit_at(index))
    }

    /// The symbols of the board in row-major order, in ASCII.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        match &self.other {
            None => self.nine.as_bytes(),
            Some(other) => &other.symbols[..other.geometry.board_cells()],
        }
    }

    /// The symbols of the extra cells.
    pub fn extra_cells(&self) -> &str {
        str::from_utf8(&self.symbols()[self.as_bytes().len()..]).unwrap_or_default()
    }

    #[inline]
    fn symbols(&self) -> &[u8] {
        self.other
            .as_ref()
            .map_or(self.nine.as_bytes(), |it| &it.symbols)
    }

    /// As [`FullGrid::as_bytes`], if it is 9×9.
    #[inline]
    pub fn as_classic_bytes(&self) -> Option<&[u8; CELLS]> {
        self.as_solution().map(Solution::as_bytes)
    }

    /// The board with each of its digits as a given, if it is 9×9.
    pub fn to_board(&self) -> Option<Board> {
        self.as_solution().map(|&solution| solution.into())
    }

    /// Room in `slot` for the classic engine to write a grid in place. There is none only if it
    /// holds a grid of another size.
    #[inline(always)]
    pub(crate) fn room_in(slot: &mut Option<Self>) -> Option<&mut Solution> {
        let grid = slot.get_or_insert_with(|| Solution::UNFILLED.into());
        grid.is_nine.then_some(&mut grid.nine)
    }

    #[inline]
    pub(crate) fn as_solution(&self) -> Option<&Solution> {
        self.is_nine.then_some(&self.nine)
    }
}

impl From<Solution> for FullGrid {
    #[inline]
    fn from(solution: Solution) -> Self {
        Self {
            nine: solution,
            is_nine: true,
            other: None,
        }
    }
}

impl Ord for FullGrid {
    fn cmp(&self, other: &Self) -> Ordering {
        self.symbols().cmp(other.symbols())
    }
}

impl PartialOrd for FullGrid {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for FullGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(self.as_bytes()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for FullGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
