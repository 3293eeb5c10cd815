//! One name with several addresses. Nothing here connects.

use std::net::SocketAddr;

use super::state::*;
use super::*;
use crate::client::channel::Connector;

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
