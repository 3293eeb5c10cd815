//! Chains whose links may pass over a group of places, or over an almost locked set.
//!
//! Each is replayed as a refutation: an eliminated mark is assumed, and the links must show that
//! it is false.

use std::collections::BTreeSet;

use sudokud::analysis::{Link, LinkKind, Step};
use sudokud::board::Board;
use sudokud::puzzle::DigitSet;

use super::Check;
use super::marks::{Cells, Mark, Marks, area_of, cells_of, choices, clash, digits_of, units};

/// If all the `causes` are as their `kind` says, so is each of the `results`.
struct Inference {
    kind: LinkKind,
    causes: Vec<Mark>,
    results: Vec<Mark>,
}

fn inferences(links: &[Link]) -> Vec<Inference> {
    let mut found: Vec<Inference> = Vec::new();
    for links in links.chunk_by(|a, b| (a.to, a.kind) == (b.to, b.kind)) {
        let (kind, causes) = (
            links[0].kind,
            Vec::from_iter(links.iter().map(|it| it.from)),
        );
        match found.last_mut() {
            Some(last) if (last.kind, &last.causes) == (kind, &causes) => {
                last.results.push(links[0].to)
            }
            _ => found.push(Inference {
                kind,
                causes,
                results: vec![links[0].to],
            }),
        }
    }
    found
}

fn all_clash(first: &[Mark], second: &[Mark]) -> bool {
    first.iter().all(|&a| second.iter().all(|&b| clash(a, b)))
}

/// Each inference starts from the results of the one before.
fn is_unbroken(chain: &[Inference]) -> Check {
    require!(!chain.is_empty(), "there are no links");
    for pair in chain.windows(2) {
        let is_true = pair[0].kind == LinkKind::Strong;
        require!(
            pair[0].results == pair[1].causes && is_true == (pair[1].kind == LinkKind::Weak),
            "the chain breaks at {:?}",
            pair[1].causes
        );
    }
    Ok(())
}

/// An alternating inference chain. In a grouped one, some unit has three or more places.
pub fn alternating(marks: &Marks, step: &Step, has_groups: bool) -> Check {
    let chain = inferences(&step.links);
    is_unbroken(&chain)?;
    require!(step.placements.is_empty(), "it can only eliminate");
    let (mut used, mut is_grouped) = (BTreeSet::new(), false);
    for Inference {
        kind,
        causes,
        results,
    } in &chain
    {
        used.extend(causes.iter().chain(results));
        if *kind == LinkKind::Weak {
            require!(
                all_clash(causes, results),
                "{causes:?} do not rule out {results:?}"
            );
            continue;
        }
        // What is left of a cell or a unit without the causes.
        let mut rests = marks.alternatives(causes[0]).into_iter().filter_map(|all| {
            let rest = Vec::from_iter(all.iter().copied().filter(|it| !causes.contains(it)));
            (rest.len() + causes.len() == all.len()).then_some(rest)
        });
        let rest = rests.find(|rest| match kind {
            LinkKind::Strong => rest.len() == 1 && rest == results,
            _ => {
                rest.len() > 1
                    && all_clash(rest, results)
                    && rest.iter().all(|it| step.pattern.contains(it))
            }
        });
        let rest = rest.ok_or(format!("nothing follows from the lack of {causes:?}"))?;
        is_grouped |= causes.len() + rest.len() > 2;
        used.extend(rest);
    }
    require!(is_grouped == has_groups, "it is the other kind of chain");
    require!(
        used.iter().eq(&step.pattern),
        "the pattern is not the chain"
    );
    let (first, last) = (&chain[0], &chain[chain.len() - 1]);
    let is_refuted = match last.kind {
        LinkKind::Strong => all_clash(&last.results, &step.eliminations),
        kind => kind == LinkKind::Nested && last.results == step.eliminations,
    };
    require!(
        first.kind != LinkKind::Weak && all_clash(&first.causes, &step.eliminations) && is_refuted,
        "an elimination does not clash with both ends"
    );
    Ok(())
}

