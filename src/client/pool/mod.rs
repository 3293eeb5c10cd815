//! The replicas behind a client's targets, leased out call by call.
//!
//! Look-ups and connections run in the background, so that a dead replica never holds up a call
//! that a live one could take. Only a caller who wants a lease starts them: an idle pool is silent.

mod state;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tokio::time::Instant;
use tonic::transport::Channel;

pub(super) use state::Shortage;

use super::target::Target;
use crate::proto::v1::sudoku_service_client::SudokuServiceClient;
use state::{Place, State};

pub(super) struct Pool {
    targets: Vec<Target>,
    state: Mutex<State>,
    /// Signalled when a look-up, a connection attempt or a lease ends.
    pub(super) changed: Notify,
}

/// The use of one replica for one call.
pub(super) struct Lease {
    pool: Arc<Pool>,
    place: Place,
    channel: Arc<Channel>,
}

impl Pool {
    pub(super) fn new(targets: Vec<Target>) -> Self {
        Self {
            state: Mutex::new(State::new(targets.len(), Instant::now())),
            targets,
            changed: Notify::new(),
        }
    }

    pub(super) fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub(super) fn ready_count(&self) -> usize {
        self.state().ready_count()
    }

    /// When any replica last answered any call.
    pub(super) fn last_answer(&self) -> Option<Instant> {
        self.state().last_answer
    }

    /// When it is worth asking for a lease again, even if nothing has changed.
    pub(super) fn next_try(&self) -> Instant {
        self.state().next_try()
    }

    pub(super) fn lease(self: &Arc<Self>) -> Result<Lease, Shortage> {
        let mut state = self.state();
        for target in state.start_lookups() {
            tokio::spawn(Arc::clone(self).look_up(target));
        }
        for place in state.start_connections() {
            tokio::spawn(Arc::clone(self).connect(place));
        }
        let (place, channel) = state.start_call()?;
        Ok(Lease {
            pool: Arc::clone(self),
            place,
            channel,
        })
    }

    async fn look_up(self: Arc<Self>, target: usize) {
        let found = self.targets[target].resolve().await;
        self.state().note_lookup(target, found);
        self.changed.notify_waiters();
    }

    async fn connect(self: Arc<Self>, place: Place) {
        match self.targets[place.target].greet(place.address).await {
            Ok(greeting) if greeting.is_ready == Ok(false) => {
                let cause = format!("{}: it is shutting down", self.label(place));
                self.state().note_failure(place, cause);
            }
            // A proxy may pass on our calls and not health checks, so no word is good enough.
            Ok(greeting) => self.state().note_connection(place, greeting.channel),
            Err(cause) => self.state().note_failure(place, cause),
        }
        self.changed.notify_waiters();
    }

    fn label(&self, place: Place) -> String {
        self.targets[place.target].label(place.address)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.now = Instant::now();
        state
    }
}

impl Lease {
    pub(super) fn service(&self) -> SudokuServiceClient<Channel> {
        SudokuServiceClient::new(Channel::clone(&self.channel))
    }

    pub(super) fn label(&self) -> String {
        self.pool.label(self.place)
    }

    pub(super) fn note_answer(&self) {
        self.pool.state().note_answer(self.place);
    }

    /// After the replica has turned this call away: if it has others of ours, gives it no more
    /// than those for a while, and returns true.
    pub(super) fn make_room(&self) -> bool {
        self.pool.state().make_room(self.place)
    }

    /// All the calls on one connection fail together, and count as one failure.
    pub(super) fn note_failure(self, cause: String) {
        let mut state = self.pool.state();
        if state.is_current(self.place, &self.channel) {
            state.note_failure(self.place, cause);
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.state().end_call(self.place);
        self.pool.changed.notify_waiters();
    }
}
