### Spanish, translated by a model. The English files explain the variables.

list_separator = {", "}
list_and = { $others } y { $last }
list_or = { $others } { $last ->
    [8] u
    [11] u
   *[other] o
} { $last }
list_nor = { $others } ni { $last }
list_of_clauses = { $others }, y { $last }
consequence_separator = {", luego "}
case_separator = {"; "}
sentence_separator = {" "}

count_in_words = { $count ->
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $count }
}

unit_row = la fila { $number }
unit_column = la columna { $number }
unit_box = la caja { $number }
units = { $numbers_count ->
    [1] { $kind ->
        [row] la fila
        [column] la columna
       *[box] la caja
    }
   *[other] { $kind ->
        [row] las filas
        [column] las columnas
       *[box] las cajas
    }
} { $numbers }

a_digit = un { $digit }

cell_is = { $cell } es { $digit }
cells_cannot_be = { $cells } no { $cells_count ->
    [1] puede
   *[other] pueden
} ser { $digits }
see_and_cannot_be = { $cells } { $cells_count ->
    [1] ve
   *[other] ven
} { $seen ->
    [both] ambas
    [three] las tres
    [colours] una casilla de cada uno de esos dos grupos
   *[each] todas ellas
}, así que no { $cells_count ->
    [1] puede
   *[other] pueden
} ser { $digits }.

argument_omitted = El razonamiento no cabe en esta solución paso a paso. Pide una pista desde esta posición para verlo.
