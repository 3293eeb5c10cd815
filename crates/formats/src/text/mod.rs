//! Line-based text: lists of boards, tables, and grids with their titles and borders.

mod boundaries;
mod csv;
mod drawing;
mod grids;
mod one_line;
mod remarks;
mod row_line;
mod table;
mod variant_lines;

use super::error::{Cause, ReadErrorKind};
use super::lines::Line;
use super::names::{Role, Target};
use super::nested::Start;
use super::queue::RecordQueue;
use super::record::Record;
use super::resemblance::{self, MIN_DAMAGED_WIDTH, SpreadBoard};
use super::variants::plain_rows::RowRun;
use super::{cells, spelling};
use boundaries::Gap;
use drawing::DrawingSearch;
use grids::GridParser;
use one_line::LineBoards;
use row_line::GridLine;
use sudokud_core::board::CELLS;
use table::TableParser;

/// A shorter number that a source pauses after is taken for a count or the number of a board.
const MIN_TYPED_DIGITS: usize = 3;

/// What the last line was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Previous {
    #[default]
    Other,
    /// A whole board and nothing else.
    BareBoard,
    Board,
    /// Text from this line on, directly below a board in a file with no titles. If another board
    /// follows, each of these lines stands in the place of one.
    TextBelowBoard {
        first: u64,
        count: u8,
    },
}

impl Previous {
    fn is_board(self) -> bool {
        matches!(self, Self::Board | Self::BareBoard)
    }
}

#[derive(Default)]
pub(super) struct TextParser {
    previous: Previous,
    grids: GridParser,
    /// Lines that may be the rows of a board of another size.
    other_rows: RowRun,
    drawing: DrawingSearch,
    table: TableParser,
    has_titles: bool,
    /// The last board had its solution beside it, so a full grid alone has lost its puzzle.
    has_solutions: bool,
    /// Within a part of an .sdk file that holds the player's progress, how many lines it has left.
    saved_game_lines: u8,

    spread: SpreadBoard,
    /// The line and length of a number that was the last thing to be passed over.
    number: Option<(u64, usize)>,
    /// The text is that of a string or an element, in which brackets open nothing.
    is_embedded: bool,
}

impl TextParser {
    /// A parser for the text of a string or an element.
    pub(super) fn embedded() -> Self {
        Self {
            is_embedded: true,
            has_titles: true,
            ..Self::default()
        }
    }

    /// Reads a line of such text.
    pub(super) fn feed_embedded(&mut self, text: &str, number: u64, output: &mut RecordQueue) {
        (self.has_titles, self.has_solutions, self.table) = (true, false, TableParser::default());
        let line = Line::whole(text.as_bytes(), number);
        if let Err(ReadErrorKind::Ambiguous { .. } | ReadErrorKind::UnnamedAttempt { .. }) =
            self.feed(line, output)
        {
            output.push_damage(number, Cause::TwoPuzzles);
        }
        output.forget_skipped();
    }

    /// Says that the rows above and below belong to different grids.
    pub(super) fn separate_grids(&mut self) {
        self.grids.separate(Gap::Wide);
    }

    /// Whether a line of 81 bare cells would give a record and change nothing else.
    pub(super) fn is_in_bare_list(&self) -> bool {
        self.previous == Previous::BareBoard && self.other_rows.is_empty()
    }

    /// Reads a line, unless it opens brackets: then it says where.
    pub(super) fn feed(
        &mut self,
        line: Line<'_>,
        output: &mut RecordQueue,
    ) -> Result<Option<Start>, ReadErrorKind> {
        if let Some(finding) = self.drawing.advance(line.text, line.number, output.assumed) {
            self.reject_drawing(finding, line.number, output);
            return Ok(None);
        }
        let plain = spelling::normalize(line.text);
        let (number, text) = (line.number, plain.trim_ascii());
        // A named column of attempts is read whatever else its row holds.
        if self.table.has_answer_column() || self.saved_game_lines > 0 {
            return self.feed_classic(line, &plain, output);
        }
        if remarks::is_comment(text) {
            if self.other_rows.is_empty() || !self.other_rows.hold("", number, output.assumed) {
                self.end_other_rows(output);
                return self.feed_classic(line, &plain, output);
            }
            self.grids.separate(Gap::Wide);
            return Ok(None);
        }
        let start = Start::find(line.text).filter(|_| !self.is_embedded);
        if let Some(start) = start.filter(|start| start.takes_variants(line.text)) {
            self.end_other_rows(output);
            if !start.is_certain() {
                let previous = std::mem::take(&mut self.previous);
                self.begin_record(previous, output);
                return Ok(Some(start));
            }
        } else if self.read_variant(&plain, line, start.is_none(), output) {
            return Ok(None);
        }
        self.feed_classic(line, &plain, output)
    }

