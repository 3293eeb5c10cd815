//! The operations that give one reply for each item.

use super::tally::Label;
use crate::analysis::{Explanation, Grade, Hint, Rated, Verdict};
use crate::canonical::NoCanonicalForm;
use crate::engine::{Answer, Outcome, Solver, Stats};
use crate::job::{
    CanonicalizeJob, CheckJob, ClassicJob, DrawJob, ExplainJob, GenerateJob, HintJob, Job,
    MinimizeJob, RateJob, SolveJob,
};
use crate::puzzle::Puzzle;

/// A work limit that makes a worker panic, to test what follows.
#[cfg(test)]
pub(crate) const PANIC_CUE: u64 = 666_666;

/// A job as the service runs and counts it.
pub(crate) trait Operation: Job<Item: Clone> {
    /// As the metrics spell it.
    const NAME: &str;
    /// How many items one worker takes before another is worth waking: some tens of
    /// microseconds of work.
    const MIN_CHUNK: usize;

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

    /// As [`Job::weight`], for a reply.
    fn reply_weight(_reply: &Reply<Self>) -> usize {
        0
    }

    /// Runs on the worker before each item.
    #[cfg(test)]
    fn panic_on_cue(_options: &Options<Self>) {}
}

pub(crate) type Item<O> = <O as Job>::Item;
pub(crate) type Options<O> = <O as Job>::Options;
pub(crate) type Reply<O> = <O as Job>::Reply;

/// The names that an operation's results can have.
#[derive(Clone, Copy)]
pub(crate) enum Results {
    /// Those of the schema's `Outcome`.
    Outcomes,
    /// Those of the schema's `Verdict`.
    Verdicts,
    Named(&'static [&'static str]),
}

/// Each operation's name with its results, for the metrics to start at zero.
pub(crate) const OPERATIONS: &[(&str, Results)] = &[
    (SolveJob::NAME, Results::Outcomes),
    (ExplainJob::NAME, Results::Outcomes),
    (CheckJob::NAME, Results::Verdicts),
    (RateJob::NAME, Results::Outcomes),
    (HintJob::NAME, Results::Outcomes),
    (HintJob::NAME, Results::Verdicts),
    (GenerateJob::NAME, Results::Outcomes),
    (MinimizeJob::NAME, Results::Outcomes),
    (DrawJob::NAME, Results::Named(&[DRAWN.name])),
    (
        CanonicalizeJob::NAME,
        Results::Named(&[
            CANONICAL.name,
            Outcome::Conflict.name(),
            Label::MALFORMED.name,
        ]),
    ),
];

impl Operation for SolveJob {
    const NAME: &str = "solve";
    const MIN_CHUNK: usize = ClassicJob::MIN_CHUNK;

    fn answer_if_quick(
        solver: Solver,
        puzzle: &Puzzle,
        options: &Options<Self>,
        stats: &mut Stats,
    ) -> Option<Reply<Self>> {
        solver.solve_if_quick(puzzle.as_board()?, *options, stats)
    }

    #[inline]
    fn label(answer: &Answer) -> Label {
        answer.outcome.into()
    }

    #[cfg(test)]
    fn panic_on_cue(options: &Options<Self>) {
        assert_ne!(options.work_limit, PANIC_CUE, "told to panic");
    }
}

impl Operation for ClassicJob {
    const NAME: &str = SolveJob::NAME;
    /// The lanes of AVX2, which take no longer full than with one board.
    const MIN_CHUNK: usize = 8;

    #[inline]
    fn label(answer: &Answer) -> Label {
        answer.outcome.into()
    }
}

impl Operation for ExplainJob {
    const NAME: &str = "explain";
    const MIN_CHUNK: usize = 1;

    fn label(explanation: &Explanation) -> Label {
        explanation.outcome.into()
    }
}

impl Operation for CheckJob {
    const NAME: &str = "check";
    /// Most attempts need one short search, or none.
    const MIN_CHUNK: usize = 64;

    #[inline]
    fn label(&Grade { verdict, .. }: &Grade) -> Label {
        Label::of_verdict(verdict)
    }
}

impl Operation for RateJob {
    const NAME: &str = "rate";
    const MIN_CHUNK: usize = 1;

    fn label(rated: &Rated) -> Label {
        only_if_unique(rated.outcome)
    }
}

impl Operation for HintJob {
    const NAME: &str = "hint";
    const MIN_CHUNK: usize = 1;

    /// The verdict, if the puzzle itself is sound.
    fn label(hint: &Hint) -> Label {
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

impl Operation for GenerateJob {
    const NAME: &str = "generate";
    const MIN_CHUNK: usize = 1;

    fn label(reply: &Reply<Self>) -> Label {
        only_if_unique(reply.as_ref().map_or(Outcome::GaveUp, |_| Outcome::Unique))
    }

    fn reply_weight(reply: &Reply<Self>) -> usize {
        reply.as_ref().map_or(0, |it| it.puzzle.weight())
    }
}

impl Operation for MinimizeJob {
    const NAME: &str = "minimize";
    const MIN_CHUNK: usize = 8;

    fn label(reply: &Reply<Self>) -> Label {
        reply
            .as_ref()
            .map_or(Label::UNSUITABLE, |it| only_if_unique(it.outcome))
    }
}

const CANONICAL: Label = Label::new(Outcome::Unique as usize, "canonical", true);

impl Operation for CanonicalizeJob {
    const NAME: &str = "canonicalize";
    const MIN_CHUNK: usize = 16;

    fn label(reply: &Reply<Self>) -> Label {
        match reply {
            Ok(_) => CANONICAL,
            Err(NoCanonicalForm::Conflict) => Outcome::Conflict.into(),
            Err(NoCanonicalForm::PencilMarks) => Label::UNSUITABLE,
            Err(NoCanonicalForm::Unknown) => Outcome::Unknown.into(),
        }
    }
}

const DRAWN: Label = Label::new(Outcome::Unique as usize, "drawn", true);

impl Operation for DrawJob {
    const NAME: &str = "draw";
    const MIN_CHUNK: usize = 1;

    fn label(_: &String) -> Label {
        DRAWN
    }
}

fn only_if_unique(outcome: Outcome) -> Label {
    Label::new(outcome as usize, outcome.name(), outcome == Outcome::Unique)
}

impl Label {
    #[inline]
    pub(crate) const fn of_verdict(verdict: Verdict) -> Self {
        Self::new(verdict as usize, verdict.name(), verdict.is_right())
    }
}

impl From<Outcome> for Label {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        Self::new(outcome as usize, outcome.name(), outcome.is_solved())
    }
}
