### Lists, and the phrases that many steps share.
###
### A line break in a message is a space. A list such as $cells arrives joined, and $cells_count is
### its length. Digits are numbers. Counts, such as $count, arrive as words.

list_separator = {", "}
# $others are joined already.
list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_nor = { $others } or { $last }
list_of_clauses = { $others }, and { $last }
consequence_separator = {", so "}
case_separator = {"; "}
sentence_separator = {" "}

count_in_words = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

unit_row = row { $number }
unit_column = column { $number }
unit_box = box { $number }
units = { $numbers_count ->
    [1] { $kind ->
        [row] row
        [column] column
       *[box] box
    }
   *[other] { $kind ->
        [row] rows
        [column] columns
       *[box] boxes
    }
} { $numbers }

# Other messages refer to this one, and it takes their $digit.
a_digit = { $digit ->
    [8] an 8
    [11] an 11
    [18] an 18
   *[other] a { $digit }
}

cell_is = { $cell } is { $digit }
cells_cannot_be = { $cells } cannot be { $digits }
see_and_cannot_be = { $cells } { $cells_count ->
    [1] sees
   *[other] see
} { $seen ->
    [both] both
    [three] all three
    [colours] a cell of each of those two groups
   *[each] each of them
}, so { $cells_count ->
    [1] it
   *[other] they
} cannot be { $digits }.

argument_omitted = The argument does not fit in this walkthrough. Ask for a hint from this position to see it.
