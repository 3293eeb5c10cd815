//! The checker rejects steps that were tampered with.

use sudokud::analysis::{LinkKind, Step, Technique};
use sudokud::board::Board;

use crate::checker::{check, meets_definition};
use crate::examples::{EXAMPLES, Example};

fn tampered(example: &Example, tamper: impl FnOnce(&mut Step)) -> Step {
    let mut step = example.step.clone();
    tamper(&mut step);
    step
}

fn assert_rejected(example: &Example, tamper: impl FnOnce(&mut Step)) {
    let step = tampered(example, tamper);
    assert!(
        check(&example.marks, &example.solution, &step).is_err(),
        "{step:?}"
    );
}

/// So the definitions are sound by themselves, with no help from the solution.
#[test]
fn no_definition_lets_a_pattern_remove_a_true_mark_or_place_a_false_one() {
    for example @ Example {
        marks, solution, ..
    } in EXAMPLES.iter()
    {
        for mark in marks.within(&marks.empty_cells(), Board::ALL_DIGITS) {
            let is_true = solution.digit(mark.0) == Some(mark.1);
            let instead = tampered(example, |step| {
                let old = std::mem::take(&mut step.placements);
                step.eliminations.clear();
                if is_true {
                    step.eliminations.push(mark);
                } else {
                    step.placements.push(mark);
                    // A single or a direct step shows its placement.
                    if step.links.is_empty() {
                        step.pattern.retain(|it| !old.contains(it) && *it != mark);
                        step.pattern.push(mark);
                        step.pattern.sort();
                    }
                }
            });
            assert!(meets_definition(marks, &instead).is_err(), "{instead:?}");
            if is_true {
                let besides = tampered(example, |step| {
                    step.eliminations.push(mark);
                    step.eliminations.sort();
                });
                assert!(meets_definition(marks, &besides).is_err(), "{besides:?}");
            }
        }
    }
}

/// Whether every step of `special` is also one of `general`, or may be by chance.
fn may_pass_for(special: Technique, general: Technique) -> bool {
    use Technique::*;
    match special {
        FullHouse | HiddenSingle | NakedSingle => matches!(general, HiddenSingle | NakedSingle),
        Skyscraper | TwoStringKite => matches!(
            general,
            SimpleColouring | MultiColouring | AlternatingInferenceChain
        ),
        RemotePair => matches!(general, XyChain | AlternatingInferenceChain),
        WWing | XyChain => general == AlternatingInferenceChain,
        // A box can cover the fins.
        EmptyRectangle | FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish
        | FinnedJellyfish | SashimiJellyfish => general == FrankenFish,
        XCycle => general == ContinuousLoop,
        XChain => matches!(general, ForcingChain | Nishio | DynamicForcingChain),
        ForcingChain | Nishio | CellForcingChain | RegionForcingChain => {
            general == DynamicForcingChain
        }
        DynamicForcingChainPlus => general == NestedForcingChain,
        _ => false,
    }
}

#[test]
fn a_step_under_another_name_is_rejected() {
    let mut passed = Vec::new();
    for example in EXAMPLES.iter() {
        let own = example.step.technique;
        for &other in Technique::ALL
            .iter()
            .filter(|&&it| it != own && !may_pass_for(own, it))
        {
            let step = tampered(example, |step| step.technique = other);
            passed.extend(
                check(&example.marks, &example.solution, &step)
                    .ok()
                    .map(|_| (own, other)),
            );
        }
    }
    assert_eq!(passed, []);
}

#[test]
fn a_pattern_that_lacks_a_mark_is_rejected() {
    for example in EXAMPLES.iter() {
        for i in 0..example.step.pattern.len() {
            assert_rejected(example, |step| _ = step.pattern.remove(i));
        }
    }
}

#[test]
fn a_chain_with_a_link_missing_or_of_the_wrong_kind_is_rejected() {
    // These are judged by their patterns, and their links only illustrate.
    let illustrated = [
        Technique::EmptyRectangle,
        Technique::SimpleColouring,
        Technique::MultiColouring,
    ];
    for example in EXAMPLES
        .iter()
        .filter(|it| !illustrated.contains(&it.step.technique))
    {
        for (i, link) in example.step.links.iter().enumerate() {
            let kind = match link.kind {
                LinkKind::Strong => LinkKind::Weak,
                _ => LinkKind::Strong,
            };
            assert_rejected(example, |step| step.links[i].kind = kind);
            // The causes of a nested chain are a summary, so the lack of one cannot be seen.
            if example.step.technique != Technique::NestedForcingChain {
                assert_rejected(example, |step| _ = step.links.remove(i));
            }
        }
    }
}

#[test]
fn a_chain_with_a_case_missing_is_rejected() {
    let has_cases = |it: &&Example| it.step.links.iter().any(|link| link.branch > 0);
    let examples = Vec::from_iter(EXAMPLES.iter().filter(has_cases));
    assert!(examples.len() >= 2);
    for example in examples {
        assert_rejected(example, |step| step.links.retain(|link| link.branch > 0));
    }
}

#[test]
fn a_step_that_changes_nothing_or_is_badly_worded_is_rejected() {
    for example in EXAMPLES.iter() {
        let Example {
            marks,
            solution,
            step,
        } = example;
        let filled = Board::positions()
            .find(|&it| marks.of(it).is_empty())
            .unwrap();
        let changed = step
            .placements
            .iter()
            .chain(&step.eliminations)
            .next()
            .unwrap()
            .0;
        assert_eq!(check(marks, solution, step), Ok(()));
        assert_rejected(example, |step| {
            (step.placements, step.eliminations) = (vec![], vec![])
        });
        assert_rejected(example, |step| step.eliminations = vec![(filled, 1)]);
        assert_rejected(example, |step| step.nudge += " Try r5c2.");
        assert_rejected(example, |step| step.explanation.clear());
        assert_rejected(example, |step| {
            step.explanation = step.explanation.replace(&changed.to_string(), "it");
        });
    }
}
