//! When a search pauses, and when it changes its method. None of this changes a count or an order.

#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The ticks between pauses.
    pub(super) slice: u64,
    /// The conflicts after which the model is strengthened.
    pub(super) plain_conflicts: u64,
    /// In ticks for each cell: the backtracker's first turn in a subtree, and what building the
    /// learner takes. Each turn is half as long again as the last.
    pub(super) first_turn: u64,
    pub(super) learner_cost: u64,
    /// The learner's turn, in hundredths of the backtracker's. It is far the stronger if it has every
    /// rule as clauses, and mostly the weaker if not.
    pub(super) share_with_clauses: u64,
    pub(super) share_without: u64,
    /// The dead ends that row-major order is allowed on the way to each solution.
    pub(super) dead_ends: u32,
}

impl Pace {
    pub(super) const USUAL: Self = Self {
        slice: 30_000,
        plain_conflicts: 8,
        first_turn: 600,
        learner_cost: 1_000,
        share_with_clauses: 2_000,
        share_without: 5,
        dead_ends: 16,
    };
}
