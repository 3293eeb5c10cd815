### What each kind of constraint is called, and what it demands.
###
### $kind is its name in the API. A kind that is not listed gets the last wording.

constraint_noun = { $kind ->
    [all_different] the group
    [diagonals] the diagonal rule
    [rising_diagonal] the rising diagonal
    [falling_diagonal] the falling diagonal
    [windoku] the windoku rule
    [disjoint_groups] the disjoint groups rule
    [anti_knight] the anti-knight rule
    [anti_king] the anti-king rule
    [non_consecutive] the non-consecutive rule
    [cage] the cage
    [cage_without_sum] the cage
    [hidden_cage] the hidden cage
    [sum] the sum
    [little_killer] the little killer
    [thermo] the thermometer
    [slow_thermo] the slow thermometer
    [arrow] the arrow
    [pill_arrow] the pill arrow
    [double_arrow] the double arrow
    [white_dot] the white dot
    [black_dot] the black dot
    [difference] the difference dot
    [ratio] the ratio dot
    [all_dots_given] the rule that all dots are given
    [all_white_dots_given] the rule that all white dots are given
    [all_black_dots_given] the rule that all black dots are given
    [all_xv_given] the rule that every X and V is given
    [x] the X
    [v] the V
    [greater_than] the greater-than sign
    [minimum] the minimum
    [maximum] the maximum
    [whisper] the whisper line
    [renban] the renban line
    [nabner] the nabner line
    [palindrome] the palindrome
    [clone] the clone
    [same_values] the set of equal cells
    [between] the between line
    [lockout] the lockout line
    [region_sum_line] the region sum line
    [zipper] the zipper line
    [equal_sums] the set of equal sums
    [weighted_sum] the weighted sum
    [sum_line] the sum line
    [sum_loop] the sum loop
    [modular] the modular line
    [entropic] the entropic line
    [sandwich] the sandwich
    [lunchbox] the lunchbox
    [quadruple] the quadruple
    [contain_at_least] the group
    [contain_exactly] the group
    [odd] the odd mark
    [even] the even mark
    [one_of] the restriction
    [skyscraper] the skyscraper clue
    [hidden_skyscraper] the hidden skyscraper clue
    [x_sum] the X-sum
    [numbered_room] the numbered room
    [row_indexer] the row indexer
    [column_indexer] the column indexer
    [box_indexer] the box indexer
    [value_indexing] the value index
    [rellik_cage] the rellik cage
    [equality_cage] the equality cage
    [look_and_say] the look-and-say cage
    [counting_circles] the set of counting circles
    [count_distinct] the count of digits
    [same_digits] the set of like groups
    [global_entropy] the global entropy rule
    [global_mod] the global mod rule
    [dutch_flatmates] the Dutch flatmates rule
    [anti_taxicab] the anti-taxicab rule
    [full_rank] the rank clue
    [full_rank_with_ties] the rank clue
    [no_rank_ties] the rule against tied ranks
    [doppelganger] the doppelganger rule
    [table] the table
    [pair_table] the line of pairs
    [all_pairs_table] the group of pairs
    [regex] the regular expression
    [automaton] the automaton
    [and] the group of rules
    [or] the choice
   *[other] the constraint
}

