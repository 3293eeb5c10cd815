//! Tables and JSON: one record for each row, with flags or without.

use sudokud_formats::{Encoding, Format, Options, Reader, Target};

use super::{PUZZLE, SOLUTION, fill, letters, letters_with};

fn with_id() -> Options {
    Options {
        id_column: Some("id".into()),
        ..Options::default()
    }
}

fn ids(bytes: &[u8], options: Options) -> Vec<String> {
    let records = Reader::with_options(bytes, options).map(Result::unwrap);
    records
        .map(|it| {
            it.board
                .map_or_else(|damage| damage.to_string(), |_| it.id.unwrap().to_string())
        })
        .collect()
}

#[test]
fn a_flag_only_chooses_a_field() {
    let cells: Vec<_> = (0..81).map(|it| format!("c{it}")).collect();
    let spread: Vec<_> = PUZZLE.replace('.', "0").chars().map(String::from).collect();
    let wide = format!("id,{}\n7,{1}\n8,{1}\n", cells.join(","), spread.join(","));
    for template in [
        "id,puzzle\n7,$P\n8,$P",
        "Puzzles, March\n\nID,Puzzle\n7,$P\n\n,\n8,$P\n\n\n",
        "Club puzzles,,\nid,puzzle,solution\n7,$P,$S\n8,$P,",
        "# made by a script, \"do not edit\nid\tpuzzle\n7\t$P\n# more\n8\t$P",
        "```csv\nid,puzzle\n7,$P\n8,$P\n```",
        "sep=;\nid;quiz\n7;$P\nid;quiz\n8;$P",
        "| id | puzzle |\n|----|:---|\n|7| $P |\n|8| $P |",
        "id,prompt,answer\n7,\"Fill this in:\n$G\n\",$S\n8,\"Use 1, 2, 3, 4, 5, 6, 7, 8, 9:\n$G\",$S",
        &wide,
        r#"{"count": 2, "data": [{"id": 7, "puzzle": "$P"}, {"id": 8, "puzzle": "$P"}]}"#,
        r#"{"a": {"b": {"x": {"id": 7, "grid": "$P"}, "y": {"id": 8, "grid": "$P"}}}}"#,
        "{\"id\":7,\"data\":{\"puzzle\":\"$P\"}}\n{\"data\":{\"puzzle\":\"$P\"},\"id\":8}",
        "Export of May\n[{\"Id\": 7, \"board\": \"$P\"},\n{\"Id\": 8, \"board\": \"$P\"}]",
    ] {
        assert_eq!(letters(template), "PP", "{template}");
        assert_eq!(
            ids(fill(template).as_bytes(), with_id()),
            ["7", "8"],
            "{template}"
        );
    }
}

