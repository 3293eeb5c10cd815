//! Line-based text: lists of boards, tables, and grids with their titles and borders.

mod cut;
mod grids;
mod one_line;
mod row_line;
mod table;

use super::error::Cause;
use super::lines::Line;
use super::names::Role;
use super::nested::{self, Start};
use super::parser::Output;
use super::{ReadError, Record, cells, spelling};
use crate::board::CELLS;
use cut::Gap;
use grids::Grids;
use one_line::Found;
use row_line::Drawing;
use table::Table;

/// The outcomes that `sudokud solve` writes.
const OUTCOMES: [&str; 7] = [
    "unique",
    "multiple",
    "solvable",
    "unsolvable",
    "conflict",
    "malformed",
    "gave_up",
];

/// What the last line was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    Other,
    /// A whole board and nothing else.
    BareBoard,
    Board,
    /// Text directly below a board in a file with no titles. If another board follows, this
    /// line stands in the place of one.
    Intruder(u64),
}

#[derive(Default)]
pub(super) struct Text {
    previous: Previous,
    grids: Grids,
    table: Table,
    has_titles: bool,
    /// The last board had its solution beside it, so a full grid alone has lost its puzzle.
    has_solutions: bool,
    /// Within a part of an .sdk file that holds the player's progress.
    in_saved_game: bool,
}

impl Text {
    /// Whether a line of 81 bare cells would give a record and change nothing else.
    pub(super) fn is_in_bare_list(&self) -> bool {
        self.previous == Previous::BareBoard
    }

    /// Reads a line, unless it opens brackets: then it says where.
    pub(super) fn feed(
        &mut self,
        line: Line<'_>,
        output: &mut Output,
    ) -> Result<Option<Start>, ReadError> {
        let previous = std::mem::take(&mut self.previous);
        let plain = spelling::plain(line.text);
        let (number, text) = (line.number, plain.trim_ascii());

        if let Some(name) = section_name(text) {
            self.in_saved_game = is_saved_game(name);
            self.grids.separate(Gap::Title);
            return Ok(None);
        }
        if self.in_saved_game {
            return Ok(None);
        }
        if line.is_last_piece && is_comment(text) {
            self.grids.separate(Gap::Wide);
            return Ok(None);
        }
        let start = nested::start(line.text);
        let is_nested = start.is_some_and(Start::is_certain);
        if line.is_last_piece
            && !is_nested
            && self.read_sound_line(&plain, number, previous, output)?
        {
            return Ok(None);
        }
        if start.is_some() {
            self.begin_record(previous, output);
            return Ok(start);
        }
        if !output.has_started() && is_binary(&plain) {
            return Err(ReadError::Binary);
        }
        if !line.is_last_piece {
            self.begin_record(previous, output);
            output.push_damage(number, Cause::TooLong);
        } else {
            self.read_other_line(&plain, number, previous, output);
        }
        Ok(None)
    }

    /// Reads a row of the table or a line with a whole board, and says whether it was either.
    fn read_sound_line(
        &mut self,
        text: &str,
        line: u64,
        previous: Previous,
        output: &mut Output,
    ) -> Result<bool, ReadError> {
        if self.table.read(text, line, output) {
            return Ok(true);
        }
        let Some(found) = one_line::find(text) else {
            return Ok(false);
        };
        self.begin_record(previous, output);
        if self.table.begin(text, line, output)? {
            return Ok(true);
        }
        let board = match found {
            Found::Several if !output.has_started() => return Err(ReadError::Ambiguous { line }),
            Found::Several => Err(Cause::TwoPuzzles.into()),
            Found::Alone(board) if self.has_solutions && cells::is_full(&board) => {
                Err(Cause::Missing.into())
            }
            Found::Alone(board) => {
                if !self.has_solutions && text.len() == CELLS {
                    self.table = Table::default();
                    self.previous = Previous::BareBoard;
                }
                self.has_solutions = false;
                Ok(board)
            }
            Found::WithSolution(board) => {
                self.has_solutions = true;
                board
            }
        };
        output.push(Record { line, board });
        Ok(true)
    }