    fn feed_classic(
        &mut self,
        line: Line<'_>,
        plain: &str,
        output: &mut RecordQueue,
    ) -> Result<Option<Start>, ReadErrorKind> {
        let previous = std::mem::take(&mut self.previous);
        let (number, text) = (line.number, plain.trim_ascii());

        self.number = None;
        if let Some(name) = remarks::section_name(text).filter(|_| !self.is_embedded) {
            self.grids.flush(output);
            let is_saved_game = remarks::is_saved_game(name) && output.has_started();
            self.saved_game_lines = if is_saved_game { 9 } else { 0 };
            output.role = Some(Role::of(name.as_bytes()))
                .filter(|role| role.is_answer())
                .unwrap_or_default();
            self.grids.separate(Gap::Title);
            return Ok(None);
        }
        if self.saved_game_lines > 0 && !text.is_empty() {
            self.saved_game_lines -= 1;
            return Ok(None);
        }
        self.saved_game_lines = 0;
        if line.is_last_piece && remarks::is_comment(text) {
            self.grids.separate(Gap::Wide);
            return Ok(None);
        }
        let start = Start::find(line.text).filter(|_| !self.is_embedded);
        let is_nested = start.is_some_and(Start::is_certain);
        if line.is_last_piece
            && !is_nested
            && self.read_board_line(plain, number, previous, output)?
        {
            return Ok(None);
        }
        if start.is_some() {
            self.begin_record(previous, output);
            return Ok(start);
        }
        if !output.has_started() && remarks::is_binary(plain) {
            return Err(ReadErrorKind::Binary);
        }
        if !line.is_last_piece {
            self.begin_record(previous, output);
            output.push_damage(number, Cause::TooLong);
        } else {
            self.read_other_line(plain, number, previous, output);
        }
        Ok(None)
    }

    /// Reads a row of the table or a line with a whole board, and says whether it was either.
    fn read_board_line(
        &mut self,
        text: &str,
        line: u64,
        mut previous: Previous,
        output: &mut RecordQueue,
    ) -> Result<bool, ReadErrorKind> {
        if let Previous::TextBelowBoard { .. } = previous
            && one_line::find(text).is_some()
        {
            self.begin_record(std::mem::take(&mut previous), output);
        }
        if output.target == Target::Attempts
            && !self.table.has_answer_column()
            && one_line::has_two_boards(text)
        {
            self.begin_record(previous, output);
            return Err(ReadErrorKind::UnnamedAttempt { line });
        }
        if self.table.read(text, line, output) {
            self.previous = Previous::Board;
            return Ok(true);
        }
        let Some(found) = one_line::find(text) else {
            return Ok(false);
        };
        self.begin_record(previous, output);
        if self.table.begin(text, line, output)? {
            // What came above was the header, and a table has no titles between its rows.
            self.has_titles = false;
            return Ok(true);
        }
        let board = match found {
            LineBoards::Several if !output.has_started() => {
                return Err(ReadErrorKind::Ambiguous { line });
            }
            LineBoards::Several => Err(Cause::TwoPuzzles.into()),
            LineBoards::Alone(board) if self.has_solutions && cells::is_full(&board) => {
                Err(Cause::Missing.into())
            }
            LineBoards::Alone(board) => {
                if !self.has_solutions && text.len() == CELLS {
                    self.table.end(output);
                    if output.role == Role::Other {
                        self.previous = Previous::BareBoard;
                    }
                }
                self.has_solutions = false;
                Ok(board)
            }
            LineBoards::WithSolution(board) => {
                self.has_solutions = true;
                board
            }
        };
        output.push_named(label_role(text, output), Record::new(line, board));
        Ok(true)
    }

