//! Finding the boards in lines of text, which are fed one at a time.
//!
//! The latest board is held until the next one comes, because a later line may change it: a map of
//! its regions, a list of rules that were not drawn, or a word that names a variant.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;

use super::canvas_lines::{CanvasLines, Released};
use super::found::{self, Found};
use super::grids::Grids;
use super::iss_lines::IssLines;
use super::line::Line;
use super::run::{Gap, Run};
use super::words;
use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::names::{self, Role};
use crate::unread_rules;

/// The parts of a saved game that hold no puzzle.
const SKIPPED_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];
/// So many lines of one length, each with a digit, list the givens: no puzzle has fewer.
pub(crate) const MIN_GIVENS: usize = 17;

#[derive(Default)]
pub(crate) struct Scanner {
    pub(crate) defaults: Defaults,
    run: Run,
    iss: IssLines,
    canvas: CanvasLines,
    ready: VecDeque<(u64, Reading)>,
    held: Option<(u64, Reading)>,
    /// Whether the latest board has blanks, and no solution has been seen for it.
    awaits_solution: bool,
    /// Whether the held record stands for an attempt that may yet follow its puzzle.
    awaits_attempt: bool,
    /// Whether the latest line with a board had two: a puzzle and its solution.
    has_pairs: bool,
    /// What the latest title says of the next board.
    label: Role,
    /// The first word of any title that names a variant.
    variant_word: Option<String>,
    is_skipping_rows: bool,
    /// In a list with no titles, the lines of text that directly follow a board.
    stray_lines: Range<u64>,
    has_titles: bool,
    /// The length and number of the latest lines of text, if they are alike.
    alike: (usize, usize),
    /// How many lines that are not blank have come with no record to account for them.
    pub(super) idle_lines: usize,
}

impl Scanner {
    pub(crate) fn new(defaults: Defaults) -> Self {
        Self {
            defaults,
            ..Self::default()
        }
    }

    /// For this `text` alone.
    pub(super) fn for_text(text: &str, defaults: &Defaults) -> Self {
        Self {
            canvas: CanvasLines::unless_short(text, defaults),
            ..Self::new(defaults.clone())
        }
    }

