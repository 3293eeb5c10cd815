//! Replays the steps of a hint on a variant. It knows no technique, and none of the library's logic.
//!
//! A step holds if its opposite is impossible: no digits for the cells that it shows meet the pencil
//! marks, the houses, and the constraints that it names. That is decided by a search with the
//! oracle's tests. So a step that is true, but names too few cells or constraints, is refused.

use sudokud::analysis::{LinkKind, Step, Technique};
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, DigitSet, Position, Puzzle};

use super::brute_force::{Board, Test, tests_of};

/// The most digits that one search tries.
const MAX_TRIES: usize = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Proved,
    /// The search was too long.
    Undecided,
}

pub struct Replay {
    puzzle: Puzzle,
    houses: Vec<Vec<usize>>,
    groups: Vec<Vec<Position>>,
    /// Those of each constraint.
    tests: Vec<Vec<Test>>,
    pub marks: Vec<DigitSet>,
    is_filled: Vec<bool>,
}

macro_rules! ensure {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(format!($($fault)*));
        }
    };
}

impl Replay {
    /// `position` is the puzzle with the player's digits, and `marks` are the hint's.
    pub fn new(position: &Puzzle, marks: &[DigitSet]) -> Self {
        let (rules, blank) = (position.rules(), position.emptied());
        Self {
            puzzle: position.clone(),
            houses: Board::of(rules).houses(),
            groups: rules.groups(),
            tests: (0..rules.constraints().len())
                .map(|it| tests_of(&blank, it))
                .collect(),
            marks: marks.into(),
            is_filled: rules
                .positions()
                .map(|it| position.digit(it).is_some())
                .collect(),
        }
    }

    pub fn is_full(&self) -> bool {
        !self.is_filled.contains(&false)
    }

    fn index(&self, cell: Position) -> usize {
        self.puzzle
            .rules()
            .index(cell)
            .expect("a cell of the board")
    }

    pub fn apply(&mut self, step: &Step) {
        let mut lost = step.eliminations.clone();
        for &(cell, digit) in &step.placements {
            let seen = self.groups.iter().filter(|it| it.contains(&cell)).flatten();
            lost.extend(seen.filter(|&&it| it != cell).map(|&it| (it, digit)));
            let at = self.index(cell);
            (self.marks[at], self.is_filled[at]) = (DigitSet::only(digit), true);
        }
        for (cell, digit) in lost {
            let at = self.index(cell);
            self.marks[at] = self.marks[at] - DigitSet::only(digit);
        }
    }

    /// Whether the step is well formed, and speaks only of marks that are there.
    pub fn check_form(&self, step: &Step) -> Result<(), String> {
        ensure!(
            step.placements.len() + usize::from(!step.eliminations.is_empty()) == 1,
            "it must place one digit, or eliminate"
        );
        for list in [&step.placements, &step.eliminations, &step.pattern] {
            ensure!(list.is_sorted_by(|a, b| a < b), "{list:?} is out of order");
        }
        ensure!(
            step.area.is_sorted_by(|a, b| a < b),
            "its area is out of order"
        );
        ensure!(
            step.constraints.is_sorted_by(|a, b| a < b),
            "its constraints are out of order"
        );
        ensure!(
            step.constraints.iter().all(|&it| it < self.tests.len()),
            "it names a constraint that is not there"
        );
        let linked = step.links.iter().flat_map(|it| [&it.from, &it.to]);
        for &(cell, digit) in [&step.placements, &step.eliminations, &step.pattern]
            .into_iter()
            .flatten()
            .chain(linked)
        {
            let at = self.index(cell);
            ensure!(
                !self.is_filled[at] && self.marks[at].contains(digit),
                "{cell} has no mark {digit}"
            );
        }
        for text in [
            &step.title,
            &step.definition,
            &step.nudge,
            &step.explanation,
        ] {
            ensure!(
                !text.is_empty()
                    && !text.contains(['_', '{', '$'])
                    && !text.contains("  ")
                    && !text.contains(" ."),
                "{text:?} is not words"
            );
        }
        let names_cell =
            |it: &[u8]| it[0].is_ascii_digit() && it[1] == b'c' && it[2].is_ascii_digit();
        ensure!(
            !step.nudge.as_bytes().windows(3).any(names_cell),
            "its nudge names a cell"
        );
        self.check_links(step)
    }

    /// Each link starts from what an earlier one has shown.
    fn check_links(&self, step: &Step) -> Result<(), String> {
        let mut shown = match (step.technique, step.links.first()) {
            (Technique::WhatIf, _) => vec![(step.eliminations[0], true)],
            (_, Some(first)) => vec![(first.from, false)],
            (_, None) => Vec::new(),
        };
        for link in &step.links {
            ensure!(
                shown.contains(&(link.from, link.kind == LinkKind::Weak)),
                "{link:?} has no cause"
            );
            shown.push((link.to, link.kind == LinkKind::Strong));
        }
        Ok(())
    }

