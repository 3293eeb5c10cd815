//! Simple colouring: linking the only two places of a digit, in unit after unit.
//!
//! ```text
//! A . . | . B .    Linked places get opposite colours, and either all of A or all
//! . . B | . . .    of B hold the digit. A cell that sees both colours, marked *,
//! ------+------    cannot hold it. And if two cells of one colour see each other,
//! . . A | . * .    that whole colour is false.
//! ```

use crate::board::Cell;
use crate::language::{and, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Digit;
use crate::logic::say::{self, cannot_be, see_and_cannot_be};
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::Technique;
use crate::logic::units::{box_of, homes};

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    Digit::all()
        .find_map(|digit| Network::all(grid, digit).find_map(|it| conclude(grid, digit, it)))
}

/// Places of a digit that are linked to each other.
pub(super) struct Network {
    pub(super) colours: [Cells; 2],
    /// The link by which each was reached.
    pub(super) links: Vec<Link>,
    /// The cells of the units of those links.
    pub(super) units: Cells,
}

impl Network {
    pub(super) fn all(grid: &Grid, digit: Digit) -> impl Iterator<Item = Self> {
        let mut left = grid.cells_with(digit);
        std::iter::from_fn(move || {
            let network = Self::around(grid, digit, left.iter().next()?);
            left -= network.cells();
            Some(network)
        })
    }

    fn around(grid: &Grid, digit: Digit, start: Cell) -> Self {
        let mut network = Self {
            colours: [Cells::only(start), Cells::NONE],
            links: Vec::new(),
            units: Cells::NONE,
        };
        let mut waiting = vec![(start, 0)];
        while let Some((cell, colour)) = waiting.pop() {
            for unit in homes(cell).map(|home| home.unit) {
                for other in grid.only_two(unit, digit).into_iter().flatten() {
                    if !network.cells().contains(other) {
                        network.colours[1 - colour] |= Cells::only(other);
                        network.units |= unit.cells();
                        waiting.push((other, 1 - colour));
                        let [from, to] = [cell, other].map(|it| Candidate::new(it, digit));
                        network.links.push(Link::new(from, LinkKind::Strong, to));
                    }
                }
            }
        }
        network
    }

    pub(super) fn cells(&self) -> Cells {
        self.colours[0] | self.colours[1]
    }
}

fn conclude(grid: &Grid, digit: Digit, network: Network) -> Option<Described> {
    let Network {
        colours,
        links,
        units,
    } = network;
    let all = colours[0] | colours[1];
    let clashing = colours
        .into_iter()
        .find(|&it| !(it.all_peers() & it).is_empty());
    let trapped = (colours[0].all_peers() & colours[1].all_peers() & grid.cells_with(digit)) - all;
    let removals = Candidates::new(clashing.unwrap_or(trapped), digit.mask());
    if removals.is_empty() {
        return None;
    }
    let conclusion = match clashing {
        Some(colour) => {
            let first = (colour.all_peers() & colour).first();
            let second = (Cells::peers(first) & colour).first();
            say::colour_clashes(first, second, cannot_be(&removals))
        }
        None => see_and_cannot_be(trapped, "colours", digit.mask()),
    };
    let pairs = links
        .iter()
        .map(|link| say::linked_pair(link.from.0, link.to.0));
    let [first, second] = colours.map(|it| and(it.iter()));
    Some(Described {
        technique: Technique::SimpleColouring,
        removals,
        basis: Candidates::new(units, digit.mask()),
        description: Description {
            pattern: Candidates::new(all, digit.mask()),
            nudge: say::colouring_nudge(box_of(all.first())),
            explanation: sentences([say::colouring(digit, and(pairs), first, second), conclusion]),
            links,
            ..Description::default()
        },
    })
}
