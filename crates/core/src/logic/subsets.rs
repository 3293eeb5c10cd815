//! The search behind every set and fish: a few masks whose union is no larger than it must be.

use super::mask::Mask;

/// Subsets of nine masks, in the scale's order: by the value of the subset's own bits.
pub(super) struct Subsets<'a> {
    masks: &'a [Mask; 9],
    eligible: Mask,
    seed: Mask,
    union_len: usize,
}

impl<'a> Subsets<'a> {
    /// Those with a union of exactly `union_len` members. Each mask must have two or more.
    #[inline]
    pub(super) fn new(masks: &'a [Mask; 9], union_len: usize) -> Self {
        let eligible = Mask::of(|it| masks[it].len().wrapping_sub(2) < union_len - 1);
        Self::among(masks, eligible, union_len)
    }

    /// As [`Self::new`], of the `eligible` masks whatever their length.
    #[inline]
    pub(super) fn among(masks: &'a [Mask; 9], eligible: Mask, union_len: usize) -> Self {
        Self {
            masks,
            eligible,
            seed: Mask::NONE,
            union_len,
        }
    }

    pub(super) fn without(mut self, excluded: Mask) -> Self {
        self.eligible -= excluded;
        self
    }

    /// Makes `seed` a part of every union.
    pub(super) fn seeded(self, seed: Mask) -> Self {
        Self { seed, ..self }
    }

    /// Shows each subset of `size` masks and its union to `visit`, until that returns something.
    #[inline]
    pub(super) fn find_map<T>(
        &self,
        size: usize,
        mut visit: impl FnMut(Mask, Mask) -> Option<T>,
    ) -> Option<T> {
        if self.eligible.len() < size {
            return None;
        }
        self.extend(Mask::NONE, self.seed, self.eligible, size, &mut visit)
    }

    /// Adds `missing` more masks of `choices`, the highest first.
    fn extend<T>(
        &self,
        chosen: Mask,
        union: Mask,
        choices: Mask,
        missing: usize,
        visit: &mut impl FnMut(Mask, Mask) -> Option<T>,
    ) -> Option<T> {
        if missing == 0 {
            return (union.len() == self.union_len).then(|| visit(chosen, union))?;
        }
        if missing == 1 {
            return choices.iter().find_map(|last| {
                let union = union | self.masks[last];
                (union.len() == self.union_len).then(|| visit(chosen | Mask::only(last), union))?
            });
        }
        choices.iter().skip(missing - 1).find_map(|highest| {
            let union = union | self.masks[highest];
            if union.len() > self.union_len {
                return None;
            }
            let chosen = chosen | Mask::only(highest);
            self.extend(chosen, union, choices.below(highest), missing - 1, visit)
        })
    }
}
