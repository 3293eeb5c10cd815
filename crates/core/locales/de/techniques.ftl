### German, translated by a model. The English files explain the variables.
### .one is in the accusative.

technique_full_house = Full House
    .definition = Eine Zeile, eine Spalte oder ein Block hat eine leere Zelle, in die die einzige fehlende Ziffer gehört.

technique_hidden_single = versteckter Einer
    .definition = Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block nur noch einen Platz und gehört daher dorthin.

technique_direct_pointing = direktes Zeigen
    .definition = Die Plätze einer Ziffer in einem Block liegen auf einer Linie, sodass ihr in einem anderen Block nur ein Platz bleibt.

technique_direct_hidden_pair = direktes verstecktes Paar
    .definition = Zwei Ziffern passen nur in zwei Zellen einer Zeile, einer Spalte oder eines Blocks, sodass einer dritten dort nur ein Platz bleibt.

technique_naked_single = nackter Einer
    .definition = Für eine Zelle bleibt nur eine Ziffer, also gehört sie hinein.

technique_direct_hidden_triple = direktes verstecktes Tripel
    .definition = Drei Ziffern passen nur in drei Zellen einer Zeile, einer Spalte oder eines Blocks, sodass einer vierten dort nur ein Platz bleibt.

technique_pointing = Zeigen
    .definition = Die Plätze einer Ziffer in einem Block liegen alle in einer Zeile oder Spalte, sodass der Rest dieser Linie die Ziffer verliert.

technique_claiming = Beanspruchen
    .definition = Die Plätze einer Ziffer in einer Zeile oder Spalte liegen alle in einem Block, sodass der Rest dieses Blocks die Ziffer verliert.

technique_naked_pair = nacktes Paar
    .one = ein nacktes Paar
    .definition = Zwei Zellen einer Zeile, einer Spalte oder eines Blocks haben zusammen nur zwei Ziffern, sodass die übrigen Zellen dort diese Ziffern verlieren.

technique_x_wing = X-Wing
    .one = einen X-Wing
    .definition = Die Plätze einer Ziffer in zwei Zeilen liegen in zwei Spalten oder umgekehrt, sodass der Rest dieser kreuzenden Linien die Ziffer verliert.

technique_hidden_pair = verstecktes Paar
    .one = ein verstecktes Paar
    .definition = Zwei Ziffern passen nur in zwei Zellen einer Zeile, einer Spalte oder eines Blocks, sodass diese Zellen alle anderen Ziffern verlieren.

technique_naked_triple = nacktes Tripel
    .one = ein nacktes Tripel
    .definition = Drei Zellen einer Zeile, einer Spalte oder eines Blocks haben zusammen nur drei Ziffern, sodass die übrigen Zellen dort diese Ziffern verlieren.

technique_swordfish = Schwertfisch
    .one = einen Schwertfisch
    .definition = Die Plätze einer Ziffer in drei Zeilen liegen in drei Spalten oder umgekehrt, sodass der Rest dieser kreuzenden Linien die Ziffer verliert.

technique_hidden_triple = verstecktes Tripel
    .one = ein verstecktes Tripel
    .definition = Drei Ziffern passen nur in drei Zellen einer Zeile, einer Spalte oder eines Blocks, sodass diese Zellen alle anderen Ziffern verlieren.

technique_remote_pair = entferntes Paar
    .one = ein entferntes Paar
    .definition = In einer Kette von Zellen mit denselben zwei Kandidaten wechseln sich die Ziffern ab, sodass eine Zelle, die zwei entgegengesetzte sieht, beide verliert.

technique_skyscraper = Wolkenkratzer
    .one = einen Wolkenkratzer
    .definition = Zwei parallele Linien haben je zwei Plätze für eine Ziffer, von denen je einer auf einer gemeinsamen Linie liegt, sodass eines der anderen Enden die Ziffer enthält.