#[test]
fn a_row_gives_one_record_whatever_else_it_holds() {
    let chat = r#"[{"role":"system","content":"Solve."},{"role":"user","content":"Here: $P"},{"role":"assistant","content":"$S"}]"#;
    for row in [
        format!(r#"{{"messages":{chat}}}"#),
        format!(r#"{{"input":{chat},"ideal":"$S"}}"#),
        chat.to_owned(),
        r#"{"conversations":[{"from":"human","value":"$P"},{"from":"gpt","value":"$S"}]}"#.into(),
        r#"{"question":"$P","completions":[{"text":"No."},{"text":"$S"},{"text":"$B"}]}"#.into(),
        r#"{"question":"$P","expected_answer":"$S","model_answer":"$B"}"#.into(),
        r#"{"prompt":"As in $B, solve $P","puzzle":"$P"}"#.into(),
        r#"[3,"$P","$S"]"#.into(),
        r#"["a3","$P","$S","easy"]"#.into(),
        r#"{"puzzle":"$P","gpt4":"$S","llama3":"$S","step1":"$B","step2":"$B"}"#.into(),
        r#"{"puzzle":{"value":"$P"},"reference":{"value":"$S"}}"#.into(),
        r#"{"doc":{"puzzle":"$P"},"resps":[["$S"]],"samples":["$B","$S"]}"#.into(),
        r#"{"a":{"b":{"c":{"puzzle":"$P"}}}}"#.into(),
        r#"{"chat":[{"role":"User","parts":[{"text":"Solve $P."}]},{"role":"tool"},{"role":"ai","text":"$B"},{"role":"user","text":"Not $S!"}]}"#.into(),
    ] {
        for template in [
            format!("{row}\n{row}"),
            format!("[{row},{row}]"),
            format!(r#"{{"results":[{row},{row}]}}"#),
        ] {
            assert_eq!(letters(&template), "PP", "{template}");
        }
    }
    let attempts = format!("{{\"messages\":{chat}}}");
    let options = Options {
        attempt_column: Some("messages".into()),
        ..crate::attempts()
    };
    assert_eq!(letters_with(&attempts, options), "S");
}

#[test]
fn a_row_with_no_readable_board_keeps_its_place() {
    for (template, expected) in [
        (
            r#"{"a":{"problem":"?"},"b":{"problem":"$P"},"c":null,"d":{"problem":"$P"}}"#,
            "!P!P",
        ),
        (r#"{"1":"$P","2":"lost","3":"$P"}"#, "P!P"),
        (r#"["$P","lost",null,"$P"]"#, "P!!P"),
        (
            r#"{"9f86d081":"$P","deadbeef":"lost","c7d659a2":"$P","feaa0c55":"$P"}"#,
            "P!PP",
        ),
        ("id,note,puzzle\n1,\"nice,$B\n2,\"bad,$B\n3,x,$P", "!!P"),
        (
            r#"{"meta":{"by":"me"},"p1":{"puzzle":"$P"},"p2":{"error":"x"},"p3":null}"#,
            "P!!",
        ),
        (
            r#"{"example":"$B","puzzles":[{"puzzle":"$P"},{"puzzle":""}]}"#,
            "BP!",
        ),
        (
            r#"{"id":{"0":7,"1":8},"puzzle":{"0":"$P","1":null},"filled":{"0":"$S","1":"$S"}}"#,
            "P!",
        ),
        (
            "{\"puzzle\":null,\"samples\":[\"$S\",\"$S\"]}\n{\"puzzle\":\"$P\"}",
            "!P",
        ),
        (
            "source,puzzle\nSudoku Daily,missing\n#a1,$P\n#N/A,$P",
            "!PP",
        ),
        (
            "id,note,puzzle\n1,\"nice one,$B\n2,ok one,$P\n3,\"bad one,$B\n4,x,$P",
            "!P!P",
        ),
        (
            "board,outcome,original,detail\n$B,unique,$B,\n,multiple,$P,",
            "BP",
        ),
        (
            "{\"id\":1}\n{\"solution\":\"$S\"}\n{\"puzzle\":\"$P\",\"solution\":\"$S\"}",
            "!!P",
        ),
        (
            "[\n  {\"puzzle\": \"$P\"},\n  {\"puzzle\": oops},\n  {\n    \"puzzle\" 3\n  },\n  {\"puzzle\": \"$P\"}\n]",
            "P!!P",
        ),
        ("name,solution,puzzle\na,$S,$P\nInkala, Arto,$S,$P", "P!"),
        ("name,puzzle\n\"a,$P\nb,$P\n\"c,$P\nd,$P", "!P!P"),
    ] {
        assert_eq!(letters(template), expected, "{template}");
    }
}

#[test]
fn columns_of_cells_must_be_in_order() {
    let mut names: Vec<_> = (0..81).map(|it| format!("c{it}")).collect();
    names.sort();
    let cells: Vec<_> = PUZZLE.chars().map(String::from).collect();
    assert_eq!(
        letters(&format!("{}\n{}", names.join(","), cells.join(","))),
        "!"
    );
}

#[test]
fn a_named_table_keeps_the_empty_rows_between_others() {
    let options = || Options {
        format: Some(Format::Csv),
        ..Options::default()
    };
    assert_eq!(
        letters_with("puzzle\n\n$P\n\n\"\"\n$P\n\n", options()),
        "!P!!P"
    );
    assert_eq!(letters_with("$P\n$P", options()), "PP");
}

#[test]
fn a_document_of_any_length_is_read_in_pieces() {
    let (count, padding) = (1500, "x".repeat(4000));
    let entry = |it| format!(r#""p{it}":{{"id":{it},"puzzle":"{PUZZLE}","note":"{padding}"}}"#);
    let entries: Vec<_> = (0..count).map(entry).collect();
    let text = format!(r#"{{"name":"x","data":{{{}}}}}"#, entries.join(","));
    assert_eq!(
        ids(text.as_bytes(), with_id()),
        Vec::from_iter((0..count).map(|it| it.to_string()))
    );
}

#[test]
fn each_attempt_has_the_size_of_its_puzzle() {
    let text = format!(
        "size,puzzle,output\n4,.234.412.143.321,\"1234\n3412\n2143\n4321\"\n9,{PUZZLE},{SOLUTION}\n"
    );
    let options = Options {
        target: Target::Both,
        ..Options::default()
    };
    let records = Reader::with_options(text.as_bytes(), options).map(Result::unwrap);
    let attempts: Vec<_> = records
        .map(|it| super::entries(it).unwrap().to_string())
        .collect();
    assert_eq!(attempts, ["1234341221434321", SOLUTION]);
}

#[test]
fn a_bad_byte_matters_only_in_an_id_or_a_board() {
    let file = |id: &[u8]| {
        [
            b"Caf\xe9\nid,puzzle,note\n",
            id,
            b",",
            PUZZLE.as_bytes(),
            b",\xe9",
        ]
        .concat()
    };
    assert_eq!(ids(&file(b"a"), with_id()), ["a"]);
    assert!(ids(&file(b"\xe9\x96"), with_id())[0].contains("--encoding"));
    let encoding = Encoding::for_label(b"latin1");
    assert_eq!(
        ids(
            &file(b"\xe9\x96"),
            Options {
                encoding,
                ..with_id()
            }
        ),
        ["é–"]
    );
    let dotted: Vec<_> = PUZZLE
        .bytes()
        .map(|it| if it == b'.' { 0xb7 } else { it })
        .collect();
    assert!(crate::read(dotted)[0].contains("--encoding"));
}
