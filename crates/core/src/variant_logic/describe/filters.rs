//! The words for a rule that has a test of its own, which gives no reasons.

use super::draft::Draft;
use super::say;
use super::sums::MAX_LISTED;
use crate::language::{and, or};
use crate::puzzle::ConstraintKind;
use crate::variant_logic::grid::{Effect, FILLED};
use crate::variant_logic::model::{Body, RuleIndex};
use crate::variant_logic::rules::across::is_handy;
use crate::variant_logic::rules::fillings::Fillings;
use crate::variant_logic::rules::narrow::{Look, Sets, narrow_digits};
use crate::variant_logic::sets::{is_single, ones};

impl Draft<'_> {
    pub(super) fn kind_of(&self, rule: RuleIndex) -> Option<ConstraintKind> {
        self.constraint_of(rule).map(|it| self.constraint(it).kind)
    }

    /// Lists the ways to fill the open cells of a rule, if they are few.
    pub(super) fn list_fillings(&mut self, rule: RuleIndex) -> bool {
        let (grid, cells) = (self.grid, &self.model.rule_cells[rule]);
        if !is_handy(self.model, rule) {
            return false;
        }
        let (sets, mut fillings) = (
            Vec::from_iter(cells.iter().map(|&it| grid.digits(it))),
            Vec::new(),
        );
        let is_complete =
            Fillings::new(self.model, rule, narrow_digits).for_each(&sets, |filling| {
                let open = filling.iter().zip(cells).filter(|it| grid.is_open(*it.1));
                fillings.push(Vec::from_iter(open.flat_map(|it| self.digits(*it.0))));
                fillings.len() <= MAX_LISTED
            });
        fillings.sort_unstable();
        let is_listed = is_complete && !fillings.is_empty();
        if is_listed {
            let text =
                |digits: &Vec<u8>| Vec::from_iter(digits.iter().map(u8::to_string)).join("-");
            self.say(say::rule_fillings(
                and(self.cells(grid.open(cells))),
                or(fillings.iter().map(text)),
            ));
        }
        is_listed
    }

    /// Lists the sets of digits that a rule such as a renban line allows, if they explain the step.
    pub(super) fn list_digit_sets(&mut self, rule: RuleIndex, look: Look) -> bool {
        let Body::Filter { filter } = self.model.rules[rule].body else {
            return false;
        };
        let sets = Sets::for_look(self.grid, rule, look);
        let union = sets.iter().fold(0, |all, it| all | it);
        let mut listed = self.model.filters[filter as usize]
            .digit_sets(sets.len())
            .unwrap_or_default();
        listed.retain(|&digits| digits & !union == 0 && sets.iter().all(|it| it & digits != 0));
        let cells = &self.model.rule_cells[rule];
        let explains = self
            .removed()
            .iter()
            .all(|it| !cells.contains(&it.0) || listed.iter().all(|digits| digits & it.1 == 0));
        let is_listed = (1..=MAX_LISTED).contains(&listed.len());
        if is_listed {
            self.say(say::rule_digit_sets(self.sets(&listed, "-")));
            let filled = Vec::from_iter(cells.iter().copied().filter(|&it| !self.grid.is_open(it)));
            if matches!(self.effect, Effect::Place(_)) && !filled.is_empty() {
                self.say_marks(&filled);
            }
        }
        is_listed && explains
    }

    /// Lists where the two ends of a sandwich can be, or else how far apart.
    pub(super) fn list_sandwiches(&mut self, rule: RuleIndex, look: Look) {
        let (model, cells) = (self.model, &self.model.rule_cells[rule]);
        if self.kind_of(rule) != Some(ConstraintKind::Sandwich) || cells.len() > 16 {
            return;
        }
        let (start, ends) = (
            Sets::for_look(self.grid, rule, look),
            1 | 1 << (model.size - 1),
        );
        let fits = |pair: &[usize; 2]| {
            let mut sets = start.clone();
            sets.iter_mut().enumerate().for_each(|(at, set)| {
                *set &= !FILLED & if pair.contains(&at) { ends } else { !ends }
            });
            narrow_digits(model, rule, &mut sets, &mut 0).is_some()
        };
        let pairs = (0..cells.len())
            .flat_map(|first| (first + 1..cells.len()).map(move |last| [first, last]));
        let pairs = Vec::from_iter(pairs.filter(fits));
        let [low, high] = [0, model.size - 1].map(|it| self.digit(it));
        let lengths = pairs
            .iter()
            .fold(0u32, |all, it| all | 1 << (it[1] - it[0] - 1));
        self.say(say::rule_sandwich_lengths(low, high, or(ones(lengths))));
        if pairs.len() <= MAX_LISTED {
            let pair =
                |it: &[usize; 2]| say::cell_and_cell(self.at(cells[it[0]]), self.at(cells[it[1]]));
            self.say(say::rule_sandwich_ends(
                low,
                high,
                or(pairs.iter().map(pair)),
            ));
        }
    }

    /// For a quadruple: the digits that it lacks, if only as many cells can take them.
    pub(super) fn list_missing_digits(&mut self, rule: RuleIndex) -> bool {
        let is_quadruple = |&it: &usize| {
            matches!(
                self.constraint(it).kind,
                ConstraintKind::Quadruple | ConstraintKind::ContainAtLeast
            )
        };
        let Some(index) = self.constraint_of(rule).filter(is_quadruple) else {
            return false;
        };
        let (grid, cells) = (self.grid, &self.model.rule_cells[rule]);
        let mut missing = Vec::from_iter(
            self.constraint(index)
                .digits
                .iter()
                .copied()
                .take(cells.len()),
        );
        for digit in cells
            .iter()
            .filter(|&&it| !grid.is_open(it))
            .flat_map(|&it| self.digits(grid.digits(it)))
        {
            if let Some(at) = missing.iter().position(|&it| it == digit) {
                missing.remove(at);
            }
        }
        let mut choices = Vec::from_iter(
            self.digits(self.model.all_digits())
                .into_iter()
                .map(|digit| Vec::from_iter(missing.iter().copied().filter(|&it| it == digit))),
        );
        choices.push(missing);
        let mut unexplained = Vec::from_iter(self.removed().iter().map(|it| it.0));
        let is_removal = !unexplained.is_empty();
        for digits in choices.into_iter().filter(|it| !it.is_empty()) {
            let takers = Vec::from_iter(cells.iter().copied().filter(|&it| {
                self.digits(grid.marks(it))
                    .iter()
                    .any(|it| digits.contains(it))
            }));
            if takers.len() == digits.len() && takers.iter().any(|it| unexplained.contains(it)) {
                unexplained.retain(|it| !takers.contains(it));
                self.say(say::rule_lacks(and(digits), and(self.cells(takers))));
            }
        }
        is_removal && unexplained.is_empty()
    }

    /// For a between line or a lockout line: what its ends and its filled cells hold.
    pub(super) fn list_ends(&mut self, rule: RuleIndex) {
        let cells = &self.model.rule_cells[rule];
        if matches!(
            self.kind_of(rule),
            Some(ConstraintKind::Between | ConstraintKind::Lockout)
        ) {
            let is_told =
                |&at: &usize| at == 0 || at == cells.len() - 1 || !self.grid.is_open(cells[at]);
            self.say_marks(&Vec::from_iter(
                (0..cells.len()).filter(is_told).map(|at| cells[at]),
            ));
        }
    }

    /// Where only the cells' sight rules a mark out: two cells that the rule alone would make equal.
    pub(super) fn give_example(&mut self, rule: RuleIndex, look: Look) {
        let (grid, cells) = (self.grid, &self.model.rule_cells[rule]);
        let Some(&(cell, lost)) = self
            .removed()
            .first()
            .filter(|_| look == Look::Fillings && is_handy(self.model, rule))
        else {
            return;
        };
        let digit = lost.trailing_zeros() as usize;
        let mut sets = Vec::from_iter(cells.iter().map(|&it| {
            if it == cell {
                1 << digit
            } else {
                grid.digits(it)
            }
        }));
        if narrow_digits(self.model, rule, &mut sets, &mut 0).is_none() {
            return;
        }
        let mut pairs = (0..cells.len()).flat_map(|last| (0..last).map(move |first| [first, last]));
        let clashes = |&[one, other]: &[usize; 2]| {
            let both = [cells[one], cells[other]];
            let is_equal = is_single(sets[one]) && sets[one] == sets[other] && both[0] != both[1];
            is_equal
                && self
                    .model
                    .groups_with_all(both.into_iter())
                    .next()
                    .is_some()
        };
        if let Some(pair) = pairs.find(clashes) {
            let [first, second] = pair.map(|it| self.at(cells[it]));
            let forced = self.digit(sets[pair[0]].trailing_zeros() as usize);
            self.say(say::rule_example(
                self.digit(digit),
                self.at(cell),
                forced,
                first,
                second,
            ));
        }
    }
}
