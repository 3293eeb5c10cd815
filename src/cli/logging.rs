//! The server's log, on standard error.

use std::io;

use clap::ValueEnum;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::exit::Failure;
use crate::server::LogQueue;

/// How the names of OpenTelemetry's crates begin.
const SDK: &str = "opentelemetry";
/// Their events for a full queue, and for spans that the collector rejects.
const LOST_SPANS: [&str; 4] = [
    "BatchSpanProcessor.SpanDroppingStarted",
    "BatchSpanProcessor.SpansDropped",
    "HttpTraceClient.PartialSuccess",
    "TonicTracesClient.PartialSuccess",
];

#[derive(Debug, clap::Args)]
pub(super) struct LogArgs {
    /// Shape of each log line
    #[arg(
        long,
        value_name = "FORMAT",
        env = "SUDOKUD_LOG_FORMAT",
        value_enum,
        default_value = "text"
    )]
    log_format: Format,

    /// Least severe lines to log; `debug` adds one for every call
    #[arg(
        long,
        value_name = "LEVEL",
        env = "SUDOKUD_LOG_LEVEL",
        value_enum,
        default_value = "info"
    )]
    log_level: Level,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Level {
    Error,
    Warn,
    Info,
    Debug,
}

impl LogArgs {
    /// Flush the queue before the process exits.
    pub(super) fn install(&self) -> Result<LogQueue, Failure> {
        let queue = LogQueue::start(io::stderr()).map_err(Failure::thread)?;
        let writer = queue.clone();
        let level = match self.log_level {
            Level::Error => LevelFilter::ERROR,
            Level::Warn => LevelFilter::WARN,
            Level::Info => LevelFilter::INFO,
            Level::Debug => LevelFilter::DEBUG,
        };
        // Libraries are left out: their lines can quote what a caller sent.
        // The exception is OpenTelemetry's word that spans are lost.
        let ours = Targets::new()
            .with_target(env!("CARGO_CRATE_NAME"), level)
            .with_target(SDK, level.min(LevelFilter::WARN));
        let losses =
            filter_fn(|it| !it.target().starts_with(SDK) || LOST_SPANS.contains(&it.name()));
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(move || writer.clone())
            .with_target(false)
            .log_internal_errors(false);
        let has_colour =
            anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(has_colour).boxed(),
            Format::Json => lines
                .json()
                .flatten_event(true)
                .with_span_list(false)
                .boxed(),
        };
        tracing_subscriber::registry()
            .with(ours)
            .with(losses)
            .with(lines)
            .init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panicked")));
        Ok(queue)
    }
}
