//! The words for a sum: where it comes from, and what limits its cells.

use super::draft::Draft;
use super::say;
use crate::language::{List, Phrase, and, or};
use crate::puzzle::CellIndex;
use crate::variant_logic::grid::Effect;
use crate::variant_logic::model::{Class, Derivation, RuleIndex};
use crate::variant_logic::rules::narrow::{self, Look, Sets};
use crate::variant_logic::rules::sums::{OpenSum, span};
use crate::variant_logic::sets::ones;

/// The most combinations that are listed.
pub(super) const MAX_LISTED: usize = 8;

type Term = (CellIndex, i32);

impl Draft<'_> {
    /// "r1c1 + 2×r1c2", whatever the signs.
    fn added(&self, terms: impl Iterator<Item = Term>) -> String {
        let term = |(cell, weight): Term| match weight.abs() {
            1 => self.at(cell).to_string(),
            weight => format!("{weight}×{}", self.at(cell)),
        };
        Vec::from_iter(terms.map(term)).join(" + ")
    }

    /// "r1c1 + r1c2 = r2c1 + 3", with nothing subtracted.
    fn formula(&self, terms: &[Term], total: i64) -> String {
        let side = |sign: i32| self.added(terms.iter().copied().filter(|it| it.1.signum() == sign));
        match (side(1), side(-1)) {
            (left, right) if right.is_empty() => format!("{left} = {total}"),
            (left, right) if left.is_empty() => format!("{right} = {}", -total),
            (left, right) if total > 0 => format!("{left} = {right} + {total}"),
            (left, right) if total < 0 => format!("{right} = {left} + {}", -total),
            (left, right) => format!("{left} = {right}"),
        }
    }

    /// The terms of a sum whose cells are wanted, and what they come to.
    fn terms(&self, rule: RuleIndex, is_wanted: impl Fn(CellIndex) -> bool) -> (Vec<Term>, i64) {
        let (weights, mut total) = self.model.sum(rule).unwrap_or_default();
        let mut terms = Vec::new();
        for (&cell, &weight) in self.model.rule_cells[rule].iter().zip(weights) {
            match is_wanted(cell) {
                true => terms.push((cell, weight)),
                false => {
                    total -= i64::from(weight) * i64::from(self.digits(self.grid.digits(cell))[0])
                }
            }
        }
        (terms, total)
    }

    fn whole_formula(&self, rule: RuleIndex) -> String {
        let (terms, total) = self.terms(rule, |_| true);
        self.formula(&terms, total)
    }

    /// Says how a derived sum follows.
    pub(super) fn derive_sum(&mut self, rule: RuleIndex, derivation: &Derivation) {
        let model = self.model;
        if let Some(part) = derivation.part {
            self.introduce(part);
            self.introduce(derivation.sums[0]);
            return self.say(say::sum_rest_of_cage(self.whole_formula(rule)));
        }
        let units = self.houses(&derivation.houses);
        self.say(say::sum_of_houses(
            and(units),
            derivation.houses.len() as i64 * model.house_total(),
        ));
        let is_plain = |&it: &RuleIndex| {
            model
                .sum(it)
                .is_some_and(|sum| sum.0.iter().all(|&it| it == 1))
        };
        let (mut plain, arrows): (Vec<_>, Vec<_>) =
            derivation.sums.iter().copied().partition(is_plain);
        plain.sort_by_key(|&it| model.rule_cells[it][0]);
        if !plain.is_empty() {
            let are_cages = plain.iter().all(|&it| model.rules[it].class == Class::Cage);
            let total = plain
                .iter()
                .filter_map(|&it| model.sum(it))
                .map(|it| it.1)
                .sum();
            let firsts = self.cells(plain.iter().map(|&it| model.rule_cells[it][0]));
            self.say(say::sum_of_cages(are_cages, and(firsts), total));
        }
        for arrow in arrows {
            self.introduce(arrow);
            self.say(say::rule_order(self.whole_formula(arrow)));
        }
        self.say(say::sum_left_over(self.whole_formula(rule)));
    }

    /// Says what the open cells of a sum come to, unless that was just said.
    pub(super) fn state_open_sum(&mut self, rule: RuleIndex, is_introduced: bool) {
        let (terms, total) = self.terms(rule, |it| self.grid.is_open(it));
        let is_whole = terms.len() == self.model.rule_cells[rule].len();
        if (1..=32).contains(&terms.len()) && !(is_whole && is_introduced) {
            let formula = self.formula(&terms, total);
            self.say(if is_whole {
                say::rule_order(formula)
            } else {
                say::sum_open(formula)
            });
        }
    }

    /// The argument of one look at a sum, by the simplest look that shows the same.
    pub(super) fn argue_sum(&mut self, rule: RuleIndex, look: Look) {
        let shows_same =
            |&it: &Look| narrow::effect(self.grid, rule, it, &mut 0).as_ref() == Some(self.effect);
        let simpler = [Look::OneCombination, Look::Combinations, Look::Simple]
            .into_iter()
            .find(shows_same);
        let look = simpler.filter(|_| look == Look::Fillings).unwrap_or(look);
        let Some(sum) = OpenSum::new(self.model, rule, &Sets::for_look(self.grid, rule, look))
        else {
            return self.conclude();
        };
        let cells = Vec::from_iter(
            (0..sum.len).map(|at| self.model.rule_cells[rule][usize::from(sum.places[at])]),
        );
        match look {
            // What is left for the last cell has just been said.
            _ if self.model.rule_cells[rule].len() > 1
                && matches!(self.effect, Effect::Place(_)) =>
            {
                return;
            }
            _ if sum.len <= 1 || *self.effect == Effect::Broken => {}
            Look::OneCombination | Look::Combinations => {
                self.say(match self.few_combinations(&sum, 0) {
                    Some(sets) => say::sum_combinations(look == Look::Combinations, sets),
                    None => say::sum_no_combination(or(self.digits(self.lost_digits()))),
                });
            }
            Look::Last | Look::Unmarked | Look::Simple => self.argue_limits(&sum, &cells),
            Look::Parity => self.argue_parity(&sum, &cells),
            Look::Fillings if sum.len == 2 => self.argue_partners(rule, [cells[0], cells[1]]),
            Look::Fillings if self.list_fillings(rule) => {}
            Look::Fillings => self.argue_totals(rule),
        }
        self.conclude();
    }

    /// The combinations that have the digits `with`, if they are few.
    pub(super) fn few_combinations(&self, sum: &OpenSum, with: u32) -> Option<List> {
        let mut sets = Vec::new();
        sum.for_each_combination(&mut 0, |it| sets.extend((it & with == with).then_some(it)))?;
        (1..=MAX_LISTED)
            .contains(&sets.len())
            .then(|| self.sets(&sets, "+"))
    }

    fn argue_limits(&mut self, sum: &OpenSum, cells: &[CellIndex]) {
        let lowest = self.model.lowest;
        let bound = |is_greatest| {
            if is_greatest {
                say::sum_is_at_most
            } else {
                say::sum_is_at_least
            }
        };
        // Cells whose arguments have the same numbers share the first one's.
        let mut arguments: Vec<(_, Phrase, Vec<CellIndex>)> = Vec::new();
        for (at, is_upper) in (0..sum.len).flat_map(|at| [(at, false), (at, true)]) {
            let limit = sum.limits(at)[usize::from(is_upper)];
            let kept = if is_upper {
                span(0, limit)
            } else {
                span(limit, 31)
            };
            if self.grid.marks(cells[at]) & !kept == 0 {
                continue;
            }
            let sides = sum
                .sides(at)
                .into_iter()
                .zip([!is_upper, is_upper])
                .filter(|it| it.0 != 0);
            let total = |(members, is_greatest): (u32, bool)| {
                sum.extreme(members, is_greatest)
                    + ones(members)
                        .map(|it| lowest * i64::from(sum.weights[it].abs()))
                        .sum::<i64>()
            };
            let key = (
                is_upper,
                sum.weights[at],
                Vec::from_iter(sides.clone().map(total)),
            );
            if let Some(same) = arguments.iter_mut().find(|it| it.0 == key) {
                same.2.push(cells[at]);
                continue;
            }
            let fact = |side: (u32, bool)| {
                bound(side.1)(
                    self.added(ones(side.0).map(|it| (cells[it], sum.weights[it]))),
                    total(side),
                )
            };
            let limit = bound(is_upper)(self.at(cells[at]).to_string(), limit + lowest);
            arguments.push((key, say::sum_limit(and(sides.map(fact)), limit), Vec::new()));
        }
        for (_, sentence, alike) in arguments {
            self.say(sentence);
            if !alike.is_empty() {
                self.say(say::sum_likewise(and(self.cells(alike))));
            }
        }
    }

    fn argue_parity(&mut self, sum: &OpenSum, cells: &[CellIndex]) {
        let is_known = |&at: &usize| {
            sum.weights[at] % 2 != 0 && self.removed().iter().all(|it| it.0 != cells[at])
        };
        let is_odd = |&cell: &CellIndex| self.digits(self.grid.marks(cell))[0] % 2 == 1;
        let (odd, even): (Vec<_>, Vec<_>) = (0..sum.len)
            .filter(is_known)
            .map(|at| cells[at])
            .partition(is_odd);
        let facts = [
            (odd, say::sum_is_odd as fn(_) -> _),
            (even, say::sum_is_even),
        ];
        let facts = facts
            .into_iter()
            .filter(|it| !it.0.is_empty())
            .map(|(cells, say)| say(and(self.cells(cells))));
        self.say(say::rule_given(and(facts)));
    }

    /// For each cell that loses digits: what the others would have to make.
    fn argue_totals(&mut self, rule: RuleIndex) {
        let (terms, total) = self.terms(rule, |it| self.grid.is_open(it));
        for &(cell, lost) in self.removed().iter().take(MAX_LISTED) {
            let weight = terms
                .iter()
                .find(|it| it.0 == cell)
                .map_or(0, |it| i64::from(it.1));
            let others = |sign: i32| {
                terms
                    .iter()
                    .copied()
                    .filter(move |it| it.0 != cell && it.1.signum() == sign)
            };
            let digits = self.digits(lost);
            let is_negative = total < weight * i64::from(digits[0]) && others(-1).next().is_some();
            let sign = if is_negative || others(1).next().is_none() {
                -1
            } else {
                1
            };
            let subtracted = others(-sign).map(|it| format!(" − {}", self.added([it].into_iter())));
            let formula = self.added(others(sign)) + &String::from_iter(subtracted);
            let totals = or(digits
                .iter()
                .map(|&it| i64::from(sign) * (total - weight * i64::from(it))));
            self.say(say::sum_cannot_make(
                self.at(cell),
                or(digits),
                formula,
                totals,
            ));
        }
    }
}
