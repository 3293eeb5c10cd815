### German, translated by a model. The English files explain the variables.

full_house_nudge = Sieh nach, was in { $unit } noch fehlt.
full_house = { $cell } ist die letzte leere Zelle in { $unit }, und dort fehlt nur noch { a_digit }.
hidden_single_nudge = Suche eine Ziffer, die in { $unit } nur einen Platz hat.
hidden_single = In { $unit } passt { a_digit } nur in { $cell }.
naked_single_nudge = Suche in { $unit } eine Zelle, für die nur eine Ziffer bleibt.
naked_single = In { $cell } ist jede Ziffer außer { $digit } ausgeschlossen, also steht dort die { $digit }.
direct_pointing_nudge = Suche eine Ziffer, deren Plätze in { $base } alle in einer { $kind ->
        [row] Zeile
       *[column] Spalte
    } liegen, und sieh nach, was
    dadurch in { $unit } bleibt.
direct_pointing = Die { $digit } von { $base } muss in { $cells } stehen, also in keiner anderen Zelle von
    { $cover }.
direct_hidden_set_nudge = Suche in { $unit } { $count } Ziffern, die nur in { $count } Zellen passen, und sieh nach,
    was für die anderen bleibt.
direct_hidden_set = In { $unit } passen die Ziffern { $digits } nur in { $cells } und füllen daher diese Zellen.
direct_single = Dann passt { a_digit } in { $unit } nur in { $cell }.
locked_nudge = Suche eine Ziffer, deren Plätze in { $base } alle in { $kind ->
        [row] einer Zeile
        [column] einer Spalte
       *[box] einem Block
    } liegen.
locked = Die { $digit } von { $base } muss in { $cells } stehen und ist damit auch die { $digit } von { $cover }.
    Daraus folgt: { $result }.
hidden_set_nudge = Suche in { $unit } { $count } Ziffern, die nur in { $count } Zellen passen.
hidden_set = In { $unit } passen die Ziffern { $digits } nur in { $cells }. Sie füllen diese { $count } Zellen.
    Daraus folgt: { $result }.
naked_set_nudge = Suche in { $unit } { $count } Zellen, die zusammen nur { $count } Kandidaten haben.
naked_set = In { $unit } können { $cells } nur { $digits } enthalten. Sie verbrauchen diese { $count } Ziffern.
    Daraus folgt: { $result }.
look_in = Suche { $technique } in { $units }.
lines_supply = liefern diese { $count } { $kind ->
        [row] Zeilen jede { $digit } dieser { $count } Spalten
       *[column] Spalten jede { $digit } dieser { $count } Zeilen
    }
fish = In { $bases } liegt jeder Platz der { $digit } in { $covers }. Also { lines_supply }, und { $result }.
finned_fish = In { $bases } liegt jeder Platz der { $digit } in { $covers }, außer { $fins }. Steht die { $digit }
    in { $any_fin }, dann { $targets_count ->
        [1] sieht
       *[other] sehen
    } { $targets } sie in { $unit }. Andernfalls { lines_supply }. In beiden Fällen { $targets_count ->
        [1] kann
       *[other] können
    }
    { $targets } nicht { $digit } sein.
wing_nudge = Suche { $technique } mit der mittleren Zelle in { $unit }.
wing = { $pivot } ist { $digits }. Bei { $x } muss { $first } eine { $z } sein, bei { $y } muss { $second } eine
    { $z } sein. Also ist { $holders } eine { $z }.
w_wing_nudge = Suche einen W-Wing: { $first } und { $second } haben je eine Zelle mit denselben zwei Kandidaten.
w_wing = { $a } und { $d } sind jeweils { $digits }. Die { $x } von { $unit } steht in { $b } und sieht { $a }, oder
    sie steht in { $c } und sieht { $d }. Also ist { $a } oder { $d } eine { $y }.
two_links = Die { $digit } von { $first } steht in { $a } oder { $b }, die { $digit } von { $second } in { $c } oder
    { $d }. { $b } und { $c } liegen beide in { $joint } und sind daher nicht beide { $digit }. Also ist { $a } oder
    { $d } eine { $digit }.
empty_rectangle_nudge = Suche ein leeres Rechteck in { $unit }, mithilfe von { $line }.
empty_rectangle = Die { $digit } von { $line } steht in { $far } oder { $near }. Steht sie in { $near }, kann die
    { $digit } von { $unit } nicht in { $towards } liegen und steht daher in { $rest }, also in { $arm }. In beiden
    Fällen sieht { $target } { a_digit } und kann daher nicht { $digit } sein.
