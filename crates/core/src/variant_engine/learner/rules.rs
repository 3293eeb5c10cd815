//! The subtree that is asked about, and the rules that the encoding does not express.

use super::encoding::Encoding;
use crate::learning::{Conflict, Literal, Reason, Theory, Trail};
use crate::puzzle::CellIndex;
use crate::variant_engine::cell_sets::{self, members};
use crate::variant_engine::grid::Grid;
use crate::variant_engine::model::Model;

/// What [`ModelTheory`] keeps from one question to the next.
pub(super) struct RuleState {
    /// The candidates as the rules see them, and the rules that have yet to see them.
    grid: Grid,
    stale: Vec<u64>,
    /// The rules that the encoding does not express. Empty if there are none.
    foreign: Vec<u64>,
}

impl RuleState {
    pub(super) fn new(model: &Model, grid: Grid) -> Self {
        let mut foreign = Vec::new();
        for rule in model.rules_without_clauses() {
            foreign.resize(model.readers.words, 0);
            cell_sets::insert(&mut foreign, rule);
        }
        Self {
            grid,
            stale: vec![0; foreign.len()],
            foreign,
        }
    }
}

pub(super) struct ModelTheory<'a> {
    pub(super) model: &'a Model,
    pub(super) encoding: &'a Encoding,
    pub(super) subtree: &'a [u32],
    pub(super) state: &'a mut RuleState,
}

impl ModelTheory<'_> {
    /// The cell and digit of a candidate's literal, if any rule is to see it.
    #[inline]
    fn candidate(&self, literal: Literal) -> Option<(CellIndex, u32)> {
        let candidate = || self.encoding.candidates.get(literal as usize / 2).copied();
        (!self.state.foreign.is_empty()).then(candidate)?
    }
}

impl Theory for ModelTheory<'_> {
    fn assume(&mut self, trail: &mut Trail, ticks: &mut usize) -> bool {
        *ticks += 4 * self.encoding.candidates.len();
        for (literal, &(cell, digit)) in (0..).step_by(2).zip(&self.encoding.candidates) {
            let allowed = self.subtree[usize::from(cell)];
            let literal = match allowed {
                _ if allowed == digit => literal,
                _ if allowed & digit == 0 => literal ^ 1,
                _ => continue,
            };
            match trail.value(literal) {
                0 => trail.assign(literal, Reason::None),
                1 => {}
                _ => return false,
            }
        }
        true
    }

    #[inline]
    fn note(&mut self, literal: Literal, ticks: &mut usize) {
        if let Some((cell, digit)) = self.candidate(literal).filter(|_| literal % 2 == 1) {
            let RuleState {
                grid,
                stale,
                foreign,
            } = self.state;
            grid.put(cell, grid.get(cell) & !digit);
            let readers = self.model.readers.of(cell.into()).iter().zip(&*foreign);
            (stale.iter_mut().zip(readers)).for_each(|(stale, (a, b))| *stale |= a & b);
            *ticks += stale.len();
        }
    }

    #[inline]
    fn forget(&mut self, literal: Literal) {
        if let Some((cell, digit)) = self.candidate(literal) {
            self.state.grid.put(cell, self.state.grid.get(cell) | digit);
        }
    }

    fn settle(&mut self) {
        self.state.stale.fill(0);
    }

    fn run_rule(
        &mut self,
        trail: &mut Trail,
        causes: &mut Vec<Literal>,
        ticks: &mut usize,
    ) -> Result<bool, Conflict> {
        let (model, encoding, state) = (self.model, self.encoding, &mut *self.state);
        let Some(rule) = members(&state.stale).next() else {
            return Ok(false);
        };
        state.stale[rule / 64] &= !(1 << (rule % 64));
        *ticks += model.costs[rule] as usize + 20;
        let holds = model.narrow(rule, &mut state.grid);
        let (position, mut emptied) = (trail.literals.len() as u32, None);
        // The grid is put back as it was. It follows the trail when that is propagated.
        while let Some(cell) = state.grid.take_change() {
            let (cell, left) = (cell as CellIndex, state.grid.get(cell));
            let mut before = left;
            for (digit, literal) in encoding.literals_of(cell) {
                if left & digit == 0 && trail.value(literal) >= 0 {
                    before |= digit;
                    if left == 0 {
                        emptied = Some(cell);
                    } else if holds {
                        trail.assign(literal ^ 1, Reason::Rule(rule as u32));
                    }
                }
            }
            state.grid.put(cell, before);
        }
        if holds && emptied.is_none() {
            return Ok(true);
        }
        for cells in [&model.cells_of[rule], emptied.as_slice()] {
            describe(encoding, trail, cells, position, causes);
        }
        Err(Conflict)
    }

    fn explain(
        &self,
        rule: u32,
        trail: &Trail,
        position: u32,
        causes: &mut Vec<Literal>,
        ticks: &mut usize,
    ) {
        let cells = &self.model.cells_of[rule as usize];
        describe(self.encoding, trail, cells, position, causes);
        *ticks += 2 * cells.len() * self.model.size;
    }
}

/// Adds false literals that between them say what was known of `cells` before a `position` of the trail.
fn describe(
    encoding: &Encoding,
    trail: &Trail,
    cells: &[CellIndex],
    position: u32,
    out: &mut Vec<Literal>,
) {
    for &cell in cells {
        let start = out.len();
        for (_, literal) in encoding.literals_of(cell) {
            match trail.value(literal) {
                0 => {}
                _ if trail.assignment(literal).position >= position => {}
                1 => {
                    out.truncate(start);
                    out.push(literal ^ 1);
                    break;
                }
                _ => out.push(literal),
            }
        }
    }
}