technique_two_string_kite = Drachen
    .one = einen Drachen
    .definition = Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, von denen je einer im selben Block liegt, sodass eines der anderen Enden die Ziffer enthält.

technique_xy_wing = XY-Wing
    .one = einen XY-Wing
    .definition = Welchen ihrer zwei Kandidaten eine Zelle auch nimmt, eine von zwei Zellen, die sie sieht, erhält eine dritte Ziffer, die alle Zellen verlieren, die beide sehen.

technique_xyz_wing = XYZ-Wing
    .one = einen XYZ-Wing
    .definition = Eine Zelle mit drei Kandidaten oder eine von zwei Zellen, die sie sieht, erhält eine bestimmte Ziffer, die alle Zellen verlieren, die alle drei sehen.

technique_w_wing = W-Wing
    .definition = Zwei Zellen mit denselben zwei Kandidaten können nicht beide den ersten nehmen, sodass Zellen, die beide sehen, den zweiten verlieren.

technique_empty_rectangle = leeres Rechteck
    .definition = Die Plätze einer Ziffer in einem Block liegen auf einer Zeile und einer Spalte, was sie zusammen mit einer Linie, die zwei Plätze für sie hat, aus einer Zelle ausschließt.

technique_finned_x_wing = X-Wing mit Flosse
    .one = einen X-Wing mit Flosse
    .definition = Die Plätze einer Ziffer auf zwei Linien liegen bis auf einige in einem Block auf zwei kreuzenden Linien, sodass die anderen Zellen dieses Blocks auf den kreuzenden Linien die Ziffer verlieren.

technique_sashimi_x_wing = Sashimi-X-Wing
    .one = einen Sashimi-X-Wing
    .definition = Ein X-Wing mit Flosse, bei dem eine der zwei Linien außer den überzähligen nur einen Platz für die Ziffer hat.

technique_simple_colouring = einfaches Färben
    .definition = Wo eine Ziffer in einer Zeile, einer Spalte oder einem Block nur zwei Plätze hat, erhalten diese verschiedene Farben, und alle Zellen einer Farbe enthalten die Ziffer.

technique_multi_colouring = mehrfaches Färben
    .definition = Eine Ziffer hat zwei getrennt gefärbte Netze, von denen sich zwei Farben sehen, sodass eine der beiden Gegenfarben die Ziffer enthält.

technique_unique_rectangle = eindeutiges Rechteck
    .one = ein eindeutiges Rechteck
    .definition = Vier Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken dürfen nicht auf dieselben zwei Ziffern beschränkt bleiben, weil das Rätsel sonst zwei Lösungen hätte.

technique_unique_loop = eindeutige Schleife
    .one = eine eindeutige Schleife
    .definition = Eine Schleife aus sechs oder mehr Zellen darf nicht auf dieselben zwei Ziffern beschränkt bleiben, weil das Rätsel sonst zwei Lösungen hätte.

technique_hidden_rectangle = verstecktes Rechteck
    .definition = Eine Ecke eines Rechtecks verliert eine Ziffer, die alle vier Ecken auf zwei vertauschbare Ziffern festlegen würde.

technique_avoidable_rectangle = vermeidbares Rechteck
    .definition = Ein Rechteck in zwei Blöcken ohne Vorgabe darf am Ende nicht nur zwei Ziffern enthalten, weil ihr Tausch eine zweite Lösung ergäbe.

technique_naked_quad = nacktes Quadrupel
    .one = ein nacktes Quadrupel
    .definition = Vier Zellen einer Zeile, einer Spalte oder eines Blocks haben zusammen nur vier Ziffern, sodass die übrigen Zellen dort diese Ziffern verlieren.

technique_jellyfish = Qualle
    .one = eine Qualle
    .definition = Die Plätze einer Ziffer in vier Zeilen liegen in vier Spalten oder umgekehrt, sodass der Rest dieser kreuzenden Linien die Ziffer verliert.

