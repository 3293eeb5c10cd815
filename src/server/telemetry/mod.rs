//! Logs and metrics. Neither ever holds a caller's text.

mod log_queue;
mod metrics;
mod record;
mod scrape;

pub(crate) use log_queue::LogQueue;
pub(super) use metrics::Metrics;
pub(super) use record::CallRecord;
pub(super) use scrape::serve_metrics;
