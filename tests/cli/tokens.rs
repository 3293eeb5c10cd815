//! The commands and the library's client, on a server that needs a token.

use sudokud::client::{Client, ErrorKind, Tls, Token};

use crate::run::{Folder, Ran};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

const FILES: [(&str, &str); 5] = [
    ("line", "red s3cret\n"),
    ("bare", "\u{feff}s3cret\r\n"),
    ("wrong", "s3cre"),
    ("empty", "\n"),
    ("two", "red s3cret\nblue s3cret-2\n"),
];

fn serve(folder: &Folder) -> Server {
    Server::spawn(folder.command(&[
        "serve",
        "--listen=127.0.0.1:0",
        "--metrics-listen=127.0.0.1:0",
        "--token-file=two",
    ]))
}

#[test]
fn a_token_comes_from_a_file_or_the_variable() {
    let folder = Folder::with(&FILES);
    let server = serve(&folder);
    let run = |args: &[&str], variable: &str| {
        let mut command = folder.command(&[args, &["--server", &server.address]].concat());
        let ran = Ran::of(command.env("SUDOKUD_TOKEN", variable), "");
        assert!(!ran.stderr.contains("s3cre"), "{ran:?}");
        ran
    };
    for (flags, variable) in [
        (&[][..], "s3cret\n"),
        (&["--token-file=line"], ""),
        (&["--token-file=bare"], "other"),
    ] {
        assert_eq!(
            run(&[&["solve", EASY], flags].concat(), variable).lines(),
            [EASY_SOLUTION]
        );
    }
    assert_eq!(run(&["enumerate", EASY], "s3cret").lines(), [EASY_SOLUTION]);
    assert_eq!(run(&["health"], "").lines(), ["ready"]);

    run(&["solve", EASY], "").assert_trouble(&["needs a token", "--token-file", "SUDOKUD_TOKEN"]);
    run(&["solve", EASY], "red s3cret").assert_trouble(&["SUDOKUD_TOKEN", "no space"]);
    for (file, words) in [
        ("wrong", "does not accept"),
        ("empty", "no token"),
        ("two", "one line"),
        ("none", "\"none\""),
    ] {
        run(&["solve", EASY, "--token-file", file], "").assert_trouble(&[words]);
    }
    // A refusal is not tried again.
    assert_eq!(
        server.metric("grpc_server_handled_total", &["Unauthenticated"]),
        2.0
    );
}

#[test]
fn a_command_sends_no_token_to_another_host_in_plain_text() {
    let args = [
        "solve",
        EASY,
        "--server=sudoku.invalid",
        "--token-file=bare",
    ];
    let ran = Folder::with(&FILES).run(&args[..]);
    ran.assert_trouble(&[
        "sudoku.invalid:50051 in plain text",
        "--allow-plaintext-token",
    ]);
}

#[test]
fn the_library_sends_a_token_only_where_it_is_safe_or_allowed() {
    let token = Token::new("s3cret").unwrap();
    let plain =
        |servers: &[&str], token: &Token| Client::new(servers).unwrap().with_token(token.clone());
    assert!(
        plain(
            &["localhost", "LOCALHOST:1", "127.0.0.2", "[::1]:1"],
            &token
        )
        .is_ok()
    );
    for other in [
        "sudoku.invalid",
        "localhost.invalid",
        "127.0.0.1.invalid",
        "192.0.2.1",
        "[2001:db8::1]",
    ] {
        assert_eq!(
            plain(&["localhost", other], &token).unwrap_err().kind(),
            ErrorKind::Settings
        );
        assert!(plain(&[other], &token.clone().allow_plaintext()).is_ok());
    }
    let pki = crate::support::Pki::new();
    let tls = Tls::new().with_ca(std::fs::read(&pki.ca).unwrap());
    let client = Client::with_tls(["sudoku.invalid"], &tls)
        .unwrap()
        .with_token(token.clone());
    assert!(!format!("{token:?} {:?}", client.unwrap()).contains("s3cret"));
}
