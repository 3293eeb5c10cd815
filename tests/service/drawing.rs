//! `Draw`.

use tonic::Code;

use crate::grpc::*;
use crate::support::boards::EASY;
use crate::support::variants::heaviest;

fn picture_of(puzzle: v1::Board) -> v1::DrawRequest {
    v1::DrawRequest {
        puzzle: Some(puzzle),
        ..Default::default()
    }
}

#[tokio::test]
async fn a_step_of_a_hint_is_drawn_as_it_came() {
    let (_server, mut client) = serve(&[]).await;
    let request = v1::HintRequest {
        puzzle: Some(text(EASY)),
        ..Default::default()
    };
    let hint = client.hint(request).await.unwrap().into_inner();
    let request = v1::DrawRequest {
        attempt: Some(v1::Board {
            candidates: hint.candidates,
            ..Default::default()
        }),
        step: hint.steps.into_iter().next(),
        ..picture_of(text(EASY))
    };
    let svg = client.draw(request).await.unwrap().into_inner().svg;
    for class in ["given", "candidate", "step-area", "step-placement"] {
        assert!(
            svg.contains(&format!("class=\"{class}\"")),
            "{class}: {svg}"
        );
    }
}

#[tokio::test]
async fn the_heaviest_puzzle_fits_in_a_reply_of_the_usual_limit() {
    let (_server, mut client) = serve(&[]).await;
    let reply = client.draw(picture_of(variant_board(&heaviest(5).0))).await;
    assert!(reply.unwrap().into_inner().svg.ends_with("</svg>\n"));
}

#[tokio::test]
async fn a_bad_request_names_its_field() {
    let (_server, mut client) = serve(&[]).await;
    let with_step = |row, digit| v1::DrawRequest {
        step: Some(v1::Step {
            eliminations: vec![v1::Placement {
                cell: Some(v1::Cell { row, column: 1 }),
                digit,
            }],
            ..Default::default()
        }),
        ..picture_of(text(EASY))
    };
    for (request, field) in [
        (Default::default(), "puzzle"),
        (picture_of(text("123")), "puzzle.cells"),
        (
            v1::DrawRequest {
                attempt: Some(text("123")),
                ..picture_of(text(EASY))
            },
            "attempt.cells",
        ),
        (with_step(10, 1), "step.eliminations[0]"),
        (with_step(u32::MAX, 1), "step.eliminations[0]"),
        (with_step(1, 200), "step.eliminations[0]"),
        (with_step(1, u32::MAX), "step.eliminations[0]"),
    ] {
        let status = client.draw(request).await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, "MALFORMED_BOARD");
        assert_eq!(bad_field(&status), field);
    }
}
