//! Avoidable rectangle: a unique rectangle of which some corners are filled already.
//!
//! ```text
//! a . . | b  . .      a  . . | b  . .    No corner is a given. If the four ended up
//! b . . | ac . .      bc . . | ac . *    with only a and b, those could be swapped.
//!                                        So c is true in one of the empty corners.
//! ```

use crate::board::Cell;
use crate::language::{and, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::entries::Entries;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self, is, see_and_cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, box_of};

/// One with three filled corners, or else with two.
pub(in crate::logic) fn find(grid: &Grid, entries: &Entries) -> Option<Described> {
    let mut found = entries.digits.iter().flat_map(|first| {
        Kind::LINES.into_iter().flat_map(move |kind| {
            let line = kind.unit_of(first.cell).cells();
            let later = (entries.digits.cells() & line) - Cells::before(first.cell);
            later.iter().skip(1).filter_map(move |cell| {
                let second = Candidate::new(cell, entries.digits.digits_in(cell).first_digit());
                with_side(grid, entries, kind, [first, second])
            })
        })
    });
    let first = found.next()?;
    let has_one_empty_corner = |it: &Described| it.removals.cells().is_within(it.description.area);
    match has_one_empty_corner(&first) {
        true => Some(first),
        false => Some(found.find(has_one_empty_corner).unwrap_or(first)),
    }
}

/// A rectangle with this filled `side`, which lies in a line of `kind`.
fn with_side(
    grid: &Grid,
    entries: &Entries,
    kind: Kind,
    side: [Candidate; 2],
) -> Option<Described> {
    let [a, b] = side;
    let [from_a, from_b] = side.map(|it| kind.across().unit_of(it.cell));
    (0..9).find_map(|place| {
        // The other two corners, each with the digit that would make the pattern deadly.
        let far = [(from_a, b), (from_b, a)].map(|it| Candidate::new(it.0.cell(place), it.1.digit));
        let is_possible = |it: Candidate| grid.digits(it.cell).has(it.digit);
        let is_entered = |it: Candidate| entries.digits.contains(it);
        if !far.iter().all(|&it| is_possible(it) || is_entered(it)) {
            return None;
        }
        let shares_box = |cell: Cell| box_of(a.cell) == box_of(cell);
        let corners = Cells::from_iter([a.cell, b.cell, far[0].cell, far[1].cell]);
        if shares_box(b.cell) == shares_box(far[0].cell) || !corners.is_within(entries.free) {
            return None;
        }
        let deadly: Candidates = far.into_iter().filter(|&it| is_possible(it)).collect();
        let filled = [a, b, far[0], far[1]]
            .into_iter()
            .filter(|&it| is_entered(it));
        conclude(grid, filled.collect(), deadly)
    })
}

fn conclude(grid: &Grid, filled: Candidates, deadly: Candidates) -> Option<Described> {
    let (empty, pair) = (deadly.cells(), filled.digits());
    let extras = (grid.candidates(empty, Mask::ALL) - deadly).digits();
    let (removals, basis) = match (empty.len(), extras.len()) {
        (1, _) => (deadly, Candidates::NONE),
        (2, 1) => (
            grid.candidates(empty.common_peers(), extras),
            Candidates::new(empty, Mask::ALL),
        ),
        _ => return None,
    };
    if removals.is_empty() {
        return None;
    }
    let corners = filled.cells() | empty;
    let conclusion = match empty.has_several() {
        false => say::so(say::cannot_be(&removals)),
        true => sentences([
            say::avoidable_extra(or(empty.iter()), extras.first_digit()),
            see_and_cannot_be(removals.cells(), "both", extras),
        ]),
    };
    let (filled, supposed) = (and(filled.iter().map(is)), and(deadly.iter().map(is)));
    Some(Described {
        technique: Technique::AvoidableRectangle,
        removals,
        basis,
        description: Description {
            pattern: deadly,
            area: corners,
            nudge: say::avoidable_rectangle_nudge(box_of(empty.first())),
            explanation: sentences([
                say::avoidable_rectangle(filled, supposed, and(pair.digits())),
                conclusion,
            ]),
            ..Description::default()
        },
    })
}
