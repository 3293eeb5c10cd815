//! The words and the drawing for a step that uses a rule.

use super::draft::Draft;
use super::say;
use super::sums::MAX_LISTED;
use crate::language::{Join, Phrase, and, list, or};
use crate::puzzle::{CellIndex, ConstraintKind};
use crate::variant_logic::grid::{Effect, FILLED};
use crate::variant_logic::model::{Body, Class, RuleIndex, Source};
use crate::variant_logic::rules::fillings::MAX_CELLS;
use crate::variant_logic::rules::narrow::{Look, Sets, narrow};
use crate::variant_logic::sets::{count, is_single};

impl Draft<'_> {
    pub(super) fn constraint_of(&self, rule: RuleIndex) -> Option<usize> {
        match self.model.rules[rule].source {
            Source::Constraint(index) => Some(index as usize),
            Source::Derived(_) => None,
        }
    }

    /// "the cage", also for a derived sum.
    pub(super) fn rule_noun(&self, rule: RuleIndex) -> Phrase {
        self.constraint_of(rule)
            .map_or_else(|| say::constraint_noun("hidden_cage"), |it| self.noun(it))
    }

    /// "the cage at r1c1", for a rule that the argument uses.
    pub(super) fn rule_name(&mut self, rule: RuleIndex) -> Phrase {
        self.show(rule);
        self.constraint_of(rule)
            .map_or_else(|| self.rule_noun(rule), |it| self.name(it))
    }

    /// Shades a rule, and notes the constraints that it rests on.
    fn show(&mut self, rule: RuleIndex) {
        let cells = &self.model.rule_cells[rule];
        self.drawing.use_rule(self.model, rule);
        if cells.len() <= MAX_CELLS {
            self.drawing.area.extend(cells);
        }
    }

    /// Notes the other constraints by which cells of a rule differ, if `look` may use that.
    pub(super) fn note_sights_within(&mut self, rule: RuleIndex, look: Look) {
        let cells = &self.model.rule_cells[rule];
        let open = Vec::from_iter(self.grid.open(cells).take(MAX_CELLS));
        let is_unmarked = matches!(look, Look::OneCombination | Look::Unmarked);
        if look != Look::Fillings && self.model.sum(rule).is_none() && !is_unmarked {
            return;
        }
        for &cell in &open {
            let others = cells.iter().take(MAX_CELLS).filter(|&&it| {
                if self.grid.is_open(it) {
                    it < cell
                } else {
                    is_unmarked
                }
            });
            for &other in others {
                let is_used = look == Look::Fillings
                    || self.model.sum(rule).is_some()
                    || !self.grid.is_open(other);
                if is_used && self.sight(cell, other) != self.constraint_of(rule) {
                    self.note_sight(cell, other);
                }
            }
        }
    }

    /// Says what a rule demands, unless this step has done so. Returns whether it named every cell
    /// of a sum, as a plain one's name does.
    fn introduce_once(&mut self, rule: RuleIndex) -> bool {
        let (model, source) = (self.model, self.model.rules[rule].source);
        self.show(rule);
        if self.drawing.stated.contains(&source) {
            if let Some(index) = self.constraint_of(rule) {
                self.say(say::rule_again(self.name(index)));
            }
            return false;
        }
        self.drawing.stated.push(source);
        let cells = &model.rule_cells[rule];
        match (source, model.rules[rule].body) {
            (Source::Constraint(index), Body::EveryDigit) => {
                self.say(say::rule_implied_house(
                    self.name(index as usize),
                    and(self.cells(cells.to_vec())),
                ));
            }
            (Source::Constraint(index), _) => {
                let kind = self.constraint(index as usize).kind;
                let is_mark = matches!(
                    kind,
                    ConstraintKind::Odd | ConstraintKind::Even | ConstraintKind::OneOf
                );
                self.state(index as usize, is_mark.then_some(cells[0]));
                if let (ConstraintKind::GreaterThan, &[greater, less]) =
                    (kind, &self.constraint(index as usize).cells[..])
                {
                    self.say(say::rule_order(format!("{less} < {greater}")));
                }
                return matches!(
                    kind,
                    ConstraintKind::Cage | ConstraintKind::Sum | ConstraintKind::LittleKiller
                );
            }
            (Source::Derived(index), Body::SameDigits) => {
                let derivation = &model.derivations[index as usize];
                let [lines, regions] =
                    [&derivation.houses, &derivation.regions].map(|it| and(self.houses(it)));
                let (inside, outside) = cells.split_at(cells.len() / 2);
                let [inside, outside] = [inside, outside].map(|it| and(self.cells(it.to_vec())));
                self.say(say::leftovers(lines, regions, inside, outside));
            }
            (Source::Derived(index), _) => {
                self.derive_sum(rule, &model.derivations[index as usize])
            }
        }
        true
    }

    /// Says what a rule demands, and of a sum, what is left for its open cells.
    pub(super) fn introduce_open(&mut self, rule: RuleIndex) {
        let is_introduced = self.introduce_once(rule);
        if self.model.sum(rule).is_some() {
            self.state_open_sum(rule, is_introduced);
        }
    }

    pub(super) fn introduce(&mut self, rule: RuleIndex) {
        self.introduce_once(rule);
    }

    fn rule_nudge(&self, rule: RuleIndex) -> Phrase {
        let (model, cells) = (self.model, &self.model.rule_cells[rule]);
        let Source::Derived(index) = model.rules[rule].source else {
            let cell = self
                .removed()
                .first()
                .map(|it| it.0)
                .or(self.grid.open(cells).next());
            return say::rule_nudge(self.rule_noun(rule), self.near(cell.unwrap_or(cells[0])));
        };
        let derivation = &model.derivations[index as usize];
        let units = and(derivation.houses.iter().map(|&it| self.house_name(it)));
        match derivation.part {
            Some(part) => self.rule_nudge(part),
            None if model.rules[rule].class == Class::Leftovers => say::leftovers_nudge(units),
            None => say::sum_of_houses_nudge(units),
        }
    }

    /// Highlights the marks of a rule that stay.
    pub(super) fn highlight_rule(&mut self, rule: RuleIndex) {
        let cells = &self.model.rule_cells[rule];
        for &cell in cells.iter().filter(|_| cells.len() <= MAX_CELLS) {
            let lost = self
                .removed()
                .iter()
                .filter(|it| it.0 == cell)
                .fold(0, |all, it| all | it.1);
            self.highlight([cell], !lost);
        }
    }

    pub(super) fn rule(&mut self, rule: RuleIndex, look: Look) {
        let (model, cells) = (self.model, &self.model.rule_cells[rule]);
        self.nudge = self.rule_nudge(rule);
        match self.effect {
            Effect::Place(placed) => self.drawing.pattern.push(*placed),
            _ => self.highlight_rule(rule),
        }
        self.introduce_open(rule);
        self.note_sights_within(rule, look);
        match model.rules[rule].body {
            Body::Sum { .. } => return self.argue_sum(rule, look),
            Body::Within(_) => {}
            Body::Pair { .. } | Body::Rising { .. } if *self.effect == Effect::Broken => {
                self.say_marks(cells)
            }
            _ if *self.effect == Effect::Broken => {}
            Body::Pair { .. } if look == Look::Unmarked => {
                self.say(say::rule_no_partner(or(self.digits(self.lost_digits()))));
            }
            Body::Pair { .. } => self.argue_partners(rule, [cells[0], cells[1]]),
            Body::Rising { gap } => self.argue_rising(rule, look, gap),
            Body::SameDigits => self.argue_leftovers(cells),
            Body::EveryDigit => {}
            Body::Filter { .. } | Body::Whole { .. } => {
                if !(self.list_missing_digits(rule)
                    || self.list_digit_sets(rule, look)
                    || self.list_fillings(rule))
                {
                    self.list_sandwiches(rule, look);
                    self.list_ends(rule);
                    self.say(say::rule_tried(self.result()));
                    return self.give_example(rule, look);
                }
            }
        }
        if let Effect::Place(placed) = self.effect {
            let mut sets = Sets::for_look(self.grid, rule, look);
            narrow(model, rule, look, &mut sets, &mut 0);
            let allowed = cells
                .iter()
                .zip(&*sets)
                .find(|it| *it.0 == placed.cell)
                .map_or(0, |it| *it.1);
            for digit in self.digits(allowed & !placed.bit()) {
                self.say(say::rule_given(and([say::cell_is_not(
                    self.at(placed.cell),
                    digit,
                )])));
            }
        }
        self.conclude();
    }

    /// Says what each of a few cells can hold.
    pub(super) fn say_marks(&mut self, cells: &[CellIndex]) {
        let facts = cells
            .iter()
            .take(MAX_LISTED)
            .map(|&it| self.holds(it, self.grid.digits(it)));
        self.say(say::rule_given(list(Join::Clauses, facts)));
    }

    /// For a rule in which only these two cells matter: what each one's digits leave for the other.
    pub(super) fn argue_partners(&mut self, rule: RuleIndex, pair: [CellIndex; 2]) {
        let (grid, cells) = (self.grid, &self.model.rule_cells[rule]);
        for [cell, other] in [pair, [pair[1], pair[0]]] {
            let is_placed = matches!(self.effect, Effect::Place(it) if it.cell == cell);
            if !is_placed && self.removed().iter().all(|it| it.0 != cell) {
                continue;
            }
            let mut sets = Sets::of(grid, rule);
            let at = cells.iter().position(|&it| it == cell).unwrap_or(0);
            sets[at] = self.model.all_digits();
            let look = if self.model.sum(rule).is_some() {
                Look::Fillings
            } else {
                Look::Simple
            };
            narrow(self.model, rule, look, &mut sets, &mut 0);
            let lost = self
                .removed()
                .iter()
                .find(|it| it.0 == cell)
                .map_or(0, |it| it.1);
            let mut back = Sets::of(grid, rule);
            let place = cells.iter().position(|&it| it == other).unwrap_or(0);
            (back[at], back[place]) = (lost, self.model.all_digits());
            let has_partners = narrow(self.model, rule, look, &mut back, &mut 0);
            if has_partners
                && count(back[place]) + count(lost) <= count(grid.digits(other)) + 1
                && grid.is_open(other)
            {
                let partners = or(self.digits(back[place]));
                self.say(say::rule_needs(
                    or(self.digits(lost)),
                    self.at(cell),
                    self.at(other),
                    partners,
                ));
                continue;
            }
            let fact = self.holds(other, grid.digits(other));
            // Where a rule forbids only a few digits, those are the shorter list.
            self.say(
                match (1..=self.model.size * 2 / 3).contains(&count(sets[at]))
                    && (self.model.sum(rule).is_some()
                        || count(sets[at]) <= 2 * count(grid.digits(other)) + 1)
                {
                    true => say::rule_partners(fact, self.at(cell), or(self.digits(sets[at]))),
                    false => say::rule_given(and([fact])),
                },
            );
        }
    }

    fn argue_rising(&mut self, rule: RuleIndex, look: Look, gap: u8) {
        let (cells, mut sets) = (
            &self.model.rule_cells[rule],
            Sets::for_look(self.grid, rule, look),
        );
        narrow(self.model, rule, Look::Simple, &mut sets, &mut 0);
        let ends = |set: u32| {
            [
                set.trailing_zeros() as usize,
                (set & !FILLED | 1).ilog2() as usize,
            ]
        };
        let order = Vec::from_iter(
            cells
                .iter()
                .take(MAX_CELLS)
                .map(|&it| self.at(it).to_string()),
        );
        // The order of a sign is said with its rule.
        if self.kind_of(rule) != Some(ConstraintKind::GreaterThan) {
            self.say(say::rule_order(order.join(if gap == 0 {
                " ≤ "
            } else {
                " < "
            })));
        }
        if let Effect::Place(_) = self.effect {
            return self.say_marks(&Vec::from_iter(
                cells.iter().copied().filter(|&it| !self.grid.is_open(it)),
            ));
        }
        for side in 0..2 {
            let is_moved = |&at: &usize| {
                let [before, after] =
                    [self.grid.digits(cells[at]), sets[at]].map(|it| ends(it)[side]);
                if side == 0 {
                    after > before
                } else {
                    after < before
                }
            };
            let moved = Vec::from_iter((0..cells.len()).filter(is_moved));
            let Some((&first, &last)) = moved.first().zip(moved.last()) else {
                continue;
            };
            // Back to a cell whose own limit is the cause: a filled one, an end, or one with marks.
            let is_cause =
                |&at: &usize| !self.grid.is_open(cells[at]) || !matches!(look, Look::Unmarked);
            let run = match side {
                0 => Vec::from_iter((0..first).rfind(is_cause).unwrap_or(0)..=last),
                _ => Vec::from_iter(
                    (first
                        ..=(last + 1..cells.len())
                            .find(is_cause)
                            .unwrap_or(cells.len() - 1))
                        .rev(),
                ),
            };
            let digits = and(run
                .iter()
                .map(|&at| self.digit(ends(sets[at])[side].min(self.model.size - 1))));
            let say = if side == 0 {
                say::rule_counting_up
            } else {
                say::rule_counting_down
            };
            self.say(say(
                and(self.cells(run.iter().map(|&at| cells[at]))),
                digits,
            ));
        }
    }

    fn argue_leftovers(&mut self, cells: &[CellIndex]) {
        let (grid, (one, other)) = (self.grid, cells.split_at(cells.len() / 2));
        for (side, others) in [(one, other), (other, one)] {
            let sets = others.iter().map(|&it| grid.digits(it));
            let [any, sure] = sets.fold([0, 0], |[any, sure], it| {
                [any | it, if is_single(it) { sure | it } else { sure }]
            });
            let changes = self.removed().iter().filter(|it| side.contains(&it.0));
            let lacking = changes.clone().fold(0, |all, it| all | it.1 & !any);
            let forced = changes
                .filter(|it| it.1 & any != 0)
                .fold(0, |all, it| all | grid.marks(it.0) & !it.1 & sure);
            if lacking != 0 {
                self.say(say::leftovers_lack(
                    and(self.cells(others.to_vec())),
                    or(self.digits(lacking)),
                ));
            }
            if forced != 0 {
                self.say(say::leftovers_have(
                    and(self.cells(others.to_vec())),
                    and(self.digits(forced)),
                ));
            }
        }
    }
}
