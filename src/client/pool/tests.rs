//! One name with several addresses. Nothing here connects, but making a channel needs a runtime.

use std::net::SocketAddr;

use super::state::*;
use super::*;

fn place(port: u16) -> Place {
    let address = SocketAddr::from(([127, 0, 0, 1], port));
    Place { target: 0, address }
}

fn resolve(state: &mut State, ports: &[u16]) {
    let addresses = ports.iter().map(|&port| place(port).address);
    state.note_lookup(0, Ok(addresses.collect()));
}

fn connect_all(state: &mut State) {
    for place in state.start_connections().collect::<Vec<_>>() {
        let never_used = Channel::from_static("http://127.0.0.1:1").connect_lazy();
        state.note_connection(place, never_used);
    }
}

fn ready(ports: &[u16]) -> State {
    let mut state = State::new(1, Instant::now());
    resolve(&mut state, ports);
    connect_all(&mut state);
    state
}

fn call(state: &mut State) -> Result<u16, Shortage> {
    state.start_call().map(|(place, _)| place.address.port())
}

#[tokio::test]
async fn calls_go_to_the_least_busy_address_and_equals_take_turns() {
    let state = &mut ready(&[1, 2]);
    assert_eq!(call(state), Ok(1));
    state.end_call(place(1));
    assert_eq!([call(state), call(state)], [Ok(2), Ok(1)]);
    state.end_call(place(1));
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
    state.note_failure(place(1), "refused".into());
    state.now += SHORTEST_REST;
    assert_eq!(state.start_lookups().count(), 1);
}

#[tokio::test]
async fn there_is_no_outage_until_every_replica_was_tried() {
    let state = &mut State::new(1, Instant::now());
    assert_eq!(call(state), Err(Shortage::Untried));
    resolve(state, &[1, 2]);
    state.note_failure(place(1), "first".into());
    assert_eq!(call(state), Err(Shortage::Untried));
    state.note_failure(place(2), "second".into());
    assert_eq!(call(state), Err(Shortage::Outage("second".into())));
}

#[tokio::test]
async fn an_overloaded_replica_is_rationed_for_a_while() {
    let state = &mut ready(&[1]);
    assert_eq!(call(state), Ok(1));
    assert!(!state.make_room(place(1)));
    assert_eq!(call(state), Ok(1));
    assert!(state.make_room(place(1)));
    state.end_call(place(1));
    assert_eq!(call(state), Err(Shortage::Busy));
    state.now += LONGEST_REST;
    assert_eq!(call(state), Ok(1));
}

#[test]
fn backoff_grows_to_its_limit() {
    assert!((SHORTEST_REST / 2..=SHORTEST_REST).contains(&backoff(1)));
    assert!((SHORTEST_REST * 2..=SHORTEST_REST * 4).contains(&backoff(3)));
    assert!((LONGEST_REST / 2..=LONGEST_REST).contains(&backoff(u32::MAX)));
}
