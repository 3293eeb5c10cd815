//! The handlers of `SudokuService`.

use std::task::Poll;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, Stream, StreamExt, TryStreamExt};
use prost::Message;
use tonic::{Request, Response, Status, Streaming};

use super::generated::sudoku::sudoku_service_server::SudokuService;
use crate::analysis::Languages;
use crate::board::CELLS;
use crate::calls::Operations;
use crate::proto::{BulkRequest, Encoded, EncodedBatch, InvalidRequest, PackedBatch, Variants, v1};
use crate::server::call::Call;
use crate::server::config::Limits;
use crate::server::error::CallError;
use crate::service::{Batch, Bulk, CHUNK_ALLOWANCE, SearchLimits, Service};

/// The most that a classic attempt's result takes: 81 cells, a grid and a detail, in two copies while it is framed.
const GRADE_BYTES: usize = 2 * 720;
/// The results of so many attempts need no share of the memory budget.
const FEW_ATTEMPTS: usize = 64;
/// Nor does a hint or a picture of so many bytes.
const SHORT_REPLY_BYTES: usize = 32 * 1024;
/// What a unary call may hold with no shared memory, with its request: as much as its window.
const UNARY_ALLOWANCE: usize = 256 * 1024;
/// Likewise for the search of a stream that has no boards to keep.
const NO_INPUT_ALLOWANCE: usize = 896 * 1024;

type Reply<T> = Result<Response<T>, Status>;
type Responses<T> = BoxStream<'static, Result<T, Status>>;

pub(super) struct Sudoku {
    pub(super) service: Service,
    pub(super) limits: Limits,
    pub(super) languages: Languages,
}

#[tonic::async_trait]
impl SudokuService for Sudoku {
    type SolveBatchStream = Responses<Encoded<v1::SolveBatchResponse>>;
    type SolveStreamStream = Responses<Encoded<v1::SolveStreamResponse>>;
    type SolvePackedStream = Responses<v1::SolvePackedResponse>;
    type EnumerateSolutionsStream = Responses<Encoded<v1::EnumerateSolutionsResponse>>;
    type RateStream = Responses<Encoded<v1::RateResponse>>;
    type GenerateStream = Responses<v1::GenerateResponse>;
    type MinimizeStream = Responses<Encoded<v1::MinimizeResponse>>;
    type CanonicalizeStream = Responses<Encoded<v1::CanonicalizeResponse>>;

    async fn solve(&self, request: Request<v1::SolveRequest>) -> Reply<v1::SolveResponse> {
        let (call, request) = open(request)?;
        let operations = self.operations(&call, UNARY_ALLOWANCE);
        Ok(Response::new(operations.solve(request).await?))
    }

    async fn solve_batch(
        &self,
        request: Request<Encoded<v1::SolveBatchRequest>>,
    ) -> Reply<Self::SolveBatchStream> {
        self.bulk(request).await
    }

    async fn solve_stream(
        &self,
        request: Request<Streaming<Encoded<v1::SolveStreamRequest>>>,
    ) -> Reply<Self::SolveStreamStream> {
        let read = |message, limits: &_| {
            EncodedBatch::<v1::SolveStreamRequest>::new(Encoded::new(message), limits)
        };
        let responses = self.bulk_stream(request, read)?.map_ok(Encoded::new);
        Ok(Response::new(responses.boxed()))
    }

    async fn solve_packed(
        &self,
        request: Request<Streaming<v1::SolvePackedRequest>>,
    ) -> Reply<Self::SolvePackedStream> {
        let outputs = self.bulk_stream(request, PackedBatch::new)?;
        let responses = outputs.map_ok(|responses| stream::iter(responses).map(Ok));
        Ok(Response::new(responses.try_flatten().boxed()))
    }

    async fn explain(&self, request: Request<v1::ExplainRequest>) -> Reply<v1::ExplainResponse> {
        let (call, request) = open(request)?;
        let operations = self.operations(&call, UNARY_ALLOWANCE);
        Ok(Response::new(operations.explain(request).await?))
    }

    async fn enumerate_solutions(
        &self,
        request: Request<v1::EnumerateSolutionsRequest>,
    ) -> Reply<Self::EnumerateSolutionsStream> {
        let (call, request) = open(request)?;
        let responses = self
            .operations(&call, NO_INPUT_ALLOWANCE)
            .enumerate(request)?;
        Ok(Response::new(responses.err_into().boxed()))
    }

