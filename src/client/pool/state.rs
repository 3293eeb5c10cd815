//! Which replicas there are, and which of them is fit for a call. There is no I/O or clock here.
//!
//! ```text
//!             its time is up                it says that it is ready
//! BackingOff -----------------> Connecting --------------------------> Ready
//!    ^------------ fails -----------'                                    |
//!    '-------------------------- a call fails ---------------------------'
//! ```

use std::net::SocketAddr;
use std::time::Duration;

use tokio::time::Instant;

use crate::client::channel::Channel;

/// How soon a name is looked up again, to find new replicas.
pub(super) const REFRESH: Duration = Duration::from_secs(10);
pub(super) const MIN_BACKOFF: Duration = Duration::from_millis(50);
pub(super) const MAX_BACKOFF: Duration = Duration::from_secs(1);

pub(super) struct State {
    /// The owner sets it before each use.
    pub(super) now: Instant,
    /// One for each target.
    lookups: Vec<Lookup>,
    /// The least recently chosen first.
    replicas: Vec<Replica>,
    last_failure: Option<String>,
    pub(super) last_answer: Option<Instant>,
}

#[derive(Clone)]
struct Lookup {
    /// `None` while one is running.
    due: Option<Instant>,
    failures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ReplicaId {
    pub(super) target: usize,
    pub(super) address: SocketAddr,
}

struct Replica {
    id: ReplicaId,
    status: Status,
    calls: usize,
    /// After an overload: the most calls to give it, and until when.
    call_limit: Option<(usize, Instant)>,
    /// Since its last answer.
    failures: u32,
}

enum Status {
    BackingOff { until: Instant },
    Connecting,
    Ready(Channel),
}

/// Why no replica can take a call.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::client) enum NoReplica {
    /// Some replica has yet to be tried.
    Untried,
    /// Those that are ready have as many of our calls as they will take.
    Busy,
    /// All have failed, the last for this cause.
    Outage(String),
}

impl State {
    pub(super) fn new(targets: usize, now: Instant) -> Self {
        let due = Some(now);
        Self {
            now,
            lookups: vec![Lookup { due, failures: 0 }; targets],
            replicas: Vec::new(),
            last_failure: None,
            last_answer: None,
        }
    }

    pub(super) fn ready_count(&self) -> usize {
        self.replicas.iter().filter_map(Replica::channel).count()
    }

    pub(super) fn next_try(&self) -> Instant {
        let backoffs = self.replicas.iter().filter_map(Replica::backoff_end);
        let lookups = self.lookups.iter().filter_map(|lookup| lookup.due);
        backoffs
            .chain(lookups)
            .fold(self.now + MAX_BACKOFF, Instant::min)
    }

    /// The targets that are due. Each awaits [`State::note_lookup`].
    pub(super) fn start_lookups(&mut self) -> impl Iterator<Item = usize> {
        let (now, lookups) = (self.now, self.lookups.iter_mut().enumerate());
        lookups.filter_map(move |(target, it)| it.due.take_if(|due| *due <= now).map(|_| target))
    }

    /// A failed look-up leaves the known replicas in use. One that has gone finishes its calls.
    pub(super) fn note_lookup(&mut self, target: usize, found: Result<Vec<SocketAddr>, String>) {
        let (now, lookup) = (self.now, &mut self.lookups[target]);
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
        self.replicas
            .retain(|Replica { id, .. }| id.target != target || addresses.contains(&id.address));
        for address in addresses {
            let id = ReplicaId { target, address };
            if self.replica(id).is_none() {
                self.replicas.push(Replica {
                    id,
                    status: Status::BackingOff { until: now },
                    calls: 0,
                    call_limit: None,
                    failures: 0,
                });
            }
        }
    }

    /// The replicas whose backoff is over. Each awaits [`State::note_connection`] or
    /// [`State::note_failure`].
    pub(super) fn start_connections(&mut self) -> impl Iterator<Item = ReplicaId> {
        let now = self.now;
        self.replicas.iter_mut().filter_map(move |replica| {
            replica.backoff_end().filter(|&until| until <= now)?;
            replica.status = Status::Connecting;
            Some(replica.id)
        })
    }