    /// Reads a part of a grid, a damaged board or a title.
    fn read_other_line(
        &mut self,
        text: &str,
        line: u64,
        previous: Previous,
        output: &mut RecordQueue,
    ) {
        let damage = if let Some(outcome) = remarks::outcome_in_place_of_board(text) {
            Cause::OnlyOutcome(outcome)
        } else if remarks::is_grid_title(text) && resemblance::board_damage(text).is_none() {
            return self.grids.separate(Gap::Title);
        } else if previous.is_board()
            && !self.has_titles
            && text.len() < MIN_DAMAGED_WIDTH
            && remarks::is_start_of_board(text)
        {
            Cause::CellCount(text.len())
        } else if let Some(grid_line) = row_line::read(text, self.grids.row_width()) {
            match &grid_line {
                GridLine::Row(parsed) => {
                    self.table.end(output);
                    if parsed.row.is_well_formed() {
                        self.spread = SpreadBoard::default();
                        output.forget_skipped();
                    }
                }
                GridLine::Empty => {
                    if self.spread.is_found() {
                        self.spread = SpreadBoard::default();
                    }
                    output.note_skipped(line);
                }
                _ if self.grids.row_width().is_none() => output.note_skipped(line),
                _ => {}
            }
            return self.grids.push(grid_line, line, output);
        } else if text.starts_with('{') && !self.is_embedded {
            Cause::Unbalanced
        } else if !resemblance::may_pass_over(text) {
            resemblance::board_damage(text).unwrap_or(Cause::UnknownLayout)
        } else {
            return self.read_title(text, line, previous, output);
        };
        self.begin_record(previous, output);
        let record = Record::damaged(line, damage.into());
        output.push_named(label_role(text, output), record);
    }

    fn read_title(&mut self, text: &str, line: u64, previous: Previous, output: &mut RecordQueue) {
        if let Some(first) = self.spread.add(text, line) {
            self.grids.flush(output);
            return output.push_damage(first, Cause::UnknownLayout);
        }
        if text.len() >= MIN_TYPED_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit()) {
            self.number = Some((line, text.len()));
        }
        output.note_skipped(line);
        self.previous = match previous {
            _ if self.has_titles || remarks::is_caption(text.trim_ascii()) => Previous::Other,
            Previous::Board | Previous::BareBoard => Previous::TextBelowBoard {
                first: line,
                count: 1,
            },
            Previous::TextBelowBoard { first, count } if count < u8::MAX => {
                Previous::TextBelowBoard {
                    first,
                    count: count + 1,
                }
            }
            _ => Previous::Other,
        };
        self.has_titles |= self.previous == Previous::Other;
        self.table.propose_header(text, line, output);
        self.grids.separate(Gap::Title);
    }

    /// Puts out whatever must come before a record that starts on the current line.
    fn begin_record(&mut self, previous: Previous, output: &mut RecordQueue) {
        self.grids.flush(output);
        if let Previous::TextBelowBoard { first, count } = previous {
            for line in (first..).take(count.into()) {
                output.push_damage(line, Cause::Missing);
            }
        }
        self.previous = Previous::Board;
        self.spread = SpreadBoard::default();
    }

    pub(super) fn flush_whole_grids(&mut self, output: &mut RecordQueue) {
        if !self.other_rows.awaits_rows(output.assumed) {
            self.end_other_rows(output);
        }
        if self.grids.looks_whole() {
            self.grids.flush(output);
        }
    }

    /// Answers a whole grid, or a line of cells that cannot start one.
    pub(super) fn pause(&mut self, output: &mut RecordQueue) {
        self.flush_whole_grids(output);
        self.grids.reject_lone_row(output);
        if let Some((line, length)) = self.number.take()
            && self.grids.row_width().is_none()
        {
            self.begin_record(Previous::Other, output);
            output.push_damage(line, Cause::CellCount(length));
        }
    }

    /// Puts out everything that is held. Reading may go on afterwards.
    pub(super) fn finish(&mut self, output: &mut RecordQueue) {
        self.end_other_rows(output);
        self.table.finish(output);
        self.grids.flush(output);
        (self.previous, self.spread) = Default::default();
    }
}

/// The role of the board in `text`: that of a label such as `solution:`, if it has one.
fn label_role(text: &str, output: &RecordQueue) -> Role {
    // With no puzzle above it, a labelled solution is a board like any other.
    if output.target == Target::Puzzles && !output.awaits_solution() {
        return output.role;
    }
    let label = memchr::memchr2(b':', b'=', text.as_bytes()).map(|end| &text[..end]);
    let role = label
        .filter(|label| label.len() < cells::MIN_BOARD_CELLS)
        .map(|label| Role::of(label.as_bytes()));
    role.filter(|&role| role != Role::Other)
        .unwrap_or(output.role)
}
