//! A call from its admission to its status.
//!
//! The handler's future and response stream live inside `respond`. Whatever ends the call early
//! drops that future, and with it the call's tasks on the workers.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use http::Request;
use http::request::Parts;
use http_body_util::BodyExt;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::body::Body;
use tracing::Instrument;

use super::admission::{Admission, Admitted};
use super::buffer::RequestBuffer;
use super::context::Call;
use super::conversion::Converter;
use super::environment::Environment;
use super::pages;
use super::reader::RequestReader;
use super::writer::ResponseWriter;
use crate::proto::RpcKind;
use crate::scheduler::Owner;
use crate::server::discovery::Discovery;
use crate::server::error::CallError;
use crate::server::methods::Method;
use crate::server::net::Exchange;
use crate::server::protocol::{Protocol, Responder, connect_get, grpc};
use crate::server::telemetry::{CallRecord, CallTrace};
use crate::server::tokens::{Bearer, Tokens};

/// How long after its status a call waits for its caller to stop sending.
const LINGER_TIME: Duration = Duration::from_millis(250);

/// Where the calls of one port go.
pub(crate) struct Endpoint {
    pub(crate) environment: Arc<Environment>,
    pub(crate) admission: Admission,
    pub(crate) discovery: Option<Discovery>,
    pub(crate) tokens: Option<Tokens>,
}

/// Where a call comes from.
pub(crate) struct Origin {
    pub(crate) owner: Owner,
    /// What came of its token, if the port has any.
    pub(crate) bearer: Option<Result<Bearer, CallError>>,
    pub(crate) address: SocketAddr,
    /// Why its connection may only probe.
    pub(crate) refusal: Option<CallError>,
}

impl Endpoint {
    pub(crate) async fn serve(self: Arc<Self>, origin: Origin, mut exchange: Exchange) {
        let Environment {
            cors,
            metrics,
            tracing,
            unready,
            ..
        } = &*self.environment;
        let Exchange { head, sink, .. } = &mut exchange;
        let discovery = self.discovery.as_ref();
        if pages::answer(head, &mut **sink, cors, discovery, || {
            !unready.is_cancelled()
        }) {
            return;
        }
        let method = Method::at(head.uri.path());
        connect_get::turn_into_post(&mut exchange, method, cors);
        let head = &exchange.head;
        let (protocol, peer) = (Protocol::of(head, method), origin.address);
        let trace = CallTrace::start(tracing, &head.headers, method, protocol.name(), peer);
        // At this level, so that a line of any level has it.
        let span = tracing::error_span!(
            "call",
            service = method.service.name(),
            method = method.name,
            protocol = protocol.name(),
            %peer,
            trace_id = trace.id.map(tracing::field::display),
        );
        let record = CallRecord::start(metrics, method, trace);
        self.run(method, protocol, origin, exchange, record)
            .instrument(span)
            .await;
    }

    async fn run(
        &self,
        method: Method,
        protocol: Protocol,
        origin: Origin,
        Exchange { head, source, sink }: Exchange,
        record: CallRecord<'_>,
    ) {
        let Environment {
            limits,
            cors,
            pools,
            scheduler,
            lingering,
            ..
        } = &*self.environment;
        let (owner, stall, max_items) = (origin.owner, limits.stall, limits.search.batch_items);
        let memory = pools.messages.for_call(owner);
        let (searches, conversions) = (
            pools.for_searches(&memory, stall),
            pools.conversions.clone(),
        );
        let reader = RequestReader::new(
            RequestBuffer::new(protocol.decoded(source)),
            memory,
            Converter::new(
                scheduler.clone(),
                owner,
                protocol,
                method,
                max_items,
                (conversions, stall),
            ),
            method.max_request_bytes.unwrap_or(limits.message_bytes),
            stall,
        );
        let call = Call::new(owner, reader, searches);
        let responder = Responder::new(sink, protocol, cors.response_headers(&head.headers));
        let mut writer = ResponseWriter { responder, stall };

        let (result, place) = match self.admit(method, origin, protocol, &head) {
            Ok((place, revoked)) => (
                self.supervise(method, head, revoked, &call, &mut writer)
                    .await,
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

    /// Refusals come before the body is read, and before response headers, so that clients may retry
    /// by themselves. It gives the call's place, and what says that its token is revoked.
    fn admit(
        &self,
        method: Method,
        origin: Origin,
        protocol: Protocol,
        head: &Parts,
    ) -> Result<(Admitted<'_>, Option<CancellationToken>), CallError> {
        protocol.check(&head.headers)?;
        let bearer = origin.bearer.filter(|_| !method.is_open()).transpose()?;
        if let Some(refusal) = origin.refusal.filter(|_| !method.is_probe) {
            return Err(refusal);
        }
        let place = self.admission.admit(method, origin.owner)?;
        Ok((place, bearer.map(|it| it.revoked)))
    }

    /// Runs the handler against the deadline, the shutdown, and the loss of its memory or its token.
    async fn supervise(
        &self,
        method: Method,
        mut head: Parts,
        revoked: Option<CancellationToken>,
        call: &Call,
        writer: &mut ResponseWriter,
    ) -> Result<Status, CallError> {
        let Environment {
            draining,
            stopping,
            limits,
            ..
        } = &*self.environment;
        let asked = Protocol::timeout(&head.headers)?;
        let allowed = asked.into_iter().chain(method.max_time).min();
        let shutdown = if method.gets_grace {
            stopping
        } else {
            draining
        };
        // The messages that tonic is given are never compressed.
        head.headers.remove("grpc-encoding");
        let mut request = Request::from_parts(head, call.body(method.kind));
        request.extensions_mut().insert(call.clone());

        let RequestReader {
            buffer,
            memory,
            converter,
            ..
        } = call.reader();
        tokio::select! {
            biased;
            () = sleep(allowed.unwrap_or_default()), if allowed.is_some() => Err(CallError::Deadline),
            Some(()) = OptionFuture::from(revoked.as_ref().map(|it| it.cancelled())) => Err(CallError::UnknownToken),
            status = buffer.receive_during(self.respond(method, request, converter, writer)) => status,
            () = memory.reclaimed.cancelled() => Err(CallError::MemoryReclaimed),
            () = call.search_refused() => Err(CallError::short_of_memory(limits.buffered_bytes)),
            () = shutdown.cancelled() => Err(CallError::ShuttingDown),
        }
    }

    /// Passes the handler's messages to the caller, and returns its status.
    async fn respond(
        &self,
        method: Method,
        request: Request<Body>,
        converter: &Converter,
        writer: &mut ResponseWriter,
    ) -> Result<Status, CallError> {
        let response = self.environment.handler.call(method.service, request);
        let Ok(response) = writer.unless_cancelled(response).await?;
        let (head, mut body) = response.into_parts();
        if let Some(status) = grpc::status_in(&head.headers) {
            return Ok(status);
        }
        writer.begin()?;
        while let Some(frame) = writer.unless_cancelled(body.frame()).await? {
            match frame.map(|frame| frame.into_data()) {
                Ok(Ok(messages)) => {
                    let reply = writer.unless_cancelled(converter.reply(messages)).await??;
                    writer.send(reply).await?;
                    if method.kind != RpcKind::Unary {
                        writer.wait_for_room().await?;
                    }
                }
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
