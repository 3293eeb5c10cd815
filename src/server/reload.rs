//! Reading files again, when they change or on request.
//!
//! The contents are compared at intervals. That works however the files are replaced: Kubernetes
//! swaps a link to their folder, which a watch on the files themselves would miss.

use std::time::Duration;

use prometheus::IntGauge;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// Settings that come from files.
pub(super) trait Reload: Send {
    /// The files, as they were at one moment.
    type Contents: Clone + PartialEq + Send + 'static;
    type Error;

    fn in_use(&self) -> &Self::Contents;

    /// It is run where it may block.
    fn reader(&self) -> impl FnOnce() -> Self::Contents + Send + 'static;

    /// After an error, nothing has changed.
    fn replace(&mut self, contents: &Self::Contents) -> Result<(), Self::Error>;

    /// Is told of an error once for each change or request.
    fn report(&self, error: Self::Error);
}

/// Runs until it is dropped, or until no more `requests` can come. `is_refused` is 1 while the files
/// stay refused.
pub(super) async fn keep_current(
    mut settings: impl Reload,
    mut requests: watch::Receiver<()>,
    is_refused: IntGauge,
) {
    let (mut previous, mut refused) = (settings.in_use().clone(), None);
    loop {
        let is_requested = match timeout(CHECK_INTERVAL, requests.changed()).await {
            Ok(Err(_)) => return,
            waited => waited.is_ok(),
        };
        let Ok(current) = spawn_blocking(settings.reader()).await else {
            return;
        };
        // Files that differ between two looks may be half written, or from two pairs. Refused
        // ones are tried again, since a certificate becomes valid with time.
        if is_requested || (current == previous && current != *settings.in_use()) {
            match settings.replace(&current) {
                Ok(()) => refused = None,
                Err(error) if is_requested || refused.as_ref() != Some(&current) => {
                    settings.report(error);
                    refused = Some(current.clone());
                }
                Err(_) => {}
            }
        } else if current == *settings.in_use() {
            refused = None;
        }
        is_refused.set(refused.is_some().into());
        previous = current;
    }
}
