### Spanish, translated by a model. The English files explain the variables.

full_house_nudge = Mira qué le falta a { $unit }.
full_house = { $cell } es la última casilla vacía de { $unit }, a la que solo le falta { a_digit }.
hidden_single_nudge = Busca una cifra que solo tenga un sitio en { $unit }.
hidden_single = En { $unit }, solo { $cell } puede llevar { a_digit }.
naked_single_nudge = Busca en { $unit } una casilla a la que solo le quede una cifra.
naked_single = En { $cell } están descartadas todas las cifras salvo el { $digit }, así que es { $digit }.
direct_pointing_nudge = Busca una cifra cuyos sitios en { $base } estén todos en una misma { $kind ->
        [row] fila
       *[column] columna
    }, y mira qué queda
    entonces en { $unit }.
direct_pointing = El { $digit } de { $base } tiene que ir en { $cells }, así que ninguna otra casilla de { $cover }
    puede llevarlo.
direct_hidden_set_nudge = Busca en { $unit } { $count } cifras que solo quepan en { $count } casillas, y mira qué
    queda para las demás.
direct_hidden_set = En { $unit }, las cifras { $digits } solo caben en { $cells }, así que llenan esas casillas.
direct_single = Entonces, en { $unit }, solo { $cell } puede llevar { a_digit }.
locked_nudge = Busca una cifra cuyos sitios en { $base } estén todos en una misma { $kind ->
        [row] fila
        [column] columna
       *[box] caja
    }.
locked = El { $digit } de { $base } tiene que ir en { $cells }, así que también es el { $digit } de { $cover }. Por
    tanto, { $result }.
hidden_set_nudge = Busca en { $unit } { $count } cifras que solo quepan en { $count } casillas.
hidden_set = En { $unit }, las cifras { $digits } solo caben en { $cells }. Llenan esas { $count } casillas, así que
    { $result }.
naked_set_nudge = Busca en { $unit } { $count } casillas que entre todas solo admitan { $count } cifras.
naked_set = En { $unit }, { $cells } solo pueden llevar { $digits }. Agotan esas { $count } cifras, así que
    { $result }.
look_in = Busca { $technique } en { $units }.
lines_supply = esas { $count } { $kind ->
        [row] filas aportan los { $digit } de esas { $count } columnas
       *[column] columnas aportan los { $digit } de esas { $count } filas
    }
fish = En { $bases }, todos los sitios del { $digit } están en { $covers }. Así que { lines_supply }, y { $result }.
finned_fish = En { $bases }, todos los sitios del { $digit } están en { $covers }, salvo { $fins }. Si { $any_fin }
    es { $digit }, entonces { $targets } lo { $targets_count ->
        [1] ve
       *[other] ven
    } en { $unit }. Si no, { lines_supply }. En ambos casos, { $targets } no
    { $targets_count ->
        [1] puede
       *[other] pueden
    } ser { $digit }.
wing_nudge = Busca { $technique } cuya casilla central esté en { $unit }.
wing = { $pivot } es { $digits }. Si es { $x }, { $first } tiene que ser { $z }. Si es { $y }, { $second } tiene que
    ser { $z }. Así que { $holders } es { $z }.
w_wing_nudge = Busca un W-wing: { $first } y { $second } tienen sendas casillas con los mismos dos candidatos.
w_wing = Tanto { $a } como { $d } son { $digits }. El { $x } de { $unit } va en { $b }, que ve { $a }, o en { $c },
    que ve { $d }. Así que { $a } o { $d } es { $y }.
two_links = El { $digit } de { $first } va en { $a } o { $b }, y el { $digit } de { $second } va en { $c } o { $d }.
    { $b } y { $c } comparten { $joint }, de modo que no son ambas { $digit }. Así que { $a } o { $d } es
    { $digit }.
