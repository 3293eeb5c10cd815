//! The generator's own random numbers, which no library's update can change.
//!
//! The method is SplitMix64, of Steele, Lea and Flood.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Random(u64);

impl Random {
    pub(super) const START: Self = Self(0);

    /// An unrelated sequence for each `number`.
    #[must_use]
    pub(super) fn with(mut self, number: u64) -> Self {
        Self(Self(self.next() ^ number).next())
    }

    #[must_use]
    pub(super) fn with_text(self, text: &str) -> Self {
        text.bytes()
            .map(u64::from)
            .fold(self.with(text.len() as u64), Self::with)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers from 0 to `N - 1`, shuffled.
    pub(super) fn order<const N: usize>(&mut self) -> [u8; N] {
        let mut order = std::array::from_fn(|it| it as u8);
        self.shuffle(&mut order);
        order
    }
}
