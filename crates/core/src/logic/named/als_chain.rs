//! ALS-XY-wing, ALS chain and death blossom: [almost locked sets](super::almost_locked) that force
//! each other.
//!
//! ```text
//! z A x ── x B y ── y C z    If A has no z it uses x, so B has no x and uses y, so C
//!                            uses z. Three sets are an XY-wing, and more a chain.
//!     ┌─ x ── x A z
//! xyw ┼─ y ── y B z          A death blossom: whichever digit the stem takes, one set
//!     └─ w ── w C z          loses it and uses z.
//! ```
//!
//! Either way, a cell that sees every z of those sets is not z. The search starts from each such
//! cell, and takes only sets that do not overlap.

use super::almost_locked::AlmostLocked;
use super::bits::Bits;
use crate::board::{CELLS, Cell};
use crate::language::{Phrase, and, lines, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, see_and_cannot_be};
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::Technique;
use crate::logic::units::box_of;

const MAX_SET_CELLS: usize = 5;
/// What the sets of a chain are called. No chain has more.
const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
/// The most that a search holds.
pub(in crate::logic) const BYTES: usize = 2 * Bits::CAPACITY * size_of::<AlmostLocked>()
    + 9 * (Bits::CAPACITY + CELLS) * size_of::<Bits>();

/// The chain with the fewest sets and then cells, or else the smallest blossom.
pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let graph = Graph::new(grid);
    graph.best_chain().or_else(|| graph.best_blossom())
}

struct Graph<'a> {
    grid: &'a Grid,
    sets: Vec<AlmostLocked>,
    with_digit: [Bits; 9],
    /// At `cell * 9 + digit`, the sets that lose the digit if that candidate is true.
    seen_from: Vec<Bits>,
    /// At `set * 9 + digit`, the other sets that lose the digit if that one uses it.
    neighbours: Vec<Bits>,
}

/// A set of a chain, and the digit that it loses.
type Loss = (usize, Digit);

impl<'a> Graph<'a> {
    fn new(grid: &'a Grid) -> Self {
        let sets = AlmostLocked::smallest(grid, MAX_SET_CELLS, Bits::CAPACITY);
        let (mut with_digit, mut seen_from) = ([Bits::NONE; 9], vec![Bits::NONE; 9 * CELLS]);
        let mut with_cell = [Bits::NONE; CELLS];
        for (index, set) in sets.iter().enumerate() {
            (set.cells.iter()).for_each(|it| with_cell[it.index()].insert(index));
            for digit in set.digits.iter() {
                with_digit[digit].insert(index);
                let watchers = set.watchers.0[digit].iter();
                watchers.for_each(|it| seen_from[it.index() * 9 + digit].insert(index));
            }
        }
        let mut neighbours = vec![Bits::NONE; 9 * sets.len()];
        for (index, set) in sets.iter().enumerate() {
            let overlapping = Bits::from_iter(set.cells.iter().map(|it| with_cell[it.index()]));
            for digit in set.digits.digits() {
                let seen = set.places(grid, digit).iter();
                let seen = seen.map(|it| seen_from[it.index() * 9 + digit.index()]);
                let by_all = seen.reduce(|a, b| a & b).unwrap_or_default();
                neighbours[index * 9 + digit.index()] = by_all - overlapping;
            }
        }
        Self {
            grid,
            sets,
            with_digit,
            seen_from,
            neighbours,
        }
    }

    fn seen_from(&self, Candidate { cell, digit }: Candidate) -> Bits {
        self.seen_from[cell.index() * 9 + digit.index()]
    }

    /// The cells of some sets, unless two overlap or one has `target`.
    fn cells(&self, mut sets: impl Iterator<Item = usize>, target: Cell) -> Option<Cells> {
        let all = sets.try_fold(Cells::only(target), |all, it| {
            let cells = self.sets[it].cells;
            (all & cells).is_empty().then_some(all | cells)
        });
        Some(all? - Cells::only(target))
    }

    fn best_chain(&self) -> Option<Described> {
        let all = self.grid.all_candidates();
        // Most positions have a short one, and each further set costs as much again.
        let (chain, _) = [3, NAMES.len()].into_iter().find_map(|most| {
            let chains = all.iter().filter_map(|it| self.shortest_chain(it, most));
            chains.min_by_key(|(chain, cells)| (chain.len(), cells.len()))
        })?;
        Some(self.describe_chain(&chain))
    }

    /// A chain of up to `most` sets that removes `target`, and its cells.
    fn shortest_chain(&self, target: Candidate, most: usize) -> Option<(Vec<Loss>, Cells)> {
        let (z, ends) = (target.digit, self.seen_from(target));
        // Each layer has, for each digit, the sets that first lose it there.
        let mut layers = [[Bits::NONE; 9]; NAMES.len()];
        layers[0][z.index()] = ends;
        let mut used = [Bits::NONE; 9];
        for depth in 1..most {
            let locked = all_but_one(&layers[depth - 1]);
            for digit in 0..9 {
                let users = (locked[digit] & self.with_digit[digit]) - used[digit];
                used[digit] |= users;
                layers[depth][digit] = users
                    .iter()
                    .map(|it| self.neighbours[it * 9 + digit])
                    .collect();
            }
            let lasts = (Mask::ALL - z.mask()).digits().flat_map(|digit| {
                (layers[depth][digit.index()] & ends)
                    .iter()
                    .map(move |set| (set, digit))
            });
            let chains = lasts.filter(|_| depth >= 2).filter_map(|last| {
                let chain = self.trace_back(&layers[..depth], last)?;
                let cells = self.cells(chain.iter().map(|it| it.0), target.cell)?;
                Some((chain, cells))
            });
            if let Some(best) = chains.min_by_key(|it| it.1.len()) {
                return Some(best);
            }
        }
        None
    }

