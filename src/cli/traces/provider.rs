//! Which spans are kept, how they are batched, and who is said to send them.
//!
//! The SDK reads most of these variables too. Each function says where it departs from the
//! specification; besides that, it passes over a bad number in silence.

use std::time::Duration;

use opentelemetry::KeyValue;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::resource::TelemetryResourceDetector;
use opentelemetry_sdk::trace::{
    BatchConfig, BatchConfigBuilder, BatchSpanProcessor, Sampler, SdkTracerProvider, SpanExporter,
};

use super::variables::{MAX_INTEGER, Variables, entries, number, one_of, pair};

pub(super) const NAME: &str = env!("CARGO_PKG_NAME");
/// The SDK allocates the whole queue at once.
const MAX_QUEUE_SIZE: usize = 1 << 20;

const SAMPLERS: [&str; 6] = [
    "always_on",
    "always_off",
    "traceidratio",
    "parentbased_always_on",
    "parentbased_always_off",
    "parentbased_traceidratio",
];

pub(super) fn provider(
    variables: &mut Variables,
    exporter: impl SpanExporter + 'static,
) -> SdkTracerProvider {
    let processor = BatchSpanProcessor::builder(exporter).with_batch_config(batching(variables));
    let mut provider = SdkTracerProvider::builder()
        .with_resource(resource(variables))
        .with_sampler(sampler(variables))
        .with_span_processor(processor.build());
    // The SDK reads only the first.
    let limits = [
        "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT",
        "OTEL_ATTRIBUTE_COUNT_LIMIT",
    ];
    if let Some(limit) = variables.first(&limits, |it| number(0..=MAX_INTEGER, it)) {
        provider = provider.with_max_attributes_per_span(limit);
    }
    provider.build()
}

/// The SDK decodes no percent sign, and lets the attribute outrank `OTEL_SERVICE_NAME`.
fn resource(variables: &mut Variables) -> Resource {
    let attributes = variables.first(&["OTEL_RESOURCE_ATTRIBUTES"], |list| {
        let attribute = |entry| match pair(entry) {
            Some((key, value)) => Ok(KeyValue::new(key, value)),
            None => Err(format!("{entry:?} is not a percent-encoded key=value")),
        };
        entries(list).map(attribute).collect::<Result<Vec<_>, _>>()
    });
    let name = variables.text(&["OTEL_SERVICE_NAME"]);
    Resource::builder_empty()
        .with_detector(Box::new(TelemetryResourceDetector))
        .with_service_name(NAME)
        .with_attributes(attributes.unwrap_or_default())
        .with_attributes(name.map(|it| KeyValue::new("service.name", it)))
        .with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")))
        .build()
}

/// The SDK takes only lower case, and any ratio: with a negative one it keeps no span.
fn sampler(variables: &mut Variables) -> Sampler {
    let name = variables.first(&["OTEL_TRACES_SAMPLER"], |it| one_of(&SAMPLERS, it));
    let name = name.unwrap_or("parentbased_always_on");
    let root_name = name.strip_prefix("parentbased_");
    let root = match root_name.unwrap_or(name) {
        "always_on" => Sampler::AlwaysOn,
        "always_off" => Sampler::AlwaysOff,
        _ => {
            let ratio = variables.first(&["OTEL_TRACES_SAMPLER_ARG"], |it| number(0.0..=1.0, it));
            Sampler::TraceIdRatioBased(ratio.unwrap_or(1.0))
        }
    };
    match root_name {
        Some(_) => Sampler::ParentBased(Box::new(root)),
        None => root,
    }
}

/// The SDK takes a size of 0, and then drops spans. With a delay of 0 its thread spins.
fn batching(variables: &mut Variables) -> BatchConfig {
    let mut size = |name| variables.first(&[name], |it| number(1..=MAX_QUEUE_SIZE, it));
    let (queue, batch) = (
        size("OTEL_BSP_MAX_QUEUE_SIZE"),
        size("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
    );
    let delay = variables.first(&["OTEL_BSP_SCHEDULE_DELAY"], |it| {
        number(0..=MAX_INTEGER, it)
    });
    BatchConfigBuilder::default()
        .with_max_queue_size(queue.unwrap_or(2048))
        .with_max_export_batch_size(batch.unwrap_or(512))
        .with_scheduled_delay(Duration::from_millis(delay.unwrap_or(5000).max(1).into()))
        .build()
}
