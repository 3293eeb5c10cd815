//! The path of a span from a call to the collector.
//!
//! A call only puts its span in a bounded queue, or drops it. The export has threads of its own,
//! so a collector that is slow, dead or hard to look up takes nothing from the server.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use opentelemetry::trace::TracerProvider;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkResult;
use opentelemetry_sdk::trace::{SdkTracerProvider, SpanData, SpanExporter};

use super::otlp::{self, Error};
use super::provider::{NAME, provider};
use super::variables::{self, Variables};
use crate::cli::runner::Runtime;
use crate::server::Tracing;

/// How long the last spans may delay the exit.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);

pub(crate) struct Traces {
    provider: Option<SdkTracerProvider>,
    ignores_traceparent: bool,
}

impl Traces {
    /// A platform sets these variables for all its programs, so a bad one only adds to `warnings`.
    pub(crate) fn from_environment(warnings: &mut Vec<String>) -> Self {
        let variables = &mut Variables { warnings };
        let propagators = variables.list("OTEL_PROPAGATORS", &["tracecontext", "baggage", "none"]);
        let exporter = is_export_wanted(variables).then(|| Exporter::new(variables));
        let exporter = exporter.transpose().unwrap_or_else(|error| {
            let warning = format!("no spans are exported: {error}");
            variables.warnings.push(warning);
            None
        });
        Self {
            provider: exporter.map(|it| provider(variables, it)),
            ignores_traceparent: !propagators.is_empty() && !propagators.contains(&"tracecontext"),
        }
    }

    pub(crate) fn tracing(&self) -> Tracing {
        Tracing {
            tracer: self.provider.as_ref().map(|it| it.tracer(NAME)),
            ignores_traceparent: self.ignores_traceparent,
        }
    }

    pub(crate) fn flush(self) {
        if let Some(provider) = self.provider {
            let _ = provider.shutdown_with_timeout(FLUSH_TIMEOUT);
        }
    }
}

/// Unlike the standard's default, nothing is sent until an endpoint or an exporter is named.
fn is_export_wanted(variables: &mut Variables) -> bool {
    if variables.is_true(&["OTEL_SDK_DISABLED"]) {
        return false;
    }
    match &variables.list("OTEL_TRACES_EXPORTER", &["otlp", "none"])[..] {
        [] => variables.text(&variables::otlp("ENDPOINT")).is_some(),
        exporters => exporters.contains(&"otlp"),
    }
}

/// The batching thread has no runtime, and would log each failure of a long outage.
#[derive(Debug)]
struct Exporter {
    otlp: opentelemetry_otlp::SpanExporter,
    runtime: Runtime,
    is_failing: AtomicBool,
}

impl Exporter {
    fn new(variables: &mut Variables) -> Result<Self, Error> {
        let runtime =
            Runtime::for_client(NonZeroUsize::MIN).map_err(|_| "cannot start a thread")?;
        Ok(Self {
            otlp: runtime.block_on(async { otlp::exporter(variables) })?,
            runtime,
            is_failing: AtomicBool::new(false),
        })
    }
}

impl SpanExporter for Exporter {
    async fn export(&self, spans: Vec<SpanData>) -> OTelSdkResult {
        let result = self.runtime.block_on(self.otlp.export(spans));
        match (
            &result,
            self.is_failing.swap(result.is_err(), Ordering::Relaxed),
        ) {
            (Err(error), false) => {
                tracing::warn!(%error, "spans are dropped until the collector takes them")
            }
            (Ok(()), true) => tracing::info!("the collector takes spans again"),
            _ => {}
        }
        result
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.otlp.set_resource(resource);
    }
}
