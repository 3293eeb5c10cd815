//! The OTLP exporter. Its crate reads the endpoint and the compression, and retries.
//!
//! It has no TLS settings. It would take a timeout of 0 for no time at all, let an empty variable
//! for traces hide the general one, and drop a header that is empty or bad in silence.

use std::fs;
use std::time::Duration;

use http::{HeaderMap, HeaderName, HeaderValue};
use hyper_rustls::HttpsConnectorBuilder;
use opentelemetry_http::hyper::HyperClient;
use opentelemetry_otlp::{
    Protocol, SpanExporter, WithExportConfig, WithHttpConfig, WithTonicConfig,
};
use tonic::metadata::MetadataMap;
use tonic::transport::{Certificate, ClientTlsConfig, Identity};

use super::variables::{Variables, entries, one_of, otlp, pair};
use crate::client::Tls;

pub(super) type Error = Box<dyn std::error::Error>;

/// It must be called inside the runtime that will drive the exporter.
pub(super) fn exporter(variables: &mut Variables) -> Result<SpanExporter, Error> {
    let protocol = variables.first(&otlp("PROTOCOL"), |it| {
        one_of(&["http/protobuf", "grpc"], it)
    });
    // Only for the warning.
    variables.first(&otlp("COMPRESSION"), |it| one_of(&["gzip", "none"], it));
    let timeout = variables.timeout(&otlp("TIMEOUT"), 10_000);
    let timeout = timeout.min(variables.timeout(&["OTEL_BSP_EXPORT_TIMEOUT"], 30_000));
    let headers = headers(variables);
    let mut endpoint = variables.text(&otlp("ENDPOINT")).unwrap_or_default();
    if protocol == Some("grpc") && !endpoint.is_empty() && !endpoint.contains("://") {
        let is_insecure = variables.is_true(&otlp("INSECURE"));
        endpoint.insert_str(0, if is_insecure { "http://" } else { "https://" });
    }
    let has_tls = endpoint.to_ascii_lowercase().starts_with("https://");
    let tls = has_tls.then(|| TlsPems::read(variables)).transpose()?;
    match protocol {
        Some("grpc") => grpc_exporter(endpoint, headers, timeout, tls),
        _ => http_exporter(&headers, timeout, tls),
    }
}

fn headers(variables: &mut Variables) -> HeaderMap {
    let (list, mut headers) = (variables.text(&otlp("HEADERS")), HeaderMap::new());
    let header = |(name, value): (String, String)| {
        (HeaderName::try_from(name).ok()).zip(HeaderValue::try_from(value).ok())
    };
    for (number, entry) in (1..).zip(entries(&list.unwrap_or_default())) {
        match pair(entry).and_then(header) {
            Some((name, value)) => _ = headers.insert(name, value),
            // It is not shown, since it may hold a secret.
            None => variables.warnings.push(format!(
                "OTEL_EXPORTER_OTLP_HEADERS has an ignored value: entry {number} is not a header as key=value"
            )),
        }
    }
    headers
}

fn http_exporter(
    headers: &HeaderMap,
    timeout: Duration,
    pems: Option<TlsPems>,
) -> Result<SpanExporter, Error> {
    // The builder decodes them again.
    let encoded = headers.iter().map(|(name, value)| {
        let value = String::from_utf8_lossy(value.as_bytes());
        (name.to_string(), value.replace('%', "%25"))
    });
    let builder = SpanExporter::builder()
        .with_http()
        .with_protocol(Protocol::HttpBinary)
        .with_headers(encoded.collect())
        .with_timeout(timeout);
    let Some(TlsPems { ca, identity }) = pems else {
        return Ok(builder.build()?);
    };
    let tls = ca.into_iter().fold(Tls::new(), Tls::with_ca);
    let tls = identity
        .into_iter()
        .fold(tls, |tls, (chain, key)| tls.with_identity(chain, key));
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls.config()?);
    let client = HyperClient::new(connector.https_only().enable_http1().build(), timeout, None);
    Ok(builder.with_http_client(client).build()?)
}

/// An empty `endpoint` is the default one.
fn grpc_exporter(
    endpoint: String,
    headers: HeaderMap,
    timeout: Duration,
    pems: Option<TlsPems>,
) -> Result<SpanExporter, Error> {
    let builder = SpanExporter::builder()
        .with_tonic()
        .with_endpoint(endpoint)
        .with_metadata(MetadataMap::from_headers(headers))
        .with_timeout(timeout);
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
    fn read(variables: &mut Variables) -> Result<Self, String> {
        let mut file = |name| {
            let read =
                |path| fs::read(&path).map_err(|error| format!("cannot read {path}: {error}"));
            variables.text(&otlp(name)).map(read).transpose()
        };
        let (chain, key) = (file("CLIENT_CERTIFICATE")?, file("CLIENT_KEY")?);
        if chain.is_some() != key.is_some() {
            return Err(
                "OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and _CLIENT_KEY need each other".into(),
            );
        }
        Ok(Self {
            ca: file("CERTIFICATE")?,
            identity: chain.zip(key),
        })
    }
}
