//! Canonical forms as a job, so that they share the workers as searches do.

use super::job::{Analysis, Replies, analysis_job};
use super::searcher::Searcher;
use crate::board::Board;
use crate::canonical::{Canonical, NoCanonicalForm, canonicalize};
use crate::pause::pause;

analysis_job! {
    /// The job of [`canonicalize`].
    CanonicalizeJob: (Board, ()) -> Result<Canonical, NoCanonicalForm>
}

impl Analysis for CanonicalizeJob {
    const GROUP_SIZE: usize = 256;

    async fn analyse(_: &mut Searcher, boards: &[Board], (): (), replies: &Replies<Self::Reply>) {
        for board in boards {
            replies.give([canonicalize(board)]);
            pause().await;
        }
    }
}
