//! A puzzle as one field of output, in a form that can be read again.

use super::csv;
use super::json::Object;
use crate::cli::output::Text;
use crate::puzzle::{Constraint, Puzzle, Rules};

/// A classic board's 81 cells, or a variant as the JSON form of the schema's `Board`.
#[inline]
pub(super) fn push_puzzle<'a>(text: &'a mut Text, puzzle: &Puzzle) -> &'a mut Text {
    match (puzzle.stated_rules(), puzzle.as_board()) {
        (None, Some(board)) => text.push(board.to_ascii()),
        _ => push_variant(text, puzzle),
    }
}

/// The same as a CSV field.
#[inline]
pub(super) fn push_puzzle_field<'a>(text: &'a mut Text, puzzle: &Puzzle) -> &'a mut Text {
    if puzzle.stated_rules().is_none() {
        return push_puzzle(text, puzzle);
    }
    let mut json = Text::default();
    push_variant(&mut json, puzzle);
    text.push(csv::quoted(&String::from_utf8_lossy(json.bytes_mut())))
}

impl Object<'_> {
    /// `board`, which is null if it is malformed, and any `candidates` of a classic one.
    #[inline]
    pub(super) fn board(&mut self, puzzle: Option<&Puzzle>) {
        match puzzle {
            None => _ = self.key("board").push("null"),
            Some(puzzle) if puzzle.stated_rules().is_some() => {
                _ = push_variant(self.key("board"), puzzle)
            }
            Some(puzzle) => {
                push_puzzle(self.key("board").push("\""), puzzle).push("\"");
                if puzzle.has_pencil_marks() {
                    self.word("candidates", puzzle.candidates_text());
                }
            }
        }
    }
}

fn push_variant<'a>(text: &'a mut Text, puzzle: &Puzzle) -> &'a mut Text {
    let mut variant = Object::new(text.push(r#"{"variant":"#));
    variant.number("size", puzzle.size() as u64);
    variant.word("cells", puzzle.to_string());
    if puzzle.has_pencil_marks() {
        variant.word("candidates", puzzle.candidates_text());
    }
    write_rules(&mut variant, puzzle.rules());
    text.push("}}")
}

fn write_rules(variant: &mut Object<'_>, rules: &Rules) {
    if let Some((height, width)) = rules.unusual_boxes() {
        variant.number("box_height", height as u64);
        variant.number("box_width", width as u64);
    }
    if let Some(regions) = rules.regions() {
        // After a semicolon, a spreadsheet could take labels for a formula.
        let labels = serde_json::Value::from(regions).to_string();
        variant.json("regions", labels.replace(';', "\\u003b"));
    }
    if !rules.constraints().is_empty() {
        variant.objects("constraints", rules.constraints(), write_constraint);
    }
}

fn write_constraint(object: &mut Object<'_>, constraint: &Constraint) {
    object.word(
        "kind",
        format!("CONSTRAINT_KIND_{}", constraint.kind.name().to_uppercase()),
    );
    object.cells("cells", &constraint.cells);
    if constraint.value != 0 {
        object.number("value", constraint.value.into());
    }
    object.list("digits", constraint.digits.iter().map(u8::to_string));
}