    /// The chain through `layers` to `last`, by the smallest sets.
    fn trace_back(&self, layers: &[[Bits; 9]], last: Loss) -> Option<Vec<Loss>> {
        let mut chain = vec![last];
        for layer in layers.iter().rev() {
            let (set, lost) = chain[0];
            let before = self.neighbours[set * 9 + lost.index()];
            let causes = (Mask::ALL - lost.mask()).digits();
            let causes =
                causes.filter_map(|it| Some(((layer[it.index()] & before).iter().next()?, it)));
            chain.insert(0, causes.min()?);
        }
        Some(chain)
    }

    fn describe_chain(&self, chain: &[Loss]) -> Described {
        let (grid, z) = (self.grid, chain[0].1);
        let sets = Vec::from_iter(chain.iter().map(|it| &self.sets[it.0]));
        let (first, last) = (sets[0], sets[sets.len() - 1]);
        let cells: Cells = sets.iter().map(|it| it.cells).collect();
        let holders = first.places(grid, z) | last.places(grid, z);
        let removals = grid.candidates(holders.common_peers() - cells, z.mask());
        let (mut told, mut links) = (Vec::new(), Vec::new());
        for (index, (set, &(_, lost))) in sets.iter().zip(chain).enumerate() {
            let used = chain.get(index + 1).map_or(z, |it| it.1);
            let (name, places) = (NAMES[index], or(set.places(grid, used).iter()));
            told.push(match index {
                0 => say::als_start(name, lost, used, places),
                _ => say::als_next(name, lost, used, places),
            });
            let next = sets.get(index + 1);
            let next = next.map_or(removals, |it| grid.candidates(it.cells, used.mask()));
            let gone = grid.candidates(set.cells, lost.mask());
            links.extend(Link::between(&gone, LinkKind::Nested, &next));
        }
        told.push(say::als_end(NAMES[chain.len() - 1], z, or(holders.iter())));
        told.push(see_and_cannot_be(removals.cells(), "each", z.mask()));
        let technique = if chain.len() == 3 {
            Technique::AlsXyWing
        } else {
            Technique::AlsChain
        };
        let introductions = NAMES
            .iter()
            .zip(&sets)
            .map(|(name, set)| say::als_named(name, set.introduce()));
        let mut units = Vec::new();
        for set in &sets {
            units.extend(Some(set.unit).filter(|it| !units.contains(it)));
        }
        Described {
            technique,
            removals,
            basis: Candidates::new(cells, Mask::ALL),
            description: Description {
                pattern: grid.candidates(cells, Mask::ALL) | removals,
                area: cells,
                links,
                nudge: say::als_chain_nudge(technique, and(units)),
                explanation: lines(introductions.chain([sentences(told)])),
            },
        }
    }

    fn best_blossom(&self) -> Option<Described> {
        let all = self.grid.all_candidates();
        let blossoms = all.iter().flat_map(|target| {
            let (z, ends) = (target.digit, self.seen_from(target));
            let stems = self.grid.empty_cells() - self.grid.cells_with(z);
            stems.iter().filter_map(move |stem| {
                let choices = |digit| self.seen_from(Candidate::new(stem, digit)) & ends;
                let digits = self.grid.digits(stem).digits();
                if digits.clone().any(|it| choices(it).is_empty()) {
                    return None;
                }
                let (mut cells, mut petals) = (Cells::only(stem), Vec::new());
                for digit in digits {
                    let is_apart = |&it: &usize| (self.sets[it].cells & cells).is_empty();
                    let petal = choices(digit).iter().find(is_apart)?;
                    cells |= self.sets[petal].cells;
                    petals.push((petal, digit));
                }
                Some((cells, stem, petals, z))
            })
        });
        let (cells, stem, petals, z) = blossoms.min_by_key(|it| it.0.len())?;
        Some(self.describe_blossom(cells, stem, &petals, z))
    }

    fn describe_blossom(&self, cells: Cells, stem: Cell, petals: &[Loss], z: Digit) -> Described {
        let grid = self.grid;
        let holders = cells & grid.cells_with(z);
        let removals = grid.candidates(holders.common_peers(), z.mask());
        let mut told: Vec<Phrase> = vec![say::cases_of_cell(stem, or(grid.digits(stem).digits()))];
        let mut links = Vec::new();
        for (branch, &(petal, digit)) in (0..).zip(petals) {
            let set = &self.sets[petal];
            told.push(say::blossom_petal(
                digit,
                set.introduce(),
                or(set.places(grid, z).iter()),
                z,
            ));
            let [case, gone] =
                [Cells::only(stem), set.cells].map(|it| grid.candidates(it, digit.mask()));
            let weak = Link::between(&case, LinkKind::Weak, &gone);
            let both = weak.chain(Link::between(&gone, LinkKind::Nested, &removals));
            links.extend(both.map(|link| Link { branch, ..link }));
        }
        told.push(sentences([
            say::one_of_is(or(holders.iter()), z),
            see_and_cannot_be(removals.cells(), "each", z.mask()),
        ]));
        Described {
            technique: Technique::DeathBlossom,
            removals,
            basis: Candidates::new(cells, Mask::ALL),
            description: Description {
                pattern: grid.candidates(cells, Mask::ALL) | removals,
                area: cells,
                links,
                nudge: say::blossom_nudge(box_of(stem)),
                explanation: lines(told),
            },
        }
    }
}

/// For each of nine sets, the union of the other eight.
fn all_but_one(sets: &[Bits; 9]) -> [Bits; 9] {
    let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
    for &set in sets {
        twice |= once & set;
        once |= set;
    }
    sets.map(|set| twice | (once - set))
}