colouring_nudge = Färbe die Zellen einer Ziffer, die in mehreren Zeilen, Spalten oder Blöcken nur zwei Plätze hat.
    Beginne in { $unit }.
linked_pair = { $first }–{ $second }
colouring = Jedes dieser Paare bildet die einzigen zwei Plätze der { $digit } in einer Zeile, einer Spalte oder
    einem Block: { $pairs }. Also steht die { $digit } entweder in { $first }, oder aber in { $second }.
colour_clashes = Aber { $first } sieht { $second }. Daraus folgt: { $result }.
xy_chain_nudge = Suche { $technique }: Folge Zellen mit zwei Kandidaten, ausgehend von { $unit }.
remote_pair = { $cells } sind jeweils { $digits }, und jede sieht die nächste, also wechseln sich die beiden Ziffern
    ab. Die Enden, { $first } und { $last }, enthalten daher je eine davon.
xy_chain = { $cells } haben je zwei Kandidaten, und jede sieht die nächste. Ist { $first } nicht { $digit }, dann
    folgt der Reihe nach: { $consequences }. Also ist { $first } oder { $last } eine { $digit }.
unique_loop_nudge = Suche { $technique }: { $count } Zellen mit zwei gemeinsamen Kandidaten, ausgehend von
    { $unit }.
unique_loop = Wären { $cells } alle { $digits }, ließen sich diese beiden Ziffern vertauschen, und das Rätsel hätte
    zwei Lösungen.
unique_one_cell = Nur { $cell } hat weitere Kandidaten. Daraus folgt: { $result }.
unique_one_digit = Also muss { $roof } eine { $digit } sein.
unique_naked_set = Also muss { $roof } eine { $extras } sein. Zusammen mit { $others } verbraucht diese Zelle
    { $digits } in { $unit }. Daraus folgt: { $result }.
unique_hidden_set = Also ist höchstens eine von { $roof } eine { $pair }. Dann brauchen die Ziffern { $digits } in
    { $unit } auch { $others }. Daraus folgt: { $result }.
unique_confined = Die { $digit } von { $unit } muss in { $roof } stehen, also darf die andere der beiden Zellen
    keine der zwei Ziffern enthalten. Daraus folgt: { $result }.
hidden_rectangle_nudge = Suche ein verstecktes Rechteck, das in { $unit } eine Ecke mit zwei Kandidaten hat.
hidden_rectangle = Angenommen, { $corner } ist { $b }. Dann steht die { $a } von { $row } in { $in_row } und die
    { $a } von { $column } in { $in_column }. { $start } ist { $pair }, also { $b }. In diesen vier Zellen ließen
    sich dann { $a } und { $b } vertauschen, und das Rätsel hätte zwei Lösungen. Also kann { $corner } nicht { $b }
    sein.
bug_nudge = Fast jede leere Zelle hat zwei Kandidaten. Sieh dir die an, die mehr haben.
the_digit_in = die { $digit } in { $cell }
bug = Ohne { $surplus } hätte jede leere Zelle zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile,
    jeder Spalte und jedem Block. Ein solches Gitter hat nie genau eine Lösung.
bug_one_cell = Also ist { $cell } eine { $digits }, und { $result }.
one_of_is = Also ist { $cells } eine { $digit }.
bug_confined = Also gilt: { $facts }. Die andere der beiden Zellen muss die { $digit } von { $unit } aufnehmen.
    Daraus folgt: { $result }.
bug_naked_set = Also ist einer dieser Kandidaten richtig. Zusammen mit { $others } verbraucht seine Zelle
    { $digits } in { $unit }. Daraus folgt: { $result }.
exclusion_nudge = Suche { $technique }: Probiere jede Belegung von { $count } Zellen aus, von denen eine in
    { $unit } liegt.
exclusion_start = Probiere jede Belegung von { $cells } aus.
digit_in = { $digit } in { $cell }
exclusion_case = mit { $digits } bliebe nichts für { $cell }
exclusion_cases = Angenommen, { $fact }. Dann gilt: { $cases }.
exclusion_end = Eine andere Belegung gibt es nicht. Daraus folgt: { $result }.
als_of_one_cell = { $cell } (mit { $digits })
als_of_cells = { $cells } (mit { $count } der Ziffern { $digits })
als_xz_nudge = Suche ein ALS-XZ in { $units }: zwei Gruppen von Zellen, die je eine Ziffer mehr als Zellen haben.
als_xz = Eine Gruppe besteht aus { $first }, die andere aus { $second }. Jede { $x } der einen sieht jede { $x } der
    anderen, also bleibt eine Gruppe ohne { $x } und braucht die { $z }. Also ist { $holders } eine { $z }.
