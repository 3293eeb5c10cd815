//! A puzzle's rules in the form that the search uses. It does not depend on the givens.
//!
//! Its digits are ranks, from 1 to its size.

use super::cell_sets::{SetTable, cell_set, contains, insert};
use super::grid::Grid;
use super::rule::Rule;
use super::sum::Part;
use crate::lists::Lists;
use crate::memory::{Claim, bytes_of};
use crate::puzzle::{CellIndex, HouseKind, Rules, all_digits};

/// The most cells of a sum that are cut into parts together, on a board that is not square.
const MAX_CUT: usize = 128;

pub(super) struct Model {
    pub(super) source: Rules,
    pub(super) size: usize,
    /// The digits that each cell may hold, whatever the others do.
    pub(super) allowed: Vec<u32>,
    /// The sort of each house of the board that holds every digit. Those are the first rules.
    pub(super) house_kinds: Vec<HouseKind>,
    /// For each cell, the first row, column and region that it is in, as indices of `groups`. In
    /// place of any that it lacks there is a number of its own. All are below `house_numbers`.
    houses_of: Vec<[u16; 3]>,
    house_numbers: usize,
    /// Sets of cells that differ. The houses come first.
    pub(super) groups: Lists<CellIndex>,
    /// For each cell, the others of all its groups.
    pub(super) peers: SetTable,
    /// The houses come first, and the derived rules last.
    pub(super) rules: Vec<Rule>,
    pub(super) first_derived: usize,
    pub(super) cells_of: Lists<CellIndex>,
    pub(super) costs: Vec<u32>,
    /// For each cell, the rules that read it.
    pub(super) readers: SetTable,
    /// The stated sums, from which others are derived.
    pub(super) sums: Lists<CellIndex>,
    pub(super) totals: Vec<i32>,
    /// No rule tells one digit from another.
    pub(super) is_symmetric: bool,
    pub(super) is_strengthened: bool,
    /// It is strengthened, and the lanes can search it.
    pub(super) fits_lanes: bool,
    /// Every row and column is in a [`Rule::Band`].
    pub(super) is_banded: bool,
    pub(super) compile_ticks: u64,
    /// What the rules own.
    pub(super) boxed_bytes: usize,
    pub(super) claim: Claim,
}

impl Model {
    /// With no groups and no rules yet.
    pub(super) fn empty(source: &Rules, claim: Claim) -> Self {
        let (size, cells) = (source.size(), source.cell_count());
        let stated = source.constraints().len();
        let rules = 3 * size + 2 * stated;
        Self {
            source: source.clone(),
            size,
            allowed: vec![all_digits(size); cells],
            house_kinds: Vec::with_capacity(3 * size),
            houses_of: vec![[u16::MAX; 3]; cells],
            house_numbers: 0,
            groups: Lists::with_capacity(rules, 4 * cells),
            peers: SetTable::new(cells, cells),
            rules: Vec::with_capacity(rules),
            first_derived: 0,
            cells_of: Lists::with_capacity(rules, 3 * cells + 8 * stated),
            costs: Vec::with_capacity(rules),
            readers: SetTable::default(),
            sums: Lists::with_capacity(stated, 4 * stated),
            totals: Vec::with_capacity(stated),
            is_symmetric: true,
            is_strengthened: false,
            fits_lanes: false,
            is_banded: false,
            compile_ticks: 0,
            boxed_bytes: source.constraints().iter().map(|it| it.digits.len()).sum(),
            claim,
        }
    }

