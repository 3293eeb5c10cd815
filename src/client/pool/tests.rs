//! One name with several addresses. Nothing here connects.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::time::advance;

use super::state::*;
use super::*;
use crate::client::channel::Connector;
use crate::client::failure::CallFailure;
use crate::client::retry::{Retry, Servers};

fn id(port: u16) -> ReplicaId {
    let address = SocketAddr::from(([127, 0, 0, 1], port));
    ReplicaId { target: 0, address }
}

fn resolve(state: &mut State, ports: &[u16]) {
    let addresses = ports.iter().map(|&port| id(port).address);
    state.note_lookup(0, Ok(addresses.collect()));
}

fn connect_all(state: &mut State) {
    for id in state.start_connections().collect::<Vec<_>>() {
        let never_used = Channel::new(Connector::new(None).into(), ([127, 0, 0, 1], 1).into());
        state.note_connection(id, never_used);
    }
}

fn ready(ports: &[u16]) -> State {
    let mut state = State::new(1, Instant::now());
    resolve(&mut state, ports);
    connect_all(&mut state);
    state
}

fn call(state: &mut State) -> Result<u16, NoReplica> {
    state.start_call().map(|(id, _)| id.address.port())
}

#[tokio::test]
async fn calls_go_to_the_least_busy_address_and_equals_take_turns() {
    let state = &mut ready(&[1, 2]);
    assert_eq!(call(state), Ok(1));
    state.end_call(id(1));
    assert_eq!([call(state), call(state)], [Ok(2), Ok(1)]);
    state.end_call(id(1));
    assert_eq!(call(state), Ok(1));
}

#[tokio::test]
async fn replicas_follow_their_name_and_outlive_a_failed_lookup() {
    let state = &mut ready(&[1, 2]);
    resolve(state, &[2, 3]);
    connect_all(state);
    state.note_lookup(0, Err("no such name".into()));
    assert_eq!(
        [call(state), call(state), call(state)],
        [Ok(2), Ok(3), Ok(2)]
    );
}

#[tokio::test]
async fn a_name_is_looked_up_now_and_then_and_soon_after_a_failure() {
    let state = &mut ready(&[1]);
    assert_eq!(state.start_lookups().count(), 0);
    state.now += REFRESH;
    assert_eq!(state.start_lookups().count(), 1);
    resolve(state, &[1]);
    state.note_failure(id(1), "refused".into());
    state.now += MIN_BACKOFF;
    assert_eq!(state.start_lookups().count(), 1);
}

#[tokio::test]
async fn there_is_no_outage_until_every_replica_was_tried() {
    let state = &mut State::new(1, Instant::now());
    assert_eq!(call(state), Err(NoReplica::Untried));
    resolve(state, &[1, 2]);
    state.note_failure(id(1), "first".into());
    assert_eq!(call(state), Err(NoReplica::Untried));
    state.note_failure(id(2), "second".into());
    assert_eq!(call(state), Err(NoReplica::Outage("second".into())));
}

#[tokio::test]
async fn an_overloaded_replica_is_rationed_for_a_while() {
    let state = &mut ready(&[1]);
    assert_eq!(call(state), Ok(1));
    assert!(!state.limit_calls(id(1)));
    assert_eq!(call(state), Ok(1));
    assert!(state.limit_calls(id(1)));
    state.end_call(id(1));
    assert_eq!(call(state), Err(NoReplica::Busy));
    state.now += MAX_BACKOFF;
    assert_eq!(call(state), Ok(1));
}

#[test]
fn backoff_grows_to_its_limit() {
    assert!((MIN_BACKOFF / 2..=MIN_BACKOFF).contains(&backoff(1)));
    assert!((MIN_BACKOFF * 2..=MIN_BACKOFF * 4).contains(&backoff(3)));
    assert!((MAX_BACKOFF / 2..=MAX_BACKOFF).contains(&backoff(u32::MAX)));
}

const RETRY_FOR: Duration = Duration::from_secs(10);

fn one_server() -> Servers {
    let pool = Pool::new(vec![Target::new("127.0.0.1:1", None).unwrap()]);
    *pool.state() = ready(&[1]);
    Servers {
        pool: Arc::new(pool),
        retry_for: RETRY_FOR,
        authorization: None,
    }
}

/// On a new connection, if the last has failed.
fn lease(servers: &Servers) -> Lease {
    let (pool, mut state) = (Arc::clone(&servers.pool), servers.pool.state());
    state.now += MAX_BACKOFF;
    connect_all(&mut state);
    let (id, channel) = state.start_call().unwrap();
    Lease { pool, id, channel }
}

/// Whether the work is tried again after one more failure.
fn goes_on(retry: &mut Retry, servers: &Servers) -> bool {
    let failure = CallFailure::Transient("cut".into());
    retry.note_failure(lease(servers), failure).is_ok()
}

#[tokio::test(start_paused = true)]
async fn the_time_for_retries_runs_from_the_first_failure() {
    let servers = &one_server();
    let retry = &mut Retry::new(servers.clone());
    advance(2 * RETRY_FOR).await;
    assert!(goes_on(retry, servers));
    advance(RETRY_FOR / 2).await;
    assert!(goes_on(retry, servers));
    advance(RETRY_FOR / 2).await;
    assert!(!goes_on(retry, servers));
}

#[tokio::test(start_paused = true)]
async fn with_no_time_for_retries_there_is_one_more_try_after_each_answer() {
    let servers = &Servers {
        retry_for: Duration::ZERO,
        ..one_server()
    };
    let retry = &mut Retry::new(servers.clone());
    assert!(goes_on(retry, servers));
    retry.note_answer(&lease(servers));
    assert_eq!([(); 2].map(|()| goes_on(retry, servers)), [true, false]);
}

#[tokio::test(start_paused = true)]
async fn an_answer_to_other_work_prolongs_the_retries() {
    let servers = &one_server();
    let retry = &mut Retry::new(servers.clone());
    assert!(goes_on(retry, servers));
    advance(2 * RETRY_FOR).await;
    lease(servers).note_answer();
    assert!(goes_on(retry, servers));
}

#[tokio::test(start_paused = true)]
async fn a_refusal_beside_our_other_calls_keeps_the_connection() {
    let servers = &one_server();
    let (_other, refused) = (lease(servers), lease(servers));
    let overloaded = CallFailure::Unavailable("overloaded".into());
    let noted = Retry::new(servers.clone()).note_failure(refused, overloaded);
    assert!(noted.is_ok() && servers.pool.ready_count() == 1);
}

#[tokio::test(start_paused = true)]
async fn a_late_failure_of_an_old_connection_spares_the_new_one() {
    let servers = &one_server();
    let (early, late) = (lease(servers), lease(servers));
    early.note_failure("cut".into());
    assert_eq!(servers.pool.ready_count(), 0);
    drop(lease(servers));
    late.note_failure("cut".into());
    assert_eq!(servers.pool.ready_count(), 1);
}
