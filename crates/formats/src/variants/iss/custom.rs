//! The items of ISS in which a setter states a rule of their own: tables, patterns, machines and weights.

use std::collections::{BTreeMap, BTreeSet};

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, Machine, Position};

use super::item::Item;
use super::packed;
use crate::error::Cause;
use crate::variants::draft::Draft;

/// What parts the groups of a sum, and the segments of a machine's line.
const BREAK: &str = "-";
const MAX_LAST_BREAKS: usize = 4;

impl Item<'_> {
    /// The lists of cells after its first field. A name, or an empty field, starts a new one.
    pub(super) fn lines(&self) -> impl Iterator<Item = &[&str]> {
        let lines = self
            .fields
            .get(1..)
            .unwrap_or_default()
            .split(|it| it.is_empty() || it.starts_with('_'));
        lines.filter(|it| !it.is_empty())
    }

    pub(super) fn add_pair_table(&self, draft: &mut Draft, key: &str) -> Result<(), Cause> {
        let swapped = |it| match it {
            '-' => '_',
            '_' => '-',
            other => other,
        };
        let key = match self.name.starts_with("Binary") {
            true => &key.chars().map(swapped).collect::<String>(),
            false => key,
        };
        let (bits, size) = (packed::set_bits(key), draft.size());
        let bits = bits.ok_or_else(|| self.bad_field("a table of pairs", key))?;
        let all = Vec::from_iter(draft.rules.digits().iter());
        let pairs = bits.into_iter().take_while(|&it| it < size * size);
        let digits = Vec::from_iter(
            pairs
                .flat_map(|it| [it / size, it % size])
                .map(|it| all[it]),
        );
        let kind = if self.name.ends_with('X') {
            Kind::AllPairsTable
        } else {
            Kind::PairTable
        };
        for line in self.lines() {
            let line = Constraint::new(kind, self.cells_in(draft, line)?);
            match digits.is_empty() {
                _ if line.cells.len() == 1 => {}
                false => draft.push_line(line.with_digits(digits.iter().copied()))?,
                // Our tables need a pair. This cannot be met either.
                true => draft.push(
                    Constraint::new(Kind::Sum, [line.cells[0]]).with_value(size as u32 + 1),
                )?,
            }
        }
        Ok(())
    }

    pub(super) fn add_regex(&self, draft: &mut Draft, packed: &str) -> Result<(), Cause> {
        let pattern = packed::pattern(packed)
            .ok_or_else(|| self.bad_field("a pattern in base64url", packed))?;
        for line in self.lines() {
            draft.push(
                Constraint::new(Kind::Regex, self.cells_in(draft, line)?).with_pattern(&pattern),
            )?;
        }
        Ok(())
    }

    pub(super) fn add_machine(&self, draft: &mut Draft, packed: &str) -> Result<(), Cause> {
        let machine = packed::machine(packed, &Vec::from_iter(draft.rules.digits().iter()))
            .ok_or_else(|| self.bad_field("a machine", packed))?;
        for line in self.lines() {
            if line.ends_with(&[BREAK; MAX_LAST_BREAKS + 1]) {
                return Err(self.malformed());
            }
            let (mut machine, mut cells) = (machine.clone(), Vec::new());
            let end = line
                .iter()
                .rposition(|&it| it != BREAK)
                .map_or(0, |it| it + 1);
            (end..line.len()).for_each(|_| accept_before_break(&mut machine));
            for name in &line[..end] {
                match *name {
                    BREAK => machine.breaks.push(cells.len() as u32),
                    _ => cells.push(self.cell(draft, name)?),
                }
            }
            draft.push_line(Constraint::new(Kind::Automaton, cells).with_machine(machine))?;
        }
        Ok(())
    }

    /// `sum` is a total, and perhaps `_=` and a weight for each cell.
    pub(super) fn add_weighted_sum(&self, draft: &mut Draft, sum: &str) -> Result<(), Cause> {
        let cells = self.cells(draft, 1)?;
        let number = |text: &str| {
            text.parse::<i16>()
                .map(i32::from)
                .map_err(|_| self.bad_field("a number", text))
        };
        let (total, weights) = match sum.split_once("_=_") {
            Some((total, weights)) => (
                total,
                weights.split('_').map(number).collect::<Result<_, _>>()?,
            ),
            None => (sum, vec![1; cells.len()]),
        };
        if weights.len() != cells.len() {
            return Err(self.fault("it needs one weight for each cell"));
        }
        draft.push(weighted_sum(cells.into_iter().zip(weights), number(total)?))
    }

    pub(super) fn add_equal_sums(&self, draft: &mut Draft) -> Result<(), Cause> {
        let groups = self
            .fields
            .split(|&it| it == BREAK)
            .map(|it| self.cells_in(draft, it));
        let groups: Vec<_> = groups.collect::<Result<_, _>>()?;
        let all = groups.concat();
        if !has_repeat(&all) && groups.len() > 1 {
            let lengths = groups.iter().map(|it| it.len() as u32);
            return draft.push(Constraint::new(Kind::EqualSums, all).with_lengths(lengths));
        }
        for pair in groups.windows(2) {
            let terms = pair
                .iter()
                .zip([1, -1])
                .flat_map(|(cells, sign)| cells.iter().map(move |&it| (it, sign)));
            draft.push(weighted_sum(terms, 0))?;
        }
        Ok(())
    }
}

/// Changes `machine` to accept where it would have after one more break. Our lines end in a cell.
fn accept_before_break(machine: &mut Machine) {
    let accepting = BTreeSet::from_iter(&machine.accepting);
    let moves = machine
        .transitions
        .chunks(3)
        .filter(|it| it[1] == Machine::BREAK && accepting.contains(&it[2]));
    machine.accepting = moves.map(|it| it[0]).collect();
}

pub(super) fn has_repeat(cells: &[Position]) -> bool {
    BTreeSet::from_iter(cells).len() < cells.len()
}

/// A cell may be in several `terms`, and `total` may be negative.
fn weighted_sum(terms: impl Iterator<Item = (Position, i32)>, total: i32) -> Constraint {
    let (mut weights, sign) = (BTreeMap::new(), if total < 0 { -1 } else { 1 });
    for (cell, weight) in terms {
        let sum: &mut i32 = weights.entry(cell).or_default();
        *sum = sum.saturating_add(sign * weight);
    }
    let sum = Constraint::new(Kind::WeightedSum, weights.keys().copied());
    sum.with_weights(weights.into_values())
        .with_value(total.unsigned_abs())
}
