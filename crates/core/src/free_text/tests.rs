//! Replies of many shapes, for every size.

use super::final_grid;
use crate::puzzle::{Puzzle, Rules, symbol};

/// The rows of a grid that need not follow any rule, and has no blank.
fn random_grid(size: usize, rng: &mut fastrand::Rng) -> Vec<Vec<u8>> {
    let mut row = || Vec::from_iter((0..size).map(|_| rng.u8(1..=size as u8)));
    // Its first cell is neither the number of a row nor the start of a header.
    let mut rows = Vec::from_iter((0..size).map(|_| row()));
    rows[0][0] = 2;
    rows
}

fn symbols(row: &[u8]) -> String {
    row.iter().map(|&it| char::from(symbol(it))).collect()
}

/// The ways to write a grid: what stands before it, around each row, between cells, and after it.
/// `#` is the number of a row.
#[rustfmt::skip]
const LAYOUTS: [[&str; 5]; 19] = [
    ["", "", " ", "\n", ""],
    ["", "", " ", "  \r\n", ""],
    ["", "", ", ", "\n", ""],
    ["", "**", "** **", "**\n", ""],
    ["", "| ", " | ", " |\n|---|---|\n", ""],
    ["┌──┐\n", "│ ", " │ ", " │\n", "└──┘"],
    ["```text\n", "", "\t", "\n", "```"],
    ["[", "[", ",", "],", "]"],
    ["[\n", "  [\n    ", ",\n    ", "\n  ],\n", "]"],
    ["grid = np.array([\n", "[", " ", "],  # a row\n", "])"],
    ["", "Row #: ", " ", "\n", ""],
    ["", "- **Row #**: [", ", ", "]\n", ""],
    ["", "第#行：", "，", "\n", ""],
    ["", "#. ", " ", "\n", ""],
    ["", "R# | ", " ", "\n", ""],
    ["{", "\"row#\": [", ", ", "], ", "}"],
    ["$$\\begin{array}{|c|c|}\\hline\n", "\\textcolor{red}{", "} & \\mathbf{", "} \\\\ \\hline\n", "\\end{array}$$"],
    ["<table>", "<tr><td>", "</td><td class=\"a\">", "</td></tr>", "</table>"],
    ["\"", "", " ", "\\n", "\""],
];

/// `grid` in each layout, in numbers and in symbols, and as strings.
fn spellings(grid: &[Vec<u8>]) -> Vec<String> {
    let strings = Vec::from_iter(grid.iter().map(|it| symbols(it)));
    let mut all = vec![
        strings.concat(),
        strings.join("\n"),
        strings.join(" "),
        format!("{strings:?}"),
    ];
    for [start, before, between, after, end] in LAYOUTS {
        for cell in [|it: &u8| it.to_string(), |it: &u8| symbols(&[*it])] {
            let row = |(row, number): (&Vec<u8>, usize)| {
                let cells = Vec::from_iter(row.iter().map(cell)).join(between);
                format!("{}{cells}{after}", before.replace('#', &number.to_string()))
            };
            all.push(format!(
                "{start}{}{end}",
                String::from_iter(grid.iter().zip(1..).map(row))
            ));
        }
    }
    all
}

/// `$A` is the final answer, and `$D` a draft.
#[rustfmt::skip]
const REPLIES: [&str; 32] = [
    "$A",
    "Step 1: r1c1 is 4, since 1, 2 and 3 are taken.\n\nThe 9x9 grid is:\n$A\n\nAll 3 rules hold.",
    "$D\n\nWait, that is wrong. Again:\n\n$A",
    "$D\n\n$A",
    "$D\nAfter fixing box 1, as a code block:\n$A",
    "$A\nConfidence:\n100%",
    "$A\n\nFinal answer: the grid is valid.",
    "analysisTry\n$D\nassistantfinal$A",
    "◁think▷$D◁/think▷$A",
    "<answer>$A</answer> I put it in <answer> as asked.",
    "$A\n\nThe top left box:\n```\n1 2\n3 4\n```",
    "<think>$D</think>$A",
    "<THINK>\n$D\n</THINK>\n\n<Answer>$A</Answer>\n$D",
    "$D\n</think>\n$A",
    "<think><answer>$D</answer></think>\n$A",
    "<think>$D</think><answer>$A</answer><think><answer>$D</answer></think>",
    "<think>$D\n<answer>$A</answer><|endoftext|>",
    "<think><answer>$D</answer><answer>$A</answer>\n</think>",
    "<thinking><reflection>no</reflection>$D</thinking>\n$A",
    "<answer>$D</answer> No:\n<answer>\n$A",
    "<answer>$A</answer> It is in <answer></answer> tags, and in no `\\boxed{}`.",
    "$D\n\nSo $\\boxed{$A}$. Compare:\n$D",
    "The first cell is \\boxed{3}.\n\n$A",
    "$A</answer>\n$D",
    "[THINK]$D[/THINK]$A",
    "<|channel|>analysis<|message|>$D<|end|><|channel|>final<|message|>$A<|return|>",
    "<start_working_out>$D<end_working_out><SOLUTION>$A</SOLUTION>",
    "<|begin_of_thought|>$D<|end_of_thought|><|begin_of_solution|>$A<|end_of_solution|>",
    "$A\n\n1. Rows have 1-9.\n2. So do columns.",
    "$A\n\n**Final Answer:** the grid above.",
    "$D\n\n### Final answer:\n$A\n\nBox 1:\n1 2\n3 4",
    "$D\n\nSo we get:\n\n$A\n...",
];

