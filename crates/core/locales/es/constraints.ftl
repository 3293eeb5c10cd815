### What each kind of constraint is called, and what it demands. Model-translated.

constraint_noun = { $kind ->
    [all_different] el grupo
    [diagonals] la regla de las diagonales
    [rising_diagonal] la diagonal ascendente
    [falling_diagonal] la diagonal descendente
    [windoku] la regla del windoku
    [disjoint_groups] la regla de los grupos disjuntos
    [anti_knight] la regla anticaballo
    [anti_king] la regla antirrey
    [non_consecutive] la regla de no consecutivos
    [cage] la jaula
    [cage_without_sum] la jaula
    [hidden_cage] la jaula oculta
    [sum] la suma
    [little_killer] el pequeño killer
    [thermo] el termómetro
    [slow_thermo] el termómetro lento
    [arrow] la flecha
    [pill_arrow] la flecha con píldora
    [double_arrow] la flecha doble
    [white_dot] el punto blanco
    [black_dot] el punto negro
    [difference] el punto de diferencia
    [ratio] el punto de razón
    [all_dots_given] la regla de que están todos los puntos
    [all_white_dots_given] la regla de que están todos los puntos blancos
    [all_black_dots_given] la regla de que están todos los puntos negros
    [all_xv_given] la regla de que están todas las X y V
    [x] la X
    [v] la V
    [greater_than] el signo de mayor que
    [minimum] el mínimo
    [maximum] el máximo
    [whisper] la línea de susurros
    [renban] la línea renban
    [nabner] la línea nabner
    [palindrome] el palíndromo
    [clone] el clon
    [same_values] el conjunto de casillas iguales
    [between] la línea intermedia
    [lockout] la línea de exclusión
    [region_sum_line] la línea de suma por regiones
    [zipper] la cremallera
    [equal_sums] el conjunto de sumas iguales
    [weighted_sum] la suma ponderada
    [sum_line] la línea de sumas
    [sum_loop] el lazo de sumas
    [modular] la línea modular
    [entropic] la línea entrópica
    [sandwich] el sándwich
    [lunchbox] la fiambrera
    [quadruple] el cuádruple
    [contain_at_least] el grupo
    [contain_exactly] el grupo
    [odd] la marca de impar
    [even] la marca de par
    [one_of] la restricción
    [skyscraper] la pista de rascacielos
    [hidden_skyscraper] la pista de rascacielos oculto
    [x_sum] la suma X
    [numbered_room] la habitación numerada
    [row_indexer] el índice de filas
    [column_indexer] el índice de columnas
    [box_indexer] el índice de cajas
    [value_indexing] el índice de valor
    [rellik_cage] la jaula rellik
    [equality_cage] la jaula de igualdad
    [look_and_say] la jaula de mirar y decir
    [counting_circles] el conjunto de círculos contadores
    [count_distinct] el recuento de cifras
    [same_digits] el conjunto de grupos iguales
    [global_entropy] la regla de entropía global
    [global_mod] la regla modular global
    [dutch_flatmates] la regla de los compañeros de piso neerlandeses
    [anti_taxicab] la regla antitaxi
    [full_rank] la pista de rango
    [full_rank_with_ties] la pista de rango
    [no_rank_ties] la regla contra los empates
    [doppelganger] la regla del doppelgänger
    [table] la tabla
    [pair_table] la línea de pares
    [all_pairs_table] el grupo de pares
    [regex] la expresión regular
    [automaton] el autómata
    [and] el grupo de reglas
    [or] la elección
   *[other] la restricción
}

