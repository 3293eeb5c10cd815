//! Exporting the server's spans over OTLP, if the standard `OTEL_*` variables ask for it.

mod export;
mod settings;

pub(super) use export::Traces;
