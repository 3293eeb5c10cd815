//! `sudokud::server`, inside this process.

use std::num::NonZeroUsize;
use std::time::Duration;

use futures_util::TryStreamExt;
use sudokud::board::Board;
use sudokud::client::{Client, ErrorKind};
use sudokud::engine::{Options, Outcome};
use sudokud::server::{Config, Server};

async fn start() -> (Server, Client) {
    let config = Config::new("127.0.0.1:0").with_workers(NonZeroUsize::MIN);
    let server = Server::start(config).await.unwrap();
    let client = Client::new([server.address().to_string()]).unwrap();
    (server, client.retry_for(Duration::from_millis(100)))
}

#[tokio::test]
async fn two_servers_run_side_by_side_and_a_taken_port_is_an_error() {
    let [(first, one), (_second, two)] = [start().await, start().await];
    let error = Server::start(Config::new(first.address().to_string()))
        .await
        .unwrap_err();
    assert!(error.to_string().contains(&first.address().to_string()));
    for client in [one, two] {
        let answer = client.solve(&Board::EMPTY, Options::default()).await;
        assert_eq!(answer.unwrap().outcome, Outcome::Multiple);
    }
}

#[tokio::test]
async fn a_shutdown_lets_a_running_call_finish_and_takes_no_other() {
    let (server, client) = start().await;
    let mut solutions = client.enumerate(Board::EMPTY, 20_000, 0);
    solutions.try_next().await.unwrap();
    let rest = solutions.try_collect::<Vec<_>>();
    let (rest, ()) = tokio::join!(rest, server.shut_down(Duration::from_secs(60)));
    assert_eq!(rest.unwrap().len(), 19_999);
    assert_eq!(
        client.is_ready().await.unwrap_err().kind(),
        ErrorKind::Unavailable
    );
}

#[tokio::test]
async fn an_address_is_free_once_a_shutdown_returns() {
    let (server, _) = start().await;
    server.shut_down(Duration::ZERO).await;
    std::net::TcpListener::bind(server.address()).unwrap();
}

#[tokio::test]
async fn dropping_a_server_ends_its_calls_and_frees_its_port() {
    let (server, client) = start().await;
    let (address, mut solutions) = (
        server.address(),
        client.enumerate(Board::EMPTY, 10_000_000, 0),
    );
    solutions.try_next().await.unwrap();
    drop(server);
    let error = solutions.try_collect::<Vec<_>>().await.unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unavailable);
    let successor = Server::start(Config::new(address.to_string())).await;
    assert_eq!(successor.unwrap().address(), address);
}
