//! TLS and mutual TLS, from PEM files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::{RootCertStore, ServerConfig, ServerConnection, crypto};

use crate::server::config::TlsFiles;

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the {role}: {cause}", path.display())]
pub(crate) struct TlsError {
    role: &'static str,
    path: PathBuf,
    cause: String,
}

fn blame<E: ToString>(role: &'static str, path: &Path) -> impl Fn(E) -> TlsError {
    move |cause| TlsError {
        role,
        path: path.to_owned(),
        cause: cause.to_string(),
    }
}

pub(crate) fn acceptor(files: &TlsFiles) -> Result<TlsAcceptor, TlsError> {
    // The provider that rustls prefers adds post-quantum key exchange, and minutes of C to a build.
    #[allow(deprecated)]
    let provider = Arc::new(crypto::ring::default_provider());
    let verifier = match &files.client_ca {
        None => WebPkiClientVerifier::no_client_auth(),
        Some(path) => {
            let mut roots = RootCertStore::empty();
            for certificate in certificates(path).map_err(blame("client CA", path))? {
                roots.add(certificate).map_err(blame("client CA", path))?;
            }
            let verifier =
                WebPkiClientVerifier::builder_with_provider(roots.into(), Arc::clone(&provider));
            verifier.build().map_err(blame("client CA", path))?
        }
    };
    let chain =
        certificates(&files.certificate).map_err(blame("TLS certificate", &files.certificate))?;
    let key = PrivateKeyDer::from_pem_file(&files.key).map_err(blame("TLS key", &files.key))?;
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| {
            builder
                .with_client_cert_verifier(verifier)
                .with_single_cert(chain, key)
        })
        .map_err(blame("key of the TLS certificate", &files.key))?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok(Arc::new(config).into())
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>, pem::Error> {
    let certificates: Vec<_> = CertificateDer::pem_file_iter(path)?.collect::<Result<_, _>>()?;
    if certificates.is_empty() {
        return Err(pem::Error::NoItemsFound);
    }
    Ok(certificates)
}

/// The subject of the client's certificate, in DER. Some authorities leave it empty.
pub(super) fn client_subject(connection: &ServerConnection) -> Option<Vec<u8>> {
    let certificate = connection.peer_certificates()?.first()?;
    let certificate = webpki::EndEntityCert::try_from(certificate).ok()?;
    Some(certificate.subject().to_vec()).filter(|subject| !subject.is_empty())
}
