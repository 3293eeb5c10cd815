//! The signals that the server acts on.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{self, SignalKind};

pub(super) enum Signal {
    /// SIGTERM, from a supervisor that will wait.
    #[cfg_attr(not(unix), allow(dead_code))]
    Terminate,
    /// SIGHUP.
    #[cfg_attr(not(unix), allow(dead_code))]
    Reload,
    /// Ctrl-C.
    Interrupt,
}

/// Listens from when it is made, so that no signal is missed between two waits.
pub(super) struct Signals {
    #[cfg(unix)]
    terminate: unix::Signal,
    #[cfg(unix)]
    interrupt: unix::Signal,
    #[cfg(unix)]
    hangup: unix::Signal,
}

impl Signals {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            terminate: unix::signal(SignalKind::terminate())?,
            #[cfg(unix)]
            interrupt: unix::signal(SignalKind::interrupt())?,
            #[cfg(unix)]
            hangup: unix::signal(SignalKind::hangup())?,
        })
    }

    #[cfg(unix)]
    pub(super) async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.terminate.recv() => Signal::Terminate,
            _ = self.interrupt.recv() => Signal::Interrupt,
            _ = self.hangup.recv() => Signal::Reload,
        }
    }

    #[cfg(not(unix))]
    pub(super) async fn next(&mut self) -> Signal {
        let _ = tokio::signal::ctrl_c().await;
        Signal::Interrupt
    }
}
