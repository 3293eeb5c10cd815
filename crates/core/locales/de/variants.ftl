### The steps of variants. Model-translated.
###
### $unit follows "in" or "von", in the dative. $noun and $name are in the nominative.

## Names and clauses

constraint_at = { $noun } bei { $cell }
constraint_between = { $noun } zwischen { $first } und { $second }
constraint_along = { $noun } von { $first } bis { $last }
constraint_keeps_apart = Dabei gilt: { $name } verbietet gleiche Ziffern in { $pairs }.
cell_and_cell = { $first }/{ $second }
house_region = Gebiet { $number }
house_in_grid = { $unit } von Gitter { $grid }
house_whole_board = dem Gitter
so_that = Also gilt: { $result }.
cells_must_be = { $cells } { $cells_count ->
    [1] muss
   *[other] müssen
} { $digits } sein
cell_has_only = für { $cell } bleibt nur { $digits }
cell_is_not = { $cell } ist nicht { $digit }

## The classic techniques

house_last_cell_nudge = Sieh nach, was in { $unit } noch fehlt.
house_last_cell = { $cell } ist die letzte leere Zelle in { $unit }, und dort fehlt nur die { $digit }.
house_single_nudge = Suche eine Ziffer, die in { $unit } nur einen Platz hat.
house_single = In { $unit } kann nur { $cell } eine { $digit } enthalten.
cell_single_nudge = Suche in { $unit } eine Zelle, für die nur eine Ziffer bleibt.
cell_single = Für { $cell } sind alle Ziffern außer { $digit } ausgeschlossen, also steht dort die { $digit }.
house_locked_nudge = Suche in { $unit } eine Ziffer, deren Plätze alle in einer anderen Linie oder einem
    anderen Gebiet liegen.
house_peers_nudge = Suche in { $unit } eine Ziffer, deren Plätze alle dieselbe andere Zelle sehen.
house_places = In { $unit } muss die { $digit } in { $cells } stehen.
house_locked = Diese Zellen liegen alle in { $unit }, also gilt: { $result }.
house_hidden_nudge = Suche in { $unit } { $count } Ziffern, die nur in { $count } Zellen passen.
house_hidden = In { $unit } passen die Ziffern { $digits } nur in { $cells }. Sie füllen diese { $count }
    Zellen, also gilt: { $result }.
house_naked_nudge = Suche im Umfeld von { $unit } { $count } Zellen, die zusammen nur { $count } Ziffern
    haben.
house_naked = { $cells } sehen einander und haben zusammen nur { $digits }, also verbrauchen sie diese
    { $count } Ziffern.
house_technique_nudge = Beginne in { $unit }. Dort hilft { $technique }.
house_fish = In { $bases } liegt jeder Platz der { $digit } in { $covers }. Also liefern die ersten { $count } jede
    { $digit } der anderen { $count }, und es gilt: { $result }.
house_wing = { $pivot } ist { $digits }. Bei { $x } ist { $first } die { $z }, und bei { $y } ist
    { $second } die { $z }. Also ist { $holders } die { $z }.

## Chains

link_by_rule_nudge = Suche eine Kette, die in { $unit } beginnt und durch eine Bedingung führt.
link_start = Angenommen, { $cell } ist nicht { $digit }.
link_in_cell = Dann gilt: { $fact }, der einzige andere Kandidat.
link_in_house = Dann gilt: { $fact }, der einzige andere Platz in { $unit }.
link_by_sight = Also gilt: { $fact }.
link_by_rule = Also gilt: { $fact }, denn { $name } lässt nicht beides zu.
link_ends = Also gilt: { $first } oder { $last }.
link_end_by_rule = Gilt „{ $end }“, so schließt { $name } „{ $fact }“ aus.
link_either_way = In beiden Fällen gilt: { $result }.

## One constraint

rule_nudge = Sieh nach, was { $noun } in { $unit } zulässt.
rule_partners = { $facts }, womit für { $cell } nur { $digits } bleibt.
rule_needs = Mit { $digits } in { $cell } müsste { $other } { $partners } sein, was nicht geht.
rule_again = { $name } gilt auch hier.
rule_lacks = Es { $digits_count ->
    [1] fehlt
   *[other] fehlen
} noch { $digits }, wofür nur { $cells } infrage { $cells_count ->
    [1] kommt
   *[other] kommen
}.
rule_example = Eine { $digit } in { $cell } etwa erzwänge die { $forced } in { $first } und { $second }, die
    einander sehen.
rule_given = { $facts }.
rule_no_partner = Keine Ziffer kann der Partner von { $digits } sein.
rule_order = Das heißt: { $formula }.
rule_counting_up = Aufwärts gezählt sind { $cells } mindestens { $digits }.
rule_counting_down = Abwärts gezählt sind { $cells } höchstens { $digits }.
rule_fillings = Mit den verbliebenen Kandidaten bleibt für { $cells } nur { $fillings }{ $cells_count ->
    [1] {""}
   *[other] , in dieser Reihenfolge
}.
rule_digit_sets = Die Zellen können nur { $sets } enthalten.
rule_sandwich_lengths = Die Zahl der Zellen zwischen der { $low } und der { $high } kann nur { $lengths }
    sein.
