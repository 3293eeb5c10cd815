### The techniques: each title, as it stands in a sentence, and a definition of one sentence.
### Those that other messages name also have .one, the title as it follows "Look for".

technique_full_house = full house
    .definition = A row, column or box has one empty cell, which takes the one digit that is missing.

technique_hidden_single = hidden single
    .definition = A digit has only one place left in a row, column or box, so it goes there.

technique_direct_pointing = direct pointing
    .definition = A digit's places in a box lie in one line, which leaves the digit only one place in another box.

technique_direct_hidden_pair = direct hidden pair
    .definition = Two digits fit only in two cells of a row, column or box, which leaves a third digit only one place there.

technique_naked_single = naked single
    .definition = Only one digit is left for a cell, so the cell takes it.

technique_direct_hidden_triple = direct hidden triple
    .definition = Three digits fit only in three cells of a row, column or box, which leaves a fourth digit only one place there.

technique_pointing = pointing
    .definition = A digit's places in a box all lie in one row or column, so the rest of that line loses the digit.

technique_claiming = claiming
    .definition = A digit's places in a row or column all lie in one box, so the rest of that box loses the digit.

technique_naked_pair = naked pair
    .one = a naked pair
    .definition = Two cells of a row, column or box have only two digits between them, so its other cells lose those digits.

technique_x_wing = X-wing
    .one = an X-wing
    .definition = A digit's places in two rows lie in two columns, or the other way round, so the rest of those crossing lines loses the digit.

technique_hidden_pair = hidden pair
    .one = a hidden pair
    .definition = Two digits fit only in two cells of a row, column or box, so those cells lose all other digits.

technique_naked_triple = naked triple
    .one = a naked triple
    .definition = Three cells of a row, column or box have only three digits between them, so its other cells lose those digits.

technique_swordfish = swordfish
    .one = a swordfish
    .definition = A digit's places in three rows lie in three columns, or the other way round, so the rest of those crossing lines loses the digit.

technique_hidden_triple = hidden triple
    .one = a hidden triple
    .definition = Three digits fit only in three cells of a row, column or box, so those cells lose all other digits.

technique_remote_pair = remote pair
    .one = a remote pair
    .definition = Along a chain of cells with the same two candidates the digits take turns, so a cell that sees two opposite ones loses both.

technique_skyscraper = skyscraper
    .one = a skyscraper
    .definition = Two parallel lines each have two places for a digit, and one end of each shares a line, so one of the other ends holds the digit.

technique_two_string_kite = two-string kite
    .one = a two-string kite
    .definition = A row and a column each have two places for a digit, and one end of each shares a box, so one of the other ends holds the digit.

technique_xy_wing = XY-wing
    .one = an XY-wing
    .definition = Whichever of its two candidates a cell takes, one of two cells that it sees must take a third digit, which cells that see both lose.

technique_xyz_wing = XYZ-wing
    .one = an XYZ-wing
    .definition = A cell with three candidates, or one of two cells that it sees, must take a certain digit, which cells that see all three lose.

technique_w_wing = W-wing
    .definition = Two cells with the same two candidates cannot both take the first, so cells that see both lose the second.

technique_empty_rectangle = empty rectangle
    .definition = A digit's places in a box lie on one row and one column, which together with a line that has two places for it rules the digit out of a cell.

technique_finned_x_wing = finned X-wing
    .one = a finned X-wing
    .definition = A digit's places in two lines lie in two crossing lines but for some in one box, so that box's other cells on the crossing lines lose the digit.

technique_sashimi_x_wing = sashimi X-wing
    .one = a sashimi X-wing
    .definition = A finned X-wing in which one of the two lines has only one place for the digit besides the extra ones.

technique_simple_colouring = simple colouring
    .definition = Where a digit has only two places in a row, column or box they get opposite colours, and all the cells of one colour hold the digit.

technique_multi_colouring = multi-colouring
    .definition = A digit has two separately coloured networks, and two of their colours see each other, so one of the two opposite colours holds the digit.

technique_unique_rectangle = unique rectangle
    .one = a unique rectangle
    .definition = Four cells in two rows, two columns and two boxes cannot be left with the same two digits, because the puzzle would have two solutions.

