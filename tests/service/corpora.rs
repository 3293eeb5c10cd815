//! Public corpora with known answers.

use std::collections::HashSet;

use sha2::{Digest, Sha256};
use sudokud::engine::Backend;

use crate::enumerate::enumerate;
use crate::explain::explain;
use crate::grpc::*;
use crate::support::boards::parse;
use crate::support::shared::read_shared;

fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

fn name(outcome: v1::Outcome) -> String {
    outcome
        .as_str_name()
        .trim_start_matches("OUTCOME_")
        .to_lowercase()
}

#[tokio::test]
#[ignore = "needs SUDOKUD_SHARED"]
async fn every_digest_matches_on_every_backend() {
    for backend in Backend::ALL.iter().filter(|backend| backend.is_supported()) {
        let (_server, mut client) = serve(&["--backend", backend.name()]).await;
        for row in rows(&read_shared("corpora/answers.tsv")) {
            let boards: Vec<v1::Board> = read_shared(&format!("corpora/{}", row[0]))
                .lines()
                .map(text)
                .collect();
            let requests = boards
                .chunks(1000)
                .map(|boards| many(boards.to_vec()))
                .collect();
            let (results, end) = solve_stream(&mut client, requests).await;
            end.unwrap();
            let mut hash = Sha256::new();
            for result in &results {
                hash.update(format!(
                    "{}\t{}\n",
                    name(result.outcome()),
                    grid(&result.solution)
                ));
            }
            let digest: String = hash
                .finalize()
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect();
            assert_eq!(
                [&*results.len().to_string(), &digest],
                [row[1], row[5]],
                "{} on {backend}",
                row[0]
            );
        }
    }
}

#[tokio::test]
#[ignore = "needs SUDOKUD_SHARED"]
async fn every_named_case_matches() {
    let (_server, mut client) = serve(&[]).await;
    for row in rows(&read_shared("corpora/cases.tsv")) {
        let [case, board, outcome, solutions, first] = row[..] else {
            panic!("{row:?}")
        };
        let result = client.solve(one(board)).await.unwrap().into_inner();
        assert_eq!(
            [&*name(result.outcome()), grid(&result.solution)],
            [outcome, first],
            "{case}"
        );

        let expected = (
            solutions.trim_end_matches('+').parse().unwrap(),
            !solutions.ends_with('+'),
        );
        let request = v1::SolveRequest {
            options: counting(100_000),
            ..one(board)
        };
        let counted = client.solve(request).await.unwrap().into_inner();
        assert_eq!(
            (counted.solution_count, counted.count_is_exact),
            expected,
            "{case}"
        );

        let (listed, last) = enumerate(&mut client, &parse(board), 100_000, 0).await;
        assert_eq!(
            (
                listed.iter().collect::<HashSet<_>>().len() as u64,
                last.complete
            ),
            expected,
            "{case}"
        );
        assert!(
            listed.len() as u64 == expected.0 && listed.is_sorted(),
            "{case}"
        );
    }
}

#[tokio::test]
#[ignore = "needs SUDOKUD_SHARED"]
async fn every_tail_is_explained_within_the_default_budget() {
    let (_server, mut client) = serve(&[]).await;
    for board in read_shared("corpora/tails.txt").lines() {
        let explanation = explain(&mut client, &parse(board), 0).await;
        assert!(
            explanation.contradiction.len() + explanation.suggested_givens.len() > 0,
            "{board}"
        );
    }
}

#[tokio::test]
#[ignore = "needs SUDOKUD_SHARED"]
async fn the_hardest_pencil_marks_are_solved_with_a_raised_budget() {
    let (_server, mut client) = serve(&[]).await;
    let file = "sukaku_729_hard.txt";
    let marks = |line: &str| v1::Board {
        candidates: line.into(),
        ..Default::default()
    };
    let boards = read_shared(&format!("formats/pencilmarks/{file}"))
        .lines()
        .map(marks)
        .collect();
    let options = v1::SolveOptions {
        work_limit: 1_000_000_000,
        ..Default::default()
    };
    let results = solve_batch(&mut client, boards, Some(options))
        .await
        .unwrap();
    assert!(
        results
            .iter()
            .all(|result| result.outcome() == v1::Outcome::Unique)
    );
    let found = vec![
        file.to_owned(),
        results.len().to_string(),
        grid(&results[0].solution).into(),
    ];
    assert!(
        rows(&read_shared("formats/pencilmarks/expected.tsv"))
            .iter()
            .any(|row| *row == found)
    );
}
