//! What the client and the server share of TLS: reading PEM, and saying how to mend a certificate.

use std::sync::Arc;

use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{CertificateError, Error, OtherError};

/// The provider that rustls prefers adds post-quantum key exchange, and minutes of C to a build.
pub(crate) fn provider() -> Arc<CryptoProvider> {
    #[allow(deprecated)]
    Arc::new(crypto::ring::default_provider())
}

/// At least one.
pub(crate) fn certificates(pem: &[u8]) -> Result<Vec<CertificateDer<'static>>, String> {
    match CertificateDer::pem_slice_iter(pem).collect::<Result<Vec<_>, _>>() {
        Ok(found) if found.is_empty() => Err("it holds no certificate in PEM form".into()),
        result => result.map_err(|error| format!("its PEM is damaged: {error}")),
    }
}

pub(crate) fn private_key(pem: &[u8]) -> Result<PrivateKeyDer<'static>, String> {
    PrivateKeyDer::from_pem_slice(pem).map_err(|error| match error {
        pem::Error::NoItemsFound => "it holds no unencrypted private key in PEM form".into(),
        error => format!("its PEM is damaged: {error}"),
    })
}

/// `error` in words that say what to do, where plain `openssl` commands commonly cause it.
pub(crate) fn describe(error: &Error) -> String {
    match error {
        Error::InvalidCertificate(CertificateError::Other(OtherError(cause))) => cause
            .downcast_ref()
            .and_then(advice)
            .map_or_else(|| error.to_string(), Into::into),
        Error::InconsistentKeys(_) => "the key does not belong to the certificate".into(),
        _ => error.to_string(),
    }
}

pub(crate) fn advice(error: &webpki::Error) -> Option<&'static str> {
    match error {
        webpki::Error::CaUsedAsEndEntity => Some(
            "the certificate is marked as an authority's, as by a plain `openssl req -x509`; make \
             it again with basicConstraints=CA:FALSE (see docs/tls.md)",
        ),
        webpki::Error::UnsupportedCertVersion => Some(
            "the certificate is X.509 version 1, as from a plain `openssl x509 -req`; sign it \
             again with a subjectAltName extension (see docs/tls.md)",
        ),
        webpki::Error::CertExpired { .. } => Some("the certificate has expired"),
        webpki::Error::CertNotValidYet { .. } => Some("the certificate is not valid yet"),
        webpki::Error::RequiredEkuNotFoundContext(_) => {
            Some("the certificate's extendedKeyUsage does not allow this use (see docs/tls.md)")
        }
        _ => None,
    }
}
