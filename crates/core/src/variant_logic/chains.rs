//! Short chains: if a candidate is false, another is true, and so on by strong and weak links in
//! turn. One of the two ends is then true, and what clashes with both goes.
//!
//! A link is *strong* between the only two marks of a cell, or the only two places of a digit in a
//! house. It is *weak* between candidates that clash: in one cell, in cells that see each other, or
//! in the last two open cells of a rule.

use super::grid::{Candidate, Effect, Grid};
use super::model::{GroupIndex, RuleIndex};
use super::rules::across::is_handy;
use super::rules::narrow::{Look, Sets, narrow};
use super::sets::{CellSets, cells_of, chosen, count, ones};
use crate::logic::{OutOfWork, Work};
use crate::memory::bytes_of;
use crate::puzzle::{CellIndex, MAX_SIZE};

/// The most candidates in a chain.
const MAX_LENGTH: usize = 16;
/// The most rules whose links are followed.
const MAX_RULES: usize = 1_024;

/// Why two candidates are linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    Cell,
    /// A strong link within this house.
    House(GroupIndex),
    /// A weak link between cells that see each other.
    Sight,
    Rule(RuleIndex),
}

#[derive(Clone)]
pub(super) struct Chain {
    /// A candidate that goes, the chain, and that candidate again. So the first link is weak.
    pub(super) nodes: Vec<Candidate>,
    pub(super) bonds: Vec<Bond>,
}

impl Chain {
    /// The chain alone.
    pub(super) fn inner(&self) -> &[Candidate] {
        &self.nodes[1..self.nodes.len() - 1]
    }

    pub(super) fn has_rule(&self) -> bool {
        self.bonds.iter().any(|it| matches!(it, Bond::Rule(_)))
    }

    pub(super) fn effect(&self, grid: &Grid, ticks: &mut usize) -> Option<Effect> {
        let model = grid.model;
        *ticks += 4 * self.nodes.len();
        self.nodes
            .iter()
            .all(|it| grid.marks(it.cell) & it.bit() != 0)
            .then_some(())?;
        for (at, (pair, &bond)) in self.nodes.windows(2).zip(&self.bonds).enumerate() {
            let holds = match bond {
                Bond::Cell => at % 2 == 0 || count(grid.marks(pair[0].cell)) == 2,
                Bond::House(house) => {
                    grid.having(&model.groups[house], pair[0].digit.into())
                        .count()
                        == 2
                }
                Bond::Sight => true,
                Bond::Rule(rule) => grid.open(&model.rule_cells[rule]).count() == 2,
            };
            holds.then_some(())?;
        }
        let (target, inner) = (self.nodes[0], self.inner());
        let ends = [inner[0], inner[inner.len() - 1]];
        match ends
            .iter()
            .all(|it| it.digit == target.digit && model.sees(it.cell, target.cell))
        {
            true => grid.removal_near(ends.iter().map(|it| it.cell), target.bit()),
            false => grid.removal([(target.cell, target.bit())].into_iter()),
        }
    }
}

/// The clashes that a rule makes between one of its two open cells and the `other`.
struct Clashes {
    cell: CellIndex,
    other: CellIndex,
    rule: RuleIndex,
    /// For each digit of the cell.
    digits: [u32; MAX_SIZE],
}

struct Links<'a> {
    grid: &'a Grid<'a>,
    /// The cells of each digit.
    places: CellSets,
    /// Both are in order of their first items.
    strong: Vec<(Candidate, Candidate, Bond)>,
    clashes: Vec<Clashes>,
}

