//! A server that cannot start says why in one line.

use std::process::Command;

use sudokud::engine::Backend;

use crate::support::{Pki, Server};

#[track_caller]
fn assert_refused(flags: &[&str], variables: &[(&str, &str)], cause: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
    command
        .arg("serve")
        .args(flags)
        .env("SUDOKUD_LISTEN", "127.0.0.1:0")
        .envs(variables.iter().copied());
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(2), 1),
        "{message}"
    );
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start(&[]);
    for flag in ["--listen", "--health-listen", "--metrics-listen"] {
        assert_refused(
            &[flag, &server.address],
            &[],
            &format!("cannot listen on {}", server.address),
        );
    }
}

#[test]
fn a_bad_setting_is_named() {
    assert_refused(&["--listen", "50051"], &[], "50051");
    assert_refused(&["--workers", "0"], &[], "--workers");
    assert_refused(&["--backend", "neon"], &[], "portable");
    assert_refused(&[], &[("SUDOKUD_STALL_TIMEOUT", "60")], "--stall-timeout");
    assert_refused(&["--max-buffered-bytes", "1"], &[], "--max-message-bytes");
    assert_refused(
        &["--cors-origin", "example.com"],
        &[],
        "https://example.com",
    );
    assert_refused(&["--cors-origin", "http://a.example/app"], &[], "no path");
    assert_refused(&["--tls-cert", "server.pem"], &[], "--tls-key");
    for backend in Backend::ALL
        .iter()
        .filter(|backend| !backend.is_supported())
    {
        assert_refused(&["--backend", backend.name()], &[], "this CPU cannot run");
    }
}

#[test]
fn an_unusable_tls_file_is_named() {
    let pki = Pki::new();
    let with = |cert, key| ["--tls-cert", cert, "--tls-key", key];
    assert_refused(&with("missing.pem", &pki.server_key), &[], "missing.pem");
    assert_refused(
        &with(&pki.client_key, &pki.server_key),
        &[],
        &pki.client_key,
    );
    assert_refused(
        &with(&pki.server_cert, &pki.client_key),
        &[],
        &pki.client_key,
    );
}

/// Kubernetes sets variables such as `SUDOKUD_PORT` for a Service of that name.
#[test]
fn every_setting_has_a_variable_that_no_service_link_can_set() {
    let output = Command::new(env!("CARGO_BIN_EXE_sudokud"))
        .args(["serve", "--help"])
        .output()
        .unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let settings = help
        .lines()
        .filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
    let variables: Vec<String> = settings
        .map(|flag| format!("SUDOKUD_{}=", flag.to_uppercase().replace('-', "_")))
        .collect();
    assert!(variables.len() > 20);
    for variable in variables {
        assert!(help.contains(&variable), "{variable}");
        assert!(!variable.ends_with("_PORT=") && !variable.ends_with("_HOST="));
    }
}

#[test]
fn the_thread_counts_in_use_are_logged() {
    let log = Server::start(&["--workers=7"]).into_log();
    assert!(log.contains(r#""workers":7,"io_threads":3"#), "{log}");
}
