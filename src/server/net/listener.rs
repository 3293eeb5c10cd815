//! Listening for connections.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::sleep;

const BACKLOG: u32 = 1024;

/// The listener, and its real address, which differs from `address` if the port is 0.
pub(crate) async fn listen(address: &str) -> io::Result<(TcpListener, SocketAddr)> {
    let found = tokio::net::lookup_host(address).await?.next();
    let address = found.ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(BACKLOG)?;
    listener.local_addr().map(|address| (listener, address))
}

/// The next connection. Out of file descriptors, `accept` fails at once and for ever, so it
/// pauses after a failure.
pub(crate) async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    let mut pause = Duration::from_millis(5);
    loop {
        match listener.accept().await {
            Ok(connection) => return connection,
            Err(error) => tracing::warn!(%error, "cannot accept a connection"),
        }
        sleep(pause).await;
        pause = Duration::from_secs(1).min(2 * pause);
    }
}