/// These have a draft, and no final answer. `$S` is the start of one.
#[rustfmt::skip]
const DRAFTS_ONLY: [&str; 19] = [
    "<think>$D",
    "<think>$D</think>I could not solve it.",
    "<think><answer>$D</answer> Let me check",
    "<think><answer>$D</answer></think>Sorry.",
    "$D</think>",
    "$D\n<reflection>no</reflection></think>I give up.",
    "analysisTry\n$D",
    "$D\n\n## Final Answer\nThere is no solution.",
    "$D\nANSWER: I have shown that it is unsolvable.",
    "$D\n最终答案：无解",
    "$D\nNo. Here is the corrected grid:\n```text\n",
    "$D\nNo, corrected:\n$S\n\nI hope that this helps.",
    "$D\n<answer></answer>",
    "$D\n<answer>none</answer>",
    "<answer>$D</answer><answer>$S",
    "$D\n\\boxed{\\text{no solution}}",
    "$D\n\nThat is wrong. The right one is:\n$S",
    "$D\n\nFinal answer: I do not know.",
    "<answer>$S</answer>\n$D",
];

fn found(size: usize, text: &str) -> Result<String, String> {
    let puzzle = Puzzle::new(Rules::new(size).unwrap());
    let grid = final_grid(&puzzle, text);
    grid.map(|it| it.to_string()).map_err(|it| it.to_string())
}

#[test]
fn the_final_answer_is_found_in_any_layout_and_a_draft_never() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut failures = Vec::new();
    for size in [4, 6, 9, 12, 16, 25] {
        let [answer, draft] = [(); 2].map(|()| random_grid(size, &mut rng));
        let (expected, drafts) = (symbols(&answer.concat()), spellings(&draft));
        for (layout, spelt) in spellings(&answer).iter().enumerate() {
            let start = String::from_iter(spelt.chars().take(spelt.chars().count() * 2 / 3));
            let fill = |template: &str| {
                let text = template
                    .replace("$A", "\0A")
                    .replace("$D", "\0D")
                    .replace("$S", "\0S");
                text.replace("\0A", spelt)
                    .replace("\0D", &drafts[layout])
                    .replace("\0S", &start)
            };
            let wrong = REPLIES
                .iter()
                .filter(|it| found(size, &fill(it)).as_ref() != Ok(&expected));
            let graded = DRAFTS_ONLY
                .iter()
                .filter(|it| found(size, &fill(it)).is_ok());
            failures.extend(
                wrong
                    .chain(graded)
                    .map(|it| format!("{size} {layout} {it:?}")),
            );
        }
    }
    assert!(
        failures.is_empty(),
        "{:#?}",
        &failures[..failures.len().min(20)]
    );
}

