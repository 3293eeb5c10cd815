//! The order in which techniques are tried, and their ratings.
//!
//! A classic technique has its rating on Sudoku Explainer's scale. The others are set among those
//! in the order in which guides to killers and jigsaws teach them. Generated puzzles depend on this table, and on
//! which step each search finds first.

use super::chains::{Bond, Chain};
use super::model::Class;
use super::rules::narrow::Look;
use crate::logic::{Technique, Tenths};

/// The ratings of the first derived rule, of the hardest single, and of the first supposition.
pub(super) const FIRST_DERIVED: Tenths = 20;
pub(super) const SINGLES: Tenths = 23;
pub(super) const FIRST_WHAT_IF: Tenths = 75;

/// Any number of open cells.
const ANY: usize = usize::MAX;

/// One search.
#[derive(Clone, Copy)]
pub(super) enum Search {
    FullHouse,
    /// In regions, or else in all other houses.
    HiddenSingle {
        in_regions: bool,
    },
    NakedSingle,
    Locked {
        in_regions: bool,
    },
    CommonPeers,
    /// Each of these with its size.
    Naked(usize),
    Hidden(usize),
    Fish(usize),
    /// Two regions against two lines, or else the other way.
    DoubleLocked {
        from_regions: bool,
    },
    /// With the marks of its pivot.
    Wing(usize),
    /// A look at the rules of a class that have at most so many open cells.
    Rules(Class, Look, usize),
    /// Likewise, for a digit that a rule needs. `Look::Fillings` also tries parts of its cells.
    Required(Class, Look, usize),
    Overlap(Class),
    KillerSet(usize),
    Comparison,
    Chain,
    /// A supposition that singles and single constraints refute.
    WhatIf,
    /// One that is refuted by the techniques up to this rating.
    DeepWhatIf(Tenths),
}

impl Search {
    /// Whether it only places digits, and needs no derived rule.
    pub(super) fn is_single(self) -> bool {
        matches!(
            self,
            Self::FullHouse
                | Self::HiddenSingle { .. }
                | Self::NakedSingle
                | Self::Rules(Class::Cage | Class::Sum, Look::Last, _)
        )
    }
}

pub(super) struct Rung {
    /// Of its easiest step.
    pub(super) rating: Tenths,
    pub(super) technique: Technique,
    pub(super) search: Search,
}

macro_rules! ladder {
    ($($rating:literal $technique:ident $search:expr;)*) => {
        /// By rating.
        pub(super) const LADDER: &[Rung] = {
            use Class::*;
            use Search::{*, Fish, Hidden, Rules};
            &[$(Rung { rating: $rating, technique: Technique::$technique, search: $search }),*]
        };
    };
}

