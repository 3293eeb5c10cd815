//! One board's explanation in each output format.

use clap::ValueEnum;
use serde::Serialize;

use super::board_text::BoardKeys;
use super::draw::{self, Drawing, Palette};
use super::json::{self, Cell, Placement};
use crate::analysis::{ConstraintCorrection, Explanation};
use crate::cli::bulk::Renderer;
use crate::cli::input::Location;
use crate::cli::output::{Text, counted, joined};
use crate::engine::Outcome;
use crate::job::ExplainJob;
use crate::proto::v1;
use crate::puzzle::{DigitSet, Position, Puzzle, symbol};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// A drawn board, and a few sentences
    Grid,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(crate) struct ExplanationRenderer {
    pub(crate) format: Format,
    pub(crate) palette: Palette,
    /// Only the true candidates were looked for.
    pub(crate) is_brief: bool,
}

impl Renderer for ExplanationRenderer {
    type Operation = ExplainJob;
    type Request = v1::ExplainRequest;

    fn reply(self, text: &mut Text, at: Location, board: &Puzzle, found: &Explanation) {
        match self.format {
            Format::Grid => grid(text, at, board, found, self),
            Format::Jsonl => jsonl(text, at, board, found),
        }
    }

    fn malformed(self, text: &mut Text, at: Location, cause: &str) {
        match self.format {
            Format::Grid => draw::title(text, at, "malformed", cause),
            Format::Jsonl => json::malformed(text, at, cause),
        }
    }
}

fn grid(
    text: &mut Text,
    at: Location,
    board: &Puzzle,
    found: &Explanation,
    style: ExplanationRenderer,
) {
    draw::title(text, at, found.outcome.name(), &found.detail(board));
    Drawing::new(board, style.palette)
        .fill(found.forced.iter().chain(&found.suggested_givens).copied())
        .faults(found.contradiction.iter().copied())
        .notes(found.suggested_givens.iter().map(|&(cell, _)| cell))
        .notes(found.redundant_givens.iter().copied())
        .write(text);
    match found.outcome {
        Outcome::Multiple => describe_ambiguity(text, board, found),
        _ if style.is_brief => {}
        Outcome::Unsolvable | Outcome::Conflict => describe_contradiction(text, board, found),
        Outcome::Unique if board.givens().next().is_none() => {
            text.line("It has no givens: its rules alone leave one solution.");
        }
        Outcome::Unique if found.redundant_givens.is_empty() && found.is_partial => {}
        Outcome::Unique if found.redundant_givens.is_empty() => {
            text.line("Every given is needed: without any one there are more solutions.");
        }
        Outcome::Unique => {
            text.push("Any one of the marked givens could go, and leave it unique: ");
            text.line(joined(&found.redundant_givens, " "));
        }
        _ => {}
    }
    if found.is_partial {
        text.line(match found.outcome {
            Outcome::Unique => "Not every given was tried.",
            Outcome::Multiple if found.true_candidates.is_empty() => "Not every cell was tried.",
            Outcome::Multiple => "The search for digits that make it unique was not finished.",
            _ => "The contradiction may not be minimal, and a typo may be missing.",
        });
    }
    text.push("\n");
}

fn describe_contradiction(text: &mut Text, board: &Puzzle, found: &Explanation) {
    let (givens, constraints) = (&found.contradiction, &found.contradicting_constraints);
    if !givens.is_empty() {
        text.push("The marked givens cannot all hold: ")
            .line(joined(givens, " "));
    }
    text.push(match (givens.is_empty(), constraints.is_empty()) {
        (true, true) => "No grid fits these regions.\n",
        (true, false) => "These constraints cannot all hold:\n",
        (false, false) => "That is so under these constraints:\n",
        (false, true) => "",
    });
    for &index in constraints {
        let description = board.rules().constraints()[index].description();
        text.line(format_args!("  constraints[{index}]: {description}"));
    }
    text.push(match found.corrections[..] {
        [] if givens.is_empty() || found.is_partial => "",
        [] if constraints.is_empty() => {
            "More than one given is wrong: removing any one alone leaves no solution.\n"
        }
        [] => "Removing any one given alone leaves no solution.\n",
        _ => "Likely typos, each a given without which there is a solution:\n",
    });
    for &(cell, digits) in &found.corrections {
        if digits.is_empty() {
            text.line(format_args!("  {cell}: no other digit makes it unique"));
        } else {
            let digits = joined(digits.iter().map(shown), " or ");
            text.line(format_args!("  {cell}: {digits} makes it unique"));
        }
    }
    if !found.constraint_corrections.is_empty() {
        text.line("Likely typos, each a constraint without which there is a solution:");
    }
    for ConstraintCorrection { constraint, values } in &found.constraint_corrections {
        let description = board.rules().constraints()[*constraint].description();
        let remedy = match values[..] {
            [] => String::new(),
            _ => format!(": {} makes it unique", joined(values, " or ")),
        };
        text.line(format_args!(
            "  constraints[{constraint}]: {description}{remedy}"
        ));
    }
}