empty_rectangle_nudge = Busca un rectángulo vacío en { $unit }, con ayuda de { $line }.
empty_rectangle = El { $digit } de { $line } va en { $far } o { $near }. Si va en { $near }, el { $digit } de
    { $unit } no puede estar en { $towards }, así que va en { $rest }, en { $arm }. En ambos casos { $target } ve
    { a_digit }, así que no puede ser { $digit }.
colouring_nudge = Colorea las casillas de una cifra que solo tenga dos sitios en varias filas, columnas o cajas.
    Empieza en { $unit }.
linked_pair = { $first }–{ $second }
colouring = Cada una de estas parejas son los dos únicos sitios del { $digit } en una fila, columna o caja:
    { $pairs }. Así que el { $digit } va o bien en { $first }, o bien en { $second }.
colour_clashes = Pero { $first } ve { $second }, así que { $result }.
xy_chain_nudge = Busca { $technique }: sigue casillas con dos candidatos, empezando en { $unit }.
remote_pair = { $cells } son cada una { $digits }, y cada una ve la siguiente, así que las dos cifras se alternan.
    Por eso los extremos, { $first } y { $last }, llevan una cada uno.
xy_chain = { $cells } tienen dos candidatos cada una, y cada una ve la siguiente. Si { $first } no es { $digit },
    entonces { $consequences }. Así que { $first } o { $last } es { $digit }.
unique_loop_nudge = Busca { $technique }: { $count } casillas que compartan dos cifras, empezando en { $unit }.
unique_loop = Si { $cells } fueran todas { $digits }, esas dos cifras podrían intercambiarse y el sudoku tendría dos
    soluciones.
unique_one_cell = Solo { $cell } tiene otros candidatos, así que { $result }.
unique_one_digit = Así que { $roof } tiene que ser { $digit }.
unique_naked_set = Así que { $roof } tiene que ser { $extras }. Junto con { $others }, esa casilla agota { $digits }
    en { $unit }, de modo que { $result }.
unique_hidden_set = Así que como mucho una de { $roof } es { $pair }. Entonces las cifras { $digits } de { $unit }
    necesitan también { $others }, de modo que { $result }.
unique_confined = El { $digit } de { $unit } tiene que ir en { $roof }, así que la otra de las dos debe evitar ambas
    cifras. Por tanto, { $result }.
hidden_rectangle_nudge = Busca un rectángulo oculto con una esquina de dos candidatos en { $unit }.
hidden_rectangle = Supón que { $corner } es { $b }. Entonces el { $a } de { $row } va en { $in_row }, y el { $a } de
    { $column } va en { $in_column }. { $start } es { $pair }, así que es { $b }. Los { $a } y los { $b } de estas
    cuatro casillas podrían intercambiarse, y el sudoku tendría dos soluciones. Así que { $corner } no puede ser
    { $b }.
bug_nudge = Casi todas las casillas vacías tienen dos candidatos. Fíjate en las que tienen más.
the_digit_in = el { $digit } de { $cell }
bug = Sin { $surplus }, cada casilla vacía tendría dos candidatos, y cada cifra que falta, dos sitios en cada fila,
    columna y caja. Un tablero así nunca tiene una única solución.
bug_one_cell = Así que { $cell } es { $digits }, y por tanto { $result }.
one_of_is = Así que { $cells } es { $digit }.
bug_confined = Así que { $facts }, y la otra de las dos casillas tiene que llevar el { $digit } de { $unit }. Por
    tanto, { $result }.
bug_naked_set = Así que uno de ellos es cierto. Junto con { $others }, su casilla agota { $digits } en { $unit }, de
    modo que { $result }.
exclusion_nudge = Busca { $technique }: prueba todas las formas de llenar { $count } casillas, una de ellas en
    { $unit }.
exclusion_start = Prueba cada forma de llenar { $cells }.
digit_in = { $digit } en { $cell }
exclusion_case = con { $digits } no quedaría nada para { $cell }
exclusion_cases = Si { $fact }, entonces { $cases }.
exclusion_end = No hay otra forma, así que { $result }.
als_of_one_cell = { $cell }, que es { $digits }
als_of_cells = { $cells }, que llevan { $count } de las cifras { $digits }
als_xz_nudge = Busca un ALS-XZ en { $units }: dos grupos de casillas, cada uno con una cifra más que casillas.
als_xz = Un grupo es { $first }. El otro es { $second }. Cada { $x } de uno ve cada { $x } del otro, de modo que un
    grupo se queda sin { $x } y tiene que usar el { $z }. Así que { $holders } es { $z }.
