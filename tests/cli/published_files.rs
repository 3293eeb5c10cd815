//! Files as other programs and people save them, each with its entry in an `expected.tsv`.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::run::run;
use crate::support::shared::{read_shared, shared};

type Entry<'a> = BTreeMap<&'a str, &'a str>;

fn is_read(entry: &Entry, records: &[Value]) -> bool {
    let has = |column: &str, key: &str| {
        let expected = entry.get(column).filter(|it| !it.is_empty());
        expected.is_none_or(|it| records[0][key].to_string().trim_matches('"') == *it)
    };
    records.len().to_string() == entry["boards"]
        && records
            .iter()
            .all(|it| it["outcome"] == "unique" || it["outcome"] == "multiple")
        && has("first_solution", "solution")
        && has("first_board", "board")
        && has("first_id", "id")
}

/// Each board has its record, and any that is not refused has one solution. A full grid that no
/// name calls a solution may follow as a board of its own.
fn is_reported(entry: &Entry, records: &[Value]) -> bool {
    let is_malformed = |it: &Value| it["outcome"] == "malformed";
    let boards = records
        .iter()
        .filter(|it| is_malformed(it) || it["board"] != it["solution"]);
    let is_first_right =
        is_malformed(&records[0]) || records[0]["solution"] == entry["first_solution"];
    boards.count().to_string() == entry["boards"]
        && is_first_right
        && records.iter().any(is_malformed)
        && records
            .iter()
            .all(|it| is_malformed(it) || it["outcome"] == "unique")
}

fn check_folder(folder: &str) {
    let listing = read_shared(&format!("{folder}/expected.tsv"));
    let mut lines = listing.lines().map(|it| it.split('\t'));
    let header = lines.next().unwrap();
    let entries: Vec<Entry> = lines
        .map(|fields| header.clone().zip(fields).collect())
        .collect();
    assert!(!entries.is_empty());
    for entry in entries {
        let path = shared(folder).join(entry["file"]);
        let mut args = vec!["solve", "--format=jsonl", path.to_str().unwrap()];
        args.extend(
            entry
                .get("arguments")
                .into_iter()
                .flat_map(|it| it.split_whitespace()),
        );
        let ran = run(&args, "");
        let records = ran.json();
        let holds = match entry.get("must").copied().unwrap_or("read") {
            "read or report" if records.is_empty() => ran.code == 2,
            _ if records.is_empty() || ran.code == 2 => false,

            "read" => is_read(&entry, &records),
            "report" => is_reported(&entry, &records),
            _ => is_read(&entry, &records) || is_reported(&entry, &records),
        };
        assert!(holds, "{folder}/{}: {ran:?}", entry["file"]);
    }
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn files_of_classic_boards_hold() {
    [
        "formats",
        "formats/pencilmarks",
        "formats/reported",
        "files",
    ]
    .into_iter()
    .for_each(check_folder);
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn files_of_variants_hold() {
    ["variants/formats", "files/variants"]
        .into_iter()
        .for_each(check_folder);
}
