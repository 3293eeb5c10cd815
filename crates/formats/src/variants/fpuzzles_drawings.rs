//! What an f-puzzles file draws or says in prose, and so may demand without encoding it.

use serde_json::{Map, Value};

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// The sentences that say no more than that it is a Sudoku, after their first word.
const PLAIN_RULES: [&str; 3] = ["sudoku rules apply", "sudoku rules", "rules apply"];

type Object = Map<String, Value>;

/// The keys of `puzzle` that no encoded rule accounts for.
pub(super) fn unaccounted(puzzle: &Object) -> Vec<&'static str> {
    // Setting programs draw the lines and clues of the rules that f-puzzles itself lacks.
    let rules = puzzle
        .iter()
        .filter(|it| !DRAWINGS.contains(&it.0.as_str()));
    let ruled: Vec<_> = rules
        .flat_map(|it| items(it.1))
        .flat_map(|it| items(&it["lines"]))
        .collect();
    let is_accounted_for = |key: &str, entry: &Value| match key {
        "line" => {
            items(&entry["lines"]).all(|it| ruled.iter().take(4096).any(|ruled| *ruled == it))
        }
        "text" => ["skyscraper", "xsum"]
            .iter()
            .filter_map(|&it| puzzle.get(it))
            .flat_map(items)
            .take(4096)
            .any(|clue| {
                clue["value"] == entry["value"] && items(&entry["cells"]).eq([&clue["cell"]])
            }),
        // SudokuPad keeps its notes in cages with no cells.
        "cage" => {
            items(&entry["cells"]).next().is_none()
                && !entry["value"]
                    .as_str()
                    .is_some_and(|it| it.starts_with("rules"))
        }
        _ => false,
    };
    let has_other = |key: &&str| {
        puzzle
            .get(*key)
            .is_some_and(|it| items(it).any(|it| !is_accounted_for(key, it)))
    };
    let mut keys: Vec<_> = DRAWINGS.into_iter().filter(has_other).collect();
    if puzzle
        .get("ruleset")
        .and_then(Value::as_str)
        .is_some_and(|it| !is_plain(it))
    {
        keys.push("ruleset");
    }
    // A cage's value that is no number may be a clue such as "<10".
    let is_clue = |it: &str| !matches!(it.trim(), "" | "?") && it.trim().parse::<u32>().is_err();
    let mut cages = puzzle.get("killercage").into_iter().flat_map(items);
    if cages.any(|it| it["value"].as_str().is_some_and(is_clue)) {
        keys.push("killercage");
    }
    keys
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn is_plain(prose: &str) -> bool {
    let prose = prose.trim().trim_end_matches('.').to_lowercase();
    let is_usual = |(first, rest)| {
        ["normal", "standard", "classic"].contains(&first) && PLAIN_RULES.contains(&rest)
    };
    prose.is_empty() || prose.split_once(' ').is_some_and(is_usual)
}
