//! A bulk request as a [`Batch`]. It is checked and counted whole before any of its items is
//! parsed, so an invalid one has no effect.

use std::marker::PhantomData;
use std::ops::Range;
use std::time::Duration;

use bytes::Bytes;

use super::fields::{Broken, Fields, Value};
use super::items::BulkItem;
use super::results::{BulkResult, PlainResult, append_result};
use super::variants::Variants;
use crate::proto::error::InvalidRequest;
use crate::proto::rpc::RpcRequest;
use crate::service::{AboveMaximum, Answered, Batch, Entry, Item, Label, Options, SearchLimits};

/// Above two classic boards with ids.
const LARGE_ITEM_BYTES: usize = 512;

/// A request whose field 1 holds the items of an operation.
pub(crate) trait BulkRequest: RpcRequest {
    type Operation: BulkResult<Item: BulkItem>;

    /// The options in its other fields. Field 1 is empty.
    fn options(self, limits: &SearchLimits) -> Result<Options<Self::Operation>, InvalidRequest>;

    /// The time limit that it asks for, if it has such a field.
    fn time_limit(&self, _limits: &SearchLimits) -> Result<Option<Duration>, AboveMaximum> {
        Ok(None)
    }
}

/// The message `M` in its wire form.
pub struct Encoded<M>(pub(crate) Bytes, PhantomData<fn() -> M>);

impl<M> Encoded<M> {
    pub(crate) fn new(bytes: impl Into<Bytes>) -> Self {
        Self(bytes.into(), PhantomData)
    }
}

/// Some of the items of a request, by their place in it.
#[derive(Clone)]
pub(super) struct ItemCursor {
    request: Bytes,
    offset: usize,
    remaining: usize,
    /// Of the whole request.
    variants: Variants,
    has_large_items: bool,
}

impl ItemCursor {
    /// Checks and counts the items of `request`, and has prost decode its other fields.
    pub(super) fn scan<R: BulkRequest>(
        request: Bytes,
        maximum: usize,
    ) -> Result<(Self, R), InvalidRequest> {
        let (mut fields, mut remaining) = (Fields(&request), 0);
        let (mut rest, mut variants) = (R::default(), Variants::default());
        let mut merge = |fields| rest.merge(fields).map_err(InvalidRequest::undecodable);
        let mut longest = 0;
        // The fields from here to the next item are not yet merged.
        let mut unmerged = fields.0;
        loop {
            let others = &unmerged[..unmerged.len() - fields.0.len()];
            match fields.next()? {
                Some((1, _)) if remaining == maximum => {
                    let field = Item::<R::Operation>::FIELD;
                    return Err(InvalidRequest::too_many(field, maximum));
                }
                Some((1, Value::Bytes(item))) => {
                    Item::<R::Operation>::check(item, &mut variants)?;
                    longest = item.len().max(longest);
                    if !others.is_empty() {
                        merge(others)?;
                    }
                    (unmerged, remaining) = (fields.0, remaining + 1);
                }
                Some((1, _)) => return Err(Broken.into()),
                Some(_) => {}
                None => break merge(others)?,
            }
        }
        let items = Self {
            request,
            offset: 0,
            variants,
            has_large_items: variants.count > 0 || longest > LARGE_ITEM_BYTES,
            remaining,
        };
        Ok((items, rest))
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<&[u8]> {
        self.remaining = self.remaining.checked_sub(1)?;
        let mut fields = Fields(self.request.get(self.offset..)?);
        loop {
            if let (1, Value::Bytes(item)) = fields.next().ok()?? {
                self.offset = self.request.len() - fields.0.len();
                return Some(item);
            }
        }
    }
}

pub(crate) struct EncodedBatch<R: BulkRequest> {
    items: ItemCursor,
    options: Options<R::Operation>,
    time_limit: Option<Duration>,
}

impl<R: BulkRequest> EncodedBatch<R> {
    pub(crate) fn new(request: Encoded<R>, limits: &SearchLimits) -> Result<Self, InvalidRequest> {
        let (items, rest) = ItemCursor::scan::<R>(request.0, limits.batch_items)?;
        let time_limit = rest.time_limit(limits)?;
        let options = rest.options(limits)?;
        Ok(Self {
            items,
            options,
            time_limit,
        })
    }

    pub(crate) fn variants(&self) -> Variants {
        self.items.variants
    }
}

pub(crate) enum Settled {
    /// With the cause.
    Malformed(String),
    Plain(&'static PlainResult),
}

impl<R: BulkRequest> Batch for EncodedBatch<R> {
    type Operation = R::Operation;
    /// Where its id is in the request.
    type Tag = Range<usize>;
    type Settled = Settled;
    /// The start of a response.
    type Output = Vec<u8>;

    /// Enough that waking a worker costs little, even for trivial boards.
    const MAX_CHUNK: usize = 1024;
    /// It bounds each response message, and is below the size from which memory is mapped anew.
    const MAX_OUTPUT_BYTES: usize = 112 * 1024;

    fn len(&self) -> usize {
        self.items.remaining
    }

    fn shared_bytes(&self) -> usize {
        self.items.request.len()
    }

    fn has_large_entries(&self) -> bool {
        self.items.has_large_items
    }

    fn options(&self) -> &Options<R::Operation> {
        &self.options
    }

    fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    fn split_front(&mut self, count: usize) -> Self {
        let items = ItemCursor {
            remaining: count,
            ..self.items.clone()
        };
        for _ in 0..count {
            self.items.next();
        }
        Self {
            items,
            options: self.options.clone(),
            time_limit: self.time_limit,
        }
    }

    #[inline(always)]
    fn read(&mut self, take: impl FnOnce(Item<R::Operation>)) -> Entry<Self> {
        let base = self.items.request.as_ptr().addr();
        let item = self.items.next().expect("an entry is left");
        if let Some(result) = R::Operation::plain_result(item) {
            return (0..0, Some(Settled::Plain(result)));
        }
        let (id, malformed) = BulkItem::read(item, take).expect("the request was checked");
        let start = if id.is_empty() {
            0
        } else {
            id.as_ptr().addr() - base
        };
        (start..start + id.len(), malformed.map(Settled::Malformed))
    }

    #[inline]
    fn label(settled: &Settled) -> Label {
        match settled {
            Settled::Malformed(_) => Label::MALFORMED,
            Settled::Plain(result) => result.label,
        }
    }

    #[inline(always)]
    fn write(&self, response: &mut Vec<u8>, index: u64, id: Range<usize>, result: Answered<Self>) {
        let id = &self.items.request[id];
        match result {
            Ok((item, reply)) => R::Operation::append(response, index, id, item, reply),
            Err(Settled::Plain(result)) => response.extend_from_slice(result.bytes),
            Err(Settled::Malformed(detail)) => {
                let id = String::from_utf8_lossy(id).into_owned();
                append_result(response, &R::Operation::malformed(index, id, detail));
            }
        }
    }

    fn output_bytes(response: &Vec<u8>) -> usize {
        response.len()
    }

    fn new_output(entries: usize) -> Vec<u8> {
        Vec::with_capacity(entries * R::Operation::USUAL_BYTES)
    }
}
