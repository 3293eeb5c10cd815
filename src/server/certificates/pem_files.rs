//! TLS and mutual TLS, from the contents of PEM files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::{CertificateDer, UnixTime};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::server::danger::ClientCertVerifier;
use tokio_rustls::rustls::{RootCertStore, ServerConfig};
use webpki::{EndEntityCert, KeyUsage};
use x509_cert::der::Decode;

use crate::pki;
use crate::server::config::TlsFiles;

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the {role}: {cause}", path.display())]
pub(crate) struct TlsError {
    role: &'static str,
    path: PathBuf,
    cause: String,
}

/// The files, as they were at one moment.
#[derive(Clone, PartialEq)]
pub(crate) struct PemFiles {
    pub(super) certificate: PemFile,
    key: PemFile,
    pub(super) client_ca: Option<PemFile>,
}

#[derive(Clone, PartialEq)]
pub(super) struct PemFile {
    pub(super) path: PathBuf,
    contents: Result<Vec<u8>, String>,
}

impl PemFiles {
    pub(super) fn read(files: &TlsFiles) -> Self {
        Self {
            certificate: PemFile::read(&files.certificate),
            key: PemFile::read(&files.key),
            client_ca: files.client_ca.as_deref().map(PemFile::read),
        }
    }

    pub(super) fn acceptor(&self) -> Result<TlsAcceptor, TlsError> {
        let verifier = match &self.client_ca {
            Some(file) => file.parse("client CA", client_verifier)?,
            None => WebPkiClientVerifier::no_client_auth(),
        };
        let chain = self.certificate.parse("TLS certificate", chain)?;
        let key = self.key.parse("TLS key", pki::private_key)?;
        let mismatch = |error| {
            self.key
                .blame("key of the TLS certificate", pki::describe(&error))
        };
        let mut config = ServerConfig::builder_with_provider(pki::provider())
            .with_safe_default_protocol_versions()
            .and_then(|it| {
                it.with_client_cert_verifier(verifier)
                    .with_single_cert(chain, key)
            })
            .map_err(mismatch)?;
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Ok(Arc::new(config).into())
    }

    /// Why some clients will refuse the certificate. Others accept it, so it is no error.
    pub(super) fn flaw(&self) -> Option<String> {
        flaw(self.certificate.certificates().first()?)
    }
}

impl PemFile {
    fn read(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            contents: fs::read(path).map_err(|error| error.to_string()),
        }
    }

    /// When the first of its certificates to expire does so, in seconds since 1970.
    pub(super) fn expiry(&self) -> Option<u64> {
        let expiry = |der: &CertificateDer<'_>| {
            let certificate = x509_cert::Certificate::from_der(der).ok()?;
            let not_after = certificate.tbs_certificate().validity().not_after;
            Some(not_after.to_unix_duration().as_secs())
        };
        self.certificates().iter().filter_map(expiry).min()
    }

    fn certificates(&self) -> Vec<CertificateDer<'static>> {
        pki::certificates(self.contents.as_deref().unwrap_or_default()).unwrap_or_default()
    }

    fn parse<T>(
        &self,
        role: &'static str,
        parse: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Result<T, TlsError> {
        let contents = self.contents.as_deref().map_err(Clone::clone);
        contents
            .and_then(parse)
            .map_err(|cause| self.blame(role, cause))
    }

    pub(super) fn blame(&self, role: &'static str, cause: String) -> TlsError {
        let path = self.path.clone();
        TlsError { role, path, cause }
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
