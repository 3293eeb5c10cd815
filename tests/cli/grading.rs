//! `check` on the replies of language models.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Folder, HARD, SOLUTION, TWO_SOLUTIONS, UNIQUE, run};
use crate::support::Server;
use crate::support::shared::shared;

const SMALL: &str = "12.4.4122.43432.";
const SMALL_SOLUTION: &str = "1234341221434321";

/// The solution with r1c3 and r1c4, which are blanks of the puzzle, swapped.
fn wrong() -> String {
    SOLUTION.replacen("46", "64", 1)
}

fn verdicts(file: &str, contents: &str, flags: &[&str]) -> Vec<String> {
    let ran = Folder::with(&[(file, contents)]).run(&[&["check", file], flags].concat());
    assert!(ran.code < 2, "{}", ran.stderr);
    let verdict = |line: &str| line.split('\t').next().unwrap().to_owned();
    ran.stdout.lines().map(verdict).collect()
}

#[test]
fn a_results_file_gets_verdicts_scores_and_a_summary_here_and_on_a_server() {
    let rows = [
        (
            UNIQUE,
            format!("<think>{}</think><answer>{SOLUTION}</answer>", wrong()),
        ),
        (
            UNIQUE,
            format!("<think>{SOLUTION}</think><answer>{}</answer>", wrong()),
        ),
        (UNIQUE, format!("{}.", &SOLUTION[..80])),
        (UNIQUE, format!("It is _{}.", &SOLUTION[1..])),
        (SMALL, "1 2 3 4\n_ 4 1 2\n2 _ 4 3\n4 3 2 1".into()),
        (TWO_SOLUTIONS, TWO_SOLUTIONS.into()),
        (&UNIQUE[1..], SOLUTION.into()),
    ];
    let row =
        |(puzzle, response)| json!({"puzzle": puzzle, "response": response}).to_string() + "\n";
    let folder = Folder::with(&[("results.jsonl", &rows.map(row).concat())]);
    let server = Server::start(&[]);
    for flags in [vec![], vec!["--server", &server.address]] {
        let ran =
            folder.run(&[&["check", "results.jsonl", "--format", "jsonl"], &flags[..]].concat());
        let grade = |it: &Value| {
            let score = it["score"]
                .as_f64()
                .map(|it| (it * 1000.0).round() / 1000.0);
            json!([it["verdict"], score, it["found"]])
        };
        assert_eq!(
            Vec::from_iter(ran.json().iter().map(grade)),
            [
                json!(["complete", 1.0, SOLUTION]),
                json!(["rule_broken", 0.961, wrong()]),
                json!(["malformed", 0.0, null]),
                json!(["on_track", 0.981, format!(".{}", &SOLUTION[1..])]),
                json!(["on_track", 0.5, "1234.4122.434321"]),
                json!(["on_track", null, TWO_SOLUTIONS]),
                json!(["malformed", null, null]),
            ]
        );
        let end = "1 rule_broken, 3 on_track, 1 complete, 2 malformed; mean score 0.6883, leaving out 2 with no score\n";
        assert!(ran.stderr.ends_with(end), "{}", ran.stderr);
        assert_eq!(ran.code, 1);
    }
    assert_eq!(
        folder.run(&["check", "results.jsonl", "--quiet"]).stderr,
        ""
    );
}

#[test]
fn results_are_read_as_evaluation_tools_write_them() {
    let reply = |grid: &str| format!("<think>No, \"1\".</think>\nIt is:\n{grid}");
    let shapes: [fn(&str, &str, &str) -> Value; 11] = [
        |puzzle, solution, reply| json!({"puzzle": puzzle, "response": {"status_code": 200, "body": {"choices": [{"message": {"content": reply, "reasoning_content": solution}}]}}}),
        |puzzle, solution, reply| json!({"puzzle": puzzle, "response": {"candidates": [{"content": {"parts": [{"text": solution, "thought": true}, {"text": reply}]}}]}}),
        |puzzle, solution, reply| json!({"puzzle": puzzle, "output": {"role": "assistant", "content": [{"type": "thinking", "thinking": solution}, {"type": "text", "text": reply}]}}),
        |puzzle, solution, reply| json!({"puzzle": puzzle, "reasoning_output": solution, "output": reply}),
        |puzzle, solution, reply| json!({"question": puzzle, "answer": solution, "prediction": reply}),
        |puzzle, solution, reply| json!({"doc": {"puzzle": puzzle}, "target": solution, "resps": [[reply]]}),
        |puzzle, _, reply| json!({"prompt": format!("Solve this with the digits 1-4.\n{puzzle}\n"), "completion": reply}),
        |puzzle, _, reply| json!({"puzzle": puzzle, "completion": [{"role": "assistant", "content": reply}]}),
        |puzzle, _, reply| json!({"messages": [{"role": "user", "content": puzzle}, {"role": "assistant", "content": reply}]}),
        |puzzle, _, reply| json!({"puzzle": puzzle, "response": {"choices": [{"message": {"content": reply}}]}}),
        |puzzle, _, reply| json!({"model": "m", "puzzle": puzzle, "generated_text": reply}),
    ];
    let cases = [
        (SMALL, SMALL_SOLUTION, reply(SMALL_SOLUTION)),
        (UNIQUE, SOLUTION, reply(&wrong())),
        (UNIQUE, SOLUTION, format!("<think>{SOLUTION}")),
        (SMALL, SMALL_SOLUTION, String::new()),
    ];
    let expected = ["complete", "rule_broken", "malformed", "malformed"];
    for shape in shapes {
        let rows = Vec::from_iter(cases.iter().map(|it| shape(it.0, it.1, &it.2)));
        let lines = String::from_iter(rows.iter().map(|it| format!("{it}\n")));
        assert_eq!(verdicts("r.jsonl", &lines, &[]), expected, "{lines}");
        let whole = format!("{:#}", json!({"model": "m", "results": rows}));
        assert_eq!(verdicts("r.json", &whole, &[]), expected, "{whole}");
    }
    let row = |it: &(&str, &str, String)| {
        format!("{},{},\"{}\"\n", it.0, it.1, it.2.replace('"', "\"\""))
    };
    let table = format!(
        "puzzle,solution,output\n{}",
        String::from_iter(cases.iter().map(row))
    );
    assert_eq!(verdicts("r.csv", &table, &[]), expected);
    assert_eq!(
        verdicts("r.csv", &table, &["--attempt-column", "Output"]),
        expected
    );
}

