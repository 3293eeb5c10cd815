### What each kind of constraint is called, and what it demands. Model-translated.

constraint_noun = { $kind ->
    [all_different] die Gruppe
    [diagonals] die Diagonalregel
    [rising_diagonal] die steigende Diagonale
    [falling_diagonal] die fallende Diagonale
    [windoku] die Windoku-Regel
    [disjoint_groups] die Regel der disjunkten Gruppen
    [anti_knight] die Antispringer-Regel
    [anti_king] die Antikönig-Regel
    [non_consecutive] die Nachbarregel
    [cage] der Käfig
    [cage_without_sum] der Käfig
    [hidden_cage] der versteckte Käfig
    [sum] die Summe
    [little_killer] der kleine Killer
    [thermo] das Thermometer
    [slow_thermo] das langsame Thermometer
    [arrow] der Pfeil
    [pill_arrow] der Kapselpfeil
    [double_arrow] der Doppelpfeil
    [white_dot] der weiße Punkt
    [black_dot] der schwarze Punkt
    [difference] der Differenzpunkt
    [ratio] der Verhältnispunkt
    [all_dots_given] die Regel der vollständigen Punkte
    [all_white_dots_given] die Regel der vollständigen weißen Punkte
    [all_black_dots_given] die Regel der vollständigen schwarzen Punkte
    [all_xv_given] die Regel der vollständigen X und V
    [x] das X
    [v] das V
    [greater_than] das Größer-als-Zeichen
    [minimum] das Minimum
    [maximum] das Maximum
    [whisper] die Flüsterlinie
    [renban] die Renban-Linie
    [nabner] die Nabner-Linie
    [palindrome] das Palindrom
    [clone] der Klon
    [same_values] die Gruppe gleicher Zellen
    [between] die Zwischenlinie
    [lockout] die Sperrlinie
    [region_sum_line] die Gebietssummenlinie
    [zipper] die Reißverschlusslinie
    [equal_sums] die Gruppe gleicher Summen
    [weighted_sum] die gewichtete Summe
    [sum_line] die Summenlinie
    [sum_loop] die Summenschleife
    [modular] die Modulo-Linie
    [entropic] die Entropielinie
    [sandwich] das Sandwich
    [lunchbox] die Lunchbox
    [quadruple] das Quadrupel
    [contain_at_least] die Gruppe
    [contain_exactly] die Gruppe
    [odd] die Ungerade-Markierung
    [even] die Gerade-Markierung
    [one_of] die Einschränkung
    [skyscraper] der Hochhaus-Hinweis
    [hidden_skyscraper] der Hinweis auf ein verdecktes Hochhaus
    [x_sum] die X-Summe
    [numbered_room] das nummerierte Zimmer
    [row_indexer] der Zeilenindex
    [column_indexer] der Spaltenindex
    [box_indexer] der Blockindex
    [value_indexing] der Wertindex
    [rellik_cage] der Rellik-Käfig
    [equality_cage] der Gleichheitskäfig
    [look_and_say] der Zählkäfig
    [counting_circles] die Gruppe der Zählkreise
    [count_distinct] die Ziffernzählung
    [same_digits] die Menge gleicher Gruppen
    [global_entropy] die globale Entropieregel
    [global_mod] die globale Modulo-Regel
    [dutch_flatmates] die Regel der niederländischen Mitbewohner
    [anti_taxicab] die Antitaxi-Regel
    [full_rank] der Ranghinweis
    [full_rank_with_ties] der Ranghinweis
    [no_rank_ties] die Regel gegen gleiche Ränge
    [doppelganger] die Doppelgänger-Regel
    [table] die Tabelle
    [pair_table] die Paarlinie
    [all_pairs_table] die Paargruppe
    [regex] der reguläre Ausdruck
    [automaton] der Automat
    [and] die Regelgruppe
    [or] die Auswahl
   *[other] die Bedingung
}

