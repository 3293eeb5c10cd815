### Spanish, translated by a model. The English files explain the variables.

chain_nudge = Busca { $technique } que empiece en { $unit }.
nishio_nudge = Busca un Nishio, una contradicción con una sola cifra, que empiece en { $unit }.
suppose_is = Supón que { $cell } es { $digit }.
suppose_is_not = Supón que { $cell } no es { $digit }.
then = Entonces { $fact }.
because = Como { $causes }, { $fact }.
then_gone = Entonces { $gone }, así que { $fact }.
by_now_gone = A estas alturas { $gone }, así que { $fact }.
because_gone = Como { $causes }, { $gone }, así que { $fact }.
because_by_now_gone = Como { $causes }, a estas alturas { $gone }, así que { $fact }.
digit_is_at = el { $digit } de { $unit } va en { $cell }
inner_locked = el { $digit } de { $base } tiene que estar en { $cover }, y { $result }
inner_set = { $cells } forman { $technique } de { $digits }, y { $result }
inner_fish = los { $digit } de { $bases } forman { $technique }, y { $result }
inner_chain = { $technique } muestra que { $result }
loop_closes = El ciclo se cierra, y también vale al revés. O bien { $first }; o bien { $second }.
either_way = En ambos casos, { $result }.
contradicts_the_start = Eso contradice el supuesto, así que { $result }.
both_is_and_is_not = Así que { $cell } es y no es { $digit } a la vez. Eso es imposible, de modo que { $result }.
two_cases = Hay dos casos.
cases_of_cell = { $cell } es { $digits }.
cases_of_unit = El { $digit } de { $unit } va en { $cells }.
in_every_case = En todos los casos, { $result }.
suppose_are_not = Supón que { $cells } no { $cells_count ->
        [1] es
       *[other] son
    } { $digit }.
cells_are = { $cells } es { $digit }
digit_is_among = el { $digit } de { $unit } va en { $cells }
one_end_is_true = Así que { $first }, o si no { $last }.