/// Every set of `cells` within one unit that has one digit more than it has cells.
fn almost_locked_sets(marks: &Marks, cells: &Cells) -> BTreeSet<Cells> {
    let in_units = units().iter().map(|unit| Vec::from_iter(unit & cells));
    let subsets =
        in_units.flat_map(|all| Vec::from_iter((1..=all.len()).flat_map(|n| choices(&all, n))));
    let subsets = subsets.map(Cells::from_iter);
    subsets
        .filter(|it| marks.digits_in(it).len() == it.len() + 1)
        .collect()
}

/// Whether the area is one set for each of `inferences`: a set that loses a digit with the causes,
/// and must then use another that rules out the results.
fn has_sets(marks: &Marks, area: &Cells, inferences: &[&Inference]) -> bool {
    let Some((
        Inference {
            kind,
            causes,
            results,
        },
        rest,
    )) = inferences.split_first()
    else {
        return area.is_empty();
    };
    let (lost, used) = (DigitSet::only(causes[0].1), DigitSet::only(results[0].1));
    let fits = |set: &Cells| {
        let places = marks.within(set, used);
        marks.within(set, lost) == *causes && !places.is_empty() && all_clash(&places, results)
    };
    *kind == LinkKind::Nested
        && lost != used
        && digits_of(results) == used
        && almost_locked_sets(marks, area)
            .iter()
            .any(|set| fits(set) && has_sets(marks, &(area - set), rest))
}

fn shows_its_cells(marks: &Marks, step: &Step) -> Check {
    let mut shown = BTreeSet::from_iter(marks.within(&area_of(step), Board::ALL_DIGITS));
    shown.extend(&step.eliminations);
    require!(step.placements.is_empty(), "it can only eliminate");
    require!(
        shown.iter().eq(&step.pattern),
        "the pattern is not the area's marks"
    );
    Ok(())
}

/// Three sets for an XY-wing, and more for a chain.
pub fn als_chain(marks: &Marks, step: &Step, is_wing: bool) -> Check {
    let chain = inferences(&step.links);
    is_unbroken(&chain)?;
    shows_its_cells(marks, step)?;
    require!(
        chain.len() >= 3 && is_wing == (chain.len() == 3),
        "it has {} sets",
        chain.len()
    );
    require!(
        all_clash(&chain[0].causes, &step.eliminations)
            && chain[chain.len() - 1].results == step.eliminations,
        "an elimination does not see both ends"
    );
    require!(
        has_sets(marks, &area_of(step), &Vec::from_iter(&chain)),
        "the area is not such sets"
    );
    Ok(())
}

/// A branch for each mark of the stem, in which a set loses that digit.
pub fn death_blossom(marks: &Marks, step: &Step) -> Check {
    shows_its_cells(marks, step)?;
    let branches = Vec::from_iter(
        step.links
            .chunk_by(|a, b| a.branch == b.branch)
            .map(inferences),
    );
    let (mut cases, mut petals) = (Vec::new(), Vec::new());
    for branch in &branches {
        is_unbroken(branch)?;
        let [case, petal] = &branch[..] else {
            return Err("a branch is not a case and a set".into());
        };
        require!(
            case.kind == LinkKind::Weak
                && case.causes.len() == 1
                && all_clash(&case.causes, &case.results),
            "{:?} does not take a digit from its set",
            case.causes
        );
        require!(
            petal.results == step.eliminations,
            "a set does not remove all"
        );
        cases.push(case.causes[0]);
        petals.push(petal);
    }
    let stem = cells_of(&cases);
    require!(
        stem.len() == 1 && cases == marks.within(&stem, Board::ALL_DIGITS),
        "the cases are not one cell's marks"
    );
    require!(
        has_sets(marks, &(&area_of(step) - &stem), &petals),
        "the area is not such sets"
    );
    Ok(())
}
