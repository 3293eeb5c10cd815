//! The techniques, their names, and their ratings on the scale.

use std::fmt;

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
            /// Every technique, roughly from the easiest to the hardest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in lower case: `x_wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Unknown => "unknown",
                }
            }

            /// The name as it stands in a sentence: "X-wing", "hidden single".
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                    Self::Unknown => "unknown technique",
                }
            }

            /// The rating of its easiest step, or 0 if only hints use it.
            pub(crate) const fn lowest_rating(self) -> Tenths {
                match self {
                    $(Self::$variant => $rating,)*
                    Self::Unknown => OFF_THE_SCALE,
                }
            }
        }
    };
}

/// For the techniques that only hints use.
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
    UniqueRectangle, "unique_rectangle", "unique rectangle", 45;
    UniqueLoop, "unique_loop", "unique loop", 46;
    HiddenRectangle, "hidden_rectangle", "hidden rectangle", OFF_THE_SCALE;
    NakedQuad, "naked_quad", "naked quad", 50;
    Jellyfish, "jellyfish", "jellyfish", 52;
    HiddenQuad, "hidden_quad", "hidden quad", 54;
    Bug, "bug", "bivalue universal grave", 56;
    FinnedSwordfish, "finned_swordfish", "finned swordfish", OFF_THE_SCALE;
    SashimiSwordfish, "sashimi_swordfish", "sashimi swordfish", OFF_THE_SCALE;
    XyChain, "xy_chain", "XY-chain", OFF_THE_SCALE;
    FinnedJellyfish, "finned_jellyfish", "finned jellyfish", OFF_THE_SCALE;
    SashimiJellyfish, "sashimi_jellyfish", "sashimi jellyfish", OFF_THE_SCALE;
    AlignedPairExclusion, "aligned_pair_exclusion", "aligned pair exclusion", 62;
    AlsXz, "als_xz", "ALS-XZ", OFF_THE_SCALE;
    XCycle, "x_cycle", "X-cycle", 65;
    YCycle, "y_cycle", "Y-cycle", 65;
    XChain, "x_chain", "X-chain", 66;
    ContinuousLoop, "continuous_loop", "continuous loop", 70;
    ForcingChain, "forcing_chain", "forcing chain", 70;
    AlignedTripletExclusion, "aligned_triplet_exclusion", "aligned triplet exclusion", 75;
    Nishio, "nishio", "Nishio", 75;
    CellForcingChain, "cell_forcing_chain", "cell forcing chain", 80;
    RegionForcingChain, "region_forcing_chain", "region forcing chain", 80;
    DynamicForcingChain, "dynamic_forcing_chain", "dynamic forcing chain", 85;
    DynamicForcingChainPlus, "dynamic_forcing_chain_plus", "dynamic forcing chain with patterns", 90;
    NestedForcingChain, "nested_forcing_chain", "nested forcing chain", 95;
}

impl Technique {
    pub(crate) const fn is_on_scale(self) -> bool {
        self.lowest_rating() != OFF_THE_SCALE
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
