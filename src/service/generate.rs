//! Generating: a bulk run whose items are the numbers of the puzzles.

use std::ops::Range;
use std::sync::Arc;

use futures_util::stream::{self, Stream, TryStreamExt};

use super::batch::Items;
use super::bulk::Bulk;
use super::local::Service;
use crate::generate::{Generated, TooRare};
use crate::job::GenerateJob;
use crate::job::Plan;
use crate::scheduler::{Owner, TaskPanicked};

const BATCH: usize = 2048;

impl Service {
    /// The puzzles, some at a time and in order. The reader is to stop at the first error.
    pub(crate) fn generate<E: From<TaskPanicked> + From<TooRare> + Send>(
        &self,
        owner: Owner,
        plan: Arc<Plan>,
        indices: Range<u64>,
    ) -> impl Stream<Item = Result<Vec<Generated>, E>> + use<E> {
        let batches = indices.clone().step_by(BATCH).map(move |first| {
            let batch = (first..indices.end).take(BATCH).collect();
            Ok::<_, E>(Items::<GenerateJob>::new(batch, plan.clone()))
        });
        let deliveries = Bulk::new(self.workers(owner), stream::iter(batches));
        deliveries
            .map_ok(|delivery| stream::iter(until_failure(delivery.output)))
            .try_flatten()
    }
}

/// The puzzles before the first failure, if there are any, and then that.
pub(crate) fn until_failure<F, E: From<F>>(
    replies: Vec<Result<Generated, F>>,
) -> impl Iterator<Item = Result<Vec<Generated>, E>> {
    let mut failure = None;
    let puzzles = replies
        .into_iter()
        .map_while(|it| it.map_err(|it| failure = Some(it)).ok());
    let puzzles = Some(puzzles.collect::<Vec<_>>()).filter(|it| !it.is_empty());
    puzzles
        .map(Ok)
        .into_iter()
        .chain(failure.map(|it| Err(it.into())))
}
