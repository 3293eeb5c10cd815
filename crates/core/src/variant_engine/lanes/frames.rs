//! Branches that are yet to be searched.

use crate::memory::bytes_of;

/// What a frame takes besides its candidates.
const EXTRA_WORDS: usize = 4;

/// A stack, with the oldest and largest branch at the bottom. Each is the fields of a [`Frame`], in words.
#[derive(Clone)]
pub(super) struct Frames {
    words: Vec<u16>,
    stride: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    pub(super) sets: &'a [u16],
    /// The branch is `sets` without the digit `lost` in `cell`. If there is such a digit, every rule
    /// has been run on `sets`.
    pub(super) cell: u8,
    pub(super) lost: u16,
    /// Its part of the whole tree, if each digit of a cell had as large a subtree as the others.
    pub(super) weight: f32,
}

impl Frames {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            words: Vec::new(),
            stride: cells + EXTRA_WORDS,
        }
    }

    pub(super) fn bytes_each(cells: usize) -> usize {
        (cells + EXTRA_WORDS) * size_of::<u16>()
    }

    pub(super) fn len(&self) -> usize {
        self.words.len() / self.stride
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub(super) fn bytes(&self) -> usize {
        bytes_of(&self.words)
    }

    /// Whether so many more frames need no allocation.
    pub(super) fn has_room(&self, count: usize) -> bool {
        self.words.capacity() - self.words.len() >= count * self.stride
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.words.reserve_exact(count * self.stride);
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
    }

    #[inline]
    pub(super) fn push(
        &mut self,
        sets: impl Iterator<Item = u16>,
        cell: u8,
        lost: u16,
        weight: f32,
    ) {
        self.words.extend(sets);
        let [low, high]: [u16; 2] = bytemuck::cast(weight);
        self.words.extend([cell.into(), lost, low, high]);
    }

    #[inline]
    fn frame(&self, start: usize) -> Frame<'_> {
        let (sets, branch) = self.words[start..][..self.stride].split_at(self.stride - EXTRA_WORDS);
        Frame {
            sets,
            cell: branch[0] as u8,
            lost: branch[1],
            weight: bytemuck::cast([branch[2], branch[3]]),
        }
    }

    /// Shows the top frame to `take`, and removes it.
    #[inline]
    pub(super) fn pop_with<T>(&mut self, take: impl FnOnce(Frame) -> T) -> Option<T> {
        let start = self.words.len().checked_sub(self.stride)?;
        let taken = take(self.frame(start));
        self.words.truncate(start);
        Some(taken)
    }

    pub(super) fn bottom(&self) -> Option<Frame<'_>> {
        (!self.is_empty()).then(|| self.frame(0))
    }

    pub(super) fn remove_bottom(&mut self) {
        self.words.drain(..self.stride);
    }
}

impl Frame<'_> {
    pub(super) fn push_on(self, frames: &mut Frames) {
        frames.push(self.sets.iter().copied(), self.cell, self.lost, self.weight);
    }

    /// The candidates of the branch.
    pub(super) fn write(self, sets: &mut Vec<u32>) {
        sets.clear();
        sets.extend(self.sets.iter().map(|&it| u32::from(it)));
        sets[usize::from(self.cell)] &= !u32::from(self.lost);
    }
}
