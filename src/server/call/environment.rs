//! What the calls of all ports share.

use std::convert::Infallible;
use std::sync::Arc;

use http::{Request, Response};
use tokio_util::sync::CancellationToken;
use tonic::body::Body;
use tonic::codegen::BoxFuture;

use super::pools::Pools;
use crate::scheduler::Scheduler;
use crate::server::config::Limits;
use crate::server::methods::GrpcService;
use crate::server::protocol::Cors;
use crate::server::quota::Quota;
use crate::server::telemetry::{Metrics, Tracing};

/// tonic's services.
pub(crate) trait Handler: Send + Sync {
    /// Both ways it is plain gRPC. The request has its [`Call`](super::Call) as an extension.
    fn call(
        &self,
        service: GrpcService,
        request: Request<Body>,
    ) -> BoxFuture<Response<Body>, Infallible>;
}

pub(crate) struct Environment {
    pub(crate) limits: Limits,
    pub(crate) cors: Cors,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) tracing: Tracing,
    pub(crate) pools: Pools,
    pub(crate) scheduler: Scheduler,
    pub(crate) handler: Box<dyn Handler>,
    /// The calls that have ended, and wait for their callers to stop sending.
    pub(crate) lingering: Quota,
    /// Cancelled when a shutdown is announced.
    pub(crate) unready: CancellationToken,
    /// Cancelled when it begins to wait for calls.
    pub(crate) draining: CancellationToken,
    /// Cancelled when the calls still running must end.
    pub(crate) stopping: CancellationToken,
}
