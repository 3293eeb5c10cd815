//! The techniques, their names, and their ratings on the scale.

use std::fmt;

use crate::language::{Argument, Language, Message, Phrase};

/// A rating in tenths: 42 is 4.2.
pub(crate) type Tenths = u8;

macro_rules! techniques {
    ($($variant:ident, $name:literal, $title:literal, $rating:expr;)*) => {
        /// A way to reason about a puzzle. Displayed in lower case: `x_wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Technique {
            $(#[doc = concat!("The ", $title, ".")] $variant,)*
            /// A newer server's technique, which this release does not know. Only a client gives
            /// it, and it is not in [`Technique::ALL`].
            Unknown,
        }

        impl Technique {
            /// Every technique: the classic ones, roughly from the easiest to the hardest, and then
            /// those that only variants have.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in lower case: `x_wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Unknown => "unknown",
                }
            }

            /// The English name as it stands in a sentence: "X-wing", "hidden single".
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                    Self::Unknown => "unknown technique",
                }
            }

            /// Its message in `techniques.ftl`: the title, the title with an article, and the
            /// definition.
            const fn messages(self) -> &'static [Message; 3] {
                match self {
                    $(Self::$variant => const { &messages(concat!("technique_", $name)) },)*
                    Self::Unknown => const { &messages("technique_unknown") },
                }
            }

            /// The rating of its easiest step, or 0 if classic ratings do not use it.
            pub(crate) const fn lowest_rating(self) -> Tenths {
                match self {
                    $(Self::$variant => $rating,)*
                    Self::Unknown => OFF_THE_SCALE,
                }
            }
        }
    };
}

/// For the techniques that only hints and variants use.
const OFF_THE_SCALE: Tenths = 0;

techniques! {
    FullHouse, "full_house", "full house", 10;
    HiddenSingle, "hidden_single", "hidden single", 12;
    DirectPointing, "direct_pointing", "direct pointing", 17;
    DirectHiddenPair, "direct_hidden_pair", "direct hidden pair", 20;
    NakedSingle, "naked_single", "naked single", 23;
    DirectHiddenTriple, "direct_hidden_triple", "direct hidden triple", 25;
    Pointing, "pointing", "pointing", 26;
    Claiming, "claiming", "claiming", 28;
    NakedPair, "naked_pair", "naked pair", 30;
    XWing, "x_wing", "X-wing", 32;
    HiddenPair, "hidden_pair", "hidden pair", 34;
    NakedTriple, "naked_triple", "naked triple", 36;
    Swordfish, "swordfish", "swordfish", 38;
    HiddenTriple, "hidden_triple", "hidden triple", 40;
    RemotePair, "remote_pair", "remote pair", OFF_THE_SCALE;
    Skyscraper, "skyscraper", "skyscraper", OFF_THE_SCALE;
    TwoStringKite, "two_string_kite", "two-string kite", OFF_THE_SCALE;
    XyWing, "xy_wing", "XY-wing", 42;
    XyzWing, "xyz_wing", "XYZ-wing", 44;
    WWing, "w_wing", "W-wing", OFF_THE_SCALE;
    EmptyRectangle, "empty_rectangle", "empty rectangle", OFF_THE_SCALE;
    FinnedXWing, "finned_x_wing", "finned X-wing", OFF_THE_SCALE;
    SashimiXWing, "sashimi_x_wing", "sashimi X-wing", OFF_THE_SCALE;
    SimpleColouring, "simple_colouring", "simple colouring", OFF_THE_SCALE;
    MultiColouring, "multi_colouring", "multi-colouring", OFF_THE_SCALE;
    UniqueRectangle, "unique_rectangle", "unique rectangle", 45;
    UniqueLoop, "unique_loop", "unique loop", 46;
    HiddenRectangle, "hidden_rectangle", "hidden rectangle", OFF_THE_SCALE;
    AvoidableRectangle, "avoidable_rectangle", "avoidable rectangle", OFF_THE_SCALE;
    NakedQuad, "naked_quad", "naked quad", 50;
    Jellyfish, "jellyfish", "jellyfish", 52;
    HiddenQuad, "hidden_quad", "hidden quad", 54;
    Bug, "bug", "bivalue universal grave", 56;
    FinnedSwordfish, "finned_swordfish", "finned swordfish", OFF_THE_SCALE;
    SashimiSwordfish, "sashimi_swordfish", "sashimi swordfish", OFF_THE_SCALE;
    XyChain, "xy_chain", "XY-chain", OFF_THE_SCALE;
    FinnedJellyfish, "finned_jellyfish", "finned jellyfish", OFF_THE_SCALE;
    SashimiJellyfish, "sashimi_jellyfish", "sashimi jellyfish", OFF_THE_SCALE;
    SueDeCoq, "sue_de_coq", "Sue de Coq", OFF_THE_SCALE;
    AlignedPairExclusion, "aligned_pair_exclusion", "aligned pair exclusion", 62;
    AlsXz, "als_xz", "ALS-XZ", OFF_THE_SCALE;
    XCycle, "x_cycle", "X-cycle", 65;
    YCycle, "y_cycle", "Y-cycle", 65;
    XChain, "x_chain", "X-chain", 66;
    ContinuousLoop, "continuous_loop", "continuous loop", 70;
    AlternatingInferenceChain, "alternating_inference_chain", "alternating inference chain", OFF_THE_SCALE;
    GroupedChain, "grouped_chain", "alternating inference chain with groups", OFF_THE_SCALE;
    FrankenFish, "franken_fish", "franken fish", OFF_THE_SCALE;
    AlsXyWing, "als_xy_wing", "ALS-XY-wing", OFF_THE_SCALE;
    AlsChain, "als_chain", "ALS chain", OFF_THE_SCALE;
    DeathBlossom, "death_blossom", "death blossom", OFF_THE_SCALE;
    ForcingChain, "forcing_chain", "forcing chain", 70;
    AlignedTripletExclusion, "aligned_triplet_exclusion", "aligned triplet exclusion", 75;
    Nishio, "nishio", "Nishio", 75;
    CellForcingChain, "cell_forcing_chain", "cell forcing chain", 80;
    RegionForcingChain, "region_forcing_chain", "region forcing chain", 80;
    DynamicForcingChain, "dynamic_forcing_chain", "dynamic forcing chain", 85;
    DynamicForcingChainPlus, "dynamic_forcing_chain_plus", "dynamic forcing chain with patterns", 90;
    NestedForcingChain, "nested_forcing_chain", "nested forcing chain", 95;
    LastCell, "last_cell", "last cell", OFF_THE_SCALE;
    SingleCombination, "single_combination", "single combination", OFF_THE_SCALE;
    RuleOf45, "rule_of_45", "rule of 45", OFF_THE_SCALE;
    RequiredDigit, "required_digit", "required digit", OFF_THE_SCALE;
    Bounds, "bounds", "bounds", OFF_THE_SCALE;
    CageSplitting, "cage_splitting", "cage splitting", OFF_THE_SCALE;
    HiddenCage, "hidden_cage", "hidden cage", OFF_THE_SCALE;
    InnieOutieDifference, "innie_outie_difference", "innie-outie difference", OFF_THE_SCALE;
    CageHouseOverlap, "cage_house_overlap", "cage and house overlap", OFF_THE_SCALE;
    HardCombinations, "hard_combinations", "hard combinations", OFF_THE_SCALE;
    KillerPair, "killer_pair", "killer pair", OFF_THE_SCALE;
    KillerTriple, "killer_triple", "killer triple", OFF_THE_SCALE;
    Parity, "parity", "parity", OFF_THE_SCALE;
    CageComparison, "cage_comparison", "cage comparison", OFF_THE_SCALE;
    CageChain, "cage_chain", "chain through constraints", OFF_THE_SCALE;
    CommonPeers, "common_peers", "common peers", OFF_THE_SCALE;
    DoublePointing, "double_pointing", "double pointing", OFF_THE_SCALE;
    DoubleClaiming, "double_claiming", "double claiming", OFF_THE_SCALE;
    LawOfLeftovers, "law_of_leftovers", "law of leftovers", OFF_THE_SCALE;
    NoWayToFill, "no_way_to_fill", "no way to fill", OFF_THE_SCALE;
    WhatIf, "what_if", "what if", OFF_THE_SCALE;
    CageCombinations, "cage_combinations", "cage combinations", OFF_THE_SCALE;
}

