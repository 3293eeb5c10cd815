//! Many short lists in one allocation.

use std::ops::Index;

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

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len()).map(|index| &self[index])
    }
}

impl Lists<u32> {
    /// For each number below `bound`, the lists in which it occurs.
    pub(crate) fn inverse(&self, bound: usize) -> Self {
        let mut starts = vec![0; bound + 1];
        self.items.iter().for_each(|&it| starts[it as usize] += 1);
        for index in 1..=bound {
            starts[index] += starts[index - 1];
        }
        let mut items = vec![0; self.items.len()];
        for (index, list) in (0..).zip(self.iter()) {
            for &item in list {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = index;
            }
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
