//! Every technique occurs.

use sudokud::analysis::Technique;

use crate::examples::EXAMPLES;
use crate::support::boards;
use crate::{rating, untouched, walkthrough};

#[test]
fn every_technique_but_two_occurs_in_a_checked_step() {
    let occurs = |technique| EXAMPLES.iter().any(|it| it.step.technique == technique);
    let classic = Technique::ALL
        .iter()
        .filter(|it| !it.is_only_for_variants());
    let missing = classic.copied().filter(|&it| !occurs(it));
    assert_eq!(
        Vec::from_iter(missing),
        [Technique::YCycle, Technique::ForcingChain]
    );
}

/// Hints tell it as an alternating inference chain.
#[test]
fn a_forcing_chain_occurs_in_a_rating() {
    let puzzle =
        "1...73....76...9...5.4........2....63.......8.8..9...7.3..26.....4....8.6..1....3";
    assert_eq!(
        rating(&boards::parse(puzzle)).hardest,
        Some(Technique::ForcingChain)
    );
}

/// Hints try XY-chains first, and a Y-cycle holds one.
#[test]
fn a_y_cycle_occurs_in_a_rating() {
    let puzzle =
        "....6.715....8.......45.....1....6..4.9..35....21...9.6..8.23.9..7.3....1.....26.";
    let found = rating(&boards::parse(puzzle));
    assert_eq!((found.hardest, found.value), (Some(Technique::YCycle), 6.6));
}

/// Puzzles from seeds. Between them they have the types of each argument that are seldom met.
#[test]
fn the_rarer_uniqueness_arguments_occur_in_checked_steps() {
    use Technique::{Bug, UniqueLoop, UniqueRectangle};
    #[rustfmt::skip]
    let puzzles = [
        (Bug, "825.....7...92.5....7..3.6...1.46.......3....2.....83.5......7..792..6.....6.49.."),
        (Bug, ".3...4..8..46..9..2...9.....8......2.7..3..15..31.6.......73....4.....7..915....."),
        (Bug, "...6.3.8..65...3.9..71..........2.4.2...1.9.....9...3..8.....6.7..8......913.67.."),
        (Bug, "........39..3...6.5...978..1.8...5......2..74...........7..9.4...4.5.3.93..4...8."),
        (UniqueLoop, "..7.24...62...1.........98....2....57...59....8...3.1........74..857..2.......3.."),
        (UniqueLoop, ".9..12.53.7.54......3.........12....2.6.3...7.....7.9.4......8.1...649....2.....6"),
        (UniqueLoop, "8...12.5..........57.9.6..1.....5.96...739.2....6....3..28....4.....7.1.1.8.9.5.."),
        (UniqueLoop, "4...8...2.9...3.....672.....2..7.3..65.......9.7.......4.3...2..6...1..92..9....5"),
        (UniqueLoop, ".95.36......14....3...95...8..3..7...6.2.1.3.......2..4.3....5.........4.71....8."),
        (UniqueLoop, "1....47.....5.82....5.....6.7..........812.....8.5..9.79...1.4..8..7....53.9..1.."),
        (UniqueLoop, "..2.8...9.8..2...5.....6...3..4.......49...1...6..37..6.8......74....3...3.1..9.."),
        (UniqueRectangle, "...7.351.5......6..8..2.3......3...6..4......2..9.1.....854.7..4..6......7...8.4."),
        (UniqueRectangle, ".63.....9.8...65..5.7.18..6....8.2...9.6.1.....5....4.1.....9......4.......7...5."),
        (UniqueRectangle, "37........1.75..8.9....6.13..3......7......5..2..3.4....9.4.2..4..9....7........8"),
        (UniqueRectangle, ".8......75.....9......39.....6.8...2..8..2.4.9..4...3....7.4...42...56..79......5"),
    ];
    for (technique, text) in puzzles {
        let steps = walkthrough(&untouched(&boards::parse(text)));
        assert!(steps.iter().any(|it| it.technique == technique), "{text}");
    }
}
