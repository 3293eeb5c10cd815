//! The server outlasts a blocked log, a lack of file descriptors, and a burst.

#![cfg(target_os = "linux")]

use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::mixes::{self, BOUND_MIB};
use crate::support::Server;
use crate::support::boards::EASY;

async fn assert_probes_answer(server: &Server) {
    let liveness = health(&channel(&server.health_address).await, "liveness").await;
    assert_eq!(liveness.unwrap(), ServingStatus::Serving);
    assert_eq!(server.metric("sudokud_workers", &[]), 2.0);
}

#[tokio::test]
async fn a_log_that_nobody_reads_loses_lines_and_holds_up_nothing() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
    command.args(["serve", "--shutdown-delay=0s"]);
    let mut server = Server::spawn_with_log_unread(command);

    let mut client = Client::new(channel(&server.address).await);
    while server.metric("sudokud_log_lines_dropped_total", &[]) == 0.0 {
        for _ in 0..500 {
            client.solve(one("malformed")).await.unwrap_err();
        }
    }
    client.solve(one(EASY)).await.unwrap();
    assert_probes_answer(&server).await;
    server.signal("TERM");
    eventually("it exited", || server.exit_status().is_some()).await;
    assert!(server.exit_status().unwrap().success());
}

fn start_with_ulimit(flags: &str) -> Server {
    let mut command = Command::new("sh");
    let script = format!("ulimit {flags} && exec \"$0\" serve");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_sudokud")]);
    Server::spawn(command)
}

fn idle_sockets(address: &str, count: usize) -> Vec<TcpStream> {
    (0..count)
        .map(|_| TcpStream::connect(address).unwrap())
        .collect()
}

#[tokio::test]
async fn a_low_soft_limit_on_descriptors_is_raised() {
    let server = start_with_ulimit("-S -n 64");
    let _idle = idle_sockets(&server.address, 100);
    Client::new(channel(&server.address).await)
        .solve(one(EASY))
        .await
        .unwrap();
    let are_open = || server.metric("sudokud_connections", &[]) >= 100.0;
    eventually("the idle sockets were open at once", are_open).await;
}

#[tokio::test]
async fn under_a_low_hard_limit_callers_cannot_take_the_descriptors_of_the_probes() {
    for limit in [32, 200] {
        let server = start_with_ulimit(&format!("-n {limit}"));
        let _idle = idle_sockets(&server.address, limit + 20);
        assert_probes_answer(&server).await;
        let log = server.into_log();
        assert!(
            log.contains("lowers --max-connections") && !log.contains("Too many open files"),
            "{log}"
        );
    }
}

#[tokio::test]
#[ignore = "slow, and needs a gigabyte of memory"]
async fn the_worst_mixes_stay_within_the_bound_and_their_memory_goes_back() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start(&["--workers=64"]);
    for (name, mix) in mixes::worst_mixes() {
        mixes::hold(&server, &mix, Duration::from_secs(8)).await;
        println!("after {name}: {:.0} MiB", server.peak_mib());
    }
    let peak = server.peak_mib();
    assert!((200.0..BOUND_MIB).contains(&peak), "{peak} MiB");
    eventually("the memory went back", || server.resident_mib() < 160.0).await;
}
