//! SIGTERM and Ctrl-C.

#![cfg(unix)]

use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus::{NotServing, Serving};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::grpc::*;
use crate::raw::{Connection, PREFACE};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::ways::{self, Way, each_way};

each_way! {
    a_call_that_began_before_the_drain_is_finished,
    after_the_grace_or_ctrl_c_the_rest_end_unavailable_after_a_gapless_prefix;
    streaming:
}

async fn exits_cleanly(server: &mut Server) {
    eventually("the server exited", || server.exit_status().is_some()).await;
    assert_eq!(server.exit_status().unwrap().code(), Some(0));
}

#[tokio::test]
async fn during_the_delay_it_is_unready_alive_and_serving() {
    let mut server = Server::start(&["--shutdown-delay=1h"]);
    let watcher = HealthClient::new(channel(&server.address).await)
        .watch(HealthCheckRequest::default())
        .await;
    let mut watch = watcher.unwrap().into_inner();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), Serving);
    server.signal("TERM");
    assert_eq!(watch.message().await.unwrap().unwrap().status(), NotServing);

    for address in [&server.address, &server.health_address] {
        let channel = channel(address).await;
        for (name, status) in [
            ("", NotServing),
            ("sudoku.v1.SudokuService", NotServing),
            ("liveness", Serving),
        ] {
            assert_eq!(health(&channel, name).await.unwrap(), status);
        }
    }
    Client::new(channel(&server.address).await)
        .solve(one(EASY))
        .await
        .unwrap();

    server.signal("TERM");
    exits_cleanly(&mut server).await;
}

#[tokio::test]
async fn running_calls_get_the_grace_and_a_watch_does_not_prolong_it() {
    let (mut server, mut client) = serve(&["--shutdown-delay=0s", "--shutdown-grace=1h"]).await;
    let mut conversation = Conversation::open(&mut client).await.unwrap();
    let watcher = HealthClient::new(channel(&server.address).await)
        .watch(HealthCheckRequest::default())
        .await;
    let mut watch = watcher.unwrap().into_inner();
    let _silent = TcpStream::connect(&server.address).await.unwrap();
    server.signal("TERM");

    let status = loop {
        if let Err(status) = watch.message().await {
            break status;
        }
    };
    assert_fault(&status, Code::Unavailable, "SHUTTING_DOWN");
    eventually("the port closed", || {
        std::net::TcpStream::connect(&server.address).is_err()
    })
    .await;
    assert_eq!(
        health(&channel(&server.health_address).await, "liveness")
            .await
            .unwrap(),
        Serving
    );
    assert_eq!(grid(&conversation.ask(EASY).await.solution), EASY_SOLUTION);
    let probe = Connection::open(&server.health_address).await;
    tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    assert!(
        !probe.driver.is_finished(),
        "a probe's connection was retired before it could call"
    );

    drop(conversation.requests);
    assert!(conversation.responses.message().await.unwrap().is_none());
    exits_cleanly(&mut server).await;
}

async fn a_call_that_began_before_the_drain_is_finished(way: Way) {
    let mut server = way.serve(&["--shutdown-delay=0s", "--shutdown-grace=1h"]);
    let mut connection = ways::Connection::open(way, &server).await;
    connection.solve(one(EASY)).await.unwrap();
    let mut call = connection.call("SolveBatch", &[]).await;
    calls_begin(&server, 2).await;
    let mut half_a_head = TcpStream::connect(&server.address).await.unwrap();
    half_a_head.write_all(b"POST / HT").await.unwrap();
    server.signal("TERM");
    let is_closed = || std::net::TcpStream::connect(&server.address).is_err();
    eventually("the port closed", is_closed).await;

    call.send(&many(vec![text(EASY); 3000]));
    call.finish();
    let (results, status) = call.read().await;
    assert_eq!((results.len(), status.code()), (3000, Code::Ok));
    exits_cleanly(&mut server).await;
}

async fn after_the_grace_or_ctrl_c_the_rest_end_unavailable_after_a_gapless_prefix(way: Way) {
    for (signal, delay, grace) in [("TERM", "0s", "300ms"), ("INT", "1h", "1h")] {
        let mut server = way.serve(&[
            "--shutdown-delay",
            delay,
            "--shutdown-grace",
            grace,
            NO_COUNT_LIMIT,
        ]);
        let mut silent = TcpStream::connect(&server.address).await.unwrap();
        silent.write_all(PREFACE).await.unwrap();
        let mut request = endless();
        request.boards = [vec![text(EASY); 100], request.boards, vec![text(EASY); 100]].concat();
        let mut connection = ways::Connection::open(way, &server).await;
        let call = connection.start("SolveStream", &[], &request).await;
        eventually("the first boards were solved", || {
            server.metric("sudokud_boards_total", &[]) >= 100.0
        })
        .await;
        server.signal(signal);

        let (results, status) = call.read().await;
        assert_eq!(results.len(), 100);
        assert_fault(&status, Code::Unavailable, "SHUTTING_DOWN");
        exits_cleanly(&mut server).await;
    }
}
