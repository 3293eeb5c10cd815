//! The HTTP port on which Prometheus reads the metrics.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http::{HeaderValue, Response, StatusCode, header};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use crate::server::net::accept;
use crate::server::quota::Quota;

const CONNECTION_LIFETIME: Duration = Duration::from_secs(10);
const BUFFER_BYTES: usize = 16 * 1024;

/// Answers one request on each connection, until dropped.
pub(crate) async fn serve_metrics(
    listener: TcpListener,
    max_connections: usize,
    render: impl Fn() -> prometheus::Result<String> + Send + Sync + 'static,
) {
    let render = Arc::new(render);
    let places = Quota::new("metrics connections", max_connections);
    loop {
        let (socket, _) = accept(&listener).await;
        let Ok(place) = places.take() else { continue };
        let render = Arc::clone(&render);
        let service = service_fn(move |request| {
            std::future::ready(Ok::<_, Infallible>(respond(&*render, request.uri().path())))
        });
        let mut http = http1::Builder::new();
        let connection = http
            .keep_alive(false)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            let _ = tokio::time::timeout(CONNECTION_LIFETIME, connection).await;
            drop(place);
        });
    }
}

fn respond(render: impl Fn() -> prometheus::Result<String>, path: &str) -> Response<String> {
    let (status, text) = match (path == "/metrics").then(render) {
        Some(Ok(text)) => (StatusCode::OK, text),
        Some(Err(error)) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()),
        None => (
            StatusCode::NOT_FOUND,
            "the metrics are at /metrics\n".into(),
        ),
    };
    let mut response = Response::new(text);
    *response.status_mut() = status;
    response.headers_mut().insert(
        header::CONTENT_TYPE,
        HeaderValue::from_static(prometheus::TEXT_FORMAT),
    );
    let version = HeaderValue::from_static(env!("CARGO_PKG_VERSION"));
    response.headers_mut().insert("sudokud-version", version);
    response
}
