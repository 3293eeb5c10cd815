### German, translated by a model. The English files explain the variables.

chain_nudge = Suche { $technique }, ausgehend von { $unit }.
nishio_nudge = Suche ein Nishio, einen Widerspruch innerhalb einer Ziffer, ausgehend von { $unit }.
suppose_is = Angenommen, { $cell } ist { $digit }.
suppose_is_not = Angenommen, { $cell } ist nicht { $digit }.
then = Dann gilt: { $fact }.
because = { $causes }, also gilt: { $fact }.
then_gone = Dann gilt: { $gone }, und { $fact }.
by_now_gone = Inzwischen gilt: { $gone }. Daraus folgt: { $fact }.
because_gone = { $causes }, also gilt: { $gone }, und { $fact }.
because_by_now_gone = { $causes }, also gilt inzwischen: { $gone }, und { $fact }.
digit_is_at = die { $digit } von { $unit } steht in { $cell }
inner_locked = die { $digit } von { $base } muss in { $cover } liegen, und { $result }
inner_set = { $cells } bilden { $technique } aus { $digits }, und { $result }
inner_fish = die { $digit } bildet in { $bases } { $technique }, und { $result }
inner_chain = durch { $technique } ergibt sich: { $result }
loop_closes = Die Schleife schließt sich und gilt auch rückwärts. Entweder: { $first }. Oder: { $second }.
either_way = In beiden Fällen gilt: { $result }.
contradicts_the_start = Das widerspricht der Annahme. Daraus folgt: { $result }.
both_is_and_is_not = Also ist { $cell } zugleich { $digit } und nicht { $digit }. Das ist unmöglich. Daraus folgt:
    { $result }.
two_cases = Es gibt zwei Fälle.
cases_of_cell = { $cell } ist { $digits }.
cases_of_unit = Die { $digit } von { $unit } steht in { $cells }.
in_every_case = In jedem Fall gilt: { $result }.
suppose_are_not = Angenommen, { $cells } { $cells_count ->
        [1] ist
       *[other] sind
    } nicht { $digit }.
cells_are = { $cells } ist { $digit }
digit_is_among = die { $digit } von { $unit } steht in { $cells }
one_end_is_true = Also gilt: { $first }, oder aber { $last }.
