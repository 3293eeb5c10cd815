### Spanish, translated by a model. The English files explain the variables.

technique_full_house = última casilla libre
    .definition = Una fila, columna o caja tiene una sola casilla vacía, que lleva la única cifra que falta.

technique_hidden_single = único oculto
    .definition = A una cifra solo le queda un sitio en una fila, columna o caja, así que va ahí.

technique_direct_pointing = apuntamiento directo
    .definition = Los sitios de una cifra en una caja están en una línea, lo que le deja un solo sitio en otra caja.

technique_direct_hidden_pair = pareja oculta directa
    .definition = Dos cifras solo caben en dos casillas de una fila, columna o caja, lo que deja allí un solo sitio a una tercera.

technique_naked_single = único desnudo
    .definition = A una casilla solo le queda una cifra, así que la lleva.

technique_direct_hidden_triple = trío oculto directo
    .definition = Tres cifras solo caben en tres casillas de una fila, columna o caja, lo que deja allí un solo sitio a una cuarta.

technique_pointing = apuntamiento
    .definition = Los sitios de una cifra en una caja están todos en una fila o columna, así que el resto de esa línea pierde la cifra.

technique_claiming = reclamación
    .definition = Los sitios de una cifra en una fila o columna están todos en una caja, así que el resto de esa caja pierde la cifra.

technique_naked_pair = pareja desnuda
    .one = una pareja desnuda
    .definition = Dos casillas de una fila, columna o caja solo admiten dos cifras entre todas, así que sus demás casillas pierden esas cifras.

technique_x_wing = X-wing
    .one = un X-wing
    .definition = Los sitios de una cifra en dos filas están en dos columnas, o al revés, así que el resto de esas líneas transversales pierde la cifra.

technique_hidden_pair = pareja oculta
    .one = una pareja oculta
    .definition = Dos cifras solo caben en dos casillas de una fila, columna o caja, así que esas casillas pierden todas las demás cifras.

technique_naked_triple = trío desnudo
    .one = un trío desnudo
    .definition = Tres casillas de una fila, columna o caja solo admiten tres cifras entre todas, así que sus demás casillas pierden esas cifras.

technique_swordfish = pez espada
    .one = un pez espada
    .definition = Los sitios de una cifra en tres filas están en tres columnas, o al revés, así que el resto de esas líneas transversales pierde la cifra.

technique_hidden_triple = trío oculto
    .one = un trío oculto
    .definition = Tres cifras solo caben en tres casillas de una fila, columna o caja, así que esas casillas pierden todas las demás cifras.

technique_remote_pair = pareja remota
    .one = una pareja remota
    .definition = En una cadena de casillas con los mismos dos candidatos las cifras se alternan, así que una casilla que ve dos opuestas pierde ambas.

technique_skyscraper = rascacielos
    .one = un rascacielos
    .definition = Dos líneas paralelas tienen dos sitios cada una para una cifra, y un extremo de cada una comparte línea, así que uno de los otros extremos lleva la cifra.

technique_two_string_kite = cometa de dos hilos
    .one = una cometa de dos hilos
    .definition = Una fila y una columna tienen dos sitios cada una para una cifra, y un extremo de cada una comparte caja, así que uno de los otros extremos lleva la cifra.

technique_xy_wing = XY-wing
    .one = un XY-wing
    .definition = Lleve una casilla el que lleve de sus dos candidatos, una de dos casillas que ve toma una tercera cifra, que pierden las casillas que ven ambas.

technique_xyz_wing = XYZ-wing
    .one = un XYZ-wing
    .definition = Una casilla con tres candidatos, o una de dos casillas que ve, lleva cierta cifra, que pierden las casillas que ven las tres.

technique_w_wing = W-wing
    .definition = Dos casillas con los mismos dos candidatos no pueden llevar ambas el primero, así que las casillas que ven las dos pierden el segundo.

technique_empty_rectangle = rectángulo vacío
    .definition = Los sitios de una cifra en una caja están en una fila y una columna, lo que junto con una línea con dos sitios para ella la descarta de una casilla.

