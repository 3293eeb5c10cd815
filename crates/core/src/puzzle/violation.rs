//! Finding the rules that a puzzle's digits break.

use std::fmt;

use super::constraint::Constraint;
use super::digit_range::DigitRange;
use super::digit_set::{DigitSet, bit};
use super::givens::Puzzle;
use super::houses::House;
use super::position::{CellIndex, MAX_SIZE, Position};
use super::requirements::{Filter, Relation, Requirements};
use super::rules::Rules;
use crate::board::Board;

/// Digits that break the rules as they stand. It displays the first rule that is broken, such as
/// "the cage at r1c1 sums to 14, not 15".
///
/// A repeat, or a rule between two cells, is broken once both cells are filled. A sum or any other
/// rule is judged once all its cells are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    cells: Vec<Position>,
    description: String,
    /// Of the breach that is displayed: its cells, and the index of its constraint if it has one.
    pub(crate) first_cells: Vec<Position>,
    pub(crate) first_constraint: Option<usize>,
}

impl Violation {
    /// Every cell that is part of any breach, in row-major order.
    pub fn cells(&self) -> &[Position] {
        &self.cells
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}

impl Board {
    /// The digits that repeat in a row, column or box, if any do.
    #[inline]
    pub fn violation(&self) -> Option<Violation> {
        self.has_clash().then(|| Checker::run(&self.into()))?
    }
}

impl Puzzle {
    /// The rules that this puzzle's digits break, if they break any.
    #[inline]
    pub fn violation(&self) -> Option<Violation> {
        match self.as_board() {
            Some(board) => board.violation(),
            None => Checker::run(self),
        }
    }
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    House(House),
    /// With its index.
    Constraint(usize, &'a Constraint),
}

struct Checker<'a> {
    rules: &'a Rules,
    range: DigitRange,
    /// `None` where a cell has no single one.
    digits: Vec<Option<u8>>,
    /// What is being judged.
    rule: Option<Subject<'a>>,
    is_at_fault: Vec<bool>,
    first: Option<Violation>,
}

impl<'a> Checker<'a> {
    fn run(puzzle: &'a Puzzle) -> Option<Violation> {
        let rules = puzzle.rules();
        let mut checker = Self {
            rules,
            range: rules.digit_range(),
            digits: Vec::from_iter(puzzle.sets().into_iter().map(|it| DigitSet(it).single())),
            rule: None,
            is_at_fault: vec![false; rules.cell_count()],
            first: None,
        };
        rules.for_each_house(|house, cells| {
            checker.rule = Some(Subject::House(house));
            checker.distinct(cells);
        });
        let mut scratch = Vec::new();
        for (index, constraint) in rules.in_force() {
            checker.rule = Some(Subject::Constraint(index, constraint));
            rules.require(constraint, &mut scratch, &mut checker);
        }
        let mut violation = checker.first?;
        let at_fault = rules.positions().zip(checker.is_at_fault);
        violation.cells = at_fault
            .filter_map(|(cell, is)| is.then_some(cell))
            .collect();
        Some(violation)
    }

    fn position(&self, cell: CellIndex) -> Position {
        self.rules.position(cell.into())
    }

    fn digit(&self, cell: CellIndex) -> Option<u8> {
        self.digits[usize::from(cell)]
    }

    fn all_digits(&self, cells: &[CellIndex]) -> Option<Vec<u8>> {
        cells.iter().map(|&it| self.digit(it)).collect()
    }

    fn total(&self, cells: &[CellIndex]) -> Option<u32> {
        cells.iter().map(|&it| self.digit(it).map(u32::from)).sum()
    }

    fn judge_pair(&mut self, cells: [CellIndex; 2], fault: &str, allows: impl Fn(u8, u8) -> bool) {
        if let [Some(first), Some(second)] = cells.map(|it| self.digit(it))
            && !allows(first, second)
        {
            self.report(&cells, |it, rule| {
                let [here, there] = cells.map(|cell| it.position(cell));
                format!(
                    "{rule} is broken by {first} at {here} and {second} at {there}, which {fault}"
                )
            });
        }
    }

