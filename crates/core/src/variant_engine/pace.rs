//! When a search pauses, and when it changes its method. None of this changes a count or an order.

#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// The ticks between pauses.
    pub(super) slice: u64,
    /// The conflicts, or the solutions, after which the model is strengthened and the lanes take over.
    pub(super) plain_conflicts: u64,
    pub(super) plain_solutions: u64,
    /// Tests also do without the lanes, as a large board must.
    pub(super) has_lanes: bool,
    /// In ticks for each cell: the backtracker's first turn in a subtree, and what building the
    /// learner takes. Each turn is half as long again as the last.
    pub(super) first_turn: u64,
    pub(super) learner_cost: u64,
    /// The learner's turn in hundredths of the backtracker's, if it lacks some rules as clauses and if
    /// it has them all. It is mostly the weaker in the first case, and far the stronger in the second.
    pub(super) shares: [u64; 2],
    /// Likewise beside the lanes, which are quicker. In ticks for each cell, it forgoes so much of
    /// that share after each solution.
    pub(super) lanes_shares: [u64; 2],
    pub(super) lanes_patience: u64,
    /// The ticks in the lanes for each part that a search is split into, and those in a part's step.
    pub(super) part_ticks: u64,
    pub(super) part_slice: u64,
    /// The dead ends that row-major order is allowed on the way to each solution.
    pub(super) dead_ends: u32,
}

impl Pace {
    pub(super) const USUAL: Self = Self {
        slice: 30_000,
        plain_conflicts: 8,
        plain_solutions: 64,
        has_lanes: true,
        first_turn: 600,
        learner_cost: 1_000,
        shares: [5, 2_000],
        lanes_shares: [5, 30],
        lanes_patience: 4_000,
        part_ticks: 2_000_000,
        part_slice: 100_000,
        dead_ends: 16,
    };
}
