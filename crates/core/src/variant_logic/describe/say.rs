//! The messages of `variants.ftl` and `constraints.ftl`.

use crate::language::{Count, List, Phrase, messages};
use crate::logic::Technique;
use crate::puzzle::Position;

messages! {
    constraint_noun(kind: &'static str);
    constraint_at(noun: Phrase, cell: Position);
    constraint_between(noun: Phrase, first: Position, second: Position);
    constraint_along(noun: Phrase, first: Position, last: Position);
    constraint_rule(kind: &'static str, name: Phrase, value: u32, digits: List, low: u8, high: u8);
    constraint_house(kind: &'static str, number: usize);
    constraint_keeps_apart(name: Phrase, pairs: List);
    cell_and_cell(first: Position, second: Position);

    house_region(number: usize);
    house_in_grid(unit: Phrase, grid: usize);
    house_whole_board();
    so_that(result: Phrase);
    cells_must_be(cells: List, digits: List);
    cell_has_only(cell: Position, digits: List);
    cell_is_not(cell: Position, digit: u8);

    house_last_cell_nudge(unit: Phrase);
    house_last_cell(cell: Position, unit: Phrase, digit: u8);
    house_single_nudge(unit: Phrase);
    house_single(unit: Phrase, cell: Position, digit: u8);
    cell_single_nudge(unit: Phrase);
    cell_single(cell: Position, digit: u8);
    house_locked_nudge(unit: Phrase);
    house_peers_nudge(unit: Phrase);
    house_places(unit: Phrase, digit: u8, cells: List);
    house_locked(unit: Phrase, result: Phrase);
    house_hidden_nudge(unit: Phrase, count: Count);
    house_hidden(unit: Phrase, digits: List, cells: List, count: Count, result: Phrase);
    house_naked_nudge(unit: Phrase, count: Count);
    house_naked(cells: List, digits: List, count: Count);
    house_technique_nudge(technique: Technique, unit: Phrase);
    house_fish(digit: u8, bases: List, covers: List, count: Count, result: Phrase);
    house_wing(pivot: Position, digits: List, x: u8, first: Position, y: u8, second: Position, z: u8, holders: List);

    link_by_rule_nudge(unit: Phrase);
    link_start(cell: Position, digit: u8);
    link_in_cell(fact: Phrase);
    link_in_house(fact: Phrase, unit: Phrase);
    link_by_sight(fact: Phrase);
    link_by_rule(fact: Phrase, name: Phrase);
    link_ends(first: Phrase, last: Phrase);
    link_end_by_rule(end: Phrase, name: Phrase, fact: Phrase);
    link_either_way(result: Phrase);

    rule_nudge(noun: Phrase, unit: Phrase);
    rule_partners(facts: Phrase, cell: Position, digits: List);
    rule_needs(digits: List, cell: Position, other: Position, partners: List);
    rule_again(name: Phrase);
    rule_lacks(digits: List, cells: List);
    rule_example(digit: u8, cell: Position, forced: u8, first: Position, second: Position);
    rule_given(facts: List);
    rule_no_partner(digits: List);
    rule_order(formula: String);
    rule_counting_up(cells: List, digits: List);
    rule_counting_down(cells: List, digits: List);
    rule_fillings(cells: List, fillings: List);
    rule_digit_sets(sets: List);
    rule_sandwich_ends(low: u8, high: u8, pairs: List);
    rule_sandwich_lengths(low: u8, high: u8, lengths: List);
    rule_tried(result: Phrase);
    rule_unmet();
    rule_implied_house(name: Phrase, cells: List);
    leftovers_nudge(lines: List);
    leftovers(lines: List, regions: List, inside: List, outside: List);
    leftovers_lack(cells: List, digits: List);
    leftovers_have(cells: List, digits: List);

    sum_of_houses_nudge(units: List);
    sum_of_houses(units: List, total: i64);
    sum_of_cages(are_cages: bool, cells: List, total: i64);
    sum_left_over(formula: String);
    sum_rest_of_cage(formula: String);
    sum_open(formula: String);
    sum_combinations(has_marks: bool, sets: List);
    sum_no_combination(digits: List);
    sum_is_at_least(formula: String, total: i64);
    sum_is_at_most(formula: String, total: i64);
    sum_limit(facts: List, limit: Phrase);
    sum_likewise(cells: List);
    sum_is_odd(cells: List);
    sum_is_even(cells: List);
    sum_cannot_make(cell: Position, digits: List, formula: String, totals: List);

    required_nudge(noun: Phrase, unit: Phrase);
    required_in(digit: u8, cells: List);
    overlap_nudge(unit: Phrase, noun: Phrase);
    overlap_combinations(digit: u8, sets: List);
    overlap_uses(digit: u8, result: Phrase);
    holder_sets(cells: List, sets: List);
    killer_set_nudge(unit: Phrase, count: Count);
    killer_set(digits: List, count: Count, unit: Phrase, result: Phrase);
    comparison(sets: List, cells: List, others: List, unit: Phrase, result: Phrase);

    what_if_nudge(unit: Phrase);
    what_if_start(cell: Position, digit: u8);
    what_if_inner(cell: Position, digit: u8);
    what_if_empty_cell(cell: Position);
    what_if_no_place(unit: Phrase, digit: u8);
    what_if_end(cell: Position, digit: u8);
}
