//! Telling one ISS puzzle on several lines from a list of puzzles.
//!
//! Lines that follow each other are one puzzle. But if two of them give a digit to the same cell, or
//! are each a puzzle with no second solution, the file is a list with a puzzle on each line.

use std::collections::BTreeSet;
use std::mem;

use sudokud_core::engine::{Mode, Options, Outcome, Solver};

use super::found::Found;
use super::grids::Grids;
use crate::defaults::Defaults;
use crate::error::Cause;
use crate::input::MAX_ROW;
use crate::variants::iss;

/// A part of a puzzle has many solutions, and two are soon found.
const WORK_LIMIT: u64 = 20_000;

#[derive(Default)]
pub(super) struct IssLines {
    lines: Vec<Part>,
    bytes: usize,
    given_cells: BTreeSet<String>,
    /// The groups, such as an `Or`, that the lines so far leave open.
    depth: usize,
    is_list: bool,
    /// The line after one that was answered at a pause, though it may have been a part.
    after_part: Option<u64>,
}

struct Part {
    line: u64,
    items: String,
    has_givens: bool,
    /// Whether it needs no other line. It is found out only if there are others.
    is_whole: Option<bool>,
}

impl Part {
    fn has_givens_and_rules(&self) -> bool {
        self.has_givens && iss::rule_count(&self.items) > 0
    }

    fn is_small(&self) -> bool {
        !self.items.contains('~')
            || (iss::rule_count(&self.items) == 1 && !self.has_givens_and_rules())
    }

    fn is_whole(&mut self) -> bool {
        let solve = |items: &str| {
            let options = Options::new(Mode::Count).with_work_limit(WORK_LIMIT);
            let outcome = |it| Solver::new().solve_puzzle(&it, options).outcome;
            matches!(
                iss::read(items).map(outcome),
                Ok(Outcome::Unique | Outcome::GaveUp)
            )
        };
        !self.is_small() && *self.is_whole.get_or_insert_with(|| solve(&self.items))
    }
}

impl IssLines {
    pub(super) fn push(&mut self, line: u64, items: String, defaults: &Defaults, out: &mut Grids) {
        let is_in_group = self.depth > 0;
        let cells = iss::given_cells(&items, &mut self.depth).into_iter();
        let cells = BTreeSet::from_iter(cells.map(str::to_lowercase));
        let mut part = Part {
            line,
            items,
            has_givens: !cells.is_empty(),
            is_whole: is_in_group.then_some(false),
        };
        if self.after_part.take() == Some(line) && !part.has_givens_and_rules() && !part.is_whole()
        {
            self.after_part = Some(line + 1);
            return out.push((line, Cause::IssLines.into()));
        }
        if !self.is_list {
            self.is_list = !self.given_cells.is_disjoint(&cells)
                || (!self.lines.is_empty()
                    && part.is_whole()
                    && self.lines.iter_mut().any(Part::is_whole));
            self.given_cells.extend(cells);
        }
        self.bytes += part.items.len() + size_of::<Part>();
        self.lines.push(part);
        if self.is_list || self.bytes > MAX_ROW {
            self.finish(defaults, out);
        }
    }

    /// Somebody may be waiting for the answer to a line that looks complete.
    pub(super) fn pause(&mut self, defaults: &Defaults, out: &mut Grids) {
        if let [only] = &mut self.lines[..]
            && self.depth == 0
            && (only.has_givens_and_rules() || iss::read(&only.items).is_err() || only.is_whole())
        {
            self.after_part = (!only.is_whole()).then_some(only.line + 1);
            self.finish(defaults, out);
        }
    }

    pub(super) fn finish(&mut self, defaults: &Defaults, out: &mut Grids) {
        let (mut lines, is_too_long) = (
            mem::take(&mut self.lines),
            mem::take(&mut self.bytes) > MAX_ROW,
        );
        self.given_cells.clear();
        self.depth = 0;
        let read =
            |items: &str| Found::Board(iss::read(items).and_then(|it| defaults.check_stated(it)));
        if self.is_list || lines.len() <= 1 {
            return out.extend(lines.iter().map(|it| (it.line, read(&it.items))));
        }
        let large = lines.iter().filter(|it| !it.is_small()).count();
        let complete = lines.iter().filter(|it| it.has_givens_and_rules()).count();
        let is_ruled_whole = |it: &mut Part| iss::rule_count(&it.items) > 0 && it.is_whole();
        if is_too_long || complete > 1 || (large > 1 && lines.iter_mut().any(is_ruled_whole)) {
            return out.extend(lines.iter().map(|it| (it.line, Cause::IssLines.into())));
        }
        let joined: String = lines.iter().map(|it| it.items.as_str()).collect();
        out.push((lines[0].line, read(&joined)));
    }
}
