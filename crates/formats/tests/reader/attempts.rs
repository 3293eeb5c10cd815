//! Files of attempts, whose records must keep their places.

use super::{attempts, letters_with};

#[test]
fn the_puzzle_never_stands_in_for_the_attempt() {
    for (template, expected) in [
        ("$S\n$P", "SP"),
        ("puzzle,expected_output,output\n$P,$S,I cannot", "!"),
        ("input,output,llm\n$P,$S,$B", "?"),
        (r#"{"output":"The answer is $S."}"#, "S"),
        (r#"{"output":"Answer: **$S**"}"#, "S"),
        (r#"{"choices":[{"message":{"content":"$S"}}]}"#, "S"),
        (
            "puzzle,prediction\n$P,\n$P,$S\n$P,oops\n$P\n,\n$P,$S",
            "!S!!S",
        ),
        ("puzzle,solution,prediction\n$P,$S,$P", "P"),
        ("board,outcome,solution,solution_count\n$P,unique,$S,1", "S"),
        ("id,board\n1,$S", "S"),
        ("id,puzzle\n1,$P", "?"),
        ("a,b\n$P,$S", "?"),
        ("$P $S", "!"),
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
        ("solution,copy\n$S,$S", "?"),
        (r#"{"solution":"$S","copy":"$S"}"#, "?"),
        ("[[1,\"$P\",\"$S\"]]", "!"),
        ("<a><puzzle>$P</puzzle><answer>$S</answer></a>", "S"),
    ] {
        assert_eq!(letters_with(template, attempts()), expected, "{template}");
    }
}
