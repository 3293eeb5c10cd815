//! The steps of one reply: put into words, and kept within its size.

use super::step::Step;
use crate::language::{Language, common};
use crate::memory::{Claim, bytes_of};

/// The bytes that the steps may take in a reply before the rest are shortened. A classic puzzle
/// has at most 729 steps, and a short one takes under 1 KiB, so the whole stays under 4 MiB.
const FULL_DETAIL_BYTES: usize = 3 << 20;

pub(crate) struct Steps {
    pub(crate) list: Vec<Step>,
    /// No less than their size in protobuf.
    pub(crate) bytes: usize,
    language: Language,
    claim: Claim,
}

impl Steps {
    pub(crate) fn new(language: &Language, claim: Claim) -> Self {
        Self {
            list: Vec::new(),
            bytes: 0,
            language: language.clone(),
            claim,
        }
    }

    /// Adds a step that has its reason, and no words yet.
    pub(crate) fn push(&mut self, mut step: Step) {
        step.put_into_words(&self.language);
        if self.bytes + most_bytes(&step) > FULL_DETAIL_BYTES {
            shorten(&mut step, &self.language);
        }
        self.bytes += most_bytes(&step);
        self.claim.add(held_bytes(&step));
        self.list.push(step);
    }
}

fn texts(step: &Step) -> [&String; 4] {
    [
        &step.title,
        &step.definition,
        &step.nudge,
        &step.explanation,
    ]
}

/// No less than the size of the step in protobuf.
fn most_bytes(step: &Step) -> usize {
    let marks =
        step.placements.len() + step.eliminations.len() + step.pattern.len() + step.area.len();
    let text: usize = texts(step).map(String::len).iter().sum();
    40 + 12 * marks + 30 * step.links.len() + 5 * step.constraints.len() + text
}

/// What it takes in a list that may double.
fn held_bytes(step: &Step) -> usize {
    let marks = [&step.placements, &step.eliminations, &step.pattern].map(bytes_of);
    let others = bytes_of(&step.area) + bytes_of(&step.links) + bytes_of(&step.constraints);
    let text: usize = texts(step).map(String::capacity).iter().sum();
    let reason = step.reason.as_ref();
    let reason = reason.map_or(0, |it| it.nudge.bytes() + it.explanation.bytes());
    2 * size_of::<Step>() + marks.iter().sum::<usize>() + others + text + reason
}

fn shorten(step: &mut Step, language: &Language) {
    if most_bytes(step) > 1024 {
        (step.links, step.pattern, step.area) = Default::default();
        step.reason.get_or_insert_default().explanation = common::argument_omitted();
        step.put_into_words(language);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::language::{Reason, sentences};
    use crate::logic::say;
    use crate::logic::technique::Technique;

    #[test]
    fn past_the_budget_only_long_steps_lose_their_argument_and_none_its_effect() {
        let (mark, language) = ((Cell::at(0).into(), 1), Language::default());
        let step = |length| {
            let reason = Reason {
                nudge: say::bug_nudge(),
                explanation: sentences(vec![say::two_cases(); length]),
            };
            let mut step = Step {
                eliminations: vec![mark],
                pattern: vec![mark; 8],
                ..Step::new(Technique::Nishio, reason)
            };
            step.put_into_words(&language);
            step
        };
        let mut steps = [step(1), step(999)];
        steps.iter_mut().for_each(|it| shorten(it, &language));
        assert_eq!(steps[0], step(1));
        assert!(most_bytes(&steps[1]) < 1024);
        assert_eq!(steps[1].eliminations, [mark]);
    }
}
