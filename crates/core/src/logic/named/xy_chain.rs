//! XY-chain and remote pair: bivalue cells in a row, each forcing the next.
//!
//! ```text
//! za ─ ab ─ bc ─ cz    If the first cell is not z it is a, so the second is b, and
//! ab ─ ab ─ ab ─ ab    so on: the last is z. A cell that sees both ends is not z.
//!                      In a remote pair that holds for both digits.
//! ```

use crate::language::{Join, and, list, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self, is, see_and_cannot_be};
use crate::logic::step::Link;
use crate::logic::technique::Technique;
use crate::logic::units::box_of;

/// Two cells would be a naked pair, and three an XY-wing.
const MIN_CELLS: usize = 4;

pub(in crate::logic) fn remote_pair(grid: &Grid) -> Option<Described> {
    shortest(grid, Technique::RemotePair)
}

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    shortest(grid, Technique::XyChain)
}

struct Chain {
    /// The digit of each cell, if the first cell does not hold its other one.
    forced: Vec<Candidate>,
    removals: Candidates,
}

fn shortest(grid: &Grid, technique: Technique) -> Option<Described> {
    let bivalue = grid.bivalue_cells();
    let chains = bivalue.iter().flat_map(|start| {
        let pair = grid.digits(start);
        let is_remote_pair = technique == Technique::RemotePair;
        let usable = if is_remote_pair {
            bivalue & grid.cells_with_all(pair)
        } else {
            bivalue
        };
        pair.digits().filter_map(move |digit| {
            let lost = if is_remote_pair {
                pair
            } else {
                pair - digit.mask()
            };
            search(grid, usable, Candidate::new(start, digit), lost)
        })
    });
    let chain = chains.min_by_key(|chain| chain.forced.len())?;
    Some(describe(grid, technique, &chain))
}

/// The shortest chain of `usable` cells from `start` that removes some of the `lost` digits.
fn search(grid: &Grid, usable: Cells, start: Candidate, lost: Mask) -> Option<Chain> {
    let z = grid.other_digit(start.cell, start.digit);
    // Each forced candidate, with the position of its cause and the cells on the way to it.
    let mut queue = vec![(start, 0, Cells::only(start.cell))];
    let mut reached = Candidates::NONE;
    let mut position = 0;
    while let Some(&(Candidate { cell, digit }, _, path)) = queue.get(position) {
        if digit == z && path.len() >= MIN_CELLS {
            let removals =
                grid.candidates((Cells::peers(start.cell) & Cells::peers(cell)) - path, lost);
            if !removals.is_empty() {
                let back =
                    std::iter::successors(Some(position), |&it| (it != 0).then(|| queue[it].1));
                let mut forced: Vec<Candidate> = back.map(|it| queue[it].0).collect();
                forced.reverse();
                return Some(Chain { forced, removals });
            }
        }
        let next = (usable & grid.cells_with(digit) & Cells::peers(cell))
            - path
            - reached.0[digit.index()];
        reached.0[digit.index()] |= next;
        queue.extend(next.iter().map(|next| {
            let other = grid.other_digit(next, digit);
            (
                Candidate::new(next, other),
                position,
                path | Cells::only(next),
            )
        }));
        position += 1;
    }
    None
}

fn describe(grid: &Grid, technique: Technique, Chain { forced, removals }: &Chain) -> Described {
    let other = |it: Candidate| Candidate::new(it.cell, grid.other_digit(it.cell, it.digit));
    let nodes: Vec<Candidate> = forced.iter().flat_map(|&it| [other(it), it]).collect();
    let (
        first,
        Candidate {
            cell: last,
            digit: z,
        },
    ) = (forced[0].cell, forced[forced.len() - 1]);
    let (cells, pair) = (and(forced.iter().map(|it| it.cell)), grid.digits(first));
    let argument = match technique {
        Technique::RemotePair => say::remote_pair(cells, or(pair.digits()), first, last),
        _ => {
            let consequences = list(Join::Consequences, forced.iter().map(|&it| is(it)));
            say::xy_chain(cells, first, last, z, consequences)
        }
    };
    let conclusion = see_and_cannot_be(removals.cells(), "both", removals.digits());
    Described {
        technique,
        removals: *removals,
        basis: Candidates::new(forced.iter().map(|it| it.cell).collect(), Mask::ALL),
        description: Description {
            pattern: nodes.iter().copied().collect(),
            links: Link::alternating(&nodes),
            nudge: say::xy_chain_nudge(technique, box_of(first)),
            explanation: sentences([argument, conclusion]),
            ..Description::default()
        },
    }
}
