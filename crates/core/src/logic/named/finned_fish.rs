//! Finned and sashimi fish: a fish but for some extra places, its *fins*, all in one box.
//!
//! ```text
//! . 7 . | . . . | . 7 .    If the fin, marked F, is not 7, the two rows are an
//! ------+-------+------    X-wing. If it is, no other cell of its box is. Either
//! . 7 . | . . . | F 7 .    way the cell marked * is not 7. The fish is sashimi if,
//!       |       |   *      without its fins, a line has only one place.
//! ```

use crate::language::{Count, and, or};
use crate::logic::candidates::Candidates;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self};
use crate::logic::subsets::Subsets;
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, box_of};

pub(in crate::logic) fn find<const SIZE: usize>(grid: &Grid) -> Option<Described> {
    let mut searches = Kind::LINES
        .into_iter()
        .flat_map(|kind| Digit::all().map(move |it| (kind, it)));
    searches.find_map(|(kind, digit)| {
        let places: [Mask; 9] = std::array::from_fn(|line| grid.places(kind.unit(line), digit));
        let open = Mask::of(|line| places[line].len() >= 2);
        if open.len() <= SIZE {
            return None;
        }
        // The box of the fins, as three base lines and three crossing lines.
        let thirds = [0b111, 0b111 << 3, 0b111 << 6].map(Mask);
        let mut blocks = thirds
            .into_iter()
            .flat_map(|band| thirds.map(|stack| (band, stack)));
        blocks.find_map(|(band, stack)| {
            let outside = std::array::from_fn(|line| match band.contains(line) {
                true => places[line] - stack,
                false => places[line],
            });
            // The covering lines are those of the places outside the box, and at most one more.
            [SIZE, SIZE - 1].into_iter().find_map(|needed| {
                Subsets::among(&outside, open, needed).find_map(SIZE, |bases, covers| {
                    let more = if needed == SIZE {
                        Mask(1 << 9)
                    } else {
                        stack - covers
                    };
                    more.iter().find_map(|line| {
                        let covers = (covers | Mask::only(line)) & Mask::ALL;
                        finned(grid, digit, kind, bases, covers)
                    })
                })
            })
        })
    })
}

fn finned(grid: &Grid, digit: Digit, kind: Kind, bases: Mask, covers: Mask) -> Option<Described> {
    let (base_cells, cover_cells) = (kind.cells(bases), kind.across().cells(covers));
    let cells = grid.cells_with(digit) & base_cells;
    let fins = cells - cover_cells;
    if fins.is_empty() {
        return None;
    }
    let block = box_of(fins.first());
    let targets = (grid.cells_with(digit) & cover_cells & block.cells()) - base_cells;
    let body = bases
        .iter()
        .map(|line| grid.places(kind.unit(line), digit) & covers);
    let fewest = body.clone().map(Mask::len).min()?;
    if targets.is_empty()
        || !fins.is_within(block.cells())
        || fewest == 0
        || body.collect::<Mask>() != covers
    {
        return None;
    }
    let technique = match (fewest == 1, bases.len()) {
        (false, 2) => Technique::FinnedXWing,
        (false, 3) => Technique::FinnedSwordfish,
        (false, _) => Technique::FinnedJellyfish,
        (true, 2) => Technique::SashimiXWing,
        (true, 3) => Technique::SashimiSwordfish,
        (true, _) => Technique::SashimiJellyfish,
    };
    let (base_lines, count) = (say::units(kind, bases), Count(bases.len()));
    Some(Described {
        technique,
        removals: Candidates::new(targets, digit.mask()),
        basis: Candidates::new(base_cells, digit.mask()),
        description: Description {
            pattern: Candidates::new(cells, digit.mask()),
            area: base_cells,
            nudge: say::look_in(technique, base_lines.clone()),
            explanation: say::finned_fish(
                digit,
                kind,
                count,
                base_lines,
                say::units(kind.across(), covers),
                and(fins.iter()),
                or(fins.iter()),
                block,
                and(targets.iter()),
            ),
            ..Description::default()
        },
    })
}
