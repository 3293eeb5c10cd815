//! The families of techniques, in the orders in which they are tried.

use super::chains::{self, Method};
use super::entries::Entries;
use super::finding::{Described, Found};
use super::grid::Grid;
use super::named::{
    als_chain, als_xz, avoidable_rectangle, colouring, empty_rectangle, finned_fish, franken_fish,
    grouped_chain, hidden_rectangle, inference_chain, multi_colouring, sue_de_coq, two_links,
    w_wing, xy_chain,
};
use super::scale::{bug, direct, exclusion, fish, locked, sets, singles, uniqueness, wings};
use super::technique::{Technique, Tenths};
use super::work::{OutOfWork, Work};

enum Family {
    /// A search with a small bound, and about what it costs in ticks.
    Pattern(fn(&Grid) -> Option<Found>, usize),
    /// The same, for hints only.
    Named(fn(&Grid) -> Option<Found>, usize),
    /// The same, with the bytes that it needs.
    Large(fn(&Grid) -> Option<Described>, usize, usize),
    AvoidableRectangle,
    SimpleChains,
    /// The same, with a forcing chain told as the alternating inference chain within it.
    InferenceChains,
    Forcing(Method),
}

macro_rules! family {
    ($kind:ident, $find:expr, $ticks:expr) => {
        Family::$kind(|grid| Some(Box::new($find(grid)?)), $ticks)
    };
}

/// Without the named ones, these are the scale's 30. The puzzles that version 1 of the generator
/// makes for a technique depend on this order, and on which step each family finds first.
const VERSION_1: &[Family] = &[
    family!(Pattern, singles::hidden, 8),
    family!(Pattern, direct::after_pointing, 16),
    family!(Pattern, direct::after_hidden_set::<2>, 32),
    family!(Pattern, singles::naked, 1),
    family!(Pattern, direct::after_hidden_set::<3>, 64),
    family!(Pattern, locked::find, 16),
    family!(Pattern, sets::naked::<2>, 32),
    family!(Pattern, fish::find::<2>, 32),
    family!(Pattern, sets::hidden::<2>, 32),
    family!(Pattern, sets::naked::<3>, 32),
    family!(Pattern, fish::find::<3>, 32),
    family!(Pattern, sets::hidden::<3>, 32),
    family!(Named, xy_chain::remote_pair, 64),
    family!(Named, two_links::skyscraper, 64),
    family!(Named, two_links::kite, 64),
    family!(Pattern, wings::find::<2>, 32),
    family!(Pattern, wings::find::<3>, 32),
    family!(Named, w_wing::find, 64),
    family!(Named, empty_rectangle::find, 256),
    family!(Named, finned_fish::find::<2>, 512),
    family!(Named, colouring::find, 256),
    family!(Pattern, uniqueness::find, 512),
    family!(Named, hidden_rectangle::find, 128),
    family!(Pattern, sets::naked::<4>, 32),
    family!(Pattern, fish::find::<4>, 32),
    family!(Pattern, sets::hidden::<4>, 32),
    family!(Pattern, bug::find, 8),
    family!(Named, finned_fish::find::<3>, 1024),
    family!(Named, xy_chain::find, 512),
    family!(Named, finned_fish::find::<4>, 1024),
    family!(Pattern, exclusion::pair, 256),
    family!(Named, als_xz::find, 4096),
    Family::SimpleChains,
    family!(Pattern, exclusion::triplet, 4096),
];

