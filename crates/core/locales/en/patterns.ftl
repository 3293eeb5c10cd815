### The patterns of classic puzzles.
###
### A nudge names no cell and no digit. $technique is a technique's .one. $unit is "row 3" or the
### like, and $kind is row or column. $result is a clause such as "r1c1 cannot be 3".

## Singles

full_house_nudge = See what { $unit } still lacks.
full_house = { $cell } is the last empty cell of { $unit }, which lacks only { a_digit }.
hidden_single_nudge = Look for a digit that has only one place in { $unit }.
hidden_single = In { $unit }, only { $cell } can hold { a_digit }.
naked_single_nudge = Look in { $unit } for a cell with only one digit left.
naked_single = Every digit but { $digit } is ruled out of { $cell }, so it is { $digit }.

direct_pointing_nudge = Look for a digit whose places in { $base } all lie in one { $kind ->
    [row] row
   *[column] column
}, and see what that leaves in { $unit }.
direct_pointing = The { $digit } of { $base } must be at { $cells }, so no other cell of { $cover } can hold it.
direct_hidden_set_nudge = Look in { $unit } for { $count } digits that fit in only { $count } cells,
    and see what that leaves for the others.
direct_hidden_set = In { $unit }, the digits { $digits } fit only in { $cells }, so they fill those cells.
direct_single = Then in { $unit }, only { $cell } can hold { a_digit }.

## Pointing, claiming and sets

locked_nudge = Look for a digit whose places in { $base } all lie in one { $kind ->
    [row] row
    [column] column
   *[box] box
}.
locked = The { $digit } of { $base } must be at { $cells }, so it is also the { $digit } of { $cover }.
    That means { $result }.
hidden_set_nudge = Look in { $unit } for { $count } digits that fit in only { $count } cells.
hidden_set = In { $unit }, the digits { $digits } fit only in { $cells }. They fill those { $count } cells,
    so { $result }.
naked_set_nudge = Look in { $unit } for { $count } cells with only { $count } digits between them.
naked_set = In { $unit }, { $cells } can hold only { $digits }. They use up those { $count } digits,
    so { $result }.

## Fish

look_in = Look for { $technique } in { $units }.
# The other messages of fish refer to this one.
lines_supply = those { $count } { $kind ->
    [row] rows supply the { $digit }s of those { $count } columns
   *[column] columns supply the { $digit }s of those { $count } rows
}
fish = In { $bases }, every place for { $digit } is in { $covers }. So { lines_supply }, and { $result }.
finned_fish = In { $bases }, every place for { $digit } is in { $covers }, except { $fins }.
    If { $any_fin } is { $digit }, then { $targets } { $targets_count ->
        [1] sees
       *[other] see
    } it in { $unit }. If not, { lines_supply }. Either way { $targets } cannot be { $digit }.

## Wings, and patterns of one digit

wing_nudge = Look for { $technique } whose middle cell is in { $unit }.
wing = { $pivot } is { $digits }. If it is { $x }, { $first } must be { $z }. If it is { $y }, { $second }
    must be { $z }. So { $holders } is { $z }.
w_wing_nudge = Look for a W-wing: { $first } and { $second } each have a cell with the same two digits.
w_wing = { $a } and { $d } are each { $digits }. The { $x } of { $unit } is at { $b }, which sees { $a },
    or at { $c }, which sees { $d }. So { $a } or { $d } is { $y }.
two_links = The { $digit } of { $first } is at { $a } or { $b }, and the { $digit } of { $second } is at
    { $c } or { $d }. { $b } and { $c } share { $joint }, so they are not both { $digit }.
    So { $a } or { $d } is { $digit }.
empty_rectangle_nudge = Look for an empty rectangle in { $unit }, with the help of { $line }.
empty_rectangle = The { $digit } of { $line } is at { $far } or { $near }. If it is at { $near }, the
    { $digit } of { $unit } cannot be in { $towards }, so it is at { $rest }, in { $arm }.
    Either way { $target } sees { a_digit }, so it cannot be { $digit }.

colouring_nudge = Colour the cells of a digit that has only two places in several rows, columns or boxes.
    Start in { $unit }.
linked_pair = { $first }–{ $second }
colouring = Each of these pairs is the only two places for { $digit } in a row, column or box: { $pairs }.
    So either { $first } are all { $digit }, or { $second } are.
colour_clashes = But { $first } sees { $second }, so { $result }.

## Cells with two candidates

xy_chain_nudge = Look for { $technique }: follow cells with two candidates, starting in { $unit }.
remote_pair = { $cells } are each { $digits }, and each sees the next, so the two digits take turns.
    The ends, { $first } and { $last }, therefore hold one each.
xy_chain = { $cells } have two candidates each, and each sees the next. If { $first } is not { $digit },
    then { $consequences }. So { $first } or { $last } is { $digit }.

## Patterns that would leave two solutions. $roof is the cells with other candidates.

unique_loop_nudge = Look for { $technique }: { $count } cells that share two digits, starting in { $unit }.
unique_loop = If { $cells } all held { $digits }, those two digits could be swapped, and the puzzle would
    have two solutions.
unique_one_cell = Only { $cell } has other candidates, so { $result }.
unique_one_digit = So { $roof } must be { $digit }.
unique_naked_set = So { $roof } must be { $extras }. Together with { $others }, that cell uses up
    { $digits } in { $unit }, so { $result }.
