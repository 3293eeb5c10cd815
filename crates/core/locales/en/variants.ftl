### The steps of variants.
###
### A nudge names no cell and no digit. $unit is "row 3" or the like, $noun is "the cage", $name is
### "the cage at r1c1", and $result is a clause such as "r1c1 cannot be 3". A sentence that starts
### with one of those gets its capital letter when it is said.

## Names and clauses

constraint_at = { $noun } at { $cell }
constraint_between = { $noun } between { $first } and { $second }
constraint_along = { $noun } from { $first } to { $last }
constraint_keeps_apart = This holds since { $name } forbids equal digits in { $pairs }.
cell_and_cell = { $first }/{ $second }
house_region = region { $number }
house_in_grid = { $unit } of grid { $grid }
house_whole_board = the grid
so_that = So { $result }.
cells_must_be = { $cells } must be { $digits }
cell_has_only = { $cell } has only { $digits } left
cell_is_not = { $cell } is not { $digit }

## The classic techniques

house_last_cell_nudge = See what is still missing in { $unit }.
house_last_cell = { $cell } is the last empty cell in { $unit }, which lacks only { a_digit }.
house_single_nudge = Look for a digit that has only one place in { $unit }.
house_single = In { $unit }, only { $cell } can hold { a_digit }.
cell_single_nudge = Look in { $unit } for a cell with only one digit left.
cell_single = Every digit but { $digit } is ruled out of { $cell }, so it is { $digit }.
house_locked_nudge = Look in { $unit } for a digit whose places all lie in one other line or region.
house_peers_nudge = Look in { $unit } for a digit whose places all see the same other cell.
house_places = In { $unit }, the { $digit } must be at { $cells }.
house_locked = All of those are in { $unit }, so { $result }.
house_hidden_nudge = Look in { $unit } for { $count } digits that fit in only { $count } cells.
house_hidden = In { $unit }, the digits { $digits } fit only in { $cells }. They fill those { $count }
    cells, so { $result }.
house_naked_nudge = Look around { $unit } for { $count } cells with only { $count } digits between them.
house_naked = { $cells } see each other and have only { $digits } between them, so they use up those
    { $count } digits.
house_technique_nudge = Look for { $technique }, starting in { $unit }.
house_fish = In { $bases }, every place for the { $digit } is in { $covers }. So the first { $count } supply all
    the { $digit }s of the other { $count }, and { $result }.
house_wing = { $pivot } is { $digits }. If it is { $x }, { $first } is { $z }, and if it is { $y },
    { $second } is { $z }. So { $holders } is { $z }.

## Chains. $fact is a clause such as "r1c1 is 7"

link_by_rule_nudge = Look for a chain that starts in { $unit } and passes through a constraint.
link_start = Suppose that { $cell } is not { $digit }.
link_in_cell = Then { $fact }, its only other candidate.
link_in_house = Then { $fact }, the only other place in { $unit }.
link_by_sight = So { $fact }.
link_by_rule = So { $fact }, as { $name } does not allow both.
link_ends = So { $first } or { $last }.
link_end_by_rule = If { $end }, { $name } rules out that { $fact }.
link_either_way = Either way, { $result }.

## One constraint. A $formula is in symbols, such as "r1c1 + r1c2 = 7"

rule_nudge = See what { $noun } allows in { $unit }.
rule_partners = { $facts }, which leaves { $digits } for { $cell }.
rule_needs = With { $digits } in { $cell }, { $other } would have to be { $partners }, which it cannot be.
rule_again = { $name } applies again.
rule_lacks = It still lacks { $digits }, which only { $cells } can take.
rule_example = For example, { a_digit } in { $cell } would force the same digit, { $forced }, into
    { $first } and { $second }, which see each other.
