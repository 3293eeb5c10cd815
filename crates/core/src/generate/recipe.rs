//! What to generate.

use super::symmetry::Symmetry;
use crate::logic::{Level, Technique};
use crate::puzzle::Rules;

/// What is invented besides the givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Cages that cover the board. There are no givens, unless `min_givens` asks for some.
    Killer,
    /// Connected regions, in place of boxes.
    Jigsaw,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Killer, Self::Jigsaw];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
        }
    }
}

/// Which puzzles to make. The same recipe gives the same puzzles everywhere, in every release.
///
/// Start from [`Recipe::new`], and set the fields that matter.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// Any text of 1 to 128 bytes, such as a date.
    pub seed: String,
    /// A range of ratings, in place of `min_rating` and `max_rating`.
    pub level: Option<Level>,
    /// The lowest rating allowed.
    pub min_rating: Option<f64>,
    /// The highest rating allowed.
    pub max_rating: Option<f64>,
    /// A technique that the puzzle's walkthrough must use, in the generator's fixed order of
    /// techniques.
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
    /// A size of up to 16, and rules that every puzzle has. Unless these are the classic ones, the
    /// number of givens sets the difficulty, and a level, rating or technique is refused.
    pub rules: Option<Rules>,
    /// Cages or regions to invent for each puzzle. A level, rating or technique is then refused.
    pub layout: Option<Layout>,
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
            rules: None,
            layout: None,
        }
    }

    /// A seed that is unlikely to have been used before.
    pub fn fresh_seed() -> String {
        use std::hash::{BuildHasher, RandomState};
        format!("{:016x}", RandomState::new().hash_one(()))
    }

    /// Its rules, or else the classic ones.
    pub fn rules(&self) -> &Rules {
        self.rules.as_ref().unwrap_or_else(|| Rules::classic())
    }

    pub(super) fn is_classic(&self) -> bool {
        self.layout.is_none() && self.rules().is_classic()
    }

    /// Whether its puzzles come with their ratings.
    pub fn wants_rating(&self) -> bool {
        let has_range = self.level.is_some() || self.min_rating.or(self.max_rating).is_some();
        self.rate || has_range || self.technique.is_some()
    }
}