impl Links<'_> {
    fn strong_from(&self, from: Candidate) -> impl Iterator<Item = (Candidate, Bond)> {
        let start = self.strong.partition_point(|it| it.0 < from);
        self.strong[start..]
            .iter()
            .take_while(move |it| it.0 == from)
            .map(|it| (it.1, it.2))
    }

    fn for_each_weak(&self, from: Candidate, mut each: impl FnMut(Candidate, Bond)) {
        let (grid, digit) = (self.grid, usize::from(from.digit));
        ones(grid.marks(from.cell) & !from.bit())
            .for_each(|it| each(Candidate::new(from.cell, it), Bond::Cell));
        let words = grid
            .model
            .peers
            .words(from.cell.into())
            .iter()
            .zip(self.places.words(digit));
        cells_of(words.map(|(peers, places)| peers & places))
            .for_each(|it| each(Candidate::new(it, digit), Bond::Sight));
        let start = self.clashes.partition_point(|it| it.cell < from.cell);
        for clashes in self.clashes[start..]
            .iter()
            .take_while(|it| it.cell == from.cell)
        {
            ones(clashes.digits[digit])
                .for_each(|it| each(Candidate::new(clashes.other, it), Bond::Rule(clashes.rule)));
        }
    }

    async fn add_strong(&mut self, work: &mut Work) -> Result<(), OutOfWork> {
        let (grid, model) = (self.grid, self.grid.model);
        let mut add =
            |one, other, bond| self.strong.extend([(one, other, bond), (other, one, bond)]);
        for cell in grid.all_cells() {
            let marks = grid.marks(cell);
            ones(marks).for_each(|digit| self.places.insert(digit, cell));
            if count(marks) == 2 {
                let [low, high] = [marks.trailing_zeros(), marks.ilog2()]
                    .map(|it| Candidate::new(cell, it as usize));
                add(low, high, Bond::Cell);
            }
        }
        for &house in &model.houses {
            for (digit, places) in grid
                .places(house)
                .into_iter()
                .enumerate()
                .filter(|it| count(it.1) == 2)
            {
                let mut cells =
                    chosen(&model.groups[house], places).map(|it| Candidate::new(it, digit));
                if let (Some(one), Some(other)) = (cells.next(), cells.next()) {
                    add(one, other, Bond::House(house));
                }
            }
            work.spend(4 * model.size).await?;
        }
        self.strong.sort_by_key(|it| it.0);
        work.spend(4 * self.strong.len()).await
    }

    async fn add_clashes(&mut self, work: &mut Work) -> Result<(), OutOfWork> {
        let (grid, model) = (self.grid, self.grid.model);
        for rule in (0..model.rules.len()).filter(|&it| model.is_stated(it) && is_handy(model, it))
        {
            let cells = &model.rule_cells[rule];
            let mut open = (0..cells.len()).filter(|&it| grid.is_open(cells[it]));
            let mut ticks = 1;
            if let (Some(one), Some(other), None) = (open.next(), open.next(), open.next())
                && cells[one] != cells[other]
                && self.clashes.len() < 2 * MAX_RULES
            {
                let mut tables = [[0; MAX_SIZE]; 2];
                for digit in ones(grid.marks(cells[one])) {
                    let mut sets = Sets::of(grid, rule);
                    sets[one] = 1 << digit;
                    let kept = if narrow(model, rule, Look::Simple, &mut sets, &mut ticks) {
                        sets[other]
                    } else {
                        0
                    };
                    tables[0][digit] = grid.marks(cells[other]) & !kept;
                    ones(tables[0][digit]).for_each(|it| tables[1][it] |= 1 << digit);
                }
                for ([cell, other], digits) in [[one, other], [other, one]]
                    .map(|it| it.map(|at| cells[at]))
                    .into_iter()
                    .zip(tables)
                {
                    self.clashes.push(Clashes {
                        cell,
                        other,
                        rule,
                        digits,
                    });
                }
            }
            work.spend(ticks).await?;
        }
        self.clashes.sort_by_key(|it| it.cell);
        Ok(())
    }
}

/// A candidate that a search has reached, as true or as false.
#[derive(Clone, Copy)]
struct Node {
    candidate: Candidate,
    bond: Bond,
    /// An index among the nodes.
    parent: usize,
    /// The candidates from the start to here. It is true if that is even.
    length: usize,
}

