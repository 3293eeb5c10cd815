### The steps of variants. Model-translated.

## Names and clauses

constraint_at = { $noun } de { $cell }
constraint_between = { $noun } entre { $first } y { $second }
constraint_along = { $noun } de { $first } a { $last }
constraint_keeps_apart = Aquí se usa que { $name } prohíbe cifras iguales en { $pairs }.
cell_and_cell = { $first }/{ $second }
house_region = la región { $number }
house_in_grid = { $unit } de la cuadrícula { $grid }
house_whole_board = la cuadrícula
so_that = Así que { $result }.
cells_must_be = { $cells } { $cells_count ->
    [1] debe
   *[other] deben
} ser { $digits }
cell_has_only = a { $cell } solo le queda { $digits }
cell_is_not = { $cell } no es { $digit }

## The classic techniques

house_last_cell_nudge = Mira qué falta todavía en { $unit }.
house_last_cell = { $cell } es la última casilla vacía en { $unit }, donde solo falta el { $digit }.
house_single_nudge = Busca una cifra que solo tenga un lugar en { $unit }.
house_single = En { $unit }, solo { $cell } puede tener un { $digit }.
cell_single_nudge = Busca en { $unit } una casilla a la que solo le quede una cifra.
cell_single = Todas las cifras salvo el { $digit } están descartadas en { $cell }, así que es { $digit }.
house_locked_nudge = Busca en { $unit } una cifra cuyos lugares estén todos en otra línea o región.
house_peers_nudge = Busca en { $unit } una cifra cuyos lugares vean todos una misma casilla de fuera.
house_places = En { $unit }, el { $digit } debe estar en { $cells }.
house_locked = Todas ellas están en { $unit }, así que { $result }.
house_hidden_nudge = Busca en { $unit } { $count } cifras que solo quepan en { $count } casillas.
house_hidden = En { $unit }, las cifras { $digits } solo caben en { $cells }. Llenan esas { $count }
    casillas, así que { $result }.
house_naked_nudge = Busca por { $unit } { $count } casillas con solo { $count } cifras entre ellas.
house_naked = { $cells } se ven entre sí y solo tienen { $digits } entre ellas, así que agotan esas
    { $count } cifras.
house_technique_nudge = Busca { $technique }, empezando en { $unit }.
house_fish = En { $bases }, todos los lugares del { $digit } están en { $covers }. Así que las primeras { $count } aportan
    todos los { $digit } de las otras { $count }, y { $result }.
house_wing = { $pivot } es { $digits }. Si es { $x }, { $first } es { $z }, y si es { $y }, { $second } es
    { $z }. Así que { $holders } es { $z }.

## Chains

link_by_rule_nudge = Busca una cadena que empiece en { $unit } y pase por una restricción.
link_start = Supón que { $cell } no es { $digit }.
link_in_cell = Entonces { $fact }, su único otro candidato.
link_in_house = Entonces { $fact }, el único otro lugar en { $unit }.
link_by_sight = Así que { $fact }.
link_by_rule = Así que { $fact }, pues { $name } no admite ambas cosas.
link_ends = Así que { $first } o { $last }.
link_end_by_rule = Si { $end }, { $name } descarta «{ $fact }».
link_either_way = En ambos casos, { $result }.

## One constraint

rule_nudge = Mira qué permite { $noun } en { $unit }.
rule_partners = { $facts }, lo que deja { $digits } para { $cell }.
rule_needs = Con { $digits } en { $cell }, { $other } tendría que ser { $partners }, y no puede.
rule_again = { $name } se aplica de nuevo.
rule_lacks = Aún le { $digits_count ->
    [1] falta
   *[other] faltan
} { $digits }, que solo { $cells } { $cells_count ->
    [1] puede
   *[other] pueden
} tener.
rule_example = Por ejemplo, un { $digit } en { $cell } forzaría un { $forced } en { $first } y { $second }, que se ven.
rule_given = { $facts }.
rule_no_partner = Ninguna cifra puede ser pareja de { $digits }.
rule_order = Es decir, { $formula }.
rule_counting_up = Contando hacia arriba, { $cells } valen al menos { $digits }.
rule_counting_down = Contando hacia abajo, { $cells } valen como mucho { $digits }.
rule_fillings = Con los candidatos que quedan, { $cells } solo { $cells_count ->
    [1] puede
   *[other] pueden
} ser { $fillings }{ $cells_count ->
    [1] {""}
   *[other] , en ese orden
}.
rule_digit_sets = Sus casillas solo pueden tener { $sets }.
rule_sandwich_lengths = El número de casillas entre el { $low } y el { $high } solo puede ser { $lengths }.
rule_sandwich_ends = Eso pone el { $low } y el { $high }, en algún orden, en { $pairs }.
rule_tried = Al probar las formas de rellenar sus casillas con los candidatos, se ve que { $result }.
rule_unmet = Ninguna elección de los candidatos que quedan lo cumple.
rule_implied_house = { $name } también pone cada cifra una vez en { $cells }: son lo que queda de sus filas
    y columnas junto a ventanas enteras.
