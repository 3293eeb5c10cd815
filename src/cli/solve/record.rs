//! One board's result in each output format.

use clap::ValueEnum;

use crate::board::Board;
use crate::cli::draw::{self, Drawing, Palette};
use crate::cli::input::Name;
use crate::cli::json::{self, Object};
use crate::cli::output::{Text, counted};
use crate::engine::{Answer, Outcome};
use crate::formats::Damage;
use crate::proto;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Format {
    /// The solution, or else the outcome, on one line
    Line,
    /// A title and a drawn board
    Grid,
    /// board,outcome,solution,solution_count,detail
    Csv,
    /// A JSON object on each line
    Jsonl,
}

#[derive(Clone, Copy)]
pub(super) struct Renderer {
    format: Format,
    palette: Palette,
}

impl Renderer {
    pub(super) fn new(format: Format, palette: Palette) -> Self {
        Self { format, palette }
    }

    pub(super) fn header(self) -> &'static str {
        match self.format {
            Format::Csv => "board,outcome,solution,solution_count,detail\n",
            _ => "",
        }
    }

    /// Outside the grid format, a solved board without pencil marks allocates nothing.
    #[inline]
    pub(super) fn answer(
        self,
        text: &mut Text,
        name: &Name,
        line: u64,
        board: &Board,
        answer: &Answer,
    ) {
        match self.format {
            Format::Line => one_line(text, board, answer),
            Format::Grid => self.grid(text, name, line, board, answer),
            Format::Csv => csv(text, board, answer),
            Format::Jsonl => jsonl(Object::at(text, name, line), board, answer),
        }
    }

    pub(super) fn malformed(self, text: &mut Text, name: &Name, line: u64, damage: &Damage) {
        match self.format {
            Format::Line => {
                text.push("malformed\t").line(name.describe(line, damage));
            }
            Format::Grid => draw::title(text, name.at(line), "malformed", &damage.to_string()),
            Format::Csv => {
                (text.push(",malformed,,,")).line(csv_field(&name.describe(line, damage)));
            }
            Format::Jsonl => json::malformed(text, name, line, damage),
        }
    }

    fn grid(self, text: &mut Text, name: &Name, line: u64, board: &Board, answer: &Answer) {
        let detail = match (answer.outcome, answer.solution, answer.count_is_exact) {
            (Outcome::Multiple, None, is_exact) => {
                let bound = if is_exact { "" } else { "at least " };
                format!("{bound}{}", counted(answer.solution_count, "solution"))
            }
            _ => detail(board, answer),
        };
        draw::title(text, name.at(line), answer.outcome.name(), &detail);
        let drawing = Drawing::new(board, self.palette);
        let drawing = match (&answer.solution, board.conflict()) {
            (Some(solution), _) => drawing.solved(solution).with_distinct_givens(),
            (None, Some(conflict)) => drawing.faults(conflict.cells().iter().copied()),
            (None, None) => drawing,
        };
        drawing.write(text);
    }
}

#[inline]
fn detail(board: &Board, answer: &Answer) -> String {
    proto::detail(board, answer.outcome).unwrap_or_default()
}

#[inline]
fn one_line(text: &mut Text, board: &Board, answer: &Answer) {
    match (&answer.solution, answer.outcome) {
        (Some(solution), Outcome::Multiple) => text.push(solution.as_bytes()).push("\tmultiple"),
        (Some(solution), _) => text.push(solution.as_bytes()),
        (None, outcome) if outcome.is_solved() => {
            (text.push(outcome.name()).push("\t")).number(answer.solution_count)
        }
        (None, outcome) => (text.push(outcome.name()).push("\t")).push(detail(board, answer)),
    };
    text.push("\n");
}

fn csv(text: &mut Text, board: &Board, answer: &Answer) {
    text.push(board.to_ascii()).push(",");
    text.push(answer.outcome.name()).push(",");
    if let Some(solution) = &answer.solution {
        text.push(solution.as_bytes());
    }
    text.push(",").number(answer.solution_count).push(",");
    text.push(csv_field(&detail(board, answer))).push("\n");
}

/// `field` in quotes, and safe to open in a spreadsheet: an apostrophe goes before a formula's
/// first character wherever a cell could start. In many locales that is also after a semicolon.
fn csv_field(field: &str) -> String {
    if field.is_empty() {
        return String::new();
    }
    let (mut quoted, mut may_start_cell) = (String::from('"'), true);
    for found in field.chars() {
        match found {
            '=' | '+' | '-' | '@' if may_start_cell => quoted.push('\''),
            '"' => quoted.push('"'),
            _ => {}
        }
        quoted.push(found);
        let is_padding = found.is_whitespace() || found == '"';
        may_start_cell = found == ';' || (may_start_cell && is_padding);
    }
    quoted + "\""
}

fn jsonl(mut object: Object<'_>, board: &Board, answer: &Answer) {
    object.board(Some(board));
    object.word("outcome", answer.outcome.name());
    if let Some(solution) = &answer.solution {
        object.word("solution", solution.as_bytes());
    }
    object.number("solution_count", answer.solution_count);
    object.detail(&detail(board, answer));
    object.end();
}

#[cfg(test)]
mod tests {
    use super::csv_field;

    #[test]
    fn no_csv_field_starts_a_formula() {
        assert_eq!(csv_field("=1+1"), r#""'=1+1""#);
        assert_eq!(csv_field(" @a"), r#"" '@a""#);
        assert_eq!(csv_field(r#"a;"-1"#), r#""a;""'-1""#);
        assert_eq!(csv_field("expected 1-9, or"), r#""expected 1-9, or""#);
    }
}
