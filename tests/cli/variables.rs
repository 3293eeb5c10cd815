//! Variables with a slip in their names.

use std::process::Command;

use crate::run::*;
use crate::support::{Pki, Server};

const SECRET: &str = "s3cr3t";

/// It cannot listen, so it ends even if it finds no fault in its variables.
fn serve(flags: &[&str]) -> Command {
    command(&[&["serve", "--listen=no port"], flags].concat())
}

fn with(mut command: Command, variables: &[(&str, &str)]) -> Ran {
    Ran::of(command.envs(variables.iter().copied()), "")
}

#[track_caller]
fn assert_stopped(command: Command, name: &str, nearest: &str) {
    let ran = with(command, &[(name, SECRET)]);
    ran.assert_trouble(&[&format!(
        "variable {name}; the nearest is SUDOKUD_{nearest}"
    )]);
    assert!(!ran.stderr.contains(SECRET) && ran.stdout.is_empty());
}

#[test]
fn a_slip_about_tls_or_tokens_stops_the_server() {
    for name in [
        "SUDOKUD_TLS_CLIENTCA",
        "SUDOKUD_TLS_CLIENT_CA_FILE",
        "SUDOKUD_TLS_CA",
        "SUDOKUD_CLIENT_CA",
        "SUDOKUD_MTLS_CA",
        "SUDOKUD_SSL_CLIENT_CA",
        "SUDOKUD_TSL_CLIENT_CA",
        "SUDOKUD__TLS_CLIENT_CA",
        "SUDOKUD_TLS_CLIENT_CA ",
        "SUDOKUD-TLS-CLIENT-CA",
        "SUDOKUDTLS_CLIENT_CA",
        "SUDOKU_TLS_CLIENT_CA",
        "SUDOKU_CLIENT_CA",
        "SUDOKU_D_TLS_CLIENT_CA",
        "SUDUKOD_TSL_CLIENTCA",
        "sudokud_tls_client_ca",
    ] {
        assert_stopped(serve(&[]), name, "TLS_CLIENT_CA.");
    }
    for name in [
        "SUDOKUD_TLS",
        "SUDOKUD_TLS_PORT",
        "SUDOKUD_TOKENS_FILE",
        "SUDOKUD_TOKNE",
        "SUDOKU_TOKENS",
        "SUDOKUD_API_KEY",
    ] {
        assert_stopped(serve(&[]), name, "");
    }
    // The slip is named, and not the flag that it leaves out.
    assert_stopped(serve(&["--tls-cert=a"]), "SUDOKUD_TLS_KY", "TLS_KEY.");
}

#[test]
fn a_clients_token_does_not_pass_for_a_servers_tokens() {
    for name in ["SUDOKUD_TOKEN", "SUDOKUD_CLIENT_TOKEN_FILE"] {
        let ran = with(serve(&[]), &[(name, SECRET)]);
        ran.assert_trouble(&[name, "did you mean SUDOKUD_TOKEN_FILE"]);
        assert!(!ran.stderr.contains(SECRET));
        // Beside a server's address, it is a client's.
        with(serve(&[]), &[(name, SECRET), ("SUDOKUD_SERVER", "a")])
            .assert_trouble(&["cannot listen"]);
    }
}

#[test]
fn so_does_a_slip_in_any_one_character() {
    let name = "SUDOKUD_TLS_CLIENT_CA";
    for place in 0..name.len() {
        for replacement in ["", "X"] {
            let slip = [&name[..place], replacement, &name[place + 1..]].concat();
            assert_stopped(serve(&[]), &slip, "TLS_CLIENT_CA.");
        }
    }
}

#[test]
fn a_slip_about_tls_stops_a_client() {
    let nobody = DeadEnd::new();
    for (name, nearest) in [
        ("SUDOKUD_CLIENT_TSL", "CLIENT_TLS."),
        ("SUDOKUD_TLS", "CLIENT_TLS."),
        ("SUDOKUD_TLS_CA", "CLIENT_TLS_CA."),
        ("SUDOKU_CLIENT_TLS_CERT", "CLIENT_TLS_CERT."),
    ] {
        assert_stopped(command(&["health", &nobody.address]), name, nearest);
        let solve = command(&["solve", UNIQUE, "--server", &nobody.address]);
        assert_stopped(solve, name, nearest);
    }
}

