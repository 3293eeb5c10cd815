### German, translated by a model. The English files explain the variables.

list_separator = {", "}
list_and = { $others } und { $last }
list_or = { $others } oder { $last }
list_nor = { $others } oder { $last }
list_of_clauses = { $others }, und { $last }
consequence_separator = {" → "}
case_separator = {"; "}
sentence_separator = {" "}

count_in_words = { $count ->
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}

unit_row = Zeile { $number }
unit_column = Spalte { $number }
unit_box = Block { $number }
# In the singular, which needs no article and no case: "in Zeile 2 und 7".
units = { $kind ->
    [row] Zeile
    [column] Spalte
   *[box] Block
} { $numbers }

a_digit = eine { $digit }

# These are main clauses, so other messages put them after a colon or "und".
cell_is = { $cell } ist { $digit }
cells_cannot_be = { $cells } { $cells_count ->
    [1] kann
   *[other] können
} nicht { $digits } sein
see_and_cannot_be = { $cells } { $cells_count ->
    [1] sieht
   *[other] sehen
} { $seen ->
    [both] beide
    [three] alle drei
    [colours] eine Zelle aus jeder dieser beiden Gruppen
   *[each] jede davon
} und { $cells_count ->
    [1] kann
   *[other] können
} daher nicht { $digits } sein.

argument_omitted = Die Begründung passt nicht mehr in diesen Lösungsweg. Frage in dieser Stellung nach einem Hinweis, um sie zu sehen.
