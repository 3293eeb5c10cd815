//! The puzzle itself: rules, and which digits each cell may hold.

use super::digit_set::DigitSet;
use super::full_grid::FullGrid;
use super::position::Position;
use super::rules::Rules;
use crate::board::{Board, Cell};

/// A puzzle of any size and rules: for each cell, the digits that it may hold.
///
/// As on a [`Board`], every cell with a restriction counts as a given, and the givens may break
/// the rules: see [`Puzzle::violation`]. Any board converts into a puzzle.
///
/// Two puzzles are equal if they have the same candidates and the same
/// [stated rules](Puzzle::stated_rules). To compare one with a board, use [`Puzzle::as_board`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// `None` for a puzzle that was made from a board.
    rules: Option<Rules>,
    cells: Cells,
}

/// They are `Classic` exactly if the rules are, however those were stated.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cells {
    Classic(Board),
    Other(Box<[u32]>),
}

impl Puzzle {
    /// The puzzle with these rules and no givens.
    pub fn new(rules: Rules) -> Self {
        let blanks = vec![rules.digits().0; rules.cell_count()];
        Self::from_sets(rules, blanks)
    }

    /// From each cell's candidates in row-major order, as [`DigitSet::bits`], less any that are
    /// no digits of the board.
    ///
    /// # Panics
    ///
    /// Unless there is one set for each cell.
    pub fn from_sets(rules: Rules, mut sets: Vec<u32>) -> Self {
        assert_eq!(sets.len(), rules.cell_count(), "one set for each cell");
        let digits = rules.digits().0;
        sets.iter_mut().for_each(|set| *set &= digits);
        Self {
            cells: Cells::new(rules.is_classic(), sets),
            rules: Some(rules),
        }
    }