/// The shortest chain that removes something.
pub(super) async fn find(grid: &Grid<'_>, work: &mut Work) -> Result<Option<Chain>, OutOfWork> {
    let (model, cells) = (grid.model, grid.cells.len());
    let mut claim = work.claim();
    let marks: usize = grid.all_cells().map(|it| count(grid.marks(it))).sum();
    let most_strong = (2 * (cells + model.houses.len() * model.size)).min(12 * marks);
    let most_clashes = 2 * model.rules.len().min(MAX_RULES);
    let link_bytes = 3
        * (most_strong * size_of::<(Candidate, Candidate, Bond)>()
            + most_clashes * size_of::<Clashes>());
    claim
        .announce(link_bytes + 2 * marks * size_of::<Node>() + 32 * cells)
        .await;
    let places = CellSets::new(model.size, cells);
    let mut links = Links {
        grid,
        places,
        strong: Vec::new(),
        clashes: Vec::new(),
    };
    links.add_strong(work).await?;
    links.add_clashes(work).await?;

    let (mut nodes, mut best) = (Vec::with_capacity(2 * marks), None::<Chain>);
    // For each cell: the digits reached as false, those reached as true, and those that clash with the start.
    let mut reached = vec![[0u32; 3]; cells];
    claim.set(bytes_of(&links.strong) + bytes_of(&links.clashes) + bytes_of(&nodes) + 32 * cells);
    for starts in links.strong.chunk_by(|one, other| one.0 == other.0) {
        let start = starts[0].0;
        let longest = best.as_ref().map_or(MAX_LENGTH, |it| it.inner().len() - 2);
        if longest < 2 {
            break;
        }
        reached.fill([0; 3]);
        reached[usize::from(start.cell)][0] = start.bit();
        links.for_each_weak(start, |it, _| reached[usize::from(it.cell)][2] |= it.bit());
        nodes.clear();
        nodes.push(Node {
            candidate: start,
            bond: Bond::Cell,
            parent: 0,
            length: 1,
        });
        let (mut next, mut end) = (0, None);
        while let Some(&node) = nodes.get(next).filter(|_| end.is_none()) {
            let (is_true, length) = (node.length % 2 == 0, node.length + 1);
            let mut reach = |candidate: Candidate, bond| {
                let known = &mut reached[usize::from(candidate.cell)];
                let child = Node {
                    candidate,
                    bond,
                    parent: next,
                    length,
                };
                if is_true && known[2] & candidate.bit() != 0 {
                    end.get_or_insert(child);
                } else if length <= longest && known[usize::from(!is_true)] & candidate.bit() == 0 {
                    known[usize::from(!is_true)] |= candidate.bit();
                    nodes.push(child);
                }
            };
            match is_true {
                true => links.for_each_weak(node.candidate, reach),
                false => links
                    .strong_from(node.candidate)
                    .for_each(|it| reach(it.0, it.1)),
            }
            next += 1;
            work.spend(4).await?;
        }
        work.spend(4 + cells / 16).await?;
        if let Some(end) = end {
            best = Some(trace(&links, &nodes, end));
        }
    }
    Ok(best)
}

/// The chain from the first of the `nodes` to `target`, which clashes with both of its ends.
fn trace(links: &Links, nodes: &[Node], target: Node) -> Chain {
    let back = std::iter::successors(Some(target), |it| (it.length > 1).then(|| nodes[it.parent]));
    let mut path = Vec::from_iter(back);
    path.reverse();
    let mut first = None;
    links.for_each_weak(path[0].candidate, |it, bond| {
        first = first.or((it == target.candidate).then_some(bond));
    });
    path[0].bond = first.unwrap_or(Bond::Sight);
    Chain {
        nodes: [target]
            .iter()
            .chain(&path)
            .map(|it| it.candidate)
            .collect(),
        bonds: path.iter().map(|it| it.bond).collect(),
    }
}
