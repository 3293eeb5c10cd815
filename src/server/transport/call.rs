//! One call, from admission to its status.
//!
//! The handler's future and response stream live inside `exchange`. Whatever ends the call early
//! drops that future, and with it the call's tasks on the workers.

use std::sync::Arc;
use std::time::Duration;

use h2::RecvStream;
use h2::server::SendResponse;
use http::request::Parts;
use http::{HeaderMap, Request, Response, StatusCode};
use http_body_util::BodyExt;
use tokio::time::{Instant, sleep, timeout};
use tonic::{Code, Status};
use tracing::Instrument;

use super::connection::{Connection, Welcome};
use super::inbox::Inbox;
use super::outbox::{Outbox, Outgoing};
use crate::server::fault::Fault;
use crate::server::methods::{Kind, Method, Service};
use crate::server::metrics::Metrics;
use crate::server::quota::Permit;

/// The longest that a health check may hold its place.
const HEALTH_CHECK: Duration = Duration::from_secs(5);
/// How long after its status a call waits for its caller to stop sending.
const LINGER: Duration = Duration::from_millis(250);

pub(super) async fn serve(
    connection: Connection,
    request: Request<RecvStream>,
    response: SendResponse<Outgoing>,
) {
    let method = Method::at(request.uri().path());
    let span = tracing::info_span!("call", service = method.service.name(), method = method.name, peer = %connection.peer);
    Call { connection, method }
        .run(request, response)
        .instrument(span)
        .await;
}

struct Call {
    connection: Connection,
    method: Method,
}

impl Call {
    async fn run(self, request: Request<RecvStream>, response: SendResponse<Outgoing>) {
        let shared = &self.connection.port.shared;
        let record = Record::start(&shared.metrics, self.method);
        let mut outbox = Outbox::new(response, shared.limits.stall);
        let (head, body) = request.into_parts();
        let is_grpc = (head.headers.get(http::header::CONTENT_TYPE))
            .is_some_and(|value| value.as_bytes().starts_with(b"application/grpc"));

        let inbox = Inbox::new(Arc::clone(shared), self.method, body);
        let (result, place) = match self.admit(&head.headers, is_grpc) {
            Ok(place) => (self.supervise(head, &inbox, &mut outbox).await, Some(place)),
            Err(fault) => (Err(fault.into()), None),
        };
        let status = result.unwrap_or_else(|status| {
            let mut headers = HeaderMap::new();
            let _ = status.add_header(&mut headers);
            headers
        });
        record.end(&status);
        // A plain HTTP probe must not mistake a gRPC error, which is a 200, for success.
        let http_status = if is_grpc {
            StatusCode::OK
        } else {
            StatusCode::UNSUPPORTED_MEDIA_TYPE
        };
        outbox.finish(http_status, status).await;
        drop(place);

        // Leaving a request unread resets its stream, and a proxy that sees the reset on the heels
        // of the status may pass on only the reset.
        if let Ok(_place) = shared.lingering_calls.take(1) {
            let _ = timeout(LINGER, inbox.discard_rest()).await;
        }
    }

    /// Refusals come before response headers, so that clients may retry by themselves.
    fn admit(&self, headers: &HeaderMap, is_grpc: bool) -> Result<Permit, Fault> {
        let Connection { port, welcome, .. } = &self.connection;
        if !is_grpc {
            return Err(Fault::undecodable(
                "its content-type is not application/grpc",
            ));
        }
        if headers
            .get("grpc-encoding")
            .is_some_and(|encoding| encoding != "identity")
        {
            return Err(Fault::Compressed);
        }
        if *welcome == Welcome::OverLimit && self.method.service != Service::Health {
            return Err(port.connections.exhausted());
        }
        port.routes.admit(self.method)
    }