rule_sandwich_ends = Damit stehen die { $low } und die { $high } in irgendeiner Reihenfolge in { $pairs }.
rule_tried = Probiert man die Belegungen mit den Kandidaten durch, so gilt: { $result }.
rule_unmet = Keine Wahl der verbliebenen Kandidaten erfüllt das.
rule_implied_house = { $name } verlangt auch in { $cells } jede Ziffer einmal: Sie sind das, was neben
    ganzen Fenstern von ihren Zeilen und Spalten bleibt.
leftovers_nudge = Sieh nach, welche Gebiete größtenteils in { $lines } liegen und welche Zellen übrig bleiben.
leftovers = In { $lines } stehen dieselben Ziffern wie in { $regions }. Ohne die gemeinsamen Zellen
    { $inside_count ->
    [1] enthält
   *[other] enthalten
} { $inside } dieselben Ziffern wie { $outside }.
leftovers_lack = In { $cells } ist kein Platz für { $digits }.
leftovers_have = { $cells } { $cells_count ->
    [1] enthält
   *[other] enthalten
} { $digits }, wofür es auf der anderen Seite nur einen Platz gibt.

## Sums

sum_of_houses_nudge = Vergleiche die Gesamtsumme in { $units } mit den Summen, die dort gegeben sind.
sum_of_houses = Die Ziffern in { $units } ergeben { $total }.
sum_of_cages = { $are_cages ->
    [yes] { $cells_count ->
        [1] Der Käfig
       *[other] Die Käfige
    }
   *[no] { $cells_count ->
        [1] Die Summe
       *[other] Die Summen
    }
} bei { $cells } { $cells_count ->
    [1] ergibt
   *[other] ergeben
} { $total }.
sum_left_over = Der Unterschied liegt in den Zellen, die nur zu einer Seite gehören: { $formula }.
sum_rest_of_cage = Für seinen Rest bleibt { $formula }.
sum_open = Mit den schon gesetzten Ziffern gilt { $formula }.
sum_combinations = { $has_marks ->
    [yes] Aus den Kandidaten dieser Zellen
   *[no] Ohne doppelte Ziffer
} geht das nur als { $sets }.
sum_no_combination = Keine Kombination aus den Kandidaten dieser Zellen enthält { $digits }.
sum_is_at_least = { $formula } ist mindestens { $total }
sum_is_at_most = { $formula } ist höchstens { $total }
sum_limit = { $facts }, also gilt: { $limit }.
sum_likewise = Dasselbe gilt für { $cells }.
sum_is_odd = { $cells } { $cells_count ->
    [1] ist
   *[other] sind
} ungerade
sum_is_even = { $cells } { $cells_count ->
    [1] ist
   *[other] sind
} gerade
sum_cannot_make = Mit { $digits } in { $cell } wäre { $formula } gleich { $totals }, was die Kandidaten ohne
    Konflikt nicht ergeben.

## A constraint and its surroundings

required_nudge = Suche im Umfeld von { $unit } eine Ziffer, die { $noun } enthalten muss.
required_in = Jede Belegung hat eine { $digit } in { $cells }.
overlap_nudge = Suche in { $unit } eine Ziffer, die { $noun } liefern muss.
overlap_combinations = Die Kombinationen mit einer { $digit } sind { $sets }.
overlap_uses = Probiert man alle Belegungen mit der { $digit } in einer dieser Zellen durch, so gilt: { $result }.
holder_sets = { $cells } { $cells_count ->
    [1] enthält { $sets }
   *[other] enthalten { $sets }, in irgendeiner Reihenfolge
}.
killer_set_nudge = Suche in { $unit } { $count } Bedingungen oder Zellen, die jeweils eine von denselben
    { $count } Ziffern brauchen.
killer_set = Diese { $count } brauchen jeweils { $digits }, also verbrauchen sie zusammen diese Ziffern in
    { $unit }, und es gilt: { $result }.
comparison = Alle liegen in { $unit }, also ließe { $sets } in { $cells } nichts für { $others } übrig. Also
    gilt: { $result }.

## What if

what_if_nudge = Nimm in { $unit } eine Ziffer an und verfolge sie, bis etwas nicht mehr aufgeht.
what_if_start = Angenommen, { $cell } ist { $digit }, und die Zellen, die sie sehen, sind es nicht.
what_if_inner = Die Annahme, dass { $cell } die { $digit } ist, führt auf einem hier nicht ausgeführten Weg
    zum Widerspruch.
what_if_empty_cell = Nun hat { $cell } keinen Kandidaten mehr.
what_if_no_place = Nun ist in { $unit } kein Platz mehr für eine { $digit }.
what_if_end = Also kann { $cell } nicht { $digit } sein.

## Techniques

technique_cage_combinations = Käfigkombinationen
    .definition = Ein Käfig verliert die Ziffern, die in keiner Auswahl seiner Kandidaten mit seiner Summe vorkommen.
