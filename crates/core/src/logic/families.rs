//! The families of techniques, in the order in which they are tried.

use super::chains::{self, Method};
use super::finding::Finding;
use super::grid::Grid;
use super::named::{
    als_xz, colouring, empty_rectangle, finned_fish, hidden_rectangle, two_links, w_wing, xy_chain,
};
use super::scale::{bug, direct, exclusion, fish, locked, sets, singles, uniqueness, wings};
use super::technique::{Technique, Tenths};
use super::work::{OutOfWork, Work};

type Found = Box<dyn Finding>;

enum Family {
    /// A search with a small bound, and about what it costs in ticks.
    Pattern(fn(&Grid) -> Option<Found>, usize),
    /// The same, for hints only.
    Named(fn(&Grid) -> Option<Found>, usize),
    SimpleChains,
    Forcing(Method),
}

macro_rules! family {
    ($kind:ident, $find:expr, $ticks:expr) => {
        Family::$kind(|grid| Some(Box::new($find(grid)?)), $ticks)
    };
}

/// Without the named ones, these are the scale's 30. The generator's puzzles for a technique depend
/// on this order, and on which step each family finds first.
const FAMILIES: &[Family] = &[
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
    WithNamedPatterns,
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
    repertoire: Repertoire,
    ceiling: Tenths,
    work: &mut Work,
) -> Result<Found, Stopped> {
    for family in FAMILIES {
        let method = match *family {
            Family::Named(..) if repertoire == Repertoire::Scale => continue,
            Family::Pattern(find, ticks) | Family::Named(find, ticks) => {
                work.count(ticks).await;
                match find(grid) {
                    Some(found) => return Ok(found),
                    None => continue,
                }
            }
            Family::SimpleChains => None,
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
            return Ok(Box::new(proof));
        }
    }
    Err(Stopped {
        technique: Technique::NestedForcingChain,
        rating: BEYOND_THE_SCALE,
        is_out_of_work: false,
    })
}
