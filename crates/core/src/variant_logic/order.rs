//! What the ladder says of each technique, for those who ask for one.

use std::ops::RangeInclusive;

use super::ladder::LADDER;
use crate::logic::{Technique, Tenths};

/// The ratings from the first chain to the longest supposition.
pub(crate) const HIGH_RATINGS: RangeInclusive<Tenths> = 66..=109;
const CHAINS: [Technique; 3] = [
    Technique::XyChain,
    Technique::AlternatingInferenceChain,
    Technique::CageChain,
];

/// The lowest rating of each rung and of each kind of chain, in order.
fn steps() -> impl Iterator<Item = (Tenths, Technique)> + Clone {
    LADDER.iter().flat_map(|rung| {
        let chains = CHAINS
            .iter()
            .filter(|_| rung.technique == Technique::XChain);
        std::iter::once((rung.rating, rung.technique)).chain(chains.map(|&it| (70, it)))
    })
}

/// Those below [`HIGH_RATINGS`] that a step can have, in order.
pub(crate) fn low_ratings() -> impl Iterator<Item = Tenths> {
    let ratings = steps().map(|it| it.0);
    ratings.take_while(|it| !HIGH_RATINGS.contains(it))
}

/// The lowest and the highest rating of its steps. None if no step has it.
pub(crate) fn ratings_of(technique: Technique) -> Option<RangeInclusive<Tenths>> {
    let mut own = steps().filter(|it| it.1 == technique).map(|it| it.0);
    let lowest = own.next()?;
    Some(match technique {
        Technique::WhatIf => lowest..=*HIGH_RATINGS.end(),
        // The length of a chain adds to its rating.
        _ if HIGH_RATINGS.contains(&lowest) => lowest..=lowest + 10,
        _ => lowest..=own.last().unwrap_or(lowest),
    })
}

/// Those that are first tried no later than `last` is.
pub(crate) fn techniques_up_to(last: Technique) -> impl Iterator<Item = Technique> {
    let earlier = steps().map(|it| it.1).take_while(move |&it| it != last);
    earlier.chain([last])
}
