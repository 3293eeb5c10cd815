//! Any method by its name, on protobuf bytes, in this process.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, Stream, StreamExt, TryStreamExt};
use prost::Message;

use super::failure::Failure;
use super::operations::Operations;
use crate::analysis::Languages;
use crate::engine::Solver;
use crate::proto::{BulkRequest, Encoded, EncodedBatch, PackedBatch, Rpc, decode_whole, v1};
use crate::scheduler::{Owner, StartWorker, default_workers};
use crate::service::{SearchLimits, Service};

/// The caller spends its own time and memory, so it may ask for any amount.
const NO_MAXIMA: SearchLimits = SearchLimits {
    solutions: u64::MAX,
    work: u64::MAX,
    time: None,
    batch_items: usize::MAX,
};

static LANGUAGES: LazyLock<Languages> = LazyLock::new(Languages::default);

/// The encoded responses of one call. An error is the last item. Dropping it ends the work.
pub type Responses = BoxStream<'static, Result<Bytes, Failure>>;

/// The server's methods with no server. Its calls share the workers equally. It needs no runtime.
pub struct Engine {
    service: Service,
    calls: AtomicU64,
}

impl Engine {
    /// Works on so many threads, or on one for each core. They end whenever there is no work.
    pub fn with_threads(workers: Option<NonZeroUsize>) -> Self {
        let workers = workers.unwrap_or_else(default_workers);
        Self::new(workers.get(), |worker| drop(thread::spawn(worker)))
    }

    /// Works only within [`Engine::run_slice`].
    pub fn without_threads() -> Self {
        Self::new(1, drop)
    }

    fn new(workers: usize, start: StartWorker) -> Self {
        Self {
            service: Service::with_threads(Solver::new(), workers, start, Arc::new(())),
            calls: AtomicU64::new(0),
        }
    }

    /// The most searches that run at once.
    pub fn workers(&self) -> usize {
        self.service.scheduler().workers()
    }

    /// Works for about a millisecond, on this thread, for the call whose turn it is.
    pub fn run_slice(&self) {
        self.service.scheduler().run_slice();
    }

    /// Calls a method, such as `Solve`. One that takes a stream of requests is given this one.
    pub fn call(&self, method: &str, request: Bytes) -> Responses {
        let rpc = Rpc::ALL.iter().find(|it| it.name() == method);
        let rpc = rpc.ok_or_else(|| Failure::unknown_method(method));
        rpc.and_then(|&rpc| self.start(rpc, request))
            .unwrap_or_else(|failure| stream::iter([Err(failure)]).boxed())
    }

    fn start(&self, rpc: Rpc, request: Bytes) -> Result<Responses, Failure> {
        let call = self.calls.fetch_add(1, Ordering::Relaxed);
        let operations = Operations {
            service: self.service.clone(),
            owner: Owner {
                call,
                ..Owner::default()
            },
            limits: NO_MAXIMA,
        };
        Ok(match rpc {
            Rpc::Solve => unary(operations.solve(decode_whole(request)?)),
            Rpc::Explain => unary(operations.explain(decode_whole(request)?)),
            Rpc::Hint => unary(operations.hint(decode_whole(request)?, &LANGUAGES)),
            Rpc::Draw => unary(operations.draw(decode_whole(request)?)),
            Rpc::Generate => encoded(operations.generate(decode_whole(request)?)?),
            Rpc::EnumerateSolutions => {
                let responses = operations.enumerate(decode_whole(request)?)?;
                responses.map_ok(|it| it.0).boxed()
            }
            Rpc::SolveBatch => bulk::<v1::SolveBatchRequest>(operations, request)?,
            Rpc::SolveStream => bulk::<v1::SolveStreamRequest>(operations, request)?,
            Rpc::Rate => bulk::<v1::RateRequest>(operations, request)?,
            Rpc::Minimize => bulk::<v1::MinimizeRequest>(operations, request)?,
            Rpc::Canonicalize => bulk::<v1::CanonicalizeRequest>(operations, request)?,
            Rpc::CheckAttempts => {
                let pieces = bulk::<v1::CheckAttemptsRequest>(operations, request)?;
                let response = pieces.map_ok(Vec::from).try_concat();
                stream::once(response).map_ok(Bytes::from).boxed()
            }
            Rpc::SolvePacked => {
                let outputs = operations.outputs(PackedBatch::new(request, &NO_MAXIMA)?);
                encoded(outputs.map_ok(|it| stream::iter(it).map(Ok)).try_flatten())
            }
        })
    }
}

fn unary(
    response: impl Future<Output = Result<impl Message, Failure>> + Send + 'static,
) -> Responses {
    encoded(stream::once(response))
}

fn encoded(
    responses: impl Stream<Item = Result<impl Message, Failure>> + Send + 'static,
) -> Responses {
    responses.map_ok(|it| it.encode_to_vec().into()).boxed()
}

fn bulk<R: BulkRequest>(operations: Operations, request: Bytes) -> Result<Responses, Failure> {
    let batch = EncodedBatch::<R>::new(Encoded::new(request), &operations.limits)?;
    Ok(operations.outputs(batch).map_ok(Bytes::from).boxed())
}
