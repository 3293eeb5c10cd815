//! Whom a client trusts, and who it says that it is.

use std::fmt;

use tonic::transport::{Certificate, ClientTlsConfig, Identity};

/// TLS settings. By default a server must have a certificate for the host in its address, signed
/// by one of the system's roots.
///
/// ```no_run
/// use std::fs::read;
/// use sudokud::client::{Client, Tls};
///
/// let tls = Tls::new()
///     .with_ca(read("ca.pem")?)
///     .with_identity(read("client.pem")?, read("client.key")?);
/// let client = Client::with_tls(["localhost:50051"], &tls)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Tls {
    ca: Option<Certificate>,
    identity: Option<Identity>,
    server_name: Option<String>,
}

impl Tls {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Trusts the certificates in `pem`, in place of the system's roots.
    #[must_use]
    pub fn with_ca(self, pem: impl AsRef<[u8]>) -> Self {
        let ca = Some(Certificate::from_pem(pem));
        Self { ca, ..self }
    }

    /// Presents a certificate chain, for mutual TLS.
    #[must_use]
    pub fn with_identity(self, chain_pem: impl AsRef<[u8]>, key_pem: impl AsRef<[u8]>) -> Self {
        let identity = Some(Identity::from_pem(chain_pem, key_pem));
        Self { identity, ..self }
    }

    /// Expects every server's certificate to be for `name`, whatever its address.
    #[must_use]
    pub fn with_server_name(self, name: impl Into<String>) -> Self {
        let server_name = Some(name.into());
        Self {
            server_name,
            ..self
        }
    }

    /// The settings for the servers behind `host`.
    pub(super) fn config(&self, host: &str) -> Result<ClientTlsConfig, &'static str> {
        let name = self.server_name.as_deref().unwrap_or(host);
        let config = ClientTlsConfig::new().domain_name(name);
        let config = match &self.ca {
            // Otherwise this would trust nobody, and blame each server for it.
            Some(ca) if !String::from_utf8_lossy(ca.as_ref()).contains("BEGIN CERTIFICATE") => {
                return Err("the CA holds no certificate in PEM form");
            }
            Some(ca) => config.ca_certificate(ca.clone()),
            None => config.with_native_roots(),
        };
        Ok(match &self.identity {
            Some(identity) => config.identity(identity.clone()),
            None => config,
        })
    }
}

/// Leaves out the private key.
impl fmt::Debug for Tls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tls")
            .field("server_name", &self.server_name)
            .finish_non_exhaustive()
    }
}
