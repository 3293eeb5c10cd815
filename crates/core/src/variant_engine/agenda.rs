//! Which rule to run next.
//!
//! The rules whose cells have changed are run in turn. But a rule that the others imply may be left
//! out, and many seldom find anything. In a long search, those run at only some of the branches.

use super::cell_sets;
use super::model::Model;

/// What a rule is credited with, in ticks, if it narrows a cell and if it ends a branch.
const NARROWING_WORTH: u32 = 400;
const FAILURE_WORTH: u32 = 5_000;
/// In branches: how often the rules are judged, and how often those that do not pay are run.
const REVIEW_PERIOD: u32 = 64;
const OCCASIONAL_PERIOD: u32 = 16;

#[derive(Default)]
pub(super) struct Agenda {
    /// Sets of rules: those whose cells have changed, and those that are left out at this branch.
    words: Vec<Word>,
    /// Where to go on.
    next_rule: usize,
    /// For each rule, what it has lately been worth, less what it has cost.
    gains: Vec<i32>,
    branches: u32,
}

#[derive(Clone, Copy, Default)]
struct Word {
    stale: u64,
    occasional: u64,
    left_out: u64,
}

impl Agenda {
    /// Takes note of any rules that the model has gained.
    #[inline]
    pub(super) fn fit(&mut self, model: &Model) {
        if self.gains.len() < model.rules.len() {
            self.words.resize(model.readers.words, Word::default());
            self.gains.resize(model.rules.len(), 0);
        }
    }

    pub(super) fn mark_all(&mut self, model: &Model) {
        self.fit(model);
        for (index, word) in self.words.iter_mut().enumerate() {
            (word.stale, word.left_out) = (cell_sets::below(model.rules.len(), index), 0);
        }
    }

    /// Leaves out all but the `rules` of this set, until the next branch.
    pub(super) fn keep_only(&mut self, model: &Model, rules: &[u64]) {
        self.fit(model);
        (self.words.iter_mut().zip(rules)).for_each(|(word, rules)| word.left_out = !rules);
    }

    pub(super) fn clear(&mut self) {
        self.words.iter_mut().for_each(|it| it.stale = 0);
    }

    /// Begins a branch from a grid that was stable.
    #[inline]
    pub(super) fn begin_branch(&mut self, model: &Model) {
        self.branches = self.branches.wrapping_add(1);
        if self.branches.is_multiple_of(REVIEW_PERIOD) {
            self.review(model);
        }
        let is_occasion = self.branches.is_multiple_of(OCCASIONAL_PERIOD);
        for word in &mut self.words {
            (word.stale, word.left_out) = if is_occasion {
                (word.occasional, 0)
            } else {
                (0, word.occasional)
            };
        }
    }

    #[cold]
    fn review(&mut self, model: &Model) {
        self.words.iter_mut().for_each(|it| it.occasional = 0);
        for (rule, gain) in self.gains.iter_mut().enumerate() {
            self.words[rule / 64].occasional |=
                u64::from(*gain < 0 && model.is_implied(rule)) << (rule % 64);
            *gain /= 2;
        }
    }

    /// Marks the rules that read `cell`. Returns about the ticks that it took.
    #[inline]
    pub(super) fn mark_readers(&mut self, model: &Model, cell: usize) -> usize {
        for (word, readers) in self.words.iter_mut().zip(model.readers.of(cell)) {
            word.stale |= readers & !word.left_out;
        }
        self.words.len()
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<usize> {
        let (mut index, count) = (self.next_rule / 64, self.words.len());
        let mut word =
            (self.words.get(index)).map_or(0, |it| it.stale & (u64::MAX << (self.next_rule % 64)));
        let mut tries = count;
        while word == 0 {
            tries = tries.checked_sub(1)?;
            index = if index + 1 >= count { 0 } else { index + 1 };
            word = self.words[index].stale;
        }
        let rule = 64 * index + word.trailing_zeros() as usize;
        self.next_rule = rule + 1;
        Some(rule)
    }

    /// `rule` has run. It seldom gains by seeing its own work, so it is no longer stale.
    #[inline]
    pub(super) fn has_run(&mut self, rule: usize, cost: u32, has_narrowed: bool, has_failed: bool) {
        self.words[rule / 64].stale &= !(1 << (rule % 64));
        let worth =
            NARROWING_WORTH * u32::from(has_narrowed) + FAILURE_WORTH * u32::from(has_failed);
        self.gains[rule] = self.gains[rule].saturating_add(worth as i32 - cost as i32);
    }
}
