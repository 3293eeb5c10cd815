//! The order in which hints try the classic techniques, for those who ask for nothing past one.

use super::technique::{Technique, Tenths};

/// As `HINTS` in `families.rs`, with the techniques of each family.
#[rustfmt::skip]
const ORDER: &[Technique] = {
    use Technique::*;
    &[
        FullHouse, HiddenSingle, NakedSingle, DirectPointing, DirectHiddenPair, Pointing, Claiming,
        NakedPair, HiddenPair, NakedTriple, DirectHiddenTriple, HiddenTriple, XWing, NakedQuad,
        RemotePair, Skyscraper, TwoStringKite, XyWing, Swordfish, XyzWing, WWing, UniqueRectangle,
        UniqueLoop, Bug, EmptyRectangle, FinnedXWing, SashimiXWing, SimpleColouring, HiddenRectangle,
        AvoidableRectangle, HiddenQuad, Jellyfish, MultiColouring, FinnedSwordfish, SashimiSwordfish,
        XyChain, FinnedJellyfish, SashimiJellyfish, SueDeCoq, AlignedPairExclusion, AlsXz, XCycle,
        YCycle, XChain, ContinuousLoop, ForcingChain, AlternatingInferenceChain, GroupedChain,
        FrankenFish, AlsXyWing, AlsChain, DeathBlossom, AlignedTripletExclusion, Nishio,
        CellForcingChain, RegionForcingChain, DynamicForcingChain, DynamicForcingChainPlus,
        NestedForcingChain,
    ]
};
const _: () = assert!(ORDER.len() == Technique::NestedForcingChain as usize + 1);

pub(crate) fn comes_after(technique: Technique, other: Technique) -> bool {
    let place = |wanted| ORDER.iter().position(|&it| it == wanted);
    place(technique) > place(other)
}

/// Of a puzzle that needs nothing after `last`. None if a technique that is off the scale may help.
pub(crate) fn highest_rating_up_to(last: Technique) -> Option<Tenths> {
    let mut allowed = ORDER.iter().filter(|&&it| !comes_after(it, last));
    allowed.try_fold(0, |highest, &it| match it {
        // In a row or a column.
        Technique::HiddenSingle => Some(15),
        _ => it.is_on_scale().then(|| it.lowest_rating().max(highest)),
    })
}
