//! A server as the caller named it: finding its addresses, and connecting to one.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use http::Uri;
use http::uri::Authority;
use tokio::time::timeout;
use tonic::transport::{Channel, ClientTlsConfig, Endpoint};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use super::error::{CallFailure, root_cause};
use super::{Error, ErrorKind, Tls};
use crate::proto::SERVICE_NAME;

const DEFAULT_PORT: u16 = 50051;
/// The most calls that one bulk run has under way, on all replicas together.
pub(super) const MAX_CALLS: usize = 128;

/// For a look-up, and for a connection with its first round trip.
const TIMEOUT: Duration = Duration::from_secs(4);
/// A server that is silent this long during a call is pinged, and has `TIMEOUT` to reply.
const PING_AFTER: Duration = Duration::from_secs(2);

/// Holds the results of one call.
const STREAM_WINDOW: u32 = 256 << 10;
/// Four times the sum of the stream windows. With less, one unread stream could block the others,
/// and h2 would take many small unread frames for an attack.
const CONNECTION_WINDOW: u32 = 4 * MAX_CALLS as u32 * STREAM_WINDOW;

pub(super) struct Target {
    /// `host:port`, with an IPv6 address in brackets.
    name: String,
    tls: Option<ClientTlsConfig>,
}

/// A connection, and what the server said when it was asked about its health.
pub(super) struct Connection {
    pub(super) channel: Channel,
    /// An error if the server, or a proxy before it, would not say.
    pub(super) is_ready: Result<bool, String>,
}

impl Target {
    pub(super) fn new(address: &str, tls: Option<&Tls>) -> Result<Self, Error> {
        let Some((host, port)) = host_and_port(address.trim()) else {
            let message = format!("{address:?} is not a server's address: expected HOST:PORT");
            return Err(Error::new(ErrorKind::Settings, message));
        };
        let bad_tls =
            |cause: &str| Error::new(ErrorKind::Settings, format!("cannot set up TLS: {cause}"));
        let tls = tls.map(|tls| tls.config(host.trim_matches(['[', ']'])));
        let target = Self {
            name: format!("{host}:{port}"),
            tls: tls.transpose().map_err(bad_tls)?,
        };
        // Making an endpoint connects to nothing, and parses the certificates and the key.
        match target.endpoint((Ipv4Addr::LOCALHOST, port).into()) {
            Ok(_) => Ok(target),
            Err(cause) => Err(bad_tls(&cause)),
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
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
            let channel = self.endpoint(address)?.connect().await;
            let channel = channel.map_err(|error| root_cause(&error))?;
            let service = SERVICE_NAME.to_owned();
            let mut health = HealthClient::new(channel.clone());
            let is_ready = match health.check(HealthCheckRequest { service }).await {
                Ok(reply) => Ok(reply.get_ref().status() == ServingStatus::Serving),
                Err(status) => match CallFailure::from(status) {
                    CallFailure::Refused(cause) => Err(cause),
                    CallFailure::BadReply(reply) => Err(reply.to_string()),
                    CallFailure::Unavailable(cause) => return Err(cause),
                    CallFailure::Transient(cause) => return Err(format!("{cause}{}", self.hint())),
                },
            };
            Ok(Connection { channel, is_ready })
        };
        let silent = |_| Err(format!("no reply in {} s", TIMEOUT.as_secs()));
        let connection = timeout(TIMEOUT, connect).await.unwrap_or_else(silent);
        connection.map_err(|cause| format!("{}: {cause}", self.label(address)))
    }

    /// The likeliest reason for a server to accept a connection and then drop it.
    fn hint(&self) -> &'static str {
        match self.tls {
            Some(_) => " (it may want a client certificate that it trusts)",
            None => " (it may want TLS)",
        }
    }

    fn endpoint(&self, address: SocketAddr) -> Result<Endpoint, String> {
        let scheme = if self.tls.is_some() { "https" } else { "http" };
        let uri = |authority: &str| {
            Uri::try_from(format!("{scheme}://{authority}")).map_err(|error| root_cause(&error))
        };
        let endpoint = Endpoint::from(uri(&address.to_string())?)
            .origin(uri(&self.name)?)
            .connect_timeout(TIMEOUT)
            .http2_keep_alive_interval(PING_AFTER)
            .keep_alive_timeout(TIMEOUT)
            .initial_stream_window_size(STREAM_WINDOW)
            .initial_connection_window_size(CONNECTION_WINDOW);
        match &self.tls {
            Some(tls) => endpoint
                .tls_config(tls.clone().timeout(TIMEOUT))
                .map_err(|error| root_cause(&error)),
            None => Ok(endpoint),
        }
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
