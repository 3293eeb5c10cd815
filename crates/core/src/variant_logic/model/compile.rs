//! From a puzzle's rules to their model.

use super::derive;
use super::types::{Body, Class, Family, Model, Origin, Source, Table};
use crate::lists::Lists;
use crate::logic::{OutOfWork, Work};
use crate::puzzle::HouseKind;
use crate::puzzle::{
    CellIndex, Constraint, ConstraintKind, Filter, MAX_SIZE, Relation, Requirements, Rules,
};
use crate::variant_logic::sets::{CellSets, ones};

/// The most cells of a constraint whose parts are also judged together, and the most parts.
const MAX_WHOLE_CELLS: usize = 24;
const MAX_WHOLE_PARTS: usize = 64;
/// The most that one constraint adds for each cell that it names: a rule with each cell of a house.
const CELL_BYTES: usize = 64 * MAX_SIZE;
/// The most that a rule of the whole board adds for each cell.
const GLOBAL_CELL_BYTES: usize = 512;
/// The most that a digit, a number or a character of a pattern adds.
const NUMBER_BYTES: usize = 16;

/// Without `derives` it has only the rules that are stated.
pub(crate) async fn compile(
    rules: &Rules,
    derives: bool,
    work: &mut Work,
) -> Result<Model, OutOfWork> {
    let (cells, mut claim) = (rules.cell_count(), work.claim());
    claim
        .announce(CellSets::bytes(cells, cells) + 128 * cells)
        .await;
    let mut builder = Builder {
        model: Model {
            puzzle_rules: rules.clone(),
            size: rules.size(),
            lowest: rules.digit_range().lowest().into(),
            groups: Lists::with_capacity(3 * rules.size(), 3 * cells),
            origins: Vec::new(),
            houses: Vec::new(),
            region_count: 0,
            families: Vec::new(),
            crossings: Vec::new(),
            groups_of: Lists::with_capacity(0, 0),
            peers: CellSets::new(cells, cells),
            rules: Vec::new(),
            rule_cells: Lists::with_capacity(0, 0),
            by_class: Default::default(),
            rules_of: Lists::with_capacity(0, 0),
            tables: Vec::new(),
            weights: Lists::with_capacity(0, 0),
            filters: Vec::new(),
            derivations: Vec::new(),
            boxed_bytes: 0,
            claim,
        },
        constraint: 0,
        kind: ConstraintKind::Cage,
        first_part: 0,
        line: Vec::new(),
        gap: 0,
        ticks: 0,
    };
    rules.for_each_house(|house, cells| builder.model.add_group(Origin::House(house), cells));
    let mut scratch = Vec::new();
    for (index, constraint) in rules.in_force() {
        builder.model.claim_for(most_bytes(constraint, cells)).await;
        (builder.constraint, builder.kind) = (index, constraint.kind);
        builder.first_part = builder.model.rules.len();
        rules.require(constraint, &mut scratch, &mut builder);
        builder.end_constraint();
        work.spend(std::mem::take(&mut builder.ticks)).await?;
    }
    let mut model = builder.model;
    for group in 0..model.groups.len() {
        let members = &model.groups[group];
        for &cell in members {
            let others = members.iter().filter(|&&it| it != cell);
            others.for_each(|&it| model.peers.insert(cell.into(), it));
        }
        work.spend(1 + members.len().pow(2) / 8).await?;
    }
    model.claim_for(inverse_bytes(&model.groups, cells)).await;
    model.groups_of = inverse(&model.groups, cells, work).await?;
    model.list_houses();
    if derives {
        derive::add_all(&mut model, work).await?;
    }
    model
        .claim_for(inverse_bytes(&model.rule_cells, cells))
        .await;
    model.rules_of = inverse(&model.rule_cells, cells, work).await?;
    model.claim.set(model.list_bytes() + model.other_bytes());
    Ok(model)
}

