//! The variables in order of their part in recent conflicts, as a binary heap.

const NOT_IN_HEAP: u32 = u32::MAX;
/// Each conflict counts for so much more than the one before.
const GROWTH: f32 = 1.03;
const RESCALE_AT: f32 = 1e20;

pub(super) struct Activity {
    scores: Vec<f32>,
    /// What a conflict adds. It grows, so that old conflicts fade.
    increment: f32,
    heap: Vec<u32>,
    /// Each variable's place in the heap.
    places: Vec<u32>,
}

impl Activity {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            scores: vec![0.0; variables],
            increment: 1.0,
            heap: (0..variables as u32).collect(),
            places: (0..variables as u32).collect(),
        }
    }

    #[inline]
    pub(super) fn bump(&mut self, variable: u32) {
        self.scores[variable as usize] += self.increment;
        if self.places[variable as usize] != NOT_IN_HEAP {
            self.raise(self.places[variable as usize] as usize, variable);
        }
    }

    pub(super) fn fade(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.increment /= RESCALE_AT;
            self.scores
                .iter_mut()
                .for_each(|it| *it = (*it / RESCALE_AT).max(f32::MIN_POSITIVE));
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: u32) {
        if self.places[variable as usize] == NOT_IN_HEAP {
            self.heap.push(variable);
            self.raise(self.heap.len() - 1, variable);
        }
    }

    /// Takes the most active variable.
    pub(super) fn pop(&mut self) -> Option<u32> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        self.places[top as usize] = NOT_IN_HEAP;
        if top != last {
            let mut place = 0;
            while let Some(&left) = self.heap.get(2 * place + 1) {
                let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
                let is_right = self.score(right) > self.score(left);
                let child = if is_right { right } else { left };
                if self.score(child) <= self.score(last) {
                    break;
                }
                self.put(place, child);
                place = 2 * place + 1 + usize::from(is_right);
            }
            self.put(place, last);
        }
        Some(top)
    }

    #[inline]
    fn raise(&mut self, mut place: usize, variable: u32) {
        while place > 0 && self.score(self.heap[(place - 1) / 2]) < self.score(variable) {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, variable);
    }

    #[inline]
    fn score(&self, variable: u32) -> f32 {
        self.scores[variable as usize]
    }

    #[inline]
    fn put(&mut self, place: usize, variable: u32) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }
}
