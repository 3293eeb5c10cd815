//! A call from its admission to its status.
//!
//! The handler's future and response stream live inside `respond`. Whatever ends the call early
//! drops that future, and with it the call's tasks on the workers.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use http::request::Parts;
use http::{Request, Response};
use http_body_util::BodyExt;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::BoxFuture;
use tracing::Instrument;

use super::admission::{Admission, Admitted};
use super::buffer::RequestBuffer;
use super::context::Call;
use super::memory::MemoryBudget;
use super::reader::RequestReader;
use super::writer::ResponseWriter;
use crate::scheduler::Owner;
use crate::server::config::Limits;
use crate::server::error::CallError;
use crate::server::methods::{GrpcService, Method};
use crate::server::net::Exchange;
use crate::server::protocol::grpc::{self, Protocol};
use crate::server::quota::Quota;
use crate::server::telemetry::{CallRecord, Metrics};

/// How long after its status a call waits for its caller to stop sending, and how many may.
const LINGER_TIME: Duration = Duration::from_millis(250);
const LINGERING_CALLS: usize = 1024;

/// tonic's services.
pub(crate) trait Handler: Send + Sync {
    /// The response is plain gRPC. The request has its [`Call`] as an extension.
    fn call(
        &self,
        service: GrpcService,
        request: Request<Body>,
    ) -> BoxFuture<Response<Body>, Infallible>;
}

/// What the calls of all ports share.
pub(crate) struct Environment {
    limits: Limits,
    metrics: Arc<Metrics>,
    memory: MemoryBudget,
    handler: Box<dyn Handler>,
    lingering: Quota,
    /// Cancelled when a shutdown begins to wait for calls.
    pub(crate) draining: CancellationToken,
    /// Cancelled when the calls still running must end.
    pub(crate) stopping: CancellationToken,
}

impl Environment {
    pub(crate) fn new(
        limits: Limits,
        metrics: Arc<Metrics>,
        memory: MemoryBudget,
        handler: impl Handler + 'static,
    ) -> Self {
        Self {
            limits,
            metrics,
            memory,
            handler: Box::new(handler),
            lingering: Quota::new("lingering calls", LINGERING_CALLS),
            draining: CancellationToken::new(),
            stopping: CancellationToken::new(),
        }
    }
}

/// Where the calls of one port go.
pub(crate) struct Endpoint {
    pub(crate) environment: Arc<Environment>,
    pub(crate) admission: Admission,
}

/// Where a call comes from.
pub(crate) struct Origin {
    pub(crate) owner: Owner,
    pub(crate) address: SocketAddr,
    /// Why its connection may only probe.
    pub(crate) refusal: Option<CallError>,
}

impl Endpoint {
    pub(crate) async fn serve(self: Arc<Self>, origin: Origin, exchange: Exchange) {
        let method = Method::at(exchange.head.uri.path());
        let (service, peer) = (method.service.name(), origin.address);
        let span = tracing::info_span!("call", service, method = method.name, %peer);
        self.run(method, origin, exchange).instrument(span).await;
    }

    async fn run(&self, method: Method, origin: Origin, exchange: Exchange) {
        let Environment {
            limits,
            metrics,
            memory,
            lingering,
            ..
        } = &*self.environment;
        let record = CallRecord::start(metrics, method);
        let Exchange { head, source, sink } = exchange;
        let (protocol, stall) = (Protocol::of(&head), limits.stall);
        let reader = RequestReader::new(
            RequestBuffer::new(source),
            memory.for_call(origin.owner),
            protocol,
            method.max_request_bytes.unwrap_or(limits.message_bytes),
            stall,
        );
        let call = Call::new(origin.owner, reader);
        let mut writer = ResponseWriter {
            sink,
            protocol,
            stall,
        };

        let (result, place) = match self.admit(method, origin, protocol, &head) {
            Ok(place) => (
                self.supervise(method, head, &call, &mut writer).await,
                Some(place),
            ),
            Err(refusal) => (Err(refusal), None),
        };
        let response_grant = call.take_response_grant().filter(|_| result.is_ok());
        let status = result.unwrap_or_else(Status::from);
        record.end(&status);
        let reclaimed = async {
            match response_grant {
                Some(_held) => call.reader().memory.reclaimed.cancelled().await,
                None => std::future::pending().await,
            }
        };
        writer.finish(&status, reclaimed).await;
        drop(place);

        // Leaving a request unread resets its stream, and a proxy that sees the reset on the heels
        // of the status may pass on only the reset.
        if let Ok(_place) = lingering.take() {
            let _ = timeout(LINGER_TIME, call.reader().buffer.discard_rest()).await;
        }
    }

    /// Refusals come before response headers, so that clients may retry by themselves.
    fn admit(
        &self,
        method: Method,
        origin: Origin,
        protocol: Protocol,
        head: &Parts,
    ) -> Result<Admitted<'_>, CallError> {
        protocol.check(&head.headers)?;
        match origin.refusal {
            Some(refusal) if !method.is_probe => Err(refusal),
            _ => self.admission.admit(method, origin.owner),
        }
    }

    /// Runs the handler against the deadline, the shutdown and the loss of its memory.
    async fn supervise(
        &self,
        method: Method,
        head: Parts,
        call: &Call,
        writer: &mut ResponseWriter,
    ) -> Result<Status, CallError> {
        let Environment {
            draining, stopping, ..
        } = &*self.environment;
        let asked = writer.protocol.timeout(&head.headers)?;
        let allowed = asked.into_iter().chain(method.max_time).min();
        let shutdown = if method.gets_grace {
            stopping
        } else {
            draining
        };
        let mut request = Request::from_parts(head, call.body(method.kind));
        request.extensions_mut().insert(call.clone());

        let RequestReader { buffer, memory, .. } = call.reader();
        tokio::select! {
            biased;
            () = sleep(allowed.unwrap_or_default()), if allowed.is_some() => Err(CallError::Deadline),
            status = buffer.receive_during(self.respond(method, request, writer)) => status,
            () = memory.reclaimed.cancelled() => Err(CallError::MemoryReclaimed),
            () = shutdown.cancelled() => Err(CallError::ShuttingDown),
        }
    }

    /// Passes the handler's messages to the caller, and returns its status.
    async fn respond(
        &self,
        method: Method,
        request: Request<Body>,
        writer: &mut ResponseWriter,
    ) -> Result<Status, CallError> {
        let response = self.environment.handler.call(method.service, request);
        let Ok(response) = writer.unless_cancelled(response).await?;
        let (head, mut body) = response.into_parts();
        if let Some(status) = grpc::status_in(&head.headers) {
            return Ok(status);
        }
        writer.send_head(Response::from_parts(head, ()))?;
        while let Some(frame) = writer.unless_cancelled(body.frame()).await? {
            match frame.map(|frame| frame.into_data()) {
                Ok(Ok(messages)) => writer.send(messages).await?,
                Ok(Err(end)) => {
                    return end
                        .trailers_ref()
                        .and_then(grpc::status_in)
                        .ok_or(CallError::Bug);
                }
                Err(status) => return Ok(status),
            }
        }
        Err(CallError::Bug)
    }
}
