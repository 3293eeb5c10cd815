//! A model's groups as Boolean variables and sets of literals.
//!
//! There is a variable for each candidate. Where two houses share several cells, there is also one
//! for each digit being in those, so that a clause can speak of them all at once. Likewise for
//! the sets of digits that a rule chooses among.

use std::collections::HashMap;

use crate::learning::{ClauseCount, Literal};
use crate::lists::Lists;
use crate::puzzle::{CellIndex, HouseKind, all_digits, bits};
use crate::variant_engine::meter::{Meter, OutOfWork};
use crate::variant_engine::model::Model;

pub(super) struct Encoding {
    /// Each candidate's cell and digit. Their variables come first, cell by cell.
    pub(super) candidates: Vec<(CellIndex, u32)>,
    /// For each cell, its candidates, and the variable of the lowest.
    cells: Vec<(u32, u32)>,
    pub(super) variables: usize,
    /// At most one literal of each is true, and of the first `exact` exactly one. The longest
    /// has one more literal than the board has rows.
    pub(super) exclusions: Lists<Literal>,
    pub(super) exact: usize,
}

impl Encoding {
    /// With `room` for its exclusions.
    pub(super) async fn new(
        model: &Model,
        sets: &[u32],
        room: ClauseCount,
        meter: &mut Meter,
    ) -> Result<Self, OutOfWork> {
        let mut encoding = Self {
            candidates: Vec::new(),
            cells: Vec::new(),
            variables: 0,
            exclusions: Lists::with_capacity(room.clauses, room.literals),
            exact: 0,
        };
        for (cell, &set) in (0..).zip(sets) {
            encoding.cells.push((set, encoding.candidates.len() as u32));
            encoding
                .candidates
                .extend(bits(set).map(|digit| (cell, digit)));
            encoding
                .exclusions
                .push(&Vec::from_iter(encoding.literals_of(cell).map(|it| it.1)));
        }
        encoding.variables = encoding.candidates.len();
        let mut segments = HashMap::new();
        for (index, house) in model.houses().enumerate() {
            encoding.add_house(model, index, house, &mut segments);
            meter.spend(40 * model.size * model.size);
            meter.yield_now().await?;
        }
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            if let Some(sets) = rule.digit_sets(cells.len()) {
                encoding.add_choice(cells, &sets, all_digits(model.size));
                meter.spend(20 * model.size * (cells.len() + sets.len()));
                meter.yield_now().await?;
            }
        }
        encoding.exact = encoding.exclusions.len();
        let mut literals = Vec::new();
        for group in model.groups.iter().filter(|it| it.len() < model.size) {
            for digit in bits(all_digits(model.size)) {
                literals.clear();
                literals.extend(group.iter().filter_map(|&it| encoding.literal(it, digit)));
                if literals.len() > 1 {
                    encoding.exclusions.push(&literals);
                }
            }
            meter.spend(5 * model.size * group.len());
            meter.yield_now().await?;
        }
        Ok(encoding)
    }

    /// That `cell` holds `digit`, unless it cannot.
    #[inline]
    pub(super) fn literal(&self, cell: CellIndex, digit: u32) -> Option<Literal> {
        let (set, first) = self.cells[usize::from(cell)];
        (set & digit != 0).then(|| 2 * (first + (set & (digit - 1)).count_ones()))
    }

    /// Each candidate of `cell`, with its literal.
    #[inline]
    pub(super) fn literals_of(
        &self,
        cell: CellIndex,
    ) -> impl Iterator<Item = (u32, Literal)> + use<> {
        let (set, first) = self.cells[usize::from(cell)];
        bits(set).zip((first..).map(|variable| 2 * variable))
    }

    /// A line is cut by the regions, and a region by the rows and again by the columns.
    fn add_house(
        &mut self,
        model: &Model,
        index: usize,
        house: &[CellIndex],
        segments: &mut Segments,
    ) {
        let (rules, regions) = (&model.source, model.source.region_numbers());
        let cuts: &[&dyn Fn(usize) -> usize] = match model.house_kinds.get(index) {
            Some(HouseKind::Row | HouseKind::Column) => &[&|cell| regions[cell].into()],
            Some(_) => &[&|cell| rules.position(cell).row().into(), &|cell| {
                rules.position(cell).column().into()
            }],
            None => &[&|cell| cell],
        };
        let mut literals = Vec::new();
        for cut in cuts {
            let mut cells = house.to_vec();
            cells.sort_by_key(|&it| cut(it.into()));
            for digit in bits(all_digits(model.size)) {
                literals.clear();
                for segment in cells.chunk_by(|&a, &b| cut(a.into()) == cut(b.into())) {
                    literals.extend(self.in_segment(segment, digit, segments));
                }
                self.exclusions.push(&literals);
            }
        }
    }

    /// `cells` hold the digits of one of the `sets`, each once.
    fn add_choice(&mut self, cells: &[CellIndex], sets: &[u32], digits: u32) {
        let chosen = Vec::from_iter(sets.iter().map(|_| self.add_variable()));
        self.exclusions.push(&chosen);
        for digit in bits(digits) {
            let is_used = self.add_variable();
            let places = cells.iter().filter_map(|&it| self.literal(it, digit));
            self.exclusions
                .push(&Vec::from_iter(places.chain([is_used ^ 1])));
            for (wanted, otherwise) in [(digit, is_used ^ 1), (0, is_used)] {
                let sets = sets.iter().zip(&chosen).filter(|it| it.0 & digit == wanted);
                self.exclusions
                    .push(&Vec::from_iter(sets.map(|it| *it.1).chain([otherwise])));
            }
        }
    }

    fn add_variable(&mut self) -> Literal {
        self.variables += 1;
        2 * (self.variables - 1) as Literal
    }

    /// That one of `cells` holds `digit`, unless none can.
    fn in_segment(
        &mut self,
        cells: &[CellIndex],
        digit: u32,
        segments: &mut Segments,
    ) -> Option<Literal> {
        let mut places = cells.iter().filter_map(|&it| self.literal(it, digit));
        let first = places.next()?;
        let Some((count, last)) = places.enumerate().last() else {
            return Some(first);
        };
        let literal = segments
            .entry((first, last, count as u32))
            .or_insert_with(|| {
                let literal = self.add_variable();
                let places = cells.iter().filter_map(|&it| self.literal(it, digit));
                self.exclusions
                    .push(&Vec::from_iter(places.chain([literal ^ 1])));
                literal
            });
        Some(*literal)
    }
}

/// The variables of segments, by their first and last places, and how many lie between. Two cells
/// share only one line, and of two segments of it with the same ends one is within the other.
type Segments = HashMap<(Literal, Literal, u32), Literal>;
