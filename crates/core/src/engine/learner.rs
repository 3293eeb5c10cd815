//! A frame as clauses, for the search that [learns them](crate::learning).
//!
//! There is a variable for each candidate, and one for each digit being in a triad: the three cells
//! that a line shares with a box.

use super::layout::Unpacked;
use crate::board::CELLS;
use crate::learning::{ClauseCount, LearningSearch, Literal, Reason, Theory, Trail};
use crate::lists::Lists;
use crate::pause::finish;

/// A learner with no more conflicts than this takes a few hundred KB.
const FEW_CONFLICTS: u64 = 2_000;

/// The most that [`Learner::bytes`] is at first.
pub(super) const NEW_LEARNER_BYTES: usize = 320 * 1024;

/// By cell and digit, for the candidates.
type Literals = [[Option<Literal>; 9]; CELLS];

pub(super) struct Learner {
    literals: Literals,
    search: LearningSearch,
}

/// What the learner has found out about a subtree.
pub(super) enum SubtreeResult {
    Solution(Box<Unpacked>),
    NoSolution,
}

impl Learner {
    /// For subtrees of the candidates `cells`.
    pub(super) fn new(cells: &Unpacked) -> Self {
        let (mut variables, mut exclusions) = (0, Lists::with_capacity(1024, 4096));
        let mut add_variable = || {
            variables += 1;
            2 * (variables - 1)
        };
        let mut list = Vec::new();
        let mut exactly_one = |literals: &[Option<Literal>]| {
            list.clear();
            list.extend(literals.iter().flatten());
            exclusions.push(&list);
        };
        let literals: Literals = std::array::from_fn(|cell| {
            std::array::from_fn(|digit| (cells[cell] >> digit & 1 == 1).then(&mut add_variable))
        });
        literals.iter().for_each(|it| exactly_one(it));

        // From one line to the next, and from one cell of a line to the next: bands, and then stacks.
        for (across, along) in [(9, 1), (1, 9)] {
            for (band, digit) in (0..3).flat_map(|band| (0..9).map(move |digit| (band, digit))) {
                let mut in_triad = |line: usize, triad: usize| {
                    let first = (3 * band + line) * across + 3 * triad * along;
                    let [a, b, c] = [0, 1, 2].map(|it| literals[first + it * along][digit]);
                    if [a, b, c].iter().flatten().count() < 2 {
                        return a.or(b).or(c);
                    }
                    let any = add_variable();
                    exactly_one(&[a, b, c, Some(any ^ 1)]);
                    Some(any)
                };
                let lines = [0, 1, 2].map(|line| [0, 1, 2].map(|triad| in_triad(line, triad)));
                for index in 0..3 {
                    exactly_one(&lines[index]);
                    exactly_one(&lines.map(|line| line[index]));
                }
            }
        }
        let count = exclusions.len();
        let none = ClauseCount::default();
        let mut search = finish(LearningSearch::new(
            variables as usize,
            exclusions,
            count,
            none,
        ));
        (0..count).for_each(|it| search.make_exact(it));
        Self { literals, search }
    }

    /// Whether it is too large for each lane to keep one between turns.
    pub(super) fn is_large(&self) -> bool {
        self.search.conflicts() > FEW_CONFLICTS
    }

    /// What it holds, and may add in a step.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.search.bytes()
    }

    /// Must come before each question about another subtree.
    pub(super) fn leave_subtree(&mut self) {
        self.search.drop_assumptions(&mut ());
    }

    /// Works on whether `subtree` has a solution, for about so many ticks.
    pub(super) fn advance(&mut self, subtree: &Unpacked, allowed: usize) -> Option<SubtreeResult> {
        let mut subtree = Subtree {
            literals: &self.literals,
            candidates: subtree,
        };
        let mut ticks = 0;
        while ticks < allowed || self.search.is_mid_step() {
            match self.search.step(&mut subtree, &mut ticks) {
                None => {}
                Some(false) => return Some(SubtreeResult::NoSolution),
                Some(true) => return Some(SubtreeResult::Solution(Box::new(self.solution()))),
            }
        }
        None
    }

    fn solution(&self) -> Unpacked {
        let is_held = |it: &Option<Literal>| it.is_some_and(|it| self.search.is_true(it));
        (self.literals).map(|cell| cell.iter().position(is_held).map_or(0, |digit| 1 << digit))
    }
}

/// Assumes that each candidate outside a subtree is false.
struct Subtree<'a> {
    literals: &'a Literals,
    candidates: &'a Unpacked,
}

impl Theory for Subtree<'_> {
    fn assume(&mut self, trail: &mut Trail, ticks: &mut usize) -> bool {
        *ticks += 2 * 9 * CELLS;
        for (literals, allowed) in self.literals.iter().zip(self.candidates) {
            for (digit, literal) in literals.iter().enumerate() {
                match literal.filter(|_| allowed >> digit & 1 == 0) {
                    Some(it) if trail.value(it) > 0 => return false,
                    Some(it) if trail.value(it) == 0 => trail.assign(it ^ 1, Reason::None),
                    _ => {}
                }
            }
        }
        true
    }
}
