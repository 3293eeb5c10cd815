//! Stating a model's clauses, and asking about one subtree after another.

use super::encoding::Encoding;
use super::rules::{RuleState, Rules};
use crate::general::meter::{Meter, OutOfWork};
use crate::general::model::Model;
use crate::general::propagation::{Propagated, Propagation};
use crate::general::rule::Rule;
use crate::learning::Search;
use crate::lists::Lists;
use crate::puzzle::{CellIndex, bits};

pub(in crate::general) enum Verdict {
    /// Each cell's only candidate.
    Solution(Vec<u32>),
    NoSolution,
    Unknown,
}

pub(in crate::general) struct Learner {
    encoding: Encoding,
    search: Search,
    rules: RuleState,
    /// The subtree of a question that is yet to be answered.
    assumed: Vec<u32>,
}

impl Learner {
    /// For subtrees of the candidates `whole`.
    pub(in crate::general) async fn new(
        model: &Model,
        whole: &[u32],
        meter: &mut Meter,
    ) -> Result<Self, OutOfWork> {
        let mut state = Propagation::new(model);
        state.load(model, whole);
        let is_unsolvable = loop {
            match state.run(model, meter) {
                Propagated::Paused => meter.rest().await?,
                end => break !matches!(end, Propagated::Stable),
            }
        };
        let mut encoding = Encoding::new(model, state.grid.sets(), meter).await?;
        let exclusions = std::mem::replace(&mut encoding.exclusions, Lists::with_capacity(0, 0));
        let mut search = Search::new(encoding.variables, exclusions);
        if is_unsolvable {
            search.state(&[]);
        }
        for index in 0..encoding.exact {
            search.make_exact(index);
            meter.spend(100);
            meter.rest().await?;
        }
        let mut clause = Vec::new();
        // Each digit in either cell of a pair needs one of its partners in the other.
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            let Rule::Pair(partners) = rule else { continue };
            for (from, partners) in partners.iter().enumerate() {
                for (digit, literal) in encoding.literals_of(cells[from]) {
                    let partners = bits(partners[digit.trailing_zeros() as usize]);
                    clause.clear();
                    clause.push(literal ^ 1);
                    clause.extend(partners.filter_map(|it| encoding.literal(cells[1 - from], it)));
                    search.state(&clause);
                }
            }
            meter.spend(200 * model.size);
            meter.rest().await?;
        }
        Ok(Self {
            encoding,
            search,
            rules: RuleState::new(model, state.grid),
            assumed: Vec::new(),
        })
    }

    /// Whether the candidates `subtree` have a solution. It stops when the meter reads `until`, and
    /// goes on from there if it is asked the same again.
    pub(in crate::general) async fn solve(
        &mut self,
        model: &Model,
        subtree: &[u32],
        meter: &mut Meter,
        until: u64,
    ) -> Result<Verdict, OutOfWork> {
        let mut rules = Rules {
            model,
            encoding: &self.encoding,
            subtree,
            state: &mut self.rules,
        };
        if self.assumed != subtree {
            subtree.clone_into(&mut self.assumed);
            self.search.drop_assumptions(&mut rules);
        }
        while meter.ticks < until {
            while !meter.is_due() {
                let (conflicts, mut ticks) = (self.search.conflicts(), 0);
                let is_solvable = self.search.step(&mut rules, &mut ticks);
                meter.spend(ticks);
                meter.learnt += self.search.conflicts() - conflicts;
                if let Some(is_solvable) = is_solvable {
                    self.assumed.clear();
                    return Ok(if is_solvable {
                        Verdict::Solution(self.solution(model))
                    } else {
                        Verdict::NoSolution
                    });
                }
            }
            meter.rest().await?;
        }
        Ok(Verdict::Unknown)
    }

    fn solution(&self, model: &Model) -> Vec<u32> {
        let held = |cell| {
            self.encoding
                .literals_of(cell)
                .find(|it| self.search.is_true(it.1))
        };
        (0..model.cell_count() as CellIndex)
            .map(|cell| held(cell).map_or(0, |it| it.0))
            .collect()
    }
}
