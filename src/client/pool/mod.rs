//! The replicas behind a client's targets, leased out call by call.
//!
//! Look-ups and connections run in the background, so that a dead replica never holds up a call
//! that a live one could take. Only a caller who wants a lease starts them: an idle pool is silent.

mod state;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use http::uri::PathAndQuery;
use tokio::sync::Notify;
use tokio::time::Instant;
use tonic::client::Grpc;
use tonic::{Request, Status, Streaming};
use tonic_prost::ProstCodec;

use super::channel::Channel;
use super::target::Target;
use crate::proto::RpcRequest;
pub(super) use state::NoReplica;
use state::{ReplicaId, State};

pub(super) struct Pool {
    targets: Vec<Target>,
    state: Mutex<State>,
    /// Signalled when a look-up, a connection attempt or a lease ends.
    pub(super) changed: Notify,
}

/// The use of one replica for one call.
pub(super) struct Lease {
    pool: Arc<Pool>,
    id: ReplicaId,
    channel: Channel,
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

    pub(super) fn lease(self: &Arc<Self>) -> Result<Lease, NoReplica> {
        let mut state = self.state();
        for target in state.start_lookups() {
            tokio::spawn(Arc::clone(self).look_up(target));
        }
        for id in state.start_connections() {
            tokio::spawn(Arc::clone(self).connect(id));
        }
        let (id, channel) = state.start_call()?;
        Ok(Lease {
            pool: Arc::clone(self),
            id,
            channel,
        })
    }

    async fn look_up(self: Arc<Self>, target: usize) {
        let found = self.targets[target].resolve().await;
        self.state().note_lookup(target, found);
        self.changed.notify_waiters();
    }

    async fn connect(self: Arc<Self>, id: ReplicaId) {
        match self.targets[id.target].connect(id.address).await {
            Ok(connection) if connection.is_ready == Ok(false) => {
                let cause = format!("{}: it is shutting down", self.label(id));
                self.state().note_failure(id, cause);
            }
            // A proxy may pass on our calls and not health checks, so no word is good enough.
            Ok(connection) => self.state().note_connection(id, connection.channel),
            Err(cause) => self.state().note_failure(id, cause),
        }
        self.changed.notify_waiters();
    }

    fn label(&self, id: ReplicaId) -> String {
        self.targets[id.target].label(id.address)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.now = Instant::now();
        state
    }
}

impl Lease {
    /// Makes a call with one request. On the wire, a unary call is a stream of one response.
    pub(super) async fn call<R: RpcRequest>(
        &self,
        request: Request<R>,
    ) -> Result<Streaming<R::Response>, Status> {
        let origin = self.pool.targets[self.id.target].origin.clone();
        let mut grpc = Grpc::with_origin(self.channel.clone(), origin);
        let path = PathAndQuery::from_static(R::RPC.path());
        let response = grpc.server_streaming(request, path, ProstCodec::default());
        Ok(response.await?.into_inner())
    }

    pub(super) fn label(&self) -> String {
        self.pool.label(self.id)
    }

    pub(super) fn note_answer(&self) {
        self.pool.state().note_answer(self.id);
    }

    /// After the replica has turned this call away: if it has others of ours, gives it no more
    /// than those for a while, and returns true.
    pub(super) fn limit_calls(&self) -> bool {
        self.pool.state().limit_calls(self.id)
    }

    /// All the calls on one connection fail together, and count as one failure.
    pub(super) fn note_failure(self, cause: String) {
        let mut state = self.pool.state();
        if state.is_current(self.id, &self.channel) {
            state.note_failure(self.id, cause);
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.state().end_call(self.id);
        self.pool.changed.notify_waiters();
    }
}
