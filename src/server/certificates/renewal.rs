//! The certificates in use, and their replacement.

use std::path::PathBuf;

use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

use super::pem_files::{PemFiles, TlsError};
use crate::server::config::TlsFiles;
use crate::server::reload::Reload;
use crate::server::telemetry::CertificateMetrics;

pub(crate) struct Certificates {
    files: TlsFiles,
    in_use: PemFiles,
    acceptor: watch::Sender<TlsAcceptor>,
    metrics: CertificateMetrics,
}

impl Certificates {
    pub(crate) fn load(files: TlsFiles, metrics: CertificateMetrics) -> Result<Self, TlsError> {
        let in_use = PemFiles::read(&files);
        let certificates = Self {
            acceptor: watch::Sender::new(in_use.acceptor()?),
            files,
            in_use,
            metrics,
        };
        certificates.export_expiry();
        Ok(certificates)
    }

    pub(crate) fn acceptor(&self) -> watch::Receiver<TlsAcceptor> {
        self.acceptor.subscribe()
    }

    fn export_expiry(&self) {
        let PemFiles {
            certificate,
            client_ca,
            ..
        } = &self.in_use;
        self.metrics.set_expiry("server", certificate.expiry());
        let expiry = client_ca.as_ref().and_then(|file| file.expiry());
        self.metrics.set_expiry("client_ca", expiry);
    }

    pub(crate) fn flaw(&self) -> Option<Flaw> {
        let (cause, file) = (self.in_use.flaw()?, self.in_use.certificate.path.clone());
        Some(Flaw { cause, file })
    }
}

impl Reload for Certificates {
    type Contents = PemFiles;
    type Error = TlsError;

    fn in_use(&self) -> &PemFiles {
        &self.in_use
    }

    fn reader(&self) -> impl FnOnce() -> PemFiles + Send + 'static {
        let files = self.files.clone();
        move || PemFiles::read(&files)
    }

    fn replace(&mut self, files: &PemFiles) -> Result<(), TlsError> {
        let acceptor = files.acceptor()?;
        if let (None, Some(flaw)) = (self.in_use.flaw(), files.flaw()) {
            return Err(files.certificate.blame("TLS certificate", flaw));
        }
        self.acceptor.send_replace(acceptor);
        self.in_use = files.clone();
        self.export_expiry();
        tracing::info!("reloaded the certificates");
        self.flaw().iter().for_each(Flaw::log);
        Ok(())
    }

    fn report(&self, error: TlsError) {
        self.metrics.reload_failures.inc();
        tracing::error!(%error, "the old certificates stay in use");
    }
}

/// Why some clients will refuse a certificate.
pub(crate) struct Flaw {
    cause: String,
    file: PathBuf,
}

impl Flaw {
    pub(crate) fn log(&self) {
        let file = self.file.display();
        tracing::warn!(%file, flaw = self.cause, "clients may refuse the TLS certificate");
    }
}
