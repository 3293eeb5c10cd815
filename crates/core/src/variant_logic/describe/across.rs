//! The words and the drawing for a rule together with the cells and houses around it.

use super::draft::Draft;
use super::say;
use crate::language::{Count, and, or};
use crate::puzzle::ConstraintKind as Kind;
use crate::variant_logic::grid::Effect;
use crate::variant_logic::model::RuleIndex;
use crate::variant_logic::rules::across::{
    Comparison, Holder, Holding, KillerSet, Overlap, Required,
};
use crate::variant_logic::rules::narrow::{Look, Sets};
use crate::variant_logic::rules::sums::OpenSum;
use crate::variant_logic::sets::{chosen, count};

impl Draft<'_> {
    fn open_sum(&self, rule: RuleIndex) -> Option<OpenSum> {
        OpenSum::new(self.model, rule, &Sets::of(self.grid, rule))
    }

    pub(super) fn required(
        &mut self,
        Required {
            rule,
            look,
            digit,
            places,
        }: Required,
    ) {
        let has_digit = |&it: &_| self.grid.marks(it) >> digit & 1 == 1;
        let cells = Vec::from_iter(chosen(&self.model.rule_cells[rule], places).filter(has_digit));
        self.nudge = say::required_nudge(self.rule_noun(rule), self.near(cells[0]));
        self.highlight(cells.clone(), 1 << digit);
        self.introduce_open(rule);
        self.note_sights_within(rule, look);
        let sum = self.open_sum(rule).filter(|_| look == Look::Combinations);
        if let Some(sets) = sum.and_then(|it| self.few_combinations(&it, 0)) {
            self.say(say::sum_combinations(true, sets));
        } else if !self.list_digit_sets(rule, look) {
            self.list_fillings(rule);
        }
        self.say(say::required_in(
            self.digit(digit),
            or(self.cells(cells.clone())),
        ));
        match self.effect {
            Effect::Place(_) => self.conclude(),
            _ => self.conclude_by_sight(&cells, 1 << digit),
        }
    }

    pub(super) fn overlap(&mut self, Overlap { rule, house, digit }: Overlap) {
        self.nudge = say::overlap_nudge(self.house_name(house), self.rule_noun(rule));
        self.introduce_open(rule);
        self.note_sights_within(rule, Look::Fillings);
        self.places(house, digit);
        if let Some(sets) = self
            .open_sum(rule)
            .and_then(|it| self.few_combinations(&it, 1 << digit))
        {
            self.say(say::overlap_combinations(self.digit(digit), sets));
        }
        self.say(say::overlap_uses(self.digit(digit), self.result()));
    }

    /// What stands between the digits of a set: a plus only where they add up to a clue.
    fn sign_within(&self, rule: RuleIndex) -> &'static str {
        let is_total = |it| {
            matches!(
                it,
                Kind::Cage | Kind::Sum | Kind::LittleKiller | Kind::X | Kind::V
            )
        };
        if self.kind_of(rule).is_some_and(is_total) {
            "+"
        } else {
            "-"
        }
    }

    fn holding(&mut self, holding: &Holding) {
        self.highlight(holding.cells.clone(), !0);
        let sentence = match holding.holder {
            Holder::Cell(cell) => say::rule_given(and([self.holds(cell, self.grid.marks(cell))])),
            Holder::Rule(rule) => {
                self.introduce(rule);
                self.note_sights_within(rule, Look::Fillings);
                say::holder_sets(
                    and(self.cells(holding.cells.clone())),
                    self.sets(&holding.sets, self.sign_within(rule)),
                )
            }
        };
        self.say(sentence);
    }

    pub(super) fn killer_set(&mut self, set: &KillerSet) {
        let unit = self.house(set.house);
        self.nudge = say::killer_set_nudge(unit.clone(), Count(count(set.digits)));
        for holding in Vec::from_iter(
            set.holders
                .iter()
                .filter_map(|it| it.holding(self.grid, &mut 0)),
        ) {
            self.holding(&holding);
        }
        let size = Count(count(set.digits));
        self.say(say::killer_set(
            or(self.digits(set.digits)),
            size,
            unit,
            self.result(),
        ));
    }

    pub(super) fn comparison(&mut self, comparison: Comparison) {
        let unit = self.house(comparison.house);
        self.nudge = say::rule_nudge(self.rule_noun(comparison.rule), unit.clone());
        if let Some(([own, other], lost)) = comparison.parts(self.grid, &mut 0) {
            self.holding(&own);
            self.holding(&other);
            let [own, other] = [own, other].map(|it| and(self.cells(it.cells)));
            self.say(say::comparison(
                self.sets(&lost, self.sign_within(comparison.rule)),
                own,
                other,
                unit,
                self.result(),
            ));
        }
    }
}
