//! Whom a client trusts, and who it says that it is.

use std::fmt;
use std::sync::Arc;

use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::pki;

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
    /// In PEM, as is the identity: a certificate chain and its key.
    ca: Option<Vec<u8>>,
    identity: Option<(Vec<u8>, Vec<u8>)>,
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
        let ca = Some(pem.as_ref().to_vec());
        Self { ca, ..self }
    }

    /// Presents a certificate chain, for mutual TLS.
    #[must_use]
    pub fn with_identity(self, chain_pem: impl AsRef<[u8]>, key_pem: impl AsRef<[u8]>) -> Self {
        let identity = Some((chain_pem.as_ref().to_vec(), key_pem.as_ref().to_vec()));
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

    /// For the servers behind `host`: how to connect, and the name to expect.
    pub(super) fn connector(
        &self,
        host: &str,
    ) -> Result<(TlsConnector, ServerName<'static>), String> {
        let name = self.server_name.as_deref().unwrap_or(host);
        let name = ServerName::try_from(name.to_owned())
            .map_err(|_| format!("{name:?} is not a server's name"))?;
        let mut config = self.config()?;
        config.alpn_protocols = vec![b"h2".to_vec()];
        Ok((Arc::new(config).into(), name))
    }

    pub(crate) fn config(&self) -> Result<ClientConfig, String> {
        let builder = ClientConfig::builder_with_provider(pki::provider())
            .with_safe_default_protocol_versions()
            .map_err(|error| error.to_string())?
            .with_root_certificates(self.roots()?);
        Ok(match &self.identity {
            None => builder.with_no_client_auth(),
            Some((chain, key)) => {
                let chain = pki::certificates(chain).map_err(blame("client certificate"))?;
                let key = pki::private_key(key).map_err(blame("client key"))?;
                let config = builder.with_client_auth_cert(chain, key);
                config.map_err(|error| blame("client certificate")(pki::describe(&error)))?
            }
        })
    }

    /// With no root at all, every server would be blamed for its certificate.
    fn roots(&self) -> Result<RootCertStore, String> {
        let (certificates, if_none) = match &self.ca {
            Some(ca) => (
                pki::certificates(ca).map_err(blame("CA"))?,
                "the CA holds no usable certificate",
            ),
            None => (
                rustls_native_certs::load_native_certs().certs,
                "the system has no root certificates; name a CA",
            ),
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates);
        if roots.is_empty() {
            return Err(if_none.into());
        }
        Ok(roots)
    }
}

fn blame(role: &'static str) -> impl Fn(String) -> String {
    move |cause| format!("the {role}: {cause}")
}

/// Leaves out the private key.
impl fmt::Debug for Tls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tls")
            .field("server_name", &self.server_name)
            .finish_non_exhaustive()
    }
}