fn most_bytes(constraint: &Constraint, board_cells: usize) -> usize {
    let [constraints, cells, digits, numbers] = constraint.counts();
    match constraint.kind.is_global() {
        true => GLOBAL_CELL_BYTES * board_cells,
        false => CELL_BYTES * (constraints + cells) + NUMBER_BYTES * (digits + numbers),
    }
}

fn inverse_bytes(lists: &Lists<CellIndex>, cells: usize) -> usize {
    8 * (lists.items_before(lists.len()) + 2 * cells)
}

/// For each cell, the `lists` in which it occurs, in ascending order.
async fn inverse(
    lists: &Lists<CellIndex>,
    cells: usize,
    work: &mut Work,
) -> Result<Lists<u32>, OutOfWork> {
    let mut ends = vec![0; cells + 1];
    for list in lists.iter() {
        list.iter().for_each(|&it| ends[usize::from(it) + 1] += 1);
        work.spend(1 + list.len() / 8).await?;
    }
    (1..=cells).for_each(|cell| ends[cell] += ends[cell - 1]);
    let mut items = vec![0; ends[cells]];
    for (index, list) in (0..).zip(lists.iter()) {
        for &cell in list {
            items[ends[usize::from(cell)]] = index;
            ends[usize::from(cell)] += 1;
        }
        work.spend(1 + list.len() / 4).await?;
    }
    let (mut inverse, mut start) = (Lists::with_capacity(cells, items.len()), 0);
    for &end in &ends[..cells] {
        inverse.push(&items[start..end]);
        start = end;
    }
    Ok(inverse)
}

impl Model {
    fn add_group(&mut self, origin: Origin, cells: &[CellIndex]) {
        // With more cells than digits there is no solution, and so no technique is asked for.
        if (2..=self.size).contains(&cells.len()) {
            self.groups.push(cells);
            self.origins.push(origin);
        }
    }

    fn list_houses(&mut self) {
        let houses = (0..self.groups.len()).filter(|&it| self.is_house(it));
        let (regions, others): (Vec<_>, Vec<_>) = houses.partition(|&it| self.is_region(it));
        self.region_count = regions.len();
        self.houses = [regions, others].concat();
        let mut covered = Vec::new();
        for (kind, members) in self.puzzle_rules.house_families() {
            let group = |cells: &Vec<CellIndex>| {
                let mut groups = self.groups_with_all(cells.iter().copied());
                groups.find(|&it| self.house_kind(it) == Some(kind))
            };
            let houses = Vec::from_iter(members.iter().filter_map(group));
            let mut cells = members.concat();
            cells.sort_unstable();
            covered.push(cells);
            let is_lines = matches!(kind, HouseKind::Row | HouseKind::Column);
            self.families.push(Family { is_lines, houses });
        }
        let fits = |family: usize| self.families[family].houses.len() <= 32;
        for one in (0..covered.len()).filter(|&it| fits(it)) {
            let others = (0..covered.len())
                .filter(|&it| it != one && fits(it) && covered[it] == covered[one]);
            self.crossings.extend(others.map(|other| [one, other]));
        }
    }
}

struct Builder {
    model: Model,
    /// Of the constraint that is being stated.
    constraint: usize,
    kind: ConstraintKind,
    first_part: usize,
    /// Cells that rise so far, which become one rule.
    line: Vec<CellIndex>,
    gap: u8,
    ticks: usize,
}

impl Builder {
    fn add(&mut self, class: Class, body: Body, cells: &[CellIndex]) {
        self.ticks += 4 + cells.len();
        let source = Source::Constraint(self.constraint as u32);
        self.model.add_rule(class, body, source, cells);
    }

    fn add_sum(&mut self, cells: &[CellIndex], weights: &[i32], total: u32) {
        let class = match self.kind {
            ConstraintKind::Cage => Class::Cage,
            _ => Class::Sum,
        };
        let body = self.model.sum_body(weights, total.into());
        self.add(class, body, cells);
    }

