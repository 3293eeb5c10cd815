//! TLS and mutual TLS, from PEM files that can be read again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::{CertificateDer, UnixTime};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::server::danger::ClientCertVerifier;
use tokio_rustls::rustls::{RootCertStore, ServerConfig, ServerConnection};
use webpki::{EndEntityCert, KeyUsage};

use crate::pki;
use crate::server::config::TlsFiles;

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the {role}: {cause}", path.display())]
pub(crate) struct TlsError {
    role: &'static str,
    path: PathBuf,
    cause: String,
}

/// What new connections are accepted with. Those that are open keep what they began with.
pub(crate) struct Certificates {
    files: TlsFiles,
    acceptor: Mutex<TlsAcceptor>,
}

impl Certificates {
    pub(crate) fn load(files: TlsFiles) -> Result<Self, TlsError> {
        let acceptor = Mutex::new(acceptor(&files)?);
        Ok(Self { files, acceptor })
    }

    /// Reads the files again. After an error the old certificates stay in use.
    pub(crate) fn reload(&self) -> Result<(), TlsError> {
        *self.acceptor() = acceptor(&self.files)?;
        Ok(())
    }

    /// Logs it if some clients will refuse the certificate. Others accept it, so it is no error.
    pub(crate) fn warn_of_flaws(&self) {
        let path = &self.files.certificate;
        if let Ok(chain) = read(path, pki::certificates)
            && let Some(flaw) = flaw(&chain[0])
        {
            tracing::warn!(file = %path.display(), flaw, "clients may refuse the TLS certificate");
        }
    }

    pub(super) fn acceptor(&self) -> MutexGuard<'_, TlsAcceptor> {
        self.acceptor.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn acceptor(files: &TlsFiles) -> Result<TlsAcceptor, TlsError> {
    let verifier = match &files.client_ca {
        Some(path) => read(path, client_verifier).map_err(blame("client CA", path))?,
        None => WebPkiClientVerifier::no_client_auth(),
    };
    let chain =
        read(&files.certificate, chain).map_err(blame("TLS certificate", &files.certificate))?;
    let key = read(&files.key, pki::private_key).map_err(blame("TLS key", &files.key))?;
    let mut config = ServerConfig::builder_with_provider(pki::provider())
        .with_safe_default_protocol_versions()
        .and_then(|it| {
            it.with_client_cert_verifier(verifier)
                .with_single_cert(chain, key)
        })
        .map_err(|error| blame("key of the TLS certificate", &files.key)(pki::describe(&error)))?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok(Arc::new(config).into())
}

fn read<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, String>) -> Result<T, String> {
    parse(&fs::read(path).map_err(|error| error.to_string())?)
}

fn blame(role: &'static str, path: &Path) -> impl Fn(String) -> TlsError {
    move |cause| TlsError {
        role,
        path: path.to_owned(),
        cause,
    }
}

/// rustls would find a bad certificate only when it compares it with the key.
fn chain(pem: &[u8]) -> Result<Vec<CertificateDer<'static>>, String> {
    let chain = pki::certificates(pem)?;
    if let Err(error) = EndEntityCert::try_from(&chain[0]) {
        return Err(
            pki::advice(&error).map_or_else(|| format!("it is damaged: {error}"), Into::into)
        );
    }
    Ok(chain)
}

fn client_verifier(pem: &[u8]) -> Result<Arc<dyn ClientCertVerifier>, String> {
    let mut roots = RootCertStore::empty();
    for certificate in pki::certificates(pem)? {
        roots
            .add(certificate)
            .map_err(|error| pki::describe(&error))?;
    }
    let verifier = WebPkiClientVerifier::builder_with_provider(roots.into(), pki::provider());
    verifier.build().map_err(|error| error.to_string())
}

/// What is wrong with a server's certificate, whoever signed it.
fn flaw(certificate: &CertificateDer<'_>) -> Option<String> {
    let certificate = EndEntityCert::try_from(certificate).ok()?;
    let (now, usage) = (UnixTime::now(), KeyUsage::server_auth());
    match certificate
        .verify_for_usage(&[], &[], &[], now, usage, None, None)
        .err()?
    {
        webpki::Error::UnknownIssuer => None,
        error => Some(pki::advice(&error).map_or_else(|| error.to_string(), Into::into)),
    }
}

/// The subject of the client's certificate, in DER. Some authorities leave it empty.
pub(super) fn client_subject(connection: &ServerConnection) -> Option<Vec<u8>> {
    let certificate = connection.peer_certificates()?.first()?;
    let certificate = EndEntityCert::try_from(certificate).ok()?;
    Some(certificate.subject().to_vec()).filter(|subject| !subject.is_empty())
}
