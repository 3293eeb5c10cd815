//! A puzzle as one field of output, in a form that can be read again.

use serde::Serialize;
use serde_json::value::RawValue;

use super::csv;
use crate::cli::output::Text;
use crate::puzzle::Puzzle;

/// A classic board's 81 cells, or a variant as the JSON form of the schema's `Board`.
#[inline]
pub(super) fn push_puzzle<'a>(text: &'a mut Text, puzzle: &Puzzle) -> &'a mut Text {
    match (puzzle.stated_rules(), puzzle.as_board()) {
        (None, Some(board)) => text.push(board.to_ascii()),
        _ => text.show(BoardJson::from(puzzle)),
    }
}

/// The same as a CSV field.
pub(super) fn puzzle_field(puzzle: &Puzzle) -> String {
    match puzzle.stated_rules() {
        None => puzzle.to_string(),
        Some(_) => csv::quoted(&BoardJson::from(puzzle).to_string()),
    }
}

/// A puzzle as keys of a JSON record. The default stands for one that is malformed.
#[derive(Default, Serialize)]
pub(super) struct BoardKeys {
    board: Option<BoardValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BoardValue {
    Classic(String),
    /// As [`BoardJson`] displays it, which is with its semicolons escaped.
    Variant(Box<RawValue>),
}

impl From<&Puzzle> for BoardKeys {
    fn from(puzzle: &Puzzle) -> Self {
        let (board, candidates) = if puzzle.stated_rules().is_some() {
            let json = RawValue::from_string(BoardJson::from(puzzle).to_string());
            (
                BoardValue::Variant(json.expect("it displays as JSON")),
                None,
            )
        } else {
            let marks = puzzle.has_pencil_marks().then(|| puzzle.candidates_text());
            (BoardValue::Classic(puzzle.to_string()), marks)
        };
        Self {
            board: Some(board),
            candidates,
        }
    }
}

/// The JSON form of the schema's `Board`, for a variant.
#[derive(Serialize)]
struct BoardJson {
    variant: VariantJson,
}

#[derive(Serialize)]
struct VariantJson {
    size: usize,
    cells: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    box_height: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    box_width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraints: Vec<ConstraintJson>,
}

#[derive(Serialize)]
struct ConstraintJson {
    kind: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<super::json_cells::Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    digits: Vec<u8>,
}

impl From<&Puzzle> for BoardJson {
    fn from(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let constraint = |it: &crate::puzzle::Constraint| ConstraintJson {
            kind: format!("CONSTRAINT_KIND_{}", it.kind.name().to_uppercase()),
            cells: super::json_cells::list(&it.cells),
            value: (it.value != 0).then_some(it.value),
            digits: it.digits.clone(),
        };
        let (box_height, box_width) = rules.unusual_boxes().unzip();
        let variant = VariantJson {
            size: puzzle.size(),
            cells: puzzle.to_string(),
            candidates: puzzle.has_pencil_marks().then(|| puzzle.candidates_text()),
            box_height,
            box_width,
            regions: rules.regions().map(str::to_owned),
            constraints: rules.constraints().iter().map(constraint).collect(),
        };
        Self { variant }
    }
}

impl std::fmt::Display for BoardJson {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // After a semicolon, a spreadsheet could take the labels of regions for a formula.
        let json = serde_json::to_string(self).map_err(|_| std::fmt::Error)?;
        f.write_str(&json.replace(';', "\\u003b"))
    }
}