technique_unique_loop = unique loop
    .one = a unique loop
    .definition = A loop of six or more cells cannot be left with the same two digits, because the puzzle would have two solutions.

technique_hidden_rectangle = hidden rectangle
    .definition = One corner of a rectangle loses a digit that would force all four corners into two digits that could be swapped.

technique_avoidable_rectangle = avoidable rectangle
    .definition = A rectangle in two boxes with no given in it cannot end up with just two digits, because they could be swapped for a second solution.

technique_naked_quad = naked quad
    .one = a naked quad
    .definition = Four cells of a row, column or box have only four digits between them, so its other cells lose those digits.

technique_jellyfish = jellyfish
    .one = a jellyfish
    .definition = A digit's places in four rows lie in four columns, or the other way round, so the rest of those crossing lines loses the digit.

technique_hidden_quad = hidden quad
    .one = a hidden quad
    .definition = Four digits fit only in four cells of a row, column or box, so those cells lose all other digits.

technique_bug = bivalue universal grave
    .definition = The empty cells cannot all be left with two candidates that each have two places in every row, column and box, so one extra candidate is true.

technique_finned_swordfish = finned swordfish
    .one = a finned swordfish
    .definition = A digit's places in three lines lie in three crossing lines but for some in one box, so that box's other cells on the crossing lines lose the digit.

technique_sashimi_swordfish = sashimi swordfish
    .one = a sashimi swordfish
    .definition = A finned swordfish in which one of the three lines has only one place for the digit besides the extra ones.

technique_xy_chain = XY-chain
    .one = an XY-chain
    .definition = Cells with two candidates force one another in turn, so one end of the chain holds a digit that cells seeing both ends lose.

technique_finned_jellyfish = finned jellyfish
    .one = a finned jellyfish
    .definition = A digit's places in four lines lie in four crossing lines but for some in one box, so that box's other cells on the crossing lines lose the digit.

technique_sashimi_jellyfish = sashimi jellyfish
    .one = a sashimi jellyfish
    .definition = A finned jellyfish in which one of the four lines has only one place for the digit besides the extra ones.

technique_sue_de_coq = Sue de Coq
    .definition = Some cells of a line and a box have as many digits as cells, and none can repeat among them, so the other cells of the line and the box lose those digits.

technique_aligned_pair_exclusion = aligned pair exclusion
    .one = an aligned pair exclusion
    .definition = A candidate goes if every way to fill two cells with it leaves another cell with no digit.

technique_als_xz = ALS-XZ
    .definition = Two groups of cells each have one digit to spare and cannot both use a certain digit, so one of them must use another digit that they share.

technique_x_cycle = X-cycle
    .one = an X-cycle
    .definition = A digit's places form a loop in which every second one is true, so cells that see two neighbours of the loop lose the digit.

technique_y_cycle = Y-cycle
    .one = a Y-cycle
    .definition = Cells with two candidates form a loop that can be filled in only two ways, and a candidate that both ways rule out goes.

technique_x_chain = X-chain
    .one = an X-chain
    .definition = Following the places of a single digit shows that an assumption contradicts itself.

technique_continuous_loop = continuous loop
    .one = a continuous loop
    .definition = Candidates form a loop in which every second one is true, and a candidate that both choices rule out goes.

technique_alternating_inference_chain = alternating inference chain
    .one = an alternating inference chain
    .definition = If the first candidate of a chain is false then its last is true, so a candidate that clashes with both ends goes.

technique_grouped_chain = alternating inference chain with groups
    .one = an alternating inference chain with groups
    .definition = If the start of a chain is false then its end is true, where a digit's places in one line of a box may count as a single step.

technique_franken_fish = franken fish
    .one = a franken fish
    .definition = A digit's places in some lines and boxes lie within as many other lines and boxes, so the rest of those lose the digit.

technique_als_xy_wing = ALS-XY-wing
    .one = an ALS-XY-wing
    .definition = Three groups of cells each have one digit to spare, and the middle one forces one of the other two to use a digit that they share.

technique_als_chain = ALS chain
    .one = an ALS chain
    .definition = Groups of cells with one digit to spare force one another in turn, so the first or the last must use a digit that they share.

