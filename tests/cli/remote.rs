//! The commands with `--server`.

use sudokud::board::Board;

use crate::run::*;
use crate::support::{Server, boards};

fn file_of(boards: &[Board]) -> String {
    let line = |board: &Board| {
        if board.has_pencil_marks() {
            board.candidates_text() + "\n"
        } else {
            format!("{board}\n")
        }
    };
    boards.iter().map(line).collect()
}

#[test]
fn a_server_gives_the_same_output_as_this_process() {
    let server = Server::start(&[]);
    let many = [mixed(), file_of(&boards::mixed(1, 200)), mixed()].concat();
    let empty = ".".repeat(81);
    for (args, input) in [
        (&["solve", "--format=jsonl"][..], &*many),
        (&["solve", "--format=grid", "--count-limit=5"], &many),
        (&["solve", "--work-limit=1", HARD], ""),
        (&["explain"], &many),
        (&["explain", "--work-limit=1", HARD], ""),
        (&["enumerate", "--limit=5000", &empty], ""),
        (&["enumerate", "--format=jsonl", CLASHING], ""),
        (&["check", "--format=jsonl", UNIQUE], &many),
        (&["rate", "--format=jsonl", "--work-limit=2000"], &many),
        (&["rate", "--format=csv", "--work-limit=2000", HARD], ""),
        (
            &["hint", "--to-end", "--format=jsonl", "--work-limit=2000"],
            &many,
        ),
        (&["hint", "--work-limit=2000", HARD], ""),
        (&["hint", UNIQUE, "-"], &mixed()),
        (
            &["generate", "--seed=a", "--count=1200", "--first-index=9"],
            "",
        ),
        (
            &[
                "generate",
                "--seed=a",
                "--count=600",
                "--level=hard",
                "--work-limit=80",
                "--format=jsonl",
            ],
            "",
        ),
        (
            &[
                "generate",
                "--seed=a",
                "--technique=naked-pair",
                "--symmetry=flip",
                "--max-rating=4",
                "--min-rating=3",
                "--min-givens=25",
                "--max-givens=29",
            ],
            "",
        ),
        (&["minimize", "--format=jsonl"], &many),
        (&["minimize", "--symmetry=rotate_180"], &many),
        (&["canonicalize", "--format=jsonl"], &many),
        (&["dedup", "--exclude", UNIQUE], &many),
    ] {
        let remote = run(&[args, &["--server", &server.address]].concat(), input);
        assert_eq!(remote, run(args, input), "{args:?}");
        assert!(remote.code < 2 && !remote.stdout.is_empty(), "{args:?}");
    }
    let methods = [
        "SolveBatch",
        "Explain",
        "EnumerateSolutions",
        "CheckAttempts",
        "Rate",
        "Hint",
        "Generate",
        "Minimize",
        "Canonicalize",
    ];
    let was_called = |method| server.metric("grpc_server_started_total", &[method]) > 0.0;
    assert!(methods.into_iter().all(was_called));
}

#[test]
fn a_malformed_record_needs_no_server() {
    let nobody = DeadEnd::new();
    let ran = run(&["solve", "--server", &nobody.address, &UNIQUE[..80]], "");
    assert_eq!((ran.code, &*ran.stderr), (1, ""));
}

#[test]
fn somebody_who_waits_is_answered_at_once_even_across_a_restart() {
    let mut server = Server::start(&[]);
    let mut dialogue = Dialogue::start(&["solve", "--retry-for=1m", "--server", &server.address]);
    assert_eq!(dialogue.ask(UNIQUE), SOLUTION);
    assert!(dialogue.ask(&UNIQUE[..80]).starts_with("malformed"));
    server.kill();
    dialogue.say(UNSOLVABLE);
    let _successor = Server::start(&["--listen", &server.address]);
    assert_eq!(dialogue.hear(), "unsolvable\t");
    assert_eq!(dialogue.finish().code, 1);
}

/// Asks until each of `servers` has answered, which shows that the command is connected to all.
fn warm_up(dialogue: &mut Dialogue, servers: &[Server]) {
    while servers.iter().any(|server| boards_solved(server) == 0) {
        assert_eq!(dialogue.ask(UNIQUE), SOLUTION);
    }
}

/// The first server is frozen before the boards are sent, so it is sure to be holding some when
/// `mishap` comes. There are few enough boards that no pipe fills.
fn survive(mishap: impl FnOnce(&mut Server)) {
    let mut servers = [Server::start(&[]), Server::start(&[])];
    let addresses = format!("{},{}", servers[0].address, servers[1].address);
    let mut dialogue = Dialogue::start(&["solve", "--server", &addresses]);
    warm_up(&mut dialogue, &servers);

    let (input, solved_before) = (boards::variants(HARD, 2, 500), boards_solved(&servers[1]));
    servers[0].signal("STOP");
    input.iter().for_each(|it| dialogue.say(&it.to_string()));
    while boards_solved(&servers[1]) == solved_before {}
    mishap(&mut servers[0]);
    assert_eq!(dialogue.finish(), run(&["solve"], &file_of(&input)));
    assert_eq!(boards_solved(&servers[1]) - solved_before, input.len());
}

#[test]
#[cfg(unix)]
fn killing_one_of_two_servers_loses_and_repeats_nothing() {
    survive(Server::kill);
}

#[test]
#[cfg(unix)]
fn a_frozen_server_is_noticed() {
    survive(|_| {});
}

#[test]
fn a_dead_address_does_not_stop_a_live_one() {
    let (nobody, server) = (DeadEnd::new(), Server::start(&[]));
    let servers = ["--server", &nobody.address, "--server", &server.address];
    let ran = run(
        &[&["solve", "--retry-for=0s", UNIQUE][..], &servers].concat(),
        "",
    );
    assert_eq!((ran.code, ran.lines()), (0, vec![SOLUTION]));
}