#[test]
fn small_replies_give_their_grid_or_its_fault() {
    const GRID: Result<&str, &str> = Ok("2134341212434321");
    for (text, expected) in [
        ("It is 2134341212434321.", GRID),
        (
            "Is it 2134341212434321? No: 2134341212434312 is.",
            Ok("2134341212434312"),
        ),
        (
            "It is 213434121243432.",
            Err("expected 16 cells in the final answer, found 15"),
        ),
        ("It is 2.3434121243432.", Ok("2.3434121243432.")),
        ("213.\n3412\n1243\n4321.", Ok("213.341212434321")),
        ("2 _ 3 4\n3 4 ? 2\n1 x 4 3\n0 3 . 1", Ok("2.3434.21.43.3.1")),
        ("２１３４ ３４１２ １２４３ ４３２１。", GRID),
        (
            "  1 2 3 4\n  -------\n1|2 1 3 4\n2|3 4 1 2\n3|1 2 4 3\n4|4 3 2 1",
            GRID,
        ),
        (
            "|1|2|3|4|\n|-|-|-|-|\n|2|1|3|4|\n|3|4|1|2|\n|1|2|4|3|\n|4|3|2|1|",
            GRID,
        ),
        ("A 2 1 3 4\nB 3 4 1 2\nC 1 2 4 3\nD 4 3 2 1", GRID),
        ("21 | 34\n34 | 12\n___________\n12 | 43\n43 | 21", GRID),
        (
            "2134 3412 1243 4321\nRow 1: 1 2 3 4 ✓\nRow 2: 1 2 3 4 ✓\nRow 3: 1 2 3 4 ✓\nRow 4: 1 2 3 4 ✓",
            GRID,
        ),
        (
            "Row 1: 2 1 3 4 ✓\nRow 2: 3 4 1 2 ✓\nRow 3: 1 2 4 3 ✓\nRow 4: 4 3 2 1 ✓",
            GRID,
        ),
        (
            "2134 3412 1243 4321\nChecking the columns:\n```text\n1. 2314\n2. 1423\n3. 3142\n4. 4231\n```",
            GRID,
        ),
        (
            "2134 3412 1243 4321\nCol 1: 2314\nCol 2: 1423\nCol 3: 3142\nCol 4: 4231",
            GRID,
        ),
        (
            r#"{"answer": "2134341212434321", "puzzle": "2..4341212434321"}"#,
            GRID,
        ),
        (
            r#"{"grid": "2134341212434321", "reasoning": "not \"1234341221434321\""}"#,
            GRID,
        ),
        (
            r#"{"draft": "2134341212434321", "solution": null}"#,
            Err("the marked answer has no grid"),
        ),
        (
            "2 1 3\n4 3 4 1 2\n1 2 4 3\n4 3 2 1",
            Err("expected 4 cells in row 1 of the final answer, found 3"),
        ),
        (
            "2134\n3412\n1243\n4321\n1234",
            Err("expected 16 cells in the final answer, found 20"),
        ),
        (
            "2134 3412 1253 4321",
            Err("the final answer has 5 at r3c3, and the highest digit is 4"),
        ),
        (
            "<think>2134341212434321</think>",
            Err("the text has no grid outside its reasoning"),
        ),
        (
            "2134 3412 1243 4321\nCheck:\nRow 1: 2 1 3 4\nRow 2: 3 4",
            GRID,
        ),
        (
            "2134 3412 1243 4321\nBy columns, that is\n2314\n1423\n3142\n4231",
            GRID,
        ),
        (
            "2134 3412 1243 4321\nTwo rows again:\n2134\n3412\nAll is well.",
            GRID,
        ),
        (
            "1234 3412 2143 4321\nNo:\nRow 1: 2134 ✓\nRow 2: 3412 ✓\nRow 3: 1243 ✓\nRow 4: 4321 ✓",
            GRID,
        ),
        (
            "1行目: 2..4 → 2134\n2行目: 3.1. -> 3412\n3행: 1243\n4행: 4321",
            GRID,
        ),
        ("", Err("the text has no grid")),
    ] {
        assert_eq!(
            found(4, text).as_deref().map_err(String::as_str),
            expected,
            "{text}"
        );
    }
}

#[test]
fn the_puzzle_said_again_is_the_answer_only_if_there_is_no_other() {
    let puzzle = Puzzle::from_text(Rules::new(4).unwrap(), "2..4341212434321", "").unwrap();
    let found = |text| final_grid(&puzzle, text).unwrap().to_string();
    assert_eq!(
        found("2134341212434321 solves 2..4341212434321"),
        "2134341212434321"
    );
    assert_eq!(found("I have 2..4341212434321"), "2..4341212434321");
}

/// Each would take minutes if some step went back over the text for each piece.
#[test]
fn long_runs_of_any_piece_are_read_in_one_pass() {
    #[rustfmt::skip]
    const PIECES: [&str; 20] = [
        "<think>", "</think>", "<answer>", "</answer>", "\\boxed{", "\"answer\":[", "\"reason\":[", "<", "<a ",
        "\\color{", "1", "1 ", "1\n\n", "1 2 3 4 a ", "1 2 3 4:", "a:", "Final answer: ", ". ", "行", "1234]",
    ];
    for piece in PIECES {
        let text = piece.repeat(40_000) + "\nSo:\n</think><answer>1234</answer>";
        assert!(found(4, &text).is_err(), "{piece}");
        assert!(
            found(4, &piece.repeat(40_000)).is_err() || piece.starts_with("1 2"),
            "{piece}"
        );
    }
}

#[test]
fn any_mixture_of_pieces_gives_a_grid_of_the_size_or_a_short_message() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut pieces = Vec::from_iter(
        LAYOUTS
            .into_iter()
            .flatten()
            .chain(REPLIES)
            .chain(DRAFTS_ONLY),
    );
    pieces.extend(
        [
            "1",
            "2.",
            "99",
            "1234",
            "1 2 3 4",
            ".",
            "?",
            "é",
            "\"answer\":",
            "\\",
            "<",
        ]
        .repeat(20),
    );
    for _ in 0..20_000 {
        let text =
            String::from_iter((0..rng.usize(..40)).map(|_| pieces[rng.usize(..pieces.len())]));
        let size = [4, 4, 10][rng.usize(..3)];
        match found(size, &text) {
            Ok(grid) => assert_eq!(grid.len(), size * size),
            Err(cause) => assert!(cause.len() < 100),
        }
    }
}
