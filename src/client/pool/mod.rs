//! The replicas behind a client's targets, and which of them are fit for a call.
//!
//! ```text
//!          its rest is over              it says that it is ready
//! Resting -----------------> Connecting --------------------------> Ready
//!    ^---------- fails ----------'                                    |
//!    '------------------------- a call fails -------------------------'
//! ```
//!
//! Look-ups and connections run in the background, so that a dead replica never holds up a call
//! that a live one could take. Only a caller who wants a lease starts them: an idle pool is silent.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;
use tonic::transport::Channel;

use super::target::Target;
use crate::proto::v1::sudoku_service_client::SudokuServiceClient;

/// How soon a name is looked up again, to find new replicas.
const REFRESH: Duration = Duration::from_secs(10);
const SHORTEST_REST: Duration = Duration::from_millis(50);
const LONGEST_REST: Duration = Duration::from_secs(1);

pub(super) struct Pool {
    targets: Vec<Target>,
    state: Mutex<State>,
    /// Signalled when a look-up or a connection attempt ends.
    pub(super) changed: Notify,
}

struct State {
    /// One for each target.
    lookups: Vec<Lookup>,
    /// The least recently chosen first.
    replicas: Vec<Replica>,
    last_failure: Option<String>,
    last_answer: Option<Instant>,
}

struct Lookup {
    /// `None` while one is running.
    due: Option<Instant>,
    failures: u32,
}

struct Replica {
    place: Place,
    status: Status,
    /// Since its last answer.
    failures: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    target: usize,
    address: SocketAddr,
}

enum Status {
    Resting {
        until: Instant,
    },
    Connecting,
    /// Each lease holds a reference, so their count is the replica's load.
    Ready(Arc<Channel>),
}

/// The use of one replica for one call.
pub(super) struct Lease {
    pool: Arc<Pool>,
    place: Place,
    channel: Arc<Channel>,
}

/// Why there is no lease to be had.
pub(super) struct Outage {
    /// `None` while some replica has yet to be tried.
    pub(super) cause: Option<String>,
    /// When it is worth asking again, even if nothing has changed.
    pub(super) next_try: Instant,
}

impl Pool {
    pub(super) fn new(targets: Vec<Target>) -> Self {
        let due = Some(Instant::now());
        let state = State {
            lookups: (targets.iter().map(|_| Lookup { due, failures: 0 })).collect(),
            replicas: Vec::new(),
            last_failure: None,
            last_answer: None,
        };
        Self {
            targets,
            state: Mutex::new(state),
            changed: Notify::new(),
        }
    }

    pub(super) fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub(super) fn ready_count(&self) -> usize {
        self.state().ready().count()
    }

    /// When any replica last answered any call.
    pub(super) fn last_answer(&self) -> Option<Instant> {
        self.state().last_answer
    }

    /// The ready replica with the fewest calls. Equals take turns.
    pub(super) fn lease(self: &Arc<Self>) -> Result<Lease, Outage> {
        let mut state = self.state();
        self.start_what_is_due(&mut state);
        let least_busy = (state.ready()).min_by_key(|(_, channel)| Arc::strong_count(channel));
        let Some((index, channel)) = least_busy else {
            return Err(state.outage());
        };
        let lease = Lease {
            pool: Arc::clone(self),
            place: state.replicas[index].place,
            channel: Arc::clone(channel),
        };
        state.replicas[index..].rotate_left(1);
        Ok(lease)
    }

    fn start_what_is_due(self: &Arc<Self>, state: &mut State) {
        let now = Instant::now();
        for (target, lookup) in state.lookups.iter_mut().enumerate() {
            if lookup.due.take_if(|due| *due <= now).is_some() {
                tokio::spawn(Arc::clone(self).look_up(target));
            }
        }
        for replica in &mut state.replicas {
            if replica.resting_until().is_some_and(|until| until <= now) {
                replica.status = Status::Connecting;
                tokio::spawn(Arc::clone(self).connect(replica.place));
            }
        }
    }

    async fn look_up(self: Arc<Self>, target: usize) {
        let found = self.targets[target].resolve().await;
        self.state().note_lookup(target, found);
        self.changed.notify_waiters();
    }

