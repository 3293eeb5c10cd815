//! A machine that is given by a table of its moves.

use std::sync::Arc;

use super::automaton::{Automaton, narrow_line};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::{Filter, Requirements};

/// The symbol that is read at a break in a line, above every digit.
const BREAK: u32 = 1 << 31;

pub(in crate::puzzle) struct Transitions {
    starts: Vec<u16>,
    is_accepting: Vec<bool>,
    /// Where the moves of each state start, and where the last end.
    offsets: Vec<u32>,
    /// The digits of a move, and its next state.
    moves: Vec<(u32, u16)>,
}

impl Transitions {
    /// From `moves` of a state, a set of digits and the next state. No digit stands for a break.
    pub(in crate::puzzle) fn new(
        starts: Vec<u16>,
        accepting: &[u16],
        mut moves: Vec<(u16, u32, u16)>,
    ) -> Self {
        let named = moves
            .iter()
            .flat_map(|it| [&it.0, &it.2])
            .chain(&starts)
            .chain(accepting);
        let states = named.max().map_or(0, |&it| usize::from(it) + 1);
        moves
            .iter_mut()
            .filter(|it| it.1 == 0)
            .for_each(|it| it.1 = BREAK);
        moves.sort_unstable_by_key(|it| (it.0, it.2));
        moves.dedup_by(|later, kept| {
            let is_same = (later.0, later.2) == (kept.0, kept.2);
            kept.1 |= if is_same { later.1 } else { 0 };
            is_same
        });
        let mut is_accepting = vec![false; states];
        accepting
            .iter()
            .for_each(|&it| is_accepting[usize::from(it)] = true);
        let offset = |state| moves.partition_point(|it| usize::from(it.0) < state) as u32;
        Self {
            starts,
            is_accepting,
            offsets: (0..=states).map(offset).collect(),
            moves: moves.iter().map(|it| (it.1, it.2)).collect(),
        }
    }

    /// Its states and moves together. Narrowing looks at each at most twice for a cell.
    pub(in crate::puzzle) fn len(&self) -> usize {
        self.offsets.len() + self.moves.len()
    }

    /// Requires that it accept `cells`, with a break before each of the places `breaks`, which are in order.
    pub(in crate::puzzle) fn require(
        self: &Arc<Self>,
        cells: &[CellIndex],
        breaks: Vec<usize>,
        fault: &'static str,
        out: &mut dyn Requirements,
    ) {
        let machine = Arc::clone(self);
        out.filtered(
            cells,
            Box::new(Line {
                machine,
                breaks,
                fault,
            }),
        );
    }
}

impl Automaton for Transitions {
    fn states(&self) -> usize {
        self.is_accepting.len()
    }

    fn starts(&self) -> impl Iterator<Item = usize> {
        self.starts.iter().map(|&it| it.into())
    }

    #[inline]
    fn moves(&self, state: usize, digits: u32, mut each: impl FnMut(u32, usize)) {
        for &(taken, next) in
            &self.moves[self.offsets[state] as usize..self.offsets[state + 1] as usize]
        {
            if taken & digits != 0 {
                each(taken & digits, next.into());
            }
        }
    }

    fn accepts(&self, state: usize) -> bool {
        self.is_accepting[state]
    }
}

struct Line {
    machine: Arc<Transitions>,
    breaks: Vec<usize>,
    fault: &'static str,
}

impl Filter for Line {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        if self.breaks.is_empty() {
            narrow_line(&*self.machine, candidates);
            return Some(0);
        }
        let mut symbols = candidates.to_vec();
        self.breaks
            .iter()
            .rev()
            .for_each(|&it| symbols.insert(it, BREAK));
        narrow_line(&*self.machine, &mut symbols);
        symbols.retain(|&it| it != BREAK);
        // If no line is accepted, the breaks have been emptied too.
        (symbols.len() == candidates.len()).then(|| candidates.copy_from_slice(&symbols))?;
        Some(0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let mut sets = Vec::from_iter(ranks.iter().map(|&it| bit(it)));
        let passes = self.narrow(&mut sets).is_some() && !sets.contains(&0);
        (!passes).then(|| self.fault.into())
    }

    fn cost(&self, cells: usize) -> usize {
        40 + (cells + self.breaks.len()) * self.machine.len()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.breaks)
            + 8 * self.machine.len() / Arc::strong_count(&self.machine)
    }
}
