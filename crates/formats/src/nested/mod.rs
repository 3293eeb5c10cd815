//! JSON, JSON Lines, and arrays as programs print them.
//!
//! One tolerant parser reads them all: any of `[{(` opens a frame, a colon makes the last scalar
//! a key, and commas are optional. Unlike a strict JSON parser it carries on after a fault, and
//! it keeps no more of a value than the boards in it.

mod frame;
mod lexer;
mod members;
mod start;
mod stated;
mod value;

use super::assumed::Assumed;
use super::cells::MIN_BOARD_CELLS;
use super::error::{Cause, ReadErrorKind};
use super::limits::MAX_DEPTH;
use super::lines::Line;
use super::names::{Role, is_finding};
use super::queue::RecordQueue;
use super::record::Record;
use super::variants::json::Signature;
use super::variants::{json, plain};
use frame::Frame;
use lexer::{Lexer, Token};
pub(super) use start::Start;
use stated::{RecentText, SignatureSearch};
use value::Value;

#[derive(Default)]
pub(super) struct NestedParser {
    lexer: Lexer,
    stack: Stack,
    /// Part of a line has been read.
    is_mid_line: bool,
    /// How the outermost open value began, and so how the next one probably begins.
    opening: Vec<u8>,
}

impl NestedParser {
    /// Whether the next line, or piece of one, belongs to this parser.
    pub(super) fn is_open(&self) -> bool {
        self.is_mid_line || !self.stack.frames.is_empty()
    }

    pub(super) fn open(
        &mut self,
        line: Line<'_>,
        start: Start,
        output: &mut RecordQueue,
    ) -> Result<(), ReadErrorKind> {
        let text = &line.text[start.offset..];
        self.stack.role = start.role;
        self.feed(Line { text, ..line }, output)
    }

    pub(super) fn feed(
        &mut self,
        line: Line<'_>,
        output: &mut RecordQueue,
    ) -> Result<(), ReadErrorKind> {
        if line.offset == 0 {
            if self.begins_next_value(line.text) {
                self.abandon(output);
            }
            if self.stack.frames.is_empty() {
                start::opening(line.text).clone_into(&mut self.opening);
            }
        }
        self.is_mid_line = !line.is_last_piece;
        let stack = &mut self.stack;
        if stack.frames.is_empty() {
            stack.text.clear();
        }
        let offset = stack.text.push(line.text);
        if line.is_last_piece {
            stack.text.push(b"\n");
        }
        self.lexer.feed(line, offset, |token| {
            stack.accept(token, line.number, output)
        })
    }

    /// Whether `line` starts a value of its own, which shows that the open one was cut short.
    fn begins_next_value(&self, line: &[u8]) -> bool {
        let is_distinctive = self.opening.len() > 1 || self.stack.has_one_line_values;
        let is_repeat = if self.stack.has_one_line_values && self.stack.is_on_first_line() {
            self.opening
                .first()
                .is_some_and(|first| line.first() == Some(first))
        } else {
            line.starts_with(&self.opening)
        };
        !self.stack.frames.is_empty() && is_distinctive && is_repeat
    }

    /// Gives up on the open value, and puts out whatever boards it has.
    pub(super) fn abandon(&mut self, output: &mut RecordQueue) {
        self.stack.abandon(output);
    }
}

/// The frames that are open, outermost first.
#[derive(Default)]
struct Stack {
    frames: Vec<Frame>,
    /// What the text before the outermost bracket calls the value.
    role: Role,
    /// The line of the last token.
    line: u64,
    /// The last outermost value was on one line, as in JSON Lines.
    has_one_line_values: bool,
    /// Some key has named an answer.
    has_answer_keys: bool,
    search: SignatureSearch,
    text: RecentText,
}

impl Stack {
    fn is_on_first_line(&self) -> bool {
        self.frames
            .first()
            .is_some_and(|outer| outer.line == self.line)
    }

    fn accept(
        &mut self,
        token: Token<'_>,
        line: u64,
        output: &mut RecordQueue,
    ) -> Result<(), ReadErrorKind> {
        self.line = line;
        let signature = self.search.advance(&token);
        match token {
            Token::Open(closer, offset) => {
                if self.frames.last().is_some_and(Frame::is_missing_closer) {
                    self.close_broken(output);
                }
                if self.frames.len() == MAX_DEPTH {
                    let limit = MAX_DEPTH;
                    return Err(ReadErrorKind::TooDeep { line, limit });
                }
                self.frames
                    .push(Frame::new(closer, line, offset, output.target));
            }
            Token::Close(closer, offset) => {
                if let Some(depth) = self.frames.iter().rposition(|frame| frame.closer == closer) {
                    while self.frames.len() > depth + 1 {
                        self.close_broken(output);
                    }
                    self.close(Some(offset), output);
                }
            }
            Token::Key(name) => {
                let mut role = Role::of(name);
                // A map from puzzles to their solutions.
                if name.len() >= MIN_BOARD_CELLS
                    && let value @ Value::Boards(_) = Value::of_scalar(name, true, line, output)
                {
                    self.add(value, line, true, output);
                    role = Role::Solution;
                }
                if let Some(frame) = self.frames.last_mut() {
                    self.has_answer_keys |= role.is_answer();
                    frame.name_next(role);
                    if is_finding(name) {
                        frame.skip_next_beside_puzzle();
                    }
                }
            }
            Token::Scalar { text, is_whole } => {
                if let Some(frame) = self.frames.last_mut() {
                    frame.is_broken |= !is_whole && frame.is_object();
                }
                let mut value = Value::of_scalar(text, is_whole, line, output);
                // Under any name but a puzzle's, such a link only says where that came from.
                let is_aside = |it: &Frame| it.is_object() && !it.next_role().is_puzzle();
                if value.is_unread_link() && self.frames.last().is_none_or(is_aside) {
                    value = Value::Other('"');
                }
                self.add(value, line, true, output);
            }
        }
        if let Some(signature) = signature {
            self.mark(signature);
        }
        Ok(())
    }

