//! The HTTP port on which Prometheus reads the metrics.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http::{HeaderValue, Response, StatusCode, header};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use super::Shared;
use super::quota::Quota;
use super::transport::accept;

const CONNECTIONS: usize = 64;
const CONNECTION_LIFETIME: Duration = Duration::from_secs(10);
const BUFFER_BYTES: usize = 16 * 1024;

/// Answers one request on each connection, until dropped.
pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let places = Quota::new("metrics connections", CONNECTIONS);
    loop {
        let (socket, _) = accept(&listener).await;
        let Ok(place) = places.take(1) else { continue };
        let shared = Arc::clone(&shared);
        let service = service_fn(move |request| {
            std::future::ready(Ok::<_, Infallible>(respond(&shared, request.uri().path())))
        });
        let mut http = http1::Builder::new();
        let connection = (http.keep_alive(false).max_buf_size(BUFFER_BYTES))
            .serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            let _ = tokio::time::timeout(CONNECTION_LIFETIME, connection).await;
            drop(place);
        });
    }
}

fn respond(shared: &Shared, path: &str) -> Response<String> {
    let render = || {
        shared
            .metrics
            .render(shared.workers.busy(), shared.memory.in_use())
    };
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
    (response.headers_mut()).insert(
        header::CONTENT_TYPE,
        HeaderValue::from_static(prometheus::TEXT_FORMAT),
    );
    response
}
