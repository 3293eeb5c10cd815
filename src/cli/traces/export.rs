//! The path of a span from a call to the collector.
//!
//! A call only puts its span in a bounded queue, or drops it. The export has threads of its own,
//! so a collector that is slow, dead or hard to look up takes nothing from the server.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use opentelemetry::KeyValue;
use opentelemetry::trace::TracerProvider;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkResult;
use opentelemetry_sdk::trace::{SdkTracer, SdkTracerProvider, SpanData, SpanExporter};

use super::settings;
use crate::cli::runner::Runtime;

const NAME: &str = env!("CARGO_PKG_NAME");
/// How long the last spans may delay the exit.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);

pub(crate) struct Traces(SdkTracerProvider);

impl Traces {
    /// `None` if no export is asked for.
    pub(crate) fn from_environment() -> Result<Option<Self>, Box<dyn std::error::Error>> {
        if !settings::is_export_wanted()? {
            return Ok(None);
        }
        let runtime =
            Runtime::for_client(NonZeroUsize::MIN).map_err(|_| "cannot start a thread")?;
        let exporter = Exporter {
            otlp: runtime.block_on(async { settings::exporter() })?,
            runtime,
            is_failing: AtomicBool::new(false),
        };
        let version = KeyValue::new("service.version", env!("CARGO_PKG_VERSION"));
        let mut resource = Resource::builder().with_attribute(version);
        if !settings::names_the_service() {
            resource = resource.with_service_name(NAME);
        }
        let provider = SdkTracerProvider::builder().with_resource(resource.build());
        Ok(Some(Self(provider.with_batch_exporter(exporter).build())))
    }

    pub(crate) fn tracer(&self) -> SdkTracer {
        self.0.tracer(NAME)
    }

    pub(crate) fn flush(self) {
        let _ = self.0.shutdown_with_timeout(FLUSH_TIMEOUT);
    }
}

/// The batching thread has no runtime, and reports failures to nobody.
#[derive(Debug)]
struct Exporter {
    otlp: opentelemetry_otlp::SpanExporter,
    runtime: Runtime,
    is_failing: AtomicBool,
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