technique_finned_x_wing = X-wing con aleta
    .one = un X-wing con aleta
    .definition = Los sitios de una cifra en dos líneas están en dos líneas transversales salvo algunos en una caja, así que las demás casillas de esa caja en las líneas transversales pierden la cifra.

technique_sashimi_x_wing = X-wing sashimi
    .one = un X-wing sashimi
    .definition = Un X-wing con aleta en el que una de las dos líneas solo tiene un sitio para la cifra aparte de los sobrantes.

technique_simple_colouring = coloreado simple
    .definition = Donde una cifra solo tiene dos sitios en una fila, columna o caja, estos reciben colores opuestos, y todas las casillas de un color llevan la cifra.

technique_multi_colouring = coloreado múltiple
    .definition = Una cifra tiene dos redes coloreadas por separado y dos de sus colores se ven, así que uno de los dos colores opuestos lleva la cifra.

technique_unique_rectangle = rectángulo único
    .one = un rectángulo único
    .definition = Cuatro casillas en dos filas, dos columnas y dos cajas no pueden quedarse con las mismas dos cifras, porque el sudoku tendría dos soluciones.

technique_unique_loop = ciclo único
    .one = un ciclo único
    .definition = Un ciclo de seis o más casillas no puede quedarse con las mismas dos cifras, porque el sudoku tendría dos soluciones.

technique_hidden_rectangle = rectángulo oculto
    .definition = Una esquina de un rectángulo pierde una cifra que obligaría a las cuatro esquinas a llevar dos cifras intercambiables.

technique_avoidable_rectangle = rectángulo evitable
    .definition = Un rectángulo en dos cajas sin cifras dadas no puede acabar con solo dos cifras, porque al intercambiarlas habría una segunda solución.

technique_naked_quad = cuarteto desnudo
    .one = un cuarteto desnudo
    .definition = Cuatro casillas de una fila, columna o caja solo admiten cuatro cifras entre todas, así que sus demás casillas pierden esas cifras.

technique_jellyfish = medusa
    .one = una medusa
    .definition = Los sitios de una cifra en cuatro filas están en cuatro columnas, o al revés, así que el resto de esas líneas transversales pierde la cifra.

technique_hidden_quad = cuarteto oculto
    .one = un cuarteto oculto
    .definition = Cuatro cifras solo caben en cuatro casillas de una fila, columna o caja, así que esas casillas pierden todas las demás cifras.

technique_bug = tumba universal bivalor
    .definition = Las casillas vacías no pueden quedarse todas con dos candidatos que tengan dos sitios en cada fila, columna y caja, así que un candidato de más es cierto.

technique_finned_swordfish = pez espada con aleta
    .one = un pez espada con aleta
    .definition = Los sitios de una cifra en tres líneas están en tres líneas transversales salvo algunos en una caja, así que las demás casillas de esa caja en las líneas transversales pierden la cifra.

technique_sashimi_swordfish = pez espada sashimi
    .one = un pez espada sashimi
    .definition = Un pez espada con aleta en el que una de las tres líneas solo tiene un sitio para la cifra aparte de los sobrantes.

technique_xy_chain = cadena XY
    .one = una cadena XY
    .definition = Casillas con dos candidatos se fuerzan una tras otra, así que un extremo de la cadena lleva una cifra que pierden las casillas que ven ambos extremos.

technique_finned_jellyfish = medusa con aleta
    .one = una medusa con aleta
    .definition = Los sitios de una cifra en cuatro líneas están en cuatro líneas transversales salvo algunos en una caja, así que las demás casillas de esa caja en las líneas transversales pierden la cifra.

technique_sashimi_jellyfish = medusa sashimi
    .one = una medusa sashimi
    .definition = Una medusa con aleta en la que una de las cuatro líneas solo tiene un sitio para la cifra aparte de los sobrantes.