fn shown(digit: u8) -> char {
    symbol(digit).into()
}

fn describe_ambiguity(text: &mut Text, board: &Puzzle, found: &Explanation) {
    let placement = |(cell, digit): &(Position, u8)| format!("{cell}={}", shown(*digit));
    if !found.suggested_givens.is_empty() {
        text.push("Adding the marked digits makes it unique: ");
        text.line(joined(found.suggested_givens.iter().map(placement), " "));
    }
    if !found.forced.is_empty() {
        text.push("Filled in, as the same in every solution: ");
        text.line(counted(found.forced.len() as u64, "cell"));
    }
    if found.true_candidates.is_empty() {
        return;
    }
    text.line("The digits that each cell has in some solution:");
    let cells: Vec<String> = found
        .true_candidates
        .iter()
        .map(|it| it.iter().map(shown).collect())
        .collect();
    let (rules, columns) = (board.rules(), 1..=board.rules().extent().1 as u8);
    let rows = 1..=rules.position(cells.len() - 1).row();
    let at = |row, column| {
        Position::new(row, column)
            .and_then(|it| rules.index(it))
            .map_or("", |it| &cells[it])
    };
    let width = |column| {
        rows.clone()
            .map(|row| at(row, column).len())
            .max()
            .unwrap_or(0)
    };
    let widths = Vec::from_iter(columns.clone().map(width));
    for row in rows.clone() {
        let padded = columns
            .clone()
            .zip(&widths)
            .map(|(column, &width)| format!("{:width$}", at(row, column)));
        text.push("  ").line(joined(padded, " ").trim_end());
    }
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    board: BoardKeys,
    outcome: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_partial: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    contradiction: Vec<Cell>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    contradicting_constraints: &'a [usize],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corrections: Vec<Correction>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    constraint_corrections: Vec<ClueCorrection<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forced: Vec<Placement>,
    #[serde(skip_serializing_if = "String::is_empty")]
    true_candidates: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggested_givens: Vec<Placement>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    redundant_givens: Vec<Cell>,
}

#[derive(Serialize)]
struct Correction {
    cell: Cell,
    digits: Vec<u8>,
}

#[derive(Serialize)]
struct ClueCorrection<'a> {
    constraint: usize,
    values: &'a [u32],
}

fn jsonl(text: &mut Text, at: Location, board: &Puzzle, found: &Explanation) {
    let correction = |&(cell, digits): &(Position, DigitSet)| Correction {
        cell: cell.into(),
        digits: digits.iter().collect(),
    };
    let record = Record {
        board: board.into(),
        outcome: found.outcome.name(),
        is_partial: found.is_partial,
        contradiction: json::list(&found.contradiction),
        contradicting_constraints: &found.contradicting_constraints,
        corrections: found.corrections.iter().map(correction).collect(),
        constraint_corrections: Vec::from_iter(found.constraint_corrections.iter().map(|it| {
            ClueCorrection {
                constraint: it.constraint,
                values: &it.values,
            }
        })),
        forced: json::list(&found.forced),
        true_candidates: found.true_candidates_text(board),
        suggested_givens: json::list(&found.suggested_givens),
        redundant_givens: json::list(&found.redundant_givens),
    };
    json::write(text, at, record, &found.detail(board));
}