unique_hidden_set = So at most one of { $roof } is { $pair }. Then the digits { $digits } of { $unit } need
    { $others } as well, so { $result }.
unique_confined = The { $digit } of { $unit } must be at { $roof }, so the other of the two must avoid both
    digits. That means { $result }.
hidden_rectangle_nudge = Look for a hidden rectangle with a corner of two candidates in { $unit }.
hidden_rectangle = Suppose { $corner } is { $b }. Then the { $a } of { $row } is at { $in_row }, and the
    { $a } of { $column } is at { $in_column }. { $start } is { $pair }, so it is { $b }. The { $a }s and
    { $b }s of these four cells could then be swapped, and the puzzle would have two solutions.
    So { $corner } cannot be { $b }.

bug_nudge = Nearly every empty cell has two candidates. Look at those that have more.
the_digit_in = the { $digit } in { $cell }
bug = Without { $surplus }, every empty cell would have two candidates, and every missing digit two places
    in each row, column and box. Such a grid never has exactly one solution.
bug_one_cell = So { $cell } is { $digits }, which means { $result }.
one_of_is = So { $cells } is { $digit }.
bug_confined = So { $facts }, and the other of the two cells must take the { $digit } of { $unit }.
    That means { $result }.
bug_naked_set = So one of those is true. Together with { $others }, its cell uses up { $digits } in
    { $unit }, so { $result }.

## Trying every way to fill a few cells

exclusion_nudge = Look for { $technique }: try every way to fill { $count } cells, one of them in { $unit }.
exclusion_start = Try each way to fill { $cells }.
digit_in = { $digit } in { $cell }
exclusion_case = { $digits } would leave nothing for { $cell }
exclusion_cases = If { $fact }, then { $cases }.
exclusion_end = There is no other way, so { $result }.

## Almost locked sets: cells of one unit with one digit more than there are cells

als_of_one_cell = { $cell }, which is { $digits }
als_of_cells = { $cells }, which take { $count } of the digits { $digits }
als_xz_nudge = Look for an ALS-XZ in { $units }: two groups of cells, each with one digit more than it has cells.
als_xz = One group is { $first }. The other is { $second }. Every { $x } in one sees every { $x } in the
    other, so one group goes without { $x } and must use { $z }. So { $holders } is { $z }.
als_chain_nudge = Look for { $technique } in { $units }: groups of cells, each with one digit more than it has cells.
als_named = Group { $name } is { $set }.
als_start = If group { $name } has no { $lost }, it needs all its other digits, so { $places } is { $used }.
als_next = Then group { $name } has no { $lost }, so { $places } is { $used }.
als_end = So group A or group { $name } must use { $digit }, which means that { $holders } is { $digit }.
blossom_nudge = Look for a death blossom: each candidate of a cell in { $unit } takes the spare digit from a
    group of cells.
blossom_petal = If it is { $digit }, there is no { $digit } in { $set }. That leaves no digit to spare, so
    { $places } is { $z }.

## Avoidable rectangles. $filled and $deadly are clauses such as "r1c1 is 3".

so = So { $result }.
avoidable_rectangle_nudge = Look for an avoidable rectangle: four cells with no given, of which some are filled
    and one is empty in { $unit }.
avoidable_rectangle = So far { $filled }. Suppose { $deadly }. None of these four cells is a given, so
    { $digits } could be swapped in them, and the puzzle would have two solutions.
avoidable_extra = So { $cells } must take its other candidate, { $digit }.

## Multi-colouring

multi_colouring_nudge = Colour two separate networks of a digit that has only two places in several rows,
    columns or boxes. They meet near { $unit }.
colour_is_true = { $cells } { $cells_count ->
    [1] is
    [2] are both
   *[other] are all
} { $digit }
either_colour = either { $first }, or { $second }
multi_colouring = Each of these pairs is the only two places for { $digit } in a row, column or box: { $pairs }.
    So { $first }. Likewise { $second }.
colours_meet = But { $own } sees { $theirs }, so they are not both { $digit }. So { $first }, or { $second }.
colour_sees_both = One of { $theirs } and { $other } is { $digit }, but { $own } sees the first and { $also } the
    second. So { $result }.

## Sue de Coq

sue_de_coq_nudge = Look for a Sue de Coq where { $line } crosses { $unit }: some cells with as many digits as
    there are cells.
sue_de_coq = The { $count } cells { $cells } have only the { $count } digits { $digits }.
sue_de_coq_side = Of these cells, only { $cells } can hold { $digits }, and they share { $unit }.
sue_de_coq_end = So no digit can occur twice in these cells, and each must occur once. That means { $result }.

## Franken fish. $bases and $covers are lists of rows, columns and boxes.

franken_fish_nudge = Look for a franken fish in { $units }: a fish in which boxes may stand in for lines.
franken_fish = No two of { $bases } share a place for { $digit }, so their { $digit }s are in { $count } different cells.
franken_covers = Each of their places is in { $any_cover }. So those { $count } cells are the only { $digit }s of
    { $covers }, and { $result }.
franken_fins = Each of their places is in { $any_cover }, except { $fins }. If { $any_fin } is { $digit }, then
    { $targets } { $targets_count ->
        [1] sees
       *[other] see
    } it. If not, those { $count } cells are the only { $digit }s of { $covers }.
    Either way { $targets } cannot be { $digit }.
