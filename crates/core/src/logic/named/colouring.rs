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
    Digit::all().find_map(|digit| {
        let mut coloured = Cells::NONE;
        grid.cells_with(digit).iter().find_map(|start| {
            if coloured.contains(start) {
                return None;
            }
            let (colours, links) = colour(grid, digit, start);
            coloured |= colours[0] | colours[1];
            conclude(grid, digit, colours, links)
        })
    })
}

/// The two colours of the cells linked to `start`, and the link by which each was reached.
fn colour(grid: &Grid, digit: Digit, start: Cell) -> ([Cells; 2], Vec<Link>) {
    let (mut colours, mut links) = ([Cells::only(start), Cells::NONE], Vec::new());
    let mut waiting = vec![(start, 0)];
    while let Some((cell, colour)) = waiting.pop() {
        let pairs = homes(cell)
            .iter()
            .filter_map(|home| grid.only_two(home.unit, digit));
        for other in pairs.flatten() {
            if !(colours[0] | colours[1]).contains(other) {
                colours[1 - colour] |= Cells::only(other);
                waiting.push((other, 1 - colour));
                let [from, to] = [cell, other].map(|it| Candidate::new(it, digit));
                links.push(Link::new(from, LinkKind::Strong, to));
            }
        }
    }
    (colours, links)
}

fn conclude(grid: &Grid, digit: Digit, colours: [Cells; 2], links: Vec<Link>) -> Option<Described> {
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
        description: Description {
            pattern: Candidates::new(all, digit.mask()),
            nudge: say::colouring_nudge(box_of(all.first())),
            explanation: sentences([say::colouring(digit, and(pairs), first, second), conclusion]),
            links,
            ..Description::default()
        },
    })
}