technique_hidden_quad = verstecktes Quadrupel
    .one = ein verstecktes Quadrupel
    .definition = Vier Ziffern passen nur in vier Zellen einer Zeile, einer Spalte oder eines Blocks, sodass diese Zellen alle anderen Ziffern verlieren.

technique_bug = Bivalue Universal Grave
    .definition = Die leeren Zellen dürfen nicht alle zwei Kandidaten behalten, die überall genau zwei Plätze haben, sodass ein überzähliger Kandidat richtig ist.

technique_finned_swordfish = Schwertfisch mit Flosse
    .one = einen Schwertfisch mit Flosse
    .definition = Die Plätze einer Ziffer auf drei Linien liegen bis auf einige in einem Block auf drei kreuzenden Linien, sodass die anderen Zellen dieses Blocks auf den kreuzenden Linien die Ziffer verlieren.

technique_sashimi_swordfish = Sashimi-Schwertfisch
    .one = einen Sashimi-Schwertfisch
    .definition = Ein Schwertfisch mit Flosse, bei dem eine der drei Linien außer den überzähligen nur einen Platz für die Ziffer hat.

technique_xy_chain = XY-Kette
    .one = eine XY-Kette
    .definition = Zellen mit zwei Kandidaten erzwingen einander der Reihe nach, sodass ein Ende der Kette eine Ziffer enthält, die alle Zellen verlieren, die beide Enden sehen.

technique_finned_jellyfish = Qualle mit Flosse
    .one = eine Qualle mit Flosse
    .definition = Die Plätze einer Ziffer auf vier Linien liegen bis auf einige in einem Block auf vier kreuzenden Linien, sodass die anderen Zellen dieses Blocks auf den kreuzenden Linien die Ziffer verlieren.

technique_sashimi_jellyfish = Sashimi-Qualle
    .one = eine Sashimi-Qualle
    .definition = Eine Qualle mit Flosse, bei der eine der vier Linien außer den überzähligen nur einen Platz für die Ziffer hat.

technique_sue_de_coq = Sue de Coq
    .definition = Einige Zellen einer Linie und eines Blocks haben so viele Ziffern wie Zellen, von denen sich keine wiederholen kann, sodass die übrigen Zellen dort diese Ziffern verlieren.

technique_aligned_pair_exclusion = Paarausschluss
    .one = einen Paarausschluss
    .definition = Ein Kandidat entfällt, wenn jede Belegung zweier Zellen mit ihm einer anderen Zelle keine Ziffer lässt.

technique_als_xz = ALS-XZ
    .definition = Zwei Gruppen von Zellen haben je eine Ziffer übrig und können nicht beide eine bestimmte Ziffer verwenden, sodass eine von ihnen eine andere gemeinsame Ziffer braucht.

technique_x_cycle = X-Zyklus
    .one = einen X-Zyklus
    .definition = Die Plätze einer Ziffer bilden eine Schleife, in der jeder zweite richtig ist, sodass Zellen, die zwei Nachbarn der Schleife sehen, die Ziffer verlieren.

technique_y_cycle = Y-Zyklus
    .one = einen Y-Zyklus
    .definition = Zellen mit zwei Kandidaten bilden eine Schleife mit nur zwei Belegungen, und ein Kandidat, den beide ausschließen, entfällt.

technique_x_chain = X-Kette
    .one = eine X-Kette
    .definition = Folgt man den Plätzen einer einzigen Ziffer, widerlegt sich eine Annahme selbst.

technique_continuous_loop = geschlossene Schleife
    .one = eine geschlossene Schleife
    .definition = Kandidaten bilden eine Schleife, in der jeder zweite richtig ist, und ein Kandidat, den beide Möglichkeiten ausschließen, entfällt.

technique_alternating_inference_chain = alternierende Folgerungskette
    .one = eine alternierende Folgerungskette
    .definition = Ist der erste Kandidat einer Kette falsch, so ist ihr letzter richtig, sodass ein Kandidat entfällt, der sich mit beiden Enden nicht verträgt.