technique_sue_de_coq = Sue de Coq
    .definition = Unas casillas de una línea y una caja tienen tantas cifras como casillas y ninguna puede repetirse, así que las demás casillas de la línea y la caja pierden esas cifras.

technique_aligned_pair_exclusion = exclusión de pareja alineada
    .one = una exclusión de pareja alineada
    .definition = Un candidato se descarta si toda forma de llenar dos casillas con él deja a otra casilla sin cifras.

technique_als_xz = ALS-XZ
    .definition = A dos grupos de casillas les sobra una cifra y no pueden usar ambos cierta cifra, así que uno de ellos tiene que usar otra que comparten.

technique_x_cycle = ciclo X
    .one = un ciclo X
    .definition = Los sitios de una cifra forman un ciclo en el que uno de cada dos es cierto, así que las casillas que ven dos vecinos del ciclo pierden la cifra.

technique_y_cycle = ciclo Y
    .one = un ciclo Y
    .definition = Casillas con dos candidatos forman un ciclo que solo se puede llenar de dos formas, y se descarta el candidato que ambas excluyen.

technique_x_chain = cadena X
    .one = una cadena X
    .definition = Al seguir los sitios de una sola cifra, un supuesto se contradice a sí mismo.

technique_continuous_loop = ciclo continuo
    .one = un ciclo continuo
    .definition = Unos candidatos forman un ciclo en el que uno de cada dos es cierto, y se descarta el candidato que ambas opciones excluyen.

technique_alternating_inference_chain = cadena de inferencias alternas
    .one = una cadena de inferencias alternas
    .definition = Si el primer candidato de una cadena es falso, el último es cierto, así que se descarta el candidato que choca con ambos extremos.

technique_grouped_chain = cadena de inferencias alternas con grupos
    .one = una cadena de inferencias alternas con grupos
    .definition = Si el principio de una cadena es falso, su final es cierto, y los sitios de una cifra en una línea de una caja pueden contar como un solo eslabón.

technique_franken_fish = pez franken
    .one = un pez franken
    .definition = Los sitios de una cifra en unas líneas y cajas están dentro de otras tantas líneas y cajas, así que el resto de estas pierde la cifra.

technique_als_xy_wing = ALS-XY-wing
    .one = un ALS-XY-wing
    .definition = A tres grupos de casillas les sobra una cifra, y el del medio obliga a uno de los otros dos a usar una cifra que comparten.

technique_als_chain = cadena de ALS
    .one = una cadena de ALS
    .definition = Grupos de casillas a los que les sobra una cifra se fuerzan uno tras otro, así que el primero o el último usa una cifra que comparten.

technique_death_blossom = flor de la muerte
    .definition = Cada candidato de una casilla obliga a un grupo de casillas a usar la misma cifra, así que la pierden las casillas que ven todos sus sitios en esos grupos.

technique_forcing_chain = cadena forzada
    .one = una cadena forzada
    .definition = Un supuesto se sigue de casilla en casilla hasta que se contradice.

technique_aligned_triplet_exclusion = exclusión de trío alineado
    .one = una exclusión de trío alineado
    .definition = Un candidato se descarta si toda forma de llenar tres casillas con él deja a otra casilla sin cifras.

technique_nishio = Nishio
    .one = un Nishio
    .definition = Al colocar una cifra y seguir solo esa cifra, una fila, columna o caja se queda sin sitio para ella.

technique_cell_forcing_chain = cadena forzada de casilla
    .one = una cadena forzada de casilla
    .definition = Todos los candidatos de una casilla llevan al mismo resultado, así que ese resultado es cierto.

technique_region_forcing_chain = cadena forzada de región
    .one = una cadena forzada de región
    .definition = Todos los sitios de una cifra en una fila, columna o caja llevan al mismo resultado, así que ese resultado es cierto.

technique_dynamic_forcing_chain = cadena forzada dinámica
    .one = una cadena forzada dinámica
    .definition = Un supuesto se sigue combinando todas sus consecuencias anteriores, hasta que un resultado es seguro.

