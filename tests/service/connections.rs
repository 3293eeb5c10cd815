//! Limits on connections: their number, their age, and their silence.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tonic::Code;
use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::raw::{Connection, PREFACE};
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::support::{Pki, Server};

#[tokio::test]
async fn a_connection_past_the_limit_is_told_why_and_health_is_still_served() {
    let (server, mut client) = serve(&["--max-connections=1"]).await;
    client.solve(one(EASY)).await.unwrap();

    let status = Client::new(channel(&server.address).await)
        .solve(one(EASY))
        .await
        .unwrap_err();
    assert_fault(&status, Code::Unavailable, "OVERLOADED");
    assert!(status.message().contains("max-connections"));
    for address in [&server.address, &server.health_address] {
        assert_eq!(
            health(&channel(address).await, "").await.unwrap(),
            ServingStatus::Serving
        );
    }
    client.solve(one(EASY)).await.unwrap();
}

#[tokio::test]
async fn silent_sockets_are_closed_at_every_stage() {
    let pki = Pki::new();
    let plain = Server::start(&["--stall-timeout=300ms"]);
    let secure = Server::start(&[&pki.server_flags()[..], &["--stall-timeout=300ms"]].concat());
    for (server, greeting) in [
        (&secure, &[][..]),
        (&plain, &[]),
        (&plain, &PREFACE[..9]),
        (&plain, PREFACE),
    ] {
        let mut socket = TcpStream::connect(&server.address).await.unwrap();
        socket.write_all(greeting).await.unwrap();
        let closed = tokio::time::timeout(
            std::time::Duration::from_secs(60),
            socket.read_to_end(&mut Vec::new()),
        )
        .await;
        assert!(closed.is_ok());
    }
}

#[tokio::test]
async fn an_old_connection_is_retired_without_cutting_its_streams() {
    let (server, mut client) = serve(&["--max-connection-age=300ms"]).await;
    let mut conversation = Conversation::open(&mut client).await.unwrap();
    // Each of these ends cleanly, by GOAWAY; after two, the first connection is past its age too.
    for _ in 0..2 {
        let mut younger = Connection::open(&server.address).await;
        (&mut younger.driver).await.unwrap().unwrap();
    }
    assert_eq!(grid(&conversation.ask(EASY).await.solution), EASY_SOLUTION);
    drop(conversation.requests);
    assert!(conversation.responses.message().await.unwrap().is_none());
    eventually("every connection closed", || {
        server.metric("sudokud_connections", &[]) == 0.0
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn running_out_of_file_descriptors_neither_spins_nor_kills() {
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "ulimit -n 32 && exec \"$0\" serve",
        env!("CARGO_BIN_EXE_sudokud"),
    ]);
    let server = Server::spawn(command);
    let sockets = [(); 40].map(|()| std::net::TcpStream::connect(&server.address).unwrap());
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    drop(sockets);

    Client::new(channel(&server.address).await)
        .solve(one(EASY))
        .await
        .unwrap();
    let complaints = server.into_log().matches("cannot accept").count();
    assert!((1..100).contains(&complaints), "{complaints} complaints");
}

#[tokio::test]
async fn a_caller_may_cancel_all_its_calls_at_once_and_keep_its_connection() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    let mut calls = [(); 90].map(|()| connection.call("Solve", &[]));
    let have_begun = || server.metric("grpc_server_started_total", &[]) == 90.0;
    eventually("the calls began", have_begun).await;
    (calls.iter_mut()).for_each(|call| call.body.send_reset(h2::Reason::CANCEL));

    let mut call = connection.call("SolveBatch", &[]);
    call.send(&many(vec![text(EASY)]));
    call.finish();
    assert_eq!(call.read().await.0.len(), 1);
}

#[tokio::test]
async fn a_connection_past_the_limit_is_closed_even_if_it_never_calls() {
    let (server, mut client) = serve(&["--max-connections=1"]).await;
    client.solve(one(EASY)).await.unwrap();
    let excess = Connection::open(&server.address).await;
    eventually("it was closed", || excess.driver.is_finished()).await;
}