rule_given = { $facts }.
rule_no_partner = No digit can be the partner of { $digits }.
rule_order = That is, { $formula }.
rule_counting_up = Counting up, { $cells } are at least { $digits }.
rule_counting_down = Counting down, { $cells } are at most { $digits }.
rule_fillings = With the candidates that are left, { $cells } can only be { $fillings }{ $cells_count ->
    [1] {""}
   *[other] , in that order
}.
rule_digit_sets = Its cells can only hold { $sets }.
rule_sandwich_lengths = The number of cells between the { $low } and the { $high } can only be { $lengths }.
rule_sandwich_ends = That puts the { $low } and the { $high }, in some order, at { $pairs }.
rule_tried = Trying the ways to fill it from the candidates shows that { $result }.
rule_unmet = No choice of the remaining candidates satisfies it.
rule_implied_house = { $name } also puts every digit once in { $cells }: they are what is left of their rows
    and columns beside whole windows.
leftovers_nudge = See which regions lie mostly in { $lines }, and which cells are left over.
leftovers = The digits in { $lines } are the same as those in { $regions }. Without the cells that both
    have, { $inside } { $inside_count ->
    [1] holds
   *[other] hold
} the same digits as { $outside }.
leftovers_lack = There is no place for { $digits } in { $cells }.
leftovers_have = { $cells } { $cells_count ->
    [1] has
   *[other] have
} { $digits }, with only one place on the other side.

## Sums. A set of digits is written as in "1+5+9"

sum_of_houses_nudge = Compare the total in { $units } with the sums that are given there.
sum_of_houses = The digits in { $units } sum to { $total }.
sum_of_cages = The { $are_cages ->
    [yes] { $cells_count ->
        [1] cage
       *[other] cages
    }
   *[no] { $cells_count ->
        [1] sum
       *[other] sums
    }
} at { $cells } { $cells_count ->
    [1] comes
   *[other] come
} to { $total }.
sum_left_over = The difference lies in the cells that only one side covers: { $formula }.
sum_rest_of_cage = For the rest of it, that leaves { $formula }.
sum_open = With the digits already placed, { $formula }.
sum_combinations = { $has_marks ->
    [yes] From the candidates of these cells
   *[no] With no digit repeated
}, only { $sets } makes that.
sum_no_combination = No combination from the candidates of these cells has { $digits }.
sum_is_at_least = { $formula } is at least { $total }
sum_is_at_most = { $formula } is at most { $total }
sum_limit = { $facts }, so { $limit }.
sum_likewise = The same goes for { $cells }.
sum_is_odd = { $cells } { $cells_count ->
    [1] is
   *[other] are
} odd
sum_is_even = { $cells } { $cells_count ->
    [1] is
   *[other] are
} even
sum_cannot_make = With { $digits } in { $cell }, { $formula } would be { $totals }, which the candidates
    cannot make without a clash.

## A constraint and its surroundings

required_nudge = Look for a digit that { $noun } must have, around { $unit }.
required_in = Every way to fill it has { a_digit } in { $cells }.
overlap_nudge = Look in { $unit } for a digit that { $noun } must supply.
overlap_combinations = The combinations with { a_digit } are { $sets }.
overlap_uses = Trying the ways to fill it with the { $digit } in one of those cells shows that { $result }.
holder_sets = { $cells } { $cells_count ->
    [1] holds { $sets }
   *[other] hold { $sets }, in some order
}.
killer_set_nudge = Look in { $unit } for { $count } constraints or cells that each need one of the same
    { $count } digits.
killer_set = Each of these { $count } needs { $digits }, so together they use up those digits in { $unit },
    and { $result }.
comparison = All are in { $unit }, so { $sets } in { $cells } would leave nothing for { $others }. So
    { $result }.

## What if. The steps between the start and the end have their own words

what_if_nudge = Suppose a digit in { $unit }, and follow it until something goes wrong.
what_if_start = Suppose that { $cell } is { $digit }, so that the cells that see it are not.
what_if_inner = Supposing that { $cell } is { $digit } leads to a contradiction, by a path that is not spelt
    out here.
what_if_empty_cell = Now { $cell } has no candidate left.
what_if_no_place = Now there is no place for { a_digit } in { $unit }.
what_if_end = So { $cell } cannot be { $digit }.

## Techniques

technique_cage_combinations = cage combinations
    .definition = A cage loses the digits that are in no set of its candidates that makes its sum.
