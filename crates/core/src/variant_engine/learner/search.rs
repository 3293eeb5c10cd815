//! Stating a model's clauses, and asking about one subtree after another.

use super::encoding::Encoding;
use super::rules::{ModelTheory, RuleState};
use super::size::Size;
use crate::learning::LearningSearch;
use crate::lists::Lists;
use crate::memory::{Claim, bytes_of};
use crate::pause::pause;
use crate::puzzle::{CellIndex, bits};
use crate::variant_engine::meter::{Meter, OutOfWork};
use crate::variant_engine::model::Model;
use crate::variant_engine::propagation::Propagation;
use crate::variant_engine::rule::Rule;

pub(in crate::variant_engine) enum SubtreeResult {
    /// Each cell's only candidate.
    Solution(Vec<u32>),
    NoSolution,
    Unknown,
}

pub(in crate::variant_engine) struct Learner {
    encoding: Encoding,
    search: LearningSearch,
    rules: RuleState,
    /// The subtree of a question that is yet to be answered.
    assumed: Vec<u32>,
    /// What it holds apart from `search`.
    own_bytes: usize,
    claim: Claim,
}

impl Learner {
    /// For subtrees of the candidates `whole`.
    pub(in crate::variant_engine) async fn new(
        model: &Model,
        whole: &[u32],
        meter: &mut Meter,
    ) -> Result<Self, OutOfWork> {
        let mut claim = meter.claim();
        claim.announce(Propagation::bytes(model)).await;
        let mut state = Propagation::new(model);
        state.load(model, whole);
        let is_unsolvable = !state.settle(model, meter).await?;
        let size = Size::of(model, state.grid.sets()).await;
        claim
            .announce(Propagation::bytes(model) + size.bytes())
            .await;
        let mut encoding = Encoding::new(model, state.grid.sets(), size.exclusions, meter).await?;
        let exclusions = std::mem::replace(&mut encoding.exclusions, Lists::with_capacity(0, 0));
        let mut search =
            LearningSearch::new(encoding.variables, exclusions, encoding.exact, size.pairs).await;
        if is_unsolvable {
            search.state(&[]);
        }
        for index in 0..encoding.exact {
            search.make_exact(index);
            meter.spend(100);
            meter.yield_now().await?;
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
            meter.yield_now().await?;
        }
        Ok(Self {
            own_bytes: Propagation::bytes(model) + bytes_of(&encoding.candidates),
            claim,
            encoding,
            search,
            rules: RuleState::new(model, state.grid),
            assumed: Vec::new(),
        })
    }

    /// Drops it, with pauses if it is large.
    pub(in crate::variant_engine) async fn release(self) {
        self.search.release().await;
    }

    /// Whether it has begun on this `subtree`, and has no answer yet.
    pub(in crate::variant_engine) fn is_on(&self, subtree: &[u32]) -> bool {
        self.assumed == subtree
    }

    /// Whether the candidates `subtree` have a solution. It stops when the meter reads `until`, and
    /// goes on from there if it is asked the same again.
    pub(in crate::variant_engine) async fn solve(
        &mut self,
        model: &Model,
        subtree: &[u32],
        meter: &mut Meter,
        until: u64,
    ) -> Result<SubtreeResult, OutOfWork> {
        let mut rules = ModelTheory {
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
                let mut is_solvable = self.search.step(&mut rules, &mut ticks);
                while self.search.is_mid_step() {
                    self.claim.set(self.own_bytes + self.search.bytes());
                    pause().await;
                    is_solvable = self.search.step(&mut rules, &mut ticks);
                }
                meter.spend(ticks);
                meter.learnt += self.search.conflicts() - conflicts;
                if let Some(is_solvable) = is_solvable {
                    self.assumed.clear();
                    self.claim.set(self.own_bytes + self.search.bytes());
                    return Ok(if is_solvable {
                        SubtreeResult::Solution(self.solution(model))
                    } else {
                        SubtreeResult::NoSolution
                    });
                }
            }
            self.claim.set(self.own_bytes + self.search.bytes());
            meter.yield_now().await?;
        }
        Ok(SubtreeResult::Unknown)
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
