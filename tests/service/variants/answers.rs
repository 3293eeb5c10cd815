//! What solving, listing, grading and explaining say about a variant.

use super::*;
use crate::grpc::v1::{Outcome, Verdict};
use crate::grpc::*;
use crate::support::boards::{EASY, EASY_SOLUTION};
use crate::support::variants::{self, patterned};

#[tokio::test]
async fn variants_and_classic_boards_are_solved_in_order_in_every_call() {
    let (_server, mut client) = serve(&[]).await;
    let large = variants::text(&patterned(4, 4));
    let cases = [
        (board(caged(SMALL)), Outcome::Unique, SMALL_SOLUTION),
        (text(EASY), Outcome::Unique, EASY_SOLUTION),
        (board(sized(4, SMALL)), Outcome::Multiple, SMALL_SOLUTION),
        (board(sized(0, EASY)), Outcome::Unique, EASY_SOLUTION),
        (board(caged(".....1..........")), Outcome::Unsolvable, ""),
        (
            board(sized(16, &large.replace('A', "0").to_lowercase())),
            Outcome::Unique,
            &large,
        ),
        (board(caged("13..............")), Outcome::Conflict, ""),
    ];
    let cases = || cases.iter().cycle().take(700);
    let boards: Vec<_> = cases().map(|it| it.0.clone()).collect();
    let batch = solve_batch(&mut client, boards.clone(), None)
        .await
        .unwrap();
    assert!(
        batch
            .iter()
            .map(|it| (it.outcome(), grid(&it.solution)))
            .eq(cases().map(|it| (it.1, it.2)))
    );
    assert_eq!(grid(&batch[2].other_solution), "3214143221434321");
    assert_eq!(batch[6].conflicts, [at(1, 1), at(1, 2)]);
    assert_eq!(batch[6].detail, "the cage at r1c1 sums to 4, not 3");

    let requests = boards.chunks(3).map(|it| many(it.to_vec())).collect();
    assert!(solve_stream(&mut client, requests).await.0 == batch);
    for (board, expected) in boards.into_iter().zip(batch).take(7) {
        let alone = client.solve(request(board)).await.unwrap().into_inner();
        assert_eq!(
            v1::SolveResponse {
                index: expected.index,
                ..alone
            },
            expected
        );
    }
    let counted = solve_batch(&mut client, vec![board(caged(""))], counting(1000))
        .await
        .unwrap();
    assert_eq!(
        (counted[0].solution_count, counted[0].count_is_exact),
        (48, true)
    );
}

#[tokio::test]
async fn solutions_are_listed_in_order() {
    let (_server, mut client) = serve(&[]).await;
    let large = variants::text(&patterned(5, 5));
    let open = format!("{:.<625}", &large[..500]);
    for (variant, limit, count) in [(caged(""), 0, 48), (sized(25, &open), 1800, 1800)] {
        let request = v1::EnumerateSolutionsRequest {
            board: Some(board(variant)),
            limit,
            work_limit: 0,
        };
        let pages = messages(client.enumerate_solutions(request).await).await;
        let last = pages.last().unwrap();
        assert_eq!(
            (last.outcome(), last.complete),
            (Outcome::Multiple, limit == 0)
        );
        let solutions = Vec::from_iter(
            pages
                .iter()
                .flat_map(|it| &it.solutions)
                .map(|it| &it.cells),
        );
        assert!(solutions.len() == count && solutions.is_sorted_by(|a, b| a < b));
    }
}

#[tokio::test]
async fn attempts_are_graded() {
    let (_server, mut client) = serve(&[]).await;
    let cases = [
        (board(caged(SMALL)), text(SMALL_SOLUTION), Verdict::Complete),
        (text(EASY), text(EASY_SOLUTION), Verdict::Complete),
        (
            board(caged(SMALL)),
            text("3214143221434321"),
            Verdict::RuleBroken,
        ),
        (
            board(caged(SMALL)),
            board(caged(SMALL_SOLUTION)),
            Verdict::Complete,
        ),
        (
            board(caged(SMALL)),
            board(sized(4, BLANK)),
            Verdict::OnTrack,
        ),
        (
            board(caged(SMALL)),
            text("..1............."),
            Verdict::DeadEnd,
        ),
        (board(caged(SMALL)), text(EASY_SOLUTION), Verdict::Malformed),
        (board(caged(SMALL)), text(""), Verdict::Malformed),
        (
            board(sized(4, SMALL)),
            board(caged(SMALL)),
            Verdict::Malformed,
        ),
        (text(EASY), board(sized(4, BLANK)), Verdict::Malformed),
    ];
    let verdicts = cases.clone().map(|it| it.2);
    let attempts = cases
        .map(|it| v1::Attempt {
            puzzle: Some(it.0),
            attempt: Some(it.1),
            ..Default::default()
        })
        .into();
    let response = client
        .check_attempts(v1::CheckAttemptsRequest {
            attempts,
            ..Default::default()
        })
        .await;
    let results = response.unwrap().into_inner().results;
    assert_eq!(
        Vec::from_iter(results.iter().map(|it| it.verdict())),
        verdicts
    );
    assert_eq!(results[2].cells, [at(1, 1), at(1, 2)]);
    assert_eq!(results[2].detail, "the cage at r1c1 sums to 5, not 3");
}

#[tokio::test]
async fn an_explanation_has_constraints_and_true_candidates() {
    let (_server, mut client) = serve(&[]).await;
    let mut explain = async |board| {
        let request = v1::ExplainRequest {
            board: Some(board),
            ..Default::default()
        };
        client.explain(request).await.unwrap().into_inner()
    };
    let found = explain(board(caged(".....1.........."))).await;
    assert_eq!(
        (found.contradiction, found.contradicting_constraints),
        (vec![at(2, 2)], vec![0])
    );
    let marks = explain(board(sized(4, SMALL))).await.true_candidates;
    assert_eq!((marks.len(), &marks[..16]), (64, "1.3..2..1.3....4"));
    let marks = explain(text(&format!("{}..", &EASY[..79])))
        .await
        .true_candidates;
    assert_eq!((marks.len(), &marks[54..63]), (729, "1.......9"));
}
