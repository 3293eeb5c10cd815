//! Renewing certificates, and what is said about those that cannot be used.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use tonic::transport::{Certificate, ClientTlsConfig, Endpoint};

use crate::grpc::*;
use crate::support::boards::EASY;
use crate::support::{Pki, Server};
use crate::tls::{client, is_served};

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

/// Replaces the files of a mounted Secret as the kubelet does: they are links through `..data`,
/// which is a link to a folder, and is swapped by a rename.
fn mount(volume: &Path, version: &str, [certificate, key, ca]: [&str; 3]) {
    fs::create_dir(volume.join(version)).unwrap();
    for (name, source) in [("tls.crt", certificate), ("tls.key", key), ("ca.crt", ca)] {
        fs::copy(source, volume.join(version).join(name)).unwrap();
        let _ = symlink(Path::new("..data").join(name), volume.join(name));
    }
    let old = fs::read_link(volume.join("..data"));
    symlink(version, volume.join("..data_tmp")).unwrap();
    fs::rename(volume.join("..data_tmp"), volume.join("..data")).unwrap();
    if let Ok(old) = old {
        fs::remove_dir_all(volume.join(old)).unwrap();
    }
}

#[tokio::test]
async fn a_swapped_secret_is_taken_unasked_and_a_bad_one_leaves_the_old_serving() {
    // New Year's Day of 2100, 2101, 2200 and 2201.
    const EXPIRIES: [[f64; 2]; 2] = [[4102444800.0, 4133980800.0], [7258118400.0, 7289654400.0]];
    let (old, new, folder) = (
        Pki::expiring_in(2101),
        Pki::expiring_in(2201),
        tempfile::tempdir().unwrap(),
    );
    let volume = folder.path();
    mount(volume, "..1", [&old.server_cert, &old.server_key, &old.ca]);
    let flags = [
        ("cert", "tls.crt"),
        ("key", "tls.key"),
        ("client-ca", "ca.crt"),
    ]
    .map(|(flag, file)| format!("--tls-{flag}={}", volume.join(file).display()));
    let server = Server::start(&flags.each_ref().map(String::as_str));
    let expiries = || {
        ["\"server\"", "\"client_ca\""]
            .map(|file| server.metric("sudokud_tls_certificate_expiry_timestamp_seconds", &[file]))
    };
    let failures = || server.metric("sudokud_tls_reload_failures_total", &[]);
    let mut stream = Conversation::open(&mut client(&server, &old, Some(&old)))
        .await
        .unwrap();
    assert_eq!(expiries(), EXPIRIES[0]);

    mount(volume, "..2", [&new.server_cert, &old.server_key, &new.ca]);
    eventually("the pair was refused", || failures() == 1.0).await;
    assert!(is_served(&server, &old, Some(&old)).await && expiries() == EXPIRIES[0]);

    let expired = Pki::expiring_in(2001);
    mount(
        volume,
        "..expired",
        [&expired.server_cert, &expired.server_key, &old.ca],
    );
    eventually("it was refused", || server.has_logged("has expired")).await;
    assert!(is_served(&server, &old, Some(&old)).await);

    mount(volume, "..3", [&new.server_cert, &new.server_key, &new.ca]);
    eventually("the pair was taken", || expiries() == EXPIRIES[1]).await;
    assert!(is_served(&server, &new, Some(&new)).await);
    assert!(!is_served(&server, &new, Some(&old)).await);
    assert_eq!(stream.ask(EASY).await.outcome(), v1::Outcome::Unique);
    assert_eq!(failures(), 2.0);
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