technique_dynamic_forcing_chain_plus = cadena forzada dinámica con patrones
    .one = una cadena forzada dinámica con patrones
    .definition = Un supuesto se sigue con ayuda de parejas, apuntamientos, reclamaciones y X-wings, hasta que un resultado es seguro.

technique_nested_forcing_chain = cadena forzada anidada
    .one = una cadena forzada anidada
    .definition = Un supuesto se sigue con ayuda de otras cadenas dentro de él, hasta que un resultado es seguro.

technique_last_cell = última casilla
    .definition = Una jaula tiene una sola casilla vacía, que lleva la suma de la jaula menos sus otras cifras.

technique_single_combination = combinación única
    .definition = Solo un conjunto de cifras da la suma de una jaula, así que sus casillas pierden todas las demás.

technique_rule_of_45 = regla del 45
    .definition = Jaulas enteras cubren unas filas, columnas o cajas salvo por una casilla, y los totales conocidos dan su cifra.

technique_required_digit = cifra obligada
    .definition = Toda forma de llenar una jaula u otra restricción usa cierta cifra, así que la pierden las casillas que ven todos sus sitios en ella.

technique_bounds = cotas
    .definition = El total mínimo y el máximo de las otras casillas de una suma limitan lo que puede llevar una casilla.

technique_cage_splitting = división de jaula
    .definition = Los totales de filas, columnas o cajas dan la suma de una parte de una jaula, y con ella la de la otra parte.

technique_hidden_cage = jaula oculta
    .definition = Las casillas que las jaulas enteras dejan libres en unas filas, columnas o cajas tienen un total conocido y actúan como una jaula.

technique_innie_outie_difference = diferencia entre interiores y exteriores
    .definition = Las casillas sobrantes dentro de unas filas, columnas o cajas difieren en una cantidad conocida de las que sobresalen.

technique_cage_house_overlap = solape de jaula y región
    .definition = Una fila, columna o caja solo tiene sitios para una cifra dentro de una jaula, así que la jaula tiene que usarla.

technique_hard_combinations = combinaciones difíciles
    .definition = Un candidato se descarta si con él ninguna combinación de su jaula encaja en los candidatos de sus casillas.

technique_killer_pair = pareja killer
    .definition = Dos jaulas, otras restricciones o casillas necesitan cada una alguna de las mismas dos cifras, así que el resto de su fila, columna o caja pierde ambas.

technique_killer_triple = trío killer
    .definition = Tres jaulas, otras restricciones o casillas necesitan cada una alguna de las mismas tres cifras, así que el resto de su fila, columna o caja pierde las tres.

technique_parity = paridad
    .definition = Los totales conocidos deciden si una casilla es par o impar.

technique_cage_comparison = comparación de jaulas
    .definition = Una combinación de una jaula u otra restricción se descarta porque dejaría a una segunda sin ninguna.

technique_cage_chain = cadena a través de restricciones
    .definition = Uno de los dos extremos de una cadena es cierto, y un eslabón pasa por una jaula u otra restricción.

technique_common_peers = vecinas comunes
    .definition = Una casilla que ve todos los sitios de una cifra en una fila, columna o región pierde esa cifra.

technique_double_pointing = apuntamiento doble
    .definition = Los sitios de una cifra en dos regiones están dentro de dos líneas, así que el resto de esas líneas pierde la cifra.

technique_double_claiming = reclamación doble
    .definition = Los sitios de una cifra en dos líneas están dentro de dos regiones, así que el resto de esas regiones pierde la cifra.

technique_law_of_leftovers = ley de las sobras
    .definition = Donde unas regiones casi cubren una banda de filas o columnas, las casillas que sobresalen llevan las mismas cifras que las que se meten dentro.

technique_no_way_to_fill = sin forma de llenar
    .definition = Un candidato se descarta si ninguna forma de cumplir una de sus restricciones lo usa.

technique_what_if = qué pasaría si
    .definition = Un candidato se descarta si suponerlo lleva a una contradicción.

technique_unknown = técnica desconocida
    .definition = Esta versión no conoce la técnica.
