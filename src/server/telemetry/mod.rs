//! Logs, metrics and traces. None holds a caller's text, beyond the context of its trace.

mod log_queue;
mod metrics;
mod record;
mod scrape;
mod trace;
mod traceparent;

pub(crate) use log_queue::LogQueue;
pub(super) use metrics::{CertificateMetrics, Metrics};
pub(super) use record::CallRecord;
pub(super) use scrape::serve_metrics;
pub(super) use trace::CallTrace;
pub(crate) use trace::Tracing;