leftovers_nudge = Mira qué regiones están casi enteras en { $lines }, y qué casillas sobran.
leftovers = En { $lines } hay las mismas cifras que en { $regions }. Sin las casillas comunes, { $inside }
    { $inside_count ->
    [1] tiene
   *[other] tienen
} las mismas cifras que { $outside }.
leftovers_lack = No hay lugar para { $digits } en { $cells }.
leftovers_have = { $cells } { $cells_count ->
    [1] tiene
   *[other] tienen
} { $digits }, con un solo lugar en el otro lado.

## Sums

sum_of_houses_nudge = Compara el total en { $units } con las sumas que se dan allí.
sum_of_houses = Las cifras en { $units } suman { $total }.
sum_of_cages = { $are_cages ->
    [yes] { $cells_count ->
        [1] La jaula
       *[other] Las jaulas
    }
   *[no] { $cells_count ->
        [1] La suma
       *[other] Las sumas
    }
} de { $cells } { $cells_count ->
    [1] da
   *[other] dan
} { $total }.
sum_left_over = La diferencia está en las casillas que solo cubre uno de los dos lados: { $formula }.
sum_rest_of_cage = Para el resto de ella queda { $formula }.
sum_open = Con las cifras ya puestas, { $formula }.
sum_combinations = { $has_marks ->
    [yes] Con los candidatos de estas casillas
   *[no] Sin repetir cifras
}, eso solo se logra con { $sets }.
sum_no_combination = Ninguna combinación de los candidatos de estas casillas tiene { $digits }.
sum_is_at_least = { $formula } vale al menos { $total }
sum_is_at_most = { $formula } vale como mucho { $total }
sum_limit = { $facts }, así que { $limit }.
sum_likewise = Lo mismo vale para { $cells }.
sum_is_odd = { $cells } { $cells_count ->
    [1] es impar
   *[other] son impares
}
sum_is_even = { $cells } { $cells_count ->
    [1] es par
   *[other] son pares
}
sum_cannot_make = Con { $digits } en { $cell }, { $formula } sería { $totals }, y los candidatos no lo
    logran sin conflicto.

## A constraint and its surroundings

required_nudge = Busca por { $unit } una cifra que { $noun } deba tener.
required_in = Toda forma de rellenar sus casillas tiene un { $digit } en { $cells }.
overlap_nudge = Busca en { $unit } una cifra que { $noun } deba aportar.
overlap_combinations = Las combinaciones con un { $digit } son { $sets }.
overlap_uses = Al probar las formas de rellenar sus casillas con el { $digit } en una de esas, se ve que { $result }.
holder_sets = { $cells } { $cells_count ->
    [1] tiene { $sets }
   *[other] tienen { $sets }, en algún orden
}.
killer_set_nudge = Busca en { $unit } { $count } restricciones o casillas que necesiten cada una alguna de
    las mismas { $count } cifras.
killer_set = Cada una de estas { $count } partes necesita { $digits }, así que juntas agotan esas cifras en
    { $unit }, y { $result }.
comparison = Todas están en { $unit }, así que { $sets } en { $cells } no dejaría nada para { $others }. Así
    que { $result }.

## What if

what_if_nudge = Supón una cifra en { $unit } y síguela hasta que algo falle.
what_if_start = Supón que { $cell } es { $digit }, y que las casillas que la ven no lo son.
what_if_inner = Suponer que { $cell } es { $digit } lleva a una contradicción, por un camino que no se
    detalla aquí.
what_if_empty_cell = Ahora a { $cell } no le queda ningún candidato.
what_if_no_place = Ahora no queda lugar para un { $digit } en { $unit }.
what_if_end = Así que { $cell } no puede ser { $digit }.

## Techniques

technique_cage_combinations = combinaciones de jaula
    .definition = Una jaula pierde las cifras que no están en ningún conjunto de sus candidatos que dé su suma.
