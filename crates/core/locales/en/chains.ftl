### The chains of classic puzzles. $fact and $result are clauses such as "r1c1 is 3".

chain_nudge = Look for { $technique } that starts in { $unit }.
nishio_nudge = Look for a Nishio, a contradiction within one digit, that starts in { $unit }.

## One inference

suppose_is = Suppose { $cell } is { $digit }.
suppose_is_not = Suppose { $cell } is not { $digit }.
# $fact follows from the sentence before.
then = Then { $fact }.
because = As { $causes }, { $fact }.
# $gone says which candidates are ruled out, and $fact what that leaves.
then_gone = Then { $gone }, so { $fact }.
by_now_gone = By now { $gone }, so { $fact }.
because_gone = As { $causes }, { $gone }, so { $fact }.
because_by_now_gone = As { $causes }, by now { $gone }, so { $fact }.

## Facts

digit_is_at = the { $digit } of { $unit } is at { $cell }
inner_locked = the { $digit } of { $base } must be in { $cover }, and { $result }
inner_set = { $cells } are { $technique } of { $digits }, and { $result }
inner_fish = the { $digit }s of { $bases } are { $technique }, and { $result }
inner_chain = { $technique } shows that { $result }

## Beginnings and ends

loop_closes = The loop closes, and it runs backwards too. Either { $first }; or else { $second }.
either_way = Either way, { $result }.
contradicts_the_start = That contradicts the start, so { $result }.
both_is_and_is_not = So { $cell } both is and is not { $digit }. That is impossible, so { $result }.
two_cases = There are two cases.
cases_of_cell = { $cell } is { $digits }.
cases_of_unit = The { $digit } of { $unit } is at { $cells }.
in_every_case = In every case, { $result }.

## Alternating inference chains

suppose_are_not = Suppose { $cells } { $cells_count ->
    [1] is
   *[other] are
} not { $digit }.
# $cells are joined by "or".
cells_are = { $cells } is { $digit }
digit_is_among = the { $digit } of { $unit } is at { $cells }
one_end_is_true = So { $first }, or else { $last }.