technique_grouped_chain = alternierende Folgerungskette mit Gruppen
    .one = eine alternierende Folgerungskette mit Gruppen
    .definition = Ist der Anfang einer Kette falsch, so ist ihr Ende richtig, wobei die Plätze einer Ziffer auf einer Linie eines Blocks als ein Glied zählen dürfen.

technique_franken_fish = Franken-Fisch
    .one = einen Franken-Fisch
    .definition = Die Plätze einer Ziffer in einigen Linien und Blöcken liegen in ebenso vielen anderen Linien und Blöcken, sodass deren Rest die Ziffer verliert.

technique_als_xy_wing = ALS-XY-Wing
    .one = einen ALS-XY-Wing
    .definition = Drei Gruppen von Zellen haben je eine Ziffer übrig, und die mittlere zwingt eine der beiden anderen zu einer Ziffer, die diese gemeinsam haben.

technique_als_chain = ALS-Kette
    .one = eine ALS-Kette
    .definition = Gruppen von Zellen mit je einer überzähligen Ziffer erzwingen einander der Reihe nach, sodass die erste oder die letzte eine gemeinsame Ziffer braucht.

technique_death_blossom = Death Blossom
    .definition = Jeder Kandidat einer Zelle zwingt eine Gruppe von Zellen zu derselben Ziffer, sodass Zellen, die alle ihre Plätze in diesen Gruppen sehen, sie verlieren.

technique_forcing_chain = Zwangskette
    .one = eine Zwangskette
    .definition = Eine Annahme wird von Zelle zu Zelle verfolgt, bis sie sich selbst widerspricht.

technique_aligned_triplet_exclusion = Tripelausschluss
    .one = einen Tripelausschluss
    .definition = Ein Kandidat entfällt, wenn jede Belegung dreier Zellen mit ihm einer anderen Zelle keine Ziffer lässt.

technique_nishio = Nishio
    .one = ein Nishio
    .definition = Setzt man eine Ziffer und verfolgt nur diese, bleibt in einer Zeile, einer Spalte oder einem Block kein Platz für sie.

technique_cell_forcing_chain = Zellen-Zwangskette
    .one = eine Zellen-Zwangskette
    .definition = Jeder Kandidat einer Zelle führt zum selben Ergebnis, das daher richtig ist.

technique_region_forcing_chain = Bereichs-Zwangskette
    .one = eine Bereichs-Zwangskette
    .definition = Jeder Platz einer Ziffer in einer Zeile, einer Spalte oder einem Block führt zum selben Ergebnis, das daher richtig ist.

technique_dynamic_forcing_chain = dynamische Zwangskette
    .one = eine dynamische Zwangskette
    .definition = Eine Annahme wird mit all ihren bisherigen Folgen zusammen verfolgt, bis ein Ergebnis feststeht.

technique_dynamic_forcing_chain_plus = dynamische Zwangskette mit Mustern
    .one = eine dynamische Zwangskette mit Mustern
    .definition = Eine Annahme wird mithilfe von Paaren, Zeigen, Beanspruchen und X-Wings verfolgt, bis ein Ergebnis feststeht.

technique_nested_forcing_chain = verschachtelte Zwangskette
    .one = eine verschachtelte Zwangskette
    .definition = Eine Annahme wird mithilfe weiterer Ketten in ihrem Inneren verfolgt, bis ein Ergebnis feststeht.

technique_last_cell = letzte Zelle
    .definition = Ein Käfig hat eine leere Zelle, in die seine Summe abzüglich seiner anderen Ziffern gehört.

technique_single_combination = einzige Kombination
    .definition = Nur eine Menge von Ziffern ergibt die Summe eines Käfigs, sodass seine Zellen alle anderen Ziffern verlieren.

technique_rule_of_45 = 45er-Regel
    .definition = Ganze Käfige decken einige Zeilen, Spalten oder Blöcke bis auf eine Zelle ab, deren Ziffer sich aus den bekannten Summen ergibt.