    /// The size, regions and constraints.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.rules.as_ref().unwrap_or_else(|| Rules::classic())
    }

    /// The number of digits. On a square board it is also that of the rows and of the columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.rules.as_ref().map_or(9, Rules::size)
    }

    /// Whether it is a square of 9×9, with any regions and constraints.
    #[doc(hidden)]
    #[inline]
    pub fn is_nine_by_nine(&self) -> bool {
        self.rules
            .as_ref()
            .is_none_or(|it| it.size() == 9 && it.is_square())
    }

    /// The same puzzle as a board, if its rules are the classic ones.
    #[inline]
    pub fn as_board(&self) -> Option<&Board> {
        match &self.cells {
            Cells::Classic(board) => Some(board),
            Cells::Other(_) => None,
        }
    }

    /// The board that it was made from, or else itself.
    #[doc(hidden)]
    #[inline]
    pub fn into_plain_board(self) -> Result<Board, Self> {
        match self {
            Self {
                rules: None,
                cells: Cells::Classic(board),
            } => Ok(board),
            variant => Err(variant),
        }
    }

    /// The rules, if they were stated. Such a puzzle is written with them, classic or not.
    #[inline]
    pub fn stated_rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    /// The digits that the puzzle allows at `position`, before any rule is applied. None if that
    /// is off the board.
    pub fn candidates(&self, position: Position) -> DigitSet {
        match &self.cells {
            Cells::Classic(board) => board.candidates(position),
            Cells::Other(sets) => DigitSet(self.rules().index(position).map_or(0, |it| sets[it])),
        }
    }

    /// The digit at `position`, if the puzzle allows exactly one.
    pub fn digit(&self, position: Position) -> Option<u8> {
        self.candidates(position).single()
    }

    /// The cells with a restriction, in row-major order.
    pub fn givens(&self) -> impl Iterator<Item = Position> {
        self.rules().positions().filter(|&it| self.is_given(it))
    }

    pub(crate) fn is_given(&self, position: Position) -> bool {
        self.candidates(position) != self.rules().digits()
    }

    /// Whether some cell is neither blank nor a single digit.
    #[inline]
    pub fn has_pencil_marks(&self) -> bool {
        match &self.cells {
            Cells::Classic(board) => board.has_pencil_marks(),
            Cells::Other(sets) => {
                let blank = self.rules().digits().0;
                sets.iter().any(|&it| it != blank && !it.is_power_of_two())
            }
        }
    }

    /// A copy in which `position` allows exactly `candidates`, less any that the board lacks.
    /// [`Rules::digits`] makes it a blank.
    ///
    /// # Panics
    ///
    /// If `position` is off the board.
    #[must_use]
    pub fn with(&self, position: Position, candidates: DigitSet) -> Self {
        let Some(index) = self.rules().index(position) else {
            panic!("{position} is off the board");
        };
        let mut sets = self.sets();
        sets[index] = (candidates & self.rules().digits()).0;
        self.with_sets(sets)
    }

    /// Each cell's candidates in row-major order, as [`DigitSet::bits`].
    pub fn sets(&self) -> Vec<u32> {
        match &self.cells {
            Cells::Classic(board) => board.all_candidates().map(DigitSet::bits).into(),
            Cells::Other(sets) => sets.to_vec(),
        }
    }

    /// The same rules with other candidates.
    pub(crate) fn with_sets(&self, sets: Vec<u32>) -> Self {
        Self {
            rules: self.rules.clone(),
            cells: Cells::new(self.as_board().is_some(), sets),
        }
    }

    /// The same rules, which are classic, with the cells of `board`.
    #[inline]
    pub(crate) fn with_board(&self, board: Board) -> Self {
        debug_assert!(self.as_board().is_some());
        Self {
            rules: self.rules.clone(),
            cells: Cells::Classic(board),
        }
    }

    /// The same candidates under other `rules`.
    ///
    /// # Panics
    ///
    /// If they have another number of cells.
    #[must_use]
    pub fn under(&self, rules: Rules) -> Self {
        Self::from_sets(rules, self.sets())
    }

    /// The same rules with no givens.
    #[must_use]
    pub fn emptied(&self) -> Self {
        self.with_sets(vec![self.rules().digits().0; self.rules().cell_count()])
    }

    /// The same rules with every digit of `grid`, which has their cells, as a given.
    #[doc(hidden)]
    pub fn filled_with(&self, grid: &FullGrid) -> Self {
        match (self.as_board(), grid.as_solution()) {
            (Some(_), Some(&solution)) => self.with_board(solution.into()),
            _ => self.with_sets(grid.digits().map(|it| DigitSet::only(it).0).collect()),
        }
    }

    /// The puzzle in which the restrictions of `other`, which has the same cells, apply too.
    #[doc(hidden)]
    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        if let (Some(mine), Some(theirs)) = (self.as_board(), other.as_board()) {
            return self.with_board(mine.intersection(theirs));
        }
        let pairs = self.sets().into_iter().zip(other.sets());
        self.with_sets(pairs.map(|(mine, theirs)| mine & theirs).collect())
    }

    /// Whether every cell has exactly one candidate.
    #[inline]
    pub fn is_full(&self) -> bool {
        match &self.cells {
            Cells::Classic(board) => board.is_full(),
            Cells::Other(sets) => sets.iter().all(|it| it.is_power_of_two()),
        }
    }

    /// Whether every cell but the extra ones has exactly one candidate.
    pub(crate) fn has_full_board(&self) -> bool {
        let on_board = &self.sets()[..self.rules().board_cell_count()];
        on_board.iter().all(|it| it.is_power_of_two())
    }

    /// About the most bytes that it takes, in memory or in a message, beyond those of a board.
    #[doc(hidden)]
    #[inline]
    pub fn weight(&self) -> usize {
        self.rules.as_ref().map_or(0, |rules| {
            let marks = if self.has_pencil_marks() {
                rules.size()
            } else {
                0
            };
            rules.weight() + rules.cell_count() * (size_of::<u32>() + marks)
        })
    }
}

impl Cells {
    fn new(is_classic: bool, sets: Vec<u32>) -> Self {
        if is_classic {
            let digits = |cell: Cell| DigitSet(sets[cell.index()]).to_classic();
            Self::Classic(Board::from_marks(Cell::table(digits)))
        } else {
            Self::Other(sets.into())
        }
    }
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(board: Board) -> Self {
        Self {
            rules: None,
            cells: Cells::Classic(board),
        }
    }
}

impl From<&Board> for Puzzle {
    #[inline]
    fn from(board: &Board) -> Self {
        board.clone().into()
    }
}

impl From<&Self> for Puzzle {
    fn from(puzzle: &Self) -> Self {
        puzzle.clone()
    }
}

/// A puzzle is no classic board. It displays why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("only a classic 9x9 board is taken here, and this is a variant {0}")]
pub struct NotClassic(&'static str);

impl TryFrom<Puzzle> for Board {
    type Error = NotClassic;

    #[inline]
    fn try_from(puzzle: Puzzle) -> Result<Self, NotClassic> {
        match puzzle.cells {
            Cells::Classic(board) => Ok(board),
            _ if !puzzle.rules().is_square() => Err(NotClassic("of another shape")),
            _ if puzzle.size() != 9 => Err(NotClassic("of another size")),
            _ if puzzle.rules().constraints().is_empty() => Err(NotClassic("with other regions")),
            _ => Err(NotClassic("with constraints")),
        }
    }
}
