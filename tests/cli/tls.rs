//! The commands over TLS and mutual TLS.

use crate::run::*;
use crate::support::{Pki, Server};

/// Runs `health` and `solve`, which must fare alike, and returns the second.
fn call(server: &Server, flags: &[&str]) -> Ran {
    let health = run(&[&["health", &server.address], flags].concat(), "");
    let solve = [
        "solve",
        UNIQUE,
        "--retry-for=0s",
        "--server",
        &server.address,
    ];
    let solve = run(&[&solve, flags].concat(), "");
    assert_eq!(health.code, solve.code, "{health:?} {solve:?}");
    solve
}

fn identity(pki: &Pki) -> [&str; 4] {
    ["--tls-cert", &pki.client_cert, "--tls-key", &pki.client_key]
}

#[test]
fn the_server_must_have_a_trusted_certificate_for_its_name() {
    let (pki, stranger) = (Pki::new(), Pki::new());
    let server = Server::start(&pki.server_flags());
    let named = |name| call(&server, &["--tls-ca", &pki.ca, "--tls-server-name", name]);
    assert_eq!(call(&server, &["--tls-ca", &pki.ca]).lines(), [SOLUTION]);
    assert_eq!(named("localhost").lines(), [SOLUTION]);
    named("other.test").assert_trouble(&["certificate", "other.test"]);
    call(&server, &["--tls-ca", &stranger.ca]).assert_trouble(&["certificate"]);
    call(&server, &["--tls"]).assert_trouble(&["cert"]);
    call(&server, &[]).assert_trouble(&["TLS"]);
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_ca_the_systems_roots_are_trusted() {
    let pki = Pki::new();
    let server = Server::start(&pki.server_flags());
    let mut health = command(&["health", "--tls", &server.address]);
    assert_eq!(Ran::of(health.env("SSL_CERT_FILE", &pki.ca), "").code, 0);
}

#[test]
fn mutual_tls_needs_a_certificate_from_the_right_ca() {
    let (pki, stranger) = (Pki::new(), Pki::new());
    let server = Server::start(&[&pki.server_flags()[..], &["--tls-client-ca", &pki.ca]].concat());
    let call = |identity: &[&str]| call(&server, &[&["--tls-ca", &pki.ca], identity].concat());
    assert_eq!(call(&identity(&pki)).lines(), [SOLUTION]);
    call(&identity(&stranger)).assert_trouble(&["client certificate"]);
    call(&[]).assert_trouble(&["client certificate"]);
}

#[test]
fn tls_never_falls_back_to_plaintext() {
    let (pki, server) = (Pki::new(), Server::start(&[]));
    call(&server, &["--tls-ca", &pki.ca]).assert_trouble(&[&server.address]);
    assert_eq!(boards_solved(&server), 0);
}

#[test]
fn the_servers_variables_do_not_touch_the_client() {
    let server = Server::start(&[]);
    let mut health = command(&["health", &server.address]);
    health.envs([("SUDOKUD_TLS_CERT", "a.pem"), ("SUDOKUD_TLS_KEY", "a.key")]);
    assert_eq!(Ran::of(&mut health, "").code, 0);
}

#[test]
fn unusable_files_are_reported_before_any_connection() {
    let (pki, nobody) = (Pki::new(), DeadEnd::new());
    let health = |flags: &[&str]| run(&[&["health", &nobody.address], flags].concat(), "");
    health(&["--tls-ca", "missing.pem"]).assert_trouble(&["missing.pem"]);
    health(&["--tls-ca", &pki.client_key]).assert_trouble(&["no certificate"]);
    let mismatched = ["--tls-cert", &pki.client_cert, "--tls-key", &pki.server_key];
    health(&[&["--tls-ca", &pki.ca], &mismatched[..]].concat()).assert_trouble(&["set up TLS"]);
}