technique_death_blossom = death blossom
    .definition = Each candidate of one cell forces a group of cells to use the same digit, so cells that see all its places in those groups lose it.

technique_forcing_chain = forcing chain
    .one = a forcing chain
    .definition = One assumption is followed from cell to cell until it contradicts itself.

technique_aligned_triplet_exclusion = aligned triplet exclusion
    .one = an aligned triplet exclusion
    .definition = A candidate goes if every way to fill three cells with it leaves another cell with no digit.

technique_nishio = Nishio
    .one = a Nishio
    .definition = Placing a digit, and following that digit alone, leaves a row, column or box with no place for it.

technique_cell_forcing_chain = cell forcing chain
    .one = a cell forcing chain
    .definition = Every candidate of one cell leads to the same result, so that result is true.

technique_region_forcing_chain = region forcing chain
    .one = a region forcing chain
    .definition = Every place of a digit in a row, column or box leads to the same result, so that result is true.

technique_dynamic_forcing_chain = dynamic forcing chain
    .one = a dynamic forcing chain
    .definition = An assumption is followed with all its earlier consequences taken together, until a result is certain.

technique_dynamic_forcing_chain_plus = dynamic forcing chain with patterns
    .one = a dynamic forcing chain with patterns
    .definition = An assumption is followed with the help of pairs, pointing, claiming and X-wings, until a result is certain.

technique_nested_forcing_chain = nested forcing chain
    .one = a nested forcing chain
    .definition = An assumption is followed with the help of further chains inside it, until a result is certain.

technique_last_cell = last cell
    .definition = A cage has one empty cell, which takes the cage's sum less its other digits.

technique_single_combination = single combination
    .definition = Only one set of digits makes a cage's sum, so its cells lose all other digits.

technique_rule_of_45 = rule of 45
    .definition = Whole cages cover some rows, columns or boxes but for one cell, and the known totals give that cell's digit.

technique_required_digit = required digit
    .definition = Every way to fill a cage or another constraint uses a certain digit, so cells that see all its places there lose it.

technique_bounds = bounds
    .definition = The least and the greatest total of the other cells of a sum limit what a cell can hold.

technique_cage_splitting = cage splitting
    .definition = The totals of rows, columns or boxes give the sum of one part of a cage, and so of its other part.

technique_hidden_cage = hidden cage
    .definition = The cells that whole cages leave over in some rows, columns or boxes have a known total, and act as a cage.

technique_innie_outie_difference = innie-outie difference
    .definition = The leftover cells inside some rows, columns or boxes differ by a known amount from those that stick out.

technique_cage_house_overlap = cage and house overlap
    .definition = A row, column or box has places for a digit only within one cage, so the cage must use that digit.

technique_hard_combinations = hard combinations
    .definition = A candidate goes if no combination for its cage fits the candidates of the cage's cells with it.

technique_killer_pair = killer pair
    .definition = Two cages, other constraints or cells each need one of the same two digits, so the rest of their row, column or box loses both.

technique_killer_triple = killer triple
    .definition = Three cages, other constraints or cells each need one of the same three digits, so the rest of their row, column or box loses all three.

technique_parity = parity
    .definition = The known totals decide whether a cell is odd or even.

technique_cage_comparison = cage comparison
    .definition = A combination for a cage or another constraint goes because it would leave a second one with none.

technique_cage_chain = chain through constraints
    .definition = One end of a chain or the other is true, and a link passes through a cage or another constraint.

technique_common_peers = common peers
    .definition = A cell that sees every place of a digit in a row, column or region loses that digit.

technique_double_pointing = double pointing
    .definition = A digit's places in two regions lie within two lines, so the rest of those lines loses the digit.

technique_double_claiming = double claiming
    .definition = A digit's places in two lines lie within two regions, so the rest of those regions loses the digit.

technique_law_of_leftovers = law of leftovers
    .definition = Where regions nearly cover a band of rows or columns, the cells that stick out hold the same digits as the cells that stick in.

technique_no_way_to_fill = no way to fill
    .definition = A candidate goes if no way to fill one of its constraints uses it.

technique_what_if = what if
    .definition = A candidate goes if assuming it leads to a contradiction.

technique_unknown = unknown technique
    .definition = This release does not know the technique.
