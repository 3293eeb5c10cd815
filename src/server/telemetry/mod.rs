//! Logs and metrics. Neither ever holds a caller's text.

mod metrics;
mod record;
mod scrape;

pub(super) use metrics::Metrics;
pub(super) use record::CallRecord;
pub(super) use scrape::serve_metrics;