    pub fn check(&self, step: &Step) -> Result<Finding, String> {
        self.check_form(step)?;
        let is_shown = self.scope(step);
        let is_known = |&cell: &usize| is_shown[cell] || self.is_filled[cell];
        let named = step.constraints.iter().flat_map(|&it| &self.tests[it]);
        let mut search = Search {
            houses: Vec::from_iter(
                self.houses
                    .iter()
                    .map(|it| it.iter().copied().filter(is_known).collect()),
            ),
            digits: self.puzzle.rules().digits(),
            tests: named.filter(|it| it.cells.iter().all(is_known)).collect(),
            open: (0..is_shown.len()).filter(|&it| is_shown[it]).collect(),
            tries: 0,
        };
        let placed = step
            .placements
            .iter()
            .map(|&(cell, digit)| (cell, self.marks[self.index(cell)] - DigitSet::only(digit)));
        let eliminated = step
            .eliminations
            .iter()
            .map(|&(cell, digit)| (cell, DigitSet::only(digit)));
        for (cell, opposite) in placed.chain(eliminated) {
            let mut marks = self.marks.clone();
            marks[self.index(cell)] = opposite;
            let is_possible = search.is_possible(marks);
            if search.tries > MAX_TRIES {
                return Ok(Finding::Undecided);
            }
            ensure!(
                !is_possible,
                "what it shows leaves {opposite:?} possible in {cell}"
            );
        }
        Ok(Finding::Proved)
    }

    /// The cells that a step shows, or that its constraints have.
    fn scope(&self, step: &Step) -> Vec<bool> {
        fn cells_of(constraint: &Constraint) -> Vec<Position> {
            let inner = constraint.constraints.iter().flat_map(cells_of);
            inner.chain(constraint.cells.iter().copied()).collect()
        }
        let named = || {
            step.constraints
                .iter()
                .map(|&it| &self.puzzle.rules().constraints()[it])
        };
        // These shade only their end, or would shade the whole board.
        let is_wide = step.technique == Technique::WhatIf
            || step.technique == Technique::NoWayToFill
                && (step.area.is_empty() || named().any(|it| it.kind == Kind::Windoku));
        let mut is_shown = vec![is_wide; self.marks.len()];
        let marks = [&step.placements, &step.eliminations, &step.pattern]
            .into_iter()
            .flatten();
        let cells = marks
            .map(|it| it.0)
            .chain(step.area.iter().copied())
            .chain(named().flat_map(cells_of));
        cells.for_each(|it| is_shown[self.index(it)] = true);
        is_shown
    }
}

struct Search<'a> {
    /// The cells of each house that count.
    houses: Vec<Vec<usize>>,
    digits: DigitSet,
    tests: Vec<&'a Test>,
    open: Vec<usize>,
    tries: usize,
}

impl Search<'_> {
    fn is_possible(&mut self, mut marks: Vec<DigitSet>) -> bool {
        self.tries += 1;
        loop {
            let before = marks.clone();
            if self.tries > MAX_TRIES || self.narrow(&mut marks).is_none() {
                return false;
            } else if before == marks {
                break;
            }
        }
        let undecided = self.open.iter().copied().filter(|&it| marks[it].len() > 1);
        let Some(cell) = undecided.min_by_key(|&it| marks[it].len()) else {
            return true;
        };
        marks[cell].iter().any(|digit| {
            let mut tried = marks.clone();
            tried[cell] = DigitSet::only(digit);
            self.is_possible(tried)
        })
    }

    /// Looks at each house, and at each test that has one cell left.
    fn narrow(&self, marks: &mut [DigitSet]) -> Option<()> {
        for house in &self.houses {
            for &cell in house {
                let taken = marks[cell];
                if taken.len() == 1 {
                    house
                        .iter()
                        .filter(|&&it| it != cell)
                        .for_each(|&it| marks[it] = marks[it] - taken);
                }
            }
            let union = house
                .iter()
                .fold(DigitSet::NONE, |all, &it| all | marks[it]);
            (union.len() >= house.len()).then_some(())?;
            for digit in self
                .digits
                .iter()
                .filter(|_| house.len() == self.digits.len())
            {
                let mut places = house.iter().filter(|&&it| marks[it].contains(digit));
                if let (Some(&only), None) = (places.next(), places.next()) {
                    marks[only] = DigitSet::only(digit);
                }
            }
        }
        for test in &self.tests {
            let mut open = test
                .cells
                .iter()
                .copied()
                .filter(|&it| marks[it].len() != 1);
            let last = open.next().or(test.cells.first().copied());
            let Some(last) = last.filter(|&last| open.all(|it| it == last)) else {
                continue;
            };
            let passes = |&digit: &u8| {
                let value =
                    |&it: &usize| marks[it].single().filter(|_| it != last).unwrap_or(digit);
                (test.passes)(&Vec::from_iter(test.cells.iter().map(value).map(u32::from)))
            };
            marks[last] = marks[last].iter().filter(passes).collect();
        }
        (!marks.contains(&DigitSet::NONE)).then_some(())
    }
}
