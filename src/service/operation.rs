//! The operations that give one reply for each item.

use super::tally::Label;
use crate::analysis::{
    self, CanonicalizeJob, CheckJob, ExplainJob, Explanation, Grade, HintJob, RateJob, Rated,
    Verdict,
};
use crate::canonical::NoCanonicalForm;
use crate::engine::{Answer, ClassicJob, Job, Outcome, Solver, Stats};
use crate::generate::{GenerateJob, MinimizeJob};
use crate::puzzle::{FullGrid, Puzzle};
use crate::variant_engine::SolveJob;

/// A work limit that makes a worker panic, to test what follows.
#[cfg(test)]
pub(crate) const PANIC_CUE: u64 = 666_666;

pub(crate) trait Operation: 'static {
    type Job: Job;

    /// As the metrics spell it.
    const NAME: &str;
    /// How many items one worker takes before another is worth waking: some tens of
    /// microseconds of work.
    const MIN_CHUNK: usize;

    fn start(solver: Solver) -> Self::Job;

    fn label(reply: &Reply<Self>) -> Label;

    /// The reply to an item that is alone, if it can be had in one step and with no job.
    fn answer_if_quick(
        _: Solver,
        _: &Item<Self>,
        _: &Options<Self>,
        _: &mut Stats,
    ) -> Option<Reply<Self>> {
        None
    }

    /// About the bytes that an item takes beyond those of a classic one, in memory or in a message.
    fn weight(_item: &Item<Self>) -> usize {
        0
    }

    /// Likewise for a reply.
    fn reply_weight(_reply: &Reply<Self>) -> usize {
        0
    }

    /// Runs on the worker before each item.
    #[cfg(test)]
    fn panic_on_cue(_options: &Options<Self>) {}
}

pub(crate) type Item<O> = <<O as Operation>::Job as Job>::Item;
pub(crate) type Options<O> = <<O as Operation>::Job as Job>::Options;
pub(crate) type Reply<O> = <<O as Operation>::Job as Job>::Reply;

pub(crate) enum Solve {}

impl Operation for Solve {
    type Job = SolveJob;

    const NAME: &str = "solve";
    const MIN_CHUNK: usize = SolveClassic::MIN_CHUNK;

    fn start(solver: Solver) -> SolveJob {
        SolveJob::new(solver)
    }

    fn answer_if_quick(
        solver: Solver,
        puzzle: &Puzzle,
        options: &Options<Self>,
        stats: &mut Stats,
    ) -> Option<Reply<Self>> {
        Some(
            solver
                .solve_if_quick(puzzle.as_board()?, *options, stats)?
                .widened(),
        )
    }

    #[inline]
    fn label(answer: &Answer<FullGrid>) -> Label {
        answer.outcome.into()
    }

    #[inline]
    fn weight(puzzle: &Puzzle) -> usize {
        puzzle.weight()
    }

    #[cfg(test)]
    fn panic_on_cue(options: &Options<Self>) {
        assert_ne!(options.work_limit, PANIC_CUE, "told to panic");
    }
}

/// [`Solve`] where there can be no variant, and every nanosecond counts.
pub(crate) enum SolveClassic {}

impl Operation for SolveClassic {
    type Job = ClassicJob;

    const NAME: &str = Solve::NAME;
    /// The lanes of AVX2, which take no longer full than with one board.
    const MIN_CHUNK: usize = 8;

    fn start(solver: Solver) -> ClassicJob {
        solver.search()
    }

    #[inline]
    fn label(answer: &Answer) -> Label {
        answer.outcome.into()
    }
}

pub(crate) enum Explain {}

impl Operation for Explain {
    type Job = ExplainJob;

    const NAME: &str = "explain";
    const MIN_CHUNK: usize = 1;

    fn start(solver: Solver) -> ExplainJob {
        ExplainJob::new(solver)
    }

    fn label(explanation: &Explanation) -> Label {
        explanation.outcome.into()
    }

    fn weight(puzzle: &Puzzle) -> usize {
        puzzle.weight()
    }
}

pub(crate) enum Check {}

