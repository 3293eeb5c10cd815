//! The log line, the metrics and the span of one call.

use std::time::Instant;

use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::metrics::Metrics;
use super::trace::CallTrace;
use crate::server::methods::Method;

/// Counts a call when dropped, so that even one whose task panics is counted.
pub(crate) struct CallRecord<'a> {
    metrics: &'a Metrics,
    method: Method,
    trace: CallTrace,
    started: Instant,
    code: Code,
}

impl<'a> CallRecord<'a> {
    pub(crate) fn start(metrics: &'a Metrics, method: Method, trace: CallTrace) -> Self {
        metrics.call_started(&method);
        Self {
            metrics,
            method,
            trace,
            started: Instant::now(),
            code: Code::Internal,
        }
    }

    /// Logs no status message: tonic's own can quote the caller.
    pub(crate) fn end(mut self, status: &Status) {
        self.code = status.code();
        let (code, seconds) = (self.code, self.started.elapsed().as_secs_f64());
        let reason = || status.get_details_error_info().map(|info| info.reason);
        self.trace.end(code, reason);
        match code {
            Code::Internal => tracing::error!(?code, reason = reason(), seconds, "call failed"),
            Code::Ok | Code::Cancelled => tracing::debug!(?code, seconds, "call ended"),
            _ => tracing::info!(?code, reason = reason(), seconds, "call failed"),
        }
    }
}

impl Drop for CallRecord<'_> {
    fn drop(&mut self) {
        self.trace.end(self.code, || None);
        self.metrics
            .call_ended(&self.method, self.code, self.started.elapsed());
    }
}