    fn add_table(&mut self, relation: Option<Relation>, forward: [u32; MAX_SIZE]) -> usize {
        let mut backward = [0; MAX_SIZE];
        for (digit, &partners) in forward.iter().enumerate() {
            ones(partners).for_each(|it| backward[it] |= 1 << digit);
        }
        self.ticks += self.model.size.pow(2) / 4;
        let partners = [forward, backward];
        self.model.tables.push(Table { relation, partners });
        self.model.tables.len() - 1
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            let line = std::mem::take(&mut self.line);
            self.add(Class::Simple, Body::Rising { gap: self.gap }, &line);
        }
    }

    fn end_constraint(&mut self) {
        self.end_line();
        let parts = self.first_part..self.model.rules.len();
        if self.kind.is_global() || !(2..=MAX_WHOLE_PARTS).contains(&parts.len()) {
            return;
        }
        let mut cells = Vec::new();
        for &cell in parts.clone().flat_map(|it| &self.model.rule_cells[it]) {
            if cells.len() > MAX_WHOLE_CELLS {
                return;
            } else if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let (first, parts) = (parts.start as u32, parts.len() as u32);
        self.add(Class::Whole, Body::Whole { first, parts }, &cells);
    }
}

impl Requirements for Builder {
    fn within(&mut self, cell: CellIndex, digits: u32) {
        let digits = digits & self.model.all_digits();
        self.add(Class::Simple, Body::Within(digits), &[cell]);
    }

    fn distinct(&mut self, cells: &[CellIndex]) {
        self.ticks += 2 + cells.len();
        self.model
            .add_group(Origin::Constraint(self.constraint), cells);
    }

    /// That the digits of a thermometer differ is plain to see. What a rule of the whole board
    /// implies is not, so using that is a step.
    fn implied_distinct(&mut self, cells: &[CellIndex]) {
        if !self.kind.is_global() {
            self.distinct(cells);
        } else if cells.len() == self.model.size {
            self.add(Class::ImpliedHouse, Body::EveryDigit, cells);
        }
    }

    fn related(&mut self, [first, second]: [CellIndex; 2], relation: Relation) {
        let rising = match relation {
            Relation::Rising => Some(([first, second], 1)),
            Relation::Falling => Some(([second, first], 1)),
            Relation::NotFalling => Some(([first, second], 0)),
            _ => None,
        };
        if let Some(([low, high], gap)) = rising {
            if (self.line.last(), self.gap) != (Some(&low), gap) {
                self.end_line();
                self.line.push(low);
            }
            self.line.push(high);
            self.gap = gap;
            return;
        }
        let tables = &self.model.tables;
        self.ticks += tables.len() / 8;
        let known = tables.iter().position(|it| it.relation == Some(relation));
        let range = self.model.puzzle_rules.digit_range();
        let table = known
            .unwrap_or_else(|| self.add_table(Some(relation), relation.partners(range)))
            as u32;
        self.add(Class::Simple, Body::Pair { table }, &[first, second]);
    }

    fn tabled(&mut self, pairs: &[[CellIndex; 2]], partners: &[u32; MAX_SIZE]) {
        let table = self.add_table(None, *partners) as u32;
        for pair in pairs {
            self.add(Class::Simple, Body::Pair { table }, pair);
        }
    }

    fn sum(&mut self, cells: &[CellIndex], total: u32) {
        self.add_sum(cells, &vec![1; cells.len()], total);
    }

    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]) {
        let weights = [vec![-1; first.len()], vec![1; second.len()]].concat();
        self.add_sum(&[first, second].concat(), &weights, 0);
    }

    fn weighted_sum(
        &mut self,
        cells: &[CellIndex],
        weights: &[i32],
        total: u32,
        _: &dyn Fn(&[u8], i64) -> String,
    ) {
        self.add_sum(cells, weights, total);
    }

    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>) {
        self.ticks += filter.bytes() / 16;
        self.model.boxed_bytes += filter.bytes();
        self.model.filters.push(filter);
        let filter = self.model.filters.len() as u32 - 1;
        self.add(Class::Filter, Body::Filter { filter }, cells);
    }
}
