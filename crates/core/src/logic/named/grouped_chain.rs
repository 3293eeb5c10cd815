//! The search for the shortest [alternating inference chain](super::inference_chain) with groups.
//!
//! It is breadth first from each strong link, over sets of links. Those without groups are listed
//! first, so they are preferred.

use super::bits::Bits;
use super::inference_chain::{Group, StrongLink, describe};
use crate::board::CELLS;
use crate::logic::candidates::Candidate;
use crate::logic::cells::Cells;
use crate::logic::finding::Described;
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::units::{Kind, Unit};

/// The most that a search holds.
pub(in crate::logic) const BYTES: usize =
    2 * Bits::CAPACITY * size_of::<StrongLink>() + (Bits::CAPACITY + 9 * CELLS) * size_of::<Bits>();
/// A longer chain is no easier than the techniques that come after it.
const MAX_LINKS: usize = 8;

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let links = strong_links(grid);
    // Links come in pairs, so `link ^ 1` is its reverse.
    let clashes = |link: usize| links[link].to.clashes(grid);
    let mut ruling_out = vec![Bits::NONE; 9 * CELLS];
    let slot = |it: Candidate| it.digit.index() * CELLS + it.cell.index();
    for link in 0..links.len() {
        for (digit, cells) in Digit::all().zip(clashes(link).0) {
            (cells.iter()).for_each(|it| ruling_out[slot(Candidate::new(it, digit))].insert(link));
        }
    }
    let mut next = vec![Bits::NONE; links.len()];
    for (link, &StrongLink { from, .. }) in links.iter().enumerate() {
        let each = from.cells.iter();
        let each = each.map(|it| ruling_out[slot(Candidate::new(it, from.digit))]);
        let before = each.reduce(|a, b| a & b).unwrap_or_default();
        before.iter().for_each(|it| next[it].insert(link));
    }

    let (mut best, mut layers) = (Vec::new(), Vec::new());
    for start in 0..links.len() {
        let most = best.len().checked_sub(1).unwrap_or(MAX_LINKS);
        let mut ends = Bits::NONE;
        for (digit, cells) in Digit::all().zip(clashes(start ^ 1).0) {
            (cells.iter()).for_each(|it| ends |= ruling_out[slot(Candidate::new(it, digit))]);
        }
        let mut reached = Bits::NONE;
        reached.insert(start);
        layers.clear();
        layers.push(reached);
        while layers.len() < most {
            let layer =
                Bits::from_iter(layers[layers.len() - 1].iter().map(|it| next[it])) - reached;
            let mut chains = (layer & ends).iter().map(|end| path(&layers, &next, end));
            if let Some(chain) = chains.find(|it| is_simple(it.iter().map(|&it| links[it]))) {
                best = chain;
                break;
            } else if layer.is_empty() {
                break;
            }
            reached |= layer;
            layers.push(layer);
        }
    }
    describe(grid, &Vec::from_iter(best.into_iter().map(|it| links[it])))
}

/// The links from the first layer to `end`, which follows the last.
fn path(layers: &[Bits], next: &[Bits], end: usize) -> Vec<usize> {
    let mut path = vec![end];
    for layer in layers.iter().rev() {
        let after = path[path.len() - 1];
        path.extend(layer.iter().find(|&it| next[it].contains(after)));
    }
    path.reverse();
    path
}

/// Whether no candidate occurs twice. Otherwise the chain holds, but is hard to follow.
fn is_simple(chain: impl Iterator<Item = StrongLink>) -> bool {
    let mut used = [Cells::NONE; 9];
    chain
        .flat_map(|it| [it.from, it.to])
        .all(|Group { cells, digit }| {
            let is_new = (used[digit.index()] & cells).is_empty();
            used[digit.index()] |= cells;
            is_new
        })
}

/// Each beside its reverse. Real puzzles have about 150.
fn strong_links(grid: &Grid) -> Vec<StrongLink> {
    let mut links = Vec::with_capacity(Bits::CAPACITY);
    let mut add = |from: Group, to: Group, unit| {
        if links.len() < Bits::CAPACITY {
            let link = |from, to| StrongLink { from, to, unit };
            links.extend([link(from, to), link(to, from)]);
        }
    };
    for cell in grid.bivalue_cells().iter() {
        let first = grid.digits(cell).first_digit();
        let [a, b] = [first, grid.other_digit(cell, first)].map(|it| Candidate::new(cell, it));
        add(a.into(), b.into(), None);
    }
    for wants_groups in [false, true] {
        for (unit, digit) in Unit::all().flat_map(|it| Digit::all().map(move |digit| (it, digit))) {
            let places = grid.places(unit, digit);
            let group = |places| Group {
                cells: unit.cells_at(places),
                digit,
            };
            let mut split = |part| add(group(part), group(places - part), Some(unit));
            match (places.len(), wants_groups) {
                (2, false) if Unit::holding(unit.cells_at(places)).next() == Some(unit) => {
                    split(Mask::only(places.first()));
                }
                (2, false)
                    if grid
                        .places(Kind::Box.unit_of(unit.cell(places.first())), digit)
                        .len()
                        > 2 =>
                {
                    split(Mask::only(places.first()));
                }
                (3..=6, true) => splits(unit, places).for_each(split),
                _ => {}
            }
        }
    }
    links
}

/// The parts with the first of `places`, in each way to split those between two segments.
fn splits(unit: Unit, places: Mask) -> impl Iterator<Item = Mask> {
    const SEGMENTS: [u16; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    let segments = &SEGMENTS[..if unit.kind() == Kind::Box { 6 } else { 3 }];
    let mut parts: Vec<Mask> = Vec::new();
    for part in segments.iter().map(|&it| places & Mask(it)) {
        let rest = places - part;
        let is_split = segments.iter().any(|&it| rest.is_within(Mask(it)));
        if is_split && !part.is_empty() && !rest.is_empty() {
            let part = if part.contains(places.first()) {
                part
            } else {
                rest
            };
            parts.extend(Some(part).filter(|it| !parts.contains(it)));
        }
    }
    parts.into_iter()
}
