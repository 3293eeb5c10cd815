use super::*;

fn pool() -> Pool {
    Pool::new(vec![Target::new("localhost", None).unwrap()])
}

fn loopback(ports: &[u16]) -> Vec<SocketAddr> {
    let address = |&port| SocketAddr::from(([127, 0, 0, 1], port));
    ports.iter().map(address).collect()
}

fn known(state: &State) -> Vec<SocketAddr> {
    let replicas = state.replicas.iter();
    replicas.map(|replica| replica.place.address).collect()
}

#[test]
fn replicas_follow_their_name_and_outlive_a_failed_lookup() {
    let pool = pool();
    let mut state = pool.state();
    state.note_lookup(0, Ok(loopback(&[1, 2])));
    state.note_lookup(0, Ok(loopback(&[2, 3])));
    assert_eq!(known(&state), loopback(&[2, 3]));
    state.note_lookup(0, Err("no such name".into()));
    assert_eq!(known(&state), loopback(&[2, 3]));
}

#[test]
fn an_outage_has_a_cause_only_when_every_replica_was_tried() {
    let pool = pool();
    let mut state = pool.state();
    assert_eq!(state.outage().cause, None);
    state.note_lookup(0, Ok(loopback(&[1, 2])));
    let [first, second] = [0, 1].map(|index| state.replicas[index].place);
    state.note_failure(first, "first".into());
    assert_eq!(state.outage().cause, None);
    state.note_failure(second, "second".into());
    assert_eq!(state.outage().cause.as_deref(), Some("second"));
}

#[test]
fn a_failure_brings_the_next_lookup_forward() {
    let pool = pool();
    let mut state = pool.state();
    state.note_lookup(0, Ok(loopback(&[1])));
    let place = state.replicas[0].place;
    state.note_failure(place, "refused".into());
    assert!(state.lookups[0].due <= state.replicas[0].resting_until());
}

#[test]
fn backoff_grows_to_its_limit() {
    assert!((SHORTEST_REST / 2..=SHORTEST_REST).contains(&backoff(1)));
    assert!((SHORTEST_REST * 2..=SHORTEST_REST * 4).contains(&backoff(3)));
    assert!((LONGEST_REST / 2..=LONGEST_REST).contains(&backoff(u32::MAX)));
}

#[tokio::test]
async fn calls_go_to_the_least_busy_address_of_a_name() {
    let pool = Arc::new(pool());
    pool.state().note_lookup(0, Ok(loopback(&[1, 2])));
    for replica in &mut pool.state().replicas {
        let never_used = Channel::from_static("http://127.0.0.1:1").connect_lazy();
        replica.status = Status::Ready(Arc::new(never_used));
    }
    let lease = || pool.lease().ok().unwrap();
    let port = |lease: Lease| lease.place.address.port();
    assert_eq!([port(lease()), port(lease())], [1, 2]);
    let busy = lease();
    assert_eq!([port(lease()), port(lease())], [2, 2]);
    busy.note_failure("reset".into());
    assert_eq!(pool.ready_count(), 1);
}