#[test]
fn an_empty_value_turns_nothing_off() {
    let tls = ["--tls-cert=a", "--tls-key=b"];
    with(serve(&tls), &[("SUDOKUD_TLS_CLIENT_CA", "")]).assert_trouble(&["--tls-client-ca"]);
    with(serve(&tls), &[("SUDOKUD_TLS_CLIENTCA", "")]).assert_trouble(&["SUDOKUD_TLS_CLIENTCA"]);
    let both = [("SUDOKUD_TLS_CERT", ""), ("SUDOKUD_TLS_KEY", "")];
    with(serve(&[]), &both).assert_trouble(&["--tls-cert"]);

    let server = Server::start(&[]);
    for name in ["SUDOKUD_CLIENT_TLS", "SUDOKUD_CLIENT_TLS_CA"] {
        with(command(&["health", &server.address]), &[(name, "")]).assert_trouble(&["--tls"]);
    }
}

#[test]
fn the_other_sides_ca_alone_is_taken_for_a_slip() {
    let (pki, plaintext) = (Pki::new(), Server::start(&[]));
    let tls = ["--tls-cert", &pki.server_cert, "--tls-key", &pki.server_key];
    let clients = ("SUDOKUD_CLIENT_TLS_CA", &*pki.ca);
    for slip in [clients, ("TLS_CLIENT_CA", &pki.ca)] {
        with(serve(&tls), &[slip]).assert_trouble(&["did you mean SUDOKUD_TLS_CLIENT_CA?"]);
    }
    with(serve(&tls), &[clients, ("SUDOKUD_CLIENT_TLS", "true")]).assert_trouble(&["no port"]);
    with(serve(&[]), &[clients]).assert_trouble(&["no port"]);

    let health = || command(&["health", &plaintext.address]);
    let servers = ("SUDOKUD_TLS_CLIENT_CA", &*pki.ca);
    with(health(), &[servers]).assert_trouble(&["did you mean SUDOKUD_CLIENT_TLS_CA?"]);
    assert_eq!(
        with(health(), &[servers, ("SUDOKUD_TLS_CERT", "a")]).code,
        0
    );
}

#[test]
fn any_other_slip_gets_a_warning() {
    for (name, nearest) in [
        ("SUDOKUD_SERVR", "SUDOKUD_SERVER"),
        ("SUDOKU_WORKERS", "SUDOKUD_WORKERS"),
        ("SUDOKUD_ACCESS_LOG", "SUDOKUD_"),
        ("SUDOKUD_PORT", "SUDOKUD_"),
    ] {
        let ran = with(command(&["solve", UNIQUE]), &[(name, "1")]);
        assert_eq!((ran.code, ran.lines()), (0, vec![SOLUTION]));
        let warning = format!("variable {name} is ignored; the nearest is {nearest}");
        assert!(ran.stderr.contains(&warning), "{}", ran.stderr);
    }

    let mut command = command(&["serve"]);
    command.env("SUDOKUD_MAX_STREAM", "1");
    let log = Server::spawn(command).into_log();
    let warning = log.lines().find(|it| it.contains("WARN")).expect(&log);
    assert!(warning.contains("the nearest is SUDOKUD_MAX_STREAMS\""));
}

#[test]
fn the_variables_of_kubernetes_and_of_other_programs_pass_in_silence() {
    let mut solve = command(&["solve", UNIQUE]);
    for service in ["SUDOKUD", "SUDOKUD_TLS", "SUDOKU_TOKEN", "BLUE_SUDOKUD"] {
        for (suffix, value) in [
            ("SERVICE_HOST", "10.0.0.1"),
            ("SERVICE_PORT", "443"),
            ("SERVICE_PORT_GRPC_TLS", "443"),
            ("PORT", "tcp://10.0.0.1:443"),
            ("PORT_443_TCP", "tcp://10.0.0.1:443"),
            ("PORT_443_TCP_PROTO", "tcp"),
            ("PORT_443_TCP_PORT", "443"),
            ("PORT_443_UDP_ADDR", "10.0.0.1"),
        ] {
            solve.env(format!("{service}_{suffix}"), value);
        }
    }
    let others = [
        "SUDOKUD",
        "SUDOKUD_SHARED",
        "SUDOKUD_LISTEN",
        "SUDO_UID",
        "SUDOKU_DATA",
        "SUDOKU_API_TOKEN",
        "SUDOKU_SECRET_KEY",
        "TLS_CERT",
    ];
    let ran = with(solve, &others.map(|name| (name, "1")));
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
}

#[test]
fn help_is_given_despite_a_slip() {
    for args in [&["serve", "--help"][..], &["completions", "bash"]] {
        assert_eq!(with(command(args), &[("SUDOKUD_TOKEN", "a")]).code, 0);
    }
}