# $value and $digits are those of the constraint. $low and $high are the ends of the board's digits.
constraint_rule = { $name } { $kind ->
    [all_different] lets no digit repeat
    [diagonals] lets no digit repeat on a long diagonal
    [rising_diagonal] lets no digit repeat
    [falling_diagonal] lets no digit repeat
    [windoku] lets no digit repeat in a window
    [non_consecutive] forbids consecutive digits in cells that share a side
    [cage] sums to { $value }
    [cage_without_sum] lets no digit repeat
    [sum] is { $value }
    [little_killer] sums to { $value } along its diagonal
    [thermo] rises from its bulb
    [slow_thermo] never falls from its bulb on
    [arrow] has the sum of its shaft in its circle
    [pill_arrow] spells the sum of its shaft in its pill
    [double_arrow] has the same sum in its ends as between them
    [white_dot] joins two consecutive digits
    [black_dot] joins a digit and its double
    [difference] joins two digits that differ by { $value }
    [ratio] joins a digit and { $value } times that digit
    [all_dots_given] means that neighbours with no dot are neither consecutive nor a digit and its double
    [all_white_dots_given] means that neighbours with no dot are not consecutive
    [all_black_dots_given] means that neighbours with no dot are not a digit and its double
    [all_xv_given] means that neighbours with no sign sum to neither 10 nor 5
    [x] joins two digits that sum to 10
    [v] joins two digits that sum to 5
    [greater_than] orders two cells
    [minimum] is less than the cells around it
    [maximum] is greater than the cells around it
    [whisper] needs a difference of at least { $value } from each cell to the next
    [renban] holds consecutive digits, in any order
    [nabner] has no two digits that are equal or consecutive
    [palindrome] reads the same from both ends
    [clone] has the same digits in both shapes, cell for cell
    [same_values] has one digit throughout
    [between] has inner digits that lie strictly between those of its ends
    [lockout] has ends that differ by at least { $value }, and inner digits outside the range of the ends
    [region_sum_line] has the same sum in each region that it crosses
    [zipper] has one sum for all cells that mirror each other, which is its middle digit if it has one
    [equal_sums] has the same sum in each of its groups
    [weighted_sum] comes to { $value }
    [sum_line] must divide into pieces that each sum to { $value }
    [sum_loop] must divide into pieces that each sum to { $value }
    [modular] has every remainder by { $value } in any { $value } cells in a row, so its remainders repeat
        in turn
    [entropic] has a low, a middle and a high digit in any three cells in a row, so every third cell is in
        the same class
    [sandwich] sums to { $value } between its { $low } and its { $high }
    [lunchbox] sums to { $value } between its lowest and its highest digit
    [quadruple] must hold { $digits }
    [contain_at_least] must hold { $digits }
    [contain_exactly] holds { $digits }, each exactly as often as listed
    [odd] allows only odd digits
    [even] allows only even digits
    [one_of] allows only { $digits }
    [skyscraper] sees exactly { $value } of its digits, as a higher digit hides the lower ones behind it
    [hidden_skyscraper] makes { $value } the first digit with a higher one before it
    [x_sum] sums to { $value } in as many cells as its first digit says
    [numbered_room] has its { $value } in the place that its first digit says
    [row_indexer] makes each of its cells say in which row its column has the number of the cell's own row
    [column_indexer] makes each of its cells say in which column its row has the number of the cell's own
        column
    [box_indexer] makes each of its cells say where its region has the number of the cell's own place
    [value_indexing] repeats its first digit as many cells after the second as that one says
    [rellik_cage] has no digits that sum to { $value }
    [equality_cage] has as many odd digits as even ones, and as many low as high
    [look_and_say] holds each digit of its clue as often as the clue says
    [counting_circles] holds each of its digits as often as that digit says
    [count_distinct] says in its first cell how many different digits the others hold
    [same_digits] has the same digits in each of its { $value } groups
    [global_entropy] puts a low, a middle and a high digit in every 2×2
    [global_mod] puts each remainder by 3 in every 2×2
    [dutch_flatmates] needs the lowest digit above each middle digit, or the highest below it
    [anti_taxicab] forbids two equal digits as many steps apart as that digit says
    [full_rank] gives its line the place { $value } among all rows and columns, read both ways as numbers
    [full_rank_with_ties] gives its line the place { $value } among all rows and columns, read both ways as
        numbers
    [no_rank_ties] forbids two rows or columns that are the same number, read either way
    [doppelganger] puts a 0 in every row, column and region, and the digit that each lacks in these cells, in that order.
        Houses of one sort lack different digits, and so do those that meet at a 0
    [table] allows only the digits that it lists, in their order
    [pair_table] allows only the listed pairs from each cell to the next
    [all_pairs_table] allows only the listed pairs in any two of its cells
    [regex] must match the digits of its line
    [automaton] must accept the digits of its line
    [and] needs all of its rules to hold
    [or] needs at least one of its rules to hold
   *[other] must hold
}.

# A house that a constraint adds, as a $unit. They are numbered in the order of the puzzle.
constraint_house = { $kind ->
    [falling_diagonal] the falling diagonal
    [rising_diagonal] the rising diagonal
    [windoku] window { $number }
    [disjoint_groups] disjoint group { $number }
   *[other] extra region { $number }
}