#[test]
fn with_no_server_left_it_says_how_far_it_got() {
    let mut server = Server::start(&[]);
    let mut dialogue =
        Dialogue::start(&["solve", "--retry-for=200ms", "--server", &server.address]);
    assert_eq!([dialogue.ask(UNIQUE), dialogue.ask(UNIQUE)], [SOLUTION; 2]);
    server.kill();
    dialogue.say(UNIQUE);
    assert_eq!(dialogue.hear(), "");
    let words = [&*server.address, "2 boards answered", "stopped at stdin:3"];
    dialogue.finish().assert_trouble(&words);
}

#[test]
fn every_command_names_the_root_cause() {
    let nobody = DeadEnd::new();
    for command in ["solve", "explain", "enumerate", "check", "rate", "hint"] {
        let args = [
            command,
            UNIQUE,
            "--retry-for=0s",
            "--server",
            &nobody.address,
        ];
        run(&args, UNIQUE).assert_trouble(&[&nobody.address, "refused"]);
    }
    run(&["health", &nobody.address], "").assert_trouble(&[&nobody.address, "refused"]);
}

#[test]
fn an_invalid_request_is_not_resent() {
    let server = Server::start(&["--max-count-limit=10"]);
    let args = ["solve", "--count-limit=11", "--server", &server.address];
    run(&args, UNIQUE).assert_trouble(&["InvalidArgument", "count_limit"]);
    let calls = server.metric("grpc_server_started_total", &["SolveBatch"]);
    assert_eq!(calls, 1.0);
}

#[test]
fn an_overloaded_server_is_given_time() {
    let server = Server::start(&["--max-streams=1"]);
    let input = file_of(&boards::variants(HARD, 3, 2_000));
    let ran = run(&["solve", "--server", &server.address], &input);
    assert!(ran == run(&["solve"], &input), "{}", ran.stderr);
}

#[test]
fn a_server_that_stays_overloaded_is_given_up() {
    let server = Server::start(&["--max-streams=1"]);
    let remote = ["--retry-for=300ms", "--server", &server.address];
    let endless = ["enumerate", "--limit=10000000", &".".repeat(81)];
    let mut hog = Dialogue::start(&[&endless[..], &remote].concat());
    hog.hear();
    let ran = run(&[&["solve"][..], &remote].concat(), &mixed().repeat(100));
    ran.assert_trouble(&["Unavailable", "0 boards answered"]);
    assert_eq!(hog.stop_listening("").code, 0);
}

#[test]
fn an_enumeration_resumes_after_a_restart() {
    let mut server = Server::start(&[]);
    let args = ["enumerate", "--limit=50000", &".".repeat(81)];
    let remote = ["--retry-for=1m", "--server", &server.address];
    let mut dialogue = Dialogue::start(&[&args[..], &remote].concat());
    let first = dialogue.hear();
    server.kill();
    let successor = Server::start(&["--listen", &server.address]);
    assert!(first + "\n" + &dialogue.finish().stdout == run(&args, "").stdout);
    assert!(successor.metric("grpc_server_started_total", &["Enumerate"]) > 0.0);
}

#[test]
#[cfg(unix)]
fn health_follows_readiness() {
    let server = Server::start(&["--shutdown-delay=1m"]);
    let port = server.address.rsplit(':').next().unwrap();
    for address in [
        &server.address,
        &server.health_address,
        &format!("localhost:{port}"),
    ] {
        let ran = run(&["health", address], "");
        assert_eq!((ran.code, ran.lines()), (0, vec!["ready"]));
    }
    server.signal("TERM");
    let mut asks = std::iter::repeat_with(|| run(&["health", &server.address], "")).take(1_000);
    let draining = asks.find(|ran| ran.code != 0).unwrap();
    assert_eq!((draining.code, draining.lines()), (1, vec!["not ready"]));
}

#[test]
fn calls_shrink_to_what_the_server_takes() {
    let input = file_of(&boards::variants(UNIQUE, 4, 3_000));
    for limit in [
        "--max-boards=500",
        "--max-boards=7",
        "--max-message-bytes=20kB",
    ] {
        let server = Server::start(&[limit]);
        for command in [&["solve"][..], &["check", UNIQUE]] {
            let ran = run(&[command, &["--server", &server.address]].concat(), &input);
            assert!(ran == run(command, &input), "{limit}: {}", ran.stderr);
        }
    }
    let server = Server::start(&["--max-message-bytes=50"]);
    run(&["solve", "--server", &server.address], &input).assert_trouble(&["max-message-bytes"]);
}

#[test]
fn health_takes_its_address_as_the_other_commands_do() {
    let server = Server::start(&[]);
    let ran = run(&["health", "--server", &server.address], "");
    assert_eq!((ran.code, ran.lines()), (0, vec!["ready"]));
}

#[test]
fn a_connection_that_the_server_retires_is_no_failure() {
    let server = Server::start(&["--max-connection-age=100ms"]);
    let mut dialogue = Dialogue::start(&["solve", "--retry-for=0s", "--server", &server.address]);
    for _ in 0..3 {
        assert_eq!(dialogue.ask(UNIQUE), SOLUTION);
        while server.metric("sudokud_connections", &[]) > 0.0 {}
    }
    assert_eq!(dialogue.finish().code, 0);
}

#[test]
#[cfg(unix)]
fn a_server_that_is_shutting_down_gets_no_new_work() {
    let server = Server::start(&["--shutdown-delay=1m"]);
    server.signal("TERM");
    while run(&["health", &server.address], "").code == 0 {}
    let args = ["solve", "--retry-for=0s", "--server", &server.address];
    run(&args, UNIQUE).assert_trouble(&["shutting down"]);
}