const fn messages(id: &'static str) -> [Message; 3] {
    const fn message(id: &'static str, attribute: Option<&'static str>) -> Message {
        Message {
            id,
            attribute,
            variables: &[],
        }
    }
    [
        message(id, None),
        message(id, Some("one")),
        message(id, Some("definition")),
    ]
}

impl Technique {
    /// As [`Self::title`], in any language.
    pub fn title_in(self, language: &Language) -> String {
        language.say(&Phrase::Message(&self.messages()[0], Vec::new()))
    }

    /// What it is, in one sentence for a player.
    pub fn definition(self, language: &Language) -> String {
        language.say(&Phrase::Message(&self.messages()[2], Vec::new()))
    }

    /// Whether no classic puzzle has a step with it.
    pub const fn is_only_for_variants(self) -> bool {
        self as u8 > Self::NestedForcingChain as u8 && !matches!(self, Self::Unknown)
    }

    /// Whether version 1's order of hints has it.
    pub(super) const fn is_in_version_1(self) -> bool {
        use Technique::*;
        !self.is_only_for_variants()
            && !matches!(
                self,
                MultiColouring
                    | AvoidableRectangle
                    | SueDeCoq
                    | AlternatingInferenceChain
                    | GroupedChain
                    | FrankenFish
                    | AlsXyWing
                    | AlsChain
                    | DeathBlossom
            )
    }

    pub(crate) const fn is_on_scale(self) -> bool {
        self.lowest_rating() != OFF_THE_SCALE
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// With its article: "an X-wing".
impl Argument for Technique {
    fn phrase(self) -> Phrase {
        Phrase::Message(&self.messages()[1], Vec::new())
    }

    #[cfg(test)]
    fn sample(which: u8) -> Self {
        [Self::XWing, Self::NakedPair, Self::ForcingChain][usize::from(which)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_title_and_a_definition_of_one_sentence() {
        for &technique in Technique::ALL.iter().chain([&Technique::Unknown]) {
            assert_eq!(technique.title_in(&Language::default()), technique.title());
            for language in ["en", "de", "es"].map(Language::new) {
                let definition = technique.definition(&language);
                let is_one_sentence = definition.ends_with('.') && !definition.contains(". ");
                assert!(is_one_sentence, "{technique}: {definition}");
            }
        }
    }
}