constraint_rule = { $name } { $kind ->
    [all_different] erlaubt keine Ziffer doppelt
    [diagonals] erlaubt auf keiner langen Diagonale eine Ziffer doppelt
    [rising_diagonal] erlaubt keine Ziffer doppelt
    [falling_diagonal] erlaubt keine Ziffer doppelt
    [windoku] erlaubt in keinem Fenster eine Ziffer doppelt
    [non_consecutive] verbietet aufeinanderfolgende Ziffern in benachbarten Zellen
    [cage] hat die Summe { $value }
    [cage_without_sum] erlaubt keine Ziffer doppelt
    [sum] ist { $value }
    [little_killer] hat auf seiner Diagonale die Summe { $value }
    [thermo] steigt von seinem Kolben aus
    [slow_thermo] fällt von seinem Kolben aus nie
    [arrow] hat die Summe seines Schafts in seinem Kreis
    [pill_arrow] hat die Summe seines Schafts als Zahl in seiner Kapsel
    [double_arrow] hat in seinen Enden dieselbe Summe wie dazwischen
    [white_dot] verbindet zwei aufeinanderfolgende Ziffern
    [black_dot] verbindet eine Ziffer und ihr Doppeltes
    [difference] verbindet zwei Ziffern mit der Differenz { $value }
    [ratio] verbindet eine Ziffer und ihr { $value }-Faches
    [all_dots_given] besagt, dass Nachbarn ohne Punkt weder aufeinanderfolgen noch eine Ziffer und ihr
        Doppeltes sind
    [all_white_dots_given] besagt, dass Nachbarn ohne Punkt nicht aufeinanderfolgen
    [all_black_dots_given] besagt, dass Nachbarn ohne Punkt nicht eine Ziffer und ihr Doppeltes sind
    [all_xv_given] besagt, dass Nachbarn ohne Zeichen weder 10 noch 5 ergeben
    [x] verbindet zwei Ziffern mit der Summe 10
    [v] verbindet zwei Ziffern mit der Summe 5
    [greater_than] ordnet zwei Zellen
    [minimum] ist kleiner als die Zellen darum
    [maximum] ist größer als die Zellen darum
    [whisper] verlangt von Zelle zu Zelle eine Differenz von mindestens { $value }
    [renban] enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge
    [nabner] enthält keine zwei Ziffern, die gleich sind oder aufeinanderfolgen
    [palindrome] liest sich von beiden Enden gleich
    [clone] hat in beiden Formen Zelle für Zelle dieselben Ziffern
    [same_values] enthält überall dieselbe Ziffer
    [between] hat innen nur Ziffern, die echt zwischen denen ihrer Enden liegen
    [lockout] hat Enden mit einer Differenz von mindestens { $value } und innen nur Ziffern außerhalb ihres
        Bereichs
    [region_sum_line] hat in jedem Gebiet, das sie durchläuft, dieselbe Summe
    [zipper] hat für alle gespiegelten Zellenpaare dieselbe Summe, die in ihrer Mitte steht, falls sie eine
        hat
    [equal_sums] hat in jedem ihrer Teile dieselbe Summe
    [weighted_sum] ergibt { $value }
    [sum_line] muss in Stücke mit je der Summe { $value } zerfallen
    [sum_loop] muss in Stücke mit je der Summe { $value } zerfallen
    [modular] hat in je { $value } Zellen nacheinander jeden Rest bei Division durch { $value }, sodass sich
        die Reste reihum wiederholen
    [entropic] hat in je drei Zellen nacheinander eine niedrige, eine mittlere und eine hohe Ziffer, sodass
        jede dritte Zelle zur selben Klasse gehört
    [sandwich] hat zwischen seiner { $low } und seiner { $high } die Summe { $value }
    [lunchbox] hat zwischen ihrer kleinsten und ihrer größten Ziffer die Summe { $value }
    [quadruple] muss { $digits } enthalten
    [contain_at_least] muss { $digits } enthalten
    [contain_exactly] enthält { $digits }, jeweils genau so oft wie genannt
    [odd] erlaubt nur ungerade Ziffern
    [even] erlaubt nur gerade Ziffern
    [one_of] erlaubt nur { $digits }
    [skyscraper] sieht genau { $value } der Ziffern, da eine höhere die niedrigeren dahinter verdeckt
    [hidden_skyscraper] macht { $value } zur ersten Ziffer, vor der eine höhere steht
    [x_sum] ergibt { $value } in so vielen Zellen, wie ihre erste Ziffer angibt
    [numbered_room] hat seine { $value } an der Stelle, die seine erste Ziffer angibt
    [row_indexer] gibt in jeder seiner Zellen an, in welcher Zeile ihre Spalte die Nummer ihrer eigenen
        Zeile enthält
    [column_indexer] gibt in jeder seiner Zellen an, in welcher Spalte ihre Zeile die Nummer ihrer eigenen
        Spalte enthält
    [box_indexer] gibt in jeder seiner Zellen an, wo ihr Gebiet die Nummer ihrer eigenen Stelle enthält
    [value_indexing] wiederholt seine erste Ziffer so viele Zellen nach der zweiten, wie diese angibt
    [rellik_cage] enthält keine Ziffern, die zusammen { $value } ergeben
    [equality_cage] hat so viele ungerade wie gerade Ziffern und so viele niedrige wie hohe
    [look_and_say] enthält jede Ziffer seines Hinweises so oft, wie dieser angibt
    [counting_circles] enthält jede ihrer Ziffern so oft, wie diese Ziffer angibt
    [count_distinct] gibt in ihrer ersten Zelle an, wie viele verschiedene Ziffern die übrigen enthalten
    [same_digits] hat in jeder ihrer { $value } Gruppen dieselben Ziffern
    [global_entropy] verlangt in jedem 2×2-Feld eine niedrige, eine mittlere und eine hohe Ziffer
    [global_mod] verlangt in jedem 2×2-Feld jeden Rest bei Division durch 3
    [dutch_flatmates] verlangt über jeder mittleren Ziffer die kleinste oder darunter die größte
    [anti_taxicab] verbietet zwei gleiche Ziffern im Abstand so vieler Schritte, wie die Ziffer angibt
    [full_rank] gibt seiner Linie den Platz { $value } unter allen Zeilen und Spalten, in beiden Richtungen
        als Zahlen gelesen
    [full_rank_with_ties] gibt seiner Linie den Platz { $value } unter allen Zeilen und Spalten, in beiden
        Richtungen als Zahlen gelesen
    [no_rank_ties] verbietet zwei Zeilen oder Spalten, die in irgendeiner Richtung dieselbe Zahl ergeben
    [doppelganger] setzt in jede Zeile, Spalte und Region eine 0 und in diese Zellen der Reihe nach die Ziffer, die
        dort fehlt. Einheiten derselben Art fehlen verschiedene Ziffern, ebenso denen, die sich in einer 0 treffen
    [table] erlaubt nur die Ziffernfolgen, die sie nennt
    [pair_table] erlaubt von Zelle zu Zelle nur die genannten Paare
    [all_pairs_table] erlaubt in je zwei ihrer Zellen nur die genannten Paare
    [regex] muss auf die Ziffern seiner Linie passen
    [automaton] muss die Ziffern seiner Linie annehmen
    [and] verlangt, dass alle ihre Regeln gelten
    [or] verlangt, dass mindestens eine ihrer Regeln gilt
   *[other] muss gelten
}.

constraint_house = { $kind ->
    [falling_diagonal] der fallenden Diagonale
    [rising_diagonal] der steigenden Diagonale
    [windoku] Fenster { $number }
    [disjoint_groups] der disjunkten Gruppe { $number }
   *[other] Zusatzgebiet { $number }
}
