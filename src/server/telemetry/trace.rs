//! A call's place in a distributed trace: its caller's `traceparent`, and its own span.

use std::net::SocketAddr;

use http::HeaderMap;
use opentelemetry::trace::{self, Span, SpanKind, TraceContextExt, TraceId, Tracer};
use opentelemetry::{Context, KeyValue};
use opentelemetry_sdk::trace::SdkTracer;
use tonic::Code;

use super::traceparent;
use crate::server::methods::{GrpcService, Method};

/// The server's part in traces.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracing {
    /// With none there are no spans.
    pub(crate) tracer: Option<SdkTracer>,
    pub(crate) ignores_traceparent: bool,
}

pub(crate) struct CallTrace {
    pub(crate) id: Option<TraceId>,
    span: Option<opentelemetry_sdk::trace::Span>,
}

impl CallTrace {
    /// Only the solver's calls begin traces: probes would fill the collector with theirs.
    pub(crate) fn start(
        tracing: &Tracing,
        headers: &HeaderMap,
        method: Method,
        protocol: &'static str,
        peer: SocketAddr,
    ) -> Self {
        let parent = match tracing.ignores_traceparent {
            true => Context::new(),
            false => traceparent::extract(headers).unwrap_or_default(),
        };
        let callers_id = parent
            .has_active_span()
            .then(|| parent.span().span_context().trace_id());
        let is_traced = callers_id.is_some() || method.service == GrpcService::Sudoku;
        let span = tracing.tracer.as_ref().filter(|_| is_traced).map(|tracer| {
            let (service, name) = (method.service.name(), method.name);
            let system = if protocol.starts_with("grpc") {
                "grpc"
            } else {
                "connect_rpc"
            };
            let attributes = [
                KeyValue::new("rpc.system", system),
                KeyValue::new("rpc.service", service),
                KeyValue::new("rpc.method", name),
                KeyValue::new("network.peer.address", peer.ip().to_string()),
                KeyValue::new("sudokud.protocol", protocol),
            ];
            let span = tracer.span_builder(format!("{service}/{name}"));
            span.with_kind(SpanKind::Server)
                .with_attributes(attributes)
                .start_with_context(tracer, &parent)
        });
        let id = span.as_ref().map(|it| it.span_context().trace_id());
        Self {
            id: id.or(callers_id),
            span,
        }
    }

    /// As OpenTelemetry's conventions say, a caller's own mistake is no error of a server's span.
    pub(super) fn end(&mut self, code: Code, reason: impl FnOnce() -> Option<String>) {
        use Code::{DataLoss, DeadlineExceeded, Internal, Unavailable, Unimplemented, Unknown};
        let Some(mut span) = self.span.take() else {
            return;
        };
        span.set_attribute(KeyValue::new("rpc.grpc.status_code", code as i64));
        let reason = reason();
        if let Some(reason) = reason.clone() {
            span.set_attribute(KeyValue::new("sudokud.reason", reason));
        }
        if matches!(
            code,
            Unknown | DeadlineExceeded | Unimplemented | Internal | Unavailable | DataLoss
        ) {
            span.set_status(trace::Status::error(reason.unwrap_or_default()));
        }
        span.end();
    }
}