constraint_rule = { $name } { $kind ->
    [all_different] no permite repetir cifras
    [diagonals] no permite repetir cifras en las diagonales largas
    [rising_diagonal] no permite repetir cifras
    [falling_diagonal] no permite repetir cifras
    [windoku] no permite repetir cifras en una ventana
    [non_consecutive] prohíbe cifras consecutivas en casillas contiguas
    [cage] suma { $value }
    [cage_without_sum] no permite repetir cifras
    [sum] vale { $value }
    [little_killer] suma { $value } en su diagonal
    [thermo] sube desde su bulbo
    [slow_thermo] nunca baja desde su bulbo
    [arrow] tiene en su círculo la suma de su recorrido
    [pill_arrow] forma en su píldora la suma de su recorrido
    [double_arrow] suma lo mismo en sus extremos que entre ellos
    [white_dot] une dos cifras consecutivas
    [black_dot] une una cifra y su doble
    [difference] une dos cifras que difieren en { $value }
    [ratio] une una cifra y su producto por { $value }
    [all_dots_given] implica que dos vecinas sin punto no son consecutivas ni una el doble de la otra
    [all_white_dots_given] implica que dos vecinas sin punto no son consecutivas
    [all_black_dots_given] implica que, de dos vecinas sin punto, ninguna es el doble de la otra
    [all_xv_given] implica que dos vecinas sin signo no suman 10 ni 5
    [x] une dos cifras que suman 10
    [v] une dos cifras que suman 5
    [greater_than] ordena dos casillas
    [minimum] es menor que las casillas de alrededor
    [maximum] es mayor que las casillas de alrededor
    [whisper] exige una diferencia de al menos { $value } entre cada casilla y la siguiente
    [renban] tiene cifras consecutivas en cualquier orden
    [nabner] no tiene dos cifras iguales ni consecutivas
    [palindrome] se lee igual desde ambos extremos
    [clone] tiene las mismas cifras en ambas formas, casilla por casilla
    [same_values] tiene una sola cifra en todas
    [between] tiene dentro solo cifras estrictamente entre las de sus extremos
    [lockout] tiene extremos que difieren en al menos { $value }, y dentro solo cifras fuera de su intervalo
    [region_sum_line] suma lo mismo en cada región que cruza
    [zipper] tiene una misma suma en cada par de casillas simétricas, que es su cifra central si la hay
    [equal_sums] suma lo mismo en cada uno de sus grupos
    [weighted_sum] da { $value }
    [sum_line] debe dividirse en tramos que sumen { $value } cada uno
    [sum_loop] debe dividirse en tramos que sumen { $value } cada uno
    [modular] tiene todos los restos entre { $value } en cada { $value } casillas seguidas, así que sus
        restos se repiten por turno
    [entropic] tiene una cifra baja, una media y una alta en cada tres casillas seguidas, así que cada
        tercera casilla es de la misma clase
    [sandwich] suma { $value } entre su { $low } y su { $high }
    [lunchbox] suma { $value } entre su cifra menor y su cifra mayor
    [quadruple] debe contener { $digits }
    [contain_at_least] debe contener { $digits }
    [contain_exactly] contiene { $digits }, cada una exactamente tantas veces como se indica
    [odd] solo admite cifras impares
    [even] solo admite cifras pares
    [one_of] solo admite { $digits }
    [skyscraper] ve exactamente { $value } de sus cifras, pues una más alta tapa las más bajas que tiene detrás
    [hidden_skyscraper] hace del { $value } la primera cifra con otra más alta delante
    [x_sum] da { $value } en tantas casillas como indica su primera cifra
    [numbered_room] tiene su { $value } en el lugar que indica su primera cifra
    [row_indexer] indica en cada una de sus casillas en qué fila tiene su columna el número de su propia fila
    [column_indexer] indica en cada una de sus casillas en qué columna tiene su fila el número de su propia
        columna
    [box_indexer] indica en cada una de sus casillas dónde tiene su región el número de su propio lugar
    [value_indexing] repite su primera cifra tantas casillas después de la segunda como esta indica
    [rellik_cage] no tiene cifras que sumen { $value }
    [equality_cage] tiene tantas cifras impares como pares, y tantas bajas como altas
    [look_and_say] contiene cada cifra de su pista tantas veces como esta indica
    [counting_circles] contiene cada una de sus cifras tantas veces como esa cifra indica
    [count_distinct] indica en su primera casilla cuántas cifras distintas tienen las demás
    [same_digits] tiene las mismas cifras en cada uno de sus { $value } grupos
    [global_entropy] pone una cifra baja, una media y una alta en cada 2×2
    [global_mod] pone cada resto entre 3 en cada 2×2
    [dutch_flatmates] exige la cifra menor encima de cada cifra central, o la mayor debajo
    [anti_taxicab] prohíbe dos cifras iguales a tantos pasos como indica esa cifra
    [full_rank] da a su línea el puesto { $value } entre todas las filas y columnas, leídas como números en
        ambos sentidos
    [full_rank_with_ties] da a su línea el puesto { $value } entre todas las filas y columnas, leídas como
        números en ambos sentidos
    [no_rank_ties] prohíbe dos filas o columnas que formen el mismo número en algún sentido
    [doppelganger] pone un 0 en cada fila, columna y región, y en estas casillas, por orden, la cifra que le falta a
        cada una. A las de un mismo tipo les faltan cifras distintas, y también a las que se cruzan en un 0
    [table] solo admite las secuencias que enumera
    [pair_table] solo admite los pares indicados entre cada casilla y la siguiente
    [all_pairs_table] solo admite los pares indicados en dos cualesquiera de sus casillas
    [regex] debe coincidir con las cifras de su línea
    [automaton] debe aceptar las cifras de su línea
    [and] exige que se cumplan todas sus reglas
    [or] exige que se cumpla al menos una de sus reglas
   *[other] debe cumplirse
}.

constraint_house = { $kind ->
    [falling_diagonal] la diagonal descendente
    [rising_diagonal] la diagonal ascendente
    [windoku] la ventana { $number }
    [disjoint_groups] el grupo disjunto { $number }
   *[other] la región adicional { $number }
}
