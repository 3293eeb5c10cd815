//! A server as the caller named it: finding its addresses, and connecting to one.

use std::error::Error as _;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use http::uri::Authority;
use http::{StatusCode, Uri};
use tokio::time::timeout;
use tonic::{Code, Status};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use super::channel::{Channel, Connector, TIMEOUT};
use super::failure::{self, root_cause};
use super::{Error, ErrorKind, Tls};
use crate::proto::SERVICE_NAME;

const DEFAULT_PORT: u16 = 50051;

pub(super) struct Target {
    /// `host:port`, with an IPv6 address in brackets.
    name: String,
    /// The scheme and authority of its requests.
    pub(super) origin: Uri,
    connector: Arc<Connector>,
}

/// A connection, and what the server said when it was asked about its health.
pub(super) struct Connection {
    pub(super) channel: Channel,
    /// An error if the server, or a proxy before it, would not say.
    pub(super) is_ready: Result<bool, String>,
}

impl Target {
    pub(super) fn new(address: &str, tls: Option<&Tls>) -> Result<Self, Error> {
        let not_an_address = || {
            let message = format!("{address:?} is not a server's address: expected HOST:PORT");
            Error::new(ErrorKind::Settings, message)
        };
        let (host, port) = host_and_port(address.trim()).ok_or_else(not_an_address)?;
        let (name, scheme) = (
            format!("{host}:{port}"),
            if tls.is_some() { "https" } else { "http" },
        );
        let bad_tls =
            |cause| Error::new(ErrorKind::Settings, format!("cannot set up TLS: {cause}"));
        let tls = tls.map(|tls| tls.connector(host.trim_matches(['[', ']'])));
        Ok(Self {
            origin: format!("{scheme}://{name}")
                .parse()
                .map_err(|_| not_an_address())?,
            connector: Arc::new(Connector::new(tls.transpose().map_err(bad_tls)?)),
            name,
        })
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Whether what is sent to it is encrypted, or stays on this machine.
    pub(super) fn is_private(&self) -> bool {
        let host = self
            .origin
            .host()
            .unwrap_or_default()
            .trim_matches(['[', ']']);
        self.connector.has_tls()
            || host.eq_ignore_ascii_case("localhost")
            || host
                .parse()
                .is_ok_and(|it: IpAddr| it.to_canonical().is_loopback())
    }

    /// How to speak of one of this target's addresses.
    pub(super) fn label(&self, address: SocketAddr) -> String {
        match address.to_string() {
            address if address == self.name => address,
            address => format!("{} ({address})", self.name),
        }
    }

    /// The addresses behind the name: at least one, each once.
    pub(super) async fn resolve(&self) -> Result<Vec<SocketAddr>, String> {
        let failed = |cause: &str| format!("{}: {cause}", self.name);
        let found = timeout(TIMEOUT, tokio::net::lookup_host(&self.name)).await;
        let found = found.map_err(|_| failed("the name's look-up timed out"))?;
        let mut addresses: Vec<_> = found
            .map_err(|error| failed(&root_cause(&error)))?
            .collect();
        addresses.sort_unstable();
        addresses.dedup();
        if addresses.is_empty() {
            return Err(failed("the name has no address"));
        }
        Ok(addresses)
    }

    /// Connects and makes one round trip, since the kernel accepts connections even for a frozen
    /// process.
    pub(super) async fn connect(&self, address: SocketAddr) -> Result<Connection, String> {
        let connect = async {
            let channel = Channel::new(Arc::clone(&self.connector), address);
            let service = SERVICE_NAME.to_owned();
            let mut health = HealthClient::with_origin(channel.clone(), self.origin.clone());
            let is_ready = match health.check(HealthCheckRequest { service }).await {
                Ok(reply) => Ok(reply.get_ref().status() == ServingStatus::Serving),
                Err(status) if is_about_health_alone(&status) => Err(failure::describe(&status)),
                Err(status) => return Err(failure::describe(&status) + self.hint(&status)),
            };
            Ok(Connection { channel, is_ready })
        };
        let silent = |_| Err(format!("no reply in {} s", TIMEOUT.as_secs()));
        let connection = timeout(TIMEOUT, connect).await.unwrap_or_else(silent);
        connection.map_err(|cause| format!("{}: {cause}", self.label(address)))
    }

    /// The likeliest reason for a server to accept a connection and then drop it.
    fn hint(&self, status: &Status) -> &'static str {
        let was_dropped = status.source().is_some_and(|it| it.is::<hyper::Error>());
        if !was_dropped {
            ""
        } else if self.connector.has_tls() {
            " (it may want a client certificate that it trusts)"
        } else {
            " (it may want TLS)"
        }
    }
}

/// Whether other calls may work although a health check has failed so, as when a proxy has no
/// route for it.
fn is_about_health_alone(status: &Status) -> bool {
    use Code::{Cancelled, DeadlineExceeded, Unavailable, Unknown};
    match failure::http_status(status) {
        Some(code) => code.is_client_error() && code != StatusCode::TOO_MANY_REQUESTS,
        None if status.source().is_some() => false,
        None => !matches!(
            status.code(),
            Cancelled | DeadlineExceeded | Unavailable | Unknown
        ),
    }
}

fn host_and_port(address: &str) -> Option<(String, u16)> {
    let authority: Authority = address.parse().ok()?;
    let host = Some(authority.host()).filter(|host| !host.is_empty())?;
    let port = match address.strip_prefix(host)? {
        "" => DEFAULT_PORT,
        rest => rest.strip_prefix(':')?.parse().ok()?,
    };
    Some((host.to_owned(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_a_host_and_perhaps_a_port() {
        let name = |address| Target::new(address, None).ok().map(|target| target.name);
        assert_eq!(name("localhost").as_deref(), Some("localhost:50051"));
        assert_eq!(name(" 127.0.0.1:7").as_deref(), Some("127.0.0.1:7"));
        assert_eq!(name("[::1]").as_deref(), Some("[::1]:50051"));
        for bad in [
            "",
            ":7",
            "a:",
            "a:65536",
            "a:b",
            "::1",
            "me@a:7",
            "http://a:7",
            "a b",
        ] {
            assert_eq!(name(bad), None, "{bad:?}");
        }
    }
}
