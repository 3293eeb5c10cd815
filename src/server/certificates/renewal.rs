//! Reading the certificates again, when their files change or on request.
//!
//! The contents are compared at intervals. That works however the files are replaced: Kubernetes
//! swaps a link to their folder, which a watch on the files themselves would miss.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::pem_files::{PemFiles, TlsError};
use crate::server::config::TlsFiles;
use crate::server::telemetry::CertificateMetrics;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);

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

    /// Runs until it is dropped.
    pub(crate) async fn renew(mut self, requests: Arc<Notify>) {
        let (mut previous, mut refused) = (self.in_use.clone(), None);
        loop {
            let is_requested = timeout(CHECK_INTERVAL, requests.notified()).await.is_ok();
            let files = self.files.clone();
            let Ok(current) = spawn_blocking(move || PemFiles::read(&files)).await else {
                return;
            };
            // Files that differ between two looks may be half written, or from two pairs. Refused
            // ones are tried again, since a certificate becomes valid with time.
            if is_requested || (current == previous && current != self.in_use) {
                match self.replace(&current) {
                    Ok(()) => refused = None,
                    Err(error) if is_requested || refused.as_ref() != Some(&current) => {
                        self.metrics.reload_failures.inc();
                        tracing::error!(%error, "the old certificates stay in use");
                        refused = Some(current.clone());
                    }
                    Err(_) => {}
                }
            }
            previous = current;
        }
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
