//! `SolvePacked`.

use futures_util::{TryStreamExt, stream};
use tonic::{Code, Status};

use crate::grpc::*;
use crate::support::boards::{self, EASY, EASY_SOLUTION};
use crate::ways::{Connection, Way, each_way};

each_way! { a_bad_byte_spoils_only_its_board; streaming: }

fn packed(cells: impl AsRef<[u8]>, options: Option<v1::SolveOptions>) -> v1::SolvePackedRequest {
    let cells = cells.as_ref().to_vec().into();
    v1::SolvePackedRequest { cells, options }
}

/// Each board's outcome, and its solution or its count.
fn unpack(responses: Vec<v1::SolvePackedResponse>) -> Vec<(i32, String)> {
    let mut results = Vec::new();
    for response in responses {
        assert_eq!(response.first_index, results.len() as u64);
        assert!(prost::Message::encoded_len(&response) < 1 << 20);
        let solutions = response
            .solutions
            .chunks(81)
            .map(|it| String::from_utf8(it.into()).unwrap());
        let counts = response.solution_counts.iter().map(u64::to_string);
        assert!(solutions.len() == 0 || counts.len() == 0);
        assert_eq!(solutions.len() + counts.len(), response.outcomes.len());
        results.extend(
            response
                .outcomes
                .iter()
                .map(|&it| i32::from(it))
                .zip(solutions.chain(counts)),
        );
    }
    results
}

async fn call(
    client: &mut Client,
    requests: Vec<v1::SolvePackedRequest>,
) -> Result<Vec<(i32, String)>, Status> {
    let responses = client.solve_packed(stream::iter(requests)).await?;
    Ok(unpack(responses.into_inner().try_collect().await?))
}

#[tokio::test]
async fn it_answers_as_a_stream_does_however_requests_and_modes_are_mixed() {
    let (_server, mut client) = serve(&[]).await;
    let mut rng = fastrand::Rng::with_seed(5);
    let boards: Vec<_> = boards::mixed(5, 200)
        .iter()
        .map(ToString::to_string)
        .chain(["x".repeat(81)])
        .collect();
    let (mut requests, mut plain, mut is_counted) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..200 {
        let count = rng.choice([0, 1, 1, 1, 2, 30, 300]).unwrap();
        let chosen: Vec<_> = (0..count)
            .map(|_| &**rng.choice(&boards).unwrap())
            .collect();
        let options = rng.choice([None, counting(5)]).unwrap();
        is_counted.extend(vec![options.is_some(); count]);
        requests.push(packed(chosen.concat(), options));
        plain.push(v1::SolveStreamRequest {
            boards: chosen.into_iter().map(text).collect(),
            options,
        });
    }
    let results = solve_stream(&mut client, plain)
        .await
        .0
        .into_iter()
        .zip(is_counted);
    let expected = results.map(|(result, is_counted)| match is_counted {
        true => (result.outcome, result.solution_count.to_string()),
        false => (result.outcome, format!("{:0>81}", grid(&result.solution))),
    });
    assert_eq!(
        call(&mut client, requests).await.unwrap(),
        expected.collect::<Vec<_>>()
    );
}

async fn a_bad_byte_spoils_only_its_board(way: Way) {
    let server = way.serve(&[]);
    // Each byte in turn takes the place of the 4 at r1c3.
    let board = |byte| {
        [
            &EASY_SOLUTION.as_bytes()[..2],
            &[byte],
            &EASY_SOLUTION.as_bytes()[3..],
        ]
        .concat()
    };
    let request = packed((0..=255).flat_map(board).collect::<Vec<_>>(), None);
    let call = Connection::open(way, &server)
        .await
        .start("SolvePacked", &[], &request)
        .await;
    let (responses, status) = call.messages().await;
    let expected = (0..=255).map(|byte| match byte {
        0 | 4 | b'0' | b'4' | b'.' => (v1::Outcome::Unique as i32, EASY_SOLUTION.to_owned()),
        1..=9 | b'1'..=b'9' => (v1::Outcome::Conflict as i32, "0".repeat(81)),
        _ => (v1::Outcome::Malformed as i32, "0".repeat(81)),
    });
    assert_eq!(
        (unpack(responses), status.code()),
        (expected.collect(), Code::Ok)
    );
}

#[tokio::test]
async fn a_message_must_be_whole_boards_within_the_limits() {
    let (_server, mut client) = serve(&[]).await;
    let most = packed(EASY.repeat(40_000), None);
    assert_eq!(call(&mut client, vec![most]).await.unwrap().len(), 40_000);
    for (request, reason, field) in [
        (packed(&EASY[..80], None), "MALFORMED_REQUEST", "cells"),
        (
            packed(format!("{EASY}\n"), None),
            "MALFORMED_REQUEST",
            "cells",
        ),
        (
            packed(EASY.repeat(40_001), None),
            "TOO_MANY_BOARDS",
            "cells",
        ),
        (
            packed(EASY, counting(u64::MAX)),
            "LIMIT_TOO_HIGH",
            "options.count_limit",
        ),
    ] {
        let requests = stream::iter([packed(EASY, None), request]);
        let mut responses = client.solve_packed(requests).await.unwrap().into_inner();
        assert_eq!(responses.message().await.unwrap().unwrap().outcomes, [1]);
        let status = responses.message().await.unwrap_err();
        assert_fault(&status, Code::InvalidArgument, reason);
        assert_eq!(bad_field(&status), field);
    }
}