/// What people find easiest first. The puzzles of the generator's version 2, and those for a technique
/// that `VERSION_1` lacks, depend on this order, so a new order for hints needs a new table.
const HINTS: &[Family] = &[
    family!(Pattern, singles::hidden, 8),
    family!(Pattern, singles::naked, 1),
    family!(Pattern, direct::after_pointing, 16),
    family!(Pattern, direct::after_hidden_set::<2>, 32),
    family!(Pattern, locked::find, 16),
    family!(Pattern, sets::naked::<2>, 32),
    family!(Pattern, sets::hidden::<2>, 32),
    family!(Pattern, sets::naked::<3>, 32),
    family!(Pattern, direct::after_hidden_set::<3>, 64),
    family!(Pattern, sets::hidden::<3>, 32),
    family!(Pattern, fish::find::<2>, 32),
    family!(Pattern, sets::naked::<4>, 32),
    family!(Named, xy_chain::remote_pair, 64),
    family!(Named, two_links::skyscraper, 64),
    family!(Named, two_links::kite, 64),
    family!(Pattern, wings::find::<2>, 32),
    family!(Pattern, fish::find::<3>, 32),
    family!(Pattern, wings::find::<3>, 32),
    family!(Named, w_wing::find, 64),
    family!(Pattern, uniqueness::find, 512),
    family!(Pattern, bug::find, 8),
    family!(Named, empty_rectangle::find, 256),
    family!(Named, finned_fish::find::<2>, 512),
    family!(Named, colouring::find, 256),
    family!(Named, hidden_rectangle::find, 128),
    Family::AvoidableRectangle,
    family!(Pattern, sets::hidden::<4>, 32),
    family!(Pattern, fish::find::<4>, 32),
    family!(Named, multi_colouring::find, 256),
    family!(Named, finned_fish::find::<3>, 1024),
    family!(Named, xy_chain::find, 512),
    family!(Named, finned_fish::find::<4>, 1024),
    family!(Named, sue_de_coq::find, 2048),
    family!(Pattern, exclusion::pair, 256),
    family!(Named, als_xz::find, 4096),
    Family::InferenceChains,
    Family::Large(grouped_chain::find, 4096, grouped_chain::BYTES),
    family!(Named, franken_fish::find, 4096),
    Family::Large(als_chain::find, 4096, als_chain::BYTES),
    family!(Pattern, exclusion::triplet, 4096),
];

/// Every order ends with these.
const FORCING: &[Family] = &[
    Family::Forcing(Method::Nishio),
    Family::Forcing(Method::Static),
    Family::Forcing(Method::Dynamic { level: 0 }),
    Family::Forcing(Method::Dynamic { level: 1 }),
    Family::Forcing(Method::Dynamic { level: 2 }),
    Family::Forcing(Method::Dynamic { level: 3 }),
    Family::Forcing(Method::Dynamic { level: 4 }),
    Family::Forcing(Method::Dynamic { level: 5 }),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repertoire {
    Scale,
    Version1,
    Hints,
}

/// No step was found. The next one is at least this hard.
pub(super) struct Stopped {
    pub(super) technique: Technique,
    pub(super) rating: Tenths,
    /// Otherwise no technique applies, or none up to the ceiling.
    pub(super) is_out_of_work: bool,
}

/// The scale's rating of a position in which no technique applies.
pub(crate) const BEYOND_THE_SCALE: Tenths = 200;

/// The step of the first family that has one. No chain is sought that must be above `ceiling`.
pub(super) async fn next(
    grid: &Grid,
    entries: &Entries,
    repertoire: Repertoire,
    ceiling: Tenths,
    work: &mut Work,
) -> Result<Found, Stopped> {
    let families = if repertoire == Repertoire::Hints {
        HINTS
    } else {
        VERSION_1
    };
    for family in families.iter().chain(FORCING) {
        let method = match *family {
            Family::Named(..) if repertoire == Repertoire::Scale => continue,
            Family::Pattern(find, ticks) | Family::Named(find, ticks) => {
                work.count(ticks).await;
                match find(grid) {
                    Some(found) => return Ok(found),
                    None => continue,
                }
            }
            Family::Large(find, ticks, bytes) => {
                let mut claim = work.claim();
                claim.announce(bytes).await;
                let found = find(grid);
                work.count(ticks).await;
                match found {
                    Some(found) => return Ok(Box::new(found)),
                    None => continue,
                }
            }
            Family::AvoidableRectangle => match avoidable_rectangle::find(grid, entries) {
                Some(found) => return Ok(Box::new(found)),
                None => continue,
            },
            Family::SimpleChains | Family::InferenceChains => None,
            Family::Forcing(method) => Some(method),
        };
        let technique = method.map_or(Technique::XCycle, Method::technique);
        let rating = method.map_or(technique.lowest_rating(), Method::lowest_rating);
        let stopped = |is_out_of_work| Stopped {
            technique,
            rating,
            is_out_of_work,
        };
        let proof = match method {
            _ if rating > ceiling => return Err(stopped(false)),
            Some(method) => chains::best_forcing(grid, method, work).await,
            None => chains::best_simple(grid, work).await,
        };
        if let Some(proof) = proof.map_err(|OutOfWork| stopped(true))? {
            if let Family::InferenceChains = family
                && let Some(nodes) = proof.refutation()
                && let Some(chain) = inference_chain::of_forcing_chain(grid, &nodes)
            {
                return Ok(Box::new(chain));
            }
            return Ok(Box::new(proof));
        }
    }
    Err(Stopped {
        technique: Technique::NestedForcingChain,
        rating: BEYOND_THE_SCALE,
        is_out_of_work: false,
    })
}
