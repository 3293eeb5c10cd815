//! The words and the drawing of the classic techniques.

use super::draft::Draft;
use super::say;
use crate::language::{Count, and, or};
use crate::logic::{LinkKind, Technique};
use crate::puzzle::CellIndex;
use crate::variant_logic::chains::{Bond, Chain};
use crate::variant_logic::grid::{Candidate, Effect};
use crate::variant_logic::houses::fish::Fish;
use crate::variant_logic::houses::locked::Locked;
use crate::variant_logic::houses::subsets::Subset;
use crate::variant_logic::houses::wings::Wing;
use crate::variant_logic::model::GroupIndex;
use crate::variant_logic::sets::{chosen, count, ones};

impl Draft<'_> {
    /// Notes the constraints by which filled cells keep `digits` out of `cell`, where the board does not.
    pub(super) fn note_exclusions(&mut self, cell: CellIndex, digits: u32) {
        let (grid, mut causes) = (self.grid, Vec::new());
        let mut unexplained = digits;
        for peer in grid
            .model
            .peers_of(cell)
            .filter(|&it| !grid.is_open(it) && grid.digits(it) & digits != 0)
        {
            match self.sight(cell, peer) {
                None => unexplained &= !grid.digits(peer),
                Some(_) => causes.push(peer),
            }
        }
        for peer in causes {
            if unexplained & grid.digits(peer) != 0 {
                unexplained &= !grid.digits(peer);
                self.note_sight(cell, peer);
            }
        }
    }

    pub(super) fn naked_single(&mut self, cell: CellIndex) {
        let marks = self.grid.marks(cell);
        self.note_exclusions(cell, !marks);
        self.highlight([cell], marks);
        self.nudge = say::cell_single_nudge(self.near(cell));
        self.say(say::cell_single(
            self.at(cell),
            self.digit(marks.trailing_zeros() as usize),
        ));
    }

    pub(super) fn hidden_single(&mut self, house: GroupIndex, digit: usize) {
        let Effect::Place(Candidate { cell, .. }) = *self.effect else {
            return;
        };
        let (grid, unit) = (self.grid, self.house(house));
        let others = Vec::from_iter(
            grid.open(&grid.model.groups[house])
                .filter(|&it| it != cell),
        );
        others
            .iter()
            .for_each(|&it| self.note_exclusions(it, 1 << digit));
        self.highlight([cell], 1 << digit);
        if others.is_empty() {
            self.nudge = say::house_last_cell_nudge(unit.clone());
            self.say(say::house_last_cell(self.at(cell), unit, self.digit(digit)));
        } else {
            self.nudge = say::house_single_nudge(unit.clone());
            self.say(say::house_single(unit, self.at(cell), self.digit(digit)));
        }
    }

    /// Says where `house` can have `digit`, and returns those cells.
    pub(super) fn places(&mut self, house: GroupIndex, digit: usize) -> Vec<CellIndex> {
        let cells = Vec::from_iter(self.grid.having(&self.model.groups[house], digit));
        let unit = self.house(house);
        self.highlight(cells.clone(), 1 << digit);
        self.say(say::house_places(
            unit,
            self.digit(digit),
            or(self.cells(cells.clone())),
        ));
        cells
    }

    pub(super) fn locked(
        &mut self,
        Locked {
            house,
            digit,
            cover,
        }: Locked,
    ) {
        let cells = self.places(house, digit);
        match cover.filter(|&it| self.model.is_house(it) || self.model.house_kind(it).is_some()) {
            Some(cover) => {
                let unit = self.house(cover);
                self.nudge = say::house_locked_nudge(self.house_name(house));
                self.say(say::house_locked(unit, self.result()));
            }
            None => {
                self.nudge = say::house_peers_nudge(self.house_name(house));
                self.conclude_by_sight(&cells, 1 << digit);
            }
        }
    }

    pub(super) fn subset(
        &mut self,
        Subset {
            group,
            places,
            digits,
            is_hidden,
        }: Subset,
    ) {
        let (cells, size) = (
            Vec::from_iter(chosen(&self.model.groups[group], places)),
            Count(count(digits)),
        );
        let (named, listed) = (and(self.cells(cells.clone())), and(self.digits(digits)));
        self.highlight(cells.clone(), digits);
        if is_hidden {
            let unit = self.house(group);
            self.nudge = say::house_hidden_nudge(unit.clone(), size);
            return self.say(say::house_hidden(unit, listed, named, size, self.result()));
        }
        let unit = match self.model.is_house(group) {
            true => self.house(group),
            false => self.near(cells[0]),
        };
        for &cell in &cells {
            cells.iter().for_each(|&it| self.note_sight(cell, it));
        }
        self.nudge = say::house_naked_nudge(unit, size);
        self.say(say::house_naked(named, listed, size));
        self.conclude_by_sight(&cells, self.lost_digits());
    }

    pub(super) fn fish(&mut self, fish: Fish, technique: Technique) {
        let [bases, covers] = fish.houses(self.model);
        for &base in &bases {
            self.highlight(self.model.groups[base].to_vec(), 1 << fish.digit);
        }
        let (size, [bases, covers]) = (
            Count(bases.len()),
            [bases, covers].map(|it| self.houses(&it)),
        );
        self.nudge = say::house_technique_nudge(technique, bases[0].clone());
        self.say(say::house_fish(
            self.digit(fish.digit),
            and(bases),
            or(covers),
            size,
            self.result(),
        ));
    }

    pub(super) fn wing(&mut self, wing: Wing, technique: Technique) {
        let ([pivot, first, second], shared) = (wing.cells, wing.shared());
        let lowest = |set| self.digit(ones(set).next().unwrap_or(0));
        let [x, y, z] = [wing.marks[1] & !shared, wing.marks[2] & !shared, shared].map(lowest);
        let holders = Vec::from_iter(
            wing.cells
                .into_iter()
                .filter(|&it| self.grid.marks(it) & shared != 0),
        );
        self.highlight(wing.cells, !0);
        [first, second]
            .into_iter()
            .for_each(|it| self.note_sight(pivot, it));
        self.nudge = say::house_technique_nudge(technique, self.near(pivot));
        let (digits, named) = (
            or(self.digits(wing.marks[0])),
            or(self.cells(holders.clone())),
        );
        self.say(say::house_wing(
            self.at(pivot),
            digits,
            x,
            self.at(first),
            y,
            self.at(second),
            z,
            named,
        ));
        self.conclude_by_sight(&holders, shared);
    }

    pub(super) fn chain(&mut self, chain: &Chain, technique: Technique) {
        let (inner, target) = (chain.inner(), chain.nodes[0]);
        let (first, last) = (inner[0], inner[inner.len() - 1]);
        self.drawing.pattern.extend(inner);
        self.nudge = match chain.has_rule() {
            true => say::link_by_rule_nudge(self.near(first.cell)),
            false => say::house_technique_nudge(technique, self.near(first.cell)),
        };
        self.say(say::link_start(
            self.at(first.cell),
            self.digit(first.digit.into()),
        ));
        for (at, (pair, &bond)) in inner.windows(2).zip(&chain.bonds[1..]).enumerate() {
            let (from, to, is_strong) = (pair[0], pair[1], at % 2 == 0);
            self.drawing.link(
                self.model,
                from,
                if is_strong {
                    LinkKind::Strong
                } else {
                    LinkKind::Weak
                },
                to,
            );
            let fact = match is_strong {
                true => self.is(to),
                false => say::cell_is_not(self.at(to.cell), self.digit(to.digit.into())),
            };
            let sentence = match bond {
                Bond::Cell if is_strong => say::link_in_cell(fact),
                Bond::House(house) => say::link_in_house(fact, self.house(house)),
                Bond::Rule(rule) => say::link_by_rule(fact, self.rule_name(rule)),
                Bond::Cell | Bond::Sight => {
                    self.note_sight(from.cell, to.cell);
                    say::link_by_sight(fact)
                }
            };
            self.say(sentence);
        }
        self.say(say::link_ends(self.is(first), self.is(last)));
        let is_by_sight = [first, last]
            .iter()
            .all(|it| it.digit == target.digit && self.model.sees(it.cell, target.cell));
        for (end, bond) in [
            (first, chain.bonds[0]),
            (last, chain.bonds[chain.bonds.len() - 1]),
        ] {
            match bond {
                Bond::Rule(rule) if !is_by_sight => {
                    let name = self.rule_name(rule);
                    self.say(say::link_end_by_rule(self.is(end), name, self.is(target)));
                }
                _ => self
                    .removed()
                    .iter()
                    .for_each(|it| self.note_sight(end.cell, it.0)),
            }
        }
        self.say(say::link_either_way(self.result()));
    }
}
