//! Malformed variants, and the calls that take only classic boards.

use tonic::Code;

use super::*;
use crate::grpc::v1::Outcome;
use crate::grpc::*;
use crate::support::boards::EASY;

#[tokio::test]
async fn a_malformed_variant_names_its_field_and_spoils_no_other_board() {
    let (_server, mut client) = serve(&[]).await;
    type Change = fn(&mut v1::Variant);
    let changes: [(Change, &str); 12] = [
        (|it| it.size = u32::MAX, "variant.size"),
        (|it| it.box_height = 3, "variant.box_height"),
        (|it| it.regions = "AB".repeat(8), "variant.regions"),
        (|it| it.cells.push('1'), "variant.cells"),
        (|it| it.candidates.push('1'), "variant.candidates"),
        (
            |it| it.constraints[0].kind = 0,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].kind = 99,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].kind = -1,
            "variant.constraints[0].kind",
        ),
        (
            |it| it.constraints[0].cells[1].row = 257,
            "variant.constraints[0].cells[1]",
        ),
        (
            |it| it.constraints[0].digits.push(256),
            "variant.constraints[0].digits[0]",
        ),
        (
            |it| it.constraints = vec![it.constraints[0].clone(); 2001],
            "variant.constraints",
        ),
        (
            |it| it.constraints = vec![Default::default(); 200_000],
            "variant",
        ),
    ];
    for (change, field) in changes {
        let mut bad = caged(SMALL);
        change(&mut bad);
        let boards = vec![text(EASY), board(bad.clone()), board(caged(SMALL))];
        let results = solve_batch(&mut client, boards, None).await.unwrap();
        let outcomes = Vec::from_iter(results.iter().map(|it| it.outcome()));
        assert_eq!(
            outcomes,
            [Outcome::Unique, Outcome::Malformed, Outcome::Unique]
        );
        assert!(
            results[1].detail.starts_with(&format!("{field}: ")),
            "{}",
            results[1].detail
        );

        let status = client.solve(request(board(bad.clone()))).await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, "MALFORMED_BOARD");
        assert_eq!(bad_field(&status), format!("board.{field}"));

        let wish = v1::GenerateRequest {
            variant: Some(bad),
            ..Default::default()
        };
        assert_eq!(bad_field(&client.generate(wish).await.unwrap_err()), field);
    }
    let both = v1::Board {
        cells: EASY.into(),
        ..board(caged(SMALL))
    };
    assert_eq!(
        bad_field(&client.solve(request(both)).await.unwrap_err()),
        "board.cells"
    );
    let small = client.solve(one(SMALL)).await.unwrap_err();
    assert!(small.message().contains("expected 81 cells"));
}

#[tokio::test]
async fn canonicalize_refuses_a_variant_unless_its_rules_are_classic() {
    let (_server, mut client) = serve(&[]).await;
    let cage = v1::Variant {
        size: 9,
        ..caged(EASY)
    };
    let boards = vec![board(cage), board(sized(9, EASY)), text(EASY)];
    let why = "only a classic 9x9 board is taken here, and this is a variant with constraints";

    let forms = messages(
        client
            .canonicalize(v1::CanonicalizeRequest { boards })
            .await,
    )
    .await;
    let forms = Vec::from_iter(forms.into_iter().flat_map(|it| it.results));
    assert_eq!(
        (forms[0].outcome(), &*forms[0].detail),
        (Outcome::Malformed, why)
    );
    assert!(forms[1].canonical.is_some() && forms[1].canonical == forms[2].canonical);
}
