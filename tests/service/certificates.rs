//! Renewing certificates, and what is said about those that cannot be used.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use tonic::transport::{Certificate, ClientTlsConfig, Endpoint};

use crate::grpc::*;
use crate::support::boards::EASY;
use crate::support::{Pki, Server};

async fn connect(server: &Server, trusted: &Pki) -> Option<Client> {
    let tls = ClientTlsConfig::new()
        .ca_certificate(Certificate::from_pem(fs::read(&trusted.ca).unwrap()));
    let endpoint = Endpoint::from_shared(format!("https://{}", server.address)).unwrap();
    endpoint
        .tls_config(tls)
        .unwrap()
        .connect()
        .await
        .ok()
        .map(Client::new)
}

/// The exit code and standard error of a command.
fn run(args: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
    let output = command
        .args(args)
        .env("SUDOKUD_LISTEN", "127.0.0.1:0")
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[tokio::test]
async fn sighup_renews_the_certificate_drops_no_call_and_survives_a_bad_pair() {
    let (old, new) = (Pki::new(), Pki::new());
    let server = Server::start(&old.server_flags());
    let mut stream = Conversation::open(&mut connect(&server, &old).await.unwrap())
        .await
        .unwrap();

    fs::copy(&new.server_cert, &old.server_cert).unwrap();
    server.signal("HUP");
    eventually("the pair was refused", || {
        server.has_logged("does not belong")
    })
    .await;
    assert!(connect(&server, &old).await.is_some());

    fs::copy(&new.server_key, &old.server_key).unwrap();
    server.signal("HUP");
    eventually("the pair was taken", || server.has_logged("reloaded")).await;
    assert!(connect(&server, &new).await.is_some() && connect(&server, &old).await.is_none());
    assert_eq!(stream.ask(EASY).await.outcome(), v1::Outcome::Unique);
}

#[tokio::test]
async fn sighup_without_tls_is_logged_and_changes_nothing() {
    let (server, mut client) = serve(&[]).await;
    server.signal("HUP");
    eventually("it was logged", || server.has_logged("no certificates")).await;
    client.solve(one(EASY)).await.unwrap();
}

#[tokio::test]
async fn both_sides_say_how_to_mend_an_authoritys_certificate_on_a_server() {
    let pki = Pki::new();
    let server = Server::start(&["--tls-cert", &pki.ca, "--tls-key", &pki.ca_key]);
    let (code, message) = run(&["health", &server.address, "--tls-ca", &pki.ca]);
    assert!(code == Some(2) && message.contains("CA:FALSE"), "{message}");
    let log = server.into_log();
    assert!(log.contains("CA:FALSE") && log.contains(&pki.ca), "{log}");
    assert!(
        !Server::start(&pki.server_flags())
            .into_log()
            .contains("WARN")
    );
}

#[test]
fn a_version_1_certificate_is_blamed_and_not_its_key() {
    let pki = Pki::new();
    let files = [
        "--tls-cert",
        &pki.version_1_cert,
        "--tls-key",
        &pki.server_key,
    ];
    for command in [&["serve"][..], &["health", "--tls-ca", &pki.ca]] {
        let (code, message) = run(&[command, &files].concat());
        assert!(
            code == Some(2) && message.contains("version 1"),
            "{message}"
        );
        assert!(message.contains(&pki.version_1_cert), "{message}");
    }
}

#[tokio::test]
async fn a_refused_client_is_logged_with_the_cause() {
    let pki = Pki::new();
    let server = Server::start(&[&pki.server_flags()[..], &["--tls-client-ca", &pki.ca]].concat());
    assert_eq!(
        run(&["health", &server.address, "--tls-ca", &pki.ca]).0,
        Some(2)
    );
    let is_logged =
        || server.has_logged("TLS handshake failed") && server.has_logged("no certificates");
    eventually("the refusal was logged", is_logged).await;
}