als_chain_nudge = Busca { $technique } en { $units }: grupos de casillas, cada uno con una cifra más que casillas.
als_named = El grupo { $name } es { $set }.
als_start = Si el grupo { $name } no lleva { $lost }, necesita todas sus otras cifras, así que { $places } es
    { $used }.
als_next = Entonces el grupo { $name } no lleva { $lost }, así que { $places } es { $used }.
blossom_nudge = Busca una flor de la muerte: cada candidato de una casilla de { $unit } le quita a un grupo de
    casillas la cifra que le sobra.
blossom_petal = Si es { $digit }, no hay ningún { $digit } en { $set }. Ya no sobra ninguna cifra, así que
    { $places } es { $z }.
als_end = Así que el grupo A o el grupo { $name } tiene que usar el { $digit }, es decir, { $holders } es
    { $digit }.
so = Así que { $result }.
avoidable_rectangle_nudge = Busca un rectángulo evitable: cuatro casillas sin cifras dadas, algunas ya llenas y una
    vacía en { $unit }.
avoidable_rectangle = De momento, { $filled }. Supón que { $deadly }. Ninguna de estas cuatro casillas viene dada,
    así que { $digits } podrían intercambiarse en ellas y el sudoku tendría dos soluciones.
avoidable_extra = Así que { $cells } tiene que llevar su otro candidato, el { $digit }.
multi_colouring_nudge = Colorea dos redes separadas de una cifra que solo tenga dos sitios en varias filas, columnas
    o cajas. Se encuentran cerca de { $unit }.
colour_is_true = { $cells } { $cells_count ->
        [1] es
        [2] son ambas
       *[other] son todas
    } { $digit }
either_colour = o bien { $first }, o bien { $second }
multi_colouring = Cada una de estas parejas son los dos únicos sitios del { $digit } en una fila, columna o caja:
    { $pairs }. Así que { $first }. Del mismo modo, { $second }.
colours_meet = Pero { $own } ve { $theirs }, de modo que no son ambas { $digit }. Así que { $first }, o bien
    { $second }.
colour_sees_both = Una de { $theirs } y { $other } es { $digit }, pero { $own } ve la primera y { $also } la
    segunda. Así que { $result }.
sue_de_coq_nudge = Busca un Sue de Coq donde { $line } cruza { $unit }: unas casillas con tantas cifras como
    casillas.
sue_de_coq = Las { $count } casillas { $cells } solo admiten las { $count } cifras { $digits }.
sue_de_coq_side = De estas casillas, solo { $cells } pueden llevar { $digits }, y comparten { $unit }.
sue_de_coq_end = Así que ninguna cifra puede repetirse en estas casillas, y cada una tiene que aparecer una vez. Por
    tanto, { $result }.
franken_fish_nudge = Busca un pez franken en { $units }: un pez en el que las cajas pueden hacer de filas o
    columnas.
franken_fish = Ningún sitio del { $digit } es común a dos de { $bases }, así que sus { $digit } van en { $count }
    casillas distintas.
franken_covers = Todos sus sitios están en { $any_cover }. Así que esas { $count } casillas son los únicos
    { $digit } de { $covers }, y { $result }.
franken_fins = Todos sus sitios están en { $any_cover }, salvo { $fins }. Si { $any_fin } es { $digit }, entonces
    { $targets } lo { $targets_count ->
        [1] ve
       *[other] ven
    }. Si no, esas { $count } casillas son los únicos { $digit } de { $covers }. En ambos casos,
    { $targets } no { $targets_count ->
        [1] puede
       *[other] pueden
    } ser { $digit }.