    async fn connect(self: Arc<Self>, place: Place) {
        let target = &self.targets[place.target];
        let greeting = target.greet(place.address).await;
        let mut state = self.state();
        match greeting {
            Ok(greeting) if greeting.is_ready == Ok(false) => {
                let label = target.label(place.address);
                state.note_failure(place, format!("{label}: it is shutting down"));
            }
            // A proxy may pass on our calls and not health checks, so no word is good enough.
            Ok(greeting) => {
                if let Some(replica) = state.replica(place) {
                    replica.status = Status::Ready(Arc::new(greeting.channel));
                }
            }
            Err(cause) => state.note_failure(place, cause),
        }
        self.changed.notify_waiters();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn ready(&self) -> impl Iterator<Item = (usize, &Arc<Channel>)> {
        let replicas = self.replicas.iter().enumerate();
        replicas.filter_map(|(index, replica)| Some((index, replica.channel()?)))
    }

    fn replica(&mut self, place: Place) -> Option<&mut Replica> {
        (self.replicas.iter_mut()).find(|replica| replica.place == place)
    }

    fn outage(&self) -> Outage {
        let is_unknown = |(target, lookup): (usize, &Lookup)| {
            let is_behind = |replica: &Replica| replica.place.target == target;
            lookup.failures == 0 && !self.replicas.iter().any(is_behind)
        };
        let some_untried = self.lookups.iter().enumerate().any(is_unknown)
            || self.replicas.iter().any(|replica| replica.failures == 0);
        let rests = self.replicas.iter().filter_map(Replica::resting_until);
        let lookups = self.lookups.iter().filter_map(|lookup| lookup.due);
        Outage {
            cause: self.last_failure.clone().filter(|_| !some_untried),
            next_try: (rests.chain(lookups)).fold(Instant::now() + LONGEST_REST, Instant::min),
        }
    }

    /// A failed look-up leaves the known replicas in use. One that has gone finishes its calls.
    fn note_lookup(&mut self, target: usize, found: Result<Vec<SocketAddr>, String>) {
        let (now, lookup) = (Instant::now(), &mut self.lookups[target]);
        let addresses = match found {
            Ok(addresses) => addresses,
            Err(cause) => {
                lookup.failures = lookup.failures.saturating_add(1);
                lookup.due = Some(now + backoff(lookup.failures));
                self.last_failure = Some(cause);
                return;
            }
        };
        (lookup.due, lookup.failures) = (Some(now + REFRESH), 0);
        self.replicas.retain(|Replica { place, .. }| {
            place.target != target || addresses.contains(&place.address)
        });
        for address in addresses {
            let place = Place { target, address };
            if self.replica(place).is_none() {
                self.replicas.push(Replica {
                    place,
                    status: Status::Resting { until: now },
                    failures: 0,
                });
            }
        }
    }

    /// Rests the replica, and has its name looked up again, in case it has moved.
    fn note_failure(&mut self, place: Place, cause: String) {
        let Some(replica) = self.replica(place) else {
            return;
        };
        replica.failures = replica.failures.saturating_add(1);
        let until = Instant::now() + backoff(replica.failures);
        replica.status = Status::Resting { until };
        let lookup = &mut self.lookups[place.target];
        lookup.due = lookup.due.map(|due| due.min(until));
        self.last_failure = Some(cause);
    }
}

impl Replica {
    fn channel(&self) -> Option<&Arc<Channel>> {
        match &self.status {
            Status::Ready(channel) => Some(channel),
            _ => None,
        }
    }

    fn resting_until(&self) -> Option<Instant> {
        match self.status {
            Status::Resting { until } => Some(until),
            _ => None,
        }
    }
}

impl Lease {
    pub(super) fn service(&self) -> SudokuServiceClient<Channel> {
        SudokuServiceClient::new(Channel::clone(&self.channel))
    }

    pub(super) fn label(&self) -> String {
        self.pool.targets[self.place.target].label(self.place.address)
    }

    pub(super) fn note_answer(&self) {
        let mut state = self.pool.state();
        state.last_answer = Some(Instant::now());
        if self.is_current(&mut state)
            && let Some(replica) = state.replica(self.place)
        {
            replica.failures = 0;
        }
    }

    /// All the calls on one connection fail together, and count as one failure.
    pub(super) fn note_failure(self, cause: String) {
        let mut state = self.pool.state();
        if self.is_current(&mut state) {
            state.note_failure(self.place, cause);
        }
    }

    fn is_current(&self, state: &mut State) -> bool {
        let current = state.replica(self.place).and_then(|found| found.channel());
        current.is_some_and(|channel| Arc::ptr_eq(channel, &self.channel))
    }
}

/// Doubles with each failure. The jitter keeps clients that failed together from returning together.
fn backoff(failures: u32) -> Duration {
    let rest = SHORTEST_REST.saturating_mul(2u32.saturating_pow(failures.saturating_sub(1)));
    rest.min(LONGEST_REST).mul_f64(0.5 + fastrand::f64() / 2.0)
}

#[cfg(test)]
mod tests;