technique_required_digit = nötige Ziffer
    .definition = Jede Belegung eines Käfigs oder einer anderen Bedingung verwendet eine bestimmte Ziffer, sodass Zellen, die alle ihre Plätze dort sehen, sie verlieren.

technique_bounds = Schranken
    .definition = Der kleinste und der größte Gesamtwert der anderen Zellen einer Summe begrenzen, was eine Zelle enthalten kann.

technique_cage_splitting = Käfigteilung
    .definition = Die Summen von Zeilen, Spalten oder Blöcken ergeben die Summe eines Teils eines Käfigs und damit auch die des anderen Teils.

technique_hidden_cage = versteckter Käfig
    .definition = Die Zellen, die ganze Käfige in einigen Zeilen, Spalten oder Blöcken übrig lassen, haben eine bekannte Summe und wirken wie ein Käfig.

technique_innie_outie_difference = Innen-Außen-Differenz
    .definition = Die übrigen Zellen innerhalb einiger Zeilen, Spalten oder Blöcke unterscheiden sich um einen bekannten Betrag von denen, die herausragen.

technique_cage_house_overlap = Überlappung von Käfig und Bereich
    .definition = Eine Zeile, eine Spalte oder ein Block hat Plätze für eine Ziffer nur in einem Käfig, der diese Ziffer daher verwenden muss.

technique_hard_combinations = schwierige Kombinationen
    .definition = Ein Kandidat entfällt, wenn mit ihm keine Kombination seines Käfigs zu den Kandidaten der Käfigzellen passt.

technique_killer_pair = Killer-Paar
    .definition = Zwei Käfige, andere Bedingungen oder Zellen brauchen je eine derselben zwei Ziffern, sodass der Rest ihrer Zeile, ihrer Spalte oder ihres Blocks beide verliert.

technique_killer_triple = Killer-Tripel
    .definition = Drei Käfige, andere Bedingungen oder Zellen brauchen je eine derselben drei Ziffern, sodass der Rest ihrer Zeile, ihrer Spalte oder ihres Blocks alle drei verliert.

technique_parity = Parität
    .definition = Die bekannten Summen entscheiden, ob eine Zelle gerade oder ungerade ist.

technique_cage_comparison = Käfigvergleich
    .definition = Eine Kombination eines Käfigs oder einer anderen Bedingung entfällt, weil sie einer zweiten keine ließe.

technique_cage_chain = Kette durch Bedingungen
    .definition = Eines der beiden Enden einer Kette ist wahr, und ein Glied führt durch einen Käfig oder eine andere Bedingung.

technique_common_peers = gemeinsame Nachbarn
    .definition = Eine Zelle, die jeden Platz einer Ziffer in einer Zeile, Spalte oder Region sieht, verliert diese Ziffer.

technique_double_pointing = doppeltes Zeigen
    .definition = Die Plätze einer Ziffer in zwei Regionen liegen auf zwei Linien, sodass der Rest dieser Linien die Ziffer verliert.

technique_double_claiming = doppeltes Beanspruchen
    .definition = Die Plätze einer Ziffer auf zwei Linien liegen in zwei Regionen, sodass der Rest dieser Regionen die Ziffer verliert.

technique_law_of_leftovers = Gesetz der Reste
    .definition = Wo Regionen ein Band von Zeilen oder Spalten fast abdecken, enthalten die herausragenden Zellen dieselben Ziffern wie die hineinragenden.

technique_no_way_to_fill = keine passende Belegung
    .definition = Ein Kandidat entfällt, wenn keine Belegung einer seiner Bedingungen ihn verwendet.

technique_what_if = was wäre, wenn
    .definition = Ein Kandidat entfällt, wenn seine Annahme zu einem Widerspruch führt.

technique_unknown = unbekannte Technik
    .definition = Diese Version kennt die Technik nicht.
