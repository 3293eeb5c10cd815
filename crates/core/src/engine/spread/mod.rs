//! One long count or listing, spread over the lanes of a `team` and any idle threads.
//!
//! It has only the fast search. If that gets stuck, every branch goes back on the lane's stack, and
//! the lane goes on alone until solutions come again.

mod count;
mod helper;
mod listing;
mod team;

pub(crate) use helper::{Helper, lock};
pub use listing::HELPED_LISTING_BYTES;
pub(super) use team::{AnyTeam, NewTeam, Stop, Task, Team};

use self::count::Count;
use self::listing::Listing;
use super::lane::Lane;
use super::queue::Queue;

pub(super) enum Spread {
    Count(Count),
    Listing(Listing),
}

impl Spread {
    /// It is stuck after `patience` guesses with no solution.
    pub(super) fn new(new_team: NewTeam, is_row_major: bool, patience: u64) -> Self {
        if is_row_major {
            Self::Listing(Listing::new(new_team, patience))
        } else {
            Self::Count(Count::new(new_team, patience))
        }
    }

    /// Searches the frames on the stack of `lane`. It may be called again only after a pause.
    pub(super) fn advance(&mut self, lane: &mut Lane, queue: &mut Queue, steps: &mut u32) -> Stop {
        let (search, listed) = queue.get(lane.arrival);
        let (stop, stats) = match self {
            Self::Count(count) => count.advance(&mut lane.stack, search, steps),
            Self::Listing(listing) => listing.advance(&mut lane.stack, search, listed, steps),
        };
        queue.stats = queue.stats.plus(stats);
        stop
    }

    /// The most that it holds, but for what helpers add.
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Count(count) => count.bytes(),
            Self::Listing(_) => listing::OWN_BYTES,
        }
    }

    pub(super) fn helper(&mut self) -> Option<Helper> {
        match self {
            Self::Count(count) => count.helper(),
            Self::Listing(listing) => listing.helper(),
        }
    }
}
