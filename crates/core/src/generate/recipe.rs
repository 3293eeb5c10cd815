//! What to generate.

use super::symmetry::Symmetry;
use crate::logic::{Level, Technique};
use crate::puzzle::{ConstraintKind as Kind, Rules};

/// Above this size, a search for a second solution can take minutes.
pub(super) const MAX_SIZE_TO_SEARCH: usize = 16;

macro_rules! layouts {
    ($($(#[$doc:meta])* $layout:ident $name:literal,)*) => {
        /// What is invented besides the givens.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Layout {
            $($(#[$doc])* $layout,)*
        }

        impl Layout {
            /// Every layout.
            pub const ALL: &[Self] = &[$(Self::$layout),*];

            /// The name in lower case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$layout => $name,)*
                }
            }
        }
    };
}

layouts! {
    /// Cages that cover the board. There are no givens, unless `min_givens` or a pattern asks for some.
    Killer "killer",
    /// Connected regions, in place of boxes.
    Jigsaw "jigsaw",
    /// Thermometers.
    Thermo "thermo",
    /// Arrows.
    Arrow "arrow",
    /// White and black dots.
    Kropki "kropki",
    /// Xs and Vs.
    Xv "xv",
    /// Signs between the cells of each region.
    GreaterThan "greater_than",
    /// A sandwich sum for each row and column.
    Sandwich "sandwich",
    /// A skyscraper clue at both ends of each row and column.
    Skyscraper "skyscraper",
    /// Whisper lines.
    Whisper "whisper",
    /// Renban lines.
    Renban "renban",
    /// Cells that are marked as odd or as even.
    OddEven "odd_even",
}

impl Layout {
    /// The rule that all its marks are given, if it has one.
    pub(super) const fn negative_rule(self) -> Option<Kind> {
        match self {
            Self::Kropki => Some(Kind::AllDotsGiven),
            Self::Xv => Some(Kind::AllXvGiven),
            _ => None,
        }
    }
}

/// A recipe that no puzzle can meet, or that is not well formed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct InvalidRecipe {
    field: String,
    cause: String,
}

impl InvalidRecipe {
    #[doc(hidden)]
    pub fn new(field: &str, cause: impl Into<String>) -> Self {
        Self {
            field: field.into(),
            cause: cause.into(),
        }
    }

    /// The name of a field that is at fault.
    pub fn field(&self) -> &str {
        &self.field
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
    /// A technique that the puzzle's walkthrough must use. For a classic puzzle of version 1, that is
    /// in the generator's own order of techniques.
    pub technique: Option<Technique>,
    /// The walkthrough needs nothing that comes after this in the order of hints.
    pub max_technique: Option<Technique>,
    /// One character for each cell: `x` for a given, and `.` for a blank. White space is ignored.
    pub pattern: Option<String>,
    /// Of the givens, and of what a layout invents. Version 1 leaves out the cages and regions of a
    /// killer with givens or a jigsaw, if their difficulty is left open.
    pub symmetry: Symmetry,
    /// The fewest givens allowed. Spare givens are kept to reach it.
    pub min_givens: Option<u32>,
    /// The most givens allowed. Below 22, puzzles are rare.
    pub max_givens: Option<u32>,
    /// Give each puzzle's rating, as a level, rating or technique does too. It changes no puzzle.
    pub rate: bool,
    /// Of the generator. It is 1 or 2. `max_technique` and `pattern` imply 2.
    pub version: u32,
    /// A board, and rules that every puzzle has.
    pub rules: Option<Rules>,
    /// Cages, regions or marks to invent for each puzzle.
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
            max_technique: None,
            pattern: None,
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
        self.rate || self.has_difficulty()
    }

    fn has_difficulty(&self) -> bool {
        let has_range = self.level.is_some() || self.min_rating.or(self.max_rating).is_some();
        has_range || self.technique.or(self.max_technique).is_some()
    }

    /// Whether it asks for version 2, or for an option that implies that.
    pub fn is_version_2(&self) -> bool {
        self.version == 2 || self.max_technique.is_some() || self.pattern.is_some()
    }

    /// Whether its puzzles are made with the techniques, and not by searches alone.
    pub(super) fn is_steered(&self) -> bool {
        let rules = self.rules();
        let has_no_givens =
            self.layout == Some(Layout::Killer) && self.min_givens.unwrap_or(0) == 0;
        let is_symmetric =
            self.symmetry != Symmetry::None && (self.is_version_2() || has_no_givens);
        let needs_techniques = match self.layout {
            None => false,
            Some(Layout::Killer | Layout::Jigsaw) => is_symmetric,
            Some(_) => true,
        };
        let is_unusual = !rules.is_square() || rules.size() > MAX_SIZE_TO_SEARCH;
        self.pattern.is_some()
            || !self.is_classic() && (self.has_difficulty() || needs_techniques || is_unusual)
    }

    pub(super) fn has_constraints(&self) -> bool {
        self.layout.is_some_and(|it| it != Layout::Jigsaw) || !self.rules().constraints().is_empty()
    }

    /// False if the rules of its variants give `technique` nothing to work on.
    pub(super) fn may_need(&self, technique: Technique) -> bool {
        use Technique::*;
        let stated = self.rules().constraints();
        let is_killer = self.layout == Some(Layout::Killer);
        let has_cages = is_killer || stated.iter().any(|it| it.has_kind(|it| it == Kind::Cage));
        let has_marks = !matches!(self.layout, None | Some(Layout::Killer | Layout::Jigsaw));
        match technique {
            LastCell | SingleCombination | CageCombinations | Bounds | HardCombinations => {
                has_cages
            }
            NoWayToFill => has_marks || stated.iter().any(|it| it.kind != Kind::Cage),
            LawOfLeftovers => {
                self.layout == Some(Layout::Jigsaw)
                    || self.rules().regions().is_some()
                    || !stated.is_empty()
            }
            RuleOf45 | RequiredDigit | CageSplitting | HiddenCage | InnieOutieDifference
            | CageHouseOverlap | Parity | KillerPair | KillerTriple | CageComparison
            | CageChain => self.has_constraints(),
            _ => true,
        }
    }
}
