//! The size and rules of boards whose file does not say.

use super::error::{Cause, Damage};
use sudokud_core::board::CELLS;
use sudokud_core::puzzle::{Constraint, ConstraintKind, InvalidPuzzle, Puzzle, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    /// Without it, plain text is 9×9, 16×16 or 25×25.
    pub(super) size: Option<usize>,
    /// A bit for each kind.
    kinds: u64,
    /// Attempts have the sizes of their puzzles, so a line may have any. `size` is the likeliest.
    pub(super) is_attempt: bool,
}

impl Assumed {
    pub fn with_size(self, size: usize) -> Result<Self, InvalidPuzzle> {
        let size = Some(Rules::new(size)?.size());
        Ok(Self { size, ..self })
    }

    pub fn with_rule(self, kind: ConstraintKind) -> Self {
        let kinds = self.kinds | 1 << kind as u32;
        Self { kinds, ..self }
    }

    /// For the attempts at these puzzles, which take their rules from them.
    pub fn for_attempts(self) -> Self {
        Self {
            size: self.size,
            kinds: 0,
            is_attempt: true,
        }
    }

    /// For attempts whose first puzzle has this `size`, unless one was given.
    pub fn or_size(self, size: usize) -> Self {
        let size = self.size.or((size != 9).then_some(size));
        Self { size, ..self }
    }

    fn kinds(self) -> impl Iterator<Item = ConstraintKind> {
        let all = ConstraintKind::ALL.iter().copied();
        all.filter(move |&kind| self.kinds >> kind as u32 & 1 == 1)
    }

    pub(super) fn has_rule(self, name: &str) -> bool {
        self.kinds().any(|kind| kind.name() == name)
    }

    /// The rules of a plain board of this `size`.
    pub fn rules(self, size: usize) -> Result<Rules, InvalidPuzzle> {
        Rules::new(size)?.with_constraints(self.kinds().map(|kind| Constraint::new(kind, [])))
    }

    /// The sizes other than 9 that plain text is tried as.
    pub(super) fn sizes(self) -> impl Iterator<Item = usize> + Clone {
        let is_open = self.size.is_none() || self.is_attempt;
        let large = [16, 25].into_iter().filter(move |_| is_open);
        self.size.filter(|&size| size != 9).into_iter().chain(large)
    }

    /// Whether [`Self::apply`] can change anything.
    #[inline]
    pub(super) fn is_binding(self) -> bool {
        self.kinds != 0 || (self.size.is_some() && !self.is_attempt)
    }

    /// Gives a classic board the rules, and refuses a board to which they cannot apply. The readers
    /// of other plain boards have added them already.
    pub(super) fn apply(self, board: Result<Puzzle, Damage>) -> Result<Puzzle, Damage> {
        if !self.is_binding() {
            return board;
        }
        let size = self.size.unwrap_or(9);
        let count = |found| Cause::SizedCellCount { size, found }.into();
        let puzzle = board.map_err(|damage| match *damage.cause() {
            Cause::CellCount(found) | Cause::CutShort(found) if size != 9 => count(found),
            Cause::Size(side) if self.size.is_some() && side != size => count(side * side),
            Cause::Size(_) if self.size.is_some() => Cause::UnevenBoard(size).into(),
            _ => damage,
        })?;
        let Some(stated) = puzzle.stated_rules() else {
            return match (size, self.kinds) {
                (9, 0) => Ok(puzzle),
                (9, _) => Ok(puzzle.under(self.rules(9).map_err(Cause::from)?)),
                _ => Err(count(CELLS)),
            };
        };
        let is_stated = |&kind: &_| stated.constraints().iter().any(|it| it.kind == kind);
        match self.kinds().find(|kind| !is_stated(kind)) {
            Some(kind) => Err(Cause::RuleNotStated(kind).into()),
            None => Ok(puzzle),
        }
    }
}
