//! The size and rules of boards whose file does not say.

use sudokud_core::puzzle::{Constraint, ConstraintKind, InvalidPuzzle, Position, Puzzle, Rules};

use crate::error::{Cause, Reading};

/// What is taken to hold of a plain board: one that states no size or rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub(crate) size: Option<usize>,
    pub(crate) boxes: Option<(usize, usize)>,
    /// Of a board that is not square. It has no constraint.
    pub(crate) board: Option<Rules>,
    pub(crate) kinds: Vec<ConstraintKind>,
    pub(crate) ignores_drawings: bool,
    pub(crate) has_any_size: bool,
    /// An attempt takes its rules from its puzzle, and `size` is only its likeliest.
    pub(crate) is_attempt: bool,
}

impl Defaults {
    /// Plain boards have this size, from 4 to 25. Without it they are 9×9, 16×16 or 25×25.
    pub fn with_size(mut self, size: usize) -> Result<Self, InvalidPuzzle> {
        self.size = Some(size);
        self.rules(size).map(|_| self)
    }

    /// Plain boards have boxes of so many rows and columns. That also gives their size.
    pub fn with_boxes(mut self, height: usize, width: usize) -> Result<Self, InvalidPuzzle> {
        self.boxes = Some((height, width));
        let size = self.size.unwrap_or(height.saturating_mul(width));
        self.with_size(size)
    }

    /// Plain boards are grids with these top left cells. Give any size or boxes first.
    pub fn with_grids(mut self, grids: &[Position]) -> Result<Self, InvalidPuzzle> {
        let board = Rules::new(self.likeliest_size())?.with_grids(grids)?;
        self.rules_on(board.clone())?;
        self.board = Some(board).filter(|it| !it.is_square());
        Ok(self)
    }

    /// Plain boards have this rule of the whole board. A board that states its own rules, and
    /// lacks this one, is damage.
    #[must_use]
    pub fn with_rule(mut self, kind: ConstraintKind) -> Self {
        if let Err(place) = self
            .kinds
            .binary_search_by_key(&(kind as u32), |&it| it as u32)
        {
            self.kinds.insert(place, kind);
        }
        self
    }

    /// Boards are read by their encoded rules alone, whatever is drawn or written beside them.
    #[must_use]
    pub fn ignoring_drawings(mut self) -> Self {
        self.ignores_drawings = true;
        self
    }

    /// Unless a size is given, a board that has a field or an argument to itself may also be 4×4,
    /// 6×6, 8×8, 10×10 or 12×12.
    #[must_use]
    pub fn with_any_size(mut self) -> Self {
        self.has_any_size = true;
        self
    }

    /// The size that was given, if any.
    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// The rules of a plain board of this `size`, on any grids that were given.
    pub fn rules(&self, size: usize) -> Result<Rules, InvalidPuzzle> {
        if self.board.as_ref().is_some_and(|it| it.size() != size) {
            return Err(InvalidPuzzle::new("size", "it is not that of the grids"));
        }
        self.rules_on(self.board.clone().map_or_else(|| Rules::new(size), Ok)?)
    }

    /// The rules of a plain board that was read as a square of this `size`.
    pub(crate) fn square_rules(&self, size: usize) -> Result<Rules, Cause> {
        match &self.board {
            Some(board) => Err(Cause::Misfit(format!(
                "expected a {}, found a {size}x{size} one",
                board.board_name()
            ))),
            None => Ok(self.rules(size)?),
        }
    }

    /// The rules of a plain board with the cells of `rules`.
    pub(crate) fn rules_on(&self, mut rules: Rules) -> Result<Rules, InvalidPuzzle> {
        if let Some((height, width)) = self.boxes {
            rules = rules.with_boxes(height, width)?;
        }
        rules.with_constraints(self.kinds.iter().map(|&kind| Constraint::new(kind, [])))
    }

    /// For the attempts at puzzles that are likely to have these `rules`.
    pub(crate) fn for_attempts(rules: Option<&Rules>) -> Self {
        Self {
            size: rules.map(Rules::size).filter(|&it| it != 9),
            board: rules.filter(|it| !it.is_square()).map(Rules::bare_board),
            is_attempt: true,
            ..Self::default()
        }
    }

    /// Whether plain boards are read as having the cells of `rules`.
    #[inline]
    pub(crate) fn expects(&self, rules: &Rules) -> bool {
        match &self.board {
            Some(board) => board.has_board_of(rules),
            None => rules.is_square() && self.likeliest_size() == rules.size(),
        }
    }

    /// The sizes that plain text is tried as, the likeliest first.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let is_open = self.size.is_none() || self.is_attempt;
        let usual = [9, 16, 25].into_iter().filter(move |_| is_open);
        self.size.into_iter().chain(usual)
    }

    /// The sizes that a field is tried as, if it holds no board of the usual ones.
    pub(crate) fn other_sizes(&self) -> &'static [usize] {
        match self.size {
            None if self.has_any_size => &[12, 10, 8, 6, 4],
            _ => &[],
        }
    }

    pub(crate) fn likeliest_size(&self) -> usize {
        self.size.unwrap_or(9)
    }

    /// Whether 81 plain cells are a classic board.
    #[inline]
    pub(crate) fn is_classic(&self) -> bool {
        (self.is_attempt || matches!(self.size, None | Some(9)))
            && self.kinds.is_empty()
            && self.board.is_none()
            && matches!(self.boxes, None | Some((3, 3)))
    }

    /// Refuses a puzzle that states its own rules, unless those include ours.
    pub(crate) fn check_stated(&self, puzzle: Puzzle) -> Reading {
        let stated = puzzle.rules().constraints();
        let is_lacking = |&&kind: &&ConstraintKind| stated.iter().all(|it| it.kind != kind);
        match self.kinds.iter().find(is_lacking) {
            Some(&kind) => Err(Cause::RuleNotStated(kind).into()),
            None => Ok(puzzle),
        }
    }
}