als_chain_nudge = Suche { $technique } in { $units }: Gruppen von Zellen, die je eine Ziffer mehr als Zellen haben.
als_named = Gruppe { $name } besteht aus { $set }.
als_start = Hat Gruppe { $name } keine { $lost }, braucht sie alle ihre anderen Ziffern, also ist { $places } eine
    { $used }.
als_next = Dann hat Gruppe { $name } keine { $lost }, also ist { $places } eine { $used }.
blossom_nudge = Suche eine Death Blossom: Jeder Kandidat einer Zelle in { $unit } nimmt einer Gruppe von Zellen ihre
    überzählige Ziffer.
blossom_petal = Bei { $digit } steht keine { $digit } in { $set }. Dort ist dann keine Ziffer mehr übrig, also ist
    { $places } eine { $z }.
als_end = Also braucht Gruppe A oder Gruppe { $name } die { $digit }, und damit ist { $holders } eine { $digit }.
so = Daraus folgt: { $result }.
avoidable_rectangle_nudge = Suche ein vermeidbares Rechteck: vier Zellen ohne Vorgabe, von denen einige gefüllt sind
    und eine leere in { $unit } liegt.
avoidable_rectangle = Bisher gilt: { $filled }. Angenommen, { $deadly }. Keine dieser vier Zellen ist vorgegeben,
    also ließen sich { $digits } darin vertauschen, und das Rätsel hätte zwei Lösungen.
avoidable_extra = Also muss { $cells } ihren anderen Kandidaten nehmen, die { $digit }.
multi_colouring_nudge = Färbe zwei getrennte Netze einer Ziffer, die in mehreren Zeilen, Spalten oder Blöcken nur
    zwei Plätze hat. Sie treffen sich bei { $unit }.
colour_is_true = { $cells_count ->
        [1] ist { $cells } eine
        [2] sind { $cells } beide
       *[other] sind { $cells } alle
    } { $digit }
either_colour = entweder { $first }, oder es { $second }
multi_colouring = Jedes dieser Paare bildet die einzigen zwei Plätze der { $digit } in einer Zeile, einer Spalte
    oder einem Block: { $pairs }. Also gilt: { $first }. Ebenso: { $second }.
colours_meet = Aber { $own } sieht { $theirs }, sodass nicht beide { $digit } sind. Also { $first }, oder es
    { $second }.
colour_sees_both = Eine von { $theirs } und { $other } ist { $digit }, aber { $own } sieht die erste und { $also }
    die zweite. Daraus folgt: { $result }.
sue_de_coq_nudge = Suche ein Sue de Coq, wo sich { $line } und { $unit } kreuzen: einige Zellen mit ebenso vielen
    Ziffern wie Zellen.
sue_de_coq = Die { $count } Zellen { $cells } haben nur die { $count } Ziffern { $digits }.
sue_de_coq_side = Von diesen Zellen können nur { $cells } eine { $digits } enthalten, und sie liegen alle in
    { $unit }.
sue_de_coq_end = Also kann keine Ziffer in diesen Zellen zweimal vorkommen, und jede muss einmal vorkommen. Daraus
    folgt: { $result }.
franken_fish_nudge = Suche einen Franken-Fisch in { $units }: einen Fisch, in dem Blöcke für Zeilen oder Spalten
    eintreten dürfen.
franken_fish = Keine zwei von { $bases } haben einen Platz der { $digit } gemeinsam, also steht sie dort in { $count }
    verschiedenen Zellen.
franken_covers = Jeder dieser Plätze liegt in { $any_cover }. Also enthalten diese { $count } Zellen jede { $digit }
    von { $covers }, und { $result }.
franken_fins = Jeder dieser Plätze liegt in { $any_cover }, außer { $fins }. Steht die { $digit } in { $any_fin },
    dann { $targets_count ->
        [1] sieht
       *[other] sehen
    } { $targets } sie. Andernfalls enthalten diese { $count } Zellen jede { $digit } von { $covers }. In
    beiden Fällen { $targets_count ->
        [1] kann
       *[other] können
    } { $targets } nicht { $digit } sein.
