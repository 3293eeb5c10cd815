//! Which definition each technique has to meet.

use sudokud::analysis::{Step, Technique};

use super::fish::Fins;
use super::marks::{Marks, boxes, columns, lines, rows};
use super::{Check, basics, chains, fish, groups, paths, uniqueness, wings};

/// Checks that the pattern is the technique and implies the changes. It has no solution to look at.
pub fn meets_definition(marks: &Marks, step: &Step) -> Check {
    use Technique::*;
    match step.technique {
        FullHouse => basics::full_house(marks, step),
        HiddenSingle => basics::hidden_single(marks, step),
        NakedSingle => basics::naked_single(marks, step),
        DirectPointing => basics::direct_locked(marks, step, boxes(), lines()),
        DirectHiddenPair => basics::direct_hidden_set(marks, step, 2),
        DirectHiddenTriple => basics::direct_hidden_set(marks, step, 3),
        XCycle | YCycle | ContinuousLoop => chains::cycle(marks, step),
        XChain | ForcingChain => chains::reversal(marks, step),
        Nishio => chains::nishio(marks, step),
        CellForcingChain | RegionForcingChain => chains::static_cases(marks, step),
        DynamicForcingChain | DynamicForcingChainPlus | NestedForcingChain => {
            chains::dynamic(marks, step)
        }
        AlternatingInferenceChain => groups::alternating(marks, step, false),
        GroupedChain => groups::alternating(marks, step, true),
        AlsXyWing => groups::als_chain(marks, step, true),
        AlsChain => groups::als_chain(marks, step, false),
        DeathBlossom => groups::death_blossom(marks, step),
        _ => {
            require!(step.placements.is_empty(), "it can only eliminate");
            paths::links_are_real(marks, step)?;
            match step.technique {
                Pointing => basics::locked(marks, step, boxes(), lines()),
                Claiming => basics::locked(marks, step, lines(), boxes()),
                NakedPair => basics::naked_set(marks, step, 2),
                NakedTriple => basics::naked_set(marks, step, 3),
                NakedQuad => basics::naked_set(marks, step, 4),
                HiddenPair => basics::hidden_set(marks, step, 2),
                HiddenTriple => basics::hidden_set(marks, step, 3),
                HiddenQuad => basics::hidden_set(marks, step, 4),
                XWing => fish::fish(marks, step, 2, Fins::None),
                Swordfish => fish::fish(marks, step, 3, Fins::None),
                Jellyfish => fish::fish(marks, step, 4, Fins::None),
                FinnedXWing => fish::fish(marks, step, 2, Fins::Finned),
                FinnedSwordfish => fish::fish(marks, step, 3, Fins::Finned),
                FinnedJellyfish => fish::fish(marks, step, 4, Fins::Finned),
                SashimiXWing => fish::fish(marks, step, 2, Fins::Sashimi),
                SashimiSwordfish => fish::fish(marks, step, 3, Fins::Sashimi),
                SashimiJellyfish => fish::fish(marks, step, 4, Fins::Sashimi),
                EmptyRectangle => fish::empty_rectangle(marks, step),
                SimpleColouring => fish::colouring(marks, step),
                Skyscraper => paths::two_lines(marks, step, [rows(), rows(), columns()])
                    .or_else(|_| paths::two_lines(marks, step, [columns(), columns(), rows()])),
                TwoStringKite => paths::two_lines(marks, step, [rows(), columns(), boxes()])
                    .or_else(|_| paths::two_lines(marks, step, [columns(), rows(), boxes()])),
                WWing => paths::w_wing(marks, step),
                XyChain => paths::xy_chain(step),
                RemotePair => paths::remote_pair(step),
                XyWing => wings::wing(marks, step, 2),
                XyzWing => wings::wing(marks, step, 3),
                AlsXz => wings::als_xz(marks, step),
                AlignedPairExclusion => wings::exclusion(marks, step, 2),
                AlignedTripletExclusion => wings::exclusion(marks, step, 3),
                UniqueRectangle => uniqueness::unique_loop(marks, step, &[4]),
                UniqueLoop => uniqueness::unique_loop(marks, step, &[6, 8, 10, 12, 14, 16, 18]),
                HiddenRectangle => uniqueness::hidden_rectangle(marks, step),
                MultiColouring => fish::multi_colouring(marks, step),
                FrankenFish => fish::franken(marks, step),
                SueDeCoq => wings::sue_de_coq(marks, step),
                AvoidableRectangle => uniqueness::avoidable_rectangle(marks, step),
                Bug => uniqueness::bug(marks, step),
                unknown => Err(format!("{unknown} has no definition here")),
            }
        }
    }
}
