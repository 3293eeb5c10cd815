//! One branch of a chain: an assumption, and the inferences from it.

use sudokud::analysis::{Link, LinkKind, Step, Technique};
use sudokud::puzzle::DigitSet;

use super::marks::{Mark, Marks, cells_of, clash, columns, digits_of, rows, units, units_of};

/// A mark, and whether it is true.
pub type Fact = (Mark, bool);

/// The facts of each branch that has links, from its assumption on. Each follows from earlier ones.
pub fn branches(marks: &Marks, step: &Step) -> Result<Vec<Vec<Fact>>, String> {
    require!(!step.links.is_empty(), "it has no links");
    require!(
        step.links.is_sorted_by_key(|link| link.branch),
        "the branches are mixed"
    );
    let branches = step.links.chunk_by(|a, b| a.branch == b.branch);
    branches
        .map(|links| follow(marks, links, step.technique))
        .collect()
}

fn follow(marks: &Marks, links: &[Link], technique: Technique) -> Result<Vec<Fact>, String> {
    let cause = |link: &Link| (link.from, link.kind == LinkKind::Weak);
    let mut facts = vec![cause(&links[0])];
    for links in links.chunk_by(|a, b| (a.to, a.kind) == (b.to, b.kind)) {
        let Link { to, kind, .. } = links[0];
        require!(
            links.iter().all(|link| facts.contains(&cause(link))),
            "{links:?} start from something unproven"
        );
        let causes: Vec<Mark> = links.iter().map(|link| link.from).collect();
        let holds = match (kind, technique) {
            (LinkKind::Weak, _) => causes.len() == 1 && clash(causes[0], to),
            (LinkKind::Strong, _) => {
                let mut all = [&causes[..], &[to]].concat();
                all.sort();
                marks.alternatives(to).contains(&all)
            }
            (LinkKind::Nested, Technique::DynamicForcingChainPlus) => {
                a_pattern_rules_out(&marks.without(&causes), to)
            }
            (LinkKind::Nested, Technique::NestedForcingChain) => !causes.contains(&to),
            _ => false,
        };
        require!(holds, "{links:?} do not hold");
        facts.push((to, kind == LinkKind::Strong));
    }
    Ok(facts)
}

/// By pointing, claiming, a naked pair, a hidden pair or an X-wing.
fn a_pattern_rules_out(marks: &Marks, mark @ (cell, digit): Mark) -> bool {
    let only = DigitSet::only(digit);
    let is_locked = units().iter().any(|unit| {
        let places = marks.within(unit, only);
        !places.is_empty() && places.iter().all(|&it| clash(it, mark))
    });
    let is_in_pair = units_of(cell).into_iter().any(|unit| {
        let mut pairs = (1..=9).flat_map(|a| (1..a).map(move |b| DigitSet::from_iter([a, b])));
        pairs.any(|pair| {
            if pair.contains(digit) {
                unit.iter()
                    .filter(|&&it| it != cell && marks.of(it) == pair)
                    .count()
                    >= 2
            } else {
                let places = marks.within(unit, pair);
                let cells = cells_of(&places);
                digits_of(&places) == pair && cells.len() == 2 && cells.contains(&cell)
            }
        })
    });
    let is_in_x_wing = [(rows(), 1), (columns(), 0)]
        .into_iter()
        .any(|(bases, across)| {
            let covers = |base| {
                let places = marks.places(base, digit).into_iter();
                Vec::from_iter(places.map(|it| units_of(it)[across]))
            };
            let spans = Vec::from_iter(bases.iter().filter(|it| !it.contains(&cell)).map(covers));
            spans.iter().enumerate().any(|(i, span)| {
                span.len() == 2
                    && span.contains(&units_of(cell)[across])
                    && spans[..i].contains(span)
            })
        });
    is_locked || is_in_pair || is_in_x_wing
}
