//! The messages of `patterns.ftl` and `chains.ftl`, and the values that they take.

use super::candidates::{Candidate, Candidates};
use super::cells::Cells;
use super::mask::{Digit, Mask};
use super::technique::Technique;
use super::units::{Kind, Unit};
use crate::board::Cell;
use crate::language::{Argument, Count, Join, List, Phrase, and, common, list, messages};
use crate::puzzle::Position;

messages! {
    full_house_nudge(unit: Unit);
    full_house(cell: Cell, unit: Unit, digit: Digit);
    hidden_single_nudge(unit: Unit);
    hidden_single(unit: Unit, cell: Cell, digit: Digit);
    naked_single_nudge(unit: Unit);
    naked_single(cell: Cell, digit: Digit);
    direct_pointing_nudge(base: Unit, kind: Kind, unit: Unit);
    direct_pointing(digit: Digit, base: Unit, cells: List, cover: Unit);
    direct_hidden_set_nudge(unit: Unit, count: Count);
    direct_hidden_set(unit: Unit, digits: List, cells: List);
    direct_single(unit: Unit, cell: Cell, digit: Digit);

    locked_nudge(base: Unit, kind: Kind);
    locked(digit: Digit, base: Unit, cells: List, cover: Unit, result: Phrase);
    hidden_set_nudge(unit: Unit, count: Count);
    hidden_set(unit: Unit, digits: List, cells: List, count: Count, result: Phrase);
    naked_set_nudge(unit: Unit, count: Count);
    naked_set(unit: Unit, digits: List, cells: List, count: Count, result: Phrase);

    look_in(technique: Technique, units: Phrase);
    fish(digit: Digit, kind: Kind, count: Count, bases: Phrase, covers: Phrase, result: Phrase);
    finned_fish(
        digit: Digit, kind: Kind, count: Count, bases: Phrase, covers: Phrase,
        fins: List, any_fin: List, unit: Unit, targets: List,
    );

    wing_nudge(technique: Technique, unit: Unit);
    wing(
        pivot: Cell, digits: List, x: Digit, first: Cell, y: Digit, second: Cell, z: Digit,
        holders: List,
    );
    w_wing_nudge(first: Unit, second: Unit);
    w_wing(a: Cell, b: Cell, c: Cell, d: Cell, digits: List, unit: Unit, x: Digit, y: Digit);
    two_links(
        digit: Digit, first: Unit, joint: Unit, second: Unit, a: Cell, b: Cell, c: Cell, d: Cell,
    );
    empty_rectangle_nudge(unit: Unit, line: Unit);
    empty_rectangle(
        digit: Digit, line: Unit, far: Cell, near: Cell, unit: Unit, towards: Unit, rest: List,
        arm: Unit, target: Cell,
    );
    colouring_nudge(unit: Unit);
    linked_pair(first: Position, second: Position);
    colouring(digit: Digit, pairs: List, first: List, second: List);
    colour_clashes(first: Cell, second: Cell, result: Phrase);

    xy_chain_nudge(technique: Technique, unit: Unit);
    remote_pair(cells: List, digits: List, first: Cell, last: Cell);
    xy_chain(cells: List, first: Cell, last: Cell, digit: Digit, consequences: List);

    unique_loop_nudge(technique: Technique, count: Count, unit: Unit);
    unique_loop(cells: List, digits: List);
    unique_one_cell(cell: Cell, result: Phrase);
    unique_one_digit(roof: List, digit: Digit);
    unique_naked_set(roof: List, extras: List, others: List, digits: List, unit: Unit, result: Phrase);
    unique_hidden_set(roof: List, pair: List, others: List, digits: List, unit: Unit, result: Phrase);
    unique_confined(digit: Digit, unit: Unit, roof: List, result: Phrase);
    hidden_rectangle_nudge(unit: Unit);
    hidden_rectangle(
        corner: Cell, row: Unit, in_row: Cell, column: Unit, in_column: Cell, start: Cell,
        pair: List, a: Digit, b: Digit,
    );
    bug_nudge();
    the_digit_in(digit: Digit, cell: Cell);
    bug(surplus: List);
    bug_one_cell(cell: Cell, digits: List, result: Phrase);
    one_of_is(cells: List, digit: Digit);
    bug_confined(facts: List, digit: Digit, unit: Unit, result: Phrase);
    bug_naked_set(others: List, digits: List, unit: Unit, result: Phrase);

    exclusion_nudge(technique: Technique, count: Count, unit: Unit);
    exclusion_start(cells: List);
    digit_in(digit: Digit, cell: Cell);
    exclusion_case(digits: List, cell: Cell);
    exclusion_cases(fact: Phrase, cases: List);
    exclusion_end(result: Phrase);

    als_of_one_cell(cell: Cell, digits: List);
    als_of_cells(cells: List, count: Count, digits: List);
    als_xz_nudge(units: List);
    als_xz(first: Phrase, second: Phrase, x: Digit, z: Digit, holders: List);

    so(result: Phrase);
    avoidable_rectangle_nudge(unit: Unit);
    avoidable_rectangle(filled: List, deadly: List, digits: List);
    avoidable_extra(cells: List, digit: Digit);
    multi_colouring_nudge(unit: Unit);
    colour_is_true(cells: List, digit: Digit);
    either_colour(first: Phrase, second: Phrase);
    multi_colouring(digit: Digit, pairs: List, first: Phrase, second: Phrase);
    colours_meet(own: Cell, theirs: Cell, digit: Digit, first: Phrase, second: Phrase);
    colour_sees_both(own: Cell, theirs: Cell, also: Cell, other: Cell, digit: Digit, result: Phrase);
    sue_de_coq_nudge(line: Unit, unit: Unit);
    sue_de_coq(cells: List, count: Count, digits: List);
    sue_de_coq_side(digits: List, cells: List, unit: Unit);
    sue_de_coq_end(result: Phrase);
    franken_fish_nudge(units: List);
    franken_fish(digit: Digit, bases: List, count: Count);
    franken_covers(digit: Digit, any_cover: List, covers: List, count: Count, result: Phrase);
    franken_fins(
        digit: Digit, any_cover: List, covers: List, count: Count, fins: List, any_fin: List,
        targets: List,
    );
    als_chain_nudge(technique: Technique, units: List);
    als_named(name: &'static str, set: Phrase);
    als_start(name: &'static str, lost: Digit, used: Digit, places: List);
    als_next(name: &'static str, lost: Digit, used: Digit, places: List);
    als_end(name: &'static str, digit: Digit, holders: List);
    blossom_nudge(unit: Unit);
    blossom_petal(digit: Digit, set: Phrase, places: List, z: Digit);

    suppose_are_not(cells: List, digit: Digit);
    cells_are(cells: List, digit: Digit);
    digit_is_among(digit: Digit, unit: Unit, cells: List);
    one_end_is_true(first: Phrase, last: Phrase);
    chain_nudge(technique: Technique, unit: Unit);
    nishio_nudge(unit: Unit);
    suppose_is(cell: Cell, digit: Digit);
    suppose_is_not(cell: Cell, digit: Digit);
    then(fact: Phrase);
    because(causes: List, fact: Phrase);
    then_gone(gone: Phrase, fact: Phrase);
    by_now_gone(gone: Phrase, fact: Phrase);
    because_gone(causes: List, gone: Phrase, fact: Phrase);
    because_by_now_gone(causes: List, gone: Phrase, fact: Phrase);
    digit_is_at(digit: Digit, unit: Unit, cell: Cell);
    inner_locked(digit: Digit, base: Unit, cover: Unit, result: Phrase);
    inner_set(cells: List, technique: Technique, digits: List, result: Phrase);
    inner_fish(digit: Digit, bases: Phrase, technique: Technique, result: Phrase);
    inner_chain(technique: Technique, result: Phrase);
    loop_closes(first: List, second: List);
    either_way(result: Phrase);
    contradicts_the_start(result: Phrase);
    both_is_and_is_not(cell: Cell, digit: Digit, result: Phrase);
    two_cases();
    cases_of_cell(cell: Cell, digits: List);
    cases_of_unit(digit: Digit, unit: Unit, cells: List);
    in_every_case(result: Phrase);
}

impl Argument for Digit {
    fn phrase(self) -> Phrase {
        self.value().phrase()
    }

    #[cfg(test)]
    fn sample(which: u8) -> Self {
        Self::of(u8::sample(which))
    }
}

impl Argument for Unit {
    fn phrase(self) -> Phrase {
        let say = match self.kind() {
            Kind::Box => common::unit_box,
            Kind::Column => common::unit_column,
            Kind::Row => common::unit_row,
        };
        say(self.number() + 1)
    }

    #[cfg(test)]
    fn sample(which: u8) -> Self {
        Kind::sample(which).unit(3)
    }
}

impl Argument for Kind {
    fn phrase(self) -> Phrase {
        self.name().phrase()
    }

    #[cfg(test)]
    fn sample(which: u8) -> Self {
        [Self::Row, Self::Column, Self::Box][usize::from(which)]
    }
}

/// "row 2", "rows 2 and 7".
pub(super) fn units(kind: Kind, numbers: Mask) -> Phrase {
    common::units(kind.name(), and(numbers.iter().map(|number| number + 1)))
}

/// "r1c1 sees both, so it cannot be 7."
pub(super) fn see_and_cannot_be(cells: Cells, seen: &'static str, digits: Mask) -> Phrase {
    common::see_and_cannot_be(and(cells.iter()), seen, list(Join::Nor, digits.digits()))
}

/// "r1c1 is 7".
pub(super) fn is(Candidate { cell, digit }: Candidate) -> Phrase {
    common::cell_is(cell.into(), digit.value())
}

/// "r1c1 and r1c2 cannot be 3 or 4, and r1c5 cannot be 3".
pub(super) fn cannot_be(candidates: &Candidates) -> Phrase {
    let mut groups: Vec<(Cells, Mask)> = Vec::new();
    for cell in candidates.cells().iter() {
        let digits = candidates.digits_in(cell);
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some((cells, _)) => *cells |= Cells::only(cell),
            None => groups.push((Cells::only(cell), digits)),
        }
    }
    let clause = |(cells, digits): (Cells, Mask)| {
        common::cells_cannot_be(and(cells.iter()), list(Join::Nor, digits.digits()))
    };
    list(Join::Clauses, groups.into_iter().map(clause)).phrase()
}