    /// Marks the object that the last token has shown to state a puzzle.
    fn mark(&mut self, signature: Signature) {
        let opened = signature.start.iter().filter(|&&it| it != b'"').count();
        let mut frames = self
            .frames
            .iter_mut()
            .rev()
            .skip(opened - usize::from(signature.is_value));
        if let Some(frame) = frames.next().filter(|frame| frame.closer == b'}') {
            frame.dialect.get_or_insert(signature.dialect);
        }
        if let Some(parent) = frames.next().filter(|_| signature.is_value) {
            parent.name_variant();
        }
    }

    /// The value of a frame that has ended, with its closing bracket at `end` if it has one.
    fn value_of(
        &self,
        frame: Frame,
        end: Option<u64>,
        is_element: bool,
        assumed: Assumed,
    ) -> Value {
        let (line, is_array) = (frame.line, frame.closer == b']' && !frame.has_emitted);
        let text = end.and_then(|end| self.text.between(frame.offset, end));
        let reading = frame.dialect.and_then(|dialect| match (end, text) {
            (None, _) => Some(Err(Cause::Unbalanced)),
            (_, None) => Some(Err(Cause::VariantTooLong)),
            (_, Some(text)) => json::read(text, dialect, assumed),
        });
        let of_reading = |it: Result<_, Cause>| Value::of_board(line, it.map_err(Into::into));
        if let Some(reading) = reading {
            return of_reading(reading);
        }
        let value = frame.into_value(is_element);
        // The cells of a board of another size make no classic one.
        let text = text.filter(|_| is_array && !value.has_sound_board());
        let reading = text.and_then(|it| plain::in_groups(str::from_utf8(it).ok()?, assumed));
        reading.map_or(value, of_reading)
    }

    fn close_broken(&mut self, output: &mut RecordQueue) {
        if let Some(frame) = self.frames.last_mut() {
            frame.is_broken = true;
        }
        self.close(None, output);
    }

    fn close(&mut self, end: Option<u64>, output: &mut RecordQueue) {
        let Some(mut frame) = self.frames.pop() else {
            return;
        };
        let line = frame.line;
        let is_element = self.frames.last().is_some_and(|parent| !parent.is_object());
        frame.needs_answer_key = self.has_answer_keys && (is_element || self.frames.is_empty());
        let value = self.value_of(frame, end, is_element, output.assumed);
        if !self.frames.is_empty() {
            return self.add(value, line, false, output);
        }
        self.has_one_line_values = line == self.line;
        if !self.has_one_line_values {
            output.forget_skipped();
        }
        match value {
            Value::Other(_) | Value::CellObjects(_) if output.target.excludes(self.role) => {}
            Value::Other(_) | Value::CellObjects(_) => output.push_missing(line),
            value => {
                for record in value.into_records(line) {
                    output.push_named(self.role, record);
                }
            }
        }
    }

    fn add(&mut self, value: Value, line: u64, is_scalar: bool, output: &mut RecordQueue) {
        let Some(frame) = self.frames.last_mut() else {
            // It follows the last bracket on its line.
            if let Value::Boards(records) = value {
                for record in records {
                    output.push_named(Role::Solution, record);
                }
            }
            return;
        };
        frame.add(value, line, is_scalar);
        if !frame.is_at_capacity() {
            return;
        }
        if self.frames.iter().any(|frame| frame.dialect.is_some()) {
            // A stated puzzle is read from its text, and its parts are no boards.
            if let Some(frame) = self.frames.last_mut() {
                frame.drop_children();
            }
        } else {
            // The outer frames hold earlier boards, which must come out first.
            output.forget_skipped();
            let mut role = self.role;
            for frame in &mut self.frames {
                for record in frame.take_records() {
                    output.push_named(role, record);
                }
                if !output.target.excludes(role) {
                    role = frame.next_role();
                }
            }
        }
    }

    fn abandon(&mut self, output: &mut RecordQueue) {
        self.search = SignatureSearch::default();
        let mut value = None;
        let mut has_emitted = false;
        while let Some(mut frame) = self.frames.pop() {
            if let Some((inner, line)) = value {
                frame.add(inner, line, false);
            }
            has_emitted |= frame.has_emitted;
            let line = frame.line;
            value = Some((self.value_of(frame, None, false, output.assumed), line));
        }
        let Some((value, line)) = value else {
            return;
        };
        // One board is spoilt as a whole. Of many, only the last is.
        let mut records = value.into_records(line);
        if records.len() <= 1 && !has_emitted {
            records = vec![Record::damaged(line, Cause::Unbalanced.into())];
        } else if records.last().is_none_or(|last| last.board.is_ok()) {
            records.push(Record::damaged(self.line, Cause::Unbalanced.into()));
        }
        records.into_iter().for_each(|record| output.push(record));
    }
}