#[test]
fn a_solution_is_not_graded_in_place_of_replies_that_have_no_grid() {
    let row = json!({"puzzle": UNIQUE, "solution": SOLUTION, "llm": "I cannot do this."});
    let ran = Folder::with(&[("r.jsonl", &row.to_string())]).run(&["check", "r.jsonl"]);
    ran.assert_trouble(&["--attempt-column"]);
}

#[test]
fn several_samples_in_a_row_are_refused() {
    let row = json!({"puzzle": UNIQUE, "responses": ["no", format!("It is {SOLUTION}")]});
    assert_eq!(verdicts("r.jsonl", &row.to_string(), &[]), ["malformed"]);
}

#[test]
fn a_reply_may_be_a_whole_file_a_line_or_an_argument() {
    let reply = format!(
        "<think>\n{SOLUTION}\n</think>\n<answer>\n{}\n</answer>\n",
        wrong()
    );
    let lines = format!("<answer>{SOLUTION}</answer>\n{}\n", reply.replace('\n', ""));
    let short = format!("The solution is {}.\n", &SOLUTION[..80]);
    let folder = Folder::with(&[("reply", &reply), ("lines", &lines), ("short", &short)]);
    for (attempts, expected) in [
        ("reply", &["rule_broken"][..]),
        (&reply, &["rule_broken"]),
        ("lines", &["complete", "rule_broken"]),
        ("short", &["malformed"]),
    ] {
        let ran = folder.run(&["check", UNIQUE, attempts]);
        let verdicts = ran.stdout.lines().map(|it| it.split('\t').next().unwrap());
        assert_eq!(
            Vec::from_iter(verdicts),
            expected,
            "{attempts}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_pipe_that_lacks_a_line_gets_no_verdict_for_a_wrong_pair() {
    let other: String = UNIQUE.chars().rev().collect();
    let other_solution: String = SOLUTION.chars().rev().collect();
    let attempts = format!("{SOLUTION}\n{other_solution}\n{SOLUTION}\n{SOLUTION}\n");
    let folder = Folder::with(&[("attempts", &attempts)]);
    let path = folder
        .command(&[])
        .get_current_dir()
        .unwrap()
        .join("attempts");
    let check = |puzzles: &[&str]| {
        run(
            &["check", "-", path.to_str().unwrap()],
            &(puzzles.join("\n") + "\n"),
        )
    };

    let ran = check(&[UNIQUE, HARD, HARD]);
    assert_eq!((ran.code, ran.lines()), (2, vec!["complete"]));
    // An attempt that is far from its own puzzle gets its verdict, once the files agree again.
    let ran = check(&[UNIQUE, HARD, UNIQUE, UNIQUE]);
    assert_eq!((ran.code, ran.lines().len()), (1, 4));
    let ran = check(&[UNIQUE, &other, UNIQUE, HARD]);
    assert_eq!((ran.code, ran.lines().len()), (2, 3));
}

#[test]
#[ignore = "needs the public data in SUDOKUD_SHARED"]
fn every_right_reply_of_a_model_is_complete_and_no_other() {
    for name in ["answers/real.jsonl", "answers/shapes.jsonl"] {
        let path = shared(name);
        let graded = run(&["check", path.to_str().unwrap(), "--format", "jsonl"], "").json();
        let rows = fs::read_to_string(&path).unwrap();
        assert_eq!(graded.len(), rows.lines().count());
        for (row, grade) in rows.lines().zip(graded) {
            let label = &serde_json::from_str::<Value>(row).unwrap()["verdict"];
            assert_eq!(
                grade["verdict"] == "complete",
                label == "complete",
                "{name}: {grade}"
            );
            assert_eq!(
                grade["score"] == 1.0,
                label == "complete",
                "{name}: {grade}"
            );
        }
    }
}