    pub(super) fn note_connection(&mut self, id: ReplicaId, channel: Channel) {
        if let Some(replica) = self.replica(id) {
            replica.status = Status::Ready(channel);
        }
    }

    pub(super) fn is_current(&mut self, id: ReplicaId, channel: &Channel) -> bool {
        let current = self.replica(id).and_then(|replica| replica.channel());
        current.is_some_and(|current| current.is_same(channel))
    }

    /// Chooses the ready replica with the fewest calls. Equals take turns.
    pub(super) fn start_call(&mut self) -> Result<(ReplicaId, Channel), NoReplica> {
        let least_busy = self
            .replicas
            .iter_mut()
            .enumerate()
            .filter(|(_, replica)| replica.has_room(self.now))
            .filter_map(|(index, replica)| Some((index, replica.channel()?.clone(), replica)))
            .min_by_key(|(_, _, replica)| replica.calls);
        let Some((index, channel, replica)) = least_busy else {
            return Err(self.why_none());
        };
        replica.calls += 1;
        let id = replica.id;
        self.replicas[index..].rotate_left(1);
        Ok((id, channel))
    }

    pub(super) fn end_call(&mut self, id: ReplicaId) {
        if let Some(replica) = self.replica(id) {
            // It may have left its name and come back since the call began.
            replica.calls = replica.calls.saturating_sub(1);
        }
    }

    pub(super) fn note_answer(&mut self, id: ReplicaId) {
        self.last_answer = Some(self.now);
        if let Some(replica) = self.replica(id) {
            replica.failures = 0;
        }
    }

    /// Limits a replica to its calls besides the one that it has turned away, if there are any.
    pub(super) fn limit_calls(&mut self, id: ReplicaId) -> bool {
        let until = self.now + jittered(MAX_BACKOFF);
        let Some(replica) = self.replica(id).filter(|replica| replica.calls > 1) else {
            return false;
        };
        replica.call_limit = Some((replica.calls - 1, until));
        true
    }

    /// Backs off from the replica, and has its name looked up again, in case it has moved.
    pub(super) fn note_failure(&mut self, id: ReplicaId, cause: String) {
        let now = self.now;
        let Some(replica) = self.replica(id) else {
            return;
        };
        replica.failures = replica.failures.saturating_add(1);
        let until = now + backoff(replica.failures);
        replica.status = Status::BackingOff { until };
        let lookup = &mut self.lookups[id.target];
        lookup.due = lookup.due.map(|due| due.min(until));
        self.last_failure = Some(cause);
    }

    fn why_none(&self) -> NoReplica {
        let is_unknown = |(target, lookup): (usize, &Lookup)| {
            let is_behind = |replica: &Replica| replica.id.target == target;
            lookup.failures == 0 && !self.replicas.iter().any(is_behind)
        };
        let some_untried = self.lookups.iter().enumerate().any(is_unknown)
            || self.replicas.iter().any(|replica| replica.failures == 0);
        match &self.last_failure {
            _ if self.ready_count() > 0 => NoReplica::Busy,
            Some(cause) if !some_untried => NoReplica::Outage(cause.clone()),
            _ => NoReplica::Untried,
        }
    }

    fn replica(&mut self, id: ReplicaId) -> Option<&mut Replica> {
        self.replicas.iter_mut().find(|replica| replica.id == id)
    }
}

impl Replica {
    fn channel(&self) -> Option<&Channel> {
        match &self.status {
            Status::Ready(channel) => Some(channel),
            _ => None,
        }
    }

    fn backoff_end(&self) -> Option<Instant> {
        match self.status {
            Status::BackingOff { until } => Some(until),
            _ => None,
        }
    }

    fn has_room(&self, now: Instant) -> bool {
        self.call_limit
            .is_none_or(|(most, until)| self.calls < most || until <= now)
    }
}

/// Doubles with each failure.
pub(super) fn backoff(failures: u32) -> Duration {
    let time = MIN_BACKOFF.saturating_mul(2u32.saturating_pow(failures.saturating_sub(1)));
    jittered(time.min(MAX_BACKOFF))
}

/// Keeps clients that failed together from coming back together.
fn jittered(time: Duration) -> Duration {
    time.mul_f64(0.5 + fastrand::f64() / 2.0)
}