impl Check {
    pub(crate) const fn label_of(verdict: Verdict) -> Label {
        Label::new(verdict as usize, verdict.name(), verdict.is_right())
    }
}

impl Operation for Check {
    type Job = CheckJob;

    const NAME: &str = "check";
    /// Most attempts need one short search, or none.
    const MIN_CHUNK: usize = 64;

    fn start(solver: Solver) -> CheckJob {
        CheckJob::new(solver)
    }

    #[inline]
    fn label(&Grade { verdict, .. }: &Grade) -> Label {
        Check::label_of(verdict)
    }

    #[inline]
    fn weight(attempt: &Item<Self>) -> usize {
        attempt.weight()
    }
}

pub(crate) enum Rate {}

impl Operation for Rate {
    type Job = RateJob;

    const NAME: &str = "rate";
    const MIN_CHUNK: usize = 1;

    fn start(solver: Solver) -> RateJob {
        RateJob::new(solver)
    }

    fn label(rated: &Rated) -> Label {
        only_if_unique(rated.outcome)
    }
}

pub(crate) enum Hint {}

impl Operation for Hint {
    type Job = HintJob;

    const NAME: &str = "hint";
    const MIN_CHUNK: usize = 1;

    fn start(solver: Solver) -> HintJob {
        HintJob::new(solver)
    }

    /// The verdict, if the puzzle itself is sound.
    fn label(hint: &analysis::Hint) -> Label {
        /// Keeps the ranks of verdicts apart from those of outcomes.
        const FIRST_RANK: usize = 100;
        let verdict = hint.grade.verdict;
        if hint.outcome != Outcome::Unique {
            only_if_unique(hint.outcome)
        } else {
            Label::new(
                FIRST_RANK + verdict as usize,
                verdict.name(),
                verdict.is_right(),
            )
        }
    }
}

pub(crate) enum Generate {}

impl Operation for Generate {
    type Job = GenerateJob;

    const NAME: &str = "generate";
    const MIN_CHUNK: usize = 1;

    fn start(solver: Solver) -> GenerateJob {
        GenerateJob::new(solver)
    }

    fn label(reply: &Reply<Self>) -> Label {
        only_if_unique(reply.as_ref().map_or(Outcome::GaveUp, |_| Outcome::Unique))
    }

    fn reply_weight(reply: &Reply<Self>) -> usize {
        reply.as_ref().map_or(0, |it| it.puzzle.weight())
    }
}

pub(crate) enum Minimize {}

impl Operation for Minimize {
    type Job = MinimizeJob;

    const NAME: &str = "minimize";
    const MIN_CHUNK: usize = 8;

    fn start(solver: Solver) -> MinimizeJob {
        MinimizeJob::new(solver)
    }

    fn label(reply: &Reply<Self>) -> Label {
        reply
            .as_ref()
            .map_or(Label::UNSUITABLE, |it| only_if_unique(it.outcome))
    }

    fn weight(puzzle: &Puzzle) -> usize {
        puzzle.weight()
    }
}

pub(crate) enum Canonicalize {}

impl Canonicalize {
    pub(crate) const DONE: Label = Label::new(Outcome::Unique as usize, "canonical", true);
}

impl Operation for Canonicalize {
    type Job = CanonicalizeJob;

    const NAME: &str = "canonicalize";
    const MIN_CHUNK: usize = 16;

    fn start(solver: Solver) -> CanonicalizeJob {
        CanonicalizeJob::new(solver)
    }

    fn label(reply: &Reply<Self>) -> Label {
        match reply {
            Ok(_) => Self::DONE,
            Err(NoCanonicalForm::Conflict) => Outcome::Conflict.into(),
            Err(NoCanonicalForm::PencilMarks) => Label::UNSUITABLE,
        }
    }
}

fn only_if_unique(outcome: Outcome) -> Label {
    Label::new(outcome as usize, outcome.name(), outcome == Outcome::Unique)
}

impl From<Outcome> for Label {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        Self::new(outcome as usize, outcome.name(), outcome.is_solved())
    }
}
