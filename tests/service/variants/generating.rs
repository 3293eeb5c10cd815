//! Generating and minimizing variants.

use tonic::Code;

use super::*;
use crate::grpc::v1::Outcome;
use crate::grpc::*;
use crate::support::boards::EASY;

#[tokio::test]
async fn generated_variants_are_unique_and_minimal() {
    let (_server, mut client) = serve(&[]).await;
    let wish = |variant, layout: v1::Layout| v1::GenerateRequest {
        seed: "a".into(),
        count: 3,
        variant,
        layout: layout.into(),
        ..Default::default()
    };
    for (variant, layout) in [
        (Some(caged("")), v1::Layout::Unspecified),
        (None, v1::Layout::Killer),
        (Some(sized(6, "")), v1::Layout::Jigsaw),
    ] {
        let made = messages(client.generate(wish(variant, layout)).await).await;
        let made = Vec::from_iter(made.into_iter().flat_map(|it| it.puzzles));
        let mut boards = Vec::from_iter(made.iter().map(|it| it.puzzle.clone().unwrap()));
        let results = solve_batch(&mut client, boards.clone(), None)
            .await
            .unwrap();
        assert!(results.len() == 3 && results.iter().all(|it| it.outcome() == Outcome::Unique));
        assert!(
            results
                .iter()
                .map(|it| &it.solution)
                .eq(made.iter().map(|it| &it.solution))
        );

        boards.insert(1, text(EASY));
        let request = v1::MinimizeRequest {
            boards,
            ..Default::default()
        };
        let minimized = messages(client.minimize(request).await).await;
        let mut minimized = Vec::from_iter(minimized.into_iter().flat_map(|it| it.results));
        assert_eq!(grid(&minimized.remove(1).puzzle).len(), 81);
        assert!(
            minimized
                .iter()
                .map(|it| &it.puzzle)
                .eq(made.iter().map(|it| &it.puzzle))
        );
    }

    let plain = |variant| wish(Some(variant), v1::Layout::Unspecified);
    let mut impossible = sized(4, "");
    impossible.constraints.push(v1::Constraint {
        kind: Kind::AntiKing.into(),
        ..Default::default()
    });
    for (request, field) in [
        (plain(caged(SMALL)), "variant.cells"),
        (plain(sized(26, "")), "variant.size"),
        (plain(impossible), "variant"),
        (
            v1::GenerateRequest {
                pattern: "x.".into(),
                ..plain(caged(""))
            },
            "pattern",
        ),
        (
            v1::GenerateRequest {
                layout: 99,
                ..plain(caged(""))
            },
            "layout",
        ),
    ] {
        let status = match client.generate(request).await {
            Ok(response) => response.into_inner().message().await.unwrap_err(),
            Err(status) => status,
        };
        assert_fault(&status, Code::InvalidArgument, "INVALID_OPTIONS");
        assert_eq!(bad_field(&status), field);
    }
}