    /// To be called before any group is added. `add` is to add each house as one.
    pub(super) fn add_houses(&mut self, mut add: impl FnMut(&mut Self, &[CellIndex])) {
        self.source.clone().for_each_house(|house, cells| {
            let (slot, number) = ((house.kind as usize).min(2), self.groups.len() as u16);
            for &cell in cells {
                let known = &mut self.houses_of[usize::from(cell)][slot];
                *known = number.min(*known);
            }
            if cells.len() == self.size {
                self.house_kinds.push(house.kind);
            }
            add(self, cells);
        });
        self.house_numbers = self.groups.len();
        for houses in self.houses_of.iter_mut().filter(|it| it[0] == u16::MAX) {
            *houses = [0, 1, 2].map(|it| (self.house_numbers + it) as u16);
            self.house_numbers += 3;
        }
    }

    /// What it holds once its readers are indexed.
    pub(super) fn bytes(&self) -> usize {
        let table = |bound| SetTable::bytes(self.cell_count(), bound);
        self.list_bytes()
            + table(self.cell_count())
            + table(self.rules.len())
            + self.boxed_bytes
            + bytes_of(&self.houses_of)
    }

    /// The part of that which may double as rules are added.
    pub(super) fn list_bytes(&self) -> usize {
        let lists = self.groups.bytes() + self.cells_of.bytes() + self.sums.bytes();
        lists + bytes_of(&self.rules) + bytes_of(&self.costs) + bytes_of(&self.totals)
    }

    pub(super) fn cell_count(&self) -> usize {
        self.allowed.len()
    }

    pub(super) fn houses(&self) -> impl Iterator<Item = &[CellIndex]> {
        let rules = self.rules.iter().zip(self.cells_of.iter());
        rules.map_while(|(rule, cells)| matches!(rule, Rule::House).then_some(cells))
    }

    /// How many of the houses a search may guess in. Those of constraints count only where the board's
    /// own may be too few.
    pub(super) fn branching_houses(&self) -> usize {
        match self.source.has_full_lines() {
            true => self.house_kinds.len(),
            false => self.houses().count(),
        }
    }

    pub(super) fn add_group(&mut self, cells: &[CellIndex]) {
        self.groups.push(cells);
        let all = cell_set(cells);
        for cell in cells.iter().map(|&it| usize::from(it)) {
            let peers = self.peers.of_mut(cell);
            peers
                .iter_mut()
                .zip(all)
                .for_each(|(word, all)| *word |= all);
            peers[cell / 64] &= !(1 << (cell % 64));
        }
    }

    pub(super) fn all_differ(&self, cells: &[CellIndex]) -> bool {
        let mut rests = cells.iter().enumerate();
        cells.len() <= self.size && rests.all(|(index, &cell)| self.sees_all(cell, &cells[..index]))
    }

    fn sees_all(&self, cell: CellIndex, others: &[CellIndex]) -> bool {
        let peers = self.peers.of(cell.into());
        others.iter().all(|&other| contains(peers, other.into()))
    }

    pub(super) fn add_rule(&mut self, rule: Rule, cells: &[CellIndex]) {
        self.costs.push(rule.cost(cells.len(), self.size) as u32);
        self.boxed_bytes += match &rule {
            Rule::Sum(parts, _) | Rule::Weighted(parts, _) => size_of_val(&**parts),
            Rule::Filter(filter) => filter.bytes(),
            _ => 0,
        };
        self.rules.push(rule);
        self.cells_of.push(cells);
    }

    /// The digits of `plus`, less those of `minus`, come to `total`. Every group must be known.
    pub(super) fn add_sum(&mut self, plus: &[CellIndex], minus: &[CellIndex], total: i32) {
        if minus.is_empty() && self.all_differ(plus) {
            return self.add_rule(Rule::Cage(total), plus);
        }
        let (mut cells, mut parts) = ([plus, minus].concat(), Vec::new());
        let (plus, minus) = cells.split_at_mut(plus.len());
        for (side, sign) in [(plus, 1), (minus, -1)] {
            self.cut_into_parts(side, |len| parts.push(Part { len, sign }));
        }
        self.add_rule(Rule::Sum(parts.into(), total), &cells);
    }

