//! Techniques, which ratings and hints share.

use super::error::BadReply;
use super::v1;
use crate::analysis::Technique;

/// The schema's value of the same name.
macro_rules! same_names {
    ($technique:expr, $($name:ident)*) => {
        match $technique {
            $(Technique::$name => v1::Technique::$name,)*
        }
    };
}

impl From<Technique> for v1::Technique {
    fn from(technique: Technique) -> Self {
        same_names!(technique,
            FullHouse HiddenSingle DirectPointing DirectHiddenPair NakedSingle
            DirectHiddenTriple Pointing Claiming NakedPair XWing HiddenPair NakedTriple Swordfish
            HiddenTriple RemotePair Skyscraper TwoStringKite XyWing XyzWing WWing EmptyRectangle
            FinnedXWing SashimiXWing SimpleColouring UniqueRectangle UniqueLoop HiddenRectangle
            NakedQuad Jellyfish HiddenQuad Bug FinnedSwordfish SashimiSwordfish XyChain
            FinnedJellyfish SashimiJellyfish AlignedPairExclusion AlsXz XCycle YCycle XChain
            ContinuousLoop ForcingChain AlignedTripletExclusion Nishio CellForcingChain
            RegionForcingChain DynamicForcingChain DynamicForcingChainPlus NestedForcingChain
        )
    }
}

pub(super) fn read_technique(number: i32) -> Result<Technique, BadReply> {
    let mut all = Technique::ALL.iter().copied();
    all.find(|&it| v1::Technique::from(it) as i32 == number)
        .ok_or(BadReply("an unknown technique"))
}
