//! Exporting the server's spans over OTLP, if the standard `OTEL_*` variables ask for it.

mod export;
mod otlp;
mod provider;
mod variables;

pub(super) use export::Traces;
