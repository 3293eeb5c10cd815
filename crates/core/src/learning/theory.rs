//! What a problem has besides its clauses.

use super::trail::{Literal, Trail};

/// The literals in `causes` are all false, though one must be true.
pub(crate) struct Conflict;

/// Assumptions, and rules that are run in place of clauses. `()` has none.
pub(crate) trait Theory {
    /// Assigns what is assumed. False if some of it is known to be false.
    fn assume(&mut self, _trail: &mut Trail, _ticks: &mut usize) -> bool {
        true
    }

    /// The clauses have seen this literal become true.
    fn note(&mut self, _literal: Literal, _ticks: &mut usize) {}

    /// This literal has no value any more.
    fn forget(&mut self, _literal: Literal) {}

    /// The trail is back where every rule had been run.
    fn settle(&mut self) {}

    /// Runs one rule, and returns whether there was any to run.
    fn run_rule(
        &mut self,
        _trail: &mut Trail,
        _causes: &mut Vec<Literal>,
        _ticks: &mut usize,
    ) -> Result<bool, Conflict> {
        Ok(false)
    }

    /// Adds the false literals from which `rule` drew the literal at `position` of the trail.
    fn explain(
        &self,
        _rule: u32,
        _trail: &Trail,
        _position: u32,
        _causes: &mut Vec<Literal>,
        _ticks: &mut usize,
    ) {
    }
}

impl Theory for () {}
