//! Ratings and hints for variants: the commands, and public puzzles.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sudokud::analysis::{Attempt, Technique, Until};
use sudokud::engine::{Outcome, Solver};
use sudokud::formats::Reader;
use sudokud::job::HintOptions;
use sudokud::puzzle::Puzzle;

use crate::run::*;
use crate::support::shared::read_shared;
use crate::support::step_checker::Replay;

fn killer() -> String {
    let made = run(
        &["generate", "--seed=hints", "--size=6", "--layout=killer"],
        "",
    );
    made.stdout
}

#[test]
fn rate_names_the_scale_and_writes_a_variant_so_that_it_can_be_read_again() {
    let boards = killer() + &lines(&[UNIQUE]);
    let records = run(&["rate", "--format=jsonl"], &boards).json();
    assert_eq!(
        [&records[0]["scale"], &records[1]["scale"]],
        [&json!("general"), &json!("explainer")]
    );
    let ran = run(&["rate"], &boards);
    assert_eq!((ran.code, ran.lines().len()), (0, 2));
    for format in ["--format=csv", "--format=jsonl"] {
        assert_eq!(
            run(&["rate"], &run(&["rate", format], &boards).stdout).stdout,
            ran.stdout
        );
    }
}

#[test]
fn hint_draws_the_marks_of_any_board() {
    let shaped = json!({"variant": {"size": 4, "cells": "01./23./", "shape": {"rows": 2, "columns": 3, "fromZero": true, "noHouses": true},
        "constraints": [{"kind": "CONSTRAINT_KIND_THERMO", "cells": [{"row": 1, "column": 2}, {"row": 1, "column": 3}, {"row": 2, "column": 3}]}]}});
    let ran = run(&["hint", "-"], &shaped.to_string());
    assert_eq!(ran.code, 0, "{}", ran.stdout);
    assert!(
        ran.stdout.contains("The thermometer at r1c2") && ran.stdout.contains("r1 │ 0  1  "),
        "{}",
        ran.stdout
    );

    let ran = run(&["hint", "--to-end", "-"], &killer());
    let rows = ran
        .lines()
        .into_iter()
        .filter(|it| it.starts_with('r') && it.contains('│'));
    assert!(
        ran.code == 0
            && rows.clone().count() >= 6 * 36
            && rows.into_iter().all(|it| it.matches('│').count() == 3)
    );
    let steps = run(&["hint", "--format=jsonl", "-"], &killer())
        .json()
        .remove(0)["steps"]
        .take();
    assert!(steps[0]["constraints"].is_array(), "{steps}");
}

fn entries(path: &str) -> Vec<(Value, Puzzle)> {
    let entry = |line: &str| {
        let entry: Value = serde_json::from_str(line).unwrap();
        let board = entry.get("board").unwrap_or(&entry).to_string();
        let puzzle = Reader::new(board.as_bytes()).next().unwrap().unwrap().board;
        (entry["outcome"] == "unique").then(|| (entry, puzzle.unwrap()))
    };
    read_shared(path).lines().filter_map(entry).collect()
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn the_steps_of_public_puzzles_are_sound_and_seldom_suppose() {
    // With the least shares that finish within a fiftieth of the default limit, and that do not suppose.
    for (path, stride, finished, direct) in [
        ("variants/small.jsonl", 1, 1.0, 0.9),
        ("variants/large.jsonl", 3, 1.0, 0.9),
        ("variants/jigsaw.jsonl", 3, 1.0, 0.9),
        ("variants/killer.jsonl", 4, 0.99, 0.9),
        ("variants/modern.jsonl", 3, 0.7, 0.5),
        ("rules/multigrid.jsonl", 25, 0.9, 0.8),
    ] {
        let options = HintOptions {
            until: Until::End,
            work_limit: 20_000,
            ..HintOptions::default()
        };
        let (entries, mut counts) = (entries(path), [0.0; 3]);
        for (entry, puzzle) in entries.iter().step_by(stride) {
            let hint = Solver::new().hint_puzzle(&Attempt::blank(puzzle.clone()), &options);
            let is_finished = hint.outcome == Outcome::Unique;
            let is_direct = is_finished
                && hint
                    .steps
                    .iter()
                    .all(|it| it.technique != Technique::WhatIf);
            counts = [
                counts[0] + 1.0,
                counts[1] + f64::from(is_finished),
                counts[2] + f64::from(is_direct),
            ];
            let Some(marks) = &hint.candidates else {
                continue;
            };
            let mut replay = Replay::new(puzzle, marks);
            for step in &hint.steps {
                replay
                    .check_form(step)
                    .unwrap_or_else(|fault| panic!("{fault}: {step:?}"));
                replay.apply(step);
            }
            let solution = entry["solution"]
                .as_str()
                .unwrap()
                .chars()
                .filter_map(|it| it.to_digit(26));
            assert!(
                solution
                    .zip(&replay.marks)
                    .all(|(digit, it)| it.contains(digit as u8)),
                "{}",
                entry["source"]
            );
            assert_eq!(replay.is_full(), is_finished);
        }
        assert!(
            counts[1] >= finished * counts[0] && counts[2] >= direct * counts[0],
            "{path}: {counts:?}"
        );
    }
}

/// Spearman's, with the mean rank for ties.
fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let centred = |side: usize| {
        let count = |value: f64, is_below: bool| {
            pairs
                .iter()
                .filter(|it| it[side] != value && (it[side] < value) == is_below)
                .count() as f64
        };
        Vec::from_iter(
            pairs
                .iter()
                .map(|it| count(it[side], true) - count(it[side], false)),
        )
    };
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred(0), centred(1));
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs SUDOKUD_SHARED"]
fn ratings_rise_with_the_levels_of_publishers() {
    let mut groups: BTreeMap<String, Vec<[f64; 2]>> = BTreeMap::new();
    for (entry, puzzle) in entries("levels/labelled.jsonl") {
        if !entry["kind"].as_str().unwrap().starts_with("killer") {
            let rating = Solver::new().rate_puzzle(&puzzle, 0).rating.unwrap();
            let group = groups.entry(format!("{} {}", entry["scale"], entry["kind"]));
            group
                .or_default()
                .push([entry["rank"].as_f64().unwrap(), rating.value]);
        }
    }
    let each = BTreeMap::from_iter(groups.iter().map(|(name, it)| (name, rank_correlation(it))));
    let mean = each.values().sum::<f64>() / each.len() as f64;
    println!("{mean:.3} {each:.3?}");
    assert!(mean >= 0.87);
}