    /// `describe` is given the rule's name, and is called only for the first breach.
    fn report(&mut self, cells: &[CellIndex], describe: impl FnOnce(&Self, String) -> String) {
        for &cell in cells {
            self.is_at_fault[usize::from(cell)] = true;
        }
        if let Some(rule) = self.rule.filter(|_| self.first.is_none()) {
            let (subject, first_constraint) = match rule {
                Subject::House(house) => (house.to_string(), None),
                Subject::Constraint(index, constraint) => (constraint.subject(), Some(index)),
            };
            self.first = Some(Violation {
                cells: Vec::new(),
                description: describe(self, subject),
                first_cells: cells.iter().map(|&it| self.position(it)).collect(),
                first_constraint,
            });
        }
    }
}

impl Requirements for Checker<'_> {
    fn within(&mut self, cell: CellIndex, ranks: u32) {
        if let Some(digit) = self
            .digit(cell)
            .filter(|&it| ranks & bit(self.range.rank(it)) == 0)
        {
            self.report(&[cell], |it, rule| {
                format!("{rule} is broken by {digit} at {}", it.position(cell))
            });
        }
    }

    fn distinct(&mut self, cells: &[CellIndex]) {
        let mut place_of = [None; MAX_SIZE + 1];
        for &cell in cells {
            if let Some(digit) = self.digit(cell)
                && let Some(earlier) = place_of[usize::from(digit)].replace(cell)
            {
                self.report(&[earlier, cell], |it, rule| {
                    let at = format!("at {} and {}", it.position(earlier), it.position(cell));
                    match it.rule {
                        Some(Subject::Constraint(_, constraint)) if constraint.kind.is_global() => {
                            format!("digit {digit} repeats {at}, against {rule}")
                        }
                        _ => format!("digit {digit} repeats in {rule}, {at}"),
                    }
                });
            }
        }
    }

    fn related(&mut self, cells: [CellIndex; 2], relation: Relation) {
        self.judge_pair(cells, relation.fault(), |first, second| {
            relation.allows(first, second)
        });
    }

    fn tabled(&mut self, pairs: &[[CellIndex; 2]], partners: &[u32; MAX_SIZE]) {
        let range = self.range;
        for &cells in pairs {
            self.judge_pair(cells, "are no pair of its table", |first, second| {
                partners[usize::from(range.rank(first)) - 1] & bit(range.rank(second)) != 0
            });
        }
    }

    fn sum(&mut self, cells: &[CellIndex], total: u32) {
        if let Some(found) = self.total(cells).filter(|&it| it != total) {
            self.report(cells, |_, rule| {
                format!("{rule} sums to {found}, not {total}")
            });
        }
    }

    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]) {
        if let (Some(one), Some(other)) = (self.total(first), self.total(second))
            && one != other
        {
            self.report(&[first, second].concat(), |it, rule| {
                let [here, there] = [first, second].map(|part| match *part {
                    [only] => format!("at {}", it.position(only)),
                    _ => format!(
                        "from {} to {}",
                        it.position(part[0]),
                        it.position(part[part.len() - 1])
                    ),
                });
                format!("{rule} sums to {other} {there}, but to {one} {here}")
            });
        }
    }

    fn weighted_sum(
        &mut self,
        cells: &[CellIndex],
        weights: &[i32],
        total: u32,
        fault: &dyn Fn(&[u8], i64) -> String,
    ) {
        let Some(digits) = self.all_digits(cells) else {
            return;
        };
        let products = digits
            .iter()
            .zip(weights)
            .map(|(&digit, &weight)| i64::from(digit) * i64::from(weight));
        let found = products.sum();
        if found != i64::from(total) {
            self.report(cells, |_, rule| format!("{rule} {}", fault(&digits, found)));
        }
    }

    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>) {
        let ranks: Option<Vec<u8>> = cells
            .iter()
            .map(|&it| Some(self.range.rank(self.digit(it)?)))
            .collect();
        if let Some(fault) = ranks.and_then(|it| filter.fault(&it, self.range)) {
            self.report(cells, |_, rule| format!("{rule} {fault}"));
        }
    }
}
