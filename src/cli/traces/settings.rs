//! The variables that OpenTelemetry's crates leave to the program. They read the rest themselves.

use std::time::Duration;
use std::{env, fs};

use hyper_rustls::HttpsConnectorBuilder;
use opentelemetry_http::hyper::HyperClient;
use opentelemetry_otlp::{SpanExporter, WithHttpConfig, WithTonicConfig};
use tonic::transport::{Certificate, ClientTlsConfig, Identity};

use crate::client::Tls;

type Error = Box<dyn std::error::Error>;

const DEFAULT_TIMEOUT_MS: u64 = 10_000;

/// Unlike the standard's default, nothing is sent until an endpoint or an exporter is named.
pub(super) fn is_export_wanted() -> Result<bool, Error> {
    if variable("OTEL_SDK_DISABLED").is_some_and(|it| it.eq_ignore_ascii_case("true")) {
        return Ok(false);
    }
    match variable("OTEL_TRACES_EXPORTER").map(|it| it.to_ascii_lowercase()) {
        None => Ok(otlp("ENDPOINT").is_some()),
        Some(names) if names.split(',').any(|it| it.trim() == "otlp") => Ok(true),
        Some(names) if names == "none" => Ok(false),
        Some(_) => Err("OTEL_TRACES_EXPORTER must be otlp or none".into()),
    }
}

/// It must be called inside the runtime that will drive the exporter.
pub(super) fn exporter() -> Result<SpanExporter, Error> {
    let endpoint = otlp("ENDPOINT").unwrap_or_default();
    let is_insecure = otlp("INSECURE").is_some_and(|it| it.eq_ignore_ascii_case("true"));
    let has_tls = match endpoint.split_once("://") {
        Some((scheme, _)) => scheme.eq_ignore_ascii_case("https"),
        None => !endpoint.is_empty() && !is_insecure,
    };
    let tls = has_tls.then(TlsPems::read).transpose()?;
    match otlp("PROTOCOL").as_deref() {
        Some("http/protobuf") | None => http_exporter(tls),
        Some("grpc") => grpc_exporter(tls),
        Some(_) => Err("OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or grpc".into()),
    }
}

fn http_exporter(pems: Option<TlsPems>) -> Result<SpanExporter, Error> {
    let builder = SpanExporter::builder().with_http();
    let Some(TlsPems { ca, identity }) = pems else {
        return Ok(builder.build()?);
    };
    let tls = ca.into_iter().fold(Tls::new(), Tls::with_ca);
    let tls = identity
        .into_iter()
        .fold(tls, |tls, (chain, key)| tls.with_identity(chain, key));
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls.config()?);
    let timeout = otlp("TIMEOUT").and_then(|it| it.parse().ok());
    let timeout = Duration::from_millis(timeout.unwrap_or(DEFAULT_TIMEOUT_MS));
    let client = HyperClient::new(connector.https_only().enable_http1().build(), timeout, None);
    Ok(builder.with_http_client(client).build()?)
}

fn grpc_exporter(pems: Option<TlsPems>) -> Result<SpanExporter, Error> {
    let builder = SpanExporter::builder().with_tonic();
    let Some(TlsPems { ca, identity }) = pems else {
        return Ok(builder.build()?);
    };
    let mut tls = match ca {
        Some(ca) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(ca)),
        None => ClientTlsConfig::new().with_native_roots(),
    };
    if let Some((chain, key)) = identity {
        tls = tls.identity(Identity::from_pem(chain, key));
    }
    Ok(builder.with_tls_config(tls).build()?)
}

struct TlsPems {
    ca: Option<Vec<u8>>,
    /// A certificate chain and its key.
    identity: Option<(Vec<u8>, Vec<u8>)>,
}

impl TlsPems {
    fn read() -> Result<Self, String> {
        let file = |name| {
            let read =
                |path| fs::read(&path).map_err(|error| format!("cannot read {path}: {error}"));
            otlp(name).map(read).transpose()
        };
        Ok(Self {
            ca: file("CERTIFICATE")?,
            identity: file("CLIENT_CERTIFICATE")?.zip(file("CLIENT_KEY")?),
        })
    }
}

pub(super) fn names_the_service() -> bool {
    let names_it = |list: String| {
        list.split(',')
            .any(|it| it.split('=').next().map(str::trim) == Some("service.name"))
    };
    variable("OTEL_SERVICE_NAME").is_some()
        || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(names_it)
}

/// The exporter's setting for traces, or else for all signals.
fn otlp(setting: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{setting}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{setting}")))
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    let value = env::var(name).ok()?;
    Some(value.trim().to_owned()).filter(|it| !it.is_empty())
}
