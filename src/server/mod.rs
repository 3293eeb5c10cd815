//! The server, to run inside another program, such as a test of one of its callers.
//!
//! ```
//! use std::time::Duration;
//!
//! use sudokud::server::{Config, Server};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! // Port 0 picks a free one.
//! let server = Server::start(Config::new("127.0.0.1:0")).await?;
//! let address = server.address();
//! // Call it at that address, with any gRPC client.
//! # assert_ne!(address.port(), 0);
//! # #[cfg(feature = "client")]
//! # assert!(sudokud::client::Client::new([address.to_string()])?.is_ready().await?);
//! server.shut_down(Duration::from_secs(1)).await;
//! # Ok(())
//! # }
//! ```
//!
//! It is the server of `sudokud serve`, with the default limits. It runs on the caller's Tokio
//! runtime, logs through `tracing`, and installs no signal handler.

// docs/server.md follows a call through `net`, `protocol`, `call` and `handlers`.
mod call;
mod certificates;
mod config;
mod descriptors;
mod discovery;
mod error;
mod handlers;
mod lifecycle;
mod methods;
mod net;
mod port;
mod protocol;
mod quota;
mod reload;
mod schemas;
mod telemetry;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod tokens;

pub use config::Config;
pub(crate) use config::{Limits, TlsFiles};
pub use lifecycle::{Server, StartError};
pub(crate) use protocol::AllowedOrigin;
pub(crate) use telemetry::{LogQueue, Tracing};
