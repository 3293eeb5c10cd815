//! `solve` as part of a pipeline: order, promptness and closed pipes.

use crate::run::*;

#[test]
fn output_keeps_input_order_for_any_number_of_workers() {
    // The lines repeat with a period that no batch has, and the malformed ones are numbered.
    let input = [mixed().repeat(20), lines(&[HARD])].concat().repeat(100);
    let solve = |workers| run(&["solve", "--format=jsonl", "--workers", workers], &input);
    let alone = solve("1");
    let records = alone.json();
    assert_eq!(records.len(), input.lines().count());
    for ((record, board), line) in records.iter().zip(input.lines()).zip(1..) {
        assert_eq!(record["line"], line);
        assert_eq!(
            record["board"].as_str(),
            Some(board).filter(|it| it.len() == 81)
        );
        assert_eq!(record["solution"] == SOLUTION, board == UNIQUE);
    }
    assert!(solve("2") == alone && solve("9") == alone);
}

#[test]
fn somebody_who_waits_is_answered_at_once() {
    let mut dialogue = Dialogue::start(&["solve"]);
    for _ in 0..20 {
        assert_eq!(dialogue.ask(UNIQUE), SOLUTION);
        assert!(dialogue.ask(&UNIQUE[..80]).starts_with("malformed"));
    }
    assert_eq!(dialogue.finish().code, 1);
}

#[test]
fn a_typed_grid_is_answered_after_its_ninth_row() {
    let mut dialogue = Dialogue::start(&["solve"]);
    (0..9).for_each(|row| dialogue.say(&UNIQUE[9 * row..][..9]));
    assert_eq!(dialogue.hear(), SOLUTION);
    assert_eq!(dialogue.finish().code, 0);
}

#[test]
fn an_argument_is_answered_before_standard_input_is_read() {
    let mut dialogue = Dialogue::start(&["solve", UNIQUE, "-"]);
    assert_eq!(dialogue.hear(), SOLUTION);
    assert_eq!(dialogue.ask(UNSOLVABLE), "unsolvable\t");
    assert_eq!(dialogue.finish().code, 1);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let empty = ".".repeat(81);
    let endless = ["enumerate", "--limit=1000000000000", &empty];
    for args in [
        &["solve"][..],
        &["explain"],
        &["check", UNIQUE],
        &["rate"],
        &["hint"],
        &["minimize"],
        &["canonicalize"],
        &["convert", "--to=iss"],
        &endless,
    ] {
        let ran = Dialogue::start(args).stop_listening(UNIQUE);
        assert_eq!((ran.code, &*ran.stderr), (0, ""), "{args:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full");
    let mut command = command(&["solve", UNIQUE]);
    Ran::of(command.stdout(full.unwrap()), "").assert_trouble(&["cannot write"]);
}

#[test]
fn a_summary_counts_each_outcome() {
    let summary = run(&["solve", "--summary"], &mixed()).stderr;
    assert!(summary.starts_with("5 boards in "), "{summary}");
    assert!(
        summary.ends_with("/s): 1 unique, 1 multiple, 1 unsolvable, 1 conflict, 1 malformed\n")
    );
}

#[test]
fn the_other_bulk_commands_keep_their_order_on_any_number_of_workers_and_give_a_summary() {
    let input = mixed().repeat(61);
    for (args, summary) in [
        (&["explain"][..], "305 boards in "),
        (&["check", UNIQUE], "305 attempts in "),
        (&["rate"], "305 boards in "),
        (&["hint"], "305 boards in "),
        (&["minimize"], "305 boards in "),
        (&["canonicalize"], "305 boards in "),
    ] {
        let on = |workers| {
            let flags = ["--format=jsonl", "--summary", "--workers", workers];
            run(&[args, &flags].concat(), &input)
        };
        let (alone, many) = (on("1"), on("7"));
        assert!(
            alone
                .json()
                .iter()
                .zip(1..)
                .all(|(record, line)| record["line"] == line)
        );
        assert_eq!((many.code, many.lines().len()), (1, 305));
        assert!(alone.stdout == many.stdout);
        assert!(many.stderr.starts_with(summary), "{}", many.stderr);
        assert!(many.stderr.contains(", 61 malformed"), "{}", many.stderr);
    }
}

#[test]
fn the_other_bulk_commands_answer_somebody_who_waits() {
    for (args, word) in [
        (&["explain", "--format=jsonl"][..], "unique"),
        (&["check", UNIQUE], "on_track"),
        (&["rate"], "easy"),
        (&["hint", "--format=jsonl"], "hidden_single"),
    ] {
        let mut dialogue = Dialogue::start(args);
        (0..3).for_each(|_| assert!(dialogue.ask(UNIQUE).contains(word)));
        assert_eq!(dialogue.finish().code, 0);
    }
}
