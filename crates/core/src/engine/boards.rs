//! The boards in the lanes of a vector, and moving one in or out.

use super::guess::Guess;
use super::layout::{Frame, WORDS, unpack_solution};
use super::simd::{LaneSet, Vector};
use super::sweep::Boxes;
use crate::board::Solution;

pub(super) struct Boards<V>(pub(super) [Boxes<V>; 3]);

impl<V: Vector> Boards<V> {
    pub(super) const ALL: LaneSet = (1 << V::LANES) - 1;

    pub(super) fn new(zero: V) -> Self {
        Self([[zero; 9]; 3])
    }

    /// The members of `set`. The modulus spares every later bounds check.
    #[inline(always)]
    pub(super) fn each(mut set: LaneSet) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (set != 0).then_some(set.trailing_zeros() as usize % V::LANES);
            set &= set.wrapping_sub(1);
            lane
        })
    }

    #[inline(always)]
    pub(super) fn word(&self, lane: usize, word: usize) -> u32 {
        self.0.as_flattened()[word].lanes()[lane]
    }

    #[inline(always)]
    pub(super) fn word_mut(&mut self, lane: usize, word: usize) -> &mut u32 {
        &mut self.0.as_flattened_mut()[word].lanes_mut()[lane]
    }

    #[inline(always)]
    pub(super) fn frame(&self, lane: usize) -> Frame {
        let mut frame = [0; WORDS];
        for (word, vector) in frame.iter_mut().zip(self.0.as_flattened()) {
            *word = vector.lanes()[lane];
        }
        frame
    }

    /// Room is made first, so that the words are copied only once.
    #[inline(always)]
    pub(super) fn push(&self, lane: usize, stack: &mut Vec<Frame>) {
        stack.push([0; WORDS]);
        if let Some(frame) = stack.last_mut() {
            for (word, vector) in frame.iter_mut().zip(self.0.as_flattened()) {
                *word = vector.lanes()[lane];
            }
        }
    }

    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, frame: &Frame) {
        for (vector, &word) in self.0.as_flattened_mut().iter_mut().zip(frame) {
            vector.lanes_mut()[lane] = word;
        }
    }

    /// Makes the lane the branch in which `guess` is right, and `other`, its copy, the other branch.
    #[inline(always)]
    pub(super) fn split(&mut self, lane: usize, guess: &Guess, other: &mut Frame) {
        for word in guess.inside() {
            other[word] &= !guess.digit;
        }
        for word in guess.outside() {
            *self.word_mut(lane, word) &= !guess.digit;
        }
    }

    /// Of a lane that is solved.
    #[inline(always)]
    pub(super) fn write_solution(&self, lane: usize, solution: &mut Solution) {
        unpack_solution(
            #[inline(always)]
            |word| self.word(lane, word),
            solution,
        );
    }
}
