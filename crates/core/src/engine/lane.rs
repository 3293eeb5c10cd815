//! One lane's search, apart from the board that it is sweeping: its stack, and when it changes method.
//!
//! The textbook's order is quick where solutions are dense, but may take for ever to leave a part of
//! the tree that has none. So when it has guessed for a while in vain, the lane enters only branches
//! that are known to have a solution, and asks the fast search about each of the others:
//!
//! ```text
//!            no solution              a solution, the witness
//! Textbook -------------> Probe ----------------------------> Guided
//!     ^                     ^-- a branch without the witness ---+
//!     +------------------------- the next solution -------------+
//! ```

use super::layout::Frame;
use super::learner::Learner;
use super::queue::Arrival;

/// Steps between looks at the results or the clock: some tens of microseconds.
pub const STRIDE: u32 = 256;
/// What a node of the rescue costs, in guesses and in steps.
pub(super) const RESCUE_NODE_COST: u32 = 32;

/// When a search changes its method. Work is in guesses.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// The work with no solution before the first rescue.
    pub(super) patience: u64,
    /// The same, before the textbook's order is left.
    pub(super) textbook: u64,
    /// The work of one probe before it is rescued.
    pub(super) probe: u64,
    /// The least work in one turn of the rescue.
    pub(super) rescue: u64,
    /// After each run of so many solutions, a long count or listing is spread over all the lanes.
    pub(super) spread: u64,
}

impl Turns {
    /// More patience than the hardest puzzles need, and more guesses than fill an empty board.
    pub(super) const USUAL: Self = Self {
        patience: 512,
        textbook: 128,
        probe: 64,
        rescue: 1024 * RESCUE_NODE_COST as u64,
        spread: 64,
    };
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Method {
    /// Guesses wherever that decides most.
    #[default]
    Fast,
    /// Guesses the lowest digit of the first open cell.
    Textbook,
    /// The fast search, for any solution of the frame just below the floor.
    Probe,
    /// As `Textbook`, in a frame that has the witness.
    Guided,
}

#[derive(Default)]
pub(super) struct Lane {
    pub(super) arrival: Arrival,
    /// Branches still to try. They are disjoint, and in row-major order if the search is, apart from
    /// a probe's. Each guess under them has fixed a digit's line or a cell, which bounds them.
    pub(super) stack: Vec<Frame>,
    /// The frames from here up are those of one subtree in which no solution has been found. A probe
    /// ends there.
    pub(super) floor: usize,
    pub(super) method: Method,
    /// Work since the last solution.
    pub(super) work: u64,
    /// The work at which the search must next be reviewed: handed over, or given up.
    pub(super) review_at: u64,
    /// The solution that the last successful probe found.
    pub(super) witness: Option<Box<Frame>>,
    /// What the rescue has learnt about this board in its earlier turns, unless that grew large.
    pub(super) learner: Option<Box<Learner>>,
}

/// The candidates that are in any of the frames.
pub(super) fn union(frames: &[Frame]) -> Option<Frame> {
    let frames = frames.iter().copied();
    frames.reduce(|a, b| std::array::from_fn(|it| a[it] | b[it]))
}

impl Lane {
    /// Begins the way to the next solution.
    #[inline(always)]
    pub(super) fn renew(&mut self, is_row_major: bool, turns: &Turns, work_limit: u64) {
        let (method, patience) = if is_row_major {
            (Method::Textbook, turns.textbook)
        } else {
            (Method::Fast, turns.patience)
        };
        (self.method, self.floor) = (method, self.stack.len());
        (self.work, self.review_at) = (0, patience.min(work_limit));
    }

    /// Joins the frames above the floor into one, so that their subtree is searched afresh.
    pub(super) fn join_frames(&mut self) {
        let joined = union(&self.stack[self.floor..]);
        self.stack.truncate(self.floor);
        self.stack.extend(joined);
    }

    /// The next frame to search in row-major order, by the method that it needs.
    pub(super) fn next_in_order(&mut self, turns: &Turns, work_limit: u64) -> Option<Frame> {
        let top = *self.stack.last()?;
        let fits = |witness: &Frame| witness.iter().zip(top).all(|(own, all)| own & !all == 0);
        if self.witness.as_deref().is_some_and(fits) {
            (self.method, self.review_at) = (Method::Guided, work_limit);
            self.stack.pop();
        } else {
            (self.method, self.review_at) =
                (Method::Probe, work_limit.min(self.work + turns.probe));
        }
        self.floor = self.stack.len();
        Some(top)
    }
}
