//! Many short lists in one allocation.

use std::ops::Index;

use crate::memory::bytes_of;
use crate::pause::Pacer;

/// The lists or items that are inverted between two chances to pause.
const RUN: usize = 1024;

#[derive(Clone)]
pub(crate) struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, and then where the last one ends.
    starts: Vec<u32>,
}

impl<T: Copy> Lists<T> {
    pub(crate) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        let items = Vec::with_capacity(items);
        Self { items, starts }
    }

    pub(crate) fn push(&mut self, list: &[T]) {
        self.items.extend_from_slice(list);
        self.starts.push(self.items.len() as u32);
    }

    pub(crate) fn pop(&mut self) {
        self.starts.pop();
        self.items.truncate(self.starts[self.len()] as usize);
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The items in all the lists before the one with this `index`.
    pub(crate) fn items_before(&self, index: usize) -> usize {
        self.starts[index] as usize
    }

    pub(crate) fn bytes(&self) -> usize {
        bytes_of(&self.items) + bytes_of(&self.starts)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len()).map(|index| &self[index])
    }
}

impl Lists<u32> {
    /// For each number below `bound`, the lists in which it occurs.
    pub(crate) async fn inverse(&self, bound: usize, pacer: &mut Pacer) -> Self {
        let mut starts = vec![0; bound + 1];
        for items in self.items.chunks(RUN) {
            items.iter().for_each(|&it| starts[it as usize] += 1);
            pacer.count(2 * items.len()).await;
        }
        for index in 1..=bound {
            starts[index] += starts[index - 1];
        }
        let mut items = vec![0; self.items.len()];
        for first in (0..self.len()).step_by(RUN) {
            let end = self.len().min(first + RUN);
            for index in first..end {
                for &item in &self[index] {
                    starts[item as usize] -= 1;
                    items[starts[item as usize] as usize] = index as u32;
                }
            }
            let count = self.items_before(end) - self.items_before(first);
            pacer.count(8 * count).await;
        }
        Self { items, starts }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, index: usize) -> &[T] {
        &self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
