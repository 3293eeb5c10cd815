//! A step while it is put together, and the names of its cells, digits, houses and constraints.

use super::{constraint, say};
use crate::language::{Argument, Join, List, Phrase, and, common, list, or, sentences};
use crate::logic::{Link, LinkKind};
use crate::puzzle::HouseKind;
use crate::puzzle::{CellIndex, Constraint, ConstraintKind, Position};
use crate::variant_logic::grid::{Candidate, Effect, Grid};
use crate::variant_logic::model::{GroupIndex, Model, Origin, RuleIndex, Source};
use crate::variant_logic::sets::{count, ones};

/// The most pairs of cells for which a step says why they differ.
const MAX_SIGHTS: usize = 6;

/// All that one step draws, and what it has said. The steps within a supposition share one.
#[derive(Default)]
pub(super) struct Drawing {
    pub(super) pattern: Vec<Candidate>,
    pub(super) area: Vec<CellIndex>,
    pub(super) links: Vec<Link>,
    pub(super) constraints: Vec<usize>,
    pub(super) stated: Vec<Source>,
}

pub(super) struct Draft<'a> {
    pub(super) grid: &'a Grid<'a>,
    pub(super) model: &'a Model,
    pub(super) effect: &'a Effect,
    pub(super) drawing: &'a mut Drawing,
    pub(super) nudge: Phrase,
    sentences: Vec<Phrase>,
    /// Cells that see each other only by a constraint, after its index.
    sights: Vec<(usize, [CellIndex; 2])>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(grid: &'a Grid<'a>, effect: &'a Effect, drawing: &'a mut Drawing) -> Self {
        let (model, nudge) = (grid.model, Phrase::default());
        Self {
            grid,
            model,
            effect,
            drawing,
            nudge,
            sentences: Vec::new(),
            sights: Vec::new(),
        }
    }

    pub(super) fn say(&mut self, sentence: Phrase) {
        self.sentences.push(sentence);
    }

    /// Its nudge and its explanation.
    pub(super) fn finish(mut self) -> [Phrase; 2] {
        self.sights.sort_unstable();
        for sights in self.sights.chunk_by(|one, other| one.0 == other.0) {
            let pair = |&(_, [one, other]): &(usize, [CellIndex; 2])| {
                say::cell_and_cell(self.at(one), self.at(other))
            };
            let sentence =
                say::constraint_keeps_apart(self.name(sights[0].0), and(sights.iter().map(pair)));
            self.sentences.push(sentence);
        }
        [self.nudge, sentences(self.sentences)]
    }

    pub(super) fn at(&self, cell: CellIndex) -> Position {
        self.model.position(cell)
    }

    pub(super) fn digit(&self, digit: usize) -> u8 {
        self.model.digit(digit)
    }

    pub(super) fn cells(&self, cells: impl IntoIterator<Item = CellIndex>) -> Vec<Position> {
        cells.into_iter().map(|it| self.at(it)).collect()
    }

    pub(super) fn digits(&self, set: u32) -> Vec<u8> {
        ones(set).map(|it| self.digit(it)).collect()
    }

    /// Each set as in "1+5+9".
    pub(super) fn sets(&self, sets: &[u32], between: &str) -> List {
        or(sets
            .iter()
            .map(|&set| Vec::from_iter(self.digits(set).iter().map(u8::to_string)).join(between)))
    }

    pub(super) fn is(&self, candidate: Candidate) -> Phrase {
        common::cell_is(self.at(candidate.cell), self.digit(candidate.digit.into()))
    }

    /// "r1c1 is 7", or "r1c1 has only 3 or 4 left".
    pub(super) fn holds(&self, cell: CellIndex, digits: u32) -> Phrase {
        match self.digits(digits)[..] {
            [only] => common::cell_is(self.at(cell), only),
            ref several => say::cell_has_only(self.at(cell), or(several.to_vec())),
        }
    }

    /// The marks that go.
    pub(super) fn removed(&self) -> &'a [(CellIndex, u32)] {
        match self.effect {
            Effect::Remove(marks) => marks,
            _ => &[],
        }
    }

    pub(super) fn lost_digits(&self) -> u32 {
        self.removed().iter().fold(0, |all, it| all | it.1)
    }

    /// "r1c1 is 7", or "r1c1 and r1c2 cannot be 3, and r1c5 must be 8 or 9".
    pub(super) fn result(&self) -> Phrase {
        if let Effect::Place(placed) = self.effect {
            return self.is(*placed);
        }
        let mut groups: Vec<((bool, u32), Vec<CellIndex>)> = Vec::new();
        for &(cell, lost) in self.removed() {
            let kept = self.grid.marks(cell) & !lost;
            let is_kept_shorter = kept != 0 && count(kept) + 1 < count(lost);
            let key = (is_kept_shorter, if is_kept_shorter { kept } else { lost });
            match groups.iter_mut().find(|it| it.0 == key) {
                Some(group) if group.1.contains(&cell) => {}
                Some(group) => group.1.push(cell),
                None => groups.push((key, vec![cell])),
            }
        }
        let clause = |((is_kept, digits), cells): ((bool, u32), Vec<CellIndex>)| {
            let (cells, digits) = (and(self.cells(cells)), self.digits(digits));
            match is_kept {
                true => say::cells_must_be(cells, or(digits)),
                false => common::cells_cannot_be(cells, list(Join::Nor, digits)),
            }
        };
        list(Join::Clauses, groups.into_iter().map(clause)).phrase()
    }

    pub(super) fn conclude(&mut self) {
        self.say(match self.effect {
            Effect::Broken => say::rule_unmet(),
            _ => say::so_that(self.result()),
        });
    }

    /// Says that the cells that lose `digits` see all of `cells`.
    pub(super) fn conclude_by_sight(&mut self, cells: &[CellIndex], digits: u32) {
        let targets = Vec::from_iter(self.removed().iter().map(|it| it.0));
        for &target in &targets {
            cells.iter().for_each(|&it| self.note_sight(it, target));
        }
        let seen = match cells.len() {
            2 => "both",
            3 => "three",
            _ => "each",
        };
        self.say(common::see_and_cannot_be(
            and(self.cells(targets)),
            seen,
            list(Join::Nor, self.digits(digits)),
        ));
    }

    /// The constraint by which two cells see each other, unless the board alone says so.
    pub(super) fn sight(&self, one: CellIndex, other: CellIndex) -> Option<usize> {
        match self.model.origins[self
            .model
            .groups_with_all([one, other].into_iter())
            .next()?]
        {
            Origin::House(_) => None,
            Origin::Constraint(index) => Some(index),
        }
    }

    /// The argument needs these two cells to differ.
    pub(super) fn note_sight(&mut self, one: CellIndex, other: CellIndex) {
        if let Some(index) = self.sight(one, other).filter(|_| one != other) {
            let sight = (index, [one.min(other), one.max(other)]);
            self.drawing.use_constraint(index);
            if self.sights.len() < MAX_SIGHTS && !self.sights.contains(&sight) {
                self.sights.push(sight);
            }
        }
    }

    pub(super) fn highlight(&mut self, cells: impl IntoIterator<Item = CellIndex>, digits: u32) {
        for cell in cells {
            let marks = ones(self.grid.marks(cell) & digits);
            self.drawing
                .pattern
                .extend(marks.map(|it| Candidate::new(cell, it)));
        }
    }

    /// Shades a house that the argument uses, and names it.
    pub(super) fn house(&mut self, group: GroupIndex) -> Phrase {
        self.drawing.area.extend(&self.model.groups[group]);
        if let Origin::Constraint(index) = self.model.origins[group] {
            self.drawing.use_constraint(index);
        }
        self.house_name(group)
    }

    pub(super) fn houses(&mut self, groups: &[GroupIndex]) -> Vec<Phrase> {
        groups.iter().map(|&it| self.house(it)).collect()
    }

    /// It names no cell.
    pub(super) fn house_name(&self, group: GroupIndex) -> Phrase {
        let model = self.model;
        let house = match model.origins[group] {
            Origin::House(house) => house,
            Origin::Constraint(index) => {
                let kind = self.constraint(index).kind;
                let is_alike = |&it: &GroupIndex| matches!(model.origins[it], Origin::Constraint(other) if it < group && self.house_key(other) == self.house_key(index));
                let earlier = model.houses.iter().copied().filter(is_alike).count();
                let key = match kind {
                    ConstraintKind::Diagonals if earlier == 0 => "falling_diagonal",
                    ConstraintKind::Diagonals => "rising_diagonal",
                    _ => self.house_key(index),
                };
                return say::constraint_house(key, earlier + 1);
            }
        };
        let name = match house.kind {
            HouseKind::Row => common::unit_row(house.number),
            HouseKind::Column => common::unit_column(house.number),
            HouseKind::Box => common::unit_box(house.number),
            HouseKind::Region => return say::house_region(house.number),
        };
        match model.has_several_grids() {
            true => say::house_in_grid(name, house.grid + 1),
            false => name,
        }
    }

    /// The houses of constraints are numbered among those with the same key.
    fn house_key(&self, index: usize) -> &'static str {
        let kind = self.constraint(index).kind;
        if kind.is_global() {
            kind.name()
        } else {
            "other"
        }
    }

    /// For a nudge: a part of the board that has `cell`, a region if there is one.
    pub(super) fn near(&self, cell: CellIndex) -> Phrase {
        let of_board = self
            .model
            .groups_with(cell)
            .filter(|&it| self.model.house_kind(it).is_some());
        let group = of_board.min_by_key(|&it| !self.model.is_region(it));
        group.map_or_else(say::house_whole_board, |it| self.house_name(it))
    }

    pub(super) fn constraint(&self, index: usize) -> &'a Constraint {
        &self.model.puzzle_rules.constraints()[index]
    }

    /// "the cage".
    pub(super) fn noun(&self, index: usize) -> Phrase {
        say::constraint_noun(self.constraint(index).kind.name())
    }

    /// "the cage at r1c1".
    pub(super) fn name(&self, index: usize) -> Phrase {
        constraint::name(self.constraint(index), None)
    }

    /// Says what a constraint demands. One that marks each of its cells is named by that `cell`.
    pub(super) fn state(&mut self, index: usize, cell: Option<CellIndex>) {
        let stated = self.constraint(index);
        let name = constraint::name(stated, cell.map(|it| self.at(it)));
        self.drawing.use_constraint(index);
        self.say(constraint::rule(stated, name, &self.model.puzzle_rules));
    }
}

impl Drawing {
    pub(super) fn use_constraint(&mut self, index: usize) {
        if let Err(at) = self.constraints.binary_search(&index) {
            self.constraints.insert(at, index);
        }
    }

    /// Notes the constraints that a rule comes from.
    pub(super) fn use_rule(&mut self, model: &Model, rule: RuleIndex) {
        match model.rules[rule].source {
            Source::Constraint(index) => self.use_constraint(index as usize),
            Source::Derived(index) => {
                let derivation = &model.derivations[index as usize];
                derivation
                    .sums
                    .iter()
                    .chain(&derivation.part)
                    .for_each(|&it| self.use_rule(model, it));
            }
        }
    }

    pub(super) fn link(&mut self, model: &Model, from: Candidate, kind: LinkKind, to: Candidate) {
        let (from, to) = (from.placement(model), to.placement(model));
        self.links.push(Link {
            from,
            to,
            kind,
            branch: 0,
        });
    }
}
