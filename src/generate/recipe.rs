//! What to generate.

use super::symmetry::Symmetry;
use crate::logic::{Level, Technique};

/// Which puzzles to make. The same recipe gives the same puzzles everywhere, in every release.
///
/// Start from [`Recipe::new`], and set the fields that matter.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Any text of 1 to 128 bytes, such as a date.
    pub seed: String,
    /// A range of ratings, in place of `min_rating` and `max_rating`.
    pub level: Option<Level>,
    /// The lowest rating allowed.
    pub min_rating: Option<f64>,
    /// The highest rating allowed.
    pub max_rating: Option<f64>,
    /// A technique that the puzzle's walkthrough must use.
    pub technique: Option<Technique>,
    /// Of the pattern of givens.
    pub symmetry: Symmetry,
    /// The fewest givens allowed. Spare givens are kept to reach it.
    pub min_givens: Option<u32>,
    /// The most givens allowed. Below 22, puzzles are rare.
    pub max_givens: Option<u32>,
    /// Give each puzzle's rating, as a level, rating or technique does too. It changes no puzzle.
    pub rate: bool,
    /// Of the generator. There is only version 1.
    pub version: u32,
}

impl Recipe {
    /// Puzzles of any difficulty, with no symmetry and no spare givens.
    pub fn new(seed: impl Into<String>) -> Self {
        Self {
            seed: seed.into(),
            level: None,
            min_rating: None,
            max_rating: None,
            technique: None,
            symmetry: Symmetry::None,
            min_givens: None,
            max_givens: None,
            rate: false,
            version: 1,
        }
    }

    /// A seed that is unlikely to have been used before.
    pub(crate) fn fresh_seed() -> String {
        use std::hash::{BuildHasher, RandomState};
        format!("{:016x}", RandomState::new().hash_one(()))
    }

    pub(crate) fn wants_rating(&self) -> bool {
        let has_range = self.level.is_some() || self.min_rating.or(self.max_rating).is_some();
        self.rate || has_range || self.technique.is_some()
    }
}