ladder! {
    10 FullHouse FullHouse;
    11 LastCell Rules(Cage, Look::Last, 1);
    11 NoWayToFill Rules(Sum, Look::Last, 1);
    12 HiddenSingle HiddenSingle { in_regions: true };
    13 NoWayToFill Rules(Simple, Look::Last, 1);
    13 NoWayToFill Rules(Filter, Look::Last, 1);
    14 SingleCombination Rules(Cage, Look::OneCombination, ANY);
    14 NoWayToFill Rules(Sum, Look::OneCombination, ANY);
    14 NoWayToFill Rules(Simple, Look::Unmarked, ANY);
    14 NoWayToFill Rules(Sum, Look::Unmarked, ANY);
    14 NoWayToFill Rules(Filter, Look::Unmarked, 5);
    15 HiddenSingle HiddenSingle { in_regions: false };
    18 NoWayToFill Rules(Filter, Look::Unmarked, ANY);
    20 RuleOf45 Rules(HiddenCage, Look::Last, 1);
    22 CageCombinations Rules(Cage, Look::Combinations, 4);
    22 NoWayToFill Rules(Sum, Look::Combinations, 4);
    23 NakedSingle NakedSingle;
    24 CageCombinations Rules(Cage, Look::Fillings, 2);
    24 NoWayToFill Rules(Simple, Look::Simple, ANY);
    24 NoWayToFill Rules(Sum, Look::Fillings, 2);
    25 CageCombinations Rules(Cage, Look::Combinations, ANY);
    26 Pointing Locked { in_regions: true };
    27 RequiredDigit Required(Cage, Look::Combinations, ANY);
    28 Claiming Locked { in_regions: false };
    29 Bounds Rules(Cage, Look::Simple, ANY);
    29 NoWayToFill Rules(Sum, Look::Simple, ANY);
    29 NoWayToFill Rules(Filter, Look::Simple, ANY);
    29 CommonPeers CommonPeers;
    30 NakedPair Naked(2);
    31 RequiredDigit Required(Simple, Look::Simple, ANY);
    31 RequiredDigit Required(Sum, Look::Combinations, ANY);
    31 RequiredDigit Required(Filter, Look::Simple, ANY);
    32 XWing Fish(2);
    33 CageSplitting Rules(SplitCage, Look::Combinations, ANY);
    34 HiddenPair Hidden(2);
    35 HiddenCage Rules(HiddenCage, Look::Combinations, 4);
    35 HiddenCage Rules(HiddenCage, Look::Fillings, 2);
    35 HiddenCage Rules(HiddenCage, Look::Simple, 4);
    36 NakedTriple Naked(3);
    37 InnieOutieDifference Rules(Difference, Look::Fillings, 2);
    37 InnieOutieDifference Rules(Difference, Look::Simple, 4);
    37 DoublePointing DoubleLocked { from_regions: true };
    37 DoubleClaiming DoubleLocked { from_regions: false };
    38 Swordfish Fish(3);
    39 CageHouseOverlap Overlap(Cage);
    40 HiddenTriple Hidden(3);
    40 Parity Rules(Cage, Look::Parity, ANY);
    40 Parity Rules(HiddenCage, Look::Parity, ANY);
    41 HardCombinations Rules(Cage, Look::Fillings, ANY);
    41 NoWayToFill Rules(Sum, Look::Fillings, ANY);
    41 NoWayToFill Rules(Filter, Look::Fillings, 6);
    41 NoWayToFill Rules(Whole, Look::Fillings, ANY);
    41 NoWayToFill Overlap(Simple);
    41 NoWayToFill Overlap(Sum);
    41 NoWayToFill Overlap(Filter);
    42 XyWing Wing(2);
    43 KillerPair KillerSet(2);
    44 XyzWing Wing(3);
    45 LawOfLeftovers Rules(Leftovers, Look::Simple, 8);
    45 NoWayToFill Rules(ImpliedHouse, Look::Simple, ANY);
    46 CageSplitting Rules(SplitCage, Look::Fillings, ANY);
    46 HiddenCage Rules(HiddenCage, Look::Fillings, 4);
    46 InnieOutieDifference Rules(Difference, Look::Fillings, 4);
    47 RequiredDigit Required(Cage, Look::Fillings, 6);
    47 RequiredDigit Required(Sum, Look::Fillings, 6);
    47 RequiredDigit Required(Simple, Look::Fillings, 6);
    48 KillerTriple KillerSet(3);
    49 CageComparison Comparison;
    50 NakedQuad Naked(4);
    52 Jellyfish Fish(4);
    54 HiddenQuad Hidden(4);
    55 LawOfLeftovers Rules(Leftovers, Look::Simple, ANY);
    56 HiddenCage Rules(HiddenCage, Look::Fillings, 8);
    56 InnieOutieDifference Rules(Difference, Look::Fillings, 8);
    58 RequiredDigit Required(HiddenCage, Look::Fillings, 5);
    58 RequiredDigit Required(SplitCage, Look::Fillings, 5);
    58 CageHouseOverlap Overlap(HiddenCage);
    66 XChain Chain;
    75 WhatIf WhatIf;
    90 WhatIf DeepWhatIf(54);
    95 WhatIf DeepWhatIf(FIRST_WHAT_IF);
}

/// The tenths that a chain's or a path's `length` adds to its rating, as on the classic scale.
pub(super) fn length_bonus(length: usize) -> Tenths {
    let limits = (0..).map(|step| (4 + 2 * (step % 2)) << (step / 2));
    limits.take_while(|&it: &usize| it < length).count() as Tenths
}

/// What players call it, and its rating.
pub(super) fn name_chain(chain: &Chain) -> (Technique, Tenths) {
    let inner = chain.inner();
    let is_in_cells =
        |(at, &bond): (usize, &Bond)| bond == if at % 2 == 1 { Bond::Cell } else { Bond::Sight };
    let (technique, base) = if chain.has_rule() {
        (Technique::CageChain, 70)
    } else if inner.iter().all(|it| it.digit == inner[0].digit) {
        (Technique::XChain, 66)
    } else if chain.bonds.iter().enumerate().all(is_in_cells) {
        (Technique::XyChain, 70)
    } else {
        (Technique::AlternatingInferenceChain, 70)
    };
    (technique, base + length_bonus(inner.len()))
}