    /// The digits of `cells`, each times its weight, come to `total`. Every group must be known.
    pub(super) fn add_weighted_sum(&mut self, cells: &[CellIndex], weights: &[i32], total: i32) {
        let mut terms = Vec::from_iter(
            weights
                .iter()
                .copied()
                .zip(cells.iter().copied())
                .filter(|it| it.0 != 0),
        );
        terms.sort_unstable();
        let (mut cells, mut parts) = (Vec::with_capacity(terms.len()), Vec::new());
        for alike in terms.chunk_by(|a, b| a.0 == b.0) {
            let (start, sign) = (cells.len(), alike[0].0);
            cells.extend(alike.iter().map(|it| it.1));
            self.cut_into_parts(&mut cells[start..], |len| parts.push(Part { len, sign }));
        }
        let is_plain = parts.iter().all(|it| it.sign.abs() == 1) && total < 1 << 20;
        let rule = if is_plain { Rule::Sum } else { Rule::Weighted };
        self.add_rule(rule(parts.into(), total), &cells);
    }

    /// Arranges `cells` in runs that all differ, as long as can be, and shows `part` each length.
    pub(super) fn cut_into_parts(&self, cells: &mut [CellIndex], mut part: impl FnMut(usize)) {
        // Few houses may leave as many runs as cells, and the time is quadratic in those.
        let most = if self.source.is_square() {
            usize::MAX
        } else {
            MAX_CUT
        };
        cells
            .chunks_mut(most)
            .for_each(|cells| self.cut_whole(cells, &mut part));
    }

    fn cut_whole(&self, mut cells: &mut [CellIndex], mut part: impl FnMut(usize)) {
        let houses = |cell: CellIndex| self.houses_of[usize::from(cell)].map(usize::from);
        let (size, mut counts) = (self.size, vec![0; self.house_numbers]);
        cells
            .iter()
            .flat_map(|&it| houses(it))
            .for_each(|it| counts[it] += 1);
        while let Some(fullest) = cells
            .iter()
            .flat_map(|&it| houses(it))
            .max_by_key(|&it| (counts[it], it))
        {
            cells.sort_by_key(|&it| !houses(it).contains(&fullest));
            let mut len = counts[fullest];
            for index in counts[fullest]..cells.len() {
                if len < size && self.sees_all(cells[index], &cells[..len]) {
                    cells.swap(index, len);
                    len += 1;
                }
            }
            cells[..len]
                .iter()
                .flat_map(|&it| houses(it))
                .for_each(|it| counts[it] -= 1);
            part(len);
            cells = &mut cells[len..];
        }
    }

    /// To be called once rules have been added.
    pub(super) async fn index_readers(&mut self) {
        self.readers = SetTable::default();
        self.claim.announce(self.bytes()).await;
        self.readers = SetTable::new(self.cell_count(), self.rules.len());
        for (rule, cells) in self.cells_of.iter().enumerate() {
            for &cell in cells {
                insert(self.readers.of_mut(cell.into()), rule);
            }
        }
    }

    /// Whether the search would still be right without the rule with this `index`.
    pub(super) fn is_implied(&self, index: usize) -> bool {
        index >= self.first_derived || matches!(self.rules[index], Rule::House | Rule::Group)
    }

    /// The indices of the rules that the learner has to run.
    pub(super) fn rules_without_clauses(&self) -> impl Iterator<Item = usize> {
        (0..self.rules.len()).filter(|&it| !self.rules[it].has_clauses(self.cells_of[it].len()))
    }

    /// Whether the learner's clauses say all that the rules do.
    pub(super) fn has_clauses(&self) -> bool {
        self.rules_without_clauses().next().is_none()
    }

    /// False if the rule with this `index` cannot hold.
    #[inline]
    pub(super) fn narrow(&self, index: usize, grid: &mut Grid) -> bool {
        self.rules[index].narrow(&self.cells_of[index], grid, &self.peers, self.size)
    }
}
