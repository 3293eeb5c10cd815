//! Canonical forms as a job, so that they share the workers as searches do.

use super::job::{Analysis, AnalysisJob, Replies};
use super::searcher::Searcher;
use crate::board::Board;
use crate::canonical::{Canonical, NoCanonicalForm, canonicalize};
use crate::pause::pause;

pub type CanonicalizeJob = AnalysisJob<Canonicalize>;

pub enum Canonicalize {}

impl Analysis for Canonicalize {
    type Item = Board;
    type Options = ();
    type Reply = Result<Canonical, NoCanonicalForm>;

    const GROUP_SIZE: usize = 256;

    async fn analyse(_: &mut Searcher, boards: &[Board], (): (), replies: &Replies<Self::Reply>) {
        for board in boards {
            replies.give([canonicalize(board)]);
            pause().await;
        }
    }
}
