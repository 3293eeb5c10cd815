//! Puzzles of any size and rules, from the .jsonl files of a folder.

use std::fs;
use std::path::Path;

use serde_json::Value;
use sudokud::formats::Reader;
use sudokud::puzzle::Puzzle;

/// A line of a file, with its puzzle and whether that is unique.
pub struct Case {
    pub line: String,
    pub puzzle: Puzzle,
    pub is_unique: bool,
}

/// The name and the cases of each file, in order of name.
pub fn read_folder(folder: &Path) -> impl Iterator<Item = (String, Vec<Case>)> {
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let mut files =
        Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "jsonl")));
    files.sort();
    files.into_iter().map(|file| {
        let text = fs::read_to_string(&file).unwrap();
        let name = file.file_stem().unwrap().display().to_string();
        (name, text.lines().filter_map(read_case).collect())
    })
}

/// A record has its puzzle as `board` or as `iss`, or else is one. Those that are refused, or have no
/// known outcome, are left out.
fn read_case(line: &str) -> Option<Case> {
    let record: Value = serde_json::from_str(line).unwrap();
    let text = match (&record["board"], record["iss"].as_str()) {
        (Value::Null, iss) => iss.unwrap_or(line).to_owned(),
        (board, _) => board.to_string(),
    };
    let puzzle = Reader::new(text.as_bytes()).next()?.unwrap().board.ok()?;
    (record["outcome"] != "timeout").then(|| Case {
        line: format!("{line}\n"),
        puzzle,
        is_unique: record["outcome"] == "unique",
    })
}