    /// Runs the exchange against the deadline and the shutdown. Returns the trailers.
    async fn supervise(
        &self,
        head: Parts,
        inbox: &Inbox,
        outbox: &mut Outbox,
    ) -> Result<HeaderMap, Status> {
        let shared = &self.connection.port.shared;
        let mut time_allowed = time_allowed(&head.headers)?;
        if (self.method.service, self.method.kind) == (Service::Health, Kind::Unary) {
            time_allowed = Some(time_allowed.unwrap_or(HEALTH_CHECK).min(HEALTH_CHECK));
        }
        // A health watch or a reflection stream never ends by itself, so it gets no grace.
        let shutdown = match (self.method.service, self.method.kind) {
            (Service::Sudoku, _) | (_, Kind::Unary) => &shared.stopping,
            _ => &shared.draining,
        };
        let mut request = Request::from_parts(head, inbox.body());
        request.extensions_mut().insert(inbox.clone());
        tokio::select! {
            biased;
            () = sleep(time_allowed.unwrap_or_default()), if time_allowed.is_some() => Err(Fault::Deadline.into()),
            never = inbox.receive() => match never {},
            result = self.exchange(request, outbox) => result,
            () = shutdown.cancelled() => Err(Fault::ShuttingDown.into()),
        }
    }

    async fn exchange(
        &self,
        request: Request<tonic::body::Body>,
        outbox: &mut Outbox,
    ) -> Result<HeaderMap, Status> {
        let response = self
            .connection
            .port
            .routes
            .call(self.method.service, request)?;
        let Ok(response) = outbox.unless_cancelled(response).await?;
        let (head, mut body) = response.into_parts();
        if let Some(code) = code_in(&head.headers) {
            // That is how tonic's health service reports a request that it cannot decode.
            return match (self.method.service, code) {
                (Service::Health, Code::Internal) => {
                    Err(Fault::undecodable("it is not protobuf").into())
                }
                _ => Ok(head.headers),
            };
        }
        outbox.send_headers(Response::from_parts(head, ()))?;
        while let Some(frame) = outbox.unless_cancelled(body.frame()).await? {
            match frame?.into_data() {
                Ok(messages) => outbox.send(messages).await?,
                Err(trailers) => return Ok(trailers.into_trailers().unwrap_or_default()),
            }
        }
        Err(Fault::Bug.into())
    }
}

fn code_in(headers: &HeaderMap) -> Option<Code> {
    (headers.get(Status::GRPC_STATUS)).map(|number| Code::from_bytes(number.as_bytes()))
}

/// The `grpc-timeout` header: up to eight digits, and a unit.
fn time_allowed(headers: &HeaderMap) -> Result<Option<Duration>, Fault> {
    let parse = |value: &http::HeaderValue| {
        let (unit, digits) = value.as_bytes().split_last()?;
        let amount: u32 = str::from_utf8(digits).ok()?.parse().ok()?;
        let unit = match unit {
            b'H' => Duration::from_secs(3600),
            b'M' => Duration::from_secs(60),
            b'S' => Duration::from_secs(1),
            b'm' => Duration::from_millis(1),
            b'u' => Duration::from_micros(1),
            b'n' => Duration::from_nanos(1),
            _ => return None,
        };
        Some(unit * amount)
    };
    (headers.get("grpc-timeout"))
        .map(|value| {
            parse(value).ok_or_else(|| Fault::undecodable("its grpc-timeout is not a duration"))
        })
        .transpose()
}

/// Counts a call when dropped, so that even one whose task panics is counted.
struct Record<'a> {
    metrics: &'a Metrics,
    method: Method,
    started: Instant,
    code: Code,
}

impl<'a> Record<'a> {
    fn start(metrics: &'a Metrics, method: Method) -> Self {
        metrics.call_started(&method);
        Self {
            metrics,
            method,
            started: Instant::now(),
            code: Code::Internal,
        }
    }

    /// Logs no status message: tonic's own can quote the caller.
    fn end(mut self, status: &HeaderMap) {
        self.code = code_in(status).unwrap_or(Code::Unknown);
        let (code, seconds) = (self.code, self.started.elapsed().as_secs_f64());
        let reason = || Fault::reason_in(status);
        match code {
            Code::Internal => tracing::error!(?code, reason = reason(), seconds, "call failed"),
            Code::Ok | Code::Cancelled => tracing::debug!(?code, seconds, "call ended"),
            _ => tracing::info!(?code, reason = reason(), seconds, "call failed"),
        }
    }
}

impl Drop for Record<'_> {
    fn drop(&mut self) {
        self.metrics
            .call_ended(&self.method, self.code, self.started.elapsed());
    }
}