    /// Reads a part of a grid, a damaged board or a title.
    fn read_other_line(&mut self, text: &str, line: u64, previous: Previous, output: &mut Output) {
        let damage = if let Some(outcome) = outcome_in_place_of_board(text) {
            Cause::OnlyOutcome(outcome)
        } else if is_grid_title(text) {
            return self.grids.separate(Gap::Title);
        } else if let Some(drawing) = row_line::read(text, self.grids.row_width()) {
            if let Drawing::Row(_) = drawing {
                self.table = Table::default();
            }
            let below_board = matches!(previous, Previous::Board | Previous::BareBoard);
            return self.grids.push(drawing, line, below_board, output);
        } else if let Some(cause) = one_line::damage(text) {
            cause
        } else {
            return self.read_title(text, line, previous);
        };
        self.begin_record(previous, output);
        output.push_damage(line, damage);
    }

    fn read_title(&mut self, text: &str, line: u64, previous: Previous) {
        let below_board = matches!(previous, Previous::Board | Previous::BareBoard);
        let is_caption = text.contains(':') && !text.contains('"');
        if below_board && !self.has_titles && !is_caption {
            self.previous = Previous::Intruder(line);
        } else {
            self.has_titles = true;
        }
        self.table.propose_header(text);
        self.grids.separate(Gap::Title);
    }

    /// Puts out whatever must come before a record that starts on the current line.
    fn begin_record(&mut self, previous: Previous, output: &mut Output) {
        self.grids.release(output);
        if let Previous::Intruder(line) = previous {
            output.push_damage(line, Cause::Missing);
        }
        self.previous = Previous::Board;
    }

    pub(super) fn pause(&mut self, output: &mut Output) {
        if self.grids.looks_whole() {
            self.grids.release(output);
        }
    }

    pub(super) fn finish(&mut self, output: &mut Output) {
        self.table.finish(output);
        self.grids.release(output);
    }
}

fn is_comment(text: &str) -> bool {
    let Some(rest) = (text.strip_prefix('#')).or_else(|| text.strip_prefix("//")) else {
        return false;
    };
    let first_word = cells::words(rest)
        .next()
        .filter(|word| rest.starts_with(word));
    let is_id = |word: &str| word.len() < 10 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_rest_of_board = |word: &str| word.len() == 80 && cells::resembles_board(word);
    !first_word.is_some_and(|word| is_id(word) || is_rest_of_board(word))
}

fn is_binary(text: &str) -> bool {
    text.contains('\0') && !cells::resembles_board(text) && cells::census(text).1 > 1
}

/// The name in a line such as `[Puzzle]`.
fn section_name(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then_some(name)
}

fn is_saved_game(section: &str) -> bool {
    matches!(
        Role::of(section.as_bytes()),
        Role::Solution | Role::Candidates
    ) || (["state", "colours", "colors"].iter()).any(|name| section.eq_ignore_ascii_case(name))
}

/// The outcome in a record of our own that has no board: `conflict<TAB>detail` in the line
/// format, or `file:9: malformed: detail` in the grid format.
fn outcome_in_place_of_board(text: &str) -> Option<&'static str> {
    let first_field = text.split('\t').next().unwrap_or_default().trim_ascii();
    let leading = OUTCOMES.into_iter().find(|&outcome| outcome == first_field);
    leading.or_else(|| title_outcome(text).filter(|&outcome| outcome == "malformed"))
}

/// Whether `text` is the title of one of our own grids, whose file name could be anything.
fn is_grid_title(text: &str) -> bool {
    title_outcome(text).is_some()
}

fn title_outcome(text: &str) -> Option<&'static str> {
    let outcome = |part: &str| OUTCOMES.into_iter().find(|&name| name == part.trim_ascii());
    text.contains(": ")
        .then(|| text.split(": ").find_map(outcome))?
}
