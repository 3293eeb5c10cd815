//! Files of attempts, whose records must keep their places.

use super::{PUZZLE, Reader, SOLUTION};
use crate::field::parse_field;

fn fill(template: &str) -> String {
    template.replace("$P", PUZZLE).replace("$S", SOLUTION)
}

/// `P` or `S` for each board, `!` for damage, and `?` for a refusal that names the flag.
fn attempts(template: &str) -> String {
    let letter =
        |item: Result<crate::Record, crate::ReadError>| match item.map(|record| record.board) {
            Ok(Ok(board)) if board.to_string() == SOLUTION => 'S',
            Ok(Ok(_)) => 'P',
            Ok(Err(_)) => '!',
            Err(error) if error.to_string().contains("--attempt-column") => '?',
            Err(_) => 'E',
        };
    Reader::for_attempts(fill(template).as_bytes())
        .map(letter)
        .collect()
}

#[test]
fn the_puzzle_never_stands_in_for_the_attempt() {
    for (template, expected) in [
        ("$S\n$P", "SP"),
        (
            "puzzle,prediction\n$P,\n$P,$S\n$P,oops\n$P\n,\n$P,$S",
            "!S!!!S",
        ),
        ("puzzle,solution,prediction\n$P,$S,$P", "P"),
        ("board,outcome,solution,solution_count\n$P,unique,$S,1", "S"),
        ("id,board\n1,$S", "S"),
        ("id,puzzle\n1,$P", "?"),
        ("a,b\n$P,$S", "?"),
        ("$P $S", "?"),
        ("123e4567-e89b-12d3-a456-426614174000,$S", "S"),
        (
            "puzzle: $P\nanswer: $S\npuzzle: $P\npuzzle: $P\nanswer: $S",
            "S!S",
        ),
        (
            "<a><puzzle>$P</puzzle><answer>no</answer><puzzle>$P</puzzle><answer>$S</answer></a>",
            "!S",
        ),
        ("puzzle,output,response\n$P,$S,$S", "?"),
        (
            "{\"output\":\"$S\"}\n{\"board\":\"$P\"}\n{\"puzzle\":\"$P\",\"output\":\"no\"}",
            "S!!",
        ),
        (
            "{\"puzzle\":\"$P\"}\n{\"puzzle\":\"$P\",\"answer\":\"$S\"}",
            "!S",
        ),
        ("{\"a\":\"$P\",\"b\":\"$S\"}", "?"),
        (r#"{"output":"Puzzle: $P\nSolution: $S"}"#, "S"),
        (r#"{"output":"Puzzle: $P\nSolution: $S5"}"#, "!"),
        (r#"{"output":"$P $S"}"#, "!"),
        ("id,output\n1,The solution of $P is $S", "S"),
        ("solution,llm\n,$S", "?"),
        ("solution,copy\n$S,$S", "S"),
        (r#"{"solution":"$S","copy":"$S"}"#, "S"),
        ("[[1,\"$P\",\"$S\"]]", "?"),
        ("<a><puzzle>$P</puzzle><answer>$S</answer></a>", "S"),
    ] {
        assert_eq!(attempts(template), expected, "{template}");
    }
}

#[test]
fn a_record_names_the_first_line_passed_over_before_it() {
    let grid = super::rows(PUZZLE).join("\n");
    for (template, expected) in [
        (
            "$S\n\n\n$S\n$S\n# note\n$S",
            &[None, Some(2), None, None][..],
        ),
        ("Sorry, no answer.\n$S", &[Some(1)]),
        ("id,answer\n1,$S\n\n2,$S", &[None, Some(3)]),
        ("answer\n$S", &[None]),
        (
            "{\"output\":\"$S\"}\n\n{\"output\":\"$S\"}",
            &[None, Some(2)],
        ),
        ("\n[\n\"$S\",\n\n\"$S\"]", &[None, None]),
        (
            &format!("Title\n{grid}\n\n{grid}\n\n$S"),
            &[None, None, Some(21)],
        ),
    ] {
        let text = fill(template);
        let found =
            Reader::for_attempts(text.as_bytes()).map(|record| record.unwrap().skipped_before);
        assert_eq!(found.collect::<Vec<_>>(), expected, "{template}");
    }
}

#[test]
fn a_field_is_exactly_one_board() {
    let rows = super::rows(PUZZLE);
    for text in [
        fill(" $P "),
        format!("Here it is:\n{}\nDone", rows.join("\n")),
        format!("{rows:?}"),
    ] {
        assert_eq!(
            parse_field(&text, Default::default()).unwrap().to_string(),
            PUZZLE
        );
    }
    for text in ["", "no idea", &PUZZLE[1..], &fill("$P\n$S")] {
        assert!(parse_field(text, Default::default()).is_err(), "{text}");
    }
}
