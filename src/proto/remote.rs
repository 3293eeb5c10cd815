//! What a client needs to run an operation on a server.

use super::error::BadReply;
use super::rpc::RpcRequest;
use crate::engine::{Limit, Outcome};
use crate::service::{Item, Operation, Options, Reply};

/// A request that carries items of an operation.
pub(crate) trait Remote: RpcRequest {
    type Operation: Operation;

    /// The most items in one call: few enough for the default limits on both messages.
    const MAX_ITEMS: usize;

    /// `items` has from one to `MAX_ITEMS`.
    fn new(items: &[Item<Self::Operation>], options: &Options<Self::Operation>) -> Self;

    /// Sets its `time_limit_ms`, if it has such a field.
    fn set_time_limit(&mut self, _ms: u32) {}

    /// The replies to the first few of the `unanswered` items, which begin at `index` of the call.
    /// There must be no more replies than items: [`read_in_order`] sees to that.
    fn read_replies(
        response: Self::Response,
        index: u64,
        unanswered: &[Item<Self::Operation>],
        options: &Options<Self::Operation>,
    ) -> Replies<Self>;
}

pub(super) type Replies<R> = Result<Vec<Reply<<R as Remote>::Operation>>, BadReply>;

/// A default limit is sent as 0, which a server with a lower maximum accepts too.
pub(super) fn unless_default(limit: u64, default: u64) -> u64 {
    if limit == default { 0 } else { limit }
}

pub(super) fn work_limit_field(limit: u64) -> u64 {
    unless_default(limit, crate::engine::Options::DEFAULT_WORK_LIMIT)
}

/// The limit that a reply's `detail` names, as the schema promises that it does.
pub(super) fn named_limit(detail: &str) -> Option<Limit> {
    let is_named = |limit: &Limit| detail.contains(&limit.to_string());
    [Limit::Time, Limit::Work].into_iter().find(is_named)
}

/// The limit that was reached, if the `outcome` says that one was.
pub(super) fn limit_reached(outcome: Outcome, detail: &str) -> Option<Limit> {
    (outcome == Outcome::GaveUp).then(|| named_limit(detail).unwrap_or(Limit::Work))
}

/// Reads streamed `results`, which must be for the next `items`, in order.
pub(super) fn read_in_order<M, I, T>(
    results: &[M],
    (first_index, items): (u64, &[I]),
    index_of: impl Fn(&M) -> u64,
    read: impl Fn(&M, &I) -> Result<T, BadReply>,
) -> Result<Vec<T>, BadReply> {
    if results.len() > items.len() {
        return Err(BadReply("more results than boards"));
    }
    let mut replies = Vec::with_capacity(results.len());
    for ((result, item), index) in results.iter().zip(items).zip(first_index..) {
        if index_of(result) != index {
            return Err(BadReply("a result out of order"));
        }
        replies.push(read(result, item)?);
    }
    Ok(replies)
}
