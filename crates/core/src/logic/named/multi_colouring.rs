//! Multi-colouring: two separately [coloured](super::colouring) networks of one digit.
//!
//! ```text
//! A . . | . . . | B . .    A sees C, so they are not both true. Then B or D is, and
//! . C . | . . . | . . .    the cell marked *, which sees both, cannot hold the digit.
//! . D . | . . . | . * .    And a colour that sees both C and D is false.
//! ```

use super::colouring::Network;
use crate::language::{and, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Digit;
use crate::logic::say::{self, cannot_be, see_and_cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::box_of;

/// The one with the fewest cells.
pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let mut best: Option<(usize, Described)> = None;
    for digit in Digit::all() {
        let networks = Vec::from_iter(Network::all(grid, digit).filter(|it| !it.links.is_empty()));
        let pairs = networks
            .iter()
            .flat_map(|a| networks.iter().map(move |b| [a, b]));
        for [a, b] in pairs.filter(|[a, b]| a.colours != b.colours) {
            let size = (a.cells() | b.cells()).len();
            if best.as_ref().is_none_or(|it| size < it.0) {
                let found = (0..4).find_map(|it| conclude(grid, digit, [a, b], [it / 2, it % 2]));
                best = found.map(|it| (size, it)).or(best);
            }
        }
    }
    best.map(|it| it.1)
}

/// If colour `i` of the first network sees colour `j` of the second.
fn conclude(
    grid: &Grid,
    digit: Digit,
    [a, b]: [&Network; 2],
    [i, j]: [usize; 2],
) -> Option<Described> {
    let meeting = |theirs: Cells| {
        let own = (a.colours[i] & theirs.all_peers()).iter().next()?;
        Some([own, (Cells::peers(own) & theirs).first()])
    };
    let [own, theirs] = meeting(b.colours[j])?;
    let (others, cells) = ([a.colours[1 - i], b.colours[1 - j]], a.cells() | b.cells());
    let (targets, conclusion) = match meeting(others[1]) {
        Some([also, other]) => {
            let result = cannot_be(&Candidates::new(a.colours[i], digit.mask()));
            let said = say::colour_sees_both(own, theirs, also, other, digit, result);
            (a.colours[i], said)
        }
        None => {
            let seen = others[0].all_peers() & others[1].all_peers();
            let targets = (seen & grid.cells_with(digit)) - cells;
            if targets.is_empty() {
                return None;
            }
            let [first, second] = others.map(|it| say::colour_is_true(and(it.iter()), digit));
            let said = [
                say::colours_meet(own, theirs, digit, first, second),
                see_and_cannot_be(targets, "colours", digit.mask()),
            ];
            (targets, sentences(said))
        }
    };
    let either = |network: &Network| {
        let [first, second] = network
            .colours
            .map(|it| say::colour_is_true(and(it.iter()), digit));
        say::either_colour(first, second)
    };
    let links = [&a.links[..], &b.links].concat();
    let pairs = links.iter().map(|it| say::linked_pair(it.from.0, it.to.0));
    let start = say::multi_colouring(digit, and(pairs), either(a), either(b));
    Some(Described {
        technique: Technique::MultiColouring,
        removals: Candidates::new(targets, digit.mask()),
        basis: Candidates::new(a.units | b.units, digit.mask()),
        description: Description {
            pattern: Candidates::new(cells, digit.mask()),
            links,
            nudge: say::multi_colouring_nudge(box_of(own)),
            explanation: sentences([start, conclusion]),
            ..Description::default()
        },
    })
}