    /// The next record that no later line can change.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(u64, Reading)> {
        self.ready.pop_front()
    }

    /// Whether the line before `number` was a board, and nothing so far bears on the next.
    pub(crate) fn is_in_plain_list(&self, number: u64) -> bool {
        self.stray_lines == (number..number)
            && self.canvas.is_empty()
            && self.label == Role::Other
            && self.variant_word.is_none()
            && !self.awaits_attempt
            && !self.has_pairs
    }

    /// As [`Self::pop`], if that record is above this line.
    pub(crate) fn pop_earlier(&mut self, line: u64) -> Option<(u64, Reading)> {
        self.ready.front().filter(|it| it.0 < line)?;
        self.pop()
    }

    pub(crate) fn feed(&mut self, number: u64, text: &str) {
        let is_held = self.canvas.hold(number, text, &self.defaults);
        if !is_held || self.canvas.is_settled(&self.defaults) {
            self.end_canvas();
        }
        if !is_held {
            self.read(number, text);
        }
    }

    /// Takes the line `text`, which is of this `kind`.
    #[inline]
    pub(crate) fn take(&mut self, number: u64, text: &str, kind: Line) {
        self.end_canvas();
        self.add_kind(number, text, kind);
    }

    #[inline]
    fn end_canvas(&mut self) {
        if self.canvas.is_empty() {
            return;
        }
        match self.canvas.release(&self.defaults) {
            Released::Board(line, reading) => self.add_kind(line, "", Line::board(reading)),
            Released::Lines(lines) => lines.iter().for_each(|(line, text)| self.read(*line, text)),
        }
    }

    fn read(&mut self, number: u64, text: &str) {
        let kind = Line::of(text, &self.defaults, self.run.size());
        self.add_kind(number, text, kind);
    }

    fn add_kind(&mut self, number: u64, text: &str, kind: Line) {
        let (mut grids, defaults) = (Grids::new(), &self.defaults);
        if !matches!(kind, Line::Iss(_) | Line::Comment) {
            self.iss.finish(defaults, &mut grids);
        }
        match kind {
            Line::Row(_) if self.is_skipping_rows => {}
            Line::Row(row) => {
                let has_label = row.may_be_title || self.run.is_empty();
                self.run.push(number, row, defaults, &mut grids);
                // The last row of a printed array closes it.
                if text.contains("]]") || text.contains("}}") {
                    self.run.finish(defaults, &mut grids);
                }
                self.add_all(&mut grids);
                if has_label && text.contains(char::is_alphabetic) {
                    self.note_words(text);
                }
            }
            Line::Blank => self.run.gap(Gap::Blank, defaults, &mut grids),
            Line::Border { has_rules } => {
                if has_rules && !defaults.is_attempt {
                    self.run.spoil(Cause::DrawnVariant);
                }
                if !has_rules {
                    self.run.gap(Gap::Border, defaults, &mut grids);
                }
            }
            Line::Comment => {
                self.run.gap(Gap::Blank, defaults, &mut grids);
                self.add_all(&mut grids);
                self.note_words(text);
            }
            Line::Text => {
                self.run.text(number, defaults, &mut grids);
                self.add_all(&mut grids);
                self.title(number, text.trim());
            }
            Line::Iss(items) => {
                self.run.finish(defaults, &mut grids);
                self.iss.push(number, items, defaults, &mut grids);
                if !text.contains('~') {
                    self.note_words(text);
                }
            }
            Line::Boards(boards) => {
                self.run.finish(defaults, &mut grids);
                self.add_all(&mut grids);
                self.add_line(number, text, boards);
            }
        }
        self.add_all(&mut grids);
    }

    /// The source has nothing more for now.
    pub(crate) fn pause(&mut self) {
        if !self.canvas.is_empty() && !self.canvas.awaits_more(&self.defaults) {
            self.end_canvas();
        }
        let mut grids = Grids::new();
        self.iss.pause(&self.defaults, &mut grids);
        self.run.pause(&self.defaults, &mut grids);
        self.add_all(&mut grids);
        if !self.awaits_attempt {
            self.release();
        }
    }

    /// Ends the grid or the puzzle that is being gathered.
    pub(crate) fn end_block(&mut self) {
        self.end_canvas();
        let mut grids = Grids::new();
        self.iss.finish(&self.defaults, &mut grids);
        self.run.finish(&self.defaults, &mut grids);
        self.add_all(&mut grids);
    }

    pub(crate) fn finish(&mut self) {
        self.end_block();
        self.release();
    }

    fn title(&mut self, number: u64, text: &str) {
        self.is_skipping_rows = SKIPPED_SECTIONS
            .iter()
            .any(|it| it.eq_ignore_ascii_case(text));
        let is_caption = text.contains(':') || text.starts_with(['%', ';', '[']);
        if self.stray_lines.end == number && !is_caption {
            self.stray_lines.end += 1;
        } else {
            self.has_titles = true;
        }
        let length = if text.contains(|it: char| it.is_ascii_digit()) {
            text.len()
        } else {
            0
        };
        self.alike = (
            length,
            if length == self.alike.0 {
                self.alike.1 + 1
            } else {
                1
            },
        );
        if length > 0 && self.alike.1 == MIN_GIVENS && text.len() < 32 {
            self.add(number + 1 - MIN_GIVENS as u64, Cause::UnknownLayout.into());
        }
        match text.strip_prefix("Not drawn: ") {
            Some(names) => self.check_undrawn(number, names),
            None => self.note_words(text),
        }
    }

    /// Our own drawings list the rules that they leave out.
    fn check_undrawn(&mut self, number: u64, names: &str) {
        let is_given = |name: &str| self.defaults.kinds.iter().any(|it| it.name() == name);
        if !self.defaults.is_attempt && !names.split(", ").all(is_given) {
            let line = self.held.take().map_or(number, |it| it.0);
            self.held = Some((line, Err(Cause::DrawnVariant.into())));
        }
    }

    /// Notes what a title or a name says of the boards near it.
    pub(crate) fn note_words(&mut self, text: &str) {
        self.label = label_of(text);
        let is_own_title = text.contains(": ")
            && text
                .split(':')
                .nth(1)
                .is_some_and(|it| it.parse::<u64>().is_ok());
        if self.variant_word.is_none() && !is_own_title {
            let key = text
                .trim_start_matches([' ', '-', '"'])
                .split_once([':', '"'])
                .map(|it| it.0);
            let key = key.filter(|it| ["constraints", "regions"].contains(it));
            self.variant_word = key
                .map(printable)
                .or_else(|| unread_rules::variant_word(text));
        }
    }

    fn add_line(&mut self, number: u64, text: &str, boards: Vec<Found>) {
        let strays = mem::replace(&mut self.stray_lines, number + 1..number + 1);
        if strays.end == number && !self.has_titles && !self.label.is_answer() {
            strays.for_each(|line| self.add(line, Cause::Missing.into()));
        }
        self.is_skipping_rows = false;
        let has_words = text
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .nth(3)
            .is_some();
        if has_words && let Some((label, _)) = text.split_once([':', '=']) {
            self.label = label_of(&text[..=label.len()]);
        }
        // A word on a board's own line says nothing of the others.
        let word = has_words
            .then(|| unread_rules::variant_word(text))
            .flatten();
        let is_pair =
            text.len() > 162 && words::words(text).filter(|it| it.len() >= 81).count() > 1;
        let had_pairs =
            mem::replace(&mut self.has_pairs, is_pair) && !is_pair && !self.defaults.is_attempt;
        for board in boards {
            let board = match (board, &word) {
                (Found::Board(Ok(grid)), _) if had_pairs && grid.is_full() => Cause::Missing.into(),
                (Found::Board(Ok(puzzle)), Some(word))
                    if !text.contains(['{', '~']) || puzzle.stated_rules().is_none() =>
                {
                    Found::Board(unread_rules::check_word(puzzle, word, &self.defaults))
                }
                (board, _) => board,
            };
            self.add(number, board);
        }
    }

    fn add_all(&mut self, grids: &mut Grids) {
        grids
            .drain(..)
            .for_each(|(line, found)| self.add(line, found));
    }

    fn add(&mut self, line: u64, found: Found) {
        let label = mem::take(&mut self.label);
        let mut reading = match (found, &mut self.held) {
            (Found::Board(reading), _) => reading,
            (Found::Regions(labels), Some((_, Ok(board)))) if board.rules().regions().is_none() => {
                let jigsaw = found::with_regions(board, &labels);
                return self.held = self.held.take().map(|it| (it.0, jigsaw));
            }
            (Found::Regions(_), _) => {
                // They may as well belong to the next board.
                self.variant_word.get_or_insert_with(|| "regions".into());
                Err(Cause::UnknownLayout.into())
            }
        };
        if reading.as_ref().is_ok_and(|it| it.rules().is_square()) {
            self.canvas.note_board();
        }
        // One record of damage may stand for thousands of lines.
        self.idle_lines = if reading.is_ok() {
            0
        } else {
            self.idle_lines.saturating_sub(64)
        };
        let is_full = reading.as_ref().is_ok_and(|it| it.is_full());
        let is_answer = label.is_answer() && mem::replace(&mut self.awaits_solution, false);
        if is_answer && is_full && !self.defaults.is_attempt {
            // The title may be that of several solutions.
            (self.label, self.awaits_solution) = (label, true);
            return;
        }
        if mem::take(&mut self.awaits_attempt) && label.is_answer() {
            self.held = None;
        }
        if self.defaults.is_attempt && label == Role::Puzzle && !is_full {
            (reading, self.awaits_attempt) = (Err(Cause::Missing.into()), true);
        }
        self.awaits_solution = !is_full;
        self.alike.1 *= usize::from(self.alike.1 >= MIN_GIVENS);
        self.release();
        self.held = Some((line, reading));
        // The next attempt may have another size, which is known only when it is asked for.
        if self.defaults.is_attempt && !self.awaits_attempt {
            self.release();
        }
    }

    fn release(&mut self) {
        let Some((line, mut reading)) = self.held.take() else {
            return;
        };
        if let Some(word) = &self.variant_word {
            reading = reading.and_then(|it| unread_rules::check_word(it, word, &self.defaults));
        }
        self.ready.push_back((line, reading));
    }
}

/// "Puzzle 3" may be the title of an attempt at it, but "Puzzle:" introduces the puzzle itself.
fn label_of(text: &str) -> Role {
    match Role::of(text) {
        Role::Puzzle if !text.trim_end().ends_with([':', '=']) => Role::Other,
        _ if names::words(text).count() > 4 => Role::Other,
        role => role,
    }
}