    async fn check_attempts(
        &self,
        request: Request<Encoded<v1::CheckAttemptsRequest>>,
    ) -> Reply<Encoded<v1::CheckAttemptsResponse>> {
        let (call, request) = open(request)?;
        let batch = EncodedBatch::new(request, &self.limits.search)?;
        let Variants { count, cells } = batch.variants();
        let extra_cells = cells.saturating_sub(CELLS);
        let bytes = batch.len() * GRADE_BYTES + count * extra_cells * GRADE_BYTES / CELLS;
        if bytes > FEW_ATTEMPTS * GRADE_BYTES {
            call.reserve_for_response(bytes).await?;
        }
        let allowance = UNARY_ALLOWANCE.saturating_sub(batch.shared_bytes());
        let pieces = self.operations(&call, allowance).outputs(batch);
        let response = pieces.try_concat().await?;
        Ok(Response::new(Encoded::new(response)))
    }

    async fn rate(&self, request: Request<Encoded<v1::RateRequest>>) -> Reply<Self::RateStream> {
        self.bulk(request).await
    }

    async fn hint(&self, request: Request<v1::HintRequest>) -> Reply<v1::HintResponse> {
        let (call, request) = open(request)?;
        let operations = self.operations(&call, UNARY_ALLOWANCE);
        held(&call, operations.hint(request, &self.languages).await?).await
    }

    async fn draw(&self, request: Request<v1::DrawRequest>) -> Reply<v1::DrawResponse> {
        let (call, request) = open(request)?;
        let operations = self.operations(&call, UNARY_ALLOWANCE);
        held(&call, operations.draw(request).await?).await
    }

    async fn generate(&self, request: Request<v1::GenerateRequest>) -> Reply<Self::GenerateStream> {
        let (call, request) = open(request)?;
        let responses = self
            .operations(&call, NO_INPUT_ALLOWANCE)
            .generate(request)?;
        Ok(Response::new(responses.err_into().boxed()))
    }

    async fn minimize(
        &self,
        request: Request<Encoded<v1::MinimizeRequest>>,
    ) -> Reply<Self::MinimizeStream> {
        self.bulk(request).await
    }

    async fn canonicalize(
        &self,
        request: Request<Encoded<v1::CanonicalizeRequest>>,
    ) -> Reply<Self::CanonicalizeStream> {
        self.bulk(request).await
    }
}

impl Sudoku {
    /// Any call that takes one request of items, and streams their results.
    async fn bulk<R: BulkRequest>(
        &self,
        request: Request<Encoded<R>>,
    ) -> Reply<Responses<Encoded<R::Response>>> {
        let (call, request) = open(request)?;
        let batch = EncodedBatch::new(request, &self.limits.search)?;
        let results = self.operations(&call, CHUNK_ALLOWANCE).outputs(batch);
        Ok(Response::new(
            results.map_ok(Encoded::new).err_into().boxed(),
        ))
    }

    /// The outputs for any call that takes many requests, each of which `read` makes a batch of.
    ///
    /// It reads them from the call. `Streaming` would give the same messages, but would keep a
    /// buffer the size of the largest for as long as the call lasts, outside the memory budget.
    fn bulk_stream<R, B: Batch>(
        &self,
        request: Request<Streaming<R>>,
        read: fn(Bytes, &SearchLimits) -> Result<B, InvalidRequest>,
    ) -> Result<impl Stream<Item = Result<B::Output, Status>> + Send + use<R, B>, CallError> {
        let ((call, _), limits) = (open(request)?, self.limits.search);
        let batches = Box::pin(
            call.messages()
                .map(move |it| Ok::<_, CallError>(read(it?, &limits)?)),
        );
        let service = call.limit(&self.service, CHUNK_ALLOWANCE);
        let mut bulk = Bulk::new(service.workers(call.owner()), batches);
        let mut idle = call.idle_timer(self.limits.idle);
        let results = stream::poll_fn(move |cx| match bulk.poll_next_unpin(cx) {
            Poll::Pending if bulk.is_idle() => idle.poll_expired(cx).map(|it| Some(Err(it))),
            next => next,
        });
        Ok(results.map_ok(|delivery| delivery.output).err_into())
    }

    /// For `call`, whose task may hold `allowance` bytes with no shared memory.
    fn operations(&self, call: &Call, allowance: usize) -> Operations {
        Operations {
            service: call.limit(&self.service, allowance),
            owner: call.owner(),
            limits: self.limits.search,
        }
    }
}

/// A long `response` waits for its share of the memory budget.
async fn held<T: Message>(call: &Call, response: T) -> Reply<T> {
    let bytes = response.encoded_len();
    if bytes > SHORT_REPLY_BYTES {
        call.reserve_for_response(2 * bytes).await?;
    }
    Ok(Response::new(response))
}

fn open<T>(request: Request<T>) -> Result<(Call, T), CallError> {
    let (_, mut extensions, message) = request.into_parts();
    Ok((extensions.remove().ok_or(CallError::Bug)?, message))
}
